CREATE TABLE leaderboard_webhooks (
    id TEXT PRIMARY KEY,
    url TEXT NOT NULL,
    -- With spaces between.
    events TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- The latest days whose opening and closing it has been sent, or came too late for.
    opened_day TEXT NOT NULL,
    closed_day TEXT NOT NULL
);

-- The webhooks' outbox. An event is stored with the change that caused it.
CREATE TABLE leaderboard_deliveries (
    webhook_id TEXT NOT NULL,
    event_id TEXT NOT NULL,
    event_type TEXT NOT NULL,
    body TEXT NOT NULL,
    -- Whom the body names, so that it is erased with them.
    player_id TEXT,
    attempts BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    error TEXT,
    failed_at BIGINT,
    PRIMARY KEY (webhook_id, event_id)
);
-- The condition always holds. It keeps PostgreSQL from planning a look-up by key with this index.
CREATE INDEX leaderboard_deliveries_due ON leaderboard_deliveries (webhook_id, due_at)
    WHERE due_at IS NOT NULL;
