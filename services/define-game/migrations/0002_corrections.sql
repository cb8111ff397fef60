-- The puzzle of a day whose wording was corrected after it began.
CREATE TABLE define_corrections (
    day TEXT PRIMARY KEY,
    puzzle TEXT NOT NULL
);

-- PostgreSQL may plan a look-up of one game with this index, so it must hold the whole key.
CREATE INDEX define_games_by_day ON define_games (day, player_id);
