-- The first release's tables. The service empties them into the new ones when it starts, and they
-- stay so that a backup of that release can be restored.
ALTER TABLE leaderboard_results RENAME TO leaderboard_results_v1;
ALTER TABLE leaderboard_entries RENAME TO leaderboard_entries_v1;
ALTER TABLE leaderboard_counts RENAME TO leaderboard_counts_v1;
DROP INDEX leaderboard_results_by_chat;
DROP INDEX leaderboard_entries_in_order;

-- The operator's contests. The built-in ones are in the rules crate.
CREATE TABLE leaderboard_contests (
    id TEXT PRIMARY KEY,
    definition TEXT NOT NULL
);

-- A row for each contest, and one for players' names. A writer locks its row and raises the
-- version, by which readers know whether their caches are current.
CREATE TABLE leaderboard_locks (
    name TEXT PRIMARY KEY,
    version BIGINT NOT NULL
);

-- What players achieved. Entries and counts are derived from these.
CREATE TABLE leaderboard_results (
    player_id TEXT NOT NULL,
    contest_id TEXT NOT NULL,
    key TEXT NOT NULL,
    day TEXT NOT NULL,
    -- NULL for a game that was lost.
    score BIGINT,
    revision BIGINT NOT NULL,
    played_at BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    -- Orders results that were reached in the same millisecond.
    seq BIGINT NOT NULL,
    chat_id BIGINT,
    initials TEXT,
    -- The words of a game that can be replayed, as JSON.
    history TEXT,
    -- The rank that it was answered with, for when it is sent again.
    first_rank BIGINT,
    -- Struck by an operator. It is kept, so that it cannot be sent again.
    is_removed BIGINT NOT NULL,
    PRIMARY KEY (player_id, contest_id, key)
);
CREATE INDEX leaderboard_results_by_chat ON leaderboard_results (chat_id) WHERE chat_id IS NOT NULL;

-- A player's row on one board.
CREATE TABLE leaderboard_entries (
    player_id TEXT NOT NULL,
    board TEXT NOT NULL,
    -- The score, negated where high scores come first, so that one ascending key orders any board.
    sort BIGINT NOT NULL,
    reached_at BIGINT NOT NULL,
    seq BIGINT NOT NULL,
    -- Shown in place of the player's name.
    initials TEXT,
    PRIMARY KEY (player_id, board)
);
CREATE INDEX leaderboard_entries_in_order ON leaderboard_entries (board, sort, reached_at, seq);

-- A log of how many entries have each score. src/counts.rs explains it.
CREATE TABLE leaderboard_counts (
    board TEXT NOT NULL,
    version BIGINT NOT NULL,
    is_total BIGINT NOT NULL,
    -- JSON pairs of a sort key and the change in its entries.
    changes TEXT NOT NULL,
    PRIMARY KEY (board, version)
);

-- Every player with a result has a row here from now on, since pages take their names from it.
-- While is_pending is 1, their results and entries have yet to follow a change of status.
ALTER TABLE leaderboard_players ADD COLUMN is_pending BIGINT NOT NULL DEFAULT 0;

ALTER TABLE leaderboard_leagues ADD COLUMN founder_id TEXT;
