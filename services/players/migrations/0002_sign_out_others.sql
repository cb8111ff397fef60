-- A token names its generation, and only the current one is valid.
ALTER TABLE players ADD COLUMN token_generation BIGINT NOT NULL DEFAULT 0;
-- A keyed hash of the request that began this generation, which may be sent again.
ALTER TABLE players ADD COLUMN sign_out_request TEXT;
-- 1 or 0. NULL for a player from before this column, whose name itself has to tell.
ALTER TABLE players ADD COLUMN has_chosen_name BIGINT;
