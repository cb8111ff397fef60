-- How many played on each closed day.
CREATE TABLE leaderboard_activity (
    day TEXT PRIMARY KEY,
    players BIGINT NOT NULL,
    returning_players BIGINT NOT NULL,
    -- JSON counts of the players by their days in a row.
    streaks TEXT NOT NULL
);

-- What counting the next day needs to know of the days before.
CREATE TABLE leaderboard_last_visits (
    player_id TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    days_in_a_row BIGINT NOT NULL
);

-- Retention finds a day's words by this.
CREATE INDEX leaderboard_results_with_history ON leaderboard_results (contest_id, day)
    WHERE history IS NOT NULL;
