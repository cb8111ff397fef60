-- A closed day of the Challenge, counted while its unsubmitted games are still kept.
CREATE TABLE leaderboard_challenge_counts (
    day TEXT NOT NULL,
    contest_id TEXT NOT NULL,
    started BIGINT NOT NULL,
    finished BIGINT NOT NULL,
    median_seconds BIGINT NOT NULL,
    shares BIGINT NOT NULL,
    PRIMARY KEY (day, contest_id)
);

-- The day's players who had not played in its month yet, and those of them who played in the month before.
-- NULL for a day that an earlier release counted.
ALTER TABLE leaderboard_activity ADD COLUMN first_in_month BIGINT;
ALTER TABLE leaderboard_activity ADD COLUMN back_from_last_month BIGINT;

-- Its receiver answered 410.
ALTER TABLE leaderboard_webhooks ADD COLUMN is_disabled BIGINT NOT NULL DEFAULT 0;
-- Its receiver asked for nothing before this time.
ALTER TABLE leaderboard_webhooks ADD COLUMN paused_until BIGINT NOT NULL DEFAULT 0;
