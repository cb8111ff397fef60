-- Why a result looks unfair, as JSON, until a moderator has reviewed it.
ALTER TABLE leaderboard_results ADD COLUMN flags TEXT;
-- Off the boards until a moderator passes it.
ALTER TABLE leaderboard_results ADD COLUMN is_held BIGINT NOT NULL DEFAULT 0;
-- Off the boards until its player is a member.
ALTER TABLE leaderboard_results ADD COLUMN is_guest BIGINT NOT NULL DEFAULT 0;
ALTER TABLE leaderboard_results ADD COLUMN is_quick_win BIGINT NOT NULL DEFAULT 0;
ALTER TABLE leaderboard_results ADD COLUMN is_reviewed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX leaderboard_results_flagged ON leaderboard_results (played_at) WHERE flags IS NOT NULL;
CREATE INDEX leaderboard_results_withheld ON leaderboard_results (contest_id, day)
    WHERE is_guest = 1 OR is_held = 1;

ALTER TABLE leaderboard_players ADD COLUMN is_member BIGINT NOT NULL DEFAULT 0;
-- A moderator chose their name, which is shown in place of their initials too.
ALTER TABLE leaderboard_players ADD COLUMN name_is_locked BIGINT NOT NULL DEFAULT 0;
CREATE INDEX leaderboard_players_renamed ON leaderboard_players (id) WHERE name_is_locked = 1;

-- The words of challenges that are under way.
CREATE TABLE leaderboard_progress (
    player_id TEXT NOT NULL,
    contest_id TEXT NOT NULL,
    day TEXT NOT NULL,
    history TEXT NOT NULL,
    -- When it was first recorded, and how many words it had then.
    started_at BIGINT NOT NULL,
    words_at_start BIGINT NOT NULL,
    PRIMARY KEY (player_id, contest_id, day)
);

-- A keyed hash of each history that was submitted lately, to notice copies.
CREATE TABLE leaderboard_histories (
    day TEXT NOT NULL,
    hash BIGINT NOT NULL,
    PRIMARY KEY (day, hash)
);

-- Daily games that ended lately. The address and the game are keyed hashes.
CREATE TABLE leaderboard_endings (
    address_hash TEXT NOT NULL,
    board TEXT NOT NULL,
    game_hash BIGINT NOT NULL,
    is_thrown BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (address_hash, board, is_thrown, ended_at, game_hash)
);

-- Days on which players have been shown each other's words. No clock can open them again.
CREATE TABLE leaderboard_shown_days (
    day TEXT PRIMARY KEY
);
