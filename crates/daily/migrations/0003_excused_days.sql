CREATE INDEX daily_days_excused ON daily_days (game, day) WHERE is_excused = 1;
