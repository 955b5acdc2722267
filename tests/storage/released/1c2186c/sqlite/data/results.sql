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
INSERT INTO "champions" VALUES(1,9);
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
INSERT INTO "changes" VALUES(1,1,'entered','member','44bce174714e5c0ceb550aeb',1.76856482277493906023e+09);
INSERT INTO "changes" VALUES(2,2,'entered','member','5a0eece0610f2644305a4795',1.76856482307014584547e+09);
INSERT INTO "changes" VALUES(3,2,'corrected','owner','62cd7a21426249c597ea6db8',1.76856482333844137189e+09);
INSERT INTO "changes" VALUES(4,3,'entered','member','8812f78002146375a906436a',1768564823.49743);
INSERT INTO "changes" VALUES(5,3,'deleted','member','8812f78002146375a906436a',1.76856482367112135883e+09);
INSERT INTO "changes" VALUES(6,4,'entered','member','5a0eece0610f2644305a4795',1.7685648238402950764e+09);
INSERT INTO "changes" VALUES(7,8,'entered','owner',NULL,1.76856483258693337437e+09);
INSERT INTO "changes" VALUES(8,13,'entered','member',NULL,1.76856484401667022709e+09);
CREATE TABLE claims (
	player_id INTEGER NOT NULL,
	person TEXT NOT NULL,
	after_match INTEGER NOT NULL,
	PRIMARY KEY (player_id),
	FOREIGN KEY(player_id) REFERENCES players (id),
	UNIQUE (person)
);
INSERT INTO "claims" VALUES(1,'44bce174714e5c0ceb550aeb',0);
INSERT INTO "claims" VALUES(2,'5a0eece0610f2644305a4795',0);
INSERT INTO "claims" VALUES(3,'8812f78002146375a906436a',0);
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
CREATE TABLE leavers (
	id INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "leavers" VALUES(1,8);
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
INSERT INTO "matches" VALUES(1,'2025-12-05','standard',NULL,NULL,0,0,'["2025-12-05",[["ana",10,true],["ben",7,false],["zo\u00eb",3,false],["",1,false]]]','');
INSERT INTO "matches" VALUES(2,'2025-12-05','standard',NULL,NULL,0,1,'["2025-12-05",[["ben",10,true],["ana",2,false],["cy",4,false]]]','');
INSERT INTO "matches" VALUES(3,'2025-12-05','standard',NULL,NULL,1,0,'["2025-12-05",[["zo\u00eb",15,true],["dee",9,false]]]','');
INSERT INTO "matches" VALUES(4,'2025-12-05','direct',12,NULL,0,0,'["2025-12-05",[["ana",8,false],["ben",8,true],["cy",2,false]]]','');
INSERT INTO "matches" VALUES(5,'2025-11-01','standard',NULL,NULL,0,0,'["2025-11-01",[["ana",10,true],["benny",6,false],["gus",0,false],["hal",2,false]]]','');
INSERT INTO "matches" VALUES(6,'2025-11-01','standard',NULL,NULL,0,0,'["2025-11-01",[["ana",4,false],["benny",11,true],["gus",4,false],[" ",8,false]]]','');
INSERT INTO "matches" VALUES(7,'2025-11-08','standard',NULL,NULL,0,0,'["2025-11-08",[["benny",3,false],["gus",10,true],[" ",7,false],["hal",5,false]]]','');
INSERT INTO "matches" VALUES(8,'2026-01-16','standard',NULL,NULL,0,0,'["2026-01-16",[["cy",10,true],["dee",6,false],["gus",2,false]]]','');
INSERT INTO "matches" VALUES(9,'2026-01-16','standard',6,NULL,0,0,'["2026-01-16",[["ana",4,false],["ben",7,true],["",0,false]]]','');
INSERT INTO "matches" VALUES(10,'2026-01-16','standard',6,NULL,0,0,'["2026-01-16",[["zo\u00eb",5,false],["dee",7,true]]]','');
INSERT INTO "matches" VALUES(11,'2026-01-16','standard',10,'bots',0,0,'["2026-01-16",[["ana",6,false],["",11,true]]]','');
INSERT INTO "matches" VALUES(12,'2026-01-16','standard',6,'bots',0,0,'["2026-01-16",[["",0,false],["",9,true]]]','');
INSERT INTO "matches" VALUES(13,'2025-12-05','standard',NULL,NULL,0,0,'["2025-12-05",[[" ",10,true],["ana",6,false],["ben",1,false]]]','');
INSERT INTO "matches" VALUES(14,'2026-01-16','standard',6,NULL,0,0,'["2026-01-16",[[" ",7,true],["ben",4,false]]]','');
CREATE TABLE merges (
	former_id INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (former_id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "merges" VALUES(6,2);
CREATE TABLE names (
	"key" TEXT NOT NULL,
	name TEXT NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY ("key"),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "names" VALUES('ana','Ana',1);
INSERT INTO "names" VALUES('ben','Ben',2);
INSERT INTO "names" VALUES('zoë','Zoë',3);
INSERT INTO "names" VALUES('cy','Cy',4);
INSERT INTO "names" VALUES('dee','Dee',5);
INSERT INTO "names" VALUES('benny','Benny',2);
INSERT INTO "names" VALUES('gus','Gus',7);
INSERT INTO "names" VALUES('hal','Hal',8);
INSERT INTO "names" VALUES('angus','Angus',7);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL
);
INSERT INTO "players" VALUES(1,'Ana');
INSERT INTO "players" VALUES(2,'Ben');
INSERT INTO "players" VALUES(3,'Zoë');
INSERT INTO "players" VALUES(4,'Cy');
INSERT INTO "players" VALUES(5,'Dee');
INSERT INTO "players" VALUES(7,'Angus');
INSERT INTO "players" VALUES(8,'Hal');
CREATE TABLE records (
	match_id INTEGER NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (match_id),
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "records" VALUES(9,'{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Ben","zo\u00eb"],"first":0,"deck":["G/YGK","G/GBP","K/YPK","B/RYB","R/ROG","B/BPK","K/ROK","B/YBK","B/RBP","O/OPK","R/RYK","Y/YPK","P/ROP","O/OBP","O/OGP","O/OYP","B/ROB","G/OYG","P/RPK","B/OYB","Y/OYB","G/RGB","G/RGP","P/RGP","R/RYB","K/RPK","G/YGB","O/OBK","O/ROY","P/GPK","K/OPK","Y/YGB","P/OPK","R/ROK","R/ROB","R/RYP","K/BPK","R/RGB","Y/OYP","G/OGB","B/RGB","P/YGP","O/OYK","R/RGP","G/RGK","K/OBK","O/ROG","K/RYK","O/OGK","R/RBP","B/RBK","B/OBK","Y/RYG","G/ROG","G/GPK","B/GBP","O/ROP","R/RBK","Y/RYB","Y/YBP","P/YPK","G/GBK","R/RGK","B/YGB","R/RPK","G/OGP","P/BPK","O/OGB","Y/RYP","P/GBP","P/OGP","K/GBK","K/RGK","B/OGB","G/YGP","B/GBK","P/OBP","K/GPK","Y/YBK","B/OBP","O/ROK","Y/RYK","O/OYG","G/RYG","P/OYP","O/OYB","R/RYG","K/YGK","K/YBK","Y/YGP","P/RYP","K/OGK","Y/OYK","Y/OYG","O/ROB","B/YBP","K/OYK","K/RBK","P/RBP","R/ROY","G/OGK","Y/ROY","R/ROP","P/YBP","Y/YGK"],"moves":[0,1,0,0,1,0,0,1,0,0,1,0,0,1,0,0,1],"bots":[null,null,null],"by":["player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player"]}');
INSERT INTO "records" VALUES(10,'{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Zo\u00eb","Dee"],"first":0,"deck":["G/ROG","K/YPK","O/OGB","O/OYK","Y/RYK","O/ROB","G/OGK","Y/RYP","O/OGP","Y/ROY","R/ROK","R/RGP","O/OYB","R/RGB","B/ROB","P/OYP","O/ROG","P/RBP","R/ROG","P/GBP","G/YGB","B/BPK","P/BPK","Y/YGP","Y/YGB","O/OYG","B/GBK","O/OBK","K/YBK","G/OGB","G/GBK","K/YGK","B/RYB","K/GPK","P/YBP","P/OBP","R/RBP","K/RYK","G/RYG","O/OYP","K/OBK","B/YBK","Y/RYG","Y/RYB","Y/YBK","R/ROP","P/RGP","R/RPK","P/YPK","G/RGB","P/GPK","G/RGK","R/ROB","G/YGP","O/ROP","Y/OYK","K/ROK","B/OGB","R/RGK","K/RGK","G/GPK","P/ROP","O/OBP","B/RBP","G/OYG","O/OGK","Y/OYG","B/OBK","O/ROK","K/GBK","R/RYP","O/ROY","K/BPK","K/RPK","P/RPK","B/YGB","B/GBP","G/OGP","G/YGK","B/OYB","G/RGP","Y/YGK","P/RYP","O/OPK","B/OBP","R/RYK","Y/OYB","K/OGK","Y/YBP","B/YBP","P/YGP","P/OPK","R/RBK","K/OYK","K/RBK","R/RYG","B/RBK","Y/OYP","R/RYB","G/GBP","P/OGP","R/ROY","Y/YPK","K/OPK","B/RGB"],"moves":[0,1,1,1,0,0,0,1,1,0,1,1,0,1,1,1,0,0,1],"bots":[null,null],"by":["player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player"]}');
INSERT INTO "records" VALUES(11,'{"format":"mantis-game","version":1,"rules":"standard","goal":10,"players":["Ana","Snap"],"first":0,"deck":["B/YBK","K/OPK","R/RBP","Y/OYP","B/ROB","G/RGB","G/YGB","Y/YBK","O/ROK","Y/RYG","R/ROB","G/RYG","K/GBK","P/ROP","P/YPK","B/OGB","G/YGK","P/BPK","O/ROP","P/RPK","Y/YPK","G/RGP","B/RBP","Y/RYK","B/OYB","K/OGK","O/ROG","G/ROG","R/ROY","O/OYK","O/OGP","K/ROK","R/RPK","Y/YGP","R/RYB","G/GBK","O/OYG","B/RBK","B/RGB","K/GPK","B/YGB","Y/YGK","O/ROY","R/RGP","K/OYK","P/YGP","G/OGP","O/ROB","P/OBP","Y/OYK","Y/RYP","R/ROG","O/OBK","P/OPK","O/OYP","Y/OYB","R/RBK","P/OYP","B/BPK","P/RBP","R/RYK","B/YBP","Y/RYB","B/OBK","G/RGK","G/YGP","G/OGK","O/OGB","K/RBK","K/RPK","Y/YBP","Y/ROY","P/RYP","B/RYB","K/YPK","O/OBP","G/OGB","R/RYG","B/GBP","K/OBK","R/RYP","O/OGK","K/YBK","K/BPK","G/GPK","G/GBP","P/GPK","B/GBK","K/RYK","K/YGK","P/RGP","R/ROP","B/OBP","G/OYG","O/OPK","P/YBP","O/OYB","Y/YGB","P/OGP","R/ROK","R/RGB","K/RGK","Y/OYG","R/RGK","P/GBP"],"moves":[0,1,1,1,0,1,0,1,1,1,0,1,0,1],"bots":[null,"greedy"],"by":["player","bot","player","bot","player","bot","player","bot","player","bot","player","bot","player","bot"]}');
INSERT INTO "records" VALUES(12,'{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["You","Snap"],"first":0,"deck":["G/RGP","P/OYP","R/ROK","R/RYB","K/YBK","B/BPK","B/GBK","O/ROY","O/OGK","R/ROY","K/ROK","Y/RYG","B/GBP","P/ROP","R/RBP","Y/YBK","B/RBK","B/RBP","O/OYP","P/RPK","G/GBP","K/RBK","Y/OYP","Y/OYG","P/RYP","O/OPK","G/YGB","K/BPK","G/OGB","Y/YBP","G/YGK","P/YGP","Y/YGP","R/ROB","P/GPK","G/OYG","P/RBP","O/OGB","B/OBP","R/RGK","G/OGP","Y/YGB","B/RGB","P/BPK","P/OPK","B/OGB","Y/YPK","R/RGP","B/YBK","K/GPK","O/OBP","K/RPK","O/OGP","P/RGP","Y/OYB","R/RBK","R/RGB","K/RYK","P/YPK","G/YGP","P/YBP","R/RPK","R/ROP","K/YPK","R/RYP","Y/RYP","Y/OYK","B/YBP","Y/YGK","K/OYK","O/OBK","Y/ROY","G/RGB","O/ROB","Y/RYB","B/OBK","G/OGK","O/ROG","G/ROG","P/OBP","P/OGP","B/OYB","K/OBK","O/OYK","O/OYB","B/YGB","B/ROB","B/RYB","G/GPK","K/RGK","O/OYG","K/GBK","R/RYG","K/OGK","O/ROP","R/RYK","Y/RYK","R/ROG","K/YGK","O/ROK","P/GBP","G/RGK","K/OPK","G/GBK","G/RYG"],"moves":[0,0,1,0,1,1,1],"bots":[null,"greedy"],"by":["player","bot","bot","player","bot","player","bot"]}');
INSERT INTO "records" VALUES(14,'{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Guest","Ben"],"first":0,"deck":["B/GBK","R/RYG","B/GBP","R/ROP","G/GBP","K/GPK","G/YGK","K/RPK","K/OBK","O/ROK","G/OGK","O/OGB","B/OYB","O/OYB","Y/OYK","R/RYB","G/OGB","R/RYK","B/RGB","Y/YPK","R/RBP","P/YBP","P/RYP","O/OYK","P/OBP","O/OGP","R/ROK","G/RYG","R/RGP","P/BPK","B/RBK","P/YGP","Y/RYG","Y/OYP","R/RGK","G/RGP","O/ROB","O/ROG","Y/RYB","G/ROG","G/RGK","K/YBK","K/BPK","K/YGK","K/RYK","R/RGB","Y/YGB","O/OGK","P/GBP","B/RYB","B/RBP","Y/YGP","G/OYG","Y/OYG","R/ROB","K/OYK","K/RGK","K/ROK","R/ROG","R/RYP","O/ROY","G/GPK","Y/YBP","R/RPK","O/OBP","P/RPK","B/YBP","G/OGP","O/OPK","O/OYP","Y/ROY","Y/RYP","K/YPK","Y/OYB","G/GBK","R/ROY","P/YPK","B/YBK","K/RBK","B/ROB","G/YGB","K/OGK","O/ROP","O/OYG","B/OBP","B/OBK","P/OYP","Y/YGK","G/RGB","B/OGB","P/ROP","P/RBP","Y/YBK","G/YGP","P/OPK","B/BPK","R/RBK","P/RGP","P/OGP","P/GPK","O/OBK","K/OPK","B/YGB","K/GBK","Y/RYK"],"moves":[0,1,1,0,1,1,0,1,1,1,0,0,1,0,0,1,0,0,1,0],"bots":[null,null],"by":["player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player","player"]}');
CREATE TABLE seasons (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL,
	since DATE NOT NULL,
	until DATE NOT NULL
);
INSERT INTO "seasons" VALUES(1,'Autumn','2025-09-01','2025-11-30');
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
INSERT INTO "seats" VALUES(1,0,'player',1,NULL,10,1,NULL);
INSERT INTO "seats" VALUES(1,1,'player',2,NULL,7,0,NULL);
INSERT INTO "seats" VALUES(1,2,'player',3,NULL,3,0,NULL);
INSERT INTO "seats" VALUES(1,3,'guest',NULL,'Guest',1,0,NULL);
INSERT INTO "seats" VALUES(2,0,'player',2,NULL,10,1,NULL);
INSERT INTO "seats" VALUES(2,1,'player',1,NULL,5,0,NULL);
INSERT INTO "seats" VALUES(2,2,'player',4,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(3,0,'player',3,NULL,15,1,NULL);
INSERT INTO "seats" VALUES(3,1,'player',5,NULL,9,0,NULL);
INSERT INTO "seats" VALUES(4,0,'player',1,NULL,8,0,NULL);
INSERT INTO "seats" VALUES(4,1,'player',2,NULL,8,1,NULL);
INSERT INTO "seats" VALUES(4,2,'player',4,NULL,2,0,NULL);
INSERT INTO "seats" VALUES(5,0,'player',1,NULL,10,1,NULL);
INSERT INTO "seats" VALUES(5,1,'player',2,NULL,6,0,NULL);
INSERT INTO "seats" VALUES(5,2,'player',7,NULL,0,0,NULL);
INSERT INTO "seats" VALUES(5,3,'player',8,NULL,2,0,NULL);
INSERT INTO "seats" VALUES(6,0,'player',1,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(6,1,'player',2,NULL,11,1,NULL);
INSERT INTO "seats" VALUES(6,2,'player',7,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(6,3,'guest',NULL,'Guest',8,0,NULL);
INSERT INTO "seats" VALUES(7,0,'player',2,NULL,3,0,NULL);
INSERT INTO "seats" VALUES(7,1,'player',7,NULL,10,1,NULL);
INSERT INTO "seats" VALUES(7,2,'guest',NULL,'Guest',7,0,NULL);
INSERT INTO "seats" VALUES(7,3,'player',8,NULL,5,0,NULL);
INSERT INTO "seats" VALUES(8,0,'player',4,NULL,10,1,NULL);
INSERT INTO "seats" VALUES(8,1,'player',5,NULL,6,0,NULL);
INSERT INTO "seats" VALUES(8,2,'player',7,NULL,2,0,NULL);
INSERT INTO "seats" VALUES(9,0,'player',1,NULL,4,0,NULL);
INSERT INTO "seats" VALUES(9,1,'player',2,NULL,7,1,NULL);
INSERT INTO "seats" VALUES(9,2,'guest',NULL,'zoë',0,0,NULL);
INSERT INTO "seats" VALUES(10,0,'player',3,NULL,5,0,NULL);
INSERT INTO "seats" VALUES(10,1,'player',5,NULL,7,1,NULL);
INSERT INTO "seats" VALUES(11,0,'player',1,NULL,6,0,NULL);
INSERT INTO "seats" VALUES(11,1,'bot',NULL,'Snap',11,1,NULL);
INSERT INTO "seats" VALUES(12,0,'guest',NULL,'You',0,0,NULL);
INSERT INTO "seats" VALUES(12,1,'bot',NULL,'Snap',9,1,NULL);
INSERT INTO "seats" VALUES(13,0,'guest',NULL,'Guest',10,1,NULL);
INSERT INTO "seats" VALUES(13,1,'player',1,NULL,6,0,NULL);
INSERT INTO "seats" VALUES(13,2,'player',2,NULL,1,0,NULL);
INSERT INTO "seats" VALUES(14,0,'guest',NULL,'Guest',7,1,NULL);
INSERT INTO "seats" VALUES(14,1,'player',2,NULL,4,0,NULL);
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
CREATE TABLE sources (
	"key" TEXT NOT NULL,
	match_id INTEGER NOT NULL,
	PRIMARY KEY ("key"),
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "sources" VALUES('form:d85f8a969e6a9b39cb4c3120c0c40766',1);
INSERT INTO "sources" VALUES('mantis:c66f4210-b560-447a-bdcd-2f048ca63317',1);
INSERT INTO "sources" VALUES('form:ac35f1c09eb45a31c11e851df37f5713',2);
INSERT INTO "sources" VALUES('mantis:c824b582-0ad5-4981-b8ad-3e85bb45e966',2);
INSERT INTO "sources" VALUES('form:02268993cf7451a2eb2d8cd1a2662502',3);
INSERT INTO "sources" VALUES('mantis:f2e1502c-76ef-491d-9322-1e43a09f8f1e',3);
INSERT INTO "sources" VALUES('form:bc40f75632aeceeb49b2345abaf243cb',4);
INSERT INTO "sources" VALUES('mantis:a919823f-a9b2-45c7-9455-2d2635b083ca',4);
INSERT INTO "sources" VALUES('mantis:2b52bfe7-6b85-4982-96bb-49fd3137b83a',5);
INSERT INTO "sources" VALUES('mantis:bad2ddf2-83a9-433a-bea5-68ab23d6c0f2',6);
INSERT INTO "sources" VALUES('mantis:30b4af07-5e87-4d58-b5a1-bbbbf2dd419b',7);
INSERT INTO "sources" VALUES('mantis:301b1b3d-b025-46be-a286-86c8cb67866d',8);
INSERT INTO "sources" VALUES('game:table:df023ac9670e05f8b4a26a486c97b8a1:1',9);
INSERT INTO "sources" VALUES('mantis:c133fbf0-fbe3-4d54-8357-bb49950e8af5',9);
INSERT INTO "sources" VALUES('game:table:d21623d2894fc985bfb78d4331876b73:1',10);
INSERT INTO "sources" VALUES('mantis:c117a6e0-bb34-4fcf-bc64-eb895d3b4e8d',10);
INSERT INTO "sources" VALUES('game:table:ae11524c9923f434b6ec75d4c9a21e3c:1',11);
INSERT INTO "sources" VALUES('mantis:3e1efb7e-d8c8-4871-9635-79f56547fde9',11);
INSERT INTO "sources" VALUES('game:table:51546957a3e5cbbbba5b482b1d17458e:1',12);
INSERT INTO "sources" VALUES('mantis:ee459bc0-85a1-4249-b73b-9c1703470e60',12);
INSERT INTO "sources" VALUES('form:9dc4bb62bc108b1da0698ca37ac149db',13);
INSERT INTO "sources" VALUES('mantis:225a2086-ba80-47b0-ad9b-da1aafa70c64',13);
INSERT INTO "sources" VALUES('game:table:4b6604741bc6df444cc8ffe33660cdc5:1',14);
INSERT INTO "sources" VALUES('mantis:941b568c-360b-4583-b42f-f73b2dcfc100',14);
CREATE INDEX ix_names_player_id ON names (player_id);
CREATE INDEX ix_matches_played_on ON matches (played_on);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_sources_match_id ON sources (match_id);
CREATE INDEX ix_changes_match_id ON changes (match_id);
CREATE INDEX ix_sittings_room_uid ON sittings (room_uid);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',10);
INSERT INTO "sqlite_sequence" VALUES('seasons',1);
COMMIT;
