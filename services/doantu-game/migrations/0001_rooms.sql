CREATE TABLE doantu_rooms (
    code TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    target TEXT NOT NULL,
    -- The model that scored its guesses.
    model TEXT NOT NULL,
    is_word_chosen BIGINT NOT NULL,
    started_at BIGINT NOT NULL,
    ended_at BIGINT,
    is_solved BIGINT NOT NULL,
    -- The request that gave it up.
    give_up_id TEXT,
    expires_at BIGINT NOT NULL,
    -- Rises with each change. A move is stored only over the version that it read.
    version BIGINT NOT NULL,
    -- Rises when a guess or a member is changed, and not when one is added.
    revision BIGINT NOT NULL,
    -- Guesses and hints.
    moves BIGINT NOT NULL,
    -- The latest of the rooms that have followed it.
    next_code TEXT
);
CREATE INDEX doantu_rooms_by_next ON doantu_rooms (next_code) WHERE next_code IS NOT NULL;
CREATE INDEX doantu_rooms_by_expiry ON doantu_rooms (expires_at);

CREATE TABLE doantu_room_members (
    code TEXT NOT NULL,
    player_id TEXT NOT NULL,
    -- The room's version when they joined. Its maker has the lowest.
    joined_in BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (code, player_id)
);
CREATE INDEX doantu_room_members_by_player ON doantu_room_members (player_id, code);

CREATE TABLE doantu_room_guesses (
    code TEXT NOT NULL,
    -- From 0.
    place BIGINT NOT NULL,
    player_id TEXT NOT NULL,
    request_id TEXT,
    guess TEXT NOT NULL,
    PRIMARY KEY (code, place)
);
