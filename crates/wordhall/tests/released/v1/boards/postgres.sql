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
CREATE TABLE public.duel_duels (
    id text NOT NULL,
    version bigint NOT NULL,
    first_player text NOT NULL,
    second_player text NOT NULL,
    invite_code text NOT NULL,
    updated_at bigint NOT NULL,
    duel text NOT NULL
);
CREATE TABLE public.leaderboard_counts (
    board text NOT NULL,
    turn bigint NOT NULL,
    folded bigint NOT NULL,
    changes text NOT NULL
);
CREATE TABLE public.leaderboard_disagreements (
    player_id text NOT NULL,
    board text NOT NULL,
    client_score text NOT NULL,
    score bigint NOT NULL,
    submitted_at bigint NOT NULL
);
CREATE TABLE public.leaderboard_entries (
    player_id text NOT NULL,
    board text NOT NULL,
    sort bigint NOT NULL,
    reached_at bigint NOT NULL,
    seq bigint NOT NULL,
    parts bigint NOT NULL,
    name text NOT NULL
);
CREATE TABLE public.leaderboard_leagues (
    id text NOT NULL,
    name text NOT NULL,
    code text NOT NULL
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
    revision bigint NOT NULL
);
CREATE TABLE public.leaderboard_results (
    player_id text NOT NULL,
    game text NOT NULL,
    key text NOT NULL,
    chat_id bigint,
    result text NOT NULL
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
    seen_at bigint NOT NULL
);
CREATE TABLE public.players_codes (
    player_id text NOT NULL,
    kind bigint NOT NULL,
    hash text NOT NULL,
    expires_at bigint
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
INSERT INTO public.define_days VALUES ('2031-03-07', 'dd9f3e34-4778-45eb-a407-2b653a1330d0', 'abrupt', 1, '{"date":"2031-03-07","word_id":"dd9f3e34-4778-45eb-a407-2b653a1330d0","rules_version":1,"puzzle":{"word":"abrupt","difficulty":"medium","definition":"Coming with no warning and no easing in","equivalents":["sudden","unexpected","precipitous"],"sentence":"The picnic came to a rather ___ end when the sky opened.","etymology":"From a Latin word meaning ''broken off''","entry":null},"answer":{"spelling":"abrupt","entry":"abrupt","inflects":null,"rank":6},"target":{"spelling":"abrupt","entry":"abrupt","inflects":null,"rank":6}}');
INSERT INTO public.define_days VALUES ('2031-03-08', '2170fa71-c216-4a79-947e-61dea746967e', 'kitchen', 2, '{"date":"2031-03-08","word_id":"2170fa71-c216-4a79-947e-61dea746967e","rules_version":1,"puzzle":{"word":"kitchen","difficulty":"easy","definition":"The room where a meal takes shape","equivalents":["galley","scullery","cookhouse"],"sentence":"The smell of fresh bread drifted from the ___.","etymology":"Through Old English, from a Latin verb meaning ''to cook''","entry":null},"answer":{"spelling":"kitchen","entry":"kitchen","inflects":null,"rank":13},"target":{"spelling":"kitchen","entry":"kitchen","inflects":null,"rank":13}}');
INSERT INTO public.define_days VALUES ('2031-03-09', '1bbff0d0-f5b1-4939-a5fe-50e0ebc8e7f9', 'mango', 3, '{"date":"2031-03-09","word_id":"1bbff0d0-f5b1-4939-a5fe-50e0ebc8e7f9","rules_version":1,"puzzle":{"word":"mango","difficulty":"easy","definition":"A tropical fruit with juicy golden flesh clinging to one big flat pit","equivalents":["papaya","peach"],"sentence":"We ordered sticky rice with slices of ripe ___ for dessert.","etymology":"Through Portuguese, from the fruit''s name in a language of southern India","entry":null},"answer":{"spelling":"mango","entry":"mango","inflects":null,"rank":15},"target":{"spelling":"mango","entry":"mango","inflects":null,"rank":15}}');
INSERT INTO public.define_days VALUES ('2031-03-10', '32c805b0-3d71-4f38-a371-d9d8c051bdaf', 'zone', 4, '{"date":"2031-03-10","word_id":"32c805b0-3d71-4f38-a371-d9d8c051bdaf","rules_version":1,"puzzle":{"word":"zone","difficulty":"medium","definition":"An area marked off for a special purpose","equivalents":["district","sector","region"],"sentence":"You cannot park here because it is a loading ___.","etymology":"Through Latin, from the Greek word for ''belt''","entry":null},"answer":{"spelling":"zone","entry":"zone","inflects":null,"rank":24},"target":{"spelling":"zone","entry":"zone","inflects":null,"rank":24}}');
INSERT INTO public.define_games VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', '2031-03-07', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930651200000},{"word":"abrupt","verdict":"correct","at":1930651200000}],"bonus":{"attempts":[{"word":{"spelling":"abide","entry":"abide","inflects":null,"rank":1},"distance":5,"points":100,"at":1930651200000},{"word":{"spelling":"able","entry":"able","inflects":null,"rank":2},"distance":4,"points":100,"at":1930651200000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93ff-729e-a952-42508b693544', '2031-03-07', 3, '{"guesses":[{"word":"the","verdict":"wrong","at":1930651200000},{"word":"abrupt","verdict":"correct","at":1930651200000}],"bonus":{"attempts":[{"word":{"spelling":"yes","entry":"yes","inflects":null,"rank":23},"distance":17,"points":50,"at":1930651200000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', '2031-03-07', 2, '{"guesses":[{"word":"abrupt","verdict":"correct","at":1930651320000}],"bonus":{"attempts":[{"word":{"spelling":"abide","entry":"abide","inflects":null,"rank":1},"distance":5,"points":100,"at":1930651320000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', '2031-03-07', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930651380000},{"word":"abrupt","verdict":"correct","at":1930651380000}],"bonus":{"attempts":[{"word":{"spelling":"zone","entry":"zone","inflects":null,"rank":24},"distance":18,"points":50,"at":1930651380000},{"word":{"spelling":"yes","entry":"yes","inflects":null,"rank":23},"distance":17,"points":50,"at":1930651380000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', '2031-03-07', 2, '{"guesses":[{"word":"abrupt","verdict":"correct","at":1930651440000}],"bonus":{"attempts":[{"word":{"spelling":"yes","entry":"yes","inflects":null,"rank":23},"distance":17,"points":50,"at":1930651440000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', '2031-03-08', 3, '{"guesses":[{"word":"the","verdict":"wrong","at":1930737600000},{"word":"kitchen","verdict":"correct","at":1930737600000}],"bonus":{"attempts":[{"word":{"spelling":"yes","entry":"yes","inflects":null,"rank":23},"distance":10,"points":100,"at":1930737600000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', '2031-03-08', 2, '{"guesses":[{"word":"kitchen","verdict":"correct","at":1930737600000}],"bonus":{"attempts":[{"word":{"spelling":"zone","entry":"zone","inflects":null,"rank":24},"distance":11,"points":50,"at":1930737600000},{"word":{"spelling":"abide","entry":"abide","inflects":null,"rank":1},"distance":12,"points":50,"at":1930737600000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', '2031-03-08', 3, '{"guesses":[{"word":"kitchen","verdict":"correct","at":1930737660000}],"bonus":{"attempts":[{"word":{"spelling":"zone","entry":"zone","inflects":null,"rank":24},"distance":11,"points":50,"at":1930737660000},{"word":{"spelling":"abide","entry":"abide","inflects":null,"rank":1},"distance":12,"points":50,"at":1930737660000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', '2031-03-08', 6, '{"guesses":[{"word":"the","verdict":"wrong","at":1930737720000},{"word":"and","verdict":"wrong","at":1930737720000},{"word":"with","verdict":"wrong","at":1930737720000},{"word":"from","verdict":"wrong","at":1930737720000},{"word":"they","verdict":"wrong","at":1930737720000},{"word":"would","verdict":"wrong","at":1930737720000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93ff-729e-a952-42508b693544', '2031-03-08', 3, '{"guesses":[{"word":"the","verdict":"wrong","at":1930737720000},{"word":"kitchen","verdict":"correct","at":1930737720000}],"bonus":{"attempts":[{"word":{"spelling":"yes","entry":"yes","inflects":null,"rank":23},"distance":10,"points":100,"at":1930737720000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', '2031-03-08', 6, '{"guesses":[{"word":"the","verdict":"wrong","at":1930737840000},{"word":"and","verdict":"wrong","at":1930737840000},{"word":"with","verdict":"wrong","at":1930737840000},{"word":"from","verdict":"wrong","at":1930737840000},{"word":"they","verdict":"wrong","at":1930737840000},{"word":"would","verdict":"wrong","at":1930737840000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', '2031-03-09', 5, '{"guesses":[{"word":"the","verdict":"wrong","at":1930824060000},{"word":"and","verdict":"wrong","at":1930824060000},{"word":"mango","verdict":"correct","at":1930824060000}],"bonus":{"attempts":[{"word":{"spelling":"yes","entry":"yes","inflects":null,"rank":23},"distance":8,"points":100,"at":1930824060000},{"word":{"spelling":"able","entry":"able","inflects":null,"rank":2},"distance":13,"points":50,"at":1930824060000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93ff-729e-a952-42508b693544', '2031-03-09', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930824120000},{"word":"and","verdict":"wrong","at":1930824120000},{"word":"mango","verdict":"correct","at":1930824120000}],"bonus":{"attempts":[{"word":{"spelling":"able","entry":"able","inflects":null,"rank":2},"distance":13,"points":50,"at":1930824120000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', '2031-03-09', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930824180000},{"word":"mango","verdict":"correct","at":1930824180000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', '2031-03-09', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930824240000},{"word":"mango","verdict":"correct","at":1930824240000}],"bonus":{"attempts":[{"word":{"spelling":"able","entry":"able","inflects":null,"rank":2},"distance":13,"points":50,"at":1930824240000},{"word":{"spelling":"zone","entry":"zone","inflects":null,"rank":24},"distance":9,"points":100,"at":1930824240000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', '2031-03-09', 3, '{"guesses":[{"word":"the","verdict":"wrong","at":1930824060000},{"word":"and","verdict":"wrong","at":1930824060000},{"word":"mango","verdict":"correct","at":1930824060000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', '2031-03-10', 3, '{"guesses":[{"word":"zone","verdict":"correct","at":1930910400000}],"bonus":{"attempts":[{"word":{"spelling":"abide","entry":"abide","inflects":null,"rank":1},"distance":23,"points":25,"at":1930910400000},{"word":{"spelling":"able","entry":"able","inflects":null,"rank":2},"distance":22,"points":25,"at":1930910400000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', '2031-03-10', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930910460000},{"word":"zone","verdict":"correct","at":1930910460000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', '2031-03-10', 5, '{"guesses":[{"word":"the","verdict":"wrong","at":1930910460000},{"word":"and","verdict":"wrong","at":1930910460000},{"word":"zone","verdict":"correct","at":1930910460000}],"bonus":{"attempts":[{"word":{"spelling":"yes","entry":"yes","inflects":null,"rank":23},"distance":1,"points":100,"at":1930910460000},{"word":{"spelling":"able","entry":"able","inflects":null,"rank":2},"distance":22,"points":25,"at":1930910460000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-93ff-729e-a952-42508b693544', '2031-03-10', 2, '{"guesses":[{"word":"the","verdict":"wrong","at":1930910580000},{"word":"zone","verdict":"correct","at":1930910580000}],"bonus":{"attempts":[],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.define_games VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', '2031-03-10', 4, '{"guesses":[{"word":"the","verdict":"wrong","at":1930910580000},{"word":"and","verdict":"wrong","at":1930910580000},{"word":"zone","verdict":"correct","at":1930910580000}],"bonus":{"attempts":[{"word":{"spelling":"abide","entry":"abide","inflects":null,"rank":1},"distance":23,"points":25,"at":1930910580000}],"hint":null,"skipped":false},"request_ids":[]}');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-07', '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.dictionary_days VALUES ('vi', '2031-03-07', 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-08', '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.dictionary_days VALUES ('vi', '2031-03-08', 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-09', '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.dictionary_days VALUES ('vi', '2031-03-09', 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.dictionary_days VALUES ('en', '2031-03-10', '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.dictionary_days VALUES ('vi', '2031-03-10', 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.dictionary_packs VALUES ('86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb', '\x57484c414e470d0a0100000086007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb0a01000000000000789c4d90c1b283200c45d7bccfc89a855afbdaf237a85468151cc45adbe9bf3766d1b0c990730373c81b06edfb45f70614180f12a28e2e3933837a8306554a68401d24b4a02a091d5543fc0aaa96d013b134e388df401d25dc291d281d29f594062213914864a69aa82e943ee8ee4af549af6d34ffc2f3e7f3a71bd719214a6145214e854030605f657d884988430e1604750e1e78e59881b84c38f29f91d978242726be13e2fc6b5b8de9e5d75edd6c51aa6010c3888035ed367a04ec7977a9b56667ac3aeade1b7cb8ac33e4fb80846d437333ed3ec4ba5370bb6dc9bac9ee4b3ae7fd86808d57fdc4adb1f0ea12fea062e1352c037eb962e3cdccd8b3ed2bf87df3ecfa0593557e4b');
INSERT INTO public.dictionary_packs VALUES ('c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221', '\x57484c414e470d0a01000000c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e302216400000000000000789c3dca310a802018c5f1f9eb186f6ec81a026f2322296482568b7897daba87174bbec1e507ffc7cbd8d5b15d6a3390b81d464415dde94c82cc50906284660d6b59cf06b61d452983b6f50944822c4db44e34f8fab59e7ba7fa6a4bb4f4e107414c1f77');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 1, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 1, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 1, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 2, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 3, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 3, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 3, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 3, 0, '[[5000,-1],[5100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 4, 0, '[[100,-1],[200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 4, 0, '[[100,-1],[200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 4, 0, '[[100,-1],[200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 4, 0, '[[5100,-1],[5200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 5, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 5, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 6, 1, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 6, 1, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.2031-W10', 6, 1, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.all', 6, 1, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 7, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 7, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 7, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 8, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 9, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 9, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 9, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 9, 0, '[[5000,-1],[5050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 10, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 10, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W10', 10, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 10, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 11, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 11, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 12, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 12, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 12, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-07', 13, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 13, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 13, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 14, 0, '[[4000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 15, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 15, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 15, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 15, 0, '[[4000,-1],[4050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 16, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 16, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 17, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 17, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 18, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 18, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 18, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 19, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 19, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.2031-W10', 19, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.all', 19, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 20, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 20, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 21, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 21, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 21, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 22, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 22, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W10', 22, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 22, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 23, 0, '[[6000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 24, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 24, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 24, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 24, 0, '[[6000,-1],[6100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 25, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 25, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 25, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 26, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 27, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 27, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 27, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 27, 0, '[[5000,-1],[5050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 28, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 28, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 28, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 28, 0, '[[5050,-1],[5100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 29, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 29, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.2031-W10', 29, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.all', 29, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 30, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 30, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 30, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 31, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 31, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.2031-W10', 31, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.all', 31, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 32, 0, '[[6000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 33, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 33, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 33, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 33, 0, '[[6000,-1],[6050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 34, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 34, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.2031-W10', 34, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.all', 34, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 35, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 35, 0, '[[22,-1],[35,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 35, 0, '[[22,-1],[35,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 36, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 36, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 36, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 37, 0, '[[6000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 38, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 38, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 38, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 38, 0, '[[6000,-1],[6050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 39, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 39, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 39, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 39, 0, '[[6050,-1],[6100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 40, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 40, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 41, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 41, 0, '[[22,-1],[44,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 41, 0, '[[22,-1],[44,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 42, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 42, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 42, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 43, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 44, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 44, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 44, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 44, 0, '[[5000,-1],[5100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 45, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 45, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 46, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 46, 0, '[[4,-1],[17,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 46, 0, '[[4,-1],[17,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 47, 0, '[[6000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 48, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 48, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 49, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 49, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 50, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 50, 0, '[[4,-1],[8,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 50, 0, '[[4,-1],[8,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 51, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 51, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 51, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 52, 0, '[[6000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 53, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 53, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 53, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 53, 0, '[[6000,-1],[6050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 54, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 54, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 54, 0, '[[50,-1],[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 54, 0, '[[6050,-1],[6100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 55, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 55, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-1.2031-W10', 55, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-1.all', 55, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 56, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 56, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-1.2031-W10', 56, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-1.all', 56, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 58, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 58, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 59, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 59, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 60, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 60, 0, '[[4,-1],[17,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 60, 0, '[[4,-1],[17,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 61, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 62, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 62, 0, '[[50,-1],[150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 62, 0, '[[50,-1],[150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 62, 0, '[[5000,-1],[5100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 63, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 63, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 64, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 64, 0, '[[13,-1],[17,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 64, 0, '[[13,-1],[17,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 65, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 65, 0, '[[4,-1],[8,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 65, 0, '[[4,-1],[8,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 66, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 66, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.2031-W10', 66, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.all', 66, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 67, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 67, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 68, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 68, 0, '[[4,-1],[26,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 68, 0, '[[4,-1],[26,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 70, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 70, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 71, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 71, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.2031-W10', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.all', 72, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 73, 0, '[[100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 73, 0, '[[100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 73, 0, '[[100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 73, 0, '[[22,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 73, 0, '[[22,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 73, 0, '[[44,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 73, 0, '[[44,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 73, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 73, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 73, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 73, 0, '[[5100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 73, 0, '[[3,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 73, 0, '[[3,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.2031-W10', 73, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.all', 73, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 74, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 74, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 74, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 74, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 74, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 74, 0, '[[44,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 74, 0, '[[44,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 74, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 74, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 74, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 74, 0, '[[5100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 74, 0, '[[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 74, 0, '[[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.2031-W10', 74, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.all', 74, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 75, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 75, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-1.2031-W10', 75, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-1.all', 75, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.2031-W10', 75, 0, '[[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.all', 75, 0, '[[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 75, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 75, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.2031-W10', 75, 0, '[[1,-5]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-1.all', 75, 0, '[[1,-5]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W10', 75, 0, '[[1,5]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 75, 0, '[[1,5]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 76, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 76, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 76, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 77, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 77, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 77, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 78, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 78, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 79, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 79, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.2031-W10', 79, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.all', 79, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 80, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 80, 0, '[[17,-1],[21,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 80, 0, '[[17,-1],[21,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 81, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 81, 0, '[[8,-1],[21,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 81, 0, '[[8,-1],[21,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 82, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 82, 0, '[[4,-1],[38,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 82, 0, '[[4,-1],[38,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 83, 0, '[[4000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-09', 84, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 84, 0, '[[100,-1],[200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 84, 0, '[[100,-1],[200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 84, 0, '[[4000,-1],[4100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-09', 85, 0, '[[100,-1],[150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 85, 0, '[[200,-1],[250,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 85, 0, '[[200,-1],[250,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 85, 0, '[[4100,-1],[4150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 86, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 86, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 87, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 87, 0, '[[35,-1],[39,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 87, 0, '[[35,-1],[39,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 88, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 88, 0, '[[4,-1],[38,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 88, 0, '[[4,-1],[38,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 89, 0, '[[4000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 90, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 90, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W10', 90, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 90, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 91, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 91, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W10', 91, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 91, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 92, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 92, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 92, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 93, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 93, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 93, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 94, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 94, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.2031-W10', 94, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.all', 94, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 95, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 95, 0, '[[17,-1],[21,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 95, 0, '[[17,-1],[21,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 96, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 96, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 96, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 97, 0, '[[4000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-09', 98, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 98, 0, '[[150,-1],[200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 98, 0, '[[150,-1],[200,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 98, 0, '[[4000,-1],[4050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 99, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 99, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W10', 99, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 99, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 100, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 100, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.2031-W10', 100, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-2.all', 100, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 101, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 101, 0, '[[26,-1],[30,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 101, 0, '[[26,-1],[30,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 102, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 103, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 103, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.2031-W10', 103, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.all', 103, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 104, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-09', 105, 0, '[[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 105, 0, '[[100,-1],[150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 105, 0, '[[100,-1],[150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 105, 0, '[[5000,-1],[5050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-09', 106, 0, '[[50,-1],[150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 106, 0, '[[150,-1],[250,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 106, 0, '[[150,-1],[250,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 106, 0, '[[5050,-1],[5150,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 107, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 107, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 108, 0, '[[100,-1],[200,-1],[300,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 108, 0, '[[100,-1],[200,-1],[300,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 108, 0, '[[22,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 108, 0, '[[13,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 108, 0, '[[17,-1],[21,1],[39,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 108, 0, '[[17,-1],[21,1],[39,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 108, 0, '[[6000,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 108, 0, '[[2,-1],[3,-1],[5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 108, 0, '[[2,-1],[3,-1],[5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W10', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 108, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 108, 0, '[[2,-2],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 108, 0, '[[2,-2],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W10', 108, 0, '[[1,-2],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 108, 0, '[[1,-2],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W10', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 109, 0, '[]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 110, 0, '[[22,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 110, 0, '[[8,1],[30,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 110, 0, '[[8,1],[30,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 111, 0, '[[50,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 111, 0, '[[50,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 111, 0, '[[50,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 111, 0, '[[6050,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 112, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 112, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 112, 0, '[[4,-1],[8,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 113, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 113, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 113, 0, '[[21,-1],[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 114, 0, '[[6000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-10', 115, 0, '[[25,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W11', 115, 0, '[[25,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 115, 0, '[[300,-1],[325,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 115, 0, '[[6000,-1],[6025,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-10', 116, 0, '[[25,-1],[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W11', 116, 0, '[[25,-1],[50,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 116, 0, '[[325,-1],[350,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 116, 0, '[[6025,-1],[6050,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W11', 117, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 117, 0, '[[4,-1],[5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W11', 117, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 117, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W11', 118, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 118, 0, '[[5,-1],[6,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W11', 118, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 118, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 119, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 119, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 119, 0, '[[13,-1],[17,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 120, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W11', 121, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 121, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W11', 122, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 122, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W11', 122, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 122, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 123, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 123, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 123, 0, '[[21,-1],[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 124, 0, '[[4000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-10', 125, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W11', 125, 0, '[[100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 125, 0, '[[250,-1],[350,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 125, 0, '[[4000,-1],[4100,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-10', 126, 0, '[[100,-1],[125,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W11', 126, 0, '[[100,-1],[125,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 126, 0, '[[350,-1],[375,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 126, 0, '[[4100,-1],[4125,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W11', 127, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 127, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W11', 128, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 128, 0, '[[4,-1],[5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W11', 128, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 128, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 129, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 129, 0, '[[22,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 129, 0, '[[8,-1],[30,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 130, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 130, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 130, 0, '[[21,-1],[25,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W11', 131, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 131, 0, '[[2,-1],[3,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W11', 132, 0, '[[1,-1],[2,1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 132, 0, '[[3,-1],[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 133, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 133, 0, '[[4,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 133, 0, '[[21,-1],[25,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-10', 134, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W11', 134, 0, '[[34,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 134, 0, '[[34,-1],[68,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 135, 0, '[[5000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 136, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 136, 0, '[[13,1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 136, 0, '[[44,-1],[57,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 137, 0, '[[4000,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-10', 138, 0, '[[25,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W11', 138, 0, '[[25,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 138, 0, '[[250,-1],[275,1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 138, 0, '[[4000,-1],[4025,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W11', 139, 0, '[[1,1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 139, 0, '[[4,-1],[5,1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-08', 140, 0, '[[100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-09', 140, 0, '[[150,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-10', 140, 0, '[[125,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 140, 0, '[[250,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W11', 140, 0, '[[125,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 140, 0, '[[375,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 140, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 140, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 140, 0, '[[13,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 140, 0, '[[13,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 140, 0, '[[21,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 140, 0, '[[13,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 140, 0, '[[34,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 140, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-09', 140, 0, '[[34,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 140, 0, '[[38,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 140, 0, '[[38,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-08', 140, 0, '[[6100,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-09', 140, 0, '[[4150,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-10', 140, 0, '[[4125,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 140, 0, '[[3,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W11', 140, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 140, 0, '[[5,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.2031-W11', 140, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-2.all', 140, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.2031-W10', 140, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.chat-3.all', 140, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 140, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 140, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W10', 140, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 140, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-03-07', 141, 0, '[[50,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.2031-W10', 141, 0, '[[50,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('bonus.all', 141, 0, '[[50,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-07', 141, 0, '[[13,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-08', 141, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-09', 141, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-03-10', 141, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W10', 141, 0, '[[21,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.2031-W11', 141, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.en.all', 141, 0, '[[25,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-07', 141, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-03-08', 141, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.2031-W10', 141, 0, '[[8,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('challenge.vi.all', 141, 0, '[[8,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('define.2031-03-07', 141, 0, '[[4050,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W10', 141, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.2031-W11', 141, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('doantu.all', 141, 0, '[[4,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.2031-W10', 141, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.all', 141, 0, '[[2,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.2031-W10', 141, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_counts VALUES ('semantle.chat-3.all', 141, 0, '[[1,-1]]');
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-03-07', '1.0', 4, 1930651200000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-94ad-7373-ae45-7082647e7dd1', 'challenge.en.2031-03-08', '1.0', 13, 1930737600000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.2031-03-08', '1.0', 22, 1930737600000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-03-08', '1.0', 13, 1930737660000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.en.2031-03-08', '1.0', 4, 1930737660000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-03-08', '1.0', 22, 1930737780000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en.2031-03-09', '1.0', 4, 1930824000000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.en.2031-03-09', '1.0', 13, 1930824060000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en.2031-03-09', '1.0', 13, 1930824120000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-03-09', '1.0', 4, 1930824180000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-03-10', '1.0', 13, 1930910400000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-03-10', '1.0', 22, 1930910520000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.2031-03-10', '1.0', 4, 1930910580000);
INSERT INTO public.leaderboard_disagreements VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.2031-03-10', '1.0', 13, 1930910580000);
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-03-07', -4, 1930651200000, 1048576, 1, 'A');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-W10', -21, 1930824060000, 113246231, 3, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.all', -34, 1930910400000, 118489090, 4, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define.2031-03-07', -5200, 1930651200000, 2097152, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'bonus.2031-03-07', -200, 1930651200000, 3145729, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'bonus.2031-W10', -300, 1930737600000, 113246240, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'bonus.all', -350, 1930910400000, 120586243, 3, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu.2031-W10', -5, 1930824180000, 108003328, 5, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu.all', -5, 1930824180000, 108003329, 5, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle.2031-W10', -4, 1930824060000, 113246247, 4, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle.all', -6, 1930910400000, 122683393, 6, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.2031-03-07', -4, 1930651200000, 7340032, 1, 'A');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.2031-W10', -21, 1930824120000, 99614721, 3, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.all', -25, 1930910580000, 139460610, 4, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define.2031-03-07', -5050, 1930651200000, 8388608, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'bonus.2031-03-07', -50, 1930651200000, 9437185, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'bonus.2031-W10', -200, 1930824120000, 102760450, 3, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'bonus.all', -200, 1930824120000, 102760451, 3, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu.2031-W10', -4, 1930824120000, 103809024, 4, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu.all', -4, 1930824120000, 103809025, 4, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu.chat-2.2031-W10', -2, 1930824120000, 103809026, 2, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu.chat-2.all', -2, 1930824120000, 103809027, 2, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'define.2031-03-07', -6100, 1930651320000, 24117248, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'bonus.2031-03-07', -100, 1930651320000, 25165825, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'bonus.2031-W10', -100, 1930651320000, 25165826, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'bonus.all', -100, 1930651320000, 25165827, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-03-07', -4, 1930651380000, 26214400, 1, 'ĐẠT');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-W10', -8, 1930824180000, 105906177, 2, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.all', -30, 1930910520000, 135266306, 3, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'define.2031-03-07', -5100, 1930651380000, 27262976, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'bonus.2031-03-07', -100, 1930651380000, 28311553, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'bonus.2031-W10', -100, 1930651380000, 28311554, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'bonus.all', -100, 1930651380000, 28311555, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'semantle.2031-W10', -1, 1930651380000, 30408704, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'semantle.all', -1, 1930651380000, 30408705, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle.2031-W10', -1, 1930651440000, 35651584, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle.all', -2, 1930910460000, 127926273, 2, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-03-08', -13, 1930737600000, 113246230, 1, 'A');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define.2031-03-08', -6100, 1930737600000, 113246238, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu.2031-W10', -3, 1930824120000, 98566144, 3, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu.all', -4, 1930910460000, 126877697, 4, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.2031-03-08', -13, 1930737720000, 62914560, 1, 'B7');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define.2031-03-08', -5100, 1930737720000, 63963136, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'bonus.2031-03-08', -100, 1930737720000, 65011713, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'semantle.2031-W10', -1, 1930737840000, 73400320, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'semantle.all', -1, 1930737840000, 73400321, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'doantu.2031-W10', -3, 1930824000000, 81788928, 3, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'doantu.all', -3, 1930824000000, 81788929, 3, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'bonus.2031-03-08', -100, 1930737600000, 77594632, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'bonus.2031-W10', -250, 1930824240000, 110100482, 2, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'bonus.all', -275, 1930910580000, 144703491, 3, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.2031-03-07', -22, 1930651260000, 77594624, 1, 'ĐẠT');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.2031-03-08', -22, 1930737600000, 77594627, 1, 'ĐẠT');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.2031-W10', -44, 1930737600000, 77594625, 2, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.all', -57, 1930910580000, 142606338, 3, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.vi.2031-03-08', -4, 1930737600000, 77594628, 1, 'V');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.vi.2031-W10', -4, 1930737600000, 77594629, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.vi.all', -4, 1930737600000, 77594630, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'define.2031-03-08', -5100, 1930737600000, 77594631, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle.2031-W10', -4, 1930824240000, 112197632, 4, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle.all', -5, 1930910580000, 145752065, 5, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle.chat-2.2031-W10', -1, 1930651260000, 77594637, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle.chat-2.all', -1, 1930651260000, 77594638, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle.chat-3.2031-W10', -1, 1930651440000, 78643222, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle.chat-3.all', -2, 1930910460000, 127926275, 2, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle.chat-3.2031-W10', -2, 1930824060000, 113246249, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle.chat-3.all', -4, 1930910400000, 122683395, 4, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'semantle.chat-3.2031-W10', -1, 1930651380000, 78643210, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'semantle.chat-3.all', -1, 1930651380000, 78643211, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en.2031-03-09', -4, 1930824000000, 79691776, 1, 'B7');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en.2031-W10', -4, 1930824000000, 79691777, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en.all', -8, 1930910400000, 117440514, 2, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.vi.2031-03-09', -34, 1930824000000, 80740352, 1, 'V');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.vi.2031-W10', -34, 1930824000000, 80740353, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.vi.all', -34, 1930824000000, 80740354, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'doantu.chat-3.2031-W10', -1, 1930824000000, 82837506, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'doantu.chat-3.all', -1, 1930824000000, 82837507, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en.2031-03-09', -13, 1930824120000, 96468992, 1, 'B7');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en.2031-W10', -13, 1930824120000, 96468993, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en.all', -17, 1930910460000, 124780546, 2, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.vi.2031-03-09', -34, 1930824120000, 97517568, 1, 'V');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.vi.2031-W10', -34, 1930824120000, 97517569, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.vi.all', -34, 1930824120000, 97517570, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu.chat-3.2031-W10', -1, 1930824120000, 98566146, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu.chat-3.all', -1, 1930824120000, 98566147, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.2031-03-09', -4, 1930824120000, 99614720, 1, 'ĐẠT');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.vi.2031-03-09', -34, 1930824120000, 100663296, 1, 'V');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.vi.2031-W10', -34, 1930824120000, 100663297, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.vi.all', -68, 1930910580000, 140509186, 2, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define.2031-03-09', -4050, 1930824120000, 101711872, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'bonus.2031-03-09', -50, 1930824120000, 102760449, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'semantle.2031-W10', -1, 1930824120000, 104857600, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'semantle.all', -1, 1930824120000, 104857601, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'semantle.chat-2.2031-W10', -1, 1930824120000, 104857602, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'semantle.chat-2.all', -1, 1930824120000, 104857603, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-03-09', -4, 1930824180000, 105906176, 1, 'A');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'define.2031-03-09', -5000, 1930824180000, 106954752, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu.chat-3.2031-W10', -1, 1930824180000, 108003330, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu.chat-3.all', -1, 1930824180000, 108003331, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'define.2031-03-09', -5150, 1930824240000, 109051904, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'bonus.2031-03-09', -150, 1930824240000, 110100481, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'bonus.2031-03-08', -100, 1930737600000, 113246239, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-03-09', -4, 1930824060000, 113246233, 1, 'A');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.vi.2031-03-08', -4, 1930737600000, 113246234, 1, 'V');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.vi.2031-03-09', -34, 1930824060000, 113246237, 1, 'V');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.vi.2031-W10', -38, 1930824060000, 113246235, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.vi.all', -38, 1930824060000, 113246236, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define.2031-03-09', -4000, 1930824060000, 113246242, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu.chat-2.2031-W10', -2, 1930824060000, 113246245, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu.chat-2.all', -2, 1930824060000, 113246246, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en.2031-03-10', -4, 1930910400000, 117440512, 1, 'ĐẠT');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en.2031-W11', -4, 1930910400000, 117440513, 1, 'Người 0');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-03-10', -13, 1930910400000, 118489088, 1, 'B7');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en.2031-W11', -13, 1930910400000, 118489089, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define.2031-03-10', -6050, 1930910400000, 119537664, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'bonus.2031-03-10', -50, 1930910400000, 120586241, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'bonus.2031-W11', -50, 1930910400000, 120586242, 1, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle.2031-W11', -2, 1930910400000, 122683392, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle.chat-3.2031-W11', -2, 1930910400000, 122683394, 2, 'Người 3');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en.2031-03-10', -4, 1930910460000, 124780544, 1, 'A');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en.2031-W11', -4, 1930910460000, 124780545, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'define.2031-03-10', -5000, 1930910460000, 125829120, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu.2031-W11', -1, 1930910460000, 126877696, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle.2031-W11', -1, 1930910460000, 127926272, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle.chat-3.2031-W11', -1, 1930910460000, 127926274, 1, 'Renamed');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-03-10', -22, 1930910520000, 135266304, 1, 'B7');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en.2031-W11', -22, 1930910520000, 135266305, 1, 'Người 6');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.2031-03-10', -4, 1930910580000, 139460608, 1, 'ĐẠT');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en.2031-W11', -4, 1930910580000, 139460609, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.vi.2031-03-10', -34, 1930910580000, 140509184, 1, 'V');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.vi.2031-W11', -34, 1930910580000, 140509185, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define.2031-03-10', -5000, 1930910580000, 141557760, 1, 'Người 2');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.2031-03-10', -13, 1930910580000, 142606336, 1, 'A');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en.2031-W11', -13, 1930910580000, 142606337, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'define.2031-03-10', -4025, 1930910580000, 143654912, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'bonus.2031-03-10', -25, 1930910580000, 144703489, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'bonus.2031-W11', -25, 1930910580000, 144703490, 1, 'Người 4');
INSERT INTO public.leaderboard_entries VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle.2031-W11', -1, 1930910580000, 145752064, 1, 'Người 4');
INSERT INTO public.leaderboard_leagues VALUES ('5b3a851d-78f3-40a2-b685-87ef30069832', 'Friends', '0H8A-0WX1-6M6H');
INSERT INTO public.leaderboard_members VALUES ('5b3a851d-78f3-40a2-b685-87ef30069832', '01a2aec0-93f9-7364-9da2-c59462b08808');
INSERT INTO public.leaderboard_members VALUES ('5b3a851d-78f3-40a2-b685-87ef30069832', '01a2aec0-93fc-743f-9c51-2f03670be8c8');
INSERT INTO public.leaderboard_members VALUES ('5b3a851d-78f3-40a2-b685-87ef30069832', '01a2aec0-93ff-729e-a952-42508b693544');
INSERT INTO public.leaderboard_members VALUES ('5b3a851d-78f3-40a2-b685-87ef30069832', '01a2aec0-9412-7457-97bd-969bdd234635');
INSERT INTO public.leaderboard_members VALUES ('5b3a851d-78f3-40a2-b685-87ef30069832', '01a2aec0-9404-74d5-ab99-2d0c0baf54cd');
INSERT INTO public.leaderboard_moved_chats VALUES (-1, -3);
INSERT INTO public.leaderboard_players VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'Renamed', 1, NULL, 1);
INSERT INTO public.leaderboard_players VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'Người 4', 1, NULL, 2);
INSERT INTO public.leaderboard_players VALUES ('01a2aec0-94ad-7373-ae45-7082647e7dd1', '', 4, '01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 1);
INSERT INTO public.leaderboard_players VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'Người 3', 1, NULL, 1);
INSERT INTO public.leaderboard_players VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'Người 5', 2, NULL, 1);
INSERT INTO public.leaderboard_players VALUES ('01a2aec0-9418-71c9-8059-2b310cc2c63d', '', 3, NULL, 1);
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en', '2031-03-07', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-07","at":1930651200000,"kind":{"challenge":{"language":"en","score":4,"initials":"A","history":["cat"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define', '2031-03-07', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-07","at":1930651200000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":200,"updated_at":1930651200000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu', '0-0-0', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-07","at":1930651200000,"kind":{"solve":{"game":"doantu","id":"0-0-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle', '0-0-1', -3, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-07","at":1930651200000,"kind":{"solve":{"game":"semantle","id":"0-0-1","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en', '2031-03-07', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-07","at":1930651200000,"kind":{"challenge":{"language":"en","score":4,"initials":"A","history":["cat"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define', '2031-03-07', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-07","at":1930651200000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":50,"updated_at":1930651200000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu', '0-1-0', -2, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-07","at":1930651200000,"kind":{"solve":{"game":"doantu","id":"0-1-0","chat":-2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu', '0-1-1', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-07","at":1930651200000,"kind":{"solve":{"game":"doantu","id":"0-1-1","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en', '2031-03-07', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-07","at":1930651260000,"kind":{"challenge":{"language":"en","score":22,"initials":"ĐẠT","history":["cat","fish","mango"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle', '0-3-0', -2, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-07","at":1930651260000,"kind":{"solve":{"game":"semantle","id":"0-3-0","chat":-2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle', '0-3-1', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-07","at":1930651260000,"kind":{"solve":{"game":"semantle","id":"0-3-1","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'define', '2031-03-07', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-07","at":1930651320000,"kind":{"define":{"won":true,"guesses":1,"bonus_points":100,"updated_at":1930651320000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en', '2031-03-07', NULL, '{"player_id":"01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a","name":"Người 6","day":"2031-03-07","at":1930651380000,"kind":{"challenge":{"language":"en","score":4,"initials":"ĐẠT","history":["cat"],"rank":4}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'define', '2031-03-07', NULL, '{"player_id":"01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a","name":"Người 6","day":"2031-03-07","at":1930651380000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":100,"updated_at":1930651380000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'semantle', '0-6-0', -3, '{"player_id":"01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a","name":"Người 6","day":"2031-03-07","at":1930651380000,"kind":{"solve":{"game":"semantle","id":"0-6-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.en', '2031-03-07', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-07","at":1930651380000,"kind":{"challenge":{"language":"en","score":4,"initials":"A","history":["cat"],"rank":4}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'semantle', '0-7-0', -3, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-07","at":1930651380000,"kind":{"solve":{"game":"semantle","id":"0-7-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'define', '2031-03-07', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-07","at":1930651440000,"kind":{"define":{"won":true,"guesses":1,"bonus_points":50,"updated_at":1930651440000}},"removed":true}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle', '0-8-0', -3, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-07","at":1930651440000,"kind":{"solve":{"game":"semantle","id":"0-8-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en', '2031-03-08', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-08","at":1930737600000,"kind":{"challenge":{"language":"en","score":22,"initials":"ĐẠT","history":["cat","fish","mango"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.vi', '2031-03-08', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-08","at":1930737600000,"kind":{"challenge":{"language":"vi","score":4,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'define', '2031-03-08', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-08","at":1930737600000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":100,"updated_at":1930737600000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle', '1-1-0', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-08","at":1930737600000,"kind":{"solve":{"game":"semantle","id":"1-1-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en', '2031-03-08', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-08","at":1930737600000,"kind":{"challenge":{"language":"en","score":13,"initials":"A","history":["cat","fish"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define', '2031-03-08', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-08","at":1930737600000,"kind":{"define":{"won":true,"guesses":1,"bonus_points":100,"updated_at":1930737600000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle', '1-2-0', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-08","at":1930737660000,"kind":{"solve":{"game":"semantle","id":"1-2-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu', '1-2-1', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-08","at":1930737660000,"kind":{"solve":{"game":"doantu","id":"1-2-1","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.en', '2031-03-08', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-08","at":1930737660000,"kind":{"challenge":{"language":"en","score":4,"initials":"ĐẠT","history":["cat"],"rank":4}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.vi', '2031-03-08', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-08","at":1930737660000,"kind":{"challenge":{"language":"vi","score":4,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'define', '2031-03-08', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-08","at":1930737660000,"kind":{"define":{"won":true,"guesses":1,"bonus_points":100,"updated_at":1930737660000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'doantu', '1-3-0', -3, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-08","at":1930737660000,"kind":{"solve":{"game":"doantu","id":"1-3-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'doantu', '1-3-1', -3, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-08","at":1930737660000,"kind":{"solve":{"game":"doantu","id":"1-3-1","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'define', '2031-03-08', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-08","at":1930737720000,"kind":{"define":{"won":false,"guesses":6,"bonus_points":0,"updated_at":1930737720000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu', '1-4-0', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-08","at":1930737720000,"kind":{"solve":{"game":"doantu","id":"1-4-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu', '1-4-1', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-08","at":1930737720000,"kind":{"solve":{"game":"doantu","id":"1-4-1","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en', '2031-03-08', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-08","at":1930737720000,"kind":{"challenge":{"language":"en","score":13,"initials":"B7","history":["cat","fish"],"rank":2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define', '2031-03-08', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-08","at":1930737720000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":100,"updated_at":1930737720000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu', '1-5-0', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-08","at":1930737720000,"kind":{"solve":{"game":"doantu","id":"1-5-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en', '2031-03-08', NULL, '{"player_id":"01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a","name":"Người 6","day":"2031-03-08","at":1930737780000,"kind":{"challenge":{"language":"en","score":22,"initials":"B7","history":["cat","fish","mango"],"rank":1}},"removed":true}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'define', '2031-03-08', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-08","at":1930737840000,"kind":{"define":{"won":false,"guesses":6,"bonus_points":0,"updated_at":1930737840000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'semantle', '1-8-0', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-08","at":1930737840000,"kind":{"solve":{"game":"semantle","id":"1-8-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'doantu', '1-8-1', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-08","at":1930737840000,"kind":{"solve":{"game":"doantu","id":"1-8-1","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en', '2031-03-09', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-09","at":1930824000000,"kind":{"challenge":{"language":"en","score":4,"initials":"B7","history":["cat"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.vi', '2031-03-09', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-09","at":1930824000000,"kind":{"challenge":{"language":"vi","score":34,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'doantu', '2-0-0', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-09","at":1930824000000,"kind":{"solve":{"game":"doantu","id":"2-0-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'doantu', '2-0-1', -3, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-09","at":1930824000000,"kind":{"solve":{"game":"doantu","id":"2-0-1","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.en', '2031-03-09', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-09","at":1930824060000,"kind":{"challenge":{"language":"en","score":13,"initials":"A","history":["cat","fish"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.vi', '2031-03-09', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-09","at":1930824060000,"kind":{"challenge":{"language":"vi","score":34,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'define', '2031-03-09', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-09","at":1930824060000,"kind":{"define":{"won":true,"guesses":3,"bonus_points":150,"updated_at":1930824060000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'doantu', '2-2-0', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-09","at":1930824060000,"kind":{"solve":{"game":"doantu","id":"2-2-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en', '2031-03-09', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Renamed","day":"2031-03-09","at":1930824120000,"kind":{"challenge":{"language":"en","score":13,"initials":"B7","history":["cat","fish"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.vi', '2031-03-09', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Renamed","day":"2031-03-09","at":1930824120000,"kind":{"challenge":{"language":"vi","score":34,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu', '2-4-0', -3, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-09","at":1930824120000,"kind":{"solve":{"game":"doantu","id":"2-4-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en', '2031-03-09', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-09","at":1930824120000,"kind":{"challenge":{"language":"en","score":4,"initials":"ĐẠT","history":["cat"],"rank":3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.vi', '2031-03-09', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-09","at":1930824120000,"kind":{"challenge":{"language":"vi","score":34,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define', '2031-03-09', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-09","at":1930824120000,"kind":{"define":{"won":true,"guesses":3,"bonus_points":50,"updated_at":1930824120000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'doantu', '2-5-0', -2, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-09","at":1930824120000,"kind":{"solve":{"game":"doantu","id":"2-5-0","chat":-2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'semantle', '2-5-1', -2, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-09","at":1930824120000,"kind":{"solve":{"game":"semantle","id":"2-5-1","chat":-2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en', '2031-03-09', NULL, '{"player_id":"01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a","name":"Người 6","day":"2031-03-09","at":1930824180000,"kind":{"challenge":{"language":"en","score":4,"initials":"A","history":["cat"],"rank":3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'define', '2031-03-09', NULL, '{"player_id":"01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a","name":"Người 6","day":"2031-03-09","at":1930824180000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":0,"updated_at":1930824180000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu', '2-7-0', -3, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-09","at":1930824180000,"kind":{"solve":{"game":"doantu","id":"2-7-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'define', '2031-03-09', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-09","at":1930824240000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":150,"updated_at":1930824240000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle', '2-8-0', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-09","at":1930824240000,"kind":{"solve":{"game":"semantle","id":"2-8-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en', '2031-03-09', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-09","at":1930824060000,"kind":{"challenge":{"language":"en","score":4,"initials":"A","history":["cat"],"rank":2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.vi', '2031-03-08', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-08","at":1930737600000,"kind":{"challenge":{"language":"vi","score":4,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.vi', '2031-03-09', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-09","at":1930824060000,"kind":{"challenge":{"language":"vi","score":34,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define', '2031-03-09', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-09","at":1930824060000,"kind":{"define":{"won":true,"guesses":3,"bonus_points":0,"updated_at":1930824060000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu', '0-4-0', -2, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-07","at":1930651320000,"kind":{"solve":{"game":"doantu","id":"0-4-0","chat":-2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'doantu', '2-3-1', -2, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-09","at":1930824060000,"kind":{"solve":{"game":"doantu","id":"2-3-1","chat":-2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle', '1-0-0', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-08","at":1930737600000,"kind":{"solve":{"game":"semantle","id":"1-0-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle', '2-3-0', -3, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"From Telegram","day":"2031-03-09","at":1930824060000,"kind":{"solve":{"game":"semantle","id":"2-3-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'challenge.en', '2031-03-10', NULL, '{"player_id":"01a2aec0-93f9-7364-9da2-c59462b08808","name":"Người 0","day":"2031-03-10","at":1930910400000,"kind":{"challenge":{"language":"en","score":4,"initials":"ĐẠT","history":["cat"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'challenge.en', '2031-03-10', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-10","at":1930910400000,"kind":{"challenge":{"language":"en","score":13,"initials":"B7","history":["cat","fish"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'define', '2031-03-10', NULL, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-10","at":1930910400000,"kind":{"define":{"won":true,"guesses":1,"bonus_points":50,"updated_at":1930910400000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle', '3-1-0', -3, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-10","at":1930910400000,"kind":{"solve":{"game":"semantle","id":"3-1-0","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'semantle', '3-1-1', -3, '{"player_id":"01a2aec0-9404-74d5-ab99-2d0c0baf54cd","name":"Người 3","day":"2031-03-10","at":1930910400000,"kind":{"solve":{"game":"semantle","id":"3-1-1","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'challenge.en', '2031-03-10', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Renamed","day":"2031-03-10","at":1930910460000,"kind":{"challenge":{"language":"en","score":4,"initials":"A","history":["cat"],"rank":2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'define', '2031-03-10', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Renamed","day":"2031-03-10","at":1930910460000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":0,"updated_at":1930910460000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'doantu', '3-2-0', NULL, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-10","at":1930910460000,"kind":{"solve":{"game":"doantu","id":"3-2-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'semantle', '3-2-1', -3, '{"player_id":"01a2aec0-93fc-743f-9c51-2f03670be8c8","name":"Người 1","day":"2031-03-10","at":1930910460000,"kind":{"solve":{"game":"semantle","id":"3-2-1","chat":-3}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'challenge.en', '2031-03-10', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-10","at":1930910460000,"kind":{"challenge":{"language":"en","score":13,"initials":"A","history":["cat","fish"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'define', '2031-03-10', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-10","at":1930910460000,"kind":{"define":{"won":true,"guesses":3,"bonus_points":125,"updated_at":1930910460000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'doantu', '3-3-0', NULL, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-10","at":1930910460000,"kind":{"solve":{"game":"doantu","id":"3-3-0","chat":null}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'doantu', '3-3-1', -2, '{"player_id":"01a2aec0-9412-7457-97bd-969bdd234635","name":"Người 5","day":"2031-03-10","at":1930910460000,"kind":{"solve":{"game":"doantu","id":"3-3-1","chat":-2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'challenge.en', '2031-03-10', NULL, '{"player_id":"01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a","name":"Người 6","day":"2031-03-10","at":1930910520000,"kind":{"challenge":{"language":"en","score":22,"initials":"B7","history":["cat","fish","mango"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.en', '2031-03-10', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-10","at":1930910580000,"kind":{"challenge":{"language":"en","score":4,"initials":"ĐẠT","history":["cat"],"rank":4}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'challenge.vi', '2031-03-10', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-10","at":1930910580000,"kind":{"challenge":{"language":"vi","score":34,"initials":"V","history":["chào"],"rank":1}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'define', '2031-03-10', NULL, '{"player_id":"01a2aec0-93ff-729e-a952-42508b693544","name":"Người 2","day":"2031-03-10","at":1930910580000,"kind":{"define":{"won":true,"guesses":2,"bonus_points":0,"updated_at":1930910580000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'challenge.en', '2031-03-10', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-10","at":1930910580000,"kind":{"challenge":{"language":"en","score":13,"initials":"A","history":["cat","fish"],"rank":2}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'define', '2031-03-10', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-10","at":1930910580000,"kind":{"define":{"won":true,"guesses":3,"bonus_points":25,"updated_at":1930910580000}}}');
INSERT INTO public.leaderboard_results VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'semantle', '3-7-0', NULL, '{"player_id":"01a2aec0-940a-7455-b1df-e82f1e2c2173","name":"Người 4","day":"2031-03-10","at":1930910580000,"kind":{"solve":{"game":"semantle","id":"3-7-0","chat":null}}}');
INSERT INTO public.migrations_define_game VALUES (1, 'games', '2026-12-25 19:49:50.022664+00', true, '\x1fa8a8619c0a2ffae02105538c459d1f3dbfa3a32b7cfecbea2806cbc6fc2b7bd6aebef6b9ab4ba1dd90a1defa9fe290', 26262867);
INSERT INTO public.migrations_dictionary VALUES (1, 'editions', '2026-12-25 19:49:49.89756+00', true, '\xa549fb308f21592bc258d922b94f7580db9e7acea1cbfc11b44cf6d1d44b61f95dd105d94f2f3fe9c38d6273a0990829', 15680386);
INSERT INTO public.migrations_duel_game VALUES (1, 'duels', '2026-12-25 19:49:50.065569+00', true, '\x5441ed3e5725c0a27bfcd0ee58f7dc4c6e3ed5e3d3c56204c830ac93ae89ded206ac33192ec5b555a65466c99d4df31b', 20435779);
INSERT INTO public.migrations_leaderboard VALUES (1, 'boards', '2026-12-25 19:49:49.941978+00', true, '\xc109cc1072c5271ee5ab4d4733a786cac7eee216c1ec23f040a0d2a1b1ea6481555fe84ceef1797e2d3935df7712091e', 68235833);
INSERT INTO public.migrations_players VALUES (1, 'players', '2026-12-25 19:49:50.098441+00', true, '\xc9c985262e02ec95f8c90b8da6f6ed73a736f11d267260477c754900422a757306e9532df4560d68946ca04fc7ac5b87', 12824841);
INSERT INTO public.migrations_replay_validator VALUES (1, 'challenges', '2026-12-25 19:49:49.922992+00', true, '\xab54f23256315d4c9b5b8285e405494132b2fac8ab082b598b00df627020f5bbafa3655608611f2cacdb4932b9595037', 11702326);
INSERT INTO public.migrations_runtime VALUES (1, 'shared', '2026-12-25 19:49:49.878279+00', true, '\x87d9cce4575c76c0b2eeeb5dbe12a2a8e5d0b517d162cab19d9e38631d03cd5a3f6dd2e7ea94c0bd101b124ee49c2ebe', 12182999);
INSERT INTO public.players VALUES ('01a2aec0-93f9-7364-9da2-c59462b08808', 'Người 0', NULL, 0, NULL, 0, 1930651200000, 1930651200000);
INSERT INTO public.players VALUES ('01a2aec0-93fc-743f-9c51-2f03670be8c8', 'Renamed', NULL, 0, NULL, 1, 1930651200000, 1930651200000);
INSERT INTO public.players VALUES ('01a2aec0-93ff-729e-a952-42508b693544', 'Người 2', NULL, 0, NULL, 0, 1930651200000, 1930651200000);
INSERT INTO public.players VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 'Người 3', 5000000001, 0, NULL, 1, 1930651200000, 1930651200000);
INSERT INTO public.players VALUES ('01a2aec0-940a-7455-b1df-e82f1e2c2173', 'Người 4', NULL, 0, NULL, 2, 1930651200000, 1930651200000);
INSERT INTO public.players VALUES ('01a2aec0-9412-7457-97bd-969bdd234635', 'Người 5', NULL, 1, NULL, 1, 1930651200000, 1930651200000);
INSERT INTO public.players VALUES ('01a2aec0-9415-74d7-96e1-2f9e4e4ebb4a', 'Người 6', NULL, 0, NULL, 0, 1930651200000, 1930651200000);
INSERT INTO public.players VALUES ('01a2aec0-94ad-7373-ae45-7082647e7dd1', '', NULL, 0, '01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 1, 1930651200000, 1930651200000);
INSERT INTO public.players_codes VALUES ('01a2aec0-9404-74d5-ab99-2d0c0baf54cd', 2, 'ed72b747e1c8e7526b445b8c92d84d62d76a7957aa2bd3158053555e9313aadc', 1930824840000);
INSERT INTO public.replay_best_words VALUES ('2031-03-07-en', '["cat"]', '[["object",14,0,6,false]]');
INSERT INTO public.replay_challenges VALUES ('2031-03-07-en', '5227993219418199211', 1, '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.replay_challenges VALUES ('2031-03-07-vi', '8926363122628294778', 1, 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.replay_challenges VALUES ('2031-03-08-en', '9681264109888633880', 1, '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.replay_challenges VALUES ('2031-03-08-vi', '5716070627544243041', 1, 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.replay_challenges VALUES ('2031-03-09-en', '2451736110986852058', 1, '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.replay_challenges VALUES ('2031-03-09-vi', '8485825065857501210', 1, 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.replay_challenges VALUES ('2031-03-10-en', '9058261186716287167', 1, '86007465e188ceee2e78e9c3fbd84edf8c1b36eabd8a135f6bd3cf18d705cfbb');
INSERT INTO public.replay_challenges VALUES ('2031-03-10-vi', '12094030366912499733', 1, 'c01b92ad65d3a53423025ea3dd18c49f274dc7ec403a2f7132781582e7e30221');
INSERT INTO public.runtime_instance VALUES ('fingerprint', 'dba08e6382d44028e7b80713b4a36d0b');
INSERT INTO public.runtime_instance VALUES ('first_day', '2031-03-07');
INSERT INTO public.runtime_locks VALUES ('leagues', 5);
INSERT INTO public.runtime_locks VALUES ('define-schedule', 4);
INSERT INTO public.runtime_locks VALUES ('leaderboard', 141);
INSERT INTO public.runtime_locks VALUES ('players', 6);
INSERT INTO public.runtime_locks VALUES ('define-players', 2);
INSERT INTO public.runtime_locks VALUES ('key-value', 3);
ALTER TABLE ONLY public.define_choices
    ADD CONSTRAINT define_choices_pkey PRIMARY KEY (day);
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
ALTER TABLE ONLY public.duel_duels
    ADD CONSTRAINT duel_duels_invite_code_key UNIQUE (invite_code);
ALTER TABLE ONLY public.duel_duels
    ADD CONSTRAINT duel_duels_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_counts
    ADD CONSTRAINT leaderboard_counts_pkey PRIMARY KEY (board, turn);
ALTER TABLE ONLY public.leaderboard_disagreements
    ADD CONSTRAINT leaderboard_disagreements_pkey PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.leaderboard_entries
    ADD CONSTRAINT leaderboard_entries_pkey PRIMARY KEY (player_id, board);
ALTER TABLE ONLY public.leaderboard_leagues
    ADD CONSTRAINT leaderboard_leagues_code_key UNIQUE (code);
ALTER TABLE ONLY public.leaderboard_leagues
    ADD CONSTRAINT leaderboard_leagues_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_members
    ADD CONSTRAINT leaderboard_members_pkey PRIMARY KEY (league_id, player_id);
ALTER TABLE ONLY public.leaderboard_moved_chats
    ADD CONSTRAINT leaderboard_moved_chats_pkey PRIMARY KEY (old_id);
ALTER TABLE ONLY public.leaderboard_players
    ADD CONSTRAINT leaderboard_players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.leaderboard_results
    ADD CONSTRAINT leaderboard_results_pkey PRIMARY KEY (player_id, game, key);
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
ALTER TABLE ONLY public.players_codes
    ADD CONSTRAINT players_codes_hash_key UNIQUE (hash);
ALTER TABLE ONLY public.players_codes
    ADD CONSTRAINT players_codes_pkey PRIMARY KEY (player_id, kind);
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
CREATE INDEX duel_duels_by_age ON public.duel_duels USING btree (updated_at);
CREATE INDEX duel_duels_by_first_player ON public.duel_duels USING btree (first_player);
CREATE INDEX duel_duels_by_second_player ON public.duel_duels USING btree (second_player);
CREATE INDEX leaderboard_entries_in_order ON public.leaderboard_entries USING btree (board, sort, reached_at, seq);
CREATE INDEX leaderboard_members_by_player ON public.leaderboard_members USING btree (player_id);
CREATE INDEX leaderboard_results_by_chat ON public.leaderboard_results USING btree (chat_id) WHERE (chat_id IS NOT NULL);
CREATE INDEX players_by_absence ON public.players USING btree (seen_at);
CREATE INDEX players_by_merge ON public.players USING btree (merged_into) WHERE (merged_into IS NOT NULL);
CREATE INDEX runtime_values_by_expiry ON public.runtime_values USING btree (expires_at) WHERE (expires_at IS NOT NULL);
