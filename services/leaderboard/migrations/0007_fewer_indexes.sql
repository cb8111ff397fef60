-- Every submission paid for this, though retention is off by default and can find results by player.
DROP INDEX leaderboard_results_with_history;
