-- Whoever has played in a Telegram chat, or pressed a button of its daily post.
CREATE TABLE leaderboard_chat_members (
    chat_id BIGINT NOT NULL,
    player_id TEXT NOT NULL,
    -- The chat's streak counts their results from this day on.
    joined_on TEXT NOT NULL,
    PRIMARY KEY (chat_id, player_id)
);
CREATE INDEX leaderboard_chat_members_by_player ON leaderboard_chat_members (player_id, chat_id);

-- Lost games are on no board, and a day's spread counts them.
CREATE INDEX leaderboard_results_lost ON leaderboard_results (contest_id, day) WHERE score IS NULL;
