SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;
SET default_tablespace = '';
SET default_table_access_method = heap;
CREATE TABLE public.chain_chat_words (
    chat_id bigint NOT NULL,
    first_key text NOT NULL,
    last_key text NOT NULL,
    word text NOT NULL
);
CREATE TABLE public.chain_proposals (
    player_id text NOT NULL,
    word_key text NOT NULL,
    word text NOT NULL,
    proposed_at bigint NOT NULL
);
CREATE TABLE public.chain_rooms (
    code text NOT NULL,
    maker_id text,
    is_solo bigint NOT NULL
);
CREATE TABLE public.chain_words (
    match_id text NOT NULL,
    place bigint NOT NULL,
    round bigint NOT NULL,
    length bigint NOT NULL,
    word text NOT NULL,
    first_key text NOT NULL,
    last_key text NOT NULL,
    player_id text,
    player_name text NOT NULL,
    is_computer bigint NOT NULL,
    is_win bigint NOT NULL,
    suggestions text,
    level bigint NOT NULL,
    status bigint NOT NULL,
    lives bigint NOT NULL,
    move_id text,
    played_at bigint NOT NULL
);
CREATE TABLE public.daily_custom_puzzles (
    code text NOT NULL,
    game text NOT NULL,
    maker_id text NOT NULL,
    request_hash bigint NOT NULL,
    puzzle text NOT NULL,
    setup text NOT NULL,
    created_at bigint NOT NULL,
    last_day text,
    byline text
);
CREATE TABLE public.daily_day_counts (
    game text NOT NULL,
    day text NOT NULL,
    started bigint NOT NULL,
    finished bigint NOT NULL,
    won bigint NOT NULL,
    median_seconds bigint NOT NULL,
    shares bigint NOT NULL
);
CREATE TABLE public.daily_days (
    game text NOT NULL,
    day text NOT NULL,
    puzzle_id text NOT NULL,
    is_chosen bigint NOT NULL,
    is_excused bigint DEFAULT 0 NOT NULL,
    public_id text,
    version bigint,
    rules_version bigint,
    setup text
);
CREATE TABLE public.daily_names (
    player_id text NOT NULL,
    game text NOT NULL,
    name text NOT NULL,
    is_banned bigint NOT NULL
);
CREATE TABLE public.daily_plays (
    player_id text NOT NULL,
    game text NOT NULL,
    day text NOT NULL,
    version bigint NOT NULL,
    play text NOT NULL,
    requests text NOT NULL,
    guesses bigint NOT NULL,
    hints bigint NOT NULL,
    ended_at bigint,
    is_won bigint NOT NULL,
    last_played_on text,
    started_at bigint,
    is_shared bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.daily_puzzle_versions (
    game text NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    cells text NOT NULL,
    replaced_at bigint NOT NULL
);
CREATE TABLE public.daily_puzzles (
    game text NOT NULL,
    id text NOT NULL,
    version bigint NOT NULL,
    is_own bigint NOT NULL,
    puzzle text NOT NULL,
    byline text,
    imported_row text,
    is_edited bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.define_choices (
    day text NOT NULL,
    word text NOT NULL
);
CREATE TABLE public.define_corrections (
    day text NOT NULL,
    puzzle text NOT NULL
);
CREATE TABLE public.define_days (
    day text NOT NULL,
    word_id text NOT NULL,
    word text NOT NULL,
    turn bigint NOT NULL,
    pinned text NOT NULL
);
CREATE TABLE public.define_games (
    player_id text NOT NULL,
    day text NOT NULL,
    version bigint NOT NULL,
    game text NOT NULL
);
CREATE TABLE public.define_puzzles (
    word text NOT NULL,
    puzzle text NOT NULL,
    imported bigint NOT NULL
);
CREATE TABLE public.dictionary_days (
    language text NOT NULL,
    day text NOT NULL,
    pack_hash text NOT NULL
);
CREATE TABLE public.dictionary_packs (
    hash text NOT NULL,
    file bytea NOT NULL
);
CREATE TABLE public.dictionary_rules (
    language text NOT NULL,
    word text NOT NULL,
    from_day text NOT NULL,
    allowed bigint NOT NULL,
    like_word text,
    is_immediate bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.dictionary_unknown_words (
    language text NOT NULL,
    word text NOT NULL,
    refusals bigint NOT NULL
);
CREATE TABLE public.doantu_room_guesses (
    code text NOT NULL,
    place bigint NOT NULL,
    player_id text NOT NULL,
    request_id text,
    guess text NOT NULL
);
CREATE TABLE public.doantu_room_members (
    code text NOT NULL,
    player_id text NOT NULL,
    joined_in bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.doantu_rooms (
    code text NOT NULL,
    game text NOT NULL,
    target text NOT NULL,
    model text NOT NULL,
    is_word_chosen bigint NOT NULL,
    started_at bigint NOT NULL,
    ended_at bigint,
    is_solved bigint NOT NULL,
    give_up_id text,
    expires_at bigint NOT NULL,
    version bigint NOT NULL,
    revision bigint NOT NULL,
    moves bigint NOT NULL,
    next_code text
);
CREATE TABLE public.duel_duels (
    id text NOT NULL,
    version bigint NOT NULL,
    first_player text NOT NULL,
    second_player text NOT NULL,
    invite_code text NOT NULL,
    updated_at bigint NOT NULL,
    duel text NOT NULL,
    is_open bigint DEFAULT 1 NOT NULL
);
CREATE TABLE public.gateway_brand (
    id bigint NOT NULL,
    version bigint NOT NULL,
    brand text NOT NULL
);
CREATE TABLE public.gateway_chats (
    id bigint NOT NULL,
    version bigint NOT NULL,
    settings text NOT NULL,
    due_at bigint
);
CREATE TABLE public.leaderboard_activity (
    day text NOT NULL,
    players bigint NOT NULL,
    returning_players bigint NOT NULL,
    streaks text NOT NULL,
    first_in_month bigint,
    back_from_last_month bigint
);
CREATE TABLE public.leaderboard_challenge_counts (
    day text NOT NULL,
    contest_id text NOT NULL,
    started bigint NOT NULL,
    finished bigint NOT NULL,
    median_seconds bigint NOT NULL,
    shares bigint NOT NULL
);
CREATE TABLE public.leaderboard_chat_members (
    chat_id bigint NOT NULL,
    player_id text NOT NULL,
    joined_on text NOT NULL
);
CREATE TABLE public.leaderboard_contests (
    id text NOT NULL,
    definition text NOT NULL
);
CREATE TABLE public.leaderboard_counts (
    board text NOT NULL,
    version bigint NOT NULL,
    is_total bigint NOT NULL,
    changes text NOT NULL
);
CREATE TABLE public.leaderboard_counts_v1 (
    board text NOT NULL,
    turn bigint NOT NULL,
    folded bigint NOT NULL,
    changes text NOT NULL
);
CREATE TABLE public.leaderboard_deliveries (
    webhook_id text NOT NULL,
    event_id text NOT NULL,
    event_type text NOT NULL,
    body text NOT NULL,
    player_id text,
    attempts bigint NOT NULL,
    due_at bigint NOT NULL,
    error text,
    failed_at bigint,
    listed_ids text
);
CREATE TABLE public.leaderboard_disagreements (
    player_id text NOT NULL,
    board text NOT NULL,
    client_score text NOT NULL,
    score bigint NOT NULL,
    submitted_at bigint NOT NULL
);
CREATE TABLE public.leaderboard_endings (
    address_hash text NOT NULL,
    board text NOT NULL,
    game_hash bigint NOT NULL,
    is_thrown bigint NOT NULL,
    ended_at bigint NOT NULL
);
CREATE TABLE public.leaderboard_entries (
    player_id text NOT NULL,
    board text NOT NULL,
    sort bigint NOT NULL,
    reached_at bigint NOT NULL,
    seq bigint NOT NULL,
    initials text
);
CREATE TABLE public.leaderboard_entries_v1 (
    player_id text NOT NULL,
    board text NOT NULL,
    sort bigint NOT NULL,
    reached_at bigint NOT NULL,
    seq bigint NOT NULL,
    parts bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.leaderboard_histories (
    day text NOT NULL,
    hash bigint NOT NULL
);
CREATE TABLE public.leaderboard_last_visits (
    player_id text NOT NULL,
    day text NOT NULL,
    days_in_a_row bigint NOT NULL
);
CREATE TABLE public.leaderboard_leagues (
    id text NOT NULL,
    name text NOT NULL,
    code text NOT NULL,
    founder_id text
);
CREATE TABLE public.leaderboard_locks (
    name text NOT NULL,
    version bigint NOT NULL
);
CREATE TABLE public.leaderboard_members (
    league_id text NOT NULL,
    player_id text NOT NULL
);
CREATE TABLE public.leaderboard_moved_chats (
    old_id bigint NOT NULL,
    new_id bigint NOT NULL
);
CREATE TABLE public.leaderboard_players (
    id text NOT NULL,
    name text NOT NULL,
    status bigint NOT NULL,
    merged_into text,
    revision bigint NOT NULL,
    is_pending bigint DEFAULT 0 NOT NULL,
    is_member bigint DEFAULT 0 NOT NULL,
    name_is_locked bigint DEFAULT 0 NOT NULL,
    unranked_through text
);
CREATE TABLE public.leaderboard_point_days (
    day text NOT NULL,
    scales text NOT NULL,
    revision bigint NOT NULL,
    awarded bigint NOT NULL
);
CREATE TABLE public.leaderboard_progress (
    player_id text NOT NULL,
    contest_id text NOT NULL,
    day text NOT NULL,
    history text NOT NULL,
    started_at bigint NOT NULL,
    words_at_start bigint NOT NULL,
    score bigint DEFAULT 0 NOT NULL,
    is_over bigint DEFAULT 0 NOT NULL,
    is_archive bigint DEFAULT 0 NOT NULL,
    is_shared bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.leaderboard_results (
    player_id text NOT NULL,
    contest_id text NOT NULL,
    key text NOT NULL,
    day text NOT NULL,
    score bigint,
    revision bigint NOT NULL,
    played_at bigint NOT NULL,
    reached_at bigint NOT NULL,
    seq bigint NOT NULL,
    chat_id bigint,
    initials text,
    history text,
    first_rank bigint,
    is_removed bigint NOT NULL,
    flags text,
    is_held bigint DEFAULT 0 NOT NULL,
    is_guest bigint DEFAULT 0 NOT NULL,
    is_quick_win bigint DEFAULT 0 NOT NULL,
    is_reviewed bigint DEFAULT 0 NOT NULL,
    is_second_try bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.leaderboard_results_v1 (
    player_id text NOT NULL,
    game text NOT NULL,
    key text NOT NULL,
    chat_id bigint,
    result text NOT NULL
);
CREATE TABLE public.leaderboard_shown_days (
    day text NOT NULL
);
CREATE TABLE public.leaderboard_webhooks (
    id text NOT NULL,
    url text NOT NULL,
    events text NOT NULL,
    created_at bigint NOT NULL,
    opened_day text NOT NULL,
    closed_day text NOT NULL,
    is_disabled bigint DEFAULT 0 NOT NULL,
    paused_until bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.migrations_chain_game (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_daily (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_define_game (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_dictionary (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_doantu_game (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_duel_game (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_gateway (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_leaderboard (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_players (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_replay_validator (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.migrations_runtime (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    telegram_id bigint,
    banned bigint NOT NULL,
    merged_into text,
    revision bigint NOT NULL,
    created_at bigint NOT NULL,
    seen_at bigint NOT NULL,
    token_generation bigint DEFAULT 0 NOT NULL,
    sign_out_request text,
    has_chosen_name bigint,
    lower_case_name text,
    name_is_locked bigint DEFAULT 0 NOT NULL,
    host_subject text,
    discord_id text
);
CREATE TABLE public.players_audit (
    id text NOT NULL,
    at bigint NOT NULL,
    operator text NOT NULL,
    action text NOT NULL,
    subject text NOT NULL,
    is_confirmed bigint NOT NULL
);
CREATE TABLE public.players_codes (
    player_id text NOT NULL,
    kind bigint NOT NULL,
    hash text NOT NULL,
    expires_at bigint
);
CREATE TABLE public.players_erased_accounts (
    hash text NOT NULL,
    day text NOT NULL
);
CREATE TABLE public.players_operator_tokens (
    hash text NOT NULL,
    operator_id text NOT NULL,
    is_invitation bigint NOT NULL,
    expires_at bigint
);
CREATE TABLE public.players_operators (
    id text NOT NULL,
    name text NOT NULL,
    role bigint,
    scopes text NOT NULL,
    created_at bigint NOT NULL,
    has_signed_in bigint NOT NULL
);
CREATE TABLE public.replay_best_words (
    challenge_id text NOT NULL,
    history text NOT NULL,
    best_words text NOT NULL
);
CREATE TABLE public.replay_challenges (
    id text NOT NULL,
    seed text NOT NULL,
    rules_version bigint NOT NULL,
    pack_hash text NOT NULL
);
CREATE TABLE public.runtime_departures (
    service text NOT NULL,
    player_id text NOT NULL,
    successor_id text,
    successor_name text
);
CREATE TABLE public.runtime_instance (
    name text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.runtime_leases (
    name text NOT NULL,
    holder text NOT NULL,
    ends_at bigint NOT NULL
);
CREATE TABLE public.runtime_locks (
    name text NOT NULL,
    turn bigint NOT NULL
);
CREATE TABLE public.runtime_queues (
    queue text NOT NULL,
    id text NOT NULL,
    value text NOT NULL
);
CREATE TABLE public.runtime_values (
    key text NOT NULL,
    value text NOT NULL,
    expires_at bigint
);
INSERT INTO public.chain_proposals VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'mèo sinh', 'mèo sinh', 1930305600000);
INSERT INTO public.chain_rooms VALUES ('E539-XG2W-FR4Y', '01a2d58c-0e06-7216-b560-3b0f447c888d', 0);
INSERT INTO public.chain_words VALUES ('E539-XG2W-FR4Y', 1, 1, 1, 'học sinh', 'học', 'sinh', NULL, '', 0, 0, NULL, 0, 1, 3, 'ecc98678e569158b', 1930305600000);
INSERT INTO public.chain_words VALUES ('E539-XG2W-FR4Y', 2, 1, 2, 'sinh viên', 'sinh', 'viên', '01a2d58c-0e06-7216-b560-3b0f447c888d', 'Lê Đạt', 0, 0, NULL, 0, 1, 3, '21386a6e4eed5a1b', 1930305600000);
INSERT INTO public.daily_custom_puzzles VALUES ('J550-1D9J-QKYE', 'letters.en', '01a2d58c-0e06-7216-b560-3b0f447c888d', -4514980412444798929, '{"word":"point"}', '{"letters":"point","spelling":"point"}', 1930305600000, '2031-06-01', NULL);
INSERT INTO public.daily_day_counts VALUES ('semantle', '2031-02-26', 1, 0, 0, 0, 0);
INSERT INTO public.daily_day_counts VALUES ('doantu', '2031-02-26', 1, 1, 0, 0, 0);
INSERT INTO public.daily_day_counts VALUES ('letters.en', '2031-02-26', 0, 0, 0, 0, 0);
INSERT INTO public.daily_day_counts VALUES ('define', '2031-02-26', 1, 1, 1, 0, 0);
INSERT INTO public.daily_day_counts VALUES ('groups.en', '2031-02-26', 0, 0, 0, 0, 0);
INSERT INTO public.daily_day_counts VALUES ('letters.vi', '2031-02-26', 0, 0, 0, 0, 0);
INSERT INTO public.daily_day_counts VALUES ('groups.vi', '2031-02-26', 0, 0, 0, 0, 0);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-02-26', 'badge', 0, 0, '7e9239b9-bec5-4e28-a918-e0e55089c052', 1, 1, '{"letters":"badge","spelling":"badge"}');
INSERT INTO public.daily_days VALUES ('letters.en', '2031-02-27', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-02-28', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-01', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-02', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-03', 'mango', 1, 0, 'bcba86df-0c1f-469c-886c-bfa1319b1b54', 2, 1, '{"letters":"mango","spelling":"mango"}');
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-04', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-05', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-06', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-07', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-08', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-09', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-10', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-11', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-12', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-13', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-14', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-15', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-16', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-17', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-18', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-19', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-20', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-21', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-22', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-23', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-24', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-25', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-26', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-27', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-28', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-29', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-30', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-03-31', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-01', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-02', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-03', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-04', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-05', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-06', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-07', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-08', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-09', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-10', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-11', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-12', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-13', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-14', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-15', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-16', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-17', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-18', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-19', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-20', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-21', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-22', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-23', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-24', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-25', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-26', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-27', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-28', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-29', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-04-30', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-01', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-02', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-03', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-04', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-05', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-06', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-07', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-08', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-09', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-10', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-11', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-12', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-13', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-14', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-15', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-16', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-17', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-18', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-19', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-20', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-21', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-22', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-23', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-24', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-25', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-26', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-27', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-28', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-29', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-30', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-05-31', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-01', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-02', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-03', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-04', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-05', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-06', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-07', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-08', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-09', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-10', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-11', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-12', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-13', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-14', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-15', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-16', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-17', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-18', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-19', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-20', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-21', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-22', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-23', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-24', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-25', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-26', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-27', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-28', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-29', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-06-30', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-01', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-02', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-03', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-04', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-05', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-06', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-07', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-08', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-09', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-10', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-11', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-12', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-13', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-14', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-15', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-16', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-17', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-18', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-19', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-20', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-21', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-22', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-23', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-24', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-25', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-26', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-27', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-28', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-29', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-30', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-07-31', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-01', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-02', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-03', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-04', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-05', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-06', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-07', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-08', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-09', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-10', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-11', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-12', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-13', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-14', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-15', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-16', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-17', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-18', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-19', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-20', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-21', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-22', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-23', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-24', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-25', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-26', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-27', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-28', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-29', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-30', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-08-31', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-01', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-02', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-03', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-04', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-05', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-06', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-07', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-08', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-09', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-10', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-11', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-12', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-13', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-14', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-15', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-16', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-17', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-18', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-19', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-20', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-21', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-22', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-23', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-24', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-25', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-26', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-27', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-28', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-29', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-09-30', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-01', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-02', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-03', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-04', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-05', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-06', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-07', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-08', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-09', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-10', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-11', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-12', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-13', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-14', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-15', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-16', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-17', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-18', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-19', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-20', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-21', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-22', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-23', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-24', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-25', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-26', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-27', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-28', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-29', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-30', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-10-31', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-01', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-02', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-03', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-04', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-05', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-06', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-07', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-08', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-09', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-10', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-11', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-12', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-13', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-14', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-15', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-16', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-17', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-18', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-19', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-20', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-21', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-22', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-23', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-24', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-25', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-26', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-27', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-28', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-29', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-11-30', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-01', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-02', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-03', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-04', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-05', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-06', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-07', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-08', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-09', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-10', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-11', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-12', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-13', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-14', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-15', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-16', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-17', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-18', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-19', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-20', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-21', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-22', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-23', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-24', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-25', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-26', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-27', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-28', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-29', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-30', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2031-12-31', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-01', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-02', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-03', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-04', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-05', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-06', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-07', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-08', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-09', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-10', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-11', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-12', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-13', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-14', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-15', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-16', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-17', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-18', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-19', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-20', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-21', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-22', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-23', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-24', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-25', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-26', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-27', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-28', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-29', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-30', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-01-31', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-01', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-02', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-03', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-04', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-05', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-06', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-07', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-08', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-09', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-10', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-11', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-12', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-13', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-14', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-15', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-16', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-17', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-18', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-19', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-20', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-21', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-22', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-23', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-24', 'above', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-25', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-26', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-02-26', 'circular, round, bent, awry', 0, 0, 'ca8d29a0-d63f-42fc-bee8-1941d2b2125e', 1, 1, '{"groups":[{"title":"Mail items","words":["circular","postcard","parcel","catalog"]},{"title":"Curved","words":["round","arched","warped","hooked"]},{"title":"Natural inclination","words":["bent","leaning","penchant","bias"]},{"title":"Silent W","words":["awry","wreath","wrapper","answer"]}],"words":["awry","leaning","parcel","answer","hooked","postcard","circular","arched","warped","round","wreath","penchant","bent","wrapper","catalog","bias"]}');
INSERT INTO public.daily_days VALUES ('groups.en', '2031-02-27', 'saber, punch, scotch, gin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-02-28', 'stir, spindle, emerge, alarm', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-01', 'vacuum, scour, scrub, sweep', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-02', 'love, ace, fault, master', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-03', 'apple, red, saw, foot', 1, 0, 'b3be17d6-5495-46bb-bc46-297e80df06fa', 1, 1, '{"groups":[{"title":"Fruit","words":["apple","pear","plum","fig"]},{"title":"Colours","words":["red","blue","pink","grey"]},{"title":"Tools","words":["saw","drill","file","plane"]},{"title":"___ball","words":["foot","eye","snow","odd"]}],"words":["file","pear","blue","apple","odd","eye","saw","drill","red","foot","grey","plane","snow","pink","fig","plum"]}');
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-04', 'paste, gum, yak, glue', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-05', 'queen, toast, waffle, egg', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-06', 'garage, trance, house, country', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-07', 'surfing, rowing, landing, herring', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-08', 'hail, cloud, obscure, rain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-09', 'shine, bolt, buff, beam', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-10', 'locomotive, kind, carriage, tender', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-11', 'bow, lift, scroll, bridge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-12', 'hindi, tap, rock, genes', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-13', 'triangle, horn, trumpet, drum', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-14', 'beret, bowler, cap, coat', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-15', 'jack, joker, ace, tea', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-16', 'rot, father, mother, piano', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-17', 'poached, fog, fried, mist', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-18', 'relay, hurdle, bowline, jump', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-19', 'pipe, clutch, tire, brake', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-20', 'bouquet, vintage, body, nose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-21', 'shoulder, curb, tote, carrier', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-22', 'granite, desk, slate, ball', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-23', 'lion, mouse, ram, lynx', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-24', 'lemon, lime, sage, mint', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-25', 'brush, fit, fountain, hale', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-26', 'team, brim, firm, bowl', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-27', 'heel, arch, stay, down', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-28', 'peach, plum, date, passion', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-29', 'formula, rattle, crib, mobile', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-30', 'flush, spruce, neat, cash', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-03-31', 'tick, hand, fly, face', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-01', 'earl, count, total, reduce', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-02', 'dumbbell, cup, mug, saucer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-03', 'landing, flight, step, tread', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-04', 'vent, dormant, utter, crater', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-05', 'shower, sink, mirror, bath', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-06', 'burrow, lodge, dig, nest', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-07', 'toaster, mixer, scope, pair', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-08', 'danish, mandarin, rub, finish', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-09', 'rook, crow, pawn, king', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-10', 'scrape, graze, flip, skim', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-11', 'split, scoop, float, story', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-12', 'box, can, jar, boot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-13', 'falcon, hawk, kite, beat', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-14', 'slat, crunch, squat, beam', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-15', 'x-ray, remedy, cure, smoke', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-16', 'brother, novice, prior, father', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-17', 'copyright, client, patient, patriot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-18', 'hip, elbow, shoulder, knee', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-19', 'track, ballad, number, figure', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-20', 'combine, crop, yield, plant', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-21', 'sharp, flat, smart, note', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-22', 'column, times, share, check', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-23', 'tablet, tonic, drops, capsule', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-24', 'mine, cave, quarry, pot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-25', 'verdict, paragraph, word, appeal', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-26', 'blade, edge, point, level', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-27', 'bronze, copper, brass, silver', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-28', 'rose, bay, coin, pile', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-29', 'tab, shift, control, escape', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-04-30', 'coral, pike, perch, carp', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-01', 'foyer, mate, cook, captain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-02', 'pep, zap, zip, zero', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-03', 'scone, bob, pat, jack', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-04', 'snicker, bark, hoot, howl', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-05', 'den, stuff, study, bathroom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-06', 'truffle, fudge, mint, toffee', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-07', 'stag, ram, buck, doe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-08', 'chew, bit, bug, bite', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-09', 'oil, acrylic, charcoal, ink', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-10', 'raspberry, grape, plum, banana', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-11', 'holler, spine, boil, thorn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-12', 'staff, curse, spell, charm', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-13', 'cabin, pilot, wing, plane', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-14', 'mine, tank, bomb, shell', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-15', 'cub, fawn, stomach, lamb', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-16', 'hook, bridge, refrain, verse', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-17', 'whale, seal, maroon, shock', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-18', 'poker, bridge, fret, snap', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-19', 'cast, wing, stage, box', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-20', 'yarn, needle, darn, patch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-21', 'rite, write, right, wright', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-22', 'dear, honey, baby, sugar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-23', 'charge, battery, storm, screen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-24', 'chest, hook, refrain, cutlass', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-25', 'canvas, felt, fleece, least', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-26', 'bow, stern, hull, shell', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-27', 'moat, keep, jam, honey', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-28', 'scale, idol, note, star', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-29', 'charcoal, roast, mock, spit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-30', 'bun, dough, loaf, cash', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-05-31', 'soothe, grit, salt, steel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-01', 'hump, hunch, slump, lump', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-02', 'mail, shield, lance, saw', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-03', 'pocket, cue, cushion, steal', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-04', 'snub, gripped, button, taped', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-05', 'cricket, bug, squash, fly', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-06', 'draft, blow, breeze, gust', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-07', 'paw, banner, float, stroke', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-08', 'length, cream, dough, tent', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-09', 'cash, change, till, card', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-10', 'screen, hail, wind, rain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-11', 'ounce, scramble, shell, white', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-12', 'biryani, train, groom, usher', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-13', 'candle, owl, bat, beagle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-14', 'coaster, merely, fair, wheel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-15', 'gnat, gnome, gnu, gnash', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-16', 'lapel, cast, lot, screen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-17', 'cylinder, cube, sphere, cone', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-18', 'thrash, milk, cream, butter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-19', 'relish, mustard, lemon, pickle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-20', 'indian, pacific, china, arctic', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-21', 'atlas, echo, mentor, pandora', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-22', 'soak, milk, steep, cup', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-23', 'tulip, iris, rose, pupil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-24', 'account, deposit, bank, orange', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-25', 'calf, kit, kid, lamb', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-26', 'beam, vault, grave, safe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-27', 'cross, punch, blend, hook', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-28', 'jersey, jumper, fleece, cardigan', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-29', 'slim, catalog, tip, tire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-06-30', 'cape, username, mask, cloak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-01', 'ranch, relish, mint, gravy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-02', 'boss, raise, level, board', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-03', 'axe, hose, ladder, sack', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-04', 'collar, cuff, tie, lace', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-05', 'doe, hind, rear, dough', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-06', 'navy, cobalt, teal, sky', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-07', 'bark, ring, knot, root', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-08', 'apt, cut, trim, shave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-09', 'scribble, iota, delta, gamma', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-10', 'blue, wing, green, medium', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-11', 'thumb, palm, finger, waste', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-12', 'tumbler, bolt, reel, catch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-13', 'remnant, hiccup, rumble, groan', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-14', 'dream, drift, rest, nap', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-15', 'tart, fishy, catty, sweet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-16', 'ballot, landslide, avalanche, flood', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-17', 'carol, holly, grace, rose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-18', 'hog, flag, parade, swine', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-19', 'crash, rally, dunk, pit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-20', 'shade, switch, job, dial', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-21', 'cold, chill, hack, fever', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-22', 'sloth, lust, pride, envy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-23', 'folk, country, grunge, metal', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-24', 'reservation, reception, lobby, guest', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-25', 'pit, curtain, phantom, almost', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-26', 'salsa, tango, swing, cancan', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-27', 'cabinet, drawer, parliament, table', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-28', 'positive, charge, negative, cell', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-29', 'bench, candle, rocket, cracker', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-30', 'beige, stone, iron, ice', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-07-31', 'carpet, rug, loom, warp', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-01', 'puffin, gull, albatross, eagle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-02', 'toll, fine, chime, ring', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-03', 'molar, snake, monitor, often', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-04', 'sum, difference, factor, part', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-05', 'drama, trigger, chemistry, art', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-06', 'sweet, sour, bitter, polar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-07', 'chip, crack, nut, popcorn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-08', 'dolly, rattle, pan, cast', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-26', 'otter, ferret, dive, belly', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-09', 'anemone, urchin, sponge, shrimp', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-10', 'bull, ram, hit, moose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-11', 'ladle, scoop, sprinkle, cone', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-12', 'mushy, meaty, nutty, batty', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-13', 'cliff, cape, bluff, sue', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-14', 'flash, film, focus, exposure', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-15', 'heron, crane, bolt, nail', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-16', 'shake, quiver, sub, wrap', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-17', 'tarantula, tick, bull, stake', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-18', 'bull, can, muscle, must', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-19', 'bat, spirits, din, ghost', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-20', 'fur, pelt, con, flour', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-21', 'kiwi, lime, date, dodo', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-22', 'groove, stir, clink, bin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-23', 'temple, cheek, mouth, nose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-24', 'ruby, shell, rock, metal', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-25', 'charge, current, conduct, live', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-26', 'beard, dogged, stubble, straw', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-27', 'goal, shot, try, basket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-28', 'clog, loafer, boot, pump', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-29', 'diameter, drum, snare, triangle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-30', 'snail, rhino, elephant, antelope', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-08-31', 'slash, period, dash, colon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-01', 'blubber, tear, fluke, fin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-02', 'ram, cow, duck, chicken', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-03', 'unicorn, siren, troll, dragon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-04', 'crawl, dribble, babble, domino', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-05', 'cobbler, fluff, butcher, tailor', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-06', 'real, pound, yen, batter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-07', 'produce, quay, dock, aisle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-08', 'lamb, shortbread, web, mouse', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-09', 'gorilla, ape, badger, beagle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-10', 'squash, cordial, punch, pop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-11', 'mole, slug, clout, leak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-12', 'juror, judge, bar, brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-13', 'caesar, host, legion, forum', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-14', 'hug, adopt, crib, bottle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-15', 'marsh, shed, fold, barn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-16', 'stupor, fiddle, trumpet, tuba', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-17', 'tripod, zoom, flash, head', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-18', 'neon, putter, slice, shower', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-19', 'spade, ball, pour, sand', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-20', 'iceberg, dressing, toss, leaf', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-21', 'park, swing, roundabout, slide', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-22', 'ash, spruce, pine, yew', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-23', 'spade, diamond, heart, club', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-24', 'pin, nettle, needle, silk', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-25', 'pole, trailer, peg, guy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-26', 'smart, rib, hook, tease', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-27', 'mate, check, opening, board', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-28', 'swift, lark, swallow, thrush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-29', 'mummy, pyramid, pop, sundae', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-09-30', 'font, organ, solid, gas', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-01', 'shades, contacts, spectacles, glasses', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-02', 'cream, whip, fold, ice', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-03', 'giant, mammoth, dwarf, witch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-04', 'width, chat, rein, education', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-05', 'handcuffs, baton, score, gross', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-06', 'tart, cobbler, trifle, moose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-07', 'when, ginger, gem, what', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-08', 'artery, vain, vein, vane', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-09', 'mittens, muffler, cheat, suspension', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-10', 'scarlet, champagne, port, rose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-11', 'rush, pedestrian, curb, reed', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-12', 'site, link, web, cookie', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-13', 'half, haul, quarter, net', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-14', 'pen, quill, brush, crayon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-15', 'cap, gill, stalk, button', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-16', 'tack, moor, staple, dock', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-17', 'king, stanza, meter, verse', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-18', 'flap, thunder, hail, storm', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-19', 'grounds, filter, roast, press', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-20', 'rat, mole, squirrel, mouse', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-21', 'tug, junk, litter, liner', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-22', 'march, april, august, may', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-23', 'lines, swaggers, props, acts', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-24', 'chaps, spurs, boots, reins', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-25', 'cord, dove, cable, swallow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-27', 'crown, cavity, filling, pit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-28', 'necklace, ring, charm, door', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-29', 'iron, lead, fold, gold', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-30', 'balloon, gift, present, touch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-10-31', 'dripping, shortening, stuffing, dressing', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-01', 'poodle, husky, pointer, boxer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-02', 'horseshoe, bellows, forge, hammer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-03', 'stock, book, reserve, table', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-04', 'lima, paris, hector, wellington', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-05', 'reply, forward, back, keeper', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-06', 'post, stake, pitch, team', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-07', 'gym, mutt, class, pointer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-08', 'bay, pool, snarl, sound', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-09', 'stamp, letter, card, post', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-10', 'gross, net, total, profit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-11', 'pop, boom, crash, burst', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-12', 'piano, forte, organ, allegro', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-13', 'needles, story, floor, hall', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-14', 'chow, grub, cocoon, egg', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-15', 'severe, straight, acute, right', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-16', 'novel, comic, magazine, book', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-17', 'hearing, touch, taste, sight', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-18', 'bridle, bristle, whisker, mane', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-19', 'spring, fall, vault, summer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-20', 'spoke, chain, saddle, flow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-21', 'zest, juice, pith, core', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-22', 'sole, skate, flounder, ray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-23', 'skiing, curling, hedging, ducking', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-24', 'alien, spoon, cup, saucer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-25', 'pennant, standard, mean, range', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-26', 'wave, current, expand, surge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-27', 'minute, slight, second, day', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-28', 'jigsaw, puzzle, riddle, code', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-29', 'mercury, zeus, juno, mars', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-11-30', 'glider, camel, sand, dune', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-01', 'stream, rent, brook, book', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-02', 'tweet, peep, quack, crow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-03', 'ridge, coast, summit, peak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-04', 'plank, patch, spot, bones', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-05', 'crescent, half, wax, new', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-06', 'comb, fringe, clipper, brush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-07', 'hike, march, trail, stroll', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-08', 'minor, kid, plain, will', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-09', 'boa, python, snake, cobra', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-10', 'fury, manner, fad, style', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-11', 'steer, episode, bull, ox', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-12', 'racket, soar, shuttle, serve', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-13', 'olive, mint, sage, beach', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-14', 'plot, patch, build, graph', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-15', 'booth, stock, bear, bull', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-16', 'foot, hand, head, face', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-17', 'rare, tough, lean, tender', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-18', 'pane, sash, belt, charge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-19', 'fork, split, spoon, knife', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-20', 'carrot, squash, sprout, plant', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-21', 'pendant, ring, stud, chain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-22', 'phone, round, knockout, bell', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-23', 'coach, mask, train, shuttle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-24', 'stool, handle, panel, bolt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-25', 'hog, sow, date, raisin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-26', 'mill, mortar, works, cannon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-27', 'sponge, fudge, trifle, fool', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-28', 'tense, subject, article, clause', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-29', 'hoof, bridle, withers, saddle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-30', 'galaxy, orbit, lap, asteroid', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2031-12-31', 'shoots, leaves, stems, buds', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-01', 'cash, check, card, plot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-02', 'column, article, feature, piece', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-03', 'company, outfit, trouble, band', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-04', 'hub, reel, spin, spoke', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-05', 'boiling, poaching, roasting, rolling', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-06', 'mace, vanilla, pepper, clove', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-07', 'balloon, pump, tank, tire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-08', 'roast, poach, grill, stew', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-09', 'badge, gambol, heist, symbol', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-10', 'brisket, chuck, beef, ham', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-11', 'creep, scroll, steal, tap', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-12', 'table, horde, chair, footstool', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-13', 'wealthy, flush, bust, jackpot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-14', 'reel, tackle, lure, net', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-15', 'stone, pound, ounce, gram', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-16', 'match, biting, bulb, torch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-17', 'poodle, doodle, noodle, canoodle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-18', 'crust, pepper, mushroom, rocket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-19', 'sheet, major, blanket, pillow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-20', 'mob, press, crush, squash', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-21', 'blouse, top, skirt, vest', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-22', 'ram, scorpion, fish, bull', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-23', 'nickel, pound, quarter, penny', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-24', 'clown, fiddle, flute, horn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-25', 'bold, roman, main, capital', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-26', 'saw, fork, rake, spade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-27', 'spine, windbreaker, coat, chapter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-28', 'dummy, mannequin, doll, puppet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-29', 'button, buckle, shuttle, warp', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-30', 'landscape, view, abstract, portrait', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-01-31', 'chips, dice, hash, roast', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-01', 'clog, leak, fit, rig', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-02', 'net, scroll, mesh, wax', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-03', 'bough, tough, yet, though', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-04', 'chop, belt, kick, block', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-05', 'surgeon, doctor, nurse, maid', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-06', 'plaque, bridge, brace, crown', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-07', 'ferry, tug, load, farm', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-08', 'dawn, pressing, evening, noon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-09', 'parsnip, coal, scarf, carrot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-10', 'wagon, saloon, estate, cowboy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-11', 'hamper, foil, cooler, blanket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-12', 'hammer, drill, saw, wrench', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-13', 'rouge, foundation, crimson, flush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-14', 'avid, razor, scrub, keen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-15', 'limb, trunk, case, log', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-16', 'bass, carp, sole, crab', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-17', 'gate, runway, terminal, port', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-18', 'pants, boxers, briefs, jeans', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-19', 'stalk, stem, leaf, stop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-20', 'crescent, scale, radius, note', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-21', 'strike, split, frame, spare', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-22', 'tailor, tire, drain, sewer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-23', 'recorder, dash, reed, wind', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-24', 'cottage, lodge, blue, goat', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-25', 'link, bead, drip, chain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-26', 'chalk, file, cue, queue', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-02-26', 'brief', 0, 0, 'c6ec3cb4-d005-4421-a49a-423d79d4e6b5', 1, 1, '{"puzzle":{"word":"brief","difficulty":"easy","definition":"Over before you know it","equivalents":["quick","passing"],"sentence":"After a ___ pause, the speaker carried on.","etymology":"Through French, from the Latin for ''short''","entry":null},"answer":{"spelling":"brief","entry":"brief","inflects":null,"rank":59},"target":{"spelling":"brief","entry":"brief","inflects":null,"rank":59}}');
INSERT INTO public.daily_days VALUES ('define', '2031-02-27', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-02-28', 'branch', 0, 0, 'a048b23c-9e20-4e23-9b96-81e1192f6f53', 1, 1, '{"puzzle":{"word":"branch","difficulty":"easy","definition":"A woody part of a plant","equivalents":["limb","offshoot"],"sentence":"Our swing hangs from the lowest ___ of the oak.","etymology":"Through French, from a Late Latin word for ''claw'' or ''paw''","entry":null},"answer":{"spelling":"branch","entry":"branch","inflects":null,"rank":54},"target":{"spelling":"branch","entry":"branch","inflects":null,"rank":54}}');
INSERT INTO public.daily_days VALUES ('define', '2031-03-01', 'beef', 0, 0, 'd420bd1c-6420-40a2-a936-e541dfa1bc8c', 1, 1, '{"puzzle":{"word":"beef","difficulty":"easy","definition":"Something that may go into a stew","equivalents":["meat","red meat"],"sentence":"We had roast ___ with horseradish on Sunday.","etymology":"Through Old French, from the Latin for ''ox''","entry":null},"answer":{"spelling":"beef","entry":"beef","inflects":null,"rank":28},"target":{"spelling":"beef","entry":"beef","inflects":null,"rank":28}}');
INSERT INTO public.daily_days VALUES ('define', '2031-03-02', 'boulevard', 0, 0, 'dc0dda6f-230a-40c2-87b5-4baaf4514cd5', 1, 1, '{"puzzle":{"word":"boulevard","difficulty":"hard","definition":"A route for city traffic","equivalents":["street","avenue","parkway"],"sentence":"Cafes and plane trees line the grandest ___ in Paris.","etymology":"From French, from a Germanic word for a rampart","entry":null},"answer":{"spelling":"boulevard","entry":"boulevard","inflects":null,"rank":49},"target":{"spelling":"boulevard","entry":"boulevard","inflects":null,"rank":49}}');
INSERT INTO public.daily_days VALUES ('define', '2031-03-03', 'bounce', 0, 0, '07d3c640-9bb1-44c5-b0cf-57a89b842467', 2, 1, '{"puzzle":{"word":"bounce","difficulty":"easy","definition":"Corrected after its day began","equivalents":["jump","hop"],"sentence":"This ball is too flat to ___.","etymology":"From a Middle English verb for thumping, probably imitating the sound","entry":null},"answer":{"spelling":"bounce","entry":"bounce","inflects":null,"rank":50},"target":{"spelling":"bounce","entry":"bounce","inflects":null,"rank":50}}');
INSERT INTO public.daily_days VALUES ('define', '2031-03-04', 'fish', 1, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-05', 'hymn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-06', 'magnet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-07', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-08', 'beetle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-09', 'absent', 1, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-10', 'burden', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-11', 'blame', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-12', 'zone', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-13', 'banner', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-14', 'beacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-15', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-16', 'barber', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-17', 'blister', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-18', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-19', 'bazaar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-20', 'button', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-21', 'bundle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-22', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-23', 'kitchen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-24', 'beak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-25', 'breeze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-26', 'balcony', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-27', 'blister', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-28', 'barrel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-29', 'barrier', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-30', 'butter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-03-31', 'banquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-01', 'boil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-02', 'budget', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-03', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-04', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-05', 'ballet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-06', 'bead', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-07', 'border', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-08', 'bargain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-09', 'bribe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-10', 'hymn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-11', 'bulletin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-12', 'bicycle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-13', 'butler', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-14', 'abrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-15', 'bitter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-16', 'bonfire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-17', 'brittle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-18', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-19', 'baggage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-20', 'balance', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-21', 'battery', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-22', 'betray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-23', 'burglar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-24', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-25', 'boycott', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-26', 'bracelet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-27', 'bishop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-28', 'beam', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-29', 'bankrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-04-30', 'bottle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-01', 'blanket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-02', 'barn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-03', 'beverage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-04', 'burrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-05', 'butcher', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-06', 'brochure', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-07', 'biscuit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-08', 'balloon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-09', 'borrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-10', 'battle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-11', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-12', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-13', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-14', 'blossom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-15', 'bandit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-16', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-17', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-18', 'blame', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-19', 'beetle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-20', 'banner', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-21', 'beef', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-22', 'button', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-23', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-24', 'burglar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-25', 'boil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-26', 'boycott', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-27', 'bracelet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-28', 'butter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-29', 'beam', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-30', 'breeze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-05-31', 'bucket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-01', 'balance', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-02', 'balcony', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-03', 'beverage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-04', 'burrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-05', 'barber', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-06', 'zone', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-07', 'blister', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-08', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-09', 'borrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-10', 'battle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-11', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-12', 'bishop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-13', 'absent', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-14', 'blossom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-15', 'bandit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-16', 'biscuit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-17', 'bitter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-18', 'boulevard', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-19', 'bead', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-20', 'bundle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-21', 'abrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-22', 'blanket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-23', 'butcher', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-24', 'barn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-25', 'magnet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-26', 'bounce', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-27', 'betray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-28', 'bankrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-29', 'barrier', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-06-30', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-01', 'butler', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-02', 'bouquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-03', 'burden', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-04', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-05', 'bribe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-06', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-07', 'brochure', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-08', 'ballet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-09', 'battery', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-10', 'beacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-11', 'bazaar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-12', 'bottle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-13', 'bulletin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-14', 'fish', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-15', 'brittle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-16', 'barrel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-17', 'bargain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-18', 'bruise', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-19', 'budget', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-20', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-21', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-22', 'bicycle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-23', 'beak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-24', 'balloon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-25', 'kitchen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-26', 'broccoli', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-27', 'baggage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-28', 'bonfire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-29', 'branch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-30', 'border', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-07-31', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-01', 'banquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-02', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-03', 'beam', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-04', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-05', 'bracelet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-06', 'boycott', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-07', 'bandit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-08', 'bitter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-09', 'biscuit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-10', 'bishop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-11', 'button', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-12', 'boulevard', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-13', 'balance', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-14', 'zone', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-15', 'butter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-16', 'fish', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-17', 'butler', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-18', 'balcony', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-19', 'boil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-20', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-21', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-22', 'bicycle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-23', 'battery', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-24', 'borrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-25', 'banner', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-26', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-27', 'baggage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-28', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-29', 'branch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-30', 'border', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-08-31', 'barrel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-01', 'breeze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-02', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-03', 'bulletin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-04', 'betray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-05', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-06', 'ballet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-07', 'bouquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-08', 'bottle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-09', 'burglar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-10', 'magnet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-11', 'bargain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-12', 'butcher', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-13', 'banquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-14', 'bead', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-15', 'beverage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-16', 'barrier', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-17', 'bundle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-18', 'bribe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-19', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-20', 'barber', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-21', 'brittle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-22', 'burden', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-23', 'bounce', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-24', 'balloon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-25', 'beef', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-26', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-27', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-28', 'kitchen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-29', 'beak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-09-30', 'absent', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-01', 'burrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-02', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-03', 'blame', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-04', 'battle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-05', 'budget', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-06', 'broccoli', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-07', 'blanket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-08', 'blossom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-09', 'barn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-10', 'abrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-11', 'bankrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-12', 'beetle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-13', 'beacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-14', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-15', 'brochure', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-16', 'blister', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-17', 'bazaar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-18', 'bucket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-19', 'bonfire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-20', 'bruise', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-21', 'border', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-22', 'bargain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-23', 'battery', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-24', 'butter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-25', 'boil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-26', 'boulevard', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-27', 'barrel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-28', 'bishop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-29', 'banner', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-30', 'beak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-10-31', 'barber', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-01', 'bouquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-02', 'bandit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-03', 'blame', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-04', 'ballet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-05', 'burden', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-06', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-07', 'hymn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-08', 'blossom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-09', 'barn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-10', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-11', 'beef', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-12', 'zone', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-13', 'beacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-14', 'bracelet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-15', 'budget', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-16', 'balcony', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-17', 'bazaar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-18', 'bucket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-19', 'absent', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-20', 'bulletin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-21', 'blanket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-22', 'butcher', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-23', 'balloon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-24', 'bruise', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-25', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-26', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-27', 'fish', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-28', 'bundle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-29', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-11-30', 'brochure', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-01', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-02', 'abrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-03', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-04', 'burglar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-05', 'bribe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-06', 'brief', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-07', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-08', 'beetle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-09', 'button', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-10', 'banquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-11', 'bead', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-12', 'barrier', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-13', 'biscuit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-14', 'baggage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-15', 'bounce', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-16', 'boycott', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-17', 'bonfire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-18', 'blister', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-19', 'balance', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-20', 'beam', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-21', 'beverage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-22', 'butler', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-23', 'breeze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-24', 'bankrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-25', 'bicycle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-26', 'bottle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-27', 'borrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-28', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-29', 'branch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-30', 'betray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2031-12-31', 'blade', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-01', 'kitchen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-02', 'battle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-03', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-04', 'burrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-05', 'brittle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-06', 'bitter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-07', 'broccoli', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-08', 'blame', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-09', 'blanket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-10', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-11', 'bulletin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-12', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-13', 'hymn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-14', 'balloon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-15', 'abrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-16', 'blush', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-17', 'bonfire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-18', 'butter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-19', 'balance', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-20', 'beak', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-21', 'beverage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-22', 'bundle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-23', 'breeze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-24', 'bankrupt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-25', 'budget', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-26', 'biscuit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-27', 'blister', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-28', 'blaze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-29', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-30', 'betray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-01-31', 'bicycle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-01', 'beef', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-02', 'bottle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-03', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-04', 'borrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-05', 'brittle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-06', 'boil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-07', 'barrel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-08', 'brochure', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-09', 'bargain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-10', 'battery', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-11', 'border', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-12', 'barber', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-13', 'burglar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-14', 'kitchen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-15', 'balcony', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-16', 'banquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-17', 'badge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-18', 'blossom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-19', 'bucket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-20', 'battle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-21', 'magnet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-22', 'branch', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-23', 'baggage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-24', 'ballet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-25', 'bishop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-26', 'bouquet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-02-26', 'lá thư', 0, 0, '64f72fad-6e97-43d6-9f75-015f6bcd4d0f', 1, 1, '{"word":"lá thư"}');
INSERT INTO public.daily_days VALUES ('doantu', '2031-02-27', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-02-28', 'nha sĩ', 0, 0, 'ceb9680d-34de-413c-bfb9-74f411380d5c', 1, 1, '{"word":"nha sĩ"}');
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-01', 'bánh quy', 0, 0, '6aefb30e-bbd8-4961-baab-ec36a26a4da1', 1, 1, '{"word":"bánh quy"}');
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-02', 'bánh bao', 0, 0, '3eddf227-7698-499f-acfb-2b4d49a0fb62', 1, 1, '{"word":"bánh bao"}');
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-03', 'thất vọng', 0, 0, '6e7f6a73-1c7c-48e0-9b94-910177521de3', 1, 1, '{"word":"thất vọng"}');
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-04', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-05', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-06', 'con mèo', 1, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-07', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-08', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-09', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-10', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-11', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-12', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-13', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-14', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-15', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-16', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-17', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-18', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-19', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-20', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-21', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-22', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-23', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-24', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-25', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-26', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-27', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-28', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-29', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-30', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-03-31', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-01', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-02', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-03', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-04', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-05', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-06', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-07', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-08', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-09', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-10', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-11', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-12', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-13', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-14', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-15', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-16', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-17', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-18', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-19', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-20', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-21', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-22', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-23', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-24', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-25', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-26', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-27', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-28', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-29', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-04-30', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-01', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-02', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-03', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-04', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-05', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-06', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-07', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-08', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-09', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-10', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-11', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-12', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-13', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-14', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-15', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-16', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-17', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-18', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-19', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-20', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-21', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-22', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-23', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-24', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-25', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-26', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-27', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-28', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-29', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-30', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-05-31', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-01', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-02', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-03', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-04', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-05', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-06', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-07', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-08', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-09', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-10', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-11', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-12', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-13', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-14', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-15', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-16', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-17', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-18', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-19', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-20', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-21', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-22', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-23', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-24', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-25', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-26', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-27', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-28', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-29', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-06-30', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-01', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-02', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-03', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-04', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-05', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-06', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-07', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-08', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-09', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-10', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-11', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-12', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-13', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-14', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-15', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-16', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-17', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-18', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-19', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-20', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-21', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-22', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-23', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-24', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-25', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-26', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-27', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-28', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-29', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-30', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-07-31', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-01', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-02', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-03', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-04', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-05', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-06', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-07', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-08', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-09', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-10', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-11', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-12', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-13', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-14', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-15', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-16', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-17', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-18', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-19', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-20', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-21', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-22', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-23', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-24', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-25', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-26', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-27', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-28', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-29', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-30', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-08-31', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-01', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-02', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-03', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-04', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-05', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-06', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-07', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-08', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-09', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-10', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-11', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-12', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-13', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-14', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-15', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-16', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-17', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-18', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-19', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-20', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-21', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-22', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-23', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-24', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-25', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-26', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-27', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-28', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-29', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-09-30', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-01', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-02', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-03', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-04', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-05', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-06', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-07', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-08', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-09', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-10', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-11', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-12', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-13', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-14', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-15', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-16', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-17', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-18', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-19', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-20', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-21', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-22', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-23', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-24', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-25', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-26', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-27', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-28', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-29', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-30', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-10-31', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-01', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-02', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-03', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-04', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-05', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-06', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-07', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-08', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-09', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-10', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-11', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-12', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-13', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-14', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-15', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-16', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-17', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-18', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-19', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-20', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-21', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-22', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-23', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-24', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-25', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-26', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-27', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-28', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-29', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-11-30', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-01', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-02', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-03', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-04', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-05', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-06', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-07', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-08', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-09', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-10', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-11', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-12', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-13', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-14', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-15', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-16', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-17', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-18', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-19', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-20', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-21', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-22', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-23', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-24', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-25', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-26', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-27', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-28', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-29', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-30', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2031-12-31', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-01', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-02', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-03', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-04', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-05', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-06', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-07', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-08', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-09', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-10', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-11', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-12', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-13', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-14', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-15', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-16', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-17', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-18', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-19', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-20', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-21', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-22', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-23', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-24', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-25', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-26', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-27', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-28', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-29', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-30', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-01-31', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-01', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-02', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-03', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-04', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-05', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-06', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-07', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-08', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-09', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-10', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-11', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-12', 'biên giới', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-13', 'lá thư', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-14', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-15', 'bánh bao', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-16', 'thủ môn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-17', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-18', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-19', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-20', 'nha sĩ', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-21', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-22', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-23', 'sinh tố', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-24', 'bánh quy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-25', 'người mẫu', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-26', 'lá cây', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-02-26', 'shy', 0, 0, 'c4881893-b6c8-4ac2-ae61-098f6a0b5675', 1, 1, '{"word":"shy"}');
INSERT INTO public.daily_days VALUES ('semantle', '2031-02-27', 'mud', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-02-28', 'smell', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-01', 'wait', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-02', 'crystal', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-03', 'garage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-04', 'bear', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-05', 'garden', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-06', 'blink', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-07', 'car', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-08', 'ninja', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-09', 'yacht', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-10', 'elf', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-11', 'sweat', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-12', 'dirty', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-13', 'cabbage', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-14', 'hate', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-15', 'start', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-16', 'mind', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-17', 'office', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-18', 'wolf', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-19', 'soccer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-20', 'husband', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-21', 'whale', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-22', 'sound', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-23', 'white', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-24', 'warm', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-25', 'carpenter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-26', 'oyster', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-27', 'player', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-28', 'telescope', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-29', 'red', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-30', 'group', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-03-31', 'dress', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-01', 'ape', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-02', 'draw', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-03', 'sun', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-04', 'fail', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-05', 'pie', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-06', 'uncle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-07', 'hurricane', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-08', 'soap', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-09', 'armor', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-10', 'wallet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-11', 'chair', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-12', 'math', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-13', 'boot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-14', 'penguin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-15', 'lip', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-16', 'win', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-17', 'arm', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-18', 'round', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-19', 'pen', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-20', 'talk', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-21', 'shadow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-22', 'brick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-23', 'pyramid', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-24', 'puzzle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-25', 'homework', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-26', 'man', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-27', 'heaven', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-28', 'quiet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-29', 'bounce', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-04-30', 'mosquito', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-01', 'oil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-02', 'captain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-03', 'glass', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-04', 'broccoli', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-05', 'headache', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-06', 'bracelet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-07', 'turtle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-08', 'night', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-09', 'bucket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-10', 'tax', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-11', 'silver', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-12', 'lily', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-13', 'hike', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-14', 'empty', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-15', 'violin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-16', 'autumn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-17', 'mouth', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-18', 'jar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-19', 'twin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-20', 'blizzard', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-21', 'rose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-22', 'sugar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-23', 'cemetery', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-24', 'summer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-25', 'bamboo', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-26', 'purple', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-27', 'safe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-28', 'gum', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-29', 'ceiling', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-30', 'boil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-05-31', 'today', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-01', 'knee', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-02', 'pan', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-03', 'old', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-04', 'bad', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-05', 'week', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-06', 'guitar', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-07', 'belt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-08', 'battery', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-09', 'stone', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-10', 'compass', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-11', 'flag', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-12', 'squirrel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-13', 'noodle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-14', 'lock', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-15', 'toy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-16', 'crab', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-17', 'news', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-18', 'kettle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-19', 'traffic', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-20', 'berry', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-21', 'chicken', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-22', 'hug', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-23', 'sunset', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-24', 'restaurant', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-25', 'pencil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-26', 'smile', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-27', 'weather', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-28', 'bag', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-29', 'team', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-06-30', 'stranger', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-01', 'tiger', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-02', 'taxi', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-03', 'question', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-04', 'beach', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-05', 'clown', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-06', 'robot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-07', 'website', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-08', 'chocolate', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-09', 'energy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-10', 'funny', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-11', 'steel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-12', 'wall', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-13', 'president', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-14', 'list', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-15', 'knight', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-16', 'melon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-17', 'bride', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-18', 'shoulder', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-19', 'microscope', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-20', 'castle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-21', 'pudding', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-22', 'plate', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-23', 'coal', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-24', 'circle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-25', 'dolphin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-26', 'dead', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-27', 'shell', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-28', 'window', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-29', 'climb', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-30', 'choose', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-07-31', 'cannon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-01', 'swamp', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-02', 'blind', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-03', 'play', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-04', 'spinach', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-05', 'floor', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-06', 'hole', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-07', 'pancake', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-08', 'coral', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-09', 'fridge', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-10', 'help', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-11', 'coin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-12', 'lipstick', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-13', 'photo', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-14', 'lamp', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-15', 'fire', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-16', 'thunder', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-17', 'stomach', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-18', 'cereal', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-19', 'pine', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-20', 'guest', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-21', 'easy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-22', 'avocado', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-23', 'book', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-24', 'pull', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-25', 'sad', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-26', 'cave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-27', 'smart', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-28', 'full', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-29', 'dry', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-30', 'pond', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-08-31', 'couple', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-01', 'shower', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-02', 'pain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-03', 'wish', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-04', 'dice', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-05', 'wrist', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-06', 'remember', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-07', 'scream', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-08', 'hero', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-09', 'pineapple', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-10', 'corn', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-11', 'tuna', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-12', 'card', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-13', 'meet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-14', 'voice', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-15', 'peanut', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-16', 'proud', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-17', 'worm', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-18', 'hospital', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-19', 'shelf', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-20', 'pirate', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-21', 'salt', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-22', 'plant', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-23', 'mug', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-24', 'stand', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-25', 'stop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-26', 'broom', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-27', 'perfume', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-28', 'skeleton', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-29', 'brave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-09-30', 'lighthouse', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-01', 'splash', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-02', 'neighbor', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-03', 'pasta', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-04', 'dark', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-05', 'soda', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-06', 'coffin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-07', 'puppy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-08', 'gray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-09', 'dragon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-10', 'trophy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-11', 'scarf', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-12', 'field', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-13', 'spider', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-14', 'orchestra', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-15', 'salad', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-16', 'fish', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-17', 'pink', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-18', 'job', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-19', 'tourist', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-20', 'earthquake', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-21', 'salmon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-22', 'dig', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-23', 'spoon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-24', 'gift', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-25', 'cloud', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-26', 'vacation', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-27', 'coat', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-28', 'danger', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-29', 'wound', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-30', 'shake', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-10-31', 'chess', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-01', 'dance', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-02', 'carpet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-03', 'moon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-04', 'child', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-05', 'ankle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-06', 'drop', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-07', 'room', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-08', 'attic', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-09', 'umbrella', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-10', 'octopus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-11', 'magazine', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-12', 'market', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-13', 'table', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-14', 'government', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-15', 'hill', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-16', 'spin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-17', 'wrong', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-18', 'pay', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-19', 'lizard', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-20', 'zombie', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-21', 'coast', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-22', 'lazy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-23', 'sushi', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-24', 'warrior', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-25', 'wheelchair', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-26', 'ambulance', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-27', 'microwave', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-28', 'hawk', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-29', 'musician', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-11-30', 'waterfall', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-01', 'mustard', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-02', 'rat', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-03', 'deer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-04', 'war', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-05', 'barrel', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-06', 'nation', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-07', 'building', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-08', 'mirror', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-09', 'maze', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-10', 'secret', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-11', 'leather', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-12', 'laundry', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-13', 'closet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-14', 'north', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-15', 'ballet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-16', 'fever', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-17', 'pray', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-18', 'business', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-19', 'throne', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-20', 'lawyer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-21', 'wet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-22', 'cucumber', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-23', 'athlete', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-24', 'text', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-25', 'forget', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-26', 'build', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-27', 'front', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-28', 'flute', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-29', 'health', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-30', 'fountain', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2031-12-31', 'daisy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-01', 'joy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-02', 'sew', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-03', 'comb', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-04', 'rabbit', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-05', 'lake', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-06', 'read', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-07', 'wear', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-08', 'champion', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-09', 'race', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-10', 'prisoner', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-11', 'crocodile', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-12', 'lemon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-13', 'spear', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-14', 'hat', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-15', 'dream', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-16', 'priest', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-17', 'neck', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-18', 'helicopter', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-19', 'practice', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-20', 'diamond', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-21', 'carrot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-22', 'milk', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-23', 'pumpkin', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-24', 'cookie', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-25', 'sister', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-26', 'leaf', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-27', 'beer', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-28', 'pizza', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-29', 'money', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-30', 'submarine', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-01-31', 'taste', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-01', 'festival', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-02', 'jealous', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-03', 'ship', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-04', 'bee', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-05', 'anchor', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-06', 'marathon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-07', 'lantern', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-08', 'mansion', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-09', 'video', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-10', 'uniform', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-11', 'candle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-12', 'mermaid', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-13', 'eagle', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-14', 'elbow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-15', 'cake', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-16', 'rescue', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-17', 'ribbon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-18', 'pot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-19', 'flour', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-20', 'tractor', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-21', 'dove', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-22', 'cafe', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-23', 'boy', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-24', 'album', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-25', 'hay', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('semantle', '2032-02-26', 'basket', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-27', 'fish', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-28', 'bracelet', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-27', 'chữ ký', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-28', 'huy chương', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-02-29', 'butcher', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-02-29', 'hoa mai', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-03-01', 'bounce', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-03-01', 'thất vọng', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('define', '2032-03-02', 'burrow', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('doantu', '2032-03-02', 'dấu chân', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-27', 'bacon', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-28', 'bonus', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-02-29', 'mango', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-03-01', 'point', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('letters.en', '2032-03-02', 'basil', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-27', 'peanut, nutmeg, chestnut, turkey', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-28', 'apple, red, saw, foot', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-02-29', 'ash, spruce, pine, yew', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-03-01', 'button, buckle, shuttle, warp', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_days VALUES ('groups.en', '2032-03-02', 'sharp, flat, smart, note', 0, 0, NULL, NULL, NULL, NULL);
INSERT INTO public.daily_names VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'letters.en', 'Lê Đạt', 0);
INSERT INTO public.daily_names VALUES ('01a2d58c-1705-755b-adac-dfeb12b50b70', 'letters.en', 'Solver', 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-02-26', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1929862800000},{"word":"brief","verdict":"correct","at":1929862800000}],"bonus":{"attempts":[],"hint":null,"skipped":false}}', '[]', 2, 0, 1929862800000, 1, '2031-02-26', 1929862800000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu', '2031-02-26', 2, '{"target":"lá thư","startedAt":1929862800000,"endedAt":1929862800000,"solved":false,"model":"pack:vi:58e60090ab1b18ff","guesses":[["con chó","",-0.313243,200,2]],"forgotten":{"guesses":0,"hints":0}}', '[{"id":"603097195949375573","step":0},{"id":"18133838689503926035","step":1}]', 1, 0, 1929862800000, 0, '2031-02-26', 1929862800000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'semantle', '2031-02-26', 1, '{"target":"shy","startedAt":1929862800000,"endedAt":null,"solved":false,"model":"pack:en:07ffa7abebdce975","guesses":[["would","",-0.004018,6960,0]],"forgotten":{"guesses":0,"hints":0}}', '[{"id":"10985642899875593928","step":0}]', 1, 0, NULL, 0, '2031-02-26', 1929862800000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-02-28', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930035600000},{"word":"branch","verdict":"correct","at":1930035600000}],"bonus":{"attempts":[],"hint":null,"skipped":false}}', '[]', 2, 0, 1930035600000, 1, '2031-02-28', 1930035600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu', '2031-02-28', 2, '{"target":"nha sĩ","startedAt":1930035600000,"endedAt":1930035600000,"solved":true,"model":"pack:vi:58e60090ab1b18ff","guesses":[["con chó","",-0.313243,200,2],["nha sĩ","",1.0,0,0]],"forgotten":{"guesses":0,"hints":0}}', '[{"id":"7047482385762958288","step":0},{"id":"11842796102089553518","step":1}]', 2, 0, 1930035600000, 1, '2031-02-28', 1930035600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-03-01', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930122000000},{"word":"beef","verdict":"correct","at":1930122000000}],"bonus":{"attempts":[],"hint":null,"skipped":false}}', '[]', 2, 0, 1930122000000, 1, '2031-03-01', 1930122000000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu', '2031-03-01', 2, '{"target":"bánh quy","startedAt":1930122000000,"endedAt":1930122000000,"solved":true,"model":"pack:vi:58e60090ab1b18ff","guesses":[["con chó","",-0.313243,200,2],["bánh quy","",1.0,0,0]],"forgotten":{"guesses":0,"hints":0}}', '[{"id":"6751482704316705403","step":0},{"id":"12763579534203976639","step":1}]', 2, 0, 1930122000000, 1, '2031-03-01', 1930122000000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-03-02', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930208400000},{"word":"boulevard","verdict":"correct","at":1930208400000}],"bonus":{"attempts":[],"hint":null,"skipped":false}}', '[]', 2, 0, 1930208400000, 1, '2031-03-02', 1930208400000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu', '2031-03-02', 2, '{"target":"bánh bao","startedAt":1930208400000,"endedAt":1930208400000,"solved":true,"model":"pack:vi:58e60090ab1b18ff","guesses":[["con chó","",-0.313243,200,2],["bánh bao","",1.0,0,0]],"forgotten":{"guesses":0,"hints":0}}', '[{"id":"2952429877600272660","step":0},{"id":"9204165045084427429","step":1}]', 2, 0, 1930208400000, 1, '2031-03-02', 1930208400000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-03-03', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930305600000},{"word":"bounce","verdict":"correct","at":1930305600000}],"bonus":{"attempts":[{"word":{"spelling":"the","entry":"the","inflects":null,"rank":84},"distance":34,"points":0,"at":1930305600000}],"hint":{"prefix":"boul","attempt":1},"skipped":false}}', '[]', 2, 0, 1930305600000, 1, '2031-03-03', 1930305600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu', '2031-03-03', 1, '{"target":"thất vọng","startedAt":1930305600000,"endedAt":null,"solved":false,"model":"pack:vi:58e60090ab1b18ff","guesses":[["con chó","",-0.313243,200,2]],"forgotten":{"guesses":0,"hints":0}}', '[{"id":"1434839546237441901","step":0}]', 1, 0, NULL, 0, '2031-03-03', 1930305600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-1705-755b-adac-dfeb12b50b70', 'letters.en custom', 'J550-1D9J-QKYE', 1, '{"guesses":[{"word":{"letters":"above","spelling":"above"},"marks":["miss","miss","near","miss","miss"]}],"is_hard":false,"ended_at":null}', '[{"id":"ebcb7a7ab4734c9b8e3dce2d032cdcc3","step":0}]', 1, 0, NULL, 0, '2031-03-03', 1930305600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'letters.en', '2031-03-03', 2, '{"guesses":[{"word":{"letters":"above","spelling":"above"},"marks":["near","miss","near","miss","miss"]},{"word":{"letters":"mango","spelling":"mango"},"marks":["hit","hit","hit","hit","hit"]}],"is_hard":false,"ended_at":1930305600000}', '[{"id":"31d55ddd3a7b40f2b1c9e92f9355b466","step":0},{"id":"197b260bc866499489f55202a13cf8fe","step":1}]', 2, 0, 1930305600000, 1, '2031-03-03', 1930305600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'groups.en', '2031-03-03', 1, '{"guesses":[{"words":["apple","pear","plum","fig"],"groups":[0,0,0,0]}],"ended_at":null}', '[{"id":"e7b981b0ae964ae98335c46a8cd6e7d5","step":0}]', 1, 0, NULL, 0, '2031-03-03', 1930305600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-1a05-757b-9f62-e015cf6db03b', 'define', '2031-03-03', 1, '{"guesses":[{"word":"bounce","verdict":"correct","at":1930305600000}],"bonus":{"attempts":[],"hint":null,"skipped":false}}', '[]', 1, 0, 1930305600000, 1, '2031-03-03', 1930305600000, 0);
INSERT INTO public.daily_plays VALUES ('01a2d58c-1a05-757b-9f62-e015cf6db03b', 'doantu', '2031-03-03', 1, '{"target":"thất vọng","startedAt":1930305600000,"endedAt":1930305600000,"solved":false,"model":"","guesses":[],"forgotten":{"guesses":0,"hints":0}}', '[{"id":"4036422803388410548","step":0}]', 0, 0, 1930305600000, 0, '2031-03-03', 1930305600000, 0);
INSERT INTO public.daily_puzzle_versions VALUES ('letters.en', 'mango', 1, '{"title":"","word":"mango","author":"","link":"","note":""}', 1929862800000);
INSERT INTO public.daily_puzzle_versions VALUES ('define', 'mango', 1, '{"etymology":"Through Portuguese, from the fruit''s name in a language of southern India","equivalents":"tropical fruit, stone fruit","sentence":"We ordered sticky rice with slices of ripe ___ for dessert.","difficulty":"easy","title":"","entry":"","link":"","definition":"A fruit that goes into smoothies","note":"","author":"","word":"mango"}', 1930305600000);
INSERT INTO public.daily_puzzle_versions VALUES ('define', 'magnet', 1, '{"entry":"","link":"","definition":"A handy thing for holding a note in place","etymology":"From the Greek for a stone named after a district of Thessaly","difficulty":"easy","sentence":"She picked up the spilled pins with a horseshoe ___.","author":"","title":"","equivalents":"attractor, lodestone","word":"magnet","note":""}', 1930305600000);
INSERT INTO public.daily_puzzle_versions VALUES ('define', 'hymn', 1, '{"link":"","title":"","note":"","definition":"Something that people sing together","entry":"","word":"hymn","author":"","etymology":"Through Latin, from the Greek for a song in praise of a god","difficulty":"hard","sentence":"The organ played as the congregation stood for the first ___.","equivalents":"anthem, chant"}', 1930305600000);
INSERT INTO public.daily_puzzle_versions VALUES ('define', 'bounce', 1, '{"title":"","entry":"","sentence":"This ball is too flat to ___.","definition":"To spring into the air","equivalents":"jump, hop","difficulty":"easy","link":"","note":"","etymology":"From a Middle English verb for thumping, probably imitating the sound","word":"bounce","author":""}', 1930305600000);
INSERT INTO public.daily_puzzles VALUES ('letters.en', 'mango', 2, 1, '{"word":"mango"}', '{"title":"Fruit week","author":"The desk","note":"","link":""}', '[{"word":"mango"},{"title":"Fruit week","author":"The desk","note":"","link":""},"2031-03-03"]', 0);
INSERT INTO public.daily_puzzles VALUES ('groups.en', 'apple, red, saw, foot', 1, 1, '{"name":"apple, red, saw, foot","groups":[{"title":"Fruit","words":["apple","pear","plum","fig"]},{"title":"Colours","words":["red","blue","pink","grey"]},{"title":"Tools","words":["saw","drill","file","plane"]},{"title":"___ball","words":["foot","eye","snow","odd"]}]}', NULL, '[{"name":"apple, red, saw, foot","groups":[{"title":"Fruit","words":["apple","pear","plum","fig"]},{"title":"Colours","words":["red","blue","pink","grey"]},{"title":"Tools","words":["saw","drill","file","plane"]},{"title":"___ball","words":["foot","eye","snow","odd"]}]},{"title":"","author":"","note":"","link":""},"2031-03-03"]', 0);
INSERT INTO public.daily_puzzles VALUES ('define', 'fish', 1, 1, '{"word":"fish","difficulty":"","definition":"It swims","equivalents":[],"sentence":"","etymology":"","entry":null}', NULL, '[{"word":"fish","difficulty":"","definition":"It swims","equivalents":[],"sentence":"","etymology":"","entry":null},{"title":"","author":"","note":"","link":""},"2031-03-04"]', 0);
INSERT INTO public.daily_puzzles VALUES ('define', 'hymn', 2, 1, '{"word":"hymn","difficulty":"","definition":"A song","equivalents":[],"sentence":"","etymology":"","entry":null}', NULL, '[{"word":"hymn","difficulty":"","definition":"A song","equivalents":[],"sentence":"","etymology":"","entry":null},{"title":"","author":"","note":"","link":""},null]', 0);
INSERT INTO public.daily_puzzles VALUES ('define', 'magnet', 2, 1, '{"word":"magnet","difficulty":"","definition":"It pulls iron","equivalents":[],"sentence":"","etymology":"","entry":null}', NULL, '[{"word":"magnet","difficulty":"","definition":"It pulls iron","equivalents":[],"sentence":"","etymology":"","entry":null},{"title":"","author":"","note":"","link":""},null]', 0);
INSERT INTO public.daily_puzzles VALUES ('define', 'mango', 2, 1, '{"word":"mango","difficulty":"","definition":"A fruit","equivalents":[],"sentence":"","etymology":"","entry":null}', NULL, '[{"word":"mango","difficulty":"","definition":"A fruit","equivalents":[],"sentence":"","etymology":"","entry":null},{"title":"","author":"","note":"","link":""},null]', 0);
INSERT INTO public.daily_puzzles VALUES ('doantu', 'con mèo', 1, 0, '{"word":"con mèo"}', NULL, NULL, 0);
INSERT INTO public.daily_puzzles VALUES ('define', 'bounce', 2, 0, '{"word":"bounce","difficulty":"easy","definition":"Corrected after its day began","equivalents":["jump","hop"],"sentence":"This ball is too flat to ___.","etymology":"From a Middle English verb for thumping, probably imitating the sound","entry":null}', NULL, NULL, 1);
INSERT INTO public.dictionary_days VALUES ('en', '2031-02-26', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-02-28', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-01', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-02', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-03', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_packs VALUES ('d0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92', '\x57484c414e470d0a01000000d0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e929a02000000000000789c5594cb92e3281045d7b73f83b517653d2c8fff06214aa28da13a0555edeae87f9f481c31bab3d1e292c03924e88f8936add5aededc8c4fe664c44a28c1efe6f6c758733b9fcc6c6efdc93873eb4e66695fdff277731b4e666dc9d66a42cb7f9adb7832f7361adbe8a38da6369a5bf2d1925fad525abeb76f69dfda6a3edb0a5fedfbbb553edbac6f731bfffefd61e7fce9813336bc617ac30f3b4bfd284047c9ee5301faff92d9ba9c80818265f5c048c1ba5a8d2e14459b9c07268e5c4e4fe0ca51f405f8e77f49d6edce6f94a52514e07c70cf36dd5fe4e7037db6297901cecc9e7e55dde1ccf832b7321690d506dd950d4403e617f1113833bf48686bb1c11e22d0317f295e9e40c702a5440f748cff6dad001de1fbd7d97744efed0274c4eeed1de808dcdb07d011b8f7ef4047d8debf36276a5fc43e819eb0fda797d6d69eb8837b3a9ddb1378d85dd506f5441ef62d7f003d91073d06a027f668175d8be0a37d6842f4d1a6bbb6b0278168bfb58af863d8dbea0309c4bceff9010cc41febbe0103d1676dd740e839bd07f1c040ec39d51d18083dcbd2f623f62c92bf8081e0f3abcd03b1e71afda7950518883fd7f65c46c2cff5757747c2cf4f978b662420d6f9f68c4692109bdc068ce420561fff480ee2bd9ee3480e12664d484182bb03231948d00b3512bd8497e785f0253b9763002ec42fd96d550ff7c20259bb7461fa1a762d22faeada2db8107e5dd616117ed51f8abee40b19d4b4343852a8b278ad22872a6bd4f73791437d757422835adca68d9f48a096d82232a8afcb3eb14129fa98a7c3c0d9024c07fe7bd0cb391de8dbf3a1330ef07bd0ed353bc81f764d7a0ed703fc61d39a81ebc19de79fde69d181fd9183fee9af0775d93c703d90bfec6fe07af03efd0e5c0fdeef9c74c2c1fb2f39498ea3');
INSERT INTO public.dictionary_rules VALUES ('en', 'xqzzy', '2031-03-04', 1, NULL, 1);
INSERT INTO public.doantu_room_guesses VALUES ('358A-4JWZ-BT02', 0, '01a2d58c-0e06-7216-b560-3b0f447c888d', '16208789260426026858', '{"word":"con chó","canonical":"con chó","similarity":0.893016,"rank":1,"position":1}');
INSERT INTO public.doantu_room_guesses VALUES ('358A-4JWZ-BT02', 1, '01a2d58c-148e-7562-894e-d883b2608968', '2425803788518897174', '{"word":"đào tạo","canonical":"đào tạo","similarity":-0.707107,"rank":2,"position":2}');
INSERT INTO public.doantu_room_guesses VALUES ('EYQJ-ET3N-B888', 0, '01a2d58c-0e06-7216-b560-3b0f447c888d', '9135761607167530596', '{"word":"con chó","canonical":"con chó","similarity":0.893016,"rank":1,"position":1}');
INSERT INTO public.doantu_room_guesses VALUES ('EYQJ-ET3N-B888', 1, '01a2d58c-148e-7562-894e-d883b2608968', '15018731326034527988', '{"word":"con mèo","canonical":"con mèo","similarity":1.0,"position":0}');
INSERT INTO public.doantu_room_members VALUES ('358A-4JWZ-BT02', '01a2d58c-148c-7015-9cd5-d151d9313014', 1, 'Host');
INSERT INTO public.doantu_room_members VALUES ('358A-4JWZ-BT02', '01a2d58c-0e06-7216-b560-3b0f447c888d', 2, 'Lê Đạt');
INSERT INTO public.doantu_room_members VALUES ('358A-4JWZ-BT02', '01a2d58c-148e-7562-894e-d883b2608968', 3, 'Friend');
INSERT INTO public.doantu_room_members VALUES ('EYQJ-ET3N-B888', '01a2d58c-148c-7015-9cd5-d151d9313014', 1, 'Host');
INSERT INTO public.doantu_room_members VALUES ('EYQJ-ET3N-B888', '01a2d58c-0e06-7216-b560-3b0f447c888d', 2, 'Lê Đạt');
INSERT INTO public.doantu_room_members VALUES ('EYQJ-ET3N-B888', '01a2d58c-148e-7562-894e-d883b2608968', 3, 'Friend');
INSERT INTO public.doantu_rooms VALUES ('358A-4JWZ-BT02', 'doantu', 'con mèo', 'pack:vi:58e60090ab1b18ff', 1, 1930305600000, NULL, 0, NULL, 1930910400000, 4, 2, 2, NULL);
INSERT INTO public.doantu_rooms VALUES ('EYQJ-ET3N-B888', 'doantu', 'con mèo', 'pack:vi:58e60090ab1b18ff', 1, 1930305600000, 1930305600000, 1, NULL, 1930910400000, 4, 2, 2, NULL);
INSERT INTO public.duel_duels VALUES ('54559f52-cd3c-44d7-8dc6-f598d9cfb053', 3, '01a2d58c-0e06-7216-b560-3b0f447c888d', '', 'RKCG-4Q1X-CWRT', 1930305600000, '{"id":"54559f52-cd3c-44d7-8dc6-f598d9cfb053","language":"en","day":"2031-03-03","steering":null,"rules_version":1,"seed":4568152834522791378,"first":0,"seats":[{"player_id":"01a2d58c-0e06-7216-b560-3b0f447c888d","name":"Lê Đạt","revision":1},{"player_id":"","name":"","revision":0}],"level":"easy","turn_ms":90000,"invite_code":"RKCG-4Q1X-CWRT","phase":"started","moves":[{"word":{"spelling":"cat","letters":"cat","rarities":[2,1,1]}},{"word":{"spelling":"breeze","letters":"breeze","rarities":[3,1,1,1,5,1]}}],"rematch_id":null,"waits_for_host":false,"waits_for_both":false,"is_declined":false,"created_at":1930305600000,"played_at":1930305600000}', 1);
INSERT INTO public.gateway_brand VALUES (1, 1, '{"name":"Morning Words","accent":"#a02030","darkAccent":null,"pictures":{},"games":null,"gameNames":{},"languages":null}');
INSERT INTO public.gateway_chats VALUES (7, 2, '{"language":"en","moved_to":null,"control":"second","has_all_languages":false,"barred":[],"chain_topics":[],"last_game":null,"choosing_for":null,"subscriptions":[{"thread":null,"time":"12:30:00","due_at":1930307400000,"last_posted":null}]}', 1930307400000);
INSERT INTO public.leaderboard_chat_members VALUES (7, '01a2d58c-1530-76de-bcac-96b0326e9b1d', '2031-03-03');
INSERT INTO public.leaderboard_contests VALUES ('crossword', '{"id":"crossword","title":"Crossword","order":"low","combine":"best","periods":["day","month"],"has_chat_boards":false,"row_detail":"nothing","part_of":null,"pass_mark":null}');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-02', 1, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-02-26', 1, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-W09', 1, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.all', 1, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-02', 2, 0, '[[-10000,1],[-5000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-02-28', 2, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-W09', 2, 0, '[[-10000,1],[-5000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.all', 2, 0, '[[-10000,1],[-5000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-02', 4, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-02-28', 4, 0, '[[-9998,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-W09', 4, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.all', 4, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-02', 1, 0, '[[-100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-W09', 1, 0, '[[-100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.all', 1, 0, '[[-100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-02', 2, 0, '[[-300,1],[-100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-W09', 2, 0, '[[-300,1],[-100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.all', 2, 0, '[[-300,1],[-100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03', 3, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-01', 3, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-W09', 3, 0, '[[-15000,1],[-10000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.all', 3, 0, '[[-15000,1],[-10000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03', 7, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03-01', 7, 0, '[[-9998,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-W09', 7, 0, '[[-2,1],[-1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.all', 7, 0, '[[-2,1],[-1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03', 4, 0, '[[-10000,1],[-5000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-02', 4, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-W09', 4, 0, '[[-20000,1],[-15000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.all', 4, 0, '[[-20000,1],[-15000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03', 10, 0, '[[-2,1],[-1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03-02', 10, 0, '[[-9998,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-W09', 10, 0, '[[-3,1],[-2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.all', 10, 0, '[[-3,1],[-2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03', 5, 0, '[[-15000,1],[-10000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-03', 5, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-W10', 5, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.all', 5, 0, '[[-25000,1],[-20000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-03', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('crossword.2031-03', 1, 0, '[[95,1]]');
INSERT INTO public.leaderboard_counts VALUES ('crossword.2031-03-03', 1, 0, '[[95,1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-03', 3, 0, '[[-200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-W09', 3, 0, '[[-500,1],[-300,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.all', 3, 0, '[[-500,1],[-300,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-03', 4, 0, '[[-400,1],[-200,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.2031-W09', 4, 0, '[[-700,1],[-500,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('daily.points.all', 4, 0, '[[-700,1],[-500,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('letters.en.2031-03', 1, 0, '[[-5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('letters.en.2031-03-03', 1, 0, '[[-5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('letters.en.2031-W10', 1, 0, '[[-5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('letters.en.all', 1, 0, '[[-5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('noitu.vi.2031-03', 1, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('noitu.vi.2031-W10', 1, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('noitu.vi.all', 1, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_disagreements VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'challenge.en.2031-03-03', '1.0', 86, 1930305600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-02-26', -674311983049914178, 0, 1929862800000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-02-26', -1667159633318424504, 1, 1929862800000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-02-28', 5940626561002479775, 0, 1930035600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-02-28', -5301048953286178071, 1, 1930035600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-03-01', -450211009025963013, 0, 1930122000000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-03-01', 3525288278545925872, 1, 1930122000000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-03-02', -8227061487425521691, 0, 1930208400000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-03-02', -8612189135507970971, 1, 1930208400000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-03-03', 7161281523374281039, 0, 1930305600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'letters.en.2031-03-03', -5483043061515423967, 0, 1930305600000);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-02', -10000, 1930035600000, 2097152, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-02-26', -5000, 1929862800000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-W09', -20000, 1930208400000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.all', -25000, 1930305600000, 5242880, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-02-28', -5000, 1930035600000, 2097152, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily.2031-02', -1, 1930035600000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily.2031-02-28', -9998, 1930035600000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily.2031-W09', -3, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily.all', -3, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points.2031-02', -300, 1930090500000, 2097152, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points.2031-W09', -700, 1930263300000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points.all', -700, 1930263300000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-03', -15000, 1930305600000, 5242880, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-03-01', -5000, 1930122000000, 3145728, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily.2031-03', -2, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily.2031-03-01', -9998, 1930122000000, 7340032, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-03-02', -5000, 1930208400000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily.2031-03-02', -9998, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-03-03', -5000, 1930305600000, 5242880, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define.2031-W10', -5000, 1930305600000, 5242880, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'challenge.en.2031-03', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'challenge.en.2031-03-03', -86, 1930305600000, 1048576, 'Đ');
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'challenge.en.2031-W10', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'challenge.en.all', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'crossword.2031-03', 95, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'crossword.2031-03-03', 95, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points.2031-03', -400, 1930263300000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'letters.en.2031-03', -5, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'letters.en.2031-03-03', -5, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'letters.en.2031-W10', -5, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'letters.en.all', -5, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'noitu.vi.2031-03', -1, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'noitu.vi.2031-W10', -1, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'noitu.vi.all', -1, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_leagues VALUES ('d22b9921-d346-4c65-a69d-c282e5c6913b', 'Friends', 'KYAK-34GN-VBCF', '01a2d58c-0e06-7216-b560-3b0f447c888d');
INSERT INTO public.leaderboard_locks VALUES ('bonus', 5);
INSERT INTO public.leaderboard_locks VALUES ('define', 5);
INSERT INTO public.leaderboard_locks VALUES ('doantu-daily', 10);
INSERT INTO public.leaderboard_locks VALUES ('(players)', 3);
INSERT INTO public.leaderboard_locks VALUES ('daily.points', 4);
INSERT INTO public.leaderboard_locks VALUES ('challenge.en', 1);
INSERT INTO public.leaderboard_locks VALUES ('crossword', 1);
INSERT INTO public.leaderboard_locks VALUES ('letters.en', 1);
INSERT INTO public.leaderboard_locks VALUES ('noitu.vi', 1);
INSERT INTO public.leaderboard_members VALUES ('d22b9921-d346-4c65-a69d-c282e5c6913b', '01a2d58c-0e06-7216-b560-3b0f447c888d');
INSERT INTO public.leaderboard_players VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'Đạt', 1, NULL, 0, 0, 0, 0, NULL);
INSERT INTO public.leaderboard_players VALUES ('01a2d58c-1017-748e-a14a-1891d3c39f53', '', 3, NULL, 1, 0, 0, 0, NULL);
INSERT INTO public.leaderboard_players VALUES ('01a2d58c-112a-7557-bc77-30e2178fffcf', '', 3, NULL, 1, 0, 0, 0, NULL);
INSERT INTO public.leaderboard_players VALUES ('01a2d58c-12dd-7438-9a3f-5dcc46b2596f', '', 3, NULL, 1, 0, 0, 0, NULL);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-17', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-18', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-19', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-20', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-21', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-22', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-23', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-24', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-25', '{}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-26', '{"define":[[5000,100]],"doantu-daily":[]}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-27', '{"define":[],"doantu-daily":[]}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-02-28', '{"define":[[5000,100]],"doantu-daily":[[9998,100]]}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-03-01', '{"challenge.en":[],"define":[[5000,100]],"doantu-daily":[[9998,100]]}', 1, 1);
INSERT INTO public.leaderboard_point_days VALUES ('2031-03-02', '{"challenge.en":[],"define":[[5000,100]],"doantu-daily":[[9998,100]]}', 1, 1);
INSERT INTO public.leaderboard_progress VALUES ('01a2d58c-14b3-7165-95cc-1d6980636e46', 'challenge.en', '2031-03-03', '["cat","fish"]', 1930305600000, 2, 53, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'bonus', '2031-02-26', '2031-02-26', NULL, 1, 1929862800000, 1929862800000, 1048576, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-02-26', '2031-02-26', 5000, 1, 1929862800000, 1929862800000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily', '2031-02-26', '2031-02-26', NULL, 1, 1929862800000, 1929862800000, 1048576, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'bonus', '2031-02-28', '2031-02-28', NULL, 1, 1930035600000, 1930035600000, 2097152, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-02-28', '2031-02-28', 5000, 1, 1930035600000, 1930035600000, 2097152, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily', '2031-02-28', '2031-02-28', 9998, 1, 1930035600000, 1930035600000, 4194304, NULL, NULL, NULL, 1, 0, '[4]', 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points', '2031-02-26', '2031-02-26', 100, 0, 1929917700000, 1929917700000, 1048576, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points', '2031-02-28', '2031-02-28', 200, 0, 1930090500000, 1930090500000, 2097152, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'bonus', '2031-03-01', '2031-03-01', NULL, 1, 1930122000000, 1930122000000, 3145728, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-03-01', '2031-03-01', 5000, 1, 1930122000000, 1930122000000, 3145728, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily', '2031-03-01', '2031-03-01', 9998, 1, 1930122000000, 1930122000000, 7340032, NULL, NULL, NULL, 1, 0, '[4]', 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'bonus', '2031-03-02', '2031-03-02', NULL, 1, 1930208400000, 1930208400000, 4194304, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-03-02', '2031-03-02', 5000, 1, 1930208400000, 1930208400000, 4194304, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'doantu-daily', '2031-03-02', '2031-03-02', 9998, 1, 1930208400000, 1930208400000, 10485760, NULL, NULL, NULL, 1, 0, '[3,4]', 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'bonus', '2031-03-03', '2031-03-03', NULL, 1, 1930305600000, 1930305600000, 5242880, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'define', '2031-03-03', '2031-03-03', 5000, 1, 1930305600000, 1930305600000, 5242880, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'challenge.en', '2031-03-03', '2031-03-03', 86, 0, 1930305600000, 1930305600000, 1048576, NULL, 'Đ', '["cat","fish","mango","object","wax"]', 1, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'crossword', 'monday', '2031-03-03', 95, 0, 1930305600000, 1930305600000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points', '2031-03-01', '2031-03-01', 200, 0, 1930176900000, 1930176900000, 3145728, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'daily.points', '2031-03-02', '2031-03-02', 200, 0, 1930263300000, 1930263300000, 4194304, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'letters.en', '2031-03-03', '2031-03-03', 5, 1, 1930305600000, 1930305600000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'noitu.vi', '21386a6e4eed5a1b', '2031-03-03', 1, 0, 1930305600000, 1930305600000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 0, 0, 0);
INSERT INTO public.leaderboard_webhooks VALUES ('a83de0bd-62a8-4f6b-8eef-34cb37b81b32', 'http://127.0.0.1:9/hook', 'day.closed', 1930305600000, '2031-03-03', '2031-03-02', 0, 0);
INSERT INTO public.migrations_chain_game VALUES (1, 'chains', '2027-01-02 08:37:38.943746+00', true, '\x9744cbbfdabfcfe52a1118ba8f93813c7725de1793af08d4e749373c2956aad10f8f9335a422d0921dde939944d1439e', 9491457);
INSERT INTO public.migrations_daily VALUES (1, 'daily', '2027-01-02 08:37:38.852711+00', true, '\xd7154f1de9219ab62a3e4b2313ff91bd211b0f836729bd96736d41f84e7cbba857e0f57913a4cf0c06193ad541116d95', 12233698);
INSERT INTO public.migrations_daily VALUES (2, 'editing', '2027-01-02 08:37:38.852711+00', true, '\x5ce76263a1488ce8dd4558690c19e9412c1fc1acec99c4a43945ee8ea8f2f943c9a5a940d374c8259bd1d1cb90f29fb9', 4469966);
INSERT INTO public.migrations_daily VALUES (3, 'excused days', '2027-01-02 08:37:38.852711+00', true, '\xa0da39a5cfc8ada8318a279053d4ba52c5dc200b51ac3abe71554a40704701dee1f8e3c8835fd3b5e04acdef7037ee52', 1326663);
INSERT INTO public.migrations_define_game VALUES (1, 'games', '2027-01-02 08:37:38.916199+00', true, '\x1fa8a8619c0a2ffae02105538c459d1f3dbfa3a32b7cfecbea2806cbc6fc2b7bd6aebef6b9ab4ba1dd90a1defa9fe290', 9280251);
INSERT INTO public.migrations_define_game VALUES (2, 'corrections', '2027-01-02 08:37:38.916199+00', true, '\x47eec1bfcbd39e210ebebe737e167dce5e236793b62ba54997f0fd8c0ecaca38c5e1493d4f2be2966710232e0d2460a9', 2889759);
INSERT INTO public.migrations_dictionary VALUES (1, 'editions', '2027-01-02 08:37:38.765945+00', true, '\xa549fb308f21592bc258d922b94f7580db9e7acea1cbfc11b44cf6d1d44b61f95dd105d94f2f3fe9c38d6273a0990829', 5593229);
INSERT INTO public.migrations_dictionary VALUES (2, 'unknown words', '2027-01-02 08:37:38.765945+00', true, '\xe6fc28327d4647634eb457a7983577953183e96a8c4aa82e440dcad64abc5de652dc59a36c3e6678157e5f0f11ebd055', 2057261);
INSERT INTO public.migrations_dictionary VALUES (3, 'meanings', '2027-01-02 08:37:38.765945+00', true, '\x33e6ff035067f95f1355f877a8c591ac578ee68e7ab6ffd76a76fd66bc8a849fc0eb841bc9b8bdebd5e0f197b09d5603', 1471435);
INSERT INTO public.migrations_doantu_game VALUES (1, 'rooms', '2027-01-02 08:37:38.896814+00', true, '\x795f453609e8beb78579e9bcbf8be37536588ac702f44c6c6f0160808df7a9c3b5c03f7172c9021b0b83832b23670a05', 7392848);
INSERT INTO public.migrations_duel_game VALUES (1, 'duels', '2027-01-02 08:37:38.93326+00', true, '\x5441ed3e5725c0a27bfcd0ee58f7dc4c6e3ed5e3d3c56204c830ac93ae89ded206ac33192ec5b555a65466c99d4df31b', 4576366);
INSERT INTO public.migrations_duel_game VALUES (2, 'open duels', '2027-01-02 08:37:38.93326+00', true, '\x2accfc1c8b18f8e6119b26c13f5c4c30eb53ffd913fca5c56535e0295897c22d2fab974c814d31c3cbf7cf46370a6afd', 684451);
INSERT INTO public.migrations_gateway VALUES (1, 'chats', '2027-01-02 08:37:38.981695+00', true, '\x2338aec3e9401d288a0d1a3c81495d38c9b512963d3b5428647622b8117a28c8e1b7c84bc82f1c7a283746a8c1c115dd', 2820891);
INSERT INTO public.migrations_gateway VALUES (2, 'brand', '2027-01-02 08:37:38.981695+00', true, '\x0284810e16b44fb01cbdf080668500fcd9dcc61a1058f64e3b8e2aeffa755cee5b6a9b500d37ecc2f96c6ab1efae3e0c', 2391576);
INSERT INTO public.migrations_leaderboard VALUES (1, 'boards', '2027-01-02 08:37:38.788531+00', true, '\xc109cc1072c5271ee5ab4d4733a786cac7eee216c1ec23f040a0d2a1b1ea6481555fe84ceef1797e2d3935df7712091e', 13711195);
INSERT INTO public.migrations_leaderboard VALUES (2, 'contests', '2027-01-02 08:37:38.788531+00', true, '\xeb4c7f838ab8b68365c6ed27d00bc7332e13152af8e0d26378fb57b4a519afbbb787c094d1d2c1b5ac3d0310befea0b8', 10426436);
INSERT INTO public.migrations_leaderboard VALUES (3, 'daily', '2027-01-02 08:37:38.788531+00', true, '\xa461294db28d014ec8186ad7d59dfe404e80428b8a298df53cc713273100fcd91e2e4764acba9d5d6dd71299a932c974', 3597974);
INSERT INTO public.migrations_leaderboard VALUES (4, 'fair play', '2027-01-02 08:37:38.788531+00', true, '\xd54b475c5e23bb8c389de55a1b3cdc244aed053f1e5357092b8dc5a3efb70740c4d0f4206ea88c2002c4316ccc5f030e', 9623604);
INSERT INTO public.migrations_leaderboard VALUES (5, 'activity', '2027-01-02 08:37:38.788531+00', true, '\x9ddec88deccda8e05903547c78a07f154d10b3350403101c89b0f990e629bec1f111644cc9fc131f9a7a74711cb759a1', 4350333);
INSERT INTO public.migrations_leaderboard VALUES (6, 'webhooks', '2027-01-02 08:37:38.788531+00', true, '\x1cb2e05c0a8351ce4e88604e00bf63937b2262e5eb709c86a9cca1f27e03867ce9abe2756fbecf86730b541c3b34086d', 4400437);
INSERT INTO public.migrations_leaderboard VALUES (7, 'fewer indexes', '2027-01-02 08:37:38.788531+00', true, '\xbd7aaf501cd57970f38c2b596e49ee8778de33cf9978ae3ee7bf99b3283b9f08efc66bc6e5ba7fd5634c8525f5b8667e', 666207);
INSERT INTO public.migrations_leaderboard VALUES (8, 'erasure', '2027-01-02 08:37:38.788531+00', true, '\x81f0927246abb18e5e072f3e1dc7557346044106a527466cec0c92d5533f46b9244ff55c6494073c7c99497b411aef22', 832468);
INSERT INTO public.migrations_leaderboard VALUES (9, 'points', '2027-01-02 08:37:38.788531+00', true, '\x34d43955b38b89f0ab4df381f439f649036ccccd80c4a598c91ab1dd88bee54084dedd84c3f5d3deaed3f11c842ef350', 2502033);
INSERT INTO public.migrations_leaderboard VALUES (10, 'reports', '2027-01-02 08:37:38.788531+00', true, '\xe0b1f9c76282bf9d52c0170a8aeab95fac85d59fb64d84ae4ce1aee7cd5d3bdc6bc166163fa38e5d8917157236595f49', 2621858);
INSERT INTO public.migrations_leaderboard VALUES (11, 'more indexes', '2027-01-02 08:37:38.788531+00', true, '\x25d7c3f3ce1ce144afbdf47db15ab21c3ed09c8067943c15c1681188156069fa1281872eeba137e5a403c79ccb1e8c68', 2028187);
INSERT INTO public.migrations_players VALUES (1, 'players', '2027-01-02 08:37:38.957755+00', true, '\xc9c985262e02ec95f8c90b8da6f6ed73a736f11d267260477c754900422a757306e9532df4560d68946ca04fc7ac5b87', 5950849);
INSERT INTO public.migrations_players VALUES (2, 'sign out others', '2027-01-02 08:37:38.957755+00', true, '\xb51ef6d547906b3c4f169ac617c5dcf71d55afe72f4746cd671b4e4c0a64d4033d571212505e1773288b27fccd43886c', 694961);
INSERT INTO public.migrations_players VALUES (3, 'operators and members', '2027-01-02 08:37:38.957755+00', true, '\x3d3b001dfea5b12cdb685f437693a03948c203bf8bf90dbace6b737c5ba1559b169641e130114c088723ea4f702727ce', 6435586);
INSERT INTO public.migrations_players VALUES (4, 'erased accounts', '2027-01-02 08:37:38.957755+00', true, '\x3b78893512171710d843d8519beeb166e52b79d70e791e3836e7639aa3b6de08b11182ff4a7d367e8d230b172d5fdca9', 2144854);
INSERT INTO public.migrations_players VALUES (5, 'discord', '2027-01-02 08:37:38.957755+00', true, '\xcd78d94e81a36ea89729e40842d782353001783454fada79da9540739042b8b56970b5091344bb776359c38ee3400547', 1366748);
INSERT INTO public.migrations_replay_validator VALUES (1, 'challenges', '2027-01-02 08:37:38.780966+00', true, '\xab54f23256315d4c9b5b8285e405494132b2fac8ab082b598b00df627020f5bbafa3655608611f2cacdb4932b9595037', 3724832);
INSERT INTO public.migrations_runtime VALUES (1, 'shared', '2027-01-02 08:37:38.745947+00', true, '\x87d9cce4575c76c0b2eeeb5dbe12a2a8e5d0b517d162cab19d9e38631d03cd5a3f6dd2e7ea94c0bd101b124ee49c2ebe', 7492173);
INSERT INTO public.migrations_runtime VALUES (2, 'leases and departures', '2027-01-02 08:37:38.745947+00', true, '\xdea42f9bb4843b869cedaf030a6c2336e2d1d99cadb8c65c81c07e87d4e2275a36cac7990262ce98530fd29be5a44618', 4149136);
INSERT INTO public.players VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 'Lê Đạt', NULL, 0, NULL, 1, 1929862800000, 1929862800000, 0, NULL, 1, 'lê đạt', 0, NULL, NULL);
INSERT INTO public.players VALUES ('01a2d58c-148c-7015-9cd5-d151d9313014', 'Host', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'host', 0, NULL, NULL);
INSERT INTO public.players VALUES ('01a2d58c-148e-7562-894e-d883b2608968', 'Friend', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'friend', 0, NULL, NULL);
INSERT INTO public.players VALUES ('01a2d58c-14b3-7165-95cc-1d6980636e46', 'Minh', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'minh', 0, NULL, NULL);
INSERT INTO public.players VALUES ('01a2d58c-1530-76de-bcac-96b0326e9b1d', 'User 7', 7, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'user 7', 0, NULL, NULL);
INSERT INTO public.players VALUES ('01a2d58c-1705-755b-adac-dfeb12b50b70', 'Solver', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'solver', 0, NULL, NULL);
INSERT INTO public.players VALUES ('01a2d58c-1a05-757b-9f62-e015cf6db03b', 'Lan', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'lan', 0, NULL, NULL);
INSERT INTO public.players_audit VALUES ('01a2d58c0e1f71149aa759a669019ae6', 1929862800000, 'the command line', 'create a key', '283061b8d1f345579578796e3f12ea22 [Puzzles]', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c0e4c717f99e77944cf1c96e5', 1929862800000, '283061b8d1f345579578796e3f12ea22 (key)', 'import puzzles', 'letters.en 1: mango (author: "" → "The desk", title: "" → "Fruit week", date: "" → "2031-03-03")', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c0ea870a98e89452e9d0e58eb', 1929862800000, '283061b8d1f345579578796e3f12ea22 (key)', 'import puzzles', 'groups.en 1: apple, red, saw, foot', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c141072f4a6b76b5793374241', 1930305600000, 'the command line', 'import rounds', 'rounds.json', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c143073feb09f3b8ba3f13ef2', 1930305600000, 'the command line', 'allow words', 'xqzzy', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c1448742f847c61ee2e2ea19f', 1930305600000, 'the command line', 'import puzzles', 'puzzles.csv', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c14c975888a1ce5ef15e2607d', 1930305600000, 'the command line', 'create a key', 'site [Contests, Webhooks, Puzzles, Stats, Moderation]', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c14dd73218fa5aa653f259c20', 1930305600000, 'site (key)', 'save a contest', 'crossword: Crossword', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c14eb7103af4d2f7482dc35c6', 1930305600000, 'site (key)', 'add a webhook', 'http://127.0.0.1:9', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c150d723db9439dfc5fbb98bb', 1930305600000, 'the command line', 'invite', 'Editor', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c15617163a6c204c8e5e92cf0', 1930305600000, 'the command line', 'import puzzles', 'undated.csv', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c159d76d394e4bd3518f6dbeb', 1930305600000, 'the command line', 'schedule a word', 'define 2031-03-09: absent', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c15c2708c884ffcb48d28b866', 1930305600000, 'site (key)', 'schedule a word', 'doantu 2031-03-06: con mèo', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c15cf71c38ea0ffce4a1fbc20', 1930305600000, 'site (key)', 'correct a day', '2031-03-03 bounce (definition: "To spring into the air" → "Corrected after its day began")', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c17817643b40a728ad3189deb', 1930305600000, 'the command line', 'invite', 'Owner', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c17937142954e0156783f7378', 1930305600000, 'new owner (owner)', 'change the brand', 'Morning Words (accent: "" → "#a02030", name: "" → "Morning Words")', 1);
INSERT INTO public.players_audit VALUES ('01a2d58c1a1676ee8a8885110288408e', 1930305600000, 'the command line', 'import rounds', 'rounds.json', 1);
INSERT INTO public.players_codes VALUES ('01a2d58c-0e06-7216-b560-3b0f447c888d', 1, '8c3a4f60d9cc72e944bdd69c1a2b7ac3b82639e05dc25d4a5fa991e23e683d97', NULL);
INSERT INTO public.players_operator_tokens VALUES ('678e6675502a8659fd3c0f4ef333d74e93796b53ff18254cc2666514b9b61374', '01a2d58c-0e23-74a3-81d5-3ff04f51b993', 0, NULL);
INSERT INTO public.players_operator_tokens VALUES ('8856a1608acf0bee3ae95aff960395cb2463b5444a2479aea9007f33a6b6c095', '01a2d58c-14d2-7136-9661-23d8a3866c97', 0, NULL);
INSERT INTO public.players_operator_tokens VALUES ('8b14e381c697828b7da823f2dd5f467c60d4fc283035ffbf3550ea2282c7fc10', '01a2d58c-1512-735d-ba07-394ac2a55e1c', 0, 1931515200000);
INSERT INTO public.players_operator_tokens VALUES ('f6bc6d634c1469498135250f35fef1a2dcda9029ef6d93635f782f9e421aedef', '01a2d58c-1784-72f2-befd-dd36e55571ab', 0, 1931515200000);
INSERT INTO public.players_operators VALUES ('01a2d58c-0e23-74a3-81d5-3ff04f51b993', '283061b8d1f345579578796e3f12ea22', NULL, '[1]', 1929862800000, 0);
INSERT INTO public.players_operators VALUES ('01a2d58c-14d2-7136-9661-23d8a3866c97', 'site', NULL, '[1,2,3,4,5]', 1930305600000, 0);
INSERT INTO public.players_operators VALUES ('01a2d58c-1512-735d-ba07-394ac2a55e1c', 'new editor', 2, '[]', 1930305600000, 1);
INSERT INTO public.players_operators VALUES ('01a2d58c-1784-72f2-befd-dd36e55571ab', 'new owner', 1, '[]', 1930305600000, 1);
INSERT INTO public.replay_challenges VALUES ('2031-03-03-en', '12681396601662078939', 1, 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.runtime_departures VALUES ('chain-game', '01a2d58c-1017-748e-a14a-1891d3c39f53', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('define-game', '01a2d58c-1017-748e-a14a-1891d3c39f53', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('puzzle-games', '01a2d58c-1017-748e-a14a-1891d3c39f53', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('duel-game', '01a2d58c-1017-748e-a14a-1891d3c39f53', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('leaderboard', '01a2d58c-1017-748e-a14a-1891d3c39f53', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('doantu-game', '01a2d58c-1017-748e-a14a-1891d3c39f53', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('doantu-game', '01a2d58c-112a-7557-bc77-30e2178fffcf', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('chain-game', '01a2d58c-112a-7557-bc77-30e2178fffcf', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('define-game', '01a2d58c-112a-7557-bc77-30e2178fffcf', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('leaderboard', '01a2d58c-112a-7557-bc77-30e2178fffcf', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('duel-game', '01a2d58c-112a-7557-bc77-30e2178fffcf', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('puzzle-games', '01a2d58c-112a-7557-bc77-30e2178fffcf', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('doantu-game', '01a2d58c-12dd-7438-9a3f-5dcc46b2596f', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('chain-game', '01a2d58c-12dd-7438-9a3f-5dcc46b2596f', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('define-game', '01a2d58c-12dd-7438-9a3f-5dcc46b2596f', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('leaderboard', '01a2d58c-12dd-7438-9a3f-5dcc46b2596f', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('duel-game', '01a2d58c-12dd-7438-9a3f-5dcc46b2596f', NULL, NULL);
INSERT INTO public.runtime_departures VALUES ('puzzle-games', '01a2d58c-12dd-7438-9a3f-5dcc46b2596f', NULL, NULL);
INSERT INTO public.runtime_instance VALUES ('fingerprint', 'dba08e6382d44028e7b80713b4a36d0b');
INSERT INTO public.runtime_instance VALUES ('first_day', '2031-02-26');
INSERT INTO public.runtime_instance VALUES ('time_zone', 'UTC');
INSERT INTO public.runtime_instance VALUES ('steady_time', '[1929949200000,1930305600000]');
INSERT INTO public.runtime_instance VALUES ('define boards filled through', '(everybody)');
INSERT INTO public.runtime_instance VALUES ('steady_time_start', '0');
INSERT INTO public.runtime_instance VALUES ('site name', 'Morning Words');
INSERT INTO public.runtime_instance VALUES ('key_value_store', 'redis');
INSERT INTO public.runtime_instance VALUES ('keys converted by doantu-game', 'redis');
INSERT INTO public.runtime_instance VALUES ('keys converted by gateway', 'redis');
INSERT INTO public.runtime_locks VALUES ('key-value', 18);
INSERT INTO public.runtime_locks VALUES ('operators', 6);
INSERT INTO public.runtime_locks VALUES ('letters.en schedule', 3);
INSERT INTO public.runtime_locks VALUES ('groups.en schedule', 3);
INSERT INTO public.runtime_locks VALUES ('define schedule', 9);
INSERT INTO public.runtime_locks VALUES ('doantu schedule', 6);
INSERT INTO public.runtime_locks VALUES ('semantle schedule', 1);
INSERT INTO public.runtime_locks VALUES ('players', 5);
INSERT INTO public.runtime_locks VALUES ('leagues', 4);
INSERT INTO public.runtime_locks VALUES ('webhooks', 4);
INSERT INTO public.runtime_locks VALUES ('joining rooms', 6);
INSERT INTO public.runtime_locks VALUES ('contests', 1);
INSERT INTO public.runtime_locks VALUES ('opening chain rooms', 1);
INSERT INTO public.runtime_queues VALUES ('outbox:players:leaderboard', '01a2d58c19f976b9a3022696062d41d9', 'ApplyPlayerChange CjgKMgokMDFhMmQ1OGMtMGUwNi03MjE2LWI1NjAtM2IwZjQ0N2M4ODhkEgpMw6ogxJDhuqF0EAEYAQ== ');
INSERT INTO public.runtime_queues VALUES ('outbox:define-game:leaderboard', '01a2d58c1a55745183c3607d3bf4752a', 'RecordResults CocBCisKJDAxYTJkNThjLTFhMDUtNzU3Yi05ZjYyLWUwMTVjZjZkYjAzYhIDTGFuEgZkZWZpbmUaCjIwMzEtMDMtMDMiCjIwMzEtMDMtMDMo8C4wATiA9Lf5ljhAgPS3+ZY4UiUKIQoYMGUwOGNmYmQ0NWFkZGFkNGQyOTMyNzQwEID0t/mWOBABClwKKwokMDFhMmQ1OGMtMWEwNS03NTdiLTlmNjItZTAxNWNmNmRiMDNiEgNMYW4SBWJvbnVzGgoyMDMxLTAzLTAzIgoyMDMxLTAzLTAzMAE4gPS3+ZY4QID0t/mWOA== ');
INSERT INTO public.runtime_queues VALUES ('outbox:doantu-game:leaderboard', '01a2d58c1a5c77a1b42c68e4fbdcac5b', 'RecordResults CogBCisKJDAxYTJkNThjLTFhMDUtNzU3Yi05ZjYyLWUwMTVjZjZkYjAzYhIDTGFuEgxkb2FudHUtZGFpbHkaCjIwMzEtMDMtMDMiCjIwMzEtMDMtMDMwATiA9Lf5ljhAgPS3+ZY4UiMKIQoYMGUwOGNmYmQ0NWFkZGFkNGQyOTMyNzQwEID0t/mWOA== ');
ALTER TABLE ONLY public.chain_chat_words
    ADD CONSTRAINT chain_chat_words_pkey PRIMARY KEY (chat_id, first_key, last_key);
ALTER TABLE ONLY public.chain_proposals
    ADD CONSTRAINT chain_proposals_pkey PRIMARY KEY (player_id, word_key);
ALTER TABLE ONLY public.chain_rooms
    ADD CONSTRAINT chain_rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.chain_words
    ADD CONSTRAINT chain_words_pkey PRIMARY KEY (match_id, place);
ALTER TABLE ONLY public.daily_custom_puzzles
    ADD CONSTRAINT daily_custom_puzzles_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.daily_custom_puzzles
    ADD CONSTRAINT daily_custom_puzzles_request_hash_key UNIQUE (request_hash);
ALTER TABLE ONLY public.daily_day_counts
    ADD CONSTRAINT daily_day_counts_pkey PRIMARY KEY (game, day);
ALTER TABLE ONLY public.daily_days
    ADD CONSTRAINT daily_days_pkey PRIMARY KEY (game, day);
ALTER TABLE ONLY public.daily_days
    ADD CONSTRAINT daily_days_public_id_key UNIQUE (public_id);
ALTER TABLE ONLY public.daily_names
    ADD CONSTRAINT daily_names_pkey PRIMARY KEY (player_id, game);
ALTER TABLE ONLY public.daily_plays
    ADD CONSTRAINT daily_plays_pkey PRIMARY KEY (player_id, game, day);
ALTER TABLE ONLY public.daily_puzzle_versions
    ADD CONSTRAINT daily_puzzle_versions_pkey PRIMARY KEY (game, id, version);
ALTER TABLE ONLY public.daily_puzzles
    ADD CONSTRAINT daily_puzzles_pkey PRIMARY KEY (game, id);
ALTER TABLE ONLY public.define_choices
    ADD CONSTRAINT define_choices_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.define_corrections
    ADD CONSTRAINT define_corrections_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.define_days
    ADD CONSTRAINT define_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.define_days
    ADD CONSTRAINT define_days_word_id_key UNIQUE (word_id);
ALTER TABLE ONLY public.define_games
    ADD CONSTRAINT define_games_pkey PRIMARY KEY (player_id, day);
ALTER TABLE ONLY public.define_puzzles
    ADD CONSTRAINT define_puzzles_pkey PRIMARY KEY (word);
ALTER TABLE ONLY public.dictionary_days
    ADD CONSTRAINT dictionary_days_pkey PRIMARY KEY (language, day);
ALTER TABLE ONLY public.dictionary_packs
    ADD CONSTRAINT dictionary_packs_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.dictionary_rules
    ADD CONSTRAINT dictionary_rules_pkey PRIMARY KEY (language, from_day, word);
ALTER TABLE ONLY public.dictionary_unknown_words
    ADD CONSTRAINT dictionary_unknown_words_pkey PRIMARY KEY (language, word);
ALTER TABLE ONLY public.doantu_room_guesses
    ADD CONSTRAINT doantu_room_guesses_pkey PRIMARY KEY (code, place);
ALTER TABLE ONLY public.doantu_room_members
    ADD CONSTRAINT doantu_room_members_pkey PRIMARY KEY (code, player_id);
ALTER TABLE ONLY public.doantu_rooms
    ADD CONSTRAINT doantu_rooms_pkey PRIMARY KEY (code);
ALTER TABLE ONLY public.duel_duels
    ADD CONSTRAINT duel_duels_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY public.duel_duels
    ADD CONSTRAINT duel_duels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.gateway_brand
    ADD CONSTRAINT gateway_brand_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.gateway_chats
    ADD CONSTRAINT gateway_chats_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_activity
    ADD CONSTRAINT leaderboard_activity_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.leaderboard_challenge_counts
    ADD CONSTRAINT leaderboard_challenge_counts_pkey PRIMARY KEY (day, contest_id);
ALTER TABLE ONLY public.leaderboard_chat_members
    ADD CONSTRAINT leaderboard_chat_members_pkey PRIMARY KEY (chat_id, player_id);
ALTER TABLE ONLY public.leaderboard_contests
    ADD CONSTRAINT leaderboard_contests_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_counts_v1
    ADD CONSTRAINT leaderboard_counts_pkey PRIMARY KEY (board, turn);
ALTER TABLE ONLY public.leaderboard_counts
    ADD CONSTRAINT leaderboard_counts_pkey1 PRIMARY KEY (board, version);
ALTER TABLE ONLY public.leaderboard_deliveries
    ADD CONSTRAINT leaderboard_deliveries_pkey PRIMARY KEY (webhook_id, event_id);
ALTER TABLE ONLY public.leaderboard_disagreements
    ADD CONSTRAINT leaderboard_disagreements_pkey PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.leaderboard_endings
    ADD CONSTRAINT leaderboard_endings_pkey PRIMARY KEY (address_hash, board, is_thrown, ended_at, game_hash);
ALTER TABLE ONLY public.leaderboard_entries_v1
    ADD CONSTRAINT leaderboard_entries_pkey PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.leaderboard_entries
    ADD CONSTRAINT leaderboard_entries_pkey1 PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.leaderboard_histories
    ADD CONSTRAINT leaderboard_histories_pkey PRIMARY KEY (day, hash);
ALTER TABLE ONLY public.leaderboard_last_visits
    ADD CONSTRAINT leaderboard_last_visits_pkey PRIMARY KEY (player_id);
ALTER TABLE ONLY public.leaderboard_leagues
    ADD CONSTRAINT leaderboard_leagues_code_key UNIQUE (code);
ALTER TABLE ONLY public.leaderboard_leagues
    ADD CONSTRAINT leaderboard_leagues_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_locks
    ADD CONSTRAINT leaderboard_locks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.leaderboard_members
    ADD CONSTRAINT leaderboard_members_pkey PRIMARY KEY (league_id, player_id);
ALTER TABLE ONLY public.leaderboard_moved_chats
    ADD CONSTRAINT leaderboard_moved_chats_pkey PRIMARY KEY (old_id);
ALTER TABLE ONLY public.leaderboard_players
    ADD CONSTRAINT leaderboard_players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_point_days
    ADD CONSTRAINT leaderboard_point_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.leaderboard_progress
    ADD CONSTRAINT leaderboard_progress_pkey PRIMARY KEY (player_id, contest_id, day);
ALTER TABLE ONLY public.leaderboard_results_v1
    ADD CONSTRAINT leaderboard_results_pkey PRIMARY KEY (player_id, game, key);
ALTER TABLE ONLY public.leaderboard_results
    ADD CONSTRAINT leaderboard_results_pkey1 PRIMARY KEY (player_id, contest_id, key);
ALTER TABLE ONLY public.leaderboard_shown_days
    ADD CONSTRAINT leaderboard_shown_days_pkey PRIMARY KEY (day);
ALTER TABLE ONLY public.leaderboard_webhooks
    ADD CONSTRAINT leaderboard_webhooks_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.migrations_chain_game
    ADD CONSTRAINT migrations_chain_game_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_daily
    ADD CONSTRAINT migrations_daily_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_define_game
    ADD CONSTRAINT migrations_define_game_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_dictionary
    ADD CONSTRAINT migrations_dictionary_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_doantu_game
    ADD CONSTRAINT migrations_doantu_game_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_duel_game
    ADD CONSTRAINT migrations_duel_game_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_gateway
    ADD CONSTRAINT migrations_gateway_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_leaderboard
    ADD CONSTRAINT migrations_leaderboard_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_players
    ADD CONSTRAINT migrations_players_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_replay_validator
    ADD CONSTRAINT migrations_replay_validator_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_runtime
    ADD CONSTRAINT migrations_runtime_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.players_audit
    ADD CONSTRAINT players_audit_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players_codes
    ADD CONSTRAINT players_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.players_codes
    ADD CONSTRAINT players_codes_pkey PRIMARY KEY (player_id, kind);
ALTER TABLE ONLY public.players_erased_accounts
    ADD CONSTRAINT players_erased_accounts_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.players_operator_tokens
    ADD CONSTRAINT players_operator_tokens_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.players_operators
    ADD CONSTRAINT players_operators_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_telegram_id_key UNIQUE (telegram_id);
ALTER TABLE ONLY public.replay_best_words
    ADD CONSTRAINT replay_best_words_pkey PRIMARY KEY (challenge_id, history);
ALTER TABLE ONLY public.replay_challenges
    ADD CONSTRAINT replay_challenges_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runtime_departures
    ADD CONSTRAINT runtime_departures_pkey PRIMARY KEY (player_id, service);
ALTER TABLE ONLY public.runtime_instance
    ADD CONSTRAINT runtime_instance_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runtime_leases
    ADD CONSTRAINT runtime_leases_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runtime_locks
    ADD CONSTRAINT runtime_locks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runtime_queues
    ADD CONSTRAINT runtime_queues_pkey PRIMARY KEY (queue, id);
ALTER TABLE ONLY public.runtime_values
    ADD CONSTRAINT runtime_values_pkey PRIMARY KEY (key);
CREATE INDEX chain_rooms_by_maker ON public.chain_rooms USING btree (maker_id);
CREATE INDEX chain_words_by_move ON public.chain_words USING btree (move_id);
CREATE INDEX chain_words_by_player ON public.chain_words USING btree (player_id);
CREATE INDEX chain_words_by_start ON public.chain_words USING btree (match_id, round, first_key);
CREATE INDEX daily_custom_puzzles_by_age ON public.daily_custom_puzzles USING btree (game, created_at);
CREATE INDEX daily_custom_puzzles_by_maker ON public.daily_custom_puzzles USING btree (maker_id, game, created_at);
CREATE INDEX daily_custom_puzzles_that_expire ON public.daily_custom_puzzles USING btree (last_day) WHERE (last_day IS NOT NULL);
CREATE INDEX daily_days_excused ON public.daily_days USING btree (game, day) WHERE (is_excused = 1);
CREATE INDEX daily_plays_by_day ON public.daily_plays USING btree (game, day, player_id);
CREATE INDEX daily_plays_with_words ON public.daily_plays USING btree (last_played_on) WHERE (last_played_on IS NOT NULL);
CREATE INDEX define_games_by_day ON public.define_games USING btree (day, player_id);
CREATE INDEX dictionary_rules_by_word ON public.dictionary_rules USING btree (language, word);
CREATE INDEX doantu_room_members_by_player ON public.doantu_room_members USING btree (player_id, code);
CREATE INDEX doantu_rooms_by_expiry ON public.doantu_rooms USING btree (expires_at);
CREATE INDEX doantu_rooms_by_next ON public.doantu_rooms USING btree (next_code) WHERE (next_code IS NOT NULL);
CREATE INDEX duel_duels_by_age ON public.duel_duels USING btree (updated_at);
CREATE INDEX duel_duels_by_first_player ON public.duel_duels USING btree (first_player);
CREATE INDEX duel_duels_by_second_player ON public.duel_duels USING btree (second_player);
CREATE INDEX gateway_chats_by_due_time ON public.gateway_chats USING btree (due_at, id) WHERE (due_at IS NOT NULL);
CREATE INDEX leaderboard_chat_members_by_player ON public.leaderboard_chat_members USING btree (player_id, chat_id);
CREATE INDEX leaderboard_counts_to_compact ON public.leaderboard_counts USING btree (board, version) WHERE (is_total = 0);
CREATE INDEX leaderboard_deliveries_due ON public.leaderboard_deliveries USING btree (webhook_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX leaderboard_entries_in_order ON public.leaderboard_entries USING btree (board, sort, reached_at, seq);
CREATE INDEX leaderboard_members_by_player ON public.leaderboard_members USING btree (player_id);
CREATE INDEX leaderboard_players_renamed ON public.leaderboard_players USING btree (id) WHERE (name_is_locked = 1);
CREATE INDEX leaderboard_results_by_chat ON public.leaderboard_results USING btree (chat_id) WHERE (chat_id IS NOT NULL);
CREATE INDEX leaderboard_results_flagged ON public.leaderboard_results USING btree (played_at) WHERE (flags IS NOT NULL);
CREATE INDEX leaderboard_results_lost ON public.leaderboard_results USING btree (contest_id, day) WHERE (score IS NULL);
CREATE INDEX leaderboard_results_off_the_boards ON public.leaderboard_results USING btree (player_id) WHERE ((is_removed = 1) OR (is_held = 1) OR (is_guest = 1) OR (is_second_try = 1));
CREATE INDEX leaderboard_results_withheld ON public.leaderboard_results USING btree (contest_id, day) WHERE ((is_guest = 1) OR (is_held = 1));
CREATE INDEX players_by_absence ON public.players USING btree (seen_at);
CREATE UNIQUE INDEX players_by_discord_id ON public.players USING btree (discord_id) WHERE (discord_id IS NOT NULL);
CREATE UNIQUE INDEX players_by_host_subject ON public.players USING btree (host_subject) WHERE (host_subject IS NOT NULL);
CREATE INDEX players_by_merge ON public.players USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX players_without_lower_case_name ON public.players USING btree (id) WHERE (lower_case_name IS NULL);
CREATE INDEX runtime_departures_by_successor ON public.runtime_departures USING btree (successor_id) WHERE (successor_id IS NOT NULL);
CREATE INDEX runtime_values_by_expiry ON public.runtime_values USING btree (expires_at) WHERE (expires_at IS NOT NULL);
