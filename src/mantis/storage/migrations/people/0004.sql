-- Written by `make schemas`.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE analyses (
	game INTEGER NOT NULL,
	finishes JSON NOT NULL,
	PRIMARY KEY (game),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE decisions (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	game INTEGER NOT NULL,
	turn INTEGER NOT NULL,
	target INTEGER NOT NULL,
	best INTEGER NOT NULL,
	lead DOUBLE NOT NULL,
	cost DOUBLE NOT NULL,
	random_cost DOUBLE NOT NULL,
	mistake TEXT,
	UNIQUE (game, turn),
	FOREIGN KEY(game) REFERENCES analyses (game) ON DELETE CASCADE
);
CREATE TABLE devices (
	key_hash TEXT NOT NULL,
	person TEXT NOT NULL,
	turn INTEGER NOT NULL,
	PRIMARY KEY (key_hash, person),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	person TEXT NOT NULL,
	source TEXT NOT NULL,
	club INTEGER NOT NULL,
	played_on DATE NOT NULL,
	record JSON NOT NULL,
	seat INTEGER NOT NULL,
	bots JSON NOT NULL,
	moved_by JSON NOT NULL,
	asked_coach JSON NOT NULL,
	replay_from INTEGER,
	UNIQUE (person, source),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE memberships (
	person TEXT NOT NULL,
	club INTEGER NOT NULL,
	PRIMARY KEY (person, club),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE people (
	id TEXT NOT NULL,
	name TEXT,
	salt TEXT NOT NULL,
	link_hash TEXT,
	exposed BOOLEAN DEFAULT 0 NOT NULL, used INTEGER,
	PRIMARY KEY (id),
	UNIQUE (link_hash)
);
CREATE TABLE solved_puzzles (
	person TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (person, name),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE tables_sat_at (
	person TEXT NOT NULL,
	uid TEXT NOT NULL,
	code TEXT NOT NULL,
	PRIMARY KEY (person, uid),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_memberships_club ON memberships (club);
CREATE INDEX ix_games_source ON games (source);
CREATE INDEX ix_people_used ON people (used);
CREATE INDEX ix_games_club ON games (club);
CREATE INDEX ix_tables_sat_at_code ON tables_sat_at (code);
DELETE FROM "sqlite_sequence";
