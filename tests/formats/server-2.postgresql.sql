CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.arbiters (
    tournament character varying NOT NULL,
    person character varying NOT NULL
);
CREATE TABLE public.chat_authors (
    game character varying NOT NULL,
    person character varying NOT NULL
);
CREATE TABLE public.claims (
    game character varying NOT NULL,
    holder character varying NOT NULL,
    side boolean NOT NULL,
    kind character varying NOT NULL,
    parent character varying,
    session character varying,
    created double precision
);
CREATE TABLE public.clubs (
    id character varying NOT NULL,
    person character varying NOT NULL,
    name character varying NOT NULL,
    revision integer NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.entrants (
    tournament character varying NOT NULL,
    person character varying NOT NULL,
    player integer NOT NULL
);
CREATE TABLE public.games (
    id character varying NOT NULL,
    terms json NOT NULL,
    start text NOT NULL,
    simul character varying,
    status character varying NOT NULL,
    turn boolean NOT NULL,
    due double precision,
    updated double precision NOT NULL,
    summary json NOT NULL,
    revision integer NOT NULL,
    keeper character varying NOT NULL,
    tournament character varying,
    edition integer DEFAULT 0 NOT NULL
);
CREATE TABLE public.heartbeat (
    id integer NOT NULL,
    seconds double precision NOT NULL,
    since double precision NOT NULL
);
CREATE TABLE public.log (
    game character varying NOT NULL,
    number integer NOT NULL,
    kind character varying NOT NULL,
    side boolean,
    request character varying,
    body json NOT NULL
);
CREATE TABLE public.mail_links (
    hash character varying NOT NULL,
    purpose character varying NOT NULL,
    letter character varying NOT NULL,
    mailbox character varying NOT NULL,
    person character varying,
    created double precision NOT NULL
);
CREATE TABLE public.notices (
    id character varying NOT NULL
);
CREATE TABLE public.outbox (
    id character varying NOT NULL,
    game character varying,
    person character varying NOT NULL,
    subject character varying NOT NULL,
    text text NOT NULL,
    tries integer NOT NULL,
    due double precision NOT NULL
);
CREATE TABLE public.owner_keys (
    hash character varying NOT NULL,
    expires double precision NOT NULL
);
CREATE TABLE public.passes (
    tournament character varying NOT NULL,
    hash character varying NOT NULL,
    player integer NOT NULL,
    salt character varying NOT NULL
);
CREATE TABLE public.people (
    id character varying NOT NULL,
    name character varying NOT NULL,
    account character varying,
    password character varying,
    email character varying,
    rating double precision,
    deviation double precision,
    rated_at double precision,
    email_status character varying DEFAULT 'unconfirmed'::character varying NOT NULL
);
CREATE TABLE public.presence (
    game character varying NOT NULL,
    process character varying NOT NULL,
    attendance json NOT NULL,
    listed character varying,
    addresses text NOT NULL
);
CREATE TABLE public.processes (
    id character varying NOT NULL,
    seen double precision NOT NULL
);
CREATE TABLE public.sessions (
    hash character varying NOT NULL,
    person character varying NOT NULL,
    created double precision,
    user_agent character varying,
    is_owner boolean DEFAULT false NOT NULL
);
CREATE TABLE public.studies (
    id character varying NOT NULL,
    person character varying NOT NULL,
    title character varying NOT NULL,
    revision integer NOT NULL,
    updated double precision NOT NULL,
    pgn text NOT NULL
);
CREATE TABLE public.tournaments (
    id character varying NOT NULL,
    person character varying NOT NULL,
    revision integer NOT NULL,
    updated double precision NOT NULL,
    due double precision,
    listing json NOT NULL,
    body text NOT NULL,
    listed boolean DEFAULT false NOT NULL
);
CREATE TABLE public.unscored (
    game character varying NOT NULL,
    tournament character varying NOT NULL
);
CREATE TABLE public.unsubscribed (
    mailbox character varying NOT NULL
);
INSERT INTO public.alembic_version VALUES ('2');
INSERT INTO public.arbiters VALUES ('night', 'ywecbwsqmbpu');
INSERT INTO public.chat_authors VALUES ('myagudbqwg7w', '626r2qnxmrhk');
INSERT INTO public.claims VALUES ('9aun39w39rvr', '8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea', false, 'token', 'ywecbwsqmbpu', NULL, NULL);
INSERT INTO public.claims VALUES ('9aun39w39rvr', '8e4a93d02d42cc7c8256317b7c1aa351068c63df5f6bd2976bc8095516bc72ff', false, 'invitation', 'epug98x4gzkk', NULL, NULL);
INSERT INTO public.claims VALUES ('9aun39w39rvr', 'ywecbwsqmbpu', false, 'person', NULL, NULL, NULL);
INSERT INTO public.claims VALUES ('9aun39w39rvr', '37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae', true, 'token', 'epug98x4gzkk', NULL, NULL);
INSERT INTO public.claims VALUES ('9aun39w39rvr', 'epug98x4gzkk', true, 'person', NULL, NULL, NULL);
INSERT INTO public.claims VALUES ('myagudbqwg7w', '37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae', false, 'token', 'epug98x4gzkk', NULL, NULL);
INSERT INTO public.claims VALUES ('myagudbqwg7w', 'epug98x4gzkk', false, 'person', NULL, NULL, NULL);
INSERT INTO public.claims VALUES ('myagudbqwg7w', '8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea', true, 'token', 'ywecbwsqmbpu', NULL, NULL);
INSERT INTO public.claims VALUES ('myagudbqwg7w', 'ywecbwsqmbpu', true, 'person', NULL, NULL, NULL);
INSERT INTO public.claims VALUES ('myagudbqwg7w', '5a3464444d33a68463513f5da667da8e38aaab130f7eeed4b4387644bcada617', true, 'link', 'ywecbwsqmbpu', NULL, 1798716786.2542229);
INSERT INTO public.claims VALUES ('myagudbqwg7w', 'krxzz3dn3wr3', true, 'person', '5a3464444d33a68463513f5da667da8e38aaab130f7eeed4b4387644bcada617', NULL, NULL);
INSERT INTO public.clubs VALUES ('club', 'epug98x4gzkk', 'The club', 3, '{"version": 1, "club": {"members": [{"id": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2700, "events": {"night": [1, 2]}}, {"id": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2300, "events": {"night": [3, 1]}}, {"id": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2200, "events": {"night": [0, 2]}}, {"id": 4, "entrant": {"name": "Sultan Khan", "rating": null, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 1000, "events": {"night": [-3, 1]}}, {"id": 5, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2000, "events": {"night": [-5, 2]}}], "admitted": 5}}');
INSERT INTO public.entrants VALUES ('night', 'ywecbwsqmbpu', 2);
INSERT INTO public.games VALUES ('9aun39w39rvr', '{"opponent": "friend", "rated": true, "odds": null, "simul": null, "board": null, "host": true, "created": "2026.12.25 10:02:12"}', '{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}', NULL, 'over', true, NULL, 1798192932.5692134, '{"id": "9aun39w39rvr", "status": "over", "variant": "standard", "time": "3days,leave14", "speed": "correspondence", "rated": true, "laws": "fide", "odds": null, "conditions": ["Rated"], "white": {"name": "Ann", "level": null, "rating": 1500, "gain": 162, "score": 1}, "black": {"name": "Bo", "level": null, "rating": 1500, "gain": -162, "score": 0}, "turn": "white", "ply": 2, "fen": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "last_move": "e7e5", "result": "1-0", "termination": "resignation", "reason": "White wins: Black resigned.", "board": null, "updated": 1798192932.5692134}', 7, 'k7wq2mz4hx9c', NULL, 0);
INSERT INTO public.games VALUES ('myagudbqwg7w', '{"opponent": "friend", "rated": true, "odds": null, "simul": null, "board": null, "host": true, "created": "2026.12.25 10:02:12"}', '{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}', NULL, 'playing', true, 259200.943, 1798716786.2722569, '{"id": "myagudbqwg7w", "status": "playing", "variant": "standard", "time": "3days,leave14", "speed": "correspondence", "rated": true, "laws": "fide", "odds": null, "conditions": ["Rated"], "white": {"name": "Bo", "level": null, "rating": 1338, "gain": null, "score": 0}, "black": {"name": "Ann", "level": null, "rating": 1662, "gain": null, "score": 1}, "turn": "white", "ply": 0, "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "last_move": null, "result": "*", "termination": null, "reason": null, "board": null, "updated": 1798716786.2722569}', 10, 'zxneap844cj4', NULL, 0);
INSERT INTO public.heartbeat VALUES (1, 2.835, 0);
INSERT INTO public.log VALUES ('9aun39w39rvr', 1, 'seat', true, NULL, '{"name": "Ann", "level": null, "account": "epug98x4gzkk", "rating": 1500, "score": 0, "since": 0.864}');
INSERT INTO public.log VALUES ('9aun39w39rvr', 2, 'seat', false, NULL, '{"name": "Bo", "level": null, "account": "ywecbwsqmbpu", "rating": 1500, "score": 0, "since": 0.89}');
INSERT INTO public.log VALUES ('9aun39w39rvr', 3, 'law', true, NULL, '{"kind": "move", "by": true, "text": "White plays 1. e4", "number": 1, "at_ms": 903, "move": "e2e4", "clocks_ms": [259200000, 259200000]}');
INSERT INTO public.log VALUES ('9aun39w39rvr', 4, 'law', false, NULL, '{"kind": "move", "by": false, "text": "Black plays 1...e5", "number": 2, "at_ms": 919, "move": "e7e5", "charged_ms": 16, "clocks_ms": [259200000, 259200000]}');
INSERT INTO public.log VALUES ('9aun39w39rvr', 5, 'law', false, NULL, '{"kind": "resignation", "by": false, "text": "Black resigns.", "law": "FIDE 5.1.2", "number": 3, "at_ms": 926, "ending": {"termination": "resignation", "winner": true, "reason": "White wins: Black resigned.", "law": "FIDE 5.1.2"}}');
INSERT INTO public.log VALUES ('9aun39w39rvr', 6, 'rating', true, NULL, '162');
INSERT INTO public.log VALUES ('9aun39w39rvr', 7, 'rating', false, NULL, '-162');
INSERT INTO public.log VALUES ('9aun39w39rvr', 8, 'rematch', true, NULL, 'true');
INSERT INTO public.log VALUES ('9aun39w39rvr', 9, 'next', false, NULL, '"myagudbqwg7w"');
INSERT INTO public.log VALUES ('myagudbqwg7w', 1, 'seat', false, NULL, '{"name": "Ann", "level": null, "account": "epug98x4gzkk", "rating": 1662, "score": 1, "since": 0.943}');
INSERT INTO public.log VALUES ('myagudbqwg7w', 2, 'seat', true, NULL, '{"name": "Bo", "level": null, "account": "ywecbwsqmbpu", "rating": 1338, "score": 0, "since": 0.943}');
INSERT INTO public.log VALUES ('myagudbqwg7w', 3, 'plan', false, NULL, '[["e2e4", "c7c5"]]');
INSERT INTO public.log VALUES ('myagudbqwg7w', 4, 'chat', false, NULL, '{"name": "Ann", "text": "Good luck", "id": "7a961857c1b1", "person": null}');
INSERT INTO public.log VALUES ('myagudbqwg7w', 5, 'call', true, NULL, '{"text": "Please come.", "at": 1.1}');
INSERT INTO public.log VALUES ('myagudbqwg7w', 6, 'answer', NULL, NULL, '"The arbiter: Play on."');
INSERT INTO public.log VALUES ('myagudbqwg7w', 7, 'pause', false, NULL, 'true');
INSERT INTO public.log VALUES ('myagudbqwg7w', 8, 'chat', NULL, NULL, '{"id": "nmv62j62xpye", "person": "626r2qnxmrhk", "name": "Di", "text": "From the gallery"}');
INSERT INTO public.mail_links VALUES ('a574c0d833aef787d6460a86078ac3c325e60dbb8d4b8eb0211273cf3bfa1a65', 'confirm', 's3bpny8y4a65', '1d50b7026477d6c2332aa16873a1ef06b09ee07c49fb469c3d6dd6f1ef281d27', '626r2qnxmrhk', 1798716786.760583);
INSERT INTO public.mail_links VALUES ('9516a9e2e51dd29ba6916c84040c7babeacc30ca717f61987d973ecc5c66f005', 'unsubscribe', 's3bpny8y4a65', '1d50b7026477d6c2332aa16873a1ef06b09ee07c49fb469c3d6dd6f1ef281d27', '626r2qnxmrhk', 1798716786.760583);
INSERT INTO public.outbox VALUES ('letter', 'myagudbqwg7w', 'ywecbwsqmbpu', 'Your move against Ann', 'You have White.', 1, 0);
INSERT INTO public.passes VALUES ('night', 'e6c3da5b206634d7f3f3586d747ffdb36b5c675757b380c6a5fe5c570c714349', 1, '');
INSERT INTO public.passes VALUES ('night', '1ba3d16e9881959f8c9a9762854f72c6e6321cdd44358a10a4e939033117eab9', 2, '');
INSERT INTO public.passes VALUES ('night', '3acb59306ef6e660cf832d1d34c4fba3d88d616f0bb5c2a9e0f82d18ef6fc167', 3, '');
INSERT INTO public.passes VALUES ('night', 'a417b5dc3d06d15d91c6687e27fc1705ebc56b3b2d813abe03066e5643fe4e74', 4, '');
INSERT INTO public.passes VALUES ('night', '0eeac8171768d0cdef3a20fee6db4362d019c91e10662a6b55186336e1a42778', 5, '');
INSERT INTO public.passes VALUES ('night', 'f4a4be34ee37e123f641a98f23ed0a25651b74b17f4594d800423dfedd1b169f', 1, 'DeiupKgL8Ip2UbZ1eiVw4w3f');
INSERT INTO public.passes VALUES ('night', '1625e89f318248fca1bed57580a2e16761b1d6a4b44f8e88e97c0ffde265b564', 2, 'VeRj_xfmjofaJVh8GJlSDwlC');
INSERT INTO public.passes VALUES ('night', '5f18627f6250983210ef7f9fa815a5ca7bc60016a2d5806474f203e333f46199', 3, 'nAeZp-HNWy1eu0p5WgDl0Hl0');
INSERT INTO public.passes VALUES ('night', '0e4888a748cf559e28624c8d6a8b7ee07888b356e54d87f80762752604dac270', 5, 'KXyiv2Wm4jKt55aHjUCM8UZq');
INSERT INTO public.passes VALUES ('night', '22a2bccefde6bcac0765a57634ce3c1ec893cf9c00b0c15c633467c7cb261283', 4, '-RUW0avUwdMqJpAjRC7O1rMZ');
INSERT INTO public.people VALUES ('epug98x4gzkk', 'Ann', 'ann', '$argon2id$v=19$m=65536,t=3,p=4$1VJDn5uvEz6/UXihFlr2SQ$ybTH/cqLWJfJ2tyjn2wcIy3VF6zE/ButR6GE7JKuRt0', NULL, 1662.2120026057648, 290.2305060910912, 1798192932.551948, 'unconfirmed');
INSERT INTO public.people VALUES ('ywecbwsqmbpu', 'Bo', 'bo', '$argon2id$v=19$m=65536,t=3,p=4$QYIsg0GUZXZ/XmHTwmy15A$T2h5h6XhMYNvGKSCp0BuZRyI3Pt7g/Q6NW6McfESoyA', NULL, 1337.7879973942352, 290.2305060910912, 1798192932.551948, 'unconfirmed');
INSERT INTO public.people VALUES ('ej6m2ygwzycx', 'Owner', NULL, NULL, NULL, NULL, NULL, NULL, 'unconfirmed');
INSERT INTO public.people VALUES ('krxzz3dn3wr3', 'Cy', NULL, NULL, NULL, NULL, NULL, NULL, 'unconfirmed');
INSERT INTO public.people VALUES ('626r2qnxmrhk', 'Di', NULL, NULL, 'di@example.org', NULL, NULL, NULL, 'confirmed');
INSERT INTO public.sessions VALUES ('1808b829b1e99bef132ff0ca2804c850a75c525c14fe0ee538ff318c076a0b0b', 'epug98x4gzkk', NULL, NULL, false);
INSERT INTO public.sessions VALUES ('d5a491930601fd0475a82fdbcda0aaa529ac1df8c8efb497d5c3160dfe77c6c1', 'ywecbwsqmbpu', NULL, NULL, false);
INSERT INTO public.sessions VALUES ('60d707583c55f4df14e7d263db98045ac6e77183d531a6652e69f14ac8d11f04', 'ej6m2ygwzycx', 1798716785.9856591, 'python-httpx/0.29.0', true);
INSERT INTO public.sessions VALUES ('1e2952b478968fb69e105423445683880726a3929232c26772e629d7ecf762cd', 'ywecbwsqmbpu', 1798716786.2113762, 'python-httpx/0.29.0', false);
INSERT INTO public.sessions VALUES ('08c7b1ee5d4f542053b531d371736e3d8ee3e14c9ace57cb40820daa5bc2f060', 'krxzz3dn3wr3', 1798716786.2645888, 'python-httpx/0.29.0', false);
INSERT INTO public.sessions VALUES ('b686f6ded91372277a5e3d1a00e08bac130fffaf771009f2d910e7b45759d53b', '626r2qnxmrhk', 1798716786.2806242, 'python-httpx/0.29.0', false);
INSERT INTO public.sessions VALUES ('d26099d95340d6375fe0cfe9ee83d272afbd7a76c27446d7da283c73eb437fb8', 'epug98x4gzkk', 1798716787.0647173, 'python-httpx/0.29.0', false);
INSERT INTO public.studies VALUES ('study', 'epug98x4gzkk', 'Gambits', 2, 1790000000, '[Event "Gambits"]
1. e4 e5 2. f4 $5 {The King''s Gambit.} (2. d4) *');
INSERT INTO public.tournaments VALUES ('night', 'epug98x4gzkk', 10, 1798716787.2491531, NULL, '{"id": "night", "name": "Club night", "system": "Swiss", "players": 5, "standing": "Finished"}', '{"version": 1, "tournament": {"id": "night", "regulations": {"name": "Club night", "system": "swiss", "rounds": 2, "cycles": 1, "boards": 4, "variant": "standard", "time": "", "order": null, "first_color": "white", "scoring": {"win": 1.0, "draw": 0.5, "loss": 0.0, "bye": 1.0, "absence": 0.0}, "tiebreaks": ["BH", "SB"], "ratings": "club", "mixed_federations": true, "place": "", "federation": "", "date": "2026-01-10", "chief_arbiter": "", "online": false, "interval": 60, "default_time": 300}, "players": [{"id": 1, "number": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "joined": 1, "left": null, "bonus": {}, "member": 1}, {"id": 2, "number": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {"1": "half"}, "joined": 1, "left": null, "bonus": {}, "member": 2}, {"id": 3, "number": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "joined": 1, "left": null, "bonus": {}, "member": 3}, {"id": 5, "number": 4, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "joined": 1, "left": null, "bonus": {}, "member": 5}, {"id": 4, "number": 5, "entrant": {"name": "Sultan Khan", "rating": 1000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 0}, "byes": {"2": "pairing"}, "joined": 1, "left": null, "bonus": {}, "member": 4}], "teams": [], "rounds": [{"pairings": [{"white": 1, "black": 5, "result": "1-0", "automatic": false, "rated": true, "game": null, "pgn": ""}, {"white": 4, "black": 3, "result": "0-1", "automatic": false, "rated": true, "game": null, "pgn": "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Sultan Khan\"]\n[Black \"Paul Morphy\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1"}], "matches": [], "date": "2026-12-26"}, {"pairings": [{"white": 3, "black": 1, "result": "0-1", "automatic": false, "rated": true, "game": null, "pgn": ""}, {"white": 5, "black": 2, "result": "0-1", "automatic": false, "rated": true, "game": null, "pgn": ""}], "matches": [], "date": "2026-12-26"}], "separations": [], "other_system": "", "finished": true, "held": false, "obstacle": "", "entered": 5, "roster": "club", "minutes": [{"at": 1798273352.0, "by": "", "text": "The tournament is announced."}, {"at": 1798716787.2, "by": "Ann", "text": "The games in play are now listed in the lobby."}]}}', true);
INSERT INTO public.unscored VALUES ('myagudbqwg7w', 'night');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY public.arbiters
    ADD CONSTRAINT arbiters_pkey PRIMARY KEY (tournament, person);
ALTER TABLE ONLY public.chat_authors
    ADD CONSTRAINT chat_authors_pkey PRIMARY KEY (game, person);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_pkey PRIMARY KEY (game, holder, side);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament, person);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.heartbeat
    ADD CONSTRAINT heartbeat_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_pkey PRIMARY KEY (game, number);
ALTER TABLE ONLY public.mail_links
    ADD CONSTRAINT mail_links_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.notices
    ADD CONSTRAINT notices_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.owner_keys
    ADD CONSTRAINT owner_keys_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (tournament, hash);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_account_key UNIQUE (account);
ALTER TABLE ONLY public.people
    ADD CONSTRAINT people_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (game, process);
ALTER TABLE ONLY public.processes
    ADD CONSTRAINT processes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (hash);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT studies_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.unscored
    ADD CONSTRAINT unscored_pkey PRIMARY KEY (game);
ALTER TABLE ONLY public.unsubscribed
    ADD CONSTRAINT unsubscribed_pkey PRIMARY KEY (mailbox);
CREATE INDEX ix_arbiters_person ON public.arbiters USING btree (person);
CREATE INDEX ix_chat_authors_person ON public.chat_authors USING btree (person);
CREATE INDEX ix_claims_holder ON public.claims USING btree (holder);
CREATE INDEX ix_claims_parent ON public.claims USING btree (parent);
CREATE INDEX ix_claims_session ON public.claims USING btree (session);
CREATE INDEX ix_clubs_person ON public.clubs USING btree (person);
CREATE INDEX ix_entrants_person ON public.entrants USING btree (person);
CREATE INDEX ix_games_due ON public.games USING btree (due);
CREATE INDEX ix_games_simul ON public.games USING btree (simul);
CREATE INDEX ix_games_status ON public.games USING btree (status);
CREATE INDEX ix_games_tournament ON public.games USING btree (tournament);
CREATE INDEX ix_mail_links_created ON public.mail_links USING btree (created);
CREATE INDEX ix_mail_links_mailbox ON public.mail_links USING btree (mailbox);
CREATE INDEX ix_mail_links_person ON public.mail_links USING btree (person);
CREATE INDEX ix_outbox_game ON public.outbox USING btree (game);
CREATE INDEX ix_sessions_person ON public.sessions USING btree (person);
CREATE INDEX ix_studies_person ON public.studies USING btree (person);
CREATE INDEX ix_tournaments_due ON public.tournaments USING btree (due);
CREATE INDEX ix_tournaments_person ON public.tournaments USING btree (person);
ALTER TABLE ONLY public.arbiters
    ADD CONSTRAINT arbiters_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.arbiters
    ADD CONSTRAINT arbiters_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.chat_authors
    ADD CONSTRAINT chat_authors_game_fkey FOREIGN KEY (game) REFERENCES public.games(id);
ALTER TABLE ONLY public.claims
    ADD CONSTRAINT claims_game_fkey FOREIGN KEY (game) REFERENCES public.games(id);
ALTER TABLE ONLY public.clubs
    ADD CONSTRAINT clubs_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.log
    ADD CONSTRAINT log_game_fkey FOREIGN KEY (game) REFERENCES public.games(id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_game_fkey FOREIGN KEY (game) REFERENCES public.games(id);
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.studies
    ADD CONSTRAINT studies_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.unscored
    ADD CONSTRAINT unscored_game_fkey FOREIGN KEY (game) REFERENCES public.games(id);
ALTER TABLE ONLY public.unscored
    ADD CONSTRAINT unscored_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
