ALTER TABLE players ADD COLUMN discord_id TEXT;
CREATE UNIQUE INDEX players_by_discord_id ON players (discord_id) WHERE discord_id IS NOT NULL;
