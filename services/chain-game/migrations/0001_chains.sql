-- A match is its words, and the last of them holds its state.
CREATE TABLE chain_words (
    -- A room's code, or a chat's topic.
    match_id TEXT NOT NULL,
    -- From 1, through all rounds. Of two words for one place, the first to be stored counts.
    place BIGINT NOT NULL,
    round BIGINT NOT NULL,
    -- Of the round so far. An opening has 1.
    length BIGINT NOT NULL,
    word TEXT NOT NULL,
    -- Its syllables, in the form that all of their spellings share.
    first_key TEXT NOT NULL,
    last_key TEXT NOT NULL,
    -- Against the computer, every row has the game's player.
    player_id TEXT,
    player_name TEXT NOT NULL,
    is_computer BIGINT NOT NULL,
    is_win BIGINT NOT NULL,
    -- On the opening after a skip: what would have followed, with commas between.
    suggestions TEXT,
    -- The contract's numbers. The level is 0 among people.
    level BIGINT NOT NULL,
    status BIGINT NOT NULL,
    lives BIGINT NOT NULL,
    move_id TEXT,
    played_at BIGINT NOT NULL,
    PRIMARY KEY (match_id, place)
);
CREATE INDEX chain_words_by_start ON chain_words (match_id, round, first_key);
CREATE INDEX chain_words_by_move ON chain_words (move_id);
CREATE INDEX chain_words_by_player ON chain_words (player_id);

CREATE TABLE chain_rooms (
    code TEXT PRIMARY KEY,
    maker_id TEXT,
    is_solo BIGINT NOT NULL
);
CREATE INDEX chain_rooms_by_maker ON chain_rooms (maker_id);

CREATE TABLE chain_chat_words (
    chat_id BIGINT NOT NULL,
    first_key TEXT NOT NULL,
    last_key TEXT NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (chat_id, first_key, last_key)
);

CREATE TABLE chain_proposals (
    player_id TEXT NOT NULL,
    word_key TEXT NOT NULL,
    word TEXT NOT NULL,
    proposed_at BIGINT NOT NULL,
    PRIMARY KEY (player_id, word_key)
);
