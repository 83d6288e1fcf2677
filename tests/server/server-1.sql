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
INSERT INTO "claims" VALUES('c3sympb2hvb4','450129b4a9fc4d96723a5e08414b3ef5b62d137112006ae22af688076e066b95',1,'token');
INSERT INTO "claims" VALUES('c3sympb2hvb4','s9w6p6nwc4ap',1,'person');
INSERT INTO "claims" VALUES('c3sympb2hvb4','f81cc32542c72d2126de8803330320aac22049b3bf79d8250b7df3ab20d55fba',0,'invitation');
INSERT INTO "claims" VALUES('c3sympb2hvb4','40a24596c9df8344712701706abae9f1cbec9d78051d0273313cab4db74776ee',0,'token');
INSERT INTO "claims" VALUES('c3sympb2hvb4','dcfw48z6x8an',0,'person');
INSERT INTO "claims" VALUES('bp5vwt373bqp','s9w6p6nwc4ap',0,'person');
INSERT INTO "claims" VALUES('bp5vwt373bqp','450129b4a9fc4d96723a5e08414b3ef5b62d137112006ae22af688076e066b95',0,'token');
INSERT INTO "claims" VALUES('bp5vwt373bqp','dcfw48z6x8an',1,'person');
INSERT INTO "claims" VALUES('bp5vwt373bqp','40a24596c9df8344712701706abae9f1cbec9d78051d0273313cab4db74776ee',1,'token');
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
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('c3sympb2hvb4','{"opponent":"friend","rated":true,"odds":null,"simul":null,"board":null,"host":true,"created":"2026.12.25 09:46:24"}','{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}',NULL,'over',1,NULL,1798191984.81226,'{"id":"c3sympb2hvb4","status":"over","variant":"standard","time":"3days,leave14","speed":"correspondence","conditions":["Rated"],"white":{"name":"Ann","level":null,"rating":1500,"gain":162,"score":1},"black":{"name":"Bo","level":null,"rating":1500,"gain":-162,"score":0},"turn":"white","ply":2,"fen":"rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2","last_move":"e7e5","result":"1-0","reason":"White wins: Black resigned.","board":null,"updated":1798191984.81226}');
INSERT INTO "games" VALUES('bp5vwt373bqp','{"opponent":"friend","rated":true,"odds":null,"simul":null,"board":null,"host":true,"created":"2026.12.25 09:46:24"}','{"version": 1, "game": {"variant": "standard", "fen": "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", "rules": {"code": "fide", "time": {"periods": [{"seconds": 259200.0, "moves": null, "increment": 0.0, "delay": 0.0, "bronstein": false}], "system": "days", "leave": 14, "note": null}, "black_time": null, "touch_move": false, "penalties": false, "mover_only_claims": false, "appeals": false, "human_arbiter": false, "draws_after": 1, "blindfold": []}, "events": [], "earlier": []}}',NULL,'playing',1,259201.093,1.79819198482782602313e+09,'{"id":"bp5vwt373bqp","status":"playing","variant":"standard","time":"3days,leave14","speed":"correspondence","conditions":["Rated"],"white":{"name":"Bo","level":null,"rating":1338,"gain":null,"score":0},"black":{"name":"Ann","level":null,"rating":1662,"gain":null,"score":1},"turn":"white","ply":0,"fen":"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1","last_move":null,"result":"*","reason":null,"board":null,"updated":1798191984.827826}');
CREATE TABLE heartbeat (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "heartbeat" VALUES(1,1.269);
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
INSERT INTO "log" VALUES('bp5vwt373bqp',1,'seat',0,NULL,'{"name":"Ann","level":null,"account":"s9w6p6nwc4ap","rating":1662,"score":1,"since":1.093}');
INSERT INTO "log" VALUES('bp5vwt373bqp',2,'seat',1,NULL,'{"name":"Bo","level":null,"account":"dcfw48z6x8an","rating":1338,"score":0,"since":1.093}');
INSERT INTO "log" VALUES('bp5vwt373bqp',3,'plan',0,NULL,'[["e2e4","c7c5"]]');
INSERT INTO "log" VALUES('bp5vwt373bqp',4,'chat',0,NULL,'{"name":"Ann","text":"Good luck"}');
INSERT INTO "log" VALUES('c3sympb2hvb4',1,'seat',1,NULL,'{"name":"Ann","level":null,"account":"s9w6p6nwc4ap","rating":1500,"score":0,"since":1.009}');
INSERT INTO "log" VALUES('c3sympb2hvb4',2,'seat',0,NULL,'{"name":"Bo","level":null,"account":"dcfw48z6x8an","rating":1500,"score":0,"since":1.038}');
INSERT INTO "log" VALUES('c3sympb2hvb4',3,'law',1,NULL,'{"kind":"move","by":true,"text":"White plays 1. e4","number":1,"at_ms":1052,"move":"e2e4","clocks_ms":[259200000,259200000]}');
INSERT INTO "log" VALUES('c3sympb2hvb4',4,'law',0,NULL,'{"kind":"move","by":false,"text":"Black plays 1...e5","number":2,"at_ms":1066,"move":"e7e5","charged_ms":14,"clocks_ms":[259200000,259200000]}');
INSERT INTO "log" VALUES('c3sympb2hvb4',5,'law',0,NULL,'{"kind":"resignation","by":false,"text":"Black resigns.","law":"FIDE 5.1.2","number":3,"at_ms":1074,"ending":{"termination":"resignation","winner":true,"reason":"White wins: Black resigned.","law":"FIDE 5.1.2"}}');
INSERT INTO "log" VALUES('c3sympb2hvb4',6,'rating',1,NULL,162);
INSERT INTO "log" VALUES('c3sympb2hvb4',7,'rating',0,NULL,-162);
INSERT INTO "log" VALUES('c3sympb2hvb4',8,'rematch',1,NULL,'true');
INSERT INTO "log" VALUES('c3sympb2hvb4',9,'next',0,NULL,'"bp5vwt373bqp"');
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
INSERT INTO "people" VALUES('s9w6p6nwc4ap','Ann','ann','$argon2id$v=19$m=65536,t=3,p=4$w+/0dZrDOzTOmsVQngEBZA$8TNWf+4qIFQ6AwDp+XgaO19A/noLw1d+/PQ8wY5oeTk',NULL,1.66221200260576483748e+03,2.90230506091091172028e+02,1.79819198479368233685e+09);
INSERT INTO "people" VALUES('dcfw48z6x8an','Bo','bo','$argon2id$v=19$m=65536,t=3,p=4$vXn7HPHM9+EImuU8pShH5A$e9mYmlPANQrP878l98z1N9Ktkmz5Nz5aQlvpiJ5pK/w',NULL,1.33778799739423516251e+03,2.90230506091091172028e+02,1.79819198479368233685e+09);
CREATE TABLE sessions (
	hash VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (hash), 
	FOREIGN KEY(person) REFERENCES people (id)
);
INSERT INTO "sessions" VALUES('7f94a5a1dfbde748cb5335c9de2b941e12282205418e98094c4e45b348a321f6','s9w6p6nwc4ap');
INSERT INTO "sessions" VALUES('5cf8065fabd1d3774931ceab4e9df8ceee58436dfd19e688f620a8c93b04ce1d','dcfw48z6x8an');
CREATE INDEX ix_games_status ON games (status);
CREATE INDEX ix_games_simul ON games (simul);
CREATE INDEX ix_games_due ON games (due);
CREATE INDEX ix_sessions_person ON sessions (person);
CREATE INDEX ix_claims_holder ON claims (holder);
CREATE INDEX ix_outbox_game ON outbox (game);
COMMIT;
