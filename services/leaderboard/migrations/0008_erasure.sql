-- The day on which an earlier player of their account was erased.
ALTER TABLE leaderboard_players ADD COLUMN unranked_through TEXT;
-- Off the boards for good, since that earlier player may have played the same game.
ALTER TABLE leaderboard_results ADD COLUMN is_second_try BIGINT NOT NULL DEFAULT 0;

-- For an event that lists boards: the players of each board's rows, as JSON, so that a name can be erased.
ALTER TABLE leaderboard_deliveries ADD COLUMN listed_ids TEXT;
