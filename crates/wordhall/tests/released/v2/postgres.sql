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
INSERT INTO public.define_choices VALUES ('2031-03-09', 'absent');
INSERT INTO public.define_corrections VALUES ('2031-03-03', '{"word":"bitter","difficulty":"medium","definition":"Corrected after its day began","equivalents":["sharp","harsh"],"sentence":"Black coffee is too ___ for me without sugar.","etymology":"From Old English, from the root of a verb for what teeth do","entry":null}');
INSERT INTO public.define_days VALUES ('2031-02-26', '45ff1cc1-b8ee-4f27-b008-444d08b45fd2', 'broom', 1, '{"date":"2031-02-26","word_id":"45ff1cc1-b8ee-4f27-b008-444d08b45fd2","rules_version":1,"puzzle":{"word":"broom","difficulty":"easy","definition":"Something used to clean a floor","equivalents":["brush","cleaning tool"],"sentence":"Fetch a ___ and sweep up those crumbs.","etymology":"From the Old English name of a shrub whose twigs were tied in bundles","entry":null},"answer":{"spelling":"broom","entry":"broom","inflects":null,"rank":63},"target":{"spelling":"broom","entry":"broom","inflects":null,"rank":63}}');
INSERT INTO public.define_days VALUES ('2031-02-28', '3a25c327-5fd8-41ef-9776-017d8b523ad8', 'absent', 2, '{"date":"2031-02-28","word_id":"3a25c327-5fd8-41ef-9776-017d8b523ad8","rules_version":1,"puzzle":{"word":"absent","difficulty":"easy","definition":"Not to be found when looked for","equivalents":["away","elsewhere"],"sentence":"Six pupils were marked ___ on the day of the storm.","etymology":"Through French, from a Latin verb meaning ''to be away''","entry":null},"answer":{"spelling":"absent","entry":"absent","inflects":null,"rank":3},"target":{"spelling":"absent","entry":"absent","inflects":null,"rank":3}}');
INSERT INTO public.define_days VALUES ('2031-03-01', '948f7755-b118-4f8f-986a-440062a7027d', 'border', 3, '{"date":"2031-03-01","word_id":"948f7755-b118-4f8f-986a-440062a7027d","rules_version":1,"puzzle":{"word":"border","difficulty":"easy","definition":"Something drawn as a line on a map","equivalents":["edge","limit"],"sentence":"We showed our passports at the Canadian ___.","etymology":"Through French, from a Germanic word for ''edge'', related to ''board''","entry":null},"answer":{"spelling":"border","entry":"border","inflects":null,"rank":46},"target":{"spelling":"border","entry":"border","inflects":null,"rank":46}}');
INSERT INTO public.define_days VALUES ('2031-03-02', '144feef5-371d-410e-b29d-baf1a3d7db0c', 'badge', 4, '{"date":"2031-03-02","word_id":"144feef5-371d-410e-b29d-baf1a3d7db0c","rules_version":1,"puzzle":{"word":"badge","difficulty":"easy","definition":"Something that a police officer carries","equivalents":["pin","emblem","patch"],"sentence":"The sheriff wore a star-shaped ___ on his vest.","etymology":"Of uncertain origin; medieval Latin had a matching word for ''sign''","entry":null},"answer":{"spelling":"badge","entry":"badge","inflects":null,"rank":5},"target":{"spelling":"badge","entry":"badge","inflects":null,"rank":5}}');
INSERT INTO public.define_days VALUES ('2031-03-03', '3b4bba82-c438-4dfd-8c06-7c3b8c1c9a5e', 'bitter', 5, '{"date":"2031-03-03","word_id":"3b4bba82-c438-4dfd-8c06-7c3b8c1c9a5e","rules_version":1,"puzzle":{"word":"bitter","difficulty":"medium","definition":"Having a flavor like that of some chocolate","equivalents":["sharp","harsh"],"sentence":"Black coffee is too ___ for me without sugar.","etymology":"From Old English, from the root of a verb for what teeth do","entry":null},"answer":{"spelling":"bitter","entry":"bitter","inflects":null,"rank":35},"target":{"spelling":"bitter","entry":"bitter","inflects":null,"rank":35}}');
INSERT INTO public.define_games VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', '2031-02-26', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1929862800000},{"word":"broom","verdict":"correct","at":1929862800000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', '2031-02-28', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930035600000},{"word":"absent","verdict":"correct","at":1930035600000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', '2031-03-01', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930122000000},{"word":"border","verdict":"correct","at":1930122000000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', '2031-03-02', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930208400000},{"word":"badge","verdict":"correct","at":1930208400000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', '2031-03-03', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930305600000},{"word":"bitter","verdict":"correct","at":1930305600000}],"bonus":{"attempts":[{"word":{"spelling":"the","entry":"the","inflects":null,"rank":84},"distance":49,"points":0,"at":1930305600000}],"hint":{"prefix":"bis","attempt":1},"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2d0a2-d031-75cf-bee1-7c29c6d400d2', '2031-03-03', 1, '{"guesses":[{"word":"bitter","verdict":"correct","at":1930305600000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_puzzles VALUES ('fish', '{"word":"fish","difficulty":"","definition":"It swims","equivalents":[],"sentence":"","etymology":"","entry":null}', 1);
INSERT INTO public.define_puzzles VALUES ('mango', '{"word":"mango","difficulty":"","definition":"A fruit","equivalents":[],"sentence":"","etymology":"","entry":null}', 1);
INSERT INTO public.define_puzzles VALUES ('magnet', '{"word":"magnet","difficulty":"","definition":"It pulls iron","equivalents":[],"sentence":"","etymology":"","entry":null}', 1);
INSERT INTO public.define_puzzles VALUES ('hymn', '{"word":"hymn","difficulty":"","definition":"A song","equivalents":[],"sentence":"","etymology":"","entry":null}', 1);
INSERT INTO public.define_puzzles VALUES ('bitter', '{"word":"bitter","difficulty":"medium","definition":"Corrected after its day began","equivalents":["sharp","harsh"],"sentence":"Black coffee is too ___ for me without sugar.","etymology":"From Old English, from the root of a verb for what teeth do","entry":null}', 0);
INSERT INTO public.dictionary_days VALUES ('en', '2031-02-26', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-02-28', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-01', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-02', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-03', 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.dictionary_packs VALUES ('d0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92', '\x57484c414e470d0a01000000d0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e929a02000000000000789c5594cb92e3281045d7b73f83b517653d2c8fff06214aa28da13a0555edeae87f9f481c31bab3d1e292c03924e88f8936add5aededc8c4fe664c44a28c1efe6f6c758733b9fcc6c6efdc93873eb4e66695fdff277731b4e666dc9d66a42cb7f9adb7832f7361adbe8a38da6369a5bf2d1925fad525abeb76f69dfda6a3edb0a5fedfbbb553edbac6f731bfffefd61e7fce9813336bc617ac30f3b4bfd284047c9ee5301faff92d9ba9c80818265f5c048c1ba5a8d2e14459b9c07268e5c4e4fe0ca51f405f8e77f49d6edce6f94a52514e07c70cf36dd5fe4e7037db6297901cecc9e7e55dde1ccf832b7321690d506dd950d4403e617f1113833bf48686bb1c11e22d0317f295e9e40c702a5440f748cff6dad001de1fbd7d97744efed0274c4eeed1de808dcdb07d011b8f7ef4047d8debf36276a5fc43e819eb0fda797d6d69eb8837b3a9ddb1378d85dd506f5441ef62d7f003d91073d06a027f668175d8be0a37d6842f4d1a6bbb6b0278168bfb58af863d8dbea0309c4bceff9010cc41febbe0103d1676dd740e839bd07f1c040ec39d51d18083dcbd2f623f62c92bf8081e0f3abcd03b1e71afda7950518883fd7f65c46c2cff5757747c2cf4f978b662420d6f9f68c4692109bdc068ce420561fff480ee2bd9ee3480e12664d484182bb03231948d00b3512bd8497e785f0253b9763002ec42fd96d550ff7c20259bb7461fa1a762d22faeada2db8107e5dd616117ed51f8abee40b19d4b4343852a8b278ad22872a6bd4f73791437d757422835adca68d9f48a096d82232a8afcb3eb14129fa98a7c3c0d9024c07fe7bd0cb391de8dbf3a1330ef07bd0ed353bc81f764d7a0ed703fc61d39a81ebc19de79fde69d181fd9183fee9af0775d93c703d90bfec6fe07af03efd0e5c0fdeef9c74c2c1fb2f39498ea3');
INSERT INTO public.dictionary_rules VALUES ('en', 'xqzzy', '2031-03-04', 1);
INSERT INTO public.duel_duels VALUES ('44aa3829-4e8e-488f-89e6-28b259345f35', 3, '01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', '', 'S0D2-FHP8-4XZ2', 1930305600000, '{"id":"44aa3829-4e8e-488f-89e6-28b259345f35","language":"en","day":"2031-03-03","steering":null,"rules_version":1,"seed":8755105430506125040,"first":0,"seats":[{"player_id":"01a2d0a2-c9f6-7779-bfbe-331d6a2438a5","name":"Lê Đạt","revision":1},{"player_id":"","name":"","revision":0}],"level":"easy","turn_ms":90000,"invite_code":"S0D2-FHP8-4XZ2","phase":"started","moves":[{"word":{"spelling":"cat","letters":"cat","rarities":[2,1,1]}},{"word":{"spelling":"burden","letters":"burden","rarities":[3,2,1,2,1,1]}}],"rematch_id":null,"waits_for_host":false,"created_at":1930305600000,"played_at":1930305600000}');
INSERT INTO public.leaderboard_chat_members VALUES (7, '01a2d0a2-cf36-765e-ad6d-fcc658814cf7', '2031-03-03');
INSERT INTO public.leaderboard_contests VALUES ('crossword', '{"id":"crossword","title":"Crossword","order":"low","combine":"best","periods":["day","month"],"has_chat_boards":false,"row_detail":"nothing","part_of":null,"pass_mark":null}');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-02-26', 1, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-02-28', 2, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-02', 4, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-02-28', 4, 0, '[[-9998,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-W09', 4, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.all', 4, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-01', 3, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03', 7, 0, '[[-1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03-01', 7, 0, '[[-9998,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-W09', 7, 0, '[[-2,1],[-1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.all', 7, 0, '[[-2,1],[-1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-02', 4, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03', 10, 0, '[[-2,1],[-1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-03-02', 10, 0, '[[-9998,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.2031-W09', 10, 0, '[[-3,1],[-2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu-daily.all', 10, 0, '[[-3,1],[-2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-03', 5, 0, '[[-5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-03', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 1, 0, '[[-86,1]]');
INSERT INTO public.leaderboard_counts VALUES ('crossword.2031-03', 1, 0, '[[95,1]]');
INSERT INTO public.leaderboard_counts VALUES ('crossword.2031-03-03', 1, 0, '[[95,1]]');
INSERT INTO public.leaderboard_disagreements VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'challenge.en.2031-03-03', '1.0', 86, 1930305600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-02-26', 1008446973729971161, 0, 1929862800000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-02-26', 1596125569736368283, 1, 1929862800000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-02-28', -7524226744714185540, 0, 1930035600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-02-28', -4261351656099299662, 1, 1930035600000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-03-01', -4017971021744695180, 0, 1930122000000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-03-01', 2156450897769181114, 1, 1930122000000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-03-02', 242699522420238955, 0, 1930208400000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'doantu-daily.2031-03-02', 6949654812044762616, 1, 1930208400000);
INSERT INTO public.leaderboard_endings VALUES ('0e08cfbd45addad4d2932740', 'define.2031-03-03', -4846415693256357717, 0, 1930305600000);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define.2031-02-26', -5000, 1929862800000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define.2031-02-28', -5000, 1930035600000, 2097152, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily.2031-02', -1, 1930035600000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily.2031-02-28', -9998, 1930035600000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily.2031-W09', -3, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily.all', -3, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define.2031-03-01', -5000, 1930122000000, 3145728, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily.2031-03', -2, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily.2031-03-01', -9998, 1930122000000, 7340032, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define.2031-03-02', -5000, 1930208400000, 4194304, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily.2031-03-02', -9998, 1930208400000, 10485760, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define.2031-03-03', -5000, 1930305600000, 5242880, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'challenge.en.2031-03', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'challenge.en.2031-03-03', -86, 1930305600000, 1048576, 'Đ');
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'challenge.en.2031-W10', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'challenge.en.all', -86, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'crossword.2031-03', 95, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_entries VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'crossword.2031-03-03', 95, 1930305600000, 1048576, NULL);
INSERT INTO public.leaderboard_leagues VALUES ('91bfc5e3-7b4b-4d05-ad89-48870c7b1341', 'Friends', 'VTHS-5V73-V8BM', '01a2d0a2-c9f6-7779-bfbe-331d6a2438a5');
INSERT INTO public.leaderboard_locks VALUES ('define', 5);
INSERT INTO public.leaderboard_locks VALUES ('bonus', 5);
INSERT INTO public.leaderboard_locks VALUES ('doantu-daily', 10);
INSERT INTO public.leaderboard_locks VALUES ('(players)', 3);
INSERT INTO public.leaderboard_locks VALUES ('challenge.en', 1);
INSERT INTO public.leaderboard_locks VALUES ('crossword', 1);
INSERT INTO public.leaderboard_members VALUES ('91bfc5e3-7b4b-4d05-ad89-48870c7b1341', '01a2d0a2-c9f6-7779-bfbe-331d6a2438a5');
INSERT INTO public.leaderboard_players VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'Đạt', 1, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_players VALUES ('01a2d0a2-ca88-7412-9ccc-021ae14857b1', '', 3, NULL, 1, 0, 0, 0);
INSERT INTO public.leaderboard_players VALUES ('01a2d0a2-cb3d-70e3-a61b-49083b685f2d', '', 3, NULL, 1, 0, 0, 0);
INSERT INTO public.leaderboard_players VALUES ('01a2d0a2-cbc1-7388-90db-58cdafa34899', '', 3, NULL, 1, 0, 0, 0);
INSERT INTO public.leaderboard_progress VALUES ('01a2d0a2-ccde-77de-bdda-8fb367fa0192', 'challenge.en', '2031-03-03', '["cat","fish"]', 1930305600000, 2);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define', '2031-02-26', '2031-02-26', 5000, 1, 1929862800000, 1929862800000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'bonus', '2031-02-26', '2031-02-26', NULL, 1, 1929862800000, 1929862800000, 1048576, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily', '2031-02-26', '2031-02-26', NULL, 1, 1929862800000, 1929862800000, 1048576, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define', '2031-02-28', '2031-02-28', 5000, 1, 1930035600000, 1930035600000, 2097152, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'bonus', '2031-02-28', '2031-02-28', NULL, 1, 1930035600000, 1930035600000, 2097152, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily', '2031-02-28', '2031-02-28', 9998, 1, 1930035600000, 1930035600000, 4194304, NULL, NULL, NULL, 1, 0, '[4]', 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'bonus', '2031-03-01', '2031-03-01', NULL, 1, 1930122000000, 1930122000000, 3145728, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define', '2031-03-01', '2031-03-01', 5000, 1, 1930122000000, 1930122000000, 3145728, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily', '2031-03-01', '2031-03-01', 9998, 1, 1930122000000, 1930122000000, 7340032, NULL, NULL, NULL, 1, 0, '[4]', 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define', '2031-03-02', '2031-03-02', 5000, 1, 1930208400000, 1930208400000, 4194304, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'bonus', '2031-03-02', '2031-03-02', NULL, 1, 1930208400000, 1930208400000, 4194304, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'doantu-daily', '2031-03-02', '2031-03-02', 9998, 1, 1930208400000, 1930208400000, 10485760, NULL, NULL, NULL, 1, 0, '[3,4]', 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'bonus', '2031-03-03', '2031-03-03', NULL, 1, 1930305600000, 1930305600000, 5242880, NULL, NULL, NULL, NULL, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'define', '2031-03-03', '2031-03-03', 5000, 1, 1930305600000, 1930305600000, 5242880, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 1, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'challenge.en', '2031-03-03', '2031-03-03', 86, 0, 1930305600000, 1930305600000, 1048576, NULL, 'Đ', '["cat","fish","mango","object","wax"]', 1, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_results VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'crossword', 'monday', '2031-03-03', 95, 0, 1930305600000, 1930305600000, 1048576, NULL, NULL, NULL, 1, 0, NULL, 0, 0, 0, 0);
INSERT INTO public.leaderboard_webhooks VALUES ('01a2d0a2-cd0f-76d2-8fd8-d1bfa8e7a3fc', 'http://127.0.0.1:9/hook', 'day.closed', 1930305600000, '2031-03-03', '2031-03-02');
INSERT INTO public.migrations_define_game VALUES (1, 'games', '2027-01-01 09:44:21.203171+00', true, '\x1fa8a8619c0a2ffae02105538c459d1f3dbfa3a32b7cfecbea2806cbc6fc2b7bd6aebef6b9ab4ba1dd90a1defa9fe290', 12689044);
INSERT INTO public.migrations_define_game VALUES (2, 'corrections', '2027-01-01 09:44:21.203171+00', true, '\x47eec1bfcbd39e210ebebe737e167dce5e236793b62ba54997f0fd8c0ecaca38c5e1493d4f2be2966710232e0d2460a9', 3946280);
INSERT INTO public.migrations_dictionary VALUES (1, 'editions', '2027-01-01 09:44:21.07038+00', true, '\xa549fb308f21592bc258d922b94f7580db9e7acea1cbfc11b44cf6d1d44b61f95dd105d94f2f3fe9c38d6273a0990829', 9405046);
INSERT INTO public.migrations_dictionary VALUES (2, 'unknown words', '2027-01-01 09:44:21.07038+00', true, '\xe6fc28327d4647634eb457a7983577953183e96a8c4aa82e440dcad64abc5de652dc59a36c3e6678157e5f0f11ebd055', 2722354);
INSERT INTO public.migrations_duel_game VALUES (1, 'duels', '2027-01-01 09:44:21.230436+00', true, '\x5441ed3e5725c0a27bfcd0ee58f7dc4c6e3ed5e3d3c56204c830ac93ae89ded206ac33192ec5b555a65466c99d4df31b', 5812138);
INSERT INTO public.migrations_leaderboard VALUES (1, 'boards', '2027-01-01 09:44:21.102742+00', true, '\xc109cc1072c5271ee5ab4d4733a786cac7eee216c1ec23f040a0d2a1b1ea6481555fe84ceef1797e2d3935df7712091e', 27247062);
INSERT INTO public.migrations_leaderboard VALUES (2, 'contests', '2027-01-01 09:44:21.102742+00', true, '\xeb4c7f838ab8b68365c6ed27d00bc7332e13152af8e0d26378fb57b4a519afbbb787c094d1d2c1b5ac3d0310befea0b8', 17393044);
INSERT INTO public.migrations_leaderboard VALUES (3, 'daily', '2027-01-01 09:44:21.102742+00', true, '\xa461294db28d014ec8186ad7d59dfe404e80428b8a298df53cc713273100fcd91e2e4764acba9d5d6dd71299a932c974', 4435487);
INSERT INTO public.migrations_leaderboard VALUES (4, 'fair play', '2027-01-01 09:44:21.102742+00', true, '\xd54b475c5e23bb8c389de55a1b3cdc244aed053f1e5357092b8dc5a3efb70740c4d0f4206ea88c2002c4316ccc5f030e', 28649101);
INSERT INTO public.migrations_leaderboard VALUES (5, 'activity', '2027-01-01 09:44:21.102742+00', true, '\x9ddec88deccda8e05903547c78a07f154d10b3350403101c89b0f990e629bec1f111644cc9fc131f9a7a74711cb759a1', 6626806);
INSERT INTO public.migrations_leaderboard VALUES (6, 'webhooks', '2027-01-01 09:44:21.102742+00', true, '\x1cb2e05c0a8351ce4e88604e00bf63937b2262e5eb709c86a9cca1f27e03867ce9abe2756fbecf86730b541c3b34086d', 5615018);
INSERT INTO public.migrations_leaderboard VALUES (7, 'fewer indexes', '2027-01-01 09:44:21.102742+00', true, '\xbd7aaf501cd57970f38c2b596e49ee8778de33cf9978ae3ee7bf99b3283b9f08efc66bc6e5ba7fd5634c8525f5b8667e', 317586);
INSERT INTO public.migrations_players VALUES (1, 'players', '2027-01-01 09:44:21.246689+00', true, '\xc9c985262e02ec95f8c90b8da6f6ed73a736f11d267260477c754900422a757306e9532df4560d68946ca04fc7ac5b87', 10381637);
INSERT INTO public.migrations_players VALUES (2, 'sign out others', '2027-01-01 09:44:21.246689+00', true, '\xb51ef6d547906b3c4f169ac617c5dcf71d55afe72f4746cd671b4e4c0a64d4033d571212505e1773288b27fccd43886c', 495299);
INSERT INTO public.migrations_players VALUES (3, 'operators and members', '2027-01-01 09:44:21.246689+00', true, '\x3d3b001dfea5b12cdb685f437693a03948c203bf8bf90dbace6b737c5ba1559b169641e130114c088723ea4f702727ce', 7387142);
INSERT INTO public.migrations_replay_validator VALUES (1, 'challenges', '2027-01-01 09:44:21.090527+00', true, '\xab54f23256315d4c9b5b8285e405494132b2fac8ab082b598b00df627020f5bbafa3655608611f2cacdb4932b9595037', 6311125);
INSERT INTO public.migrations_runtime VALUES (1, 'shared', '2027-01-01 09:44:21.049531+00', true, '\x87d9cce4575c76c0b2eeeb5dbe12a2a8e5d0b517d162cab19d9e38631d03cd5a3f6dd2e7ea94c0bd101b124ee49c2ebe', 14000924);
INSERT INTO public.players VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 'Lê Đạt', NULL, 0, NULL, 1, 1929862800000, 1929862800000, 0, NULL, 1, 'lê đạt', 0, NULL);
INSERT INTO public.players VALUES ('01a2d0a2-cca1-726e-93f2-bbc908308c2f', 'Host', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'host', 0, NULL);
INSERT INTO public.players VALUES ('01a2d0a2-cca6-75f7-b80f-cfbf097f2bf9', 'Friend', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'friend', 0, NULL);
INSERT INTO public.players VALUES ('01a2d0a2-ccde-77de-bdda-8fb367fa0192', 'Minh', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'minh', 0, NULL);
INSERT INTO public.players VALUES ('01a2d0a2-cf36-765e-ad6d-fcc658814cf7', 'User 7', 7, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'user 7', 0, NULL);
INSERT INTO public.players VALUES ('01a2d0a2-d031-75cf-bee1-7c29c6d400d2', 'Lan', NULL, 0, NULL, 0, 1930305600000, 1930305600000, 0, NULL, 1, 'lan', 0, NULL);
INSERT INTO public.players_audit VALUES ('01a2d0a2cc5a7667a538befd3d5495c7', 1930305600000, 'the command line', 'import rounds', 'rounds.json', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cc78708f895838bb5ee45f24', 1930305600000, 'the command line', 'allow words', 'xqzzy', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cc8a72c098071fb61c88d4d1', 1930305600000, 'the command line', 'import puzzles', 'puzzles.csv', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cced71e8b2c97c3575e66ab3', 1930305600000, 'the command line', 'create a key', 'site [Contests, Webhooks, Puzzles, Stats, Moderation]', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cd027174a137c4f2c4fdcf5e', 1930305600000, 'site (key)', 'save a contest', 'crossword: Crossword', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cd0d7025ba1207e08841893b', 1930305600000, 'site (key)', 'add a webhook', 'http://127.0.0.1:9', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cf1070479105cee433c5fd7f', 1930305600000, 'the command line', 'invite', 'Editor', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cf6077dbbbef760fb0f2a690', 1930305600000, 'the command line', 'import puzzles', 'undated.csv', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cf7877f9ae4e3dad3c69e72b', 1930305600000, 'the command line', 'schedule a word', 'define 2031-03-09: absent', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cf86735481bd1fd6b4ddb648', 1930305600000, 'site (key)', 'schedule a word', 'doantu 2031-03-06: con mèo', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2cf8d7059835b3842f3c052ef', 1930305600000, 'site (key)', 'correct a day', '2031-03-03', 1);
INSERT INTO public.players_audit VALUES ('01a2d0a2d03a7359be294f01e38e7d20', 1930305600000, 'the command line', 'import rounds', 'rounds.json', 1);
INSERT INTO public.players_codes VALUES ('01a2d0a2-c9f6-7779-bfbe-331d6a2438a5', 1, '699dd55493ab7b4620aadab9c35982283fd4b28d46f8107733a604b15f77bb6c', NULL);
INSERT INTO public.players_operator_tokens VALUES ('f3a56051bbd70b56db331e1d542dab0bf852452e83e815e8228b543d82307cf2', '01a2d0a2-ccf4-75b1-8233-31bc15d834c2', 0, NULL);
INSERT INTO public.players_operator_tokens VALUES ('c955ad6de7374ac8e1a51093eb66bfba928db6114e8ffd705fa930e92dc40aba', '01a2d0a2-cf13-7131-852e-ff8747fd70c5', 0, 1931515200000);
INSERT INTO public.players_operators VALUES ('01a2d0a2-ccf4-75b1-8233-31bc15d834c2', 'site', NULL, '[1,2,3,4,5]', 1930305600000, 0);
INSERT INTO public.players_operators VALUES ('01a2d0a2-cf13-7131-852e-ff8747fd70c5', 'new editor', 2, '[]', 1930305600000, 1);
INSERT INTO public.replay_challenges VALUES ('2031-03-03-en', '12681396601662078939', 1, 'd0ef52b61d1fed0d07c9ea856dad52672efffa8da42beff567e1df36912e7e92');
INSERT INTO public.runtime_instance VALUES ('fingerprint', 'dba08e6382d44028e7b80713b4a36d0b');
INSERT INTO public.runtime_instance VALUES ('first_day', '2031-02-26');
INSERT INTO public.runtime_instance VALUES ('time_zone', 'UTC');
INSERT INTO public.runtime_instance VALUES ('steady_time', '[1929949200000,1930305600000]');
INSERT INTO public.runtime_instance VALUES ('steady_time_start', '0');
INSERT INTO public.runtime_locks VALUES ('key-value', 53);
INSERT INTO public.runtime_locks VALUES ('define-schedule', 9);
INSERT INTO public.runtime_locks VALUES ('players', 4);
INSERT INTO public.runtime_locks VALUES ('define-players', 3);
INSERT INTO public.runtime_locks VALUES ('leagues', 4);
INSERT INTO public.runtime_locks VALUES ('operators', 3);
INSERT INTO public.runtime_locks VALUES ('contests', 1);
INSERT INTO public.runtime_locks VALUES ('webhooks', 1);
INSERT INTO public.runtime_queues VALUES ('outbox:players:leaderboard', '01a2d0a2d02a75ada98df9d78c9c7aca', 'ApplyPlayerChange CjgKMgokMDFhMmQwYTItYzlmNi03Nzc5LWJmYmUtMzMxZDZhMjQzOGE1EgpMw6ogxJDhuqF0EAEYAQ== ');
INSERT INTO public.runtime_queues VALUES ('outbox:define-game:leaderboard', '01a2d0a2d06077de8686756af9eda06a', 'RecordResults CocBCisKJDAxYTJkMGEyLWQwMzEtNzVjZi1iZWUxLTdjMjljNmQ0MDBkMhIDTGFuEgZkZWZpbmUaCjIwMzEtMDMtMDMiCjIwMzEtMDMtMDMo8C4wATiA9Lf5ljhAgPS3+ZY4UiUKIQoYMGUwOGNmYmQ0NWFkZGFkNGQyOTMyNzQwEID0t/mWOBABClwKKwokMDFhMmQwYTItZDAzMS03NWNmLWJlZTEtN2MyOWM2ZDQwMGQyEgNMYW4SBWJvbnVzGgoyMDMxLTAzLTAzIgoyMDMxLTAzLTAzMAE4gPS3+ZY4QID0t/mWOA== ');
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
CREATE INDEX leaderboard_results_withheld ON public.leaderboard_results USING btree (contest_id, day) WHERE ((is_guest = 1) OR (is_held = 1));
CREATE INDEX players_by_absence ON public.players USING btree (seen_at);
CREATE UNIQUE INDEX players_by_host_subject ON public.players USING btree (host_subject) WHERE (host_subject IS NOT NULL);
CREATE INDEX players_by_merge ON public.players USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX players_without_lower_case_name ON public.players USING btree (id) WHERE (lower_case_name IS NULL);
CREATE INDEX runtime_values_by_expiry ON public.runtime_values USING btree (expires_at) WHERE (expires_at IS NOT NULL);
