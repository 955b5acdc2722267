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
CREATE TABLE claims (
	player_id INTEGER NOT NULL,
	person TEXT NOT NULL,
	after_match INTEGER NOT NULL,
	PRIMARY KEY (player_id),
	FOREIGN KEY(player_id) REFERENCES players (id),
	UNIQUE (person)
);
INSERT INTO "claims" VALUES(1,'9e03dfb97ac88939e188ccc5',0);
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
INSERT INTO "matches" VALUES(1,'2026-01-16','standard',6,NULL,0,0,'["2026-01-16",[["ana",8,true],["ben",2,false]]]','');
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
INSERT INTO "names" VALUES('ana','Ana',1);
INSERT INTO "names" VALUES('ben','Ben',2);
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL
);
INSERT INTO "players" VALUES(1,'Ana');
INSERT INTO "players" VALUES(2,'Ben');
CREATE TABLE records (
	match_id INTEGER NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (match_id),
	FOREIGN KEY(match_id) REFERENCES matches (id)
);
INSERT INTO "records" VALUES(1,'{"format":"mantis-game","version":1,"rules":"standard","goal":6,"players":["Ana","Ben"],"first":0,"deck":["K/RYK","G/YGP","Y/YBK","Y/ROY","O/OGB","Y/RYP","K/YPK","P/OYP","K/OBK","Y/RYB","O/OPK","K/GPK","B/RGB","P/RYP","P/ROP","Y/YGB","O/ROB","R/RGK","Y/YPK","R/RBK","P/GBP","G/GBK","P/YGP","G/GPK","G/OGP","K/OGK","Y/RYK","P/GPK","R/RYP","P/RBP","R/RGP","K/BPK","P/RGP","B/GBK","R/RGB","R/ROB","B/RYB","Y/RYG","G/ROG","R/RYK","P/BPK","O/OGP","K/RPK","R/RYB","Y/OYP","O/ROG","O/ROK","G/YGB","B/RBP","B/YBK","Y/YBP","G/RGP","O/OGK","R/ROG","O/OYP","K/YGK","Y/YGK","B/ROB","O/OYG","O/ROY","B/YBP","P/OGP","P/OBP","B/RBK","Y/OYG","B/BPK","Y/OYB","K/YBK","K/OPK","Y/YGP","B/YGB","B/OBK","B/GBP","O/OYK","G/OGB","O/ROP","R/ROP","B/OGB","G/GBP","G/RGB","K/RGK","R/ROK","Y/OYK","R/RBP","K/OYK","G/YGK","G/OYG","K/RBK","O/OBK","B/OBP","R/ROY","P/RPK","K/GBK","O/OYB","G/OGK","R/RYG","P/YPK","O/OBP","G/RGK","P/YBP","K/ROK","G/RYG","B/OYB","R/RPK","P/OPK"],"moves":[0,1,1,0,1,1,0,1,1,1,0],"bots":[null,null],"by":["player","player","player","player","player","player","player","player","player","player","player"]}');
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
INSERT INTO "seats" VALUES(1,0,'player',1,NULL,8,1,NULL);
INSERT INTO "seats" VALUES(1,1,'player',2,NULL,2,0,NULL);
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
INSERT INTO "sources" VALUES('game:table:dd1eb9ca47f6e9abf2f944c18c5d54e7:1',1);
INSERT INTO "sources" VALUES('mantis:b0f06375-06d8-4022-9e29-4fcebe07da3e',1);
CREATE INDEX ix_names_player_id ON names (player_id);
CREATE INDEX ix_matches_played_on ON matches (played_on);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_sources_match_id ON sources (match_id);
CREATE INDEX ix_changes_match_id ON changes (match_id);
CREATE INDEX ix_sittings_room_uid ON sittings (room_uid);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',2);
COMMIT;
