BEGIN TRANSACTION;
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
INSERT INTO "analyses" VALUES(1,'{}');
INSERT INTO "analyses" VALUES(2,'{}');
INSERT INTO "analyses" VALUES(3,'{}');
INSERT INTO "analyses" VALUES(4,'{}');
INSERT INTO "analyses" VALUES(5,'{}');
INSERT INTO "analyses" VALUES(6,'{"greedy": "behind"}');
INSERT INTO "analyses" VALUES(7,'{"greedy": "behind"}');
INSERT INTO "analyses" VALUES(9,'{}');
INSERT INTO "analyses" VALUES(10,'{}');
INSERT INTO "analyses" VALUES(11,'{}');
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
INSERT INTO "decisions" VALUES(1,1,0,0,2,6.23960180677407549865e-03,6.23960180677407549865e-03,2.85547927948032916056e-02,NULL);
INSERT INTO "decisions" VALUES(2,1,3,0,0,1.65511070505124813223e-01,0.0,1.29386263552336233662e-01,NULL);
INSERT INTO "decisions" VALUES(3,1,6,0,0,1.93958439341397115285e-01,0.0,1.50156603520366110915e-01,NULL);
INSERT INTO "decisions" VALUES(4,1,9,0,0,8.14380276243141798531e-02,0.0,7.13872836784033432122e-02,NULL);
INSERT INTO "decisions" VALUES(5,1,12,0,0,1.20042204493878923443e-01,0.0,8.19588248689006731995e-02,NULL);
INSERT INTO "decisions" VALUES(6,1,15,0,0,4.0865832230779547407e-01,0.0,2.80774671900342720487e-01,NULL);
INSERT INTO "decisions" VALUES(7,2,1,1,1,3.23801966498242221881e-02,0.0,2.37542575517744602997e-02,NULL);
INSERT INTO "decisions" VALUES(8,2,4,1,1,5.51945983898401437706e-02,0.0,6.61293031234140155083e-02,NULL);
INSERT INTO "decisions" VALUES(9,2,7,1,1,3.51395110960306400471e-03,0.0,3.50843184786246500839e-02,NULL);
INSERT INTO "decisions" VALUES(10,2,10,1,1,2.1661205284862955489e-02,0.0,2.07163086361320802897e-02,NULL);
INSERT INTO "decisions" VALUES(11,2,13,1,1,0.040511600040395,0.0,4.04822194440013771732e-02,NULL);
INSERT INTO "decisions" VALUES(12,2,16,1,1,0.533657216516292,0.0,3.74691008278347670312e-01,NULL);
INSERT INTO "decisions" VALUES(13,3,2,0,2,5.98564127986415117632e-02,5.98564127986415117632e-02,6.50750115343810692225e-02,'should_have_scored');
INSERT INTO "decisions" VALUES(14,3,5,0,2,5.34032493760718818265e-02,5.34032493760718818265e-02,0.0422681139961685,'gave_a_gift');
INSERT INTO "decisions" VALUES(15,3,8,0,2,1.21698055249226874674e-01,1.65051796454558086235e-01,9.55832839012616536367e-02,'let_a_rival_win');
INSERT INTO "decisions" VALUES(16,3,11,0,2,2.63107711642823344222e-02,4.08812719938721758072e-02,2.23973477193848378996e-02,'let_a_rival_win');
INSERT INTO "decisions" VALUES(17,3,14,0,2,1.08626525465502395129e-02,1.08626525465502395129e-02,8.08612537230922294451e-03,NULL);
INSERT INTO "decisions" VALUES(18,4,0,0,0,2.35950033186015373232e-02,0.0,1.17975016593007686616e-02,NULL);
INSERT INTO "decisions" VALUES(19,4,2,1,0,5.77766600625402304558e-02,5.77766600625402304558e-02,2.88883300312701152279e-02,'gave_a_gift');
INSERT INTO "decisions" VALUES(20,4,4,0,1,5.12620821321367603484e-02,5.12620821321367603484e-02,2.56310410660683801742e-02,'should_have_stolen');
INSERT INTO "decisions" VALUES(21,4,6,0,0,1.21969425456742663893e-01,0.0,6.09847127283713319467e-02,NULL);
INSERT INTO "decisions" VALUES(22,4,8,1,0,3.34437766612770692731e-02,3.34437766612770692731e-02,1.67218883306385346365e-02,'forgot_a_card');
INSERT INTO "decisions" VALUES(23,4,9,0,0,3.45949157148441877041e-02,0.0,1.7297457857422093852e-02,NULL);
INSERT INTO "decisions" VALUES(24,4,11,1,1,3.39818055161119625395e-02,0.0,1.69909027580559812697e-02,NULL);
INSERT INTO "decisions" VALUES(25,4,12,0,0,2.86125453547673158638e-02,0.0,1.43062726773836579319e-02,NULL);
INSERT INTO "decisions" VALUES(26,4,14,1,0,7.31161595368049255228e-01,7.31161595368049255228e-01,3.65580797684024627614e-01,'passed_up_a_win');
INSERT INTO "decisions" VALUES(27,4,16,0,1,2.75179755935306302738e-01,2.75179755935306302738e-01,1.37589877967653151369e-01,'should_have_stolen');
INSERT INTO "decisions" VALUES(28,5,1,1,1,1.45474927875442389124e-01,0.0,0.0727374639377212,NULL);
INSERT INTO "decisions" VALUES(29,5,3,1,1,1.3409431324986675893e-01,0.0,6.70471566249333794651e-02,NULL);
INSERT INTO "decisions" VALUES(30,5,5,0,1,1.18226372436995408321e-01,1.18226372436995408321e-01,5.91131862184977041607e-02,'passed_up_a_win');
INSERT INTO "decisions" VALUES(31,5,7,1,1,1.37002986979365415365e-01,0.0,6.85014934896827076826e-02,NULL);
INSERT INTO "decisions" VALUES(32,5,10,1,0,2.98918989604557427952e-02,2.98918989604557427952e-02,1.49459494802278713976e-02,'should_have_stolen');
INSERT INTO "decisions" VALUES(33,5,13,1,0,4.77915175809452918986e-01,4.77915175809452918986e-01,2.38957587904726459493e-01,'let_a_rival_win');
INSERT INTO "decisions" VALUES(34,5,15,1,1,3.99705118702768591454e-01,0.0,1.99852559351384295727e-01,NULL);
INSERT INTO "decisions" VALUES(35,5,17,0,1,1.36811703323652888997e-01,1.36811703323652888997e-01,6.84058516618264444986e-02,'passed_up_a_win');
INSERT INTO "decisions" VALUES(36,5,18,1,1,2.07711049504887279582e-02,0.0,1.03855524752443639791e-02,NULL);
INSERT INTO "decisions" VALUES(37,6,0,0,0,9.71433872442055701412e-02,0.0,4.85716936221027850706e-02,NULL);
INSERT INTO "decisions" VALUES(38,6,2,1,0,1.01289654988813482283e-01,1.01289654988813482283e-01,5.06448274944067411418e-02,'gave_a_gift');
INSERT INTO "decisions" VALUES(39,6,4,0,0,2.58937060407937735817e-02,0.0,1.29468530203968867908e-02,NULL);
INSERT INTO "decisions" VALUES(40,6,6,0,1,1.74622118651923674548e-03,1.74622118651923674548e-03,8.73110593259618372741e-04,NULL);
INSERT INTO "decisions" VALUES(41,6,8,1,0,3.82142527901325190775e-02,3.82142527901325190775e-02,1.91071263950662595387e-02,'gave_a_gift');
INSERT INTO "decisions" VALUES(42,6,10,0,1,0.00937766649168896,0.00937766649168896,0.00468883324584448,NULL);
INSERT INTO "decisions" VALUES(43,6,12,0,0,5.16176843259859505219e-02,0.0,2.58088421629929752609e-02,NULL);
INSERT INTO "decisions" VALUES(44,7,0,0,1,3.61615061726704434263e-02,3.61615061726704434263e-02,1.80807530863352217131e-02,'should_have_stolen');
INSERT INTO "decisions" VALUES(45,7,3,0,1,1.90408088797889840648e-02,1.90408088797889840648e-02,9.52040443989449203243e-03,NULL);
INSERT INTO "decisions" VALUES(46,7,5,1,1,6.11420846747496304907e-02,0.0,3.05710423373748152453e-02,NULL);
INSERT INTO "decisions" VALUES(57,9,1,1,0,1.97778276833104893484e-02,1.97778276833104893484e-02,9.8889138416552446742e-03,NULL);
INSERT INTO "decisions" VALUES(58,9,4,1,0,9.0516538889606035223e-02,9.0516538889606035223e-02,4.52582694448030176115e-02,'should_have_stolen');
INSERT INTO "decisions" VALUES(59,9,7,1,0,1.88131415504174559494e-01,1.88131415504174559494e-01,9.40657077520872797471e-02,'should_have_stolen');
INSERT INTO "decisions" VALUES(60,9,9,1,0,1.27259714728743145162e-01,1.27259714728743145162e-01,6.36298573643715725811e-02,'should_have_stolen');
INSERT INTO "decisions" VALUES(61,9,11,0,0,9.96197643499332485816e-02,0.0,4.98098821749666242908e-02,NULL);
INSERT INTO "decisions" VALUES(62,9,12,1,0,5.10705635275851554943e-02,5.10705635275851554943e-02,2.55352817637925777471e-02,'let_a_rival_win');
INSERT INTO "decisions" VALUES(63,9,14,0,0,4.00084071395801488257e-02,0.0,2.00042035697900744128e-02,NULL);
INSERT INTO "decisions" VALUES(64,9,15,1,0,2.65960682622994215584e-01,2.65960682622994215584e-01,1.32980341311497107792e-01,'let_a_rival_win');
INSERT INTO "decisions" VALUES(65,9,17,0,0,2.28834150886447706962e-01,0.0,1.14417075443223853481e-01,NULL);
INSERT INTO "decisions" VALUES(66,9,18,1,0,2.12408573237341913308e-01,2.12408573237341913308e-01,1.06204286618670956654e-01,'forgot_a_card');
INSERT INTO "decisions" VALUES(67,10,0,0,1,4.88417008688382114911e-02,4.88417008688382114911e-02,2.44208504344191057455e-02,'should_have_stolen');
INSERT INTO "decisions" VALUES(68,10,2,1,1,1.90458500328967605952e-01,0.0,0.0952292501644838,NULL);
INSERT INTO "decisions" VALUES(69,10,3,0,0,1.35339582548720249732e-02,0.0,6.76697912743601248664e-03,NULL);
INSERT INTO "decisions" VALUES(70,10,5,1,0,5.76601642308681716642e-02,5.76601642308681716642e-02,2.88300821154340858321e-02,'gave_a_gift');
INSERT INTO "decisions" VALUES(71,10,6,0,0,2.19522879473165399843e-01,0.0,1.09761439736582699921e-01,NULL);
INSERT INTO "decisions" VALUES(72,10,8,1,0,1.94020470415838808264e-02,1.94020470415838808264e-02,0.00970102352079194,NULL);
INSERT INTO "decisions" VALUES(73,10,10,0,0,8.77733019348794218927e-02,0.0,4.38866509674397109463e-02,NULL);
INSERT INTO "decisions" VALUES(74,11,1,1,1,3.75903151099281629399e-02,0.0,1.87951575549640814699e-02,NULL);
INSERT INTO "decisions" VALUES(75,11,4,1,0,4.11527494594382536874e-03,4.11527494594382536874e-03,2.05763747297191268437e-03,NULL);
INSERT INTO "decisions" VALUES(76,11,7,1,0,8.92317561436434536492e-02,8.92317561436434536492e-02,4.46158780718217268246e-02,'let_a_rival_win');
INSERT INTO "decisions" VALUES(77,11,9,1,0,9.22005630123464703373e-02,9.22005630123464703373e-02,4.61002815061732351686e-02,'let_a_rival_win');
CREATE TABLE devices (
	key_hash TEXT NOT NULL,
	person TEXT NOT NULL,
	turn INTEGER NOT NULL,
	PRIMARY KEY (key_hash, person),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "devices" VALUES('c1c448ae9cdb2e28c6207aaaef46b7f3e9ce1b18dbeef47698f1ee10fc801b47','346c8c5983769bfb7ccd65a7',1);
INSERT INTO "devices" VALUES('4c873a2ca0aee63c3acbb86c8356eea37f893cad351d69965335111b8bb177bc','8f107a9552d8abf2b854d1c4',1);
INSERT INTO "devices" VALUES('8ab240f0e474aac1b4dd4c81474461c31ae5dc3ff8b7ba8bc992f2bdb1ba5bf3','44bce174714e5c0ceb550aeb',1);
INSERT INTO "devices" VALUES('d2c68d2d45bb7a952d0d8b1d2233eb9b3f53483f2348b34b9526bb4aa9ebc330','c03d88ae45b4b8e0c6763b6c',1);
INSERT INTO "devices" VALUES('d2c68d2d45bb7a952d0d8b1d2233eb9b3f53483f2348b34b9526bb4aa9ebc330','8812f78002146375a906436a',2);
INSERT INTO "devices" VALUES('020808587a74b450c47b78493f12258d251869dc13a74eea9f2b0f591efd068c','62cd7a21426249c597ea6db8',1);
INSERT INTO "devices" VALUES('46af70f7451170cbddb175c60f69d2dc150a51e7c2158cb73aa47a5e58c48a28','56f021d8ec3cfced68f2c979',1);
INSERT INTO "devices" VALUES('271312957879e9b80988f4da49503bc6913fcb645b3ec1c325ac6ddee9b1b2a3','55e8fc2824d0575fe308ea74',1);
INSERT INTO "devices" VALUES('1c4ec19c7af9a98293425adbf88b7fcee1be6902deda4ba57a9b57110faaa834','44bce174714e5c0ceb550aeb',1);
INSERT INTO "devices" VALUES('e47839402713d232431cf63e5fc0893ee3a2db96cbc470096151027cfb0f7160','5a0eece0610f2644305a4795',1);
INSERT INTO "devices" VALUES('22ed844bf67738dc3f2c77b906121fd77f207b66918e7a469f8744673eac7350','3c0dd4190586ace6a861d425',1);
INSERT INTO "devices" VALUES('6458fa2ca14282b0bbf96590b7998329b72a5390a82c7eb5e8fb6b871af7dc12','9e03dfb97ac88939e188ccc5',1);
INSERT INTO "devices" VALUES('c1befc06926cfccaad7d91daa5dc4a52bfdaab9e935945ae3d35918d175d67ac','41eabf2f9054767fcb9ba613',1);
INSERT INTO "devices" VALUES('58a920799363b23955b4c0f7692cd00a4588ccfac471522a9213f30fefa7d340','baf835298a57b41ad0880110',1);
INSERT INTO "devices" VALUES('e3c65d1c957cdd00f94121e33830f7a408f6e13087be977d02897e0801e79b71','5e1cb4ea4681e629a86344b4',1);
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
INSERT INTO "games" VALUES(1,'44bce174714e5c0ceb550aeb','table:df023ac9670e05f8b4a26a486c97b8a1:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben", "zo\u00eb"], "first": 0, "deck": ["G/YGK", "G/GBP", "K/YPK", "B/RYB", "R/ROG", "B/BPK", "K/ROK", "B/YBK", "B/RBP", "O/OPK", "R/RYK", "Y/YPK", "P/ROP", "O/OBP", "O/OGP", "O/OYP", "B/ROB", "G/OYG", "P/RPK", "B/OYB", "Y/OYB", "G/RGB", "G/RGP", "P/RGP", "R/RYB", "K/RPK", "G/YGB", "O/OBK", "O/ROY", "P/GPK", "K/OPK", "Y/YGB", "P/OPK", "R/ROK", "R/ROB", "R/RYP", "K/BPK", "R/RGB", "Y/OYP", "G/OGB", "B/RGB", "P/YGP", "O/OYK", "R/RGP", "G/RGK", "K/OBK", "O/ROG", "K/RYK", "O/OGK", "R/RBP", "B/RBK", "B/OBK", "Y/RYG", "G/ROG", "G/GPK", "B/GBP", "O/ROP", "R/RBK", "Y/RYB", "Y/YBP", "P/YPK", "G/GBK", "R/RGK", "B/YGB", "R/RPK", "G/OGP", "P/BPK", "O/OGB", "Y/RYP", "P/GBP", "P/OGP", "K/GBK", "K/RGK", "B/OGB", "G/YGP", "B/GBK", "P/OBP", "K/GPK", "Y/YBK", "B/OBP", "O/ROK", "Y/RYK", "O/OYG", "G/RYG", "P/OYP", "O/OYB", "R/RYG", "K/YGK", "K/YBK", "Y/YGP", "P/RYP", "K/OGK", "Y/OYK", "Y/OYG", "O/ROB", "B/YBP", "K/OYK", "K/RBK", "P/RBP", "R/ROY", "G/OGK", "Y/ROY", "R/ROP", "P/YBP", "Y/YGK"], "moves": [0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]}',0,'[null, null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
INSERT INTO "games" VALUES(2,'5a0eece0610f2644305a4795','table:df023ac9670e05f8b4a26a486c97b8a1:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben", "zo\u00eb"], "first": 0, "deck": ["G/YGK", "G/GBP", "K/YPK", "B/RYB", "R/ROG", "B/BPK", "K/ROK", "B/YBK", "B/RBP", "O/OPK", "R/RYK", "Y/YPK", "P/ROP", "O/OBP", "O/OGP", "O/OYP", "B/ROB", "G/OYG", "P/RPK", "B/OYB", "Y/OYB", "G/RGB", "G/RGP", "P/RGP", "R/RYB", "K/RPK", "G/YGB", "O/OBK", "O/ROY", "P/GPK", "K/OPK", "Y/YGB", "P/OPK", "R/ROK", "R/ROB", "R/RYP", "K/BPK", "R/RGB", "Y/OYP", "G/OGB", "B/RGB", "P/YGP", "O/OYK", "R/RGP", "G/RGK", "K/OBK", "O/ROG", "K/RYK", "O/OGK", "R/RBP", "B/RBK", "B/OBK", "Y/RYG", "G/ROG", "G/GPK", "B/GBP", "O/ROP", "R/RBK", "Y/RYB", "Y/YBP", "P/YPK", "G/GBK", "R/RGK", "B/YGB", "R/RPK", "G/OGP", "P/BPK", "O/OGB", "Y/RYP", "P/GBP", "P/OGP", "K/GBK", "K/RGK", "B/OGB", "G/YGP", "B/GBK", "P/OBP", "K/GPK", "Y/YBK", "B/OBP", "O/ROK", "Y/RYK", "O/OYG", "G/RYG", "P/OYP", "O/OYB", "R/RYG", "K/YGK", "K/YBK", "Y/YGP", "P/RYP", "K/OGK", "Y/OYK", "Y/OYG", "O/ROB", "B/YBP", "K/OYK", "K/RBK", "P/RBP", "R/ROY", "G/OGK", "Y/ROY", "R/ROP", "P/YBP", "Y/YGK"], "moves": [0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]}',1,'[null, null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
INSERT INTO "games" VALUES(3,'56f021d8ec3cfced68f2c979','table:df023ac9670e05f8b4a26a486c97b8a1:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben", "zo\u00eb"], "first": 0, "deck": ["G/YGK", "G/GBP", "K/YPK", "B/RYB", "R/ROG", "B/BPK", "K/ROK", "B/YBK", "B/RBP", "O/OPK", "R/RYK", "Y/YPK", "P/ROP", "O/OBP", "O/OGP", "O/OYP", "B/ROB", "G/OYG", "P/RPK", "B/OYB", "Y/OYB", "G/RGB", "G/RGP", "P/RGP", "R/RYB", "K/RPK", "G/YGB", "O/OBK", "O/ROY", "P/GPK", "K/OPK", "Y/YGB", "P/OPK", "R/ROK", "R/ROB", "R/RYP", "K/BPK", "R/RGB", "Y/OYP", "G/OGB", "B/RGB", "P/YGP", "O/OYK", "R/RGP", "G/RGK", "K/OBK", "O/ROG", "K/RYK", "O/OGK", "R/RBP", "B/RBK", "B/OBK", "Y/RYG", "G/ROG", "G/GPK", "B/GBP", "O/ROP", "R/RBK", "Y/RYB", "Y/YBP", "P/YPK", "G/GBK", "R/RGK", "B/YGB", "R/RPK", "G/OGP", "P/BPK", "O/OGB", "Y/RYP", "P/GBP", "P/OGP", "K/GBK", "K/RGK", "B/OGB", "G/YGP", "B/GBK", "P/OBP", "K/GPK", "Y/YBK", "B/OBP", "O/ROK", "Y/RYK", "O/OYG", "G/RYG", "P/OYP", "O/OYB", "R/RYG", "K/YGK", "K/YBK", "Y/YGP", "P/RYP", "K/OGK", "Y/OYK", "Y/OYG", "O/ROB", "B/YBP", "K/OYK", "K/RBK", "P/RBP", "R/ROY", "G/OGK", "Y/ROY", "R/ROP", "P/YBP", "Y/YGK"], "moves": [0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1]}',2,'[null, null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
INSERT INTO "games" VALUES(4,'8812f78002146375a906436a','table:d21623d2894fc985bfb78d4331876b73:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Zo\u00eb", "Dee"], "first": 0, "deck": ["G/ROG", "K/YPK", "O/OGB", "O/OYK", "Y/RYK", "O/ROB", "G/OGK", "Y/RYP", "O/OGP", "Y/ROY", "R/ROK", "R/RGP", "O/OYB", "R/RGB", "B/ROB", "P/OYP", "O/ROG", "P/RBP", "R/ROG", "P/GBP", "G/YGB", "B/BPK", "P/BPK", "Y/YGP", "Y/YGB", "O/OYG", "B/GBK", "O/OBK", "K/YBK", "G/OGB", "G/GBK", "K/YGK", "B/RYB", "K/GPK", "P/YBP", "P/OBP", "R/RBP", "K/RYK", "G/RYG", "O/OYP", "K/OBK", "B/YBK", "Y/RYG", "Y/RYB", "Y/YBK", "R/ROP", "P/RGP", "R/RPK", "P/YPK", "G/RGB", "P/GPK", "G/RGK", "R/ROB", "G/YGP", "O/ROP", "Y/OYK", "K/ROK", "B/OGB", "R/RGK", "K/RGK", "G/GPK", "P/ROP", "O/OBP", "B/RBP", "G/OYG", "O/OGK", "Y/OYG", "B/OBK", "O/ROK", "K/GBK", "R/RYP", "O/ROY", "K/BPK", "K/RPK", "P/RPK", "B/YGB", "B/GBP", "G/OGP", "G/YGK", "B/OYB", "G/RGP", "Y/YGK", "P/RYP", "O/OPK", "B/OBP", "R/RYK", "Y/OYB", "K/OGK", "Y/YBP", "B/YBP", "P/YGP", "P/OPK", "R/RBK", "K/OYK", "K/RBK", "R/RYG", "B/RBK", "Y/OYP", "R/RYB", "G/GBP", "P/OGP", "R/ROY", "Y/YPK", "K/OPK", "B/RGB"], "moves": [0, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 1]}',0,'[null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
INSERT INTO "games" VALUES(5,'c03d88ae45b4b8e0c6763b6c','table:d21623d2894fc985bfb78d4331876b73:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Zo\u00eb", "Dee"], "first": 0, "deck": ["G/ROG", "K/YPK", "O/OGB", "O/OYK", "Y/RYK", "O/ROB", "G/OGK", "Y/RYP", "O/OGP", "Y/ROY", "R/ROK", "R/RGP", "O/OYB", "R/RGB", "B/ROB", "P/OYP", "O/ROG", "P/RBP", "R/ROG", "P/GBP", "G/YGB", "B/BPK", "P/BPK", "Y/YGP", "Y/YGB", "O/OYG", "B/GBK", "O/OBK", "K/YBK", "G/OGB", "G/GBK", "K/YGK", "B/RYB", "K/GPK", "P/YBP", "P/OBP", "R/RBP", "K/RYK", "G/RYG", "O/OYP", "K/OBK", "B/YBK", "Y/RYG", "Y/RYB", "Y/YBK", "R/ROP", "P/RGP", "R/RPK", "P/YPK", "G/RGB", "P/GPK", "G/RGK", "R/ROB", "G/YGP", "O/ROP", "Y/OYK", "K/ROK", "B/OGB", "R/RGK", "K/RGK", "G/GPK", "P/ROP", "O/OBP", "B/RBP", "G/OYG", "O/OGK", "Y/OYG", "B/OBK", "O/ROK", "K/GBK", "R/RYP", "O/ROY", "K/BPK", "K/RPK", "P/RPK", "B/YGB", "B/GBP", "G/OGP", "G/YGK", "B/OYB", "G/RGP", "Y/YGK", "P/RYP", "O/OPK", "B/OBP", "R/RYK", "Y/OYB", "K/OGK", "Y/YBP", "B/YBP", "P/YGP", "P/OPK", "R/RBK", "K/OYK", "K/RBK", "R/RYG", "B/RBK", "Y/OYP", "R/RYB", "G/GBP", "P/OGP", "R/ROY", "Y/YPK", "K/OPK", "B/RGB"], "moves": [0, 1, 1, 1, 0, 0, 0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 1]}',1,'[null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
INSERT INTO "games" VALUES(6,'44bce174714e5c0ceb550aeb','table:ae11524c9923f434b6ec75d4c9a21e3c:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 10, "players": ["Ana", "Snap"], "first": 0, "deck": ["B/YBK", "K/OPK", "R/RBP", "Y/OYP", "B/ROB", "G/RGB", "G/YGB", "Y/YBK", "O/ROK", "Y/RYG", "R/ROB", "G/RYG", "K/GBK", "P/ROP", "P/YPK", "B/OGB", "G/YGK", "P/BPK", "O/ROP", "P/RPK", "Y/YPK", "G/RGP", "B/RBP", "Y/RYK", "B/OYB", "K/OGK", "O/ROG", "G/ROG", "R/ROY", "O/OYK", "O/OGP", "K/ROK", "R/RPK", "Y/YGP", "R/RYB", "G/GBK", "O/OYG", "B/RBK", "B/RGB", "K/GPK", "B/YGB", "Y/YGK", "O/ROY", "R/RGP", "K/OYK", "P/YGP", "G/OGP", "O/ROB", "P/OBP", "Y/OYK", "Y/RYP", "R/ROG", "O/OBK", "P/OPK", "O/OYP", "Y/OYB", "R/RBK", "P/OYP", "B/BPK", "P/RBP", "R/RYK", "B/YBP", "Y/RYB", "B/OBK", "G/RGK", "G/YGP", "G/OGK", "O/OGB", "K/RBK", "K/RPK", "Y/YBP", "Y/ROY", "P/RYP", "B/RYB", "K/YPK", "O/OBP", "G/OGB", "R/RYG", "B/GBP", "K/OBK", "R/RYP", "O/OGK", "K/YBK", "K/BPK", "G/GPK", "G/GBP", "P/GPK", "B/GBK", "K/RYK", "K/YGK", "P/RGP", "R/ROP", "B/OBP", "G/OYG", "O/OPK", "P/YBP", "O/OYB", "Y/YGB", "P/OGP", "R/ROK", "R/RGB", "K/RGK", "Y/OYG", "R/RGK", "P/GBP"], "moves": [0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1, 0, 1]}',0,'[null, "greedy"]','["player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot", "player", "bot"]','[]',NULL);
INSERT INTO "games" VALUES(7,'55e8fc2824d0575fe308ea74','table:51546957a3e5cbbbba5b482b1d17458e:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["You", "Snap"], "first": 0, "deck": ["G/RGP", "P/OYP", "R/ROK", "R/RYB", "K/YBK", "B/BPK", "B/GBK", "O/ROY", "O/OGK", "R/ROY", "K/ROK", "Y/RYG", "B/GBP", "P/ROP", "R/RBP", "Y/YBK", "B/RBK", "B/RBP", "O/OYP", "P/RPK", "G/GBP", "K/RBK", "Y/OYP", "Y/OYG", "P/RYP", "O/OPK", "G/YGB", "K/BPK", "G/OGB", "Y/YBP", "G/YGK", "P/YGP", "Y/YGP", "R/ROB", "P/GPK", "G/OYG", "P/RBP", "O/OGB", "B/OBP", "R/RGK", "G/OGP", "Y/YGB", "B/RGB", "P/BPK", "P/OPK", "B/OGB", "Y/YPK", "R/RGP", "B/YBK", "K/GPK", "O/OBP", "K/RPK", "O/OGP", "P/RGP", "Y/OYB", "R/RBK", "R/RGB", "K/RYK", "P/YPK", "G/YGP", "P/YBP", "R/RPK", "R/ROP", "K/YPK", "R/RYP", "Y/RYP", "Y/OYK", "B/YBP", "Y/YGK", "K/OYK", "O/OBK", "Y/ROY", "G/RGB", "O/ROB", "Y/RYB", "B/OBK", "G/OGK", "O/ROG", "G/ROG", "P/OBP", "P/OGP", "B/OYB", "K/OBK", "O/OYK", "O/OYB", "B/YGB", "B/ROB", "B/RYB", "G/GPK", "K/RGK", "O/OYG", "K/GBK", "R/RYG", "K/OGK", "O/ROP", "R/RYK", "Y/RYK", "R/ROG", "K/YGK", "O/ROK", "P/GBP", "G/RGK", "K/OPK", "G/GBK", "G/RYG"], "moves": [0, 0, 1, 0, 1, 1, 1]}',0,'[null, "greedy"]','["player", "bot", "bot", "player", "bot", "player", "bot"]','[]',NULL);
INSERT INTO "games" VALUES(9,'5a0eece0610f2644305a4795','table:4b6604741bc6df444cc8ffe33660cdc5:1',1,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Guest", "Ben"], "first": 0, "deck": ["B/GBK", "R/RYG", "B/GBP", "R/ROP", "G/GBP", "K/GPK", "G/YGK", "K/RPK", "K/OBK", "O/ROK", "G/OGK", "O/OGB", "B/OYB", "O/OYB", "Y/OYK", "R/RYB", "G/OGB", "R/RYK", "B/RGB", "Y/YPK", "R/RBP", "P/YBP", "P/RYP", "O/OYK", "P/OBP", "O/OGP", "R/ROK", "G/RYG", "R/RGP", "P/BPK", "B/RBK", "P/YGP", "Y/RYG", "Y/OYP", "R/RGK", "G/RGP", "O/ROB", "O/ROG", "Y/RYB", "G/ROG", "G/RGK", "K/YBK", "K/BPK", "K/YGK", "K/RYK", "R/RGB", "Y/YGB", "O/OGK", "P/GBP", "B/RYB", "B/RBP", "Y/YGP", "G/OYG", "Y/OYG", "R/ROB", "K/OYK", "K/RGK", "K/ROK", "R/ROG", "R/RYP", "O/ROY", "G/GPK", "Y/YBP", "R/RPK", "O/OBP", "P/RPK", "B/YBP", "G/OGP", "O/OPK", "O/OYP", "Y/ROY", "Y/RYP", "K/YPK", "Y/OYB", "G/GBK", "R/ROY", "P/YPK", "B/YBK", "K/RBK", "B/ROB", "G/YGB", "K/OGK", "O/ROP", "O/OYG", "B/OBP", "B/OBK", "P/OYP", "Y/YGK", "G/RGB", "B/OGB", "P/ROP", "P/RBP", "Y/YBK", "G/YGP", "P/OPK", "B/BPK", "R/RBK", "P/RGP", "P/OGP", "P/GPK", "O/OBK", "K/OPK", "B/YGB", "K/GBK", "Y/RYK"], "moves": [0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0]}',1,'[null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
INSERT INTO "games" VALUES(10,'9e03dfb97ac88939e188ccc5','table:dd1eb9ca47f6e9abf2f944c18c5d54e7:1',486439261,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben"], "first": 0, "deck": ["K/RYK", "G/YGP", "Y/YBK", "Y/ROY", "O/OGB", "Y/RYP", "K/YPK", "P/OYP", "K/OBK", "Y/RYB", "O/OPK", "K/GPK", "B/RGB", "P/RYP", "P/ROP", "Y/YGB", "O/ROB", "R/RGK", "Y/YPK", "R/RBK", "P/GBP", "G/GBK", "P/YGP", "G/GPK", "G/OGP", "K/OGK", "Y/RYK", "P/GPK", "R/RYP", "P/RBP", "R/RGP", "K/BPK", "P/RGP", "B/GBK", "R/RGB", "R/ROB", "B/RYB", "Y/RYG", "G/ROG", "R/RYK", "P/BPK", "O/OGP", "K/RPK", "R/RYB", "Y/OYP", "O/ROG", "O/ROK", "G/YGB", "B/RBP", "B/YBK", "Y/YBP", "G/RGP", "O/OGK", "R/ROG", "O/OYP", "K/YGK", "Y/YGK", "B/ROB", "O/OYG", "O/ROY", "B/YBP", "P/OGP", "P/OBP", "B/RBK", "Y/OYG", "B/BPK", "Y/OYB", "K/YBK", "K/OPK", "Y/YGP", "B/YGB", "B/OBK", "B/GBP", "O/OYK", "G/OGB", "O/ROP", "R/ROP", "B/OGB", "G/GBP", "G/RGB", "K/RGK", "R/ROK", "Y/OYK", "R/RBP", "K/OYK", "G/YGK", "G/OYG", "K/RBK", "O/OBK", "B/OBP", "R/ROY", "P/RPK", "K/GBK", "O/OYB", "G/OGK", "R/RYG", "P/YPK", "O/OBP", "G/RGK", "P/YBP", "K/ROK", "G/RYG", "B/OYB", "R/RPK", "P/OPK"], "moves": [0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0]}',0,'[null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
INSERT INTO "games" VALUES(11,'41eabf2f9054767fcb9ba613','table:dd1eb9ca47f6e9abf2f944c18c5d54e7:1',486439261,'2026-01-16','{"format": "mantis-game", "version": 1, "rules": "standard", "goal": 6, "players": ["Ana", "Ben"], "first": 0, "deck": ["K/RYK", "G/YGP", "Y/YBK", "Y/ROY", "O/OGB", "Y/RYP", "K/YPK", "P/OYP", "K/OBK", "Y/RYB", "O/OPK", "K/GPK", "B/RGB", "P/RYP", "P/ROP", "Y/YGB", "O/ROB", "R/RGK", "Y/YPK", "R/RBK", "P/GBP", "G/GBK", "P/YGP", "G/GPK", "G/OGP", "K/OGK", "Y/RYK", "P/GPK", "R/RYP", "P/RBP", "R/RGP", "K/BPK", "P/RGP", "B/GBK", "R/RGB", "R/ROB", "B/RYB", "Y/RYG", "G/ROG", "R/RYK", "P/BPK", "O/OGP", "K/RPK", "R/RYB", "Y/OYP", "O/ROG", "O/ROK", "G/YGB", "B/RBP", "B/YBK", "Y/YBP", "G/RGP", "O/OGK", "R/ROG", "O/OYP", "K/YGK", "Y/YGK", "B/ROB", "O/OYG", "O/ROY", "B/YBP", "P/OGP", "P/OBP", "B/RBK", "Y/OYG", "B/BPK", "Y/OYB", "K/YBK", "K/OPK", "Y/YGP", "B/YGB", "B/OBK", "B/GBP", "O/OYK", "G/OGB", "O/ROP", "R/ROP", "B/OGB", "G/GBP", "G/RGB", "K/RGK", "R/ROK", "Y/OYK", "R/RBP", "K/OYK", "G/YGK", "G/OYG", "K/RBK", "O/OBK", "B/OBP", "R/ROY", "P/RPK", "K/GBK", "O/OYB", "G/OGK", "R/RYG", "P/YPK", "O/OBP", "G/RGK", "P/YBP", "K/ROK", "G/RYG", "B/OYB", "R/RPK", "P/OPK"], "moves": [0, 1, 1, 0, 1, 1, 0, 1, 1, 1, 0]}',1,'[null, null]','["player", "player", "player", "player", "player", "player", "player", "player", "player", "player", "player"]','[]',NULL);
CREATE TABLE memberships (
	person TEXT NOT NULL,
	club INTEGER NOT NULL,
	PRIMARY KEY (person, club),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "memberships" VALUES('346c8c5983769bfb7ccd65a7',2);
INSERT INTO "memberships" VALUES('8f107a9552d8abf2b854d1c4',3);
INSERT INTO "memberships" VALUES('44bce174714e5c0ceb550aeb',1);
INSERT INTO "memberships" VALUES('44bce174714e5c0ceb550aeb',2);
INSERT INTO "memberships" VALUES('5a0eece0610f2644305a4795',1);
INSERT INTO "memberships" VALUES('8812f78002146375a906436a',1);
INSERT INTO "memberships" VALUES('af3de0debc436a92dad03ad4',2);
INSERT INTO "memberships" VALUES('9e03dfb97ac88939e188ccc5',486439261);
CREATE TABLE people (
	id TEXT NOT NULL,
	name TEXT,
	salt TEXT NOT NULL,
	link_hash TEXT,
	exposed BOOLEAN DEFAULT 0 NOT NULL, used INTEGER,
	PRIMARY KEY (id),
	UNIQUE (link_hash)
);
INSERT INTO "people" VALUES('346c8c5983769bfb7ccd65a7','Eli','ee911c3d05a2913405dc946b0d83978e987f7993',NULL,0,NULL);
INSERT INTO "people" VALUES('8f107a9552d8abf2b854d1c4','Ana','5f28d5e9b9af487d9ab89c3406a6e3a7b5ddd05d',NULL,0,NULL);
INSERT INTO "people" VALUES('44bce174714e5c0ceb550aeb','Ana','c7f4462a23a97c9968438c83e841e17a6af701db','a29c8c85ec85137491f81fb5f249c9b42b893d0077c0352cb8358054c6b3277b',0,NULL);
INSERT INTO "people" VALUES('5a0eece0610f2644305a4795','Ben','4eb02d555c129ea885fcfab73f8841c8ff0afda3','c9fed94ce267237afd4a42fe7f91f0f30162417fcf264ec3b4c0de3f365d81ab',0,NULL);
INSERT INTO "people" VALUES('c03d88ae45b4b8e0c6763b6c','Dee','4d59f78618c46ab202585ed09832f01e7e519d55',NULL,0,NULL);
INSERT INTO "people" VALUES('8812f78002146375a906436a','Zoë','e172beff62c00c157c070919e95750edfb8552c7',NULL,0,NULL);
INSERT INTO "people" VALUES('62cd7a21426249c597ea6db8',NULL,'fd89a43ebf50fab8759c9c0685a4d58e92377e45',NULL,0,NULL);
INSERT INTO "people" VALUES('56f021d8ec3cfced68f2c979',NULL,'7c51e22d647ca22874f8ee327405ebd29d9365ec',NULL,0,NULL);
INSERT INTO "people" VALUES('55e8fc2824d0575fe308ea74',NULL,'3be311ec643f6c0e18092ddd12b34fcd3a62faa7',NULL,0,NULL);
INSERT INTO "people" VALUES('af3de0debc436a92dad03ad4','Fay','3524189d15b1049e6292423d0a54fa8057d1404a','4e5e0bf75333faf70a98734ef07e086699eebb7b887feaa89ea50aaa372bfda8',1,NULL);
INSERT INTO "people" VALUES('3c0dd4190586ace6a861d425',NULL,'cf566b2c507681d7b24300b8414f9c0d8abf2cc2',NULL,0,NULL);
INSERT INTO "people" VALUES('9e03dfb97ac88939e188ccc5','Ana','76cf9fef9b44b597c0eac9218ab4deaade2fe1bd',NULL,0,1);
INSERT INTO "people" VALUES('41eabf2f9054767fcb9ba613','Ben','11fa2bd0f881cb344dddfdf23b5ff0d6192bf1d4',NULL,0,1);
INSERT INTO "people" VALUES('baf835298a57b41ad0880110',NULL,'fac7e88dc362ed405e629408c40bfc3ebfd43e4b',NULL,0,1);
INSERT INTO "people" VALUES('5e1cb4ea4681e629a86344b4','Max','3e4c314fe850dbced1b694d1b45ed0a04e373cd8',NULL,0,NULL);
CREATE TABLE solved_puzzles (
	person TEXT NOT NULL,
	name TEXT NOT NULL,
	PRIMARY KEY (person, name),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "solved_puzzles" VALUES('44bce174714e5c0ceb550aeb','steal-1');
INSERT INTO "solved_puzzles" VALUES('44bce174714e5c0ceb550aeb','2026-01-15');
INSERT INTO "solved_puzzles" VALUES('8812f78002146375a906436a','steal-2');
INSERT INTO "solved_puzzles" VALUES('55e8fc2824d0575fe308ea74','steal-1');
INSERT INTO "solved_puzzles" VALUES('44bce174714e5c0ceb550aeb','mistake-41');
INSERT INTO "solved_puzzles" VALUES('8812f78002146375a906436a','mistake-26');
CREATE TABLE tables_sat_at (
	person TEXT NOT NULL,
	uid TEXT NOT NULL,
	code TEXT NOT NULL,
	PRIMARY KEY (person, uid),
	FOREIGN KEY(person) REFERENCES people (id) ON DELETE CASCADE
);
INSERT INTO "tables_sat_at" VALUES('9e03dfb97ac88939e188ccc5','dd1eb9ca47f6e9abf2f944c18c5d54e7','4RYYPDRCR3KP');
INSERT INTO "tables_sat_at" VALUES('41eabf2f9054767fcb9ba613','dd1eb9ca47f6e9abf2f944c18c5d54e7','4RYYPDRCR3KP');
CREATE INDEX ix_devices_person ON devices (person);
CREATE INDEX ix_memberships_club ON memberships (club);
CREATE INDEX ix_games_source ON games (source);
CREATE INDEX ix_people_used ON people (used);
CREATE INDEX ix_games_club ON games (club);
CREATE INDEX ix_tables_sat_at_code ON tables_sat_at (code);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',11);
INSERT INTO "sqlite_sequence" VALUES('decisions',77);
COMMIT;
