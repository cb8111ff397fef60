-- A row for each closed day.
CREATE TABLE leaderboard_point_days (
    day TEXT PRIMARY KEY,
    -- By contest, as JSON: what each score earned.
    scales TEXT NOT NULL,
    -- Rises when a result of the day arrives late, or is struck or restored.
    revision BIGINT NOT NULL,
    -- The revision for which every player has been given their points.
    awarded BIGINT NOT NULL
);

ALTER TABLE leaderboard_progress ADD COLUMN score BIGINT NOT NULL DEFAULT 0;
-- It has no word left, or its player has ended it early.
ALTER TABLE leaderboard_progress ADD COLUMN is_over BIGINT NOT NULL DEFAULT 0;
-- It was played after its day had closed.
ALTER TABLE leaderboard_progress ADD COLUMN is_archive BIGINT NOT NULL DEFAULT 0;
ALTER TABLE leaderboard_progress ADD COLUMN is_shared BIGINT NOT NULL DEFAULT 0;
