CREATE INDEX leaderboard_counts_to_compact ON leaderboard_counts (board, version) WHERE is_total = 0;
