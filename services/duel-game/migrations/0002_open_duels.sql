-- It was being played when it was last stored.
ALTER TABLE duel_duels ADD COLUMN is_open BIGINT NOT NULL DEFAULT 1;
