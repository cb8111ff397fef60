-- What the bot remembers of each chat.
CREATE TABLE gateway_chats (
    id BIGINT PRIMARY KEY,
    -- Rises with each change, which is stored only over the version that it read.
    version BIGINT NOT NULL,
    settings TEXT NOT NULL,
    -- When its next daily post is due. NULL if it gets none.
    due_at BIGINT
);
CREATE INDEX gateway_chats_by_due_time ON gateway_chats (due_at, id) WHERE due_at IS NOT NULL;
