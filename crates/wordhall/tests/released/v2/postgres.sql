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
    allowed bigint NOT NULL
);
CREATE TABLE public.dictionary_unknown_words (
    language text NOT NULL,
    word text NOT NULL,
    refusals bigint NOT NULL
);
CREATE TABLE public.duel_duels (
    id text NOT NULL,
    version bigint NOT NULL,
    first_player text NOT NULL,
    second_player text NOT NULL,
    invite_code text NOT NULL,
    updated_at bigint NOT NULL,
    duel text NOT NULL
);
CREATE TABLE public.leaderboard_activity (
    day text NOT NULL,
    players bigint NOT NULL,
    returning_players bigint NOT NULL,
    streaks text NOT NULL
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
    failed_at bigint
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
    name_is_locked bigint DEFAULT 0 NOT NULL
);
CREATE TABLE public.leaderboard_progress (
    player_id text NOT NULL,
    contest_id text NOT NULL,
    day text NOT NULL,
    history text NOT NULL,
    started_at bigint NOT NULL,
    words_at_start bigint NOT NULL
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
    is_reviewed bigint DEFAULT 0 NOT NULL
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
    closed_day text NOT NULL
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
CREATE TABLE public.migrations_duel_game (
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
    host_subject text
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
CREATE TABLE public.runtime_instance (
    name text NOT NULL,
    value text NOT NULL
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
INSERT INTO public.define_choices VALUES ('2031-03-04', 'fish');
INSERT INTO public.define_days VALUES ('2031-03-03', '42409ad4-d1f6-4590-b043-fca996cc93cb', 'absent', 1, '{"date":"2031-03-03","word_id":"42409ad4-d1f6-4590-b043-fca996cc93cb","rules_version":1,"puzzle":{"word":"absent","difficulty":"easy","definition":"Not to be found when looked for","equivalents":["away","elsewhere"],"sentence":"Six pupils were marked ___ on the day of the storm.","etymology":"Through French, from a Latin verb meaning ''to be away''","entry":null},"answer":{"spelling":"absent","entry":"absent","inflects":null,"rank":3},"target":{"spelling":"absent","entry":"absent","inflects":null,"rank":3}}');
INSERT INTO public.define_games VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', '2031-03-03', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930305600000},{"word":"absent","verdict":"correct","at":1930305600000}],"bonus":{"attempts":[{"word":{"spelling":"the","entry":"the","inflects":null,"rank":12},"distance":9,"points":50,"at":1930305600000}],"hint":{"prefix":"abr","attempt":1},"skipped":false},"request_ids":[]}');
INSERT INTO public.define_puzzles VALUES ('fish', '{"word":"fish","difficulty":"","definition":"It swims","equivalents":[],"sentence":"","etymology":"","entry":null}', 1);
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-03', '1bd99af7df284d118b556c52fed0a7e96da76bdadef1edce6c5d801a1531ad34');
INSERT INTO public.dictionary_packs VALUES ('1bd99af7df284d118b556c52fed0a7e96da76bdadef1edce6c5d801a1531ad34', '\x57484c414e470d0a010000001bd99af7df284d118b556c52fed0a7e96da76bdadef1edce6c5d801a1531ad34d800000000000000789c4d8e418ec2300c45d79f63789d45037498c96dd2ca24816952352950107747f5226563e9bf6f5bef45ff36bad93a26431c49d164a7500267322fb264b4a28ecc41514f66af88859cc91c1539215eda20fc42a655749576101e8527d91c854c42b2cc227396f6265777990ff9b3c8fe934cfb7eef6c976e0c6878343835d8d96e9ac702ecbf48e658804325bd2dc0b1c673c81e686bf6cb10819f9aafa1f49e2370aa68b02e72017ebf487409f8ab207517ee0ba09b8ac6145611bdd916bfca6fae77fb00f466ba7006f4a6fa4c713dd85c3fc9205cb2');
INSERT INTO public.dictionary_rules VALUES ('en', 'xqzzy', '2031-03-04', 1);
INSERT INTO public.duel_duels VALUES ('ea91f96e-73ce-43f3-b587-cb745df85c48', 3, '01a2c622-4d02-7723-bd1d-c01b0830faaa', '', 'F5H5-QQHS-AJW4', 1930305600000, '{"id":"ea91f96e-73ce-43f3-b587-cb745df85c48","language":"en","day":"2031-03-03","steering":null,"rules_version":1,"seed":17577070602442557782,"first":0,"seats":[{"player_id":"01a2c622-4d02-7723-bd1d-c01b0830faaa","name":"Lê Đạt","revision":1},{"player_id":"","name":"","revision":0}],"level":"easy","turn_ms":90000,"invite_code":"F5H5-QQHS-AJW4","phase":"started","moves":[{"word":{"spelling":"cat","letters":"cat","rarities":[2,1,1]}},{"word":{"spelling":"kitchen","letters":"kitchen","rarities":[4,1,1,2,3,1,1]}}],"rematch_id":null,"waits_for_host":false,"created_at":1930305600000,"played_at":1930305600000}');
INSERT INTO public.leaderboard_chat_members VALUES (7, '01a2c622-5179-719a-a95a-01f90eac33b4', '2031-03-03');
INSERT INTO public.leaderboard_contests VALUES ('crossword', '{"id":"crossword","title":"Crossword","order":"low","combine":"best","periods":["day","month"],"has_chat_boards":false,"row_detail":"nothing","part_of":null,"pass_mark":null}');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-03', 1, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03', 2, 0, '[[-50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-03', 2, 0, '[[-50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 2, 0, '[[-50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 2, 0, '[[-50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-03', 2, 0, '[[-5050,1],[-5000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-03', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('crossword.2031-03', 1, 0, '[[95,1]]');
INSERT INTO public.leaderboard_counts VALUES ('crossword.2031-03-03', 1, 0, '[[95,1]]');
INSERT INTO public.leaderboard_disagreements VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'challenge.en.2031-03-03', '1.0', 86, 1930305600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-03-03', -2875885138284578367, 0, 1930305600000);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'define.2031-03-03', -5050, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'bonus.2031-03', -50, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'bonus.2031-03-03', -50, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'bonus.2031-W10', -50, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'bonus.all', -50, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'challenge.en.2031-03', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'challenge.en.2031-03-03', -86, 1930305600000, 1048576, 'Đ');
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'challenge.en.2031-W10', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'challenge.en.all', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'crossword.2031-03', 95, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'crossword.2031-03-03', 95, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_leagues VALUES ('d5893b96-a584-4016-a611-564439cfeece', 'Friends', 'YNER-MX4W-V1Y9', '01a2c622-4d02-7723-bd1d-c01b0830faaa');
INSERT INTO public.leaderboard_locks VALUES ('bonus', 2);
INSERT INTO public.leaderboard_locks VALUES ('define', 2);
INSERT INTO public.leaderboard_locks VALUES ('challenge.en', 1);
INSERT INTO public.leaderboard_locks VALUES ('crossword', 1);
INSERT INTO public.leaderboard_members VALUES ('d5893b96-a584-4016-a611-564439cfeece', '01a2c622-4d02-7723-bd1d-c01b0830faaa');
INSERT INTO public.leaderboard_players VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'Đạt', 1, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_progress VALUES ('01a2c622-4f0c-753c-93b9-b21b5a9665d2', 'challenge.en', '2031-03-03', '["cat","fish"]', 1930305600000, 2);
INSERT INTO public.leaderboard_results VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'bonus', '2031-03-03', '2031-03-03', 50, 51, 1930305600000, 1930305600000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'define', '2031-03-03', '2031-03-03', 5050, 51, 1930305600000, 1930305600000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'challenge.en', '2031-03-03', '2031-03-03', 86, 0, 1930305600000, 1930305600000, 1048576, NULL, 'Đ', '["cat","fish","mango","object","wax"]', 1, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'crossword', 'monday', '2031-03-03', 95, 0, 1930305600000, 1930305600000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_webhooks VALUES ('01a2c622-4f3a-76e8-bc36-02a0eaba1e63', 'http://127.0.0.1:9/hook', 'day.closed', 1930305600000, '2031-03-03', '2031-03-02');
INSERT INTO public.migrations_define_game VALUES (1, 'games', '2026-12-30 08:47:48.346926+00', true, '\x1fa8a8619c0a2ffae02105538c459d1f3dbfa3a32b7cfecbea2806cbc6fc2b7bd6aebef6b9ab4ba1dd90a1defa9fe290', 9152502);
INSERT INTO public.migrations_define_game VALUES (2, 'corrections', '2026-12-30 08:47:48.346926+00', true, '\x47eec1bfcbd39e210ebebe737e167dce5e236793b62ba54997f0fd8c0ecaca38c5e1493d4f2be2966710232e0d2460a9', 3278828);
INSERT INTO public.migrations_dictionary VALUES (1, 'editions', '2026-12-30 08:47:48.253472+00', true, '\xa549fb308f21592bc258d922b94f7580db9e7acea1cbfc11b44cf6d1d44b61f95dd105d94f2f3fe9c38d6273a0990829', 6886393);
INSERT INTO public.migrations_dictionary VALUES (2, 'unknown words', '2026-12-30 08:47:48.253472+00', true, '\xe6fc28327d4647634eb457a7983577953183e96a8c4aa82e440dcad64abc5de652dc59a36c3e6678157e5f0f11ebd055', 2606097);
INSERT INTO public.migrations_duel_game VALUES (1, 'duels', '2026-12-30 08:47:48.367048+00', true, '\x5441ed3e5725c0a27bfcd0ee58f7dc4c6e3ed5e3d3c56204c830ac93ae89ded206ac33192ec5b555a65466c99d4df31b', 6160362);
INSERT INTO public.migrations_leaderboard VALUES (1, 'boards', '2026-12-30 08:47:48.277192+00', true, '\xc109cc1072c5271ee5ab4d4733a786cac7eee216c1ec23f040a0d2a1b1ea6481555fe84ceef1797e2d3935df7712091e', 19032038);
INSERT INTO public.migrations_leaderboard VALUES (2, 'contests', '2026-12-30 08:47:48.277192+00', true, '\xeb4c7f838ab8b68365c6ed27d00bc7332e13152af8e0d26378fb57b4a519afbbb787c094d1d2c1b5ac3d0310befea0b8', 13341867);
INSERT INTO public.migrations_leaderboard VALUES (3, 'daily', '2026-12-30 08:47:48.277192+00', true, '\xa461294db28d014ec8186ad7d59dfe404e80428b8a298df53cc713273100fcd91e2e4764acba9d5d6dd71299a932c974', 4443072);
INSERT INTO public.migrations_leaderboard VALUES (4, 'fair play', '2026-12-30 08:47:48.277192+00', true, '\xd54b475c5e23bb8c389de55a1b3cdc244aed053f1e5357092b8dc5a3efb70740c4d0f4206ea88c2002c4316ccc5f030e', 12237657);
INSERT INTO public.migrations_leaderboard VALUES (5, 'activity', '2026-12-30 08:47:48.277192+00', true, '\x9ddec88deccda8e05903547c78a07f154d10b3350403101c89b0f990e629bec1f111644cc9fc131f9a7a74711cb759a1', 5519650);
INSERT INTO public.migrations_leaderboard VALUES (6, 'webhooks', '2026-12-30 08:47:48.277192+00', true, '\x1cb2e05c0a8351ce4e88604e00bf63937b2262e5eb709c86a9cca1f27e03867ce9abe2756fbecf86730b541c3b34086d', 5656277);
INSERT INTO public.migrations_players VALUES (1, 'players', '2026-12-30 08:47:48.379395+00', true, '\xc9c985262e02ec95f8c90b8da6f6ed73a736f11d267260477c754900422a757306e9532df4560d68946ca04fc7ac5b87', 7905584);
INSERT INTO public.migrations_players VALUES (2, 'sign out others', '2026-12-30 08:47:48.379395+00', true, '\xb51ef6d547906b3c4f169ac617c5dcf71d55afe72f4746cd671b4e4c0a64d4033d571212505e1773288b27fccd43886c', 732885);
INSERT INTO public.migrations_players VALUES (3, 'operators and members', '2026-12-30 08:47:48.379395+00', true, '\x3d3b001dfea5b12cdb685f437693a03948c203bf8bf90dbace6b737c5ba1559b169641e130114c088723ea4f702727ce', 8230854);
INSERT INTO public.migrations_replay_validator VALUES (1, 'challenges', '2026-12-30 08:47:48.268153+00', true, '\xab54f23256315d4c9b5b8285e405494132b2fac8ab082b598b00df627020f5bbafa3655608611f2cacdb4932b9595037', 4642275);
INSERT INTO public.migrations_runtime VALUES (1, 'shared', '2026-12-30 08:47:48.238028+00', true, '\x87d9cce4575c76c0b2eeeb5dbe12a2a8e5d0b517d162cab19d9e38631d03cd5a3f6dd2e7ea94c0bd101b124ee49c2ebe', 9672066);
INSERT INTO public.players VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 'Lê Đạt', NULL, 0, NULL, 1, 1930305600000, 1930305600000, 0, NULL, 1, 'lê đạt', 0, NULL);
INSERT INTO public.players VALUES ('01a2c622-4f0c-753c-93b9-b21b5a9665d2', 'Minh', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'minh', 0, NULL);
INSERT INTO public.players VALUES ('01a2c622-5179-719a-a95a-01f90eac33b4', 'User 7', 7, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'user 7', 0, NULL);
INSERT INTO public.players VALUES ('01a2c622-5355-72c5-b806-977024f7e32c', 'Lan', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'lan', 0, NULL);
INSERT INTO public.players_audit VALUES ('01a2c6224d8270b391733bec48775ba4', 1930305600000, 'the command line', 'import rounds', 'rounds.json', 1);
INSERT INTO public.players_audit VALUES ('01a2c6224da374b09e63ccf15ab684ca', 1930305600000, 'the command line', 'allow words', 'xqzzy', 1);
INSERT INTO public.players_audit VALUES ('01a2c6224dd375b78b86f3b78a3c6649', 1930305600000, 'the command line', 'import puzzles', 'puzzles.csv', 1);
INSERT INTO public.players_audit VALUES ('01a2c6224f257253b003fb104d96a203', 1930305600000, 'the command line', 'create a key', 'site [Contests, Webhooks, Puzzles, Stats, Moderation]', 1);
INSERT INTO public.players_audit VALUES ('01a2c6224f2e77a5a174355a132d43fa', 1930305600000, 'site (key)', 'save a contest', 'crossword: Crossword', 1);
INSERT INTO public.players_audit VALUES ('01a2c6224f3976fda29e4c70a89b3dd4', 1930305600000, 'site (key)', 'add a webhook', 'http://127.0.0.1:9', 1);
INSERT INTO public.players_audit VALUES ('01a2c6225143737d984661d1c252bd8b', 1930305600000, 'the command line', 'invite', 'Editor', 1);
INSERT INTO public.players_audit VALUES ('01a2c622536677e6a2f040f7426fd406', 1930305600000, 'the command line', 'import rounds', 'rounds.json', 1);
INSERT INTO public.players_codes VALUES ('01a2c622-4d02-7723-bd1d-c01b0830faaa', 1, 'd233aa30cad5fca3cd9f32156ef66c4cee283d25d0d969a861d51f2387ea6631', NULL);
INSERT INTO public.players_operator_tokens VALUES ('d539c15cfb7ff46796f1d6f2eea28567146ec2716428c98506ddb4923584bcce', '01a2c622-4f29-75f0-9596-422c9926fee4', 0, NULL);
INSERT INTO public.players_operator_tokens VALUES ('b140ba54b2061669247bc089f2d26b8b5b914d651f14a9c60d534d96f792dd71', '01a2c622-5158-7745-b41f-e32798ab5c2d', 0, 1931515200000);
INSERT INTO public.players_operators VALUES ('01a2c622-4f29-75f0-9596-422c9926fee4', 'site', NULL, '[1,2,3,4,5]', 1930305600000, 0);
INSERT INTO public.players_operators VALUES ('01a2c622-5158-7745-b41f-e32798ab5c2d', 'new editor', 2, '[]', 1930305600000, 1);
INSERT INTO public.replay_challenges VALUES ('2031-03-03-en', '12681396601662078939', 1, '1bd99af7df284d118b556c52fed0a7e96da76bdadef1edce6c5d801a1531ad34');
INSERT INTO public.runtime_instance VALUES ('fingerprint', 'dba08e6382d44028e7b80713b4a36d0b');
INSERT INTO public.runtime_instance VALUES ('first_day', '2031-03-03');
INSERT INTO public.runtime_instance VALUES ('time_zone', 'UTC');
INSERT INTO public.runtime_instance VALUES ('steady_time', '[1930305600000,1930305600000]');
INSERT INTO public.runtime_instance VALUES ('steady_time_start', '0');
INSERT INTO public.runtime_locks VALUES ('key-value', 16);
INSERT INTO public.runtime_locks VALUES ('define-schedule', 2);
INSERT INTO public.runtime_locks VALUES ('leagues', 1);
INSERT INTO public.runtime_locks VALUES ('operators', 3);
INSERT INTO public.runtime_locks VALUES ('contests', 1);
INSERT INTO public.runtime_locks VALUES ('webhooks', 1);
INSERT INTO public.runtime_locks VALUES ('players', 1);
INSERT INTO public.runtime_queues VALUES ('outbox:players:leaderboard', '01a2c622534d77379c5d071522932915', 'ApplyPlayerChange CjgKMgokMDFhMmM2MjItNGQwMi03NzIzLWJkMWQtYzAxYjA4MzBmYWFhEgpMw6ogxJDhuqF0EAEYAQ== ');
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
ALTER TABLE ONLY public.duel_duels
    ADD CONSTRAINT duel_duels_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY public.duel_duels
    ADD CONSTRAINT duel_duels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_activity
    ADD CONSTRAINT leaderboard_activity_pkey PRIMARY KEY (day);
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
ALTER TABLE ONLY public.migrations_define_game
    ADD CONSTRAINT migrations_define_game_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_dictionary
    ADD CONSTRAINT migrations_dictionary_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.migrations_duel_game
    ADD CONSTRAINT migrations_duel_game_pkey PRIMARY KEY (version);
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
ALTER TABLE ONLY public.runtime_instance
    ADD CONSTRAINT runtime_instance_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runtime_locks
    ADD CONSTRAINT runtime_locks_pkey PRIMARY KEY (name);
ALTER TABLE ONLY public.runtime_queues
    ADD CONSTRAINT runtime_queues_pkey PRIMARY KEY (queue, id);
ALTER TABLE ONLY public.runtime_values
    ADD CONSTRAINT runtime_values_pkey PRIMARY KEY (key);
CREATE INDEX define_games_by_day ON public.define_games USING btree (day, player_id);
CREATE INDEX duel_duels_by_age ON public.duel_duels USING btree (updated_at);
CREATE INDEX duel_duels_by_first_player ON public.duel_duels USING btree (first_player);
CREATE INDEX duel_duels_by_second_player ON public.duel_duels USING btree (second_player);
CREATE INDEX leaderboard_chat_members_by_player ON public.leaderboard_chat_members USING btree (player_id, chat_id);
CREATE INDEX leaderboard_deliveries_due ON public.leaderboard_deliveries USING btree (webhook_id, due_at) WHERE (due_at IS NOT NULL);
CREATE INDEX leaderboard_entries_in_order ON public.leaderboard_entries USING btree (board, sort, reached_at, seq);
CREATE INDEX leaderboard_members_by_player ON public.leaderboard_members USING btree (player_id);
CREATE INDEX leaderboard_players_renamed ON public.leaderboard_players USING btree (id) WHERE (name_is_locked = 1);
CREATE INDEX leaderboard_results_by_chat ON public.leaderboard_results USING btree (chat_id) WHERE (chat_id IS NOT NULL);
CREATE INDEX leaderboard_results_flagged ON public.leaderboard_results USING btree (played_at) WHERE (flags IS NOT NULL);
CREATE INDEX leaderboard_results_lost ON public.leaderboard_results USING btree (contest_id, day) WHERE (score IS NULL);
CREATE INDEX leaderboard_results_with_history ON public.leaderboard_results USING btree (contest_id, day) WHERE (history IS NOT NULL);
CREATE INDEX leaderboard_results_withheld ON public.leaderboard_results USING btree (contest_id, day) WHERE ((is_guest = 1) OR (is_held = 1));
CREATE INDEX players_by_absence ON public.players USING btree (seen_at);
CREATE UNIQUE INDEX players_by_host_subject ON public.players USING btree (host_subject) WHERE (host_subject IS NOT NULL);
CREATE INDEX players_by_merge ON public.players USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX players_without_lower_case_name ON public.players USING btree (id) WHERE (lower_case_name IS NULL);
CREATE INDEX runtime_values_by_expiry ON public.runtime_values USING btree (expires_at) WHERE (expires_at IS NOT NULL);
