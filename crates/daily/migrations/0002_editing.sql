-- Its title, author, note and link, as JSON.
ALTER TABLE daily_puzzles ADD COLUMN byline TEXT;
ALTER TABLE daily_custom_puzzles ADD COLUMN byline TEXT;
-- The row of a sheet that it last came from, so that the same row again changes nothing.
ALTER TABLE daily_puzzles ADD COLUMN imported_row TEXT;
-- It has been edited or moved since then.
ALTER TABLE daily_puzzles ADD COLUMN is_edited BIGINT NOT NULL DEFAULT 0;

-- What a puzzle said before an edit.
CREATE TABLE daily_puzzle_versions (
    game TEXT NOT NULL,
    id TEXT NOT NULL,
    version BIGINT NOT NULL,
    cells TEXT NOT NULL,
    replaced_at BIGINT NOT NULL,
    PRIMARY KEY (game, id, version)
);

-- The time of its first move. NULL for a play from an earlier release.
ALTER TABLE daily_plays ADD COLUMN started_at BIGINT;
ALTER TABLE daily_plays ADD COLUMN is_shared BIGINT NOT NULL DEFAULT 0;

-- A closed day is counted once, so that a year reads as 365 rows.
CREATE TABLE daily_day_counts (
    game TEXT NOT NULL,
    day TEXT NOT NULL,
    started BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    won BIGINT NOT NULL,
    median_seconds BIGINT NOT NULL,
    shares BIGINT NOT NULL,
    PRIMARY KEY (game, day)
);
