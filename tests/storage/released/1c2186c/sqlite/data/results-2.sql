BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE champions (
	season_id INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (season_id, player_id),
	FOREIGN KEY(season_id) REFERENCES seasons (id)
);
CREATE TABLE changes (
	id INTEGER NOT NULL,
	match_id INTEGER NOT NULL,
	what TEXT NOT NULL,
	role TEXT NOT NULL,
	person TEXT,
	at FLOAT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "changes" VALUES(1,1,'entered','organiser','3c0dd4190586ace6a861d425',1.76856484594141101832e+09);
INSERT INTO "changes" VALUES(2,2,'entered','organiser','3c0dd4190586ace6a861d425',1.76856484814267635348e+09);
INSERT INTO "changes" VALUES(3,3,'entered','organiser','3c0dd4190586ace6a861d425',1.76856484879848527909e+09);
INSERT INTO "changes" VALUES(4,4,'entered','organiser','3c0dd4190586ace6a861d425',1.76856484949848890304e+09);
INSERT INTO "changes" VALUES(5,5,'entered','organiser','3c0dd4190586ace6a861d425',1.76856484991074061393e+09);
INSERT INTO "changes" VALUES(6,6,'entered','organiser','3c0dd4190586ace6a861d425',1.76856485024826216691e+09);
INSERT INTO "changes" VALUES(7,7,'entered','organiser','3c0dd4190586ace6a861d425',1.76856485552727365497e+09);
INSERT INTO "changes" VALUES(8,8,'entered','organiser','3c0dd4190586ace6a861d425',1.76856485705824327471e+09);
CREATE TABLE claims (
	player_id INTEGER NOT NULL,
	person TEXT NOT NULL,
	after_match INTEGER NOT NULL,
	PRIMARY KEY (player_id),
	FOREIGN KEY(player_id) REFERENCES players (id),
	UNIQUE (person)
);
INSERT INTO "claims" VALUES(1,'346c8c5983769bfb7ccd65a7',0);
INSERT INTO "claims" VALUES(2,'44bce174714e5c0ceb550aeb',0);
INSERT INTO "claims" VALUES(3,'af3de0debc436a92dad03ad4',0);
CREATE TABLE entrants (
	evening_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	player_id INTEGER,
	guest_name TEXT,
	phone TEXT,
	here BOOLEAN NOT NULL,
	PRIMARY KEY (evening_id, number),
	FOREIGN KEY(evening_id) REFERENCES evenings (id)
);
INSERT INTO "entrants" VALUES(1,1,2,NULL,NULL,1);
INSERT INTO "entrants" VALUES(1,2,4,NULL,NULL,1);
INSERT INTO "entrants" VALUES(1,3,5,NULL,NULL,1);
INSERT INTO "entrants" VALUES(1,4,6,NULL,NULL,1);
INSERT INTO "entrants" VALUES(1,5,1,NULL,NULL,1);
INSERT INTO "entrants" VALUES(1,6,3,NULL,NULL,1);
INSERT INTO "entrants" VALUES(2,1,3,NULL,NULL,1);
INSERT INTO "entrants" VALUES(2,2,2,NULL,'19091944a215dad5718ad7f1f001dda5ca7dd7acebeaa39b0c331dc945e3b9bc',1);
INSERT INTO "entrants" VALUES(2,3,4,NULL,'53fbc43a46d3e137bd70b97c88a91e4012caaf6c9b3702956b6c1480f0250ab8',1);
INSERT INTO "entrants" VALUES(2,4,5,NULL,'45470d51454d5b54472f71b887322db18e8293f4c0b982200528b6bc234c3065',1);
INSERT INTO "entrants" VALUES(2,5,6,NULL,'45470d51454d5b54472f71b887322db18e8293f4c0b982200528b6bc234c3065',1);
INSERT INTO "entrants" VALUES(2,6,NULL,'Eli','373c25c4f49625e89a09f9187cab455239ea6155f8021287deabaee967a9dac7',1);
INSERT INTO "entrants" VALUES(2,7,7,NULL,'bdfc3d16709101c5695958deb18743dc5167da154e3d06651b21e112934d8541',1);
CREATE TABLE evenings (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	uid TEXT NOT NULL,
	code TEXT NOT NULL,
	name TEXT NOT NULL,
	rules TEXT NOT NULL,
	size INTEGER NOT NULL,
	rounds INTEGER NOT NULL,
	begun INTEGER NOT NULL,
	day DATE NOT NULL,
	goal INTEGER,
	finished BOOLEAN NOT NULL,
	UNIQUE (uid),
	UNIQUE (code)
);
INSERT INTO "evenings" VALUES(1,'cf45ece8-a586-45ba-8898-b05e6530507f','6b4xhy7mup','Cup','standard',3,2,3,'2025-12-12',6,1);
INSERT INTO "evenings" VALUES(2,'d49881cc-1714-42c8-bbff-24e7b47d7bbe','sfyqy43eed','Friday','standard',3,3,2,'2026-01-17',6,0);
CREATE TABLE leavers (
	id INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE matches (
	id INTEGER NOT NULL,
	played_on DATE NOT NULL,
	rules TEXT NOT NULL,
	house_goal INTEGER,
	unrated TEXT,
	deleted BOOLEAN NOT NULL,
	edited BOOLEAN NOT NULL,
	origin TEXT NOT NULL,
	source_changed TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "matches" VALUES(1,'2025-12-05','standard',NULL,NULL,0,0,'["2025-12-05",[["fay",10,true],["ana",4,false],["eli",5,false]]]','');
INSERT INTO "matches" VALUES(2,'2025-12-12','standard',6,NULL,0,0,'["2025-12-12",[["zo\u00eb",1,false],["ana",6,true],["eli",4,false]]]','');
INSERT INTO "matches" VALUES(3,'2025-12-12','standard',6,NULL,0,0,'["2025-12-12",[["dee",2,false],["fay",6,true],["ben",4,false]]]','');
INSERT INTO "matches" VALUES(4,'2025-12-12','standard',6,NULL,0,0,'["2025-12-12",[["fay",1,false],["zo\u00eb",6,true],["dee",4,false]]]','');
INSERT INTO "matches" VALUES(5,'2025-12-12','standard',6,NULL,0,0,'["2025-12-12",[["eli",2,false],["ben",6,true],["ana",4,false]]]','');
INSERT INTO "matches" VALUES(6,'2025-12-12','standard',6,NULL,0,0,'["2025-12-12",[["ana",1,false],["ben",6,true],["fay",4,false]]]','');
INSERT INTO "matches" VALUES(7,'2026-01-17','standard',6,NULL,0,0,'["2026-01-17",[["dee",1,false],["ana",6,true],["faye",4,false]]]','');
INSERT INTO "matches" VALUES(8,'2026-01-17','standard',6,NULL,0,0,'["2026-01-17",[["ben",2,false],["",6,true],["zo\u00eb",4,false]]]','');
CREATE TABLE merges (
	former_id INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (former_id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE TABLE names (
	"key" TEXT NOT NULL,
	name TEXT NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY ("key"),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "names" VALUES('eli','Eli',1);
INSERT INTO "names" VALUES('ana','Ana',2);
INSERT INTO "names" VALUES('fay','Fay',3);
INSERT INTO "names" VALUES('ben','Ben',4);
INSERT INTO "names" VALUES('zoë','Zoë',5);
INSERT INTO "names" VALUES('dee','Dee',6);
INSERT INTO "names" VALUES('faye','Faye',3);
INSERT INTO "names" VALUES('ivy','Ivy',7);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL
);
INSERT INTO "players" VALUES(1,'Eli');
INSERT INTO "players" VALUES(2,'Ana');
INSERT INTO "players" VALUES(3,'Faye');
INSERT INTO "players" VALUES(4,'Ben');
INSERT INTO "players" VALUES(5,'Zoë');
INSERT INTO "players" VALUES(6,'Dee');
INSERT INTO "players" VALUES(7,'Ivy');
CREATE TABLE records (
	match_id INTEGER NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (match_id),
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
CREATE TABLE seasons (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	since DATE NOT NULL,
	until DATE NOT NULL
);
CREATE TABLE seats (
	match_id INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	kind TEXT NOT NULL,
	player_id INTEGER,
	name TEXT,
	score INTEGER,
	won BOOLEAN NOT NULL, place INTEGER,
	PRIMARY KEY (match_id, seat),
	FOREIGN KEY(match_id) REFERENCES matches (id),
	FOREIGN KEY(player_id) REFERENCES players (id)
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES(1,0,'player',3,NULL,10,1,NULL);
INSERT INTO "seats" VALUES(1,1,'player',2,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(1,2,'player',1,NULL,5,0,NULL);
INSERT INTO "seats" VALUES(2,0,'player',5,NULL,1,0,NULL);
INSERT INTO "seats" VALUES(2,1,'player',2,NULL,6,1,NULL);
INSERT INTO "seats" VALUES(2,2,'player',1,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(3,0,'player',6,NULL,2,0,NULL);
INSERT INTO "seats" VALUES(3,1,'player',3,NULL,6,1,NULL);
INSERT INTO "seats" VALUES(3,2,'player',4,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(4,0,'player',3,NULL,1,0,NULL);
INSERT INTO "seats" VALUES(4,1,'player',5,NULL,6,1,NULL);
INSERT INTO "seats" VALUES(4,2,'player',6,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(5,0,'player',1,NULL,2,0,NULL);
INSERT INTO "seats" VALUES(5,1,'player',4,NULL,6,1,NULL);
INSERT INTO "seats" VALUES(5,2,'player',2,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(6,0,'player',2,NULL,1,0,NULL);
INSERT INTO "seats" VALUES(6,1,'player',4,NULL,6,1,NULL);
INSERT INTO "seats" VALUES(6,2,'player',3,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(7,0,'player',6,NULL,1,0,NULL);
INSERT INTO "seats" VALUES(7,1,'player',2,NULL,6,1,NULL);
INSERT INTO "seats" VALUES(7,2,'player',3,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(8,0,'player',4,NULL,2,0,NULL);
INSERT INTO "seats" VALUES(8,1,'guest',NULL,'Eli',6,1,NULL);
INSERT INTO "seats" VALUES(8,2,'player',5,NULL,4,0,NULL);
CREATE TABLE sittings (
	evening_id INTEGER NOT NULL,
	round INTEGER NOT NULL,
	number INTEGER NOT NULL,
	entrants JSON NOT NULL,
	match_id INTEGER,
	room_uid TEXT,
	room_code TEXT,
	PRIMARY KEY (evening_id, round, number),
	FOREIGN KEY(evening_id) REFERENCES evenings (id),
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "sittings" VALUES(1,1,1,'[3, 1, 5]',2,NULL,NULL);
INSERT INTO "sittings" VALUES(1,1,2,'[4, 6, 2]',3,NULL,NULL);
INSERT INTO "sittings" VALUES(1,2,1,'[6, 3, 4]',4,NULL,NULL);
INSERT INTO "sittings" VALUES(1,2,2,'[5, 2, 1]',5,NULL,NULL);
INSERT INTO "sittings" VALUES(1,3,1,'[1, 2, 6]',6,NULL,NULL);
INSERT INTO "sittings" VALUES(2,1,1,'[5, 2, 1]',7,NULL,NULL);
INSERT INTO "sittings" VALUES(2,1,2,'[3, 6, 4]',8,NULL,NULL);
INSERT INTO "sittings" VALUES(2,2,1,'[6, 1, 2]',NULL,'bfb783443574170cfe1670c5264944dd','MXY74');
INSERT INTO "sittings" VALUES(2,2,2,'[4, 3, 5]',NULL,NULL,NULL);
INSERT INTO "sittings" VALUES(2,3,1,'[2, 5, 3, 6]',NULL,NULL,NULL);
INSERT INTO "sittings" VALUES(2,3,2,'[1, 4, 7]',NULL,NULL,NULL);
CREATE TABLE sources (
	"key" TEXT NOT NULL,
	match_id INTEGER NOT NULL,
	PRIMARY KEY ("key"),
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "sources" VALUES('form:54c82c6d1557a0b00040bd49f6c026e3',1);
INSERT INTO "sources" VALUES('mantis:9f46c4f4-c21b-4a2c-9f7b-31f1a6a435e2',1);
INSERT INTO "sources" VALUES('mantis:7afbf502-fc37-478e-9fcc-c965b25e7588',2);
INSERT INTO "sources" VALUES('mantis:0a606c2e-9cb1-4159-a1ef-0fce3c829a07',3);
INSERT INTO "sources" VALUES('mantis:2ab83895-61ec-4126-b149-47c602cd4ea5',4);
INSERT INTO "sources" VALUES('mantis:be919d9e-d1c9-4f43-b4c7-f4f1afe1607d',5);
INSERT INTO "sources" VALUES('mantis:6195a70a-b309-4c27-980a-78ca91ffcd8e',6);
INSERT INTO "sources" VALUES('mantis:099eab11-6d1b-4941-b113-1b31fbaab223',7);
INSERT INTO "sources" VALUES('mantis:5aab9157-c89a-42e6-9895-3f387b1433d5',8);
CREATE INDEX ix_names_player_id ON names (player_id);
CREATE INDEX ix_matches_played_on ON matches (played_on);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_sources_match_id ON sources (match_id);
CREATE INDEX ix_changes_match_id ON changes (match_id);
CREATE INDEX ix_sittings_room_uid ON sittings (room_uid);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',7);
INSERT INTO "sqlite_sequence" VALUES('evenings',2);
COMMIT;
