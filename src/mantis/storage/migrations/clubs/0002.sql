-- Written by `make schemas`.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE clubs (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	zone TEXT,
	salts JSON NOT NULL,
	former_names JSON NOT NULL, used INTEGER,
	PRIMARY KEY (id)
);
CREATE TABLE removed_clubs (
	id INTEGER NOT NULL,
	PRIMARY KEY (id)
);
CREATE INDEX ix_clubs_used ON clubs (used);
