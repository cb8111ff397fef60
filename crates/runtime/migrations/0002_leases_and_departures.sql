-- Which replica does a job that only one should do. Times are by the database's clock.
CREATE TABLE runtime_leases (
    name TEXT PRIMARY KEY,
    holder TEXT NOT NULL,
    ends_at BIGINT NOT NULL
);

-- The players whom each service knows to be erased, or linked to another.
CREATE TABLE runtime_departures (
    service TEXT NOT NULL,
    player_id TEXT NOT NULL,
    -- Who plays in their place. NULL once they, or that player, have been erased.
    successor_id TEXT,
    successor_name TEXT,
    PRIMARY KEY (player_id, service)
);
CREATE INDEX runtime_departures_by_successor ON runtime_departures (successor_id)
    WHERE successor_id IS NOT NULL;
