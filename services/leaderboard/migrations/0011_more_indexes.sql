CREATE INDEX leaderboard_counts_to_compact ON leaderboard_counts (board, version) WHERE is_total = 0;

CREATE INDEX leaderboard_results_off_the_boards ON leaderboard_results (player_id)
WHERE is_removed = 1 OR is_held = 1 OR is_guest = 1 OR is_second_try = 1;
