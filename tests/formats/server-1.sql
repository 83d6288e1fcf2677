BEGIN TRANSACTION;
CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE claims (
	game VARCHAR NOT NULL, 
	holder VARCHAR NOT NULL, 
	side BOOLEAN NOT NULL, 
	kind VARCHAR NOT NULL, 
	PRIMARY KEY (game, holder, side), 
	FOREIGN KEY(game) REFERENCES games (id)
);
INSERT INTO "claims" VALUES('9aun39w39rvr','37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae',1,'token');
INSERT INTO "claims" VALUES('9aun39w39rvr','epug98x4gzkk',1,'person');
INSERT INTO "claims" VALUES('9aun39w39rvr','8e4a93d02d42cc7c8256317b7c1aa351068c63df5f6bd2976bc8095516bc72ff',0,'invitation');
INSERT INTO "claims" VALUES('9aun39w39rvr','8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea',0,'token');
INSERT INTO "claims" VALUES('9aun39w39rvr','ywecbwsqmbpu',0,'person');
INSERT INTO "claims" VALUES('myagudbqwg7w','epug98x4gzkk',0,'person');
INSERT INTO "claims" VALUES('myagudbqwg7w','37aa2af2da87a71e202f9e4895f987322e3e92e5692622159b2bbff60c0466ae',0,'token');
INSERT INTO "claims" VALUES('myagudbqwg7w','ywecbwsqmbpu',1,'person');
INSERT INTO "claims" VALUES('myagudbqwg7w','8a6eeac0c66c7b065ad9f5375e9e3a2bc9d54e7e0f49f2e79eb03bb8688cb8ea',1,'token');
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
	keeper VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('9aun39w39rvr','{"opponent":"friend","rated":true,"odds":null,"simul":null,"board":null,"host":true,"created":"2026.12.25 10:02:12"}','{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}',NULL,'over',1,NULL,1.79819293256921339035e+09,'{"id":"9aun39w39rvr","status":"over","variant":"standard","time":"3days,leave14","speed":"correspondence","rated":true,"laws":"fide","odds":null,"conditions":["Rated"],"white":{"name":"Ann","level":null,"rating":1500,"gain":162,"score":1},"black":{"name":"Bo","level":null,"rating":1500,"gain":-162,"score":0},"turn":"white","ply":2,"fen":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","last_move":"e7e5","result":"1-0","termination":"resignation","reason":"White wins: Black resigned.","board":null,"updated":1798192932.5692134}',7,'k7wq2mz4hx9c');
INSERT INTO "games" VALUES('myagudbqwg7w','{"opponent":"friend","rated":true,"odds":null,"simul":null,"board":null,"host":true,"created":"2026.12.25 10:02:12"}','{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}',NULL,'playing',1,259200.943,1.79819293258601856227e+09,'{"id":"myagudbqwg7w","status":"playing","variant":"standard","time":"3days,leave14","speed":"correspondence","rated":true,"laws":"fide","odds":null,"conditions":["Rated"],"white":{"name":"Bo","level":null,"rating":1338,"gain":null,"score":0},"black":{"name":"Ann","level":null,"rating":1662,"gain":null,"score":1},"turn":"white","ply":0,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","last_move":null,"result":"*","termination":null,"reason":null,"board":null,"updated":1798192932.5860186}',7,'k7wq2mz4hx9c');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	since DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1.138,0);
CREATE TABLE processes (
	id VARCHAR NOT NULL, 
	seen DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE presence (
	game VARCHAR NOT NULL, 
	process VARCHAR NOT NULL, 
	attendance JSON NOT NULL, 
	listed VARCHAR, 
	addresses TEXT NOT NULL, 
	PRIMARY KEY (game, process)
);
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
INSERT INTO "log" VALUES('myagudbqwg7w',4,'chat',0,NULL,'{"name":"Ann","text":"Good luck"}');
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	game VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	subject VARCHAR NOT NULL, 
	text TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	due DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(game) REFERENCES games (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
CREATE TABLE people (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	account VARCHAR, 
	password VARCHAR, 
	email VARCHAR, 
	rating DOUBLE, 
	deviation DOUBLE, 
	rated_at DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (account)
);
INSERT INTO "people" VALUES('epug98x4gzkk','Ann','ann','$argon2id$v=19$m=65536,t=3,p=4$1VJDn5uvEz6/UXihFlr2SQ$ybTH/cqLWJfJ2tyjn2wcIy3VF6zE/ButR6GE7JKuRt0',NULL,1.66221200260576483748e+03,2.90230506091091172028e+02,1.79819293255194807053e+09);
INSERT INTO "people" VALUES('ywecbwsqmbpu','Bo','bo','$argon2id$v=19$m=65536,t=3,p=4$QYIsg0GUZXZ/XmHTwmy15A$T2h5h6XhMYNvGKSCp0BuZRyI3Pt7g/Q6NW6McfESoyA',NULL,1.33778799739423516251e+03,2.90230506091091172028e+02,1.79819293255194807053e+09);
CREATE TABLE sessions (
	hash VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "sessions" VALUES('1808b829b1e99bef132ff0ca2804c850a75c525c14fe0ee538ff318c076a0b0b','epug98x4gzkk');
INSERT INTO "sessions" VALUES('d5a491930601fd0475a82fdbcda0aaa529ac1df8c8efb497d5c3160dfe77c6c1','ywecbwsqmbpu');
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
INSERT INTO "studies" SELECT 'study', id, 'Gambits', 2, 1790000000.0, '[Event "Gambits"]

1. e4 e5 2. f4 $5 {The King''s Gambit.} (2. d4) *' FROM people LIMIT 1;
CREATE INDEX ix_studies_person ON studies (person);
CREATE INDEX ix_games_status ON games (status);
CREATE INDEX ix_games_due ON games (due);
CREATE INDEX ix_games_simul ON games (simul);
CREATE INDEX ix_sessions_person ON sessions (person);
CREATE INDEX ix_claims_holder ON claims (holder);
CREATE INDEX ix_outbox_game ON outbox (game);
CREATE TABLE clubs (
	id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
CREATE INDEX ix_clubs_person ON clubs (person);
CREATE TABLE tournaments (
	id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	revision INTEGER NOT NULL, 
	updated DOUBLE NOT NULL, 
	due DOUBLE, 
	listing JSON NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
CREATE INDEX ix_tournaments_person ON tournaments (person);
CREATE INDEX ix_tournaments_due ON tournaments (due);
CREATE TABLE arbiters (
	tournament VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (tournament, person), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
CREATE INDEX ix_arbiters_person ON arbiters (person);
CREATE TABLE passes (
	tournament VARCHAR NOT NULL, 
	player INTEGER NOT NULL, 
	token VARCHAR NOT NULL, 
	PRIMARY KEY (tournament, player), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id)
);
CREATE TABLE entrants (
	tournament VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	player INTEGER NOT NULL, 
	PRIMARY KEY (tournament, person), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id), 
	FOREIGN KEY(person) REFERENCES people (id)
);
CREATE INDEX ix_entrants_person ON entrants (person);
CREATE TABLE unscored (
	game VARCHAR NOT NULL, 
	tournament VARCHAR NOT NULL, 
	PRIMARY KEY (game), 
	FOREIGN KEY(game) REFERENCES games (id), 
	FOREIGN KEY(tournament) REFERENCES tournaments (id)
);
INSERT INTO clubs SELECT 'club', id, 'The club', 3, '{"version": 1, "club": {"members": [{"id": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2700, "events": {"night": [1, 2]}}, {"id": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2300, "events": {"night": [3, 1]}}, {"id": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2200, "events": {"night": [0, 2]}}, {"id": 4, "entrant": {"name": "Sultan Khan", "rating": null, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 1000, "events": {"night": [-3, 1]}}, {"id": 5, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": null}, "start": 2000, "events": {"night": [-5, 2]}}], "admitted": 5}}' FROM people WHERE name = 'Ann';
INSERT INTO tournaments SELECT 'night', id, 9, 1790000000.0, NULL, '{"id": "night", "name": "Club night", "system": "Swiss", "players": 5, "standing": "Finished"}', '{"version": 1, "tournament": {"id": "night", "regulations": {"name": "Club night", "system": "swiss", "rounds": 2, "cycles": 1, "boards": 4, "variant": "standard", "time": "", "order": null, "first_color": "white", "scoring": {"win": 1.0, "draw": 0.5, "loss": 0.0, "bye": 1.0, "absence": 0.0}, "tiebreaks": ["BH", "SB"], "ratings": "club", "mixed_federations": true, "place": "", "federation": "", "date": "2026-01-10", "chief_arbiter": "", "online": false, "interval": 60, "default_time": 300}, "players": [{"id": 1, "number": 1, "entrant": {"name": "Tal, Mikhail", "rating": 2700, "title": "GM", "federation": "LAT", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "left": null, "bonus": {}, "member": 1}, {"id": 2, "number": 2, "entrant": {"name": "Vera Menchik", "rating": 2300, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {"1": "half"}, "left": null, "bonus": {}, "member": 2}, {"id": 3, "number": 3, "entrant": {"name": "Paul Morphy", "rating": 2200, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "left": null, "bonus": {}, "member": 3}, {"id": 5, "number": 4, "entrant": {"name": "Sonja Graf", "rating": 2000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 30}, "byes": {}, "left": null, "bonus": {}, "member": 5}, {"id": 4, "number": 5, "entrant": {"name": "Sultan Khan", "rating": 1000, "title": "", "federation": "", "fide_id": "", "born": "", "sex": "", "team": "", "k": null, "games": 0}, "byes": {"2": "pairing"}, "left": null, "bonus": {}, "member": 4}], "teams": [], "rounds": [{"pairings": [{"white": 1, "black": 5, "result": "1-0", "rated": true, "game": null, "pgn": ""}, {"white": 4, "black": 3, "result": "0-1", "rated": true, "game": null, "pgn": "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"Sultan Khan\"]\n[Black \"Paul Morphy\"]\n[Result \"0-1\"]\n\n1. f3 e5 2. g4 Qh4# 0-1"}], "matches": [], "date": "2026-12-26"}, {"pairings": [{"white": 3, "black": 1, "result": "0-1", "rated": true, "game": null, "pgn": ""}, {"white": 5, "black": 2, "result": "0-1", "rated": true, "game": null, "pgn": ""}], "matches": [], "date": "2026-12-26"}], "separations": [], "other_system": "", "finished": true, "entered": 5, "roster": "club", "minutes": [{"at": 1798273352.0, "by": "", "text": "The tournament is announced."}]}}' FROM people WHERE name = 'Ann';
INSERT INTO arbiters SELECT 'night', id FROM people WHERE name = 'Bo';
INSERT INTO passes VALUES ('night', 1, 'pass1'), ('night', 2, 'pass2'), ('night', 3, 'pass3'), ('night', 4, 'pass4'), ('night', 5, 'pass5');
INSERT INTO entrants SELECT 'night', id, 2 FROM people WHERE name = 'Bo';
INSERT INTO outbox SELECT 'letter', 'myagudbqwg7w', id, 'Your move against Ann', 'You have White.', 1, 0 FROM people WHERE name = 'Bo';
INSERT INTO log VALUES('myagudbqwg7w',5,'call',1,NULL,'{"text":"Please come.","at":1.1}');
INSERT INTO log VALUES('myagudbqwg7w',6,'answer',NULL,NULL,'"The arbiter: Play on."');
INSERT INTO log VALUES('myagudbqwg7w',7,'pause',0,NULL,'true');
INSERT INTO unscored VALUES('myagudbqwg7w','night');
COMMIT;
