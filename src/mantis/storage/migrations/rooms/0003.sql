-- Written by `make schemas`.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE days (
	day DATE NOT NULL,
	number INTEGER NOT NULL,
	PRIMARY KEY (day)
);
CREATE TABLE games (
	uid TEXT NOT NULL,
	round INTEGER NOT NULL,
	record TEXT NOT NULL,
	bots JSON NOT NULL,
	unrated TEXT,
	played_on DATE NOT NULL,
	filed BOOLEAN DEFAULT 0 NOT NULL, club INTEGER,
	PRIMARY KEY (uid, round)
);
CREATE TABLE holders (
	code TEXT NOT NULL,
	process INTEGER NOT NULL,
	report TEXT NOT NULL,
	PRIMARY KEY (code, process)
);
CREATE TABLE rooms (
	code TEXT NOT NULL,
	stage TEXT NOT NULL,
	opened_by TEXT NOT NULL,
	changed FLOAT NOT NULL,
	state TEXT NOT NULL, stamp INTEGER DEFAULT '0' NOT NULL,
	PRIMARY KEY (code)
);
CREATE INDEX ix_games_filed ON games (filed);
CREATE INDEX ix_rooms_opened_by ON rooms (opened_by);
CREATE INDEX ix_rooms_changed ON rooms (changed);
CREATE INDEX ix_games_club ON games (club);
CREATE INDEX ix_games_played_on ON games (played_on);
