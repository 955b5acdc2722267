-- Written by `make schemas`.
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE analyses (
	game INTEGER NOT NULL,
	finishes JSON NOT NULL,
	PRIMARY KEY (game),
	FOREIGN KEY(game) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE champions (
	club INTEGER NOT NULL,
	season_id INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (club, season_id, player_id),
	FOREIGN KEY(club, season_id) REFERENCES seasons (club, id)
);
CREATE TABLE changes (
	id INTEGER NOT NULL,
	club INTEGER NOT NULL,
	match_id INTEGER NOT NULL,
	what TEXT NOT NULL,
	role TEXT NOT NULL,
	person TEXT,
	at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(club, match_id) REFERENCES matches (club, id),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE SET NULL
);
CREATE TABLE clubs (
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	zone TEXT,
	former_names JSON NOT NULL,
	used INTEGER,
	PRIMARY KEY (id)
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
	FOREIGN KEY(game) REFERENCES analyses (game) ON DELETE CASCADE,
	UNIQUE (game, turn)
);
CREATE TABLE entrants (
	club INTEGER NOT NULL,
	evening_id INTEGER NOT NULL,
	number INTEGER NOT NULL,
	player_id INTEGER NOT NULL,
	here BOOLEAN NOT NULL,
	walked_in BOOLEAN DEFAULT 0 NOT NULL,
	PRIMARY KEY (club, evening_id, number),
	FOREIGN KEY(club, evening_id) REFERENCES evenings (club, id),
	FOREIGN KEY(club, player_id) REFERENCES players (club, id)
);
CREATE TABLE errands (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	errand JSON NOT NULL
);
CREATE TABLE evenings (
	club INTEGER NOT NULL,
	id INTEGER NOT NULL,
	uid TEXT NOT NULL,
	code TEXT NOT NULL,
	name TEXT NOT NULL,
	day DATE NOT NULL,
	rules TEXT NOT NULL,
	goal INTEGER,
	size INTEGER NOT NULL,
	rounds INTEGER NOT NULL,
	begun INTEGER NOT NULL,
	finished BOOLEAN NOT NULL,
	PRIMARY KEY (club, id)
);
CREATE TABLE games (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	person TEXT,
	source TEXT NOT NULL,
	club INTEGER NOT NULL,
	played_on DATE NOT NULL,
	seat INTEGER NOT NULL,
	record JSON NOT NULL,
	bots JSON NOT NULL,
	moved_by JSON NOT NULL,
	asked_coach JSON NOT NULL,
	replay_from INTEGER,
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE,
	UNIQUE (person, source)
);
CREATE TABLE grants (
	id INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
	role TEXT NOT NULL,
	session TEXT,
	person TEXT,
	salt TEXT,
	proof TEXT,
	club INTEGER,
	evening INTEGER,
	player INTEGER,
	room TEXT,
	at DOUBLE NOT NULL,
	FOREIGN KEY(club) REFERENCES clubs (id) ON DELETE CASCADE,
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE habits (
	club INTEGER NOT NULL,
	headings TEXT NOT NULL,
	habit JSON NOT NULL,
	PRIMARY KEY (club, headings)
);
CREATE TABLE matches (
	club INTEGER NOT NULL,
	id INTEGER NOT NULL,
	played_on DATE NOT NULL,
	rules TEXT NOT NULL,
	house_goal INTEGER,
	unrated TEXT,
	deleted BOOLEAN NOT NULL,
	edited BOOLEAN NOT NULL,
	origin TEXT NOT NULL,
	source_changed TEXT NOT NULL,
	staged BOOLEAN NOT NULL,
	PRIMARY KEY (club, id)
);
CREATE TABLE names (
	club INTEGER NOT NULL,
	"key" TEXT NOT NULL,
	name TEXT NOT NULL,
	player_id INTEGER NOT NULL,
	PRIMARY KEY (club, "key"),
	FOREIGN KEY(club, player_id) REFERENCES players (club, id)
);
CREATE TABLE notes (
	name TEXT NOT NULL,
	text TEXT NOT NULL,
	PRIMARY KEY (name)
);
CREATE TABLE numbers (
	club INTEGER NOT NULL,
	"of" TEXT NOT NULL,
	last INTEGER NOT NULL,
	PRIMARY KEY (club, "of")
);
CREATE TABLE people (
	id TEXT NOT NULL,
	name TEXT,
	used INTEGER,
	exposed BOOLEAN NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE players (
	club INTEGER NOT NULL,
	id INTEGER NOT NULL,
	name TEXT,
	guest BOOLEAN NOT NULL,
	merged_into INTEGER,
	person TEXT,
	after_match INTEGER,
	leaving BOOLEAN NOT NULL,
	PRIMARY KEY (club, id),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE SET NULL,
	UNIQUE (club, person)
);
CREATE TABLE receipts (
	"key" TEXT NOT NULL,
	answer TEXT,
	at DOUBLE NOT NULL,
	PRIMARY KEY ("key")
);
CREATE TABLE records (
	club INTEGER NOT NULL,
	match_id INTEGER NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (club, match_id),
	FOREIGN KEY(club, match_id) REFERENCES matches (club, id)
);
CREATE TABLE seasons (
	club INTEGER NOT NULL,
	id INTEGER NOT NULL,
	name TEXT NOT NULL,
	since DATE NOT NULL,
	until DATE NOT NULL,
	PRIMARY KEY (club, id)
);
CREATE TABLE seats (
	club INTEGER NOT NULL,
	match_id INTEGER NOT NULL,
	seat INTEGER NOT NULL,
	kind TEXT NOT NULL,
	player_id INTEGER,
	guest_id INTEGER,
	name TEXT,
	score INTEGER,
	won BOOLEAN NOT NULL,
	place INTEGER,
	PRIMARY KEY (club, match_id, seat),
	FOREIGN KEY(club, match_id) REFERENCES matches (club, id),
	FOREIGN KEY(club, player_id) REFERENCES players (club, id)
)
 WITHOUT ROWID

;
CREATE TABLE sittings (
	club INTEGER NOT NULL,
	evening_id INTEGER NOT NULL,
	round INTEGER NOT NULL,
	number INTEGER NOT NULL,
	entrants JSON NOT NULL,
	match_id INTEGER,
	room_uid TEXT,
	room_code TEXT,
	PRIMARY KEY (club, evening_id, round, number),
	FOREIGN KEY(club, evening_id) REFERENCES evenings (club, id),
	FOREIGN KEY(club, match_id) REFERENCES matches (club, id)
);
CREATE TABLE solved_puzzles (
	person TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (person, name),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE TABLE sources (
	club INTEGER NOT NULL,
	"key" TEXT NOT NULL,
	match_id INTEGER NOT NULL,
	PRIMARY KEY (club, "key"),
	FOREIGN KEY(club, match_id) REFERENCES matches (club, id)
);
CREATE TABLE tables_sat_at (
	person TEXT NOT NULL,
	uid TEXT NOT NULL,
	code TEXT NOT NULL,
	PRIMARY KEY (person, uid),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
CREATE INDEX ix_clubs_used ON clubs (used);
CREATE UNIQUE INDEX ix_evenings_code ON evenings (club, code);
CREATE UNIQUE INDEX ix_evenings_uid ON evenings (club, uid);
CREATE INDEX ix_matches_played_on ON matches (club, played_on, id);
CREATE INDEX ix_people_used ON people (used);
CREATE INDEX ix_receipts_at ON receipts (at);
CREATE INDEX ix_changes_match_id ON changes (club, match_id);
CREATE INDEX ix_changes_person ON changes (person);
CREATE INDEX ix_games_club ON games (club);
CREATE INDEX ix_games_person ON games (person);
CREATE INDEX ix_games_source ON games (source);
CREATE INDEX ix_grants_club ON grants (club);
CREATE INDEX ix_grants_person ON grants (person);
CREATE INDEX ix_grants_proof ON grants (proof);
CREATE INDEX ix_grants_room ON grants (room);
CREATE INDEX ix_grants_session ON grants (session);
CREATE INDEX ix_players_person ON players (person);
CREATE INDEX ix_sittings_match_id ON sittings (club, match_id);
CREATE INDEX ix_sittings_room_uid ON sittings (club, room_uid);
CREATE INDEX ix_sources_match_id ON sources (club, match_id);
CREATE INDEX ix_tables_sat_at_code ON tables_sat_at (code);
CREATE UNIQUE INDEX ix_entrants_player_id ON entrants (club, player_id, evening_id);
CREATE INDEX ix_names_player_id ON names (club, player_id);
CREATE INDEX ix_seats_player_id ON seats (club, player_id);
DELETE FROM "sqlite_sequence";
