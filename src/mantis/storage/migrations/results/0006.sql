-- Written by `make schemas`.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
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
CREATE TABLE habits (
	headings TEXT NOT NULL,
	habit JSON NOT NULL,
	PRIMARY KEY (headings)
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
CREATE TABLE players (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	name TEXT NOT NULL
);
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
CREATE INDEX ix_names_player_id ON names (player_id);
CREATE INDEX ix_matches_played_on ON matches (played_on);
CREATE INDEX ix_seats_player_id ON seats (player_id);
CREATE INDEX ix_sources_match_id ON sources (match_id);
CREATE INDEX ix_changes_match_id ON changes (match_id);
CREATE INDEX ix_sittings_room_uid ON sittings (room_uid);
DELETE FROM "sqlite_sequence";
