CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.arbiters (
    tournament character varying NOT NULL,
    person character varying NOT NULL
);
CREATE TABLE public.claims (
    game character varying NOT NULL,
    holder character varying NOT NULL,
    side boolean NOT NULL,
    kind character varying NOT NULL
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
    keeper character varying NOT NULL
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
CREATE TABLE public.outbox (
    id character varying NOT NULL,
    game character varying NOT NULL,
    person character varying NOT NULL,
    subject character varying NOT NULL,
    text text NOT NULL,
    tries integer NOT NULL,
    due double precision NOT NULL
);
CREATE TABLE public.passes (
    tournament character varying NOT NULL,
    player integer NOT NULL,
    token character varying NOT NULL
);
CREATE TABLE public.people (
    id character varying NOT NULL,
    name character varying NOT NULL,
    account character varying,
    password character varying,
    email character varying,
    rating double precision,
    deviation double precision,
    rated_at double precision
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
    person character varying NOT NULL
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
    body text NOT NULL
);
CREATE TABLE public.unscored (
    game character varying NOT NULL,
    tournament character varying NOT NULL
);
INSERT INTO public.alembic_version VALUES ('1');
INSERT INTO public.arbiters VALUES ('night', 'ywecbwsqmbpu');
INSERT INTO public.claims VALUES ('9aun39w39rvr', '37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae', true, 'token');
INSERT INTO public.claims VALUES ('9aun39w39rvr', 'epug98x4gzkk', true, 'person');
INSERT INTO public.claims VALUES ('9aun39w39rvr', '8e4a93d02d42cc7c8256317b7c1aa351068c63df5f6bd2976bc8095516bc72ff', false, 'invitation');
INSERT INTO public.claims VALUES ('9aun39w39rvr', '8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea', false, 'token');
INSERT INTO public.claims VALUES ('9aun39w39rvr', 'ywecbwsqmbpu', false, 'person');
INSERT INTO public.claims VALUES ('myagudbqwg7w', 'epug98x4gzkk', false, 'person');
INSERT INTO public.claims VALUES ('myagudbqwg7w', '37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae', false, 'token');
INSERT INTO public.claims VALUES ('myagudbqwg7w', 'ywecbwsqmbpu', true, 'person');
INSERT INTO public.claims VALUES ('myagudbqwg7w', '8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea', true, 'token');
INSERT INTO public.clubs VALUES ('club', 'epug98x4gzkk', 'The club', 3, '{"version": 1, "club": {"members": [{"id": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2700, "events": {"night": [1, 2]}}, {"id": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2300, "events": {"night": [3, 1]}}, {"id": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2200, "events": {"night": [0, 2]}}, {"id": 4, "entrant": {"name": "Sultan Khan", "rating": null, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 1000, "events": {"night": [-3, 1]}}, {"id": 5, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2000, "events": {"night": [-5, 2]}}], "admitted": 5}}');
INSERT INTO public.entrants VALUES ('night', 'ywecbwsqmbpu', 2);
INSERT INTO public.games VALUES ('9aun39w39rvr', '{"opponent": "friend", "rated": true, "odds": null, "simul": null, "board": null, "host": true, "created": "2026.12.25 10:02:12"}', '{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}', NULL, 'over', true, NULL, 1798192932.5692134, '{"id": "9aun39w39rvr", "status": "over", "variant": "standard", "time": "3days,leave14", "speed": "correspondence", "rated": true, "laws": "fide", "odds": null, "conditions": ["Rated"], "white": {"name": "Ann", "level": null, "rating": 1500, "gain": 162, "score": 1}, "black": {"name": "Bo", "level": null, "rating": 1500, "gain": -162, "score": 0}, "turn": "white", "ply": 2, "fen": "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "last_move": "e7e5", "result": "1-0", "termination": "resignation", "reason": "White wins: Black resigned.", "board": null, "updated": 1798192932.5692134}', 7, 'k7wq2mz4hx9c');
INSERT INTO public.games VALUES ('myagudbqwg7w', '{"opponent": "friend", "rated": true, "odds": null, "simul": null, "board": null, "host": true, "created": "2026.12.25 10:02:12"}', '{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}', NULL, 'playing', true, 259200.943, 1798192932.5860186, '{"id": "myagudbqwg7w", "status": "playing", "variant": "standard", "time": "3days,leave14", "speed": "correspondence", "rated": true, "laws": "fide", "odds": null, "conditions": ["Rated"], "white": {"name": "Bo", "level": null, "rating": 1338, "gain": null, "score": 0}, "black": {"name": "Ann", "level": null, "rating": 1662, "gain": null, "score": 1}, "turn": "white", "ply": 0, "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "last_move": null, "result": "*", "termination": null, "reason": null, "board": null, "updated": 1798192932.5860186}', 7, 'k7wq2mz4hx9c');
INSERT INTO public.heartbeat VALUES (1, 1.138, 0);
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
INSERT INTO public.log VALUES ('myagudbqwg7w', 4, 'chat', false, NULL, '{"name": "Ann", "text": "Good luck"}');
INSERT INTO public.log VALUES ('myagudbqwg7w', 5, 'call', true, NULL, '{"text": "Please come.", "at": 1.1}');
INSERT INTO public.log VALUES ('myagudbqwg7w', 6, 'answer', NULL, NULL, '"The arbiter: Play on."');
INSERT INTO public.log VALUES ('myagudbqwg7w', 7, 'pause', false, NULL, 'true');
INSERT INTO public.outbox VALUES ('letter', 'myagudbqwg7w', 'ywecbwsqmbpu', 'Your move against Ann', 'You have White.', 1, 0);
INSERT INTO public.passes VALUES ('night', 1, 'pass1');
INSERT INTO public.passes VALUES ('night', 2, 'pass2');
INSERT INTO public.passes VALUES ('night', 3, 'pass3');
INSERT INTO public.passes VALUES ('night', 4, 'pass4');
INSERT INTO public.passes VALUES ('night', 5, 'pass5');
INSERT INTO public.people VALUES ('epug98x4gzkk', 'Ann', 'ann', '$argon2id$v=19$m=65536,t=3,p=4$1VJDn5uvEz6/UXihFlr2SQ$ybTH/cqLWJfJ2tyjn2wcIy3VF6zE/ButR6GE7JKuRt0', NULL, 1662.2120026057648, 290.2305060910912, 1798192932.551948);
INSERT INTO public.people VALUES ('ywecbwsqmbpu', 'Bo', 'bo', '$argon2id$v=19$m=65536,t=3,p=4$QYIsg0GUZXZ/XmHTwmy15A$T2h5h6XhMYNvGKSCp0BuZRyI3Pt7g/Q6NW6McfESoyA', NULL, 1337.7879973942352, 290.2305060910912, 1798192932.551948);
INSERT INTO public.sessions VALUES ('1808b829b1e99bef132ff0ca2804c850a75c525c14fe0ee538ff318c076a0b0b', 'epug98x4gzkk');
INSERT INTO public.sessions VALUES ('d5a491930601fd0475a82fdbcda0aaa529ac1df8c8efb497d5c3160dfe77c6c1', 'ywecbwsqmbpu');
INSERT INTO public.studies VALUES ('study', 'epug98x4gzkk', 'Gambits', 2, 1790000000, '[Event "Gambits"]

1. e4 e5 2. f4 $5 {The King''s Gambit.} (2. d4) *');
INSERT INTO public.tournaments VALUES ('night', 'epug98x4gzkk', 9, 1790000000, NULL, '{"id": "night", "name": "Club night", "system": "Swiss", "players": 5, "standing": "Finished"}', '{"version": 1, "tournament": {"id": "night", "regulations": {"name": "Club night", "system": "swiss", "rounds": 2, "cycles": 1, "boards": 4, "variant": "standard", "time": "", "order": null, "first_color": "white", "scoring": {"win": 1.0, "draw": 0.5, "loss": 0.0, "bye": 1.0, "absence": 0.0}, "tiebreaks": ["BH", "SB"], "ratings": "club", "mixed_federations": true, "place": "", "federation": "", "date": "2026-01-10", "chief_arbiter": "", "online": false, "interval": 60, "default_time": 300}, "players": [{"id": 1, "number": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "left": null, "bonus": {}, "member": 1}, {"id": 2, "number": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {"1": "half"}, "left": null, "bonus": {}, "member": 2}, {"id": 3, "number": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "left": null, "bonus": {}, "member": 3}, {"id": 5, "number": 4, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "left": null, "bonus": {}, "member": 5}, {"id": 4, "number": 5, "entrant": {"name": "Sultan Khan", "rating": 1000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 0}, "byes": {"2": "pairing"}, "left": null, "bonus": {}, "member": 4}], "teams": [], "rounds": [{"pairings": [{"white": 1, "black": 5, "result": "1-0", "rated": true, "game": null, "pgn": ""}, {"white": 4, "black": 3, "result": "0-1", "rated": true, "game": null, "pgn": "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Sultan Khan\"]\n[Black \"Paul Morphy\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1"}], "matches": [], "date": "2026-12-26"}, {"pairings": [{"white": 3, "black": 1, "result": "0-1", "rated": true, "game": null, "pgn": ""}, {"white": 5, "black": 2, "result": "0-1", "rated": true, "game": null, "pgn": ""}], "matches": [], "date": "2026-12-26"}], "separations": [], "other_system": "", "finished": true, "entered": 5, "roster": "club", "minutes": [{"at": 1798273352.0, "by": "", "text": "The tournament is announced."}]}}');
INSERT INTO public.unscored VALUES ('myagudbqwg7w', 'night');
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkey PRIMARY KEY (version_num);
ALTER TABLE ONLY public.arbiters
    ADD CONSTRAINT arbiters_pkey PRIMARY KEY (tournament, person);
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
ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.passes
    ADD CONSTRAINT passes_pkey PRIMARY KEY (tournament, player);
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
CREATE INDEX ix_arbiters_person ON public.arbiters USING btree (person);
CREATE INDEX ix_claims_holder ON public.claims USING btree (holder);
CREATE INDEX ix_clubs_person ON public.clubs USING btree (person);
CREATE INDEX ix_entrants_person ON public.entrants USING btree (person);
CREATE INDEX ix_games_due ON public.games USING btree (due);
CREATE INDEX ix_games_simul ON public.games USING btree (simul);
CREATE INDEX ix_games_status ON public.games USING btree (status);
CREATE INDEX ix_outbox_game ON public.outbox USING btree (game);
CREATE INDEX ix_sessions_person ON public.sessions USING btree (person);
CREATE INDEX ix_studies_person ON public.studies USING btree (person);
CREATE INDEX ix_tournaments_due ON public.tournaments USING btree (due);
CREATE INDEX ix_tournaments_person ON public.tournaments USING btree (person);
ALTER TABLE ONLY public.arbiters
    ADD CONSTRAINT arbiters_person_fkey FOREIGN KEY (person) REFERENCES public.people(id);
ALTER TABLE ONLY public.arbiters
    ADD CONSTRAINT arbiters_tournament_fkey FOREIGN KEY (tournament) REFERENCES public.tournaments(id);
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
