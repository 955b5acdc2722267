BEGIN TRANSACTION;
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
INSERT INTO "clubs" VALUES(2,'Hill School','Pacific/Auckland','{"organiser": "0d5707c1702e23b5c146a7242059e850b8d21188", "member": "0a3b4574da50998e37c5190c6794a61ca56dfc58", "reader": "cfd3c3a50ef54bbf8e1b0efbef4f1524fbeb4ec7"}','["Hill Juniors"]',NULL);
INSERT INTO "clubs" VALUES(3,'Library',NULL,'{"organiser": "982b0a2c4317157c79f39d0ef77ed70388ca7aca", "member": "95d0b41bf2f88499c276b6343b968c641b2f17c8", "reader": "8b4d7928e414bedd1e64d2386e71d177349e1408"}','[]',NULL);
INSERT INTO "clubs" VALUES(486439261,'Chess Café','Europe/Paris','{"organiser": "bc13335acfa641941ce100bc5fa545a0a762d40b", "member": "f894dbded7f3b7afc266809e59920541af0f71d1", "reader": "d97258b292234fd9ecef6e05c90d861376fe015f"}','[]',1);
CREATE TABLE removed_clubs (
	id INTEGER NOT NULL,
	PRIMARY KEY (id)
);
CREATE INDEX ix_clubs_used ON clubs (used);
COMMIT;
