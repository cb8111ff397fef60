-- People who use the console, and keys.
CREATE TABLE players_operators (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    -- NULL for a key.
    role BIGINT,
    -- A key's scopes, as JSON. A person's follow from their role.
    scopes TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    has_signed_in BIGINT NOT NULL
);

-- Invitations, sessions and keys, each by a keyed hash.
CREATE TABLE players_operator_tokens (
    hash TEXT PRIMARY KEY,
    operator_id TEXT NOT NULL,
    is_invitation BIGINT NOT NULL,
    expires_at BIGINT
);

CREATE TABLE players_audit (
    id TEXT PRIMARY KEY,
    at BIGINT NOT NULL,
    operator TEXT NOT NULL,
    action TEXT NOT NULL,
    subject TEXT NOT NULL,
    is_confirmed BIGINT NOT NULL
);

-- The two databases fold letter case differently, so the service does it. It fills in older rows
-- when it starts.
ALTER TABLE players ADD COLUMN lower_case_name TEXT;
CREATE INDEX players_without_lower_case_name ON players (id) WHERE lower_case_name IS NULL;

ALTER TABLE players ADD COLUMN name_is_locked BIGINT NOT NULL DEFAULT 0;

-- The host's id for the player's account.
ALTER TABLE players ADD COLUMN host_subject TEXT;
CREATE UNIQUE INDEX players_by_host_subject ON players (host_subject) WHERE host_subject IS NOT NULL;
