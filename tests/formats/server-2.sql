BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('2');
CREATE TABLE arbiters (
	tournament VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (tournament, person), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "arbiters" VALUES('night','ywecbwsqmbpu');
CREATE TABLE chat_authors (
	game VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (game, person), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "chat_authors" VALUES('myagudbqwg7w','626r2qnxmrhk');
CREATE TABLE claims (
	game VARCHAR NOT NULL, 
	holder VARCHAR NOT NULL, 
	side BOOLEAN NOT NULL, 
	kind VARCHAR NOT NULL, parent VARCHAR, session VARCHAR, created DOUBLE, 
	PRIMARY KEY (game, holder, side), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "claims" VALUES('9aun39w39rvr','8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea',0,'token','ywecbwsqmbpu',NULL,NULL);
INSERT INTO "claims" VALUES('9aun39w39rvr','8e4a93d02d42cc7c8256317b7c1aa351068c63df5f6bd2976bc8095516bc72ff',0,'invitation','epug98x4gzkk',NULL,NULL);
INSERT INTO "claims" VALUES('9aun39w39rvr','ywecbwsqmbpu',0,'person',NULL,NULL,NULL);
INSERT INTO "claims" VALUES('9aun39w39rvr','37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae',1,'token','epug98x4gzkk',NULL,NULL);
INSERT INTO "claims" VALUES('9aun39w39rvr','epug98x4gzkk',1,'person',NULL,NULL,NULL);
INSERT INTO "claims" VALUES('myagudbqwg7w','37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae',0,'token','epug98x4gzkk',NULL,NULL);
INSERT INTO "claims" VALUES('myagudbqwg7w','epug98x4gzkk',0,'person',NULL,NULL,NULL);
INSERT INTO "claims" VALUES('myagudbqwg7w','8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea',1,'token','ywecbwsqmbpu',NULL,NULL);
INSERT INTO "claims" VALUES('myagudbqwg7w','ywecbwsqmbpu',1,'person',NULL,NULL,NULL);
INSERT INTO "claims" VALUES('myagudbqwg7w','5a3464444d33a68463513f5da667da8e38aaab130f7eeed4b4387644bcada617',1,'link','ywecbwsqmbpu',NULL,1.79871678625422286986e+09);
INSERT INTO "claims" VALUES('myagudbqwg7w','krxzz3dn3wr3',1,'person','5a3464444d33a68463513f5da667da8e38aaab130f7eeed4b4387644bcada617',NULL,NULL);
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "clubs" VALUES('club','epug98x4gzkk','The club',3,'{"version": 1, "club": {"members": [{"id": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2700, "events": {"night": [1, 2]}}, {"id": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2300, "events": {"night": [3, 1]}}, {"id": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2200, "events": {"night": [0, 2]}}, {"id": 4, "entrant": {"name": "Sultan Khan", "rating": null, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 1000, "events": {"night": [-3, 1]}}, {"id": 5, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2000, "events": {"night": [-5, 2]}}], "admitted": 5}}');
CREATE TABLE entrants (
	tournament VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	player INTEGER NOT NULL, 
	PRIMARY KEY (tournament, person), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "entrants" VALUES('night','ywecbwsqmbpu',2);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	terms JSON NOT NULL, 
	start TEXT NOT NULL, 
	simul VARCHAR, 
	status VARCHAR NOT NULL, 
	turn BOOLEAN NOT NULL, 
	due DOUBLE, 
	updated DOUBLE NOT NULL, 
	summary JSON NOT NULL, 
	revision INTEGER NOT NULL, 
	keeper VARCHAR NOT NULL, tournament VARCHAR, edition INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('9aun39w39rvr','{"opponent":"friend","rated":true,"odds":null,"simul":null,"board":null,"host":true,"created":"2026.12.25 10:02:12"}','{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}',NULL,'over',1,NULL,1.79819293256921339035e+09,'{"id":"9aun39w39rvr","status":"over","variant":"standard","time":"3days,leave14","speed":"correspondence","rated":true,"laws":"fide","odds":null,"conditions":["Rated"],"white":{"name":"Ann","level":null,"rating":1500,"gain":162,"score":1},"black":{"name":"Bo","level":null,"rating":1500,"gain":-162,"score":0},"turn":"white","ply":2,"fen":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","last_move":"e7e5","result":"1-0","termination":"resignation","reason":"White wins: Black resigned.","board":null,"updated":1798192932.5692134}',7,'k7wq2mz4hx9c',NULL,0);
INSERT INTO "games" VALUES('myagudbqwg7w','{"opponent":"friend","rated":true,"odds":null,"simul":null,"board":null,"host":true,"created":"2026.12.25 10:02:12"}','{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}',NULL,'playing',1,259200.943,1.79871678627225685116e+09,'{"id":"myagudbqwg7w","status":"playing","variant":"standard","time":"3days,leave14","speed":"correspondence","rated":true,"laws":"fide","odds":null,"conditions":["Rated"],"white":{"name":"Bo","level":null,"rating":1338,"gain":null,"score":0},"black":{"name":"Ann","level":null,"rating":1662,"gain":null,"score":1},"turn":"white","ply":0,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","last_move":null,"result":"*","termination":null,"reason":null,"board":null,"updated":1798716786.2722569}',10,'zxneap844cj4',NULL,0);
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,2.835,0.0);
CREATE TABLE log (
	game VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR NOT NULL, 
	side BOOLEAN, 
	request VARCHAR, 
	body JSON NOT NULL, 
	PRIMARY KEY (game, number), 
	FOREIGN KEY(game) REFERENCES games (id)
)
 WITHOUT ROWID

;
INSERT INTO "log" VALUES('9aun39w39rvr',1,'seat',1,NULL,'{"name":"Ann","level":null,"account":"epug98x4gzkk","rating":1500,"score":0,"since":0.864}');
INSERT INTO "log" VALUES('9aun39w39rvr',2,'seat',0,NULL,'{"name":"Bo","level":null,"account":"ywecbwsqmbpu","rating":1500,"score":0,"since":0.89}');
INSERT INTO "log" VALUES('9aun39w39rvr',3,'law',1,NULL,'{"kind":"move","by":true,"text":"White plays 1. e4","number":1,"at_ms":903,"move":"e2e4","clocks_ms":[259200000,259200000]}');
INSERT INTO "log" VALUES('9aun39w39rvr',4,'law',0,NULL,'{"kind":"move","by":false,"text":"Black plays 1...e5","number":2,"at_ms":919,"move":"e7e5","charged_ms":16,"clocks_ms":[259200000,259200000]}');
INSERT INTO "log" VALUES('9aun39w39rvr',5,'law',0,NULL,'{"kind":"resignation","by":false,"text":"Black resigns.","law":"FIDE 5.1.2","number":3,"at_ms":926,"ending":{"termination":"resignation","winner":true,"reason":"White wins: Black resigned.","law":"FIDE 5.1.2"}}');
INSERT INTO "log" VALUES('9aun39w39rvr',6,'rating',1,NULL,162);
INSERT INTO "log" VALUES('9aun39w39rvr',7,'rating',0,NULL,-162);
INSERT INTO "log" VALUES('9aun39w39rvr',8,'rematch',1,NULL,'true');
INSERT INTO "log" VALUES('9aun39w39rvr',9,'next',0,NULL,'"myagudbqwg7w"');
INSERT INTO "log" VALUES('myagudbqwg7w',1,'seat',0,NULL,'{"name":"Ann","level":null,"account":"epug98x4gzkk","rating":1662,"score":1,"since":0.943}');
INSERT INTO "log" VALUES('myagudbqwg7w',2,'seat',1,NULL,'{"name":"Bo","level":null,"account":"ywecbwsqmbpu","rating":1338,"score":0,"since":0.943}');
INSERT INTO "log" VALUES('myagudbqwg7w',3,'plan',0,NULL,'[["e2e4","c7c5"]]');
INSERT INTO "log" VALUES('myagudbqwg7w',4,'chat',0,NULL,'{"name":"Ann","text":"Good luck","id":"7a961857c1b1","person":null}');
INSERT INTO "log" VALUES('myagudbqwg7w',5,'call',1,NULL,'{"text":"Please come.","at":1.1}');
INSERT INTO "log" VALUES('myagudbqwg7w',6,'answer',NULL,NULL,'"The arbiter: Play on."');
INSERT INTO "log" VALUES('myagudbqwg7w',7,'pause',0,NULL,'true');
INSERT INTO "log" VALUES('myagudbqwg7w',8,'chat',NULL,NULL,'{"id":"nmv62j62xpye","person":"626r2qnxmrhk","name":"Di","text":"From the gallery"}');
CREATE TABLE mail_links (
	hash VARCHAR NOT NULL, 
	purpose VARCHAR NOT NULL, 
	letter VARCHAR NOT NULL, 
	mailbox VARCHAR NOT NULL, 
	person VARCHAR, 
	created DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "mail_links" VALUES('a574c0d833aef787d6460a86078ac3c325e60dbb8d4b8eb0211273cf3bfa1a65','confirm','s3bpny8y4a65','1d50b7026477d6c2332aa16873a1ef06b09ee07c49fb469c3d6dd6f1ef281d27','626r2qnxmrhk',1.79871678676058292388e+09);
INSERT INTO "mail_links" VALUES('9516a9e2e51dd29ba6916c84040c7babeacc30ca717f61987d973ecc5c66f005','unsubscribe','s3bpny8y4a65','1d50b7026477d6c2332aa16873a1ef06b09ee07c49fb469c3d6dd6f1ef281d27','626r2qnxmrhk',1.79871678676058292388e+09);
CREATE TABLE notices (
	id VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE "outbox" (
	id VARCHAR NOT NULL, 
	game VARCHAR, 
	person VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	due DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game) REFERENCES games (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "outbox" VALUES('letter','myagudbqwg7w','ywecbwsqmbpu','Your move against Ann','You have White.',1,0.0);
CREATE TABLE owner_keys (
	hash VARCHAR NOT NULL, 
	expires DOUBLE NOT NULL, 
	PRIMARY KEY (hash)
);
INSERT INTO "owner_keys" VALUES('86fe58064237b635a2871db58f3850f3f0d0ad1bcb589b187533740b0ef06c0a',1.79872038572854542727e+09);
CREATE TABLE passes (
	tournament VARCHAR NOT NULL, 
	hash VARCHAR NOT NULL, 
	player INTEGER NOT NULL, 
	salt VARCHAR NOT NULL, 
	PRIMARY KEY (tournament, hash), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id)
);
INSERT INTO "passes" VALUES('night','e6c3da5b206634d7f3f3586d747ffdb36b5c675757b380c6a5fe5c570c714349',1,'');
INSERT INTO "passes" VALUES('night','1ba3d16e9881959f8c9a9762854f72c6e6321cdd44358a10a4e939033117eab9',2,'');
INSERT INTO "passes" VALUES('night','3acb59306ef6e660cf832d1d34c4fba3d88d616f0bb5c2a9e0f82d18ef6fc167',3,'');
INSERT INTO "passes" VALUES('night','a417b5dc3d06d15d91c6687e27fc1705ebc56b3b2d813abe03066e5643fe4e74',4,'');
INSERT INTO "passes" VALUES('night','0eeac8171768d0cdef3a20fee6db4362d019c91e10662a6b55186336e1a42778',5,'');
INSERT INTO "passes" VALUES('night','f4a4be34ee37e123f641a98f23ed0a25651b74b17f4594d800423dfedd1b169f',1,'DeiupKgL8Ip2UbZ1eiVw4w3f');
INSERT INTO "passes" VALUES('night','1625e89f318248fca1bed57580a2e16761b1d6a4b44f8e88e97c0ffde265b564',2,'VeRj_xfmjofaJVh8GJlSDwlC');
INSERT INTO "passes" VALUES('night','5f18627f6250983210ef7f9fa815a5ca7bc60016a2d5806474f203e333f46199',3,'nAeZp-HNWy1eu0p5WgDl0Hl0');
INSERT INTO "passes" VALUES('night','0e4888a748cf559e28624c8d6a8b7ee07888b356e54d87f80762752604dac270',5,'KXyiv2Wm4jKt55aHjUCM8UZq');
INSERT INTO "passes" VALUES('night','22a2bccefde6bcac0765a57634ce3c1ec893cf9c00b0c15c633467c7cb261283',4,'-RUW0avUwdMqJpAjRC7O1rMZ');
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR, 
	password VARCHAR, 
	email VARCHAR, 
	rating DOUBLE, 
	deviation DOUBLE, 
	rated_at DOUBLE, email_status VARCHAR DEFAULT 'unconfirmed' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (account)
);
INSERT INTO "people" VALUES('epug98x4gzkk','Ann','ann','$argon2id$v=19$m=65536,t=3,p=4$1VJDn5uvEz6/UXihFlr2SQ$ybTH/cqLWJfJ2tyjn2wcIy3VF6zE/ButR6GE7JKuRt0',NULL,1.66221200260576483748e+03,2.90230506091091172028e+02,1.79819293255194807053e+09,'unconfirmed');
INSERT INTO "people" VALUES('ywecbwsqmbpu','Bo','bo','$argon2id$v=19$m=65536,t=3,p=4$QYIsg0GUZXZ/XmHTwmy15A$T2h5h6XhMYNvGKSCp0BuZRyI3Pt7g/Q6NW6McfESoyA',NULL,1.33778799739423516251e+03,2.90230506091091172028e+02,1.79819293255194807053e+09,'unconfirmed');
INSERT INTO "people" VALUES('ej6m2ygwzycx','Owner',NULL,NULL,NULL,NULL,NULL,NULL,'unconfirmed');
INSERT INTO "people" VALUES('krxzz3dn3wr3','Cy',NULL,NULL,NULL,NULL,NULL,NULL,'unconfirmed');
INSERT INTO "people" VALUES('626r2qnxmrhk','Di',NULL,NULL,'di@example.org',NULL,NULL,NULL,'confirmed');
CREATE TABLE presence (
	game VARCHAR NOT NULL, 
	process VARCHAR NOT NULL, 
	attendance JSON NOT NULL, 
	listed VARCHAR, 
	addresses TEXT NOT NULL, 
	PRIMARY KEY (game, process)
);
CREATE TABLE processes (
	id VARCHAR NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE sessions (
	hash VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, created DOUBLE, user_agent VARCHAR, is_owner BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "sessions" VALUES('1808b829b1e99bef132ff0ca2804c850a75c525c14fe0ee538ff318c076a0b0b','epug98x4gzkk',NULL,NULL,0);
INSERT INTO "sessions" VALUES('d5a491930601fd0475a82fdbcda0aaa529ac1df8c8efb497d5c3160dfe77c6c1','ywecbwsqmbpu',NULL,NULL,0);
INSERT INTO "sessions" VALUES('60d707583c55f4df14e7d263db98045ac6e77183d531a6652e69f14ac8d11f04','ej6m2ygwzycx',1.79871678598565912241e+09,'python-httpx/0.29.0',1);
INSERT INTO "sessions" VALUES('1e2952b478968fb69e105423445683880726a3929232c26772e629d7ecf762cd','ywecbwsqmbpu',1.79871678621137619019e+09,'python-httpx/0.29.0',0);
INSERT INTO "sessions" VALUES('08c7b1ee5d4f542053b531d371736e3d8ee3e14c9ace57cb40820daa5bc2f060','krxzz3dn3wr3',1.79871678626458883281e+09,'python-httpx/0.29.0',0);
INSERT INTO "sessions" VALUES('b686f6ded91372277a5e3d1a00e08bac130fffaf771009f2d910e7b45759d53b','626r2qnxmrhk',1.7987167862806241512e+09,'python-httpx/0.29.0',0);
INSERT INTO "sessions" VALUES('d26099d95340d6375fe0cfe9ee83d272afbd7a76c27446d7da283c73eb437fb8','epug98x4gzkk',1.79871678706471729283e+09,'python-httpx/0.29.0',0);
CREATE TABLE studies (
	id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	pgn TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "studies" VALUES('study','epug98x4gzkk','Gambits',2,1790000000.0,'[Event "Gambits"]

1. e4 e5 2. f4 $5 {The King''s Gambit.} (2. d4) *');
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	due DOUBLE, 
	listing JSON NOT NULL, 
	body TEXT NOT NULL, listed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "tournaments" VALUES('night','epug98x4gzkk',10,1.79871678724915313725e+09,NULL,'{"id":"night","name":"Club night","system":"Swiss","players":5,"standing":"Finished"}','{"version": 1, "tournament": {"id": "night", "regulations": {"name": "Club night", "system": "swiss", "rounds": 2, "cycles": 1, "boards": 4, "variant": "standard", "time": "", "order": null, "first_color": "white", "scoring": {"win": 1.0, "draw": 0.5, "loss": 0.0, "bye": 1.0, "absence": 0.0}, "tiebreaks": ["BH", "SB"], "ratings": "club", "mixed_federations": true, "place": "", "federation": "", "date": "2026-01-10", "chief_arbiter": "", "online": false, "interval": 60, "default_time": 300}, "players": [{"id": 1, "number": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "joined": 1, "left": null, "bonus": {}, "member": 1}, {"id": 2, "number": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {"1": "half"}, "joined": 1, "left": null, "bonus": {}, "member": 2}, {"id": 3, "number": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "joined": 1, "left": null, "bonus": {}, "member": 3}, {"id": 5, "number": 4, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "joined": 1, "left": null, "bonus": {}, "member": 5}, {"id": 4, "number": 5, "entrant": {"name": "Sultan Khan", "rating": 1000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 0}, "byes": {"2": "pairing"}, "joined": 1, "left": null, "bonus": {}, "member": 4}], "teams": [], "rounds": [{"pairings": [{"white": 1, "black": 5, "result": "1-0", "automatic": false, "rated": true, "game": null, "pgn": ""}, {"white": 4, "black": 3, "result": "0-1", "automatic": false, "rated": true, "game": null, "pgn": "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Sultan Khan\"]\n[Black \"Paul Morphy\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1"}], "matches": [], "date": "2026-12-26"}, {"pairings": [{"white": 3, "black": 1, "result": "0-1", "automatic": false, "rated": true, "game": null, "pgn": ""}, {"white": 5, "black": 2, "result": "0-1", "automatic": false, "rated": true, "game": null, "pgn": ""}], "matches": [], "date": "2026-12-26"}], "separations": [], "other_system": "", "finished": true, "held": false, "obstacle": "", "entered": 5, "roster": "club", "minutes": [{"at": 1798273352.0, "by": "", "text": "The tournament is announced."}, {"at": 1798716787.2, "by": "Ann", "text": "The games in play are now listed in the lobby."}]}}',1);
CREATE TABLE unscored (
	game VARCHAR NOT NULL, 
	tournament VARCHAR NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id)
);
INSERT INTO "unscored" VALUES('myagudbqwg7w','night');
CREATE TABLE unsubscribed (
	mailbox VARCHAR NOT NULL, 
	PRIMARY KEY (mailbox)
);
CREATE INDEX ix_studies_person ON studies (person);
CREATE INDEX ix_games_status ON games (status);
CREATE INDEX ix_games_due ON games (due);
CREATE INDEX ix_games_simul ON games (simul);
CREATE INDEX ix_sessions_person ON sessions (person);
CREATE INDEX ix_claims_holder ON claims (holder);
CREATE INDEX ix_clubs_person ON clubs (person);
CREATE INDEX ix_tournaments_person ON tournaments (person);
CREATE INDEX ix_tournaments_due ON tournaments (due);
CREATE INDEX ix_arbiters_person ON arbiters (person);
CREATE INDEX ix_entrants_person ON entrants (person);
CREATE INDEX ix_games_tournament ON games (tournament);
CREATE INDEX ix_claims_parent ON claims (parent);
CREATE INDEX ix_claims_session ON claims (session);
CREATE INDEX ix_outbox_game ON outbox (game);
CREATE INDEX ix_chat_authors_person ON chat_authors (person);
CREATE INDEX ix_mail_links_mailbox ON mail_links (mailbox);
CREATE INDEX ix_mail_links_person ON mail_links (person);
CREATE INDEX ix_mail_links_created ON mail_links (created);
COMMIT;
