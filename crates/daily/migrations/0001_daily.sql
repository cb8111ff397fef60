-- Every daily game keeps its rows here, and a service touches only those of its own games.

-- The puzzles that an editor wrote or changed. One replaces the shipped puzzle that has its id.
CREATE TABLE daily_puzzles (
    game TEXT NOT NULL,
    id TEXT NOT NULL,
    version BIGINT NOT NULL,
    is_own BIGINT NOT NULL,
    puzzle TEXT NOT NULL,
    PRIMARY KEY (game, id)
);

-- Written a year ahead. The first use of a day that has begun fills the columns from public_id on.
CREATE TABLE daily_days (
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    puzzle_id TEXT NOT NULL,
    is_chosen BIGINT NOT NULL,
    -- It could not be played, so it breaks no streak.
    is_excused BIGINT NOT NULL DEFAULT 0,
    -- Names the day to players, and says nothing of its puzzle.
    public_id TEXT UNIQUE,
    -- The puzzle's version when the day began. It rises with each correction.
    version BIGINT,
    rules_version BIGINT,
    -- A copy of all that decides the day's games.
    setup TEXT,
    PRIMARY KEY (game, day)
);

CREATE TABLE daily_plays (
    player_id TEXT NOT NULL,
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    -- Rises with each move. A move is stored only over the version that it read.
    version BIGINT NOT NULL,
    play TEXT NOT NULL,
    -- The requests that made its moves, for when one is sent again.
    requests TEXT NOT NULL,
    guesses BIGINT NOT NULL,
    hints BIGINT NOT NULL,
    ended_at BIGINT,
    is_won BIGINT NOT NULL,
    -- NULL once its words have been cleared.
    last_played_on TEXT,
    PRIMARY KEY (player_id, game, day)
);
-- PostgreSQL may plan a look-up of one play with this index, so it must hold the whole key.
CREATE INDEX daily_plays_by_day ON daily_plays (game, day, player_id);
CREATE INDEX daily_plays_with_words ON daily_plays (last_played_on) WHERE last_played_on IS NOT NULL;

-- Puzzles without a day. Their plays are in daily_plays, under the game's name with " custom", and the code as the day.
CREATE TABLE daily_custom_puzzles (
    code TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    -- Empty for an editor's.
    maker_id TEXT NOT NULL,
    -- Stands for the maker and the request's id, for when that is sent again.
    request_hash BIGINT NOT NULL UNIQUE,
    puzzle TEXT NOT NULL,
    setup TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- NULL for one that stays.
    last_day TEXT
);
CREATE INDEX daily_custom_puzzles_by_maker ON daily_custom_puzzles (maker_id, game, created_at);
CREATE INDEX daily_custom_puzzles_by_age ON daily_custom_puzzles (game, created_at);
CREATE INDEX daily_custom_puzzles_that_expire ON daily_custom_puzzles (last_day) WHERE last_day IS NOT NULL;

-- Of those who made or played a puzzle without a day, to show to each other.
CREATE TABLE daily_names (
    player_id TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    is_banned BIGINT NOT NULL,
    PRIMARY KEY (player_id, game)
);
