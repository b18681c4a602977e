-- A dump of a database from the first version, which every later version must open. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE house_rules (
    person TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    options TEXT NOT NULL,  -- JSON
    PRIMARY KEY (person, game, name)
) WITHOUT ROWID;
INSERT INTO "house_rules" VALUES('4f10c9b543527f3ca078bd029dcdb563','garbage','Hytta','{"contracts":["set3+set3","run3+run3","set3+run4","set4+set4","set3+run5","set3+set3+set3","run7","set3+run6","run4+run4","set5+set5","run11"],"buys":2,"joker_swap":"none","joker_limit":"none","lay_off":"any","decks":2,"face_values":false,"court_points":10,"ace_points":15,"joker_points":20,"cut_bonus":50,"cut_slip":2,"turn_limit":60}');
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    version INTEGER NOT NULL,
    move TEXT,
    chance TEXT NOT NULL,  -- the outcomes that followed, with spaces between
    round INTEGER NOT NULL,
    turn INTEGER,
    played_at INTEGER NOT NULL,
    PRIMARY KEY (table_id, version)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',1,NULL,'',2,0,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',2,'cut 1','+1 Ac 8s 4h 9d 2s 7s 3h 6d Kc 4h 7h 4s 3c 6s 7d Jh Ah 10d Kh 3s 10c Ks 8c 5h 7c 2h 5d joker joker 4c Kc',2,1,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',3,'discard Jh','',2,2,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',4,'take','',2,2,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',5,'discard 3s','',2,0,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',6,'draw','',2,1,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',7,'pass','5c',2,0,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',8,'discard 5h','',2,1,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',9,'draw','',2,2,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',10,'buy','9d 10s',2,1,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',11,'discard 7c','',2,2,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',12,'take','',2,2,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',13,'discard 9d','',2,0,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',14,'draw','',2,1,1798911536);
INSERT INTO "moves" VALUES('760f505ca2edfe1832c1',15,'pass','8d',2,0,1798911536);
CREATE TABLE owners (
    person TEXT PRIMARY KEY
) WITHOUT ROWID;
INSERT INTO "owners" VALUES('4f10c9b543527f3ca078bd029dcdb563');
CREATE TABLE pad_participants (
    person TEXT NOT NULL,
    pad_id TEXT NOT NULL REFERENCES pads ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('host', 'guest')),
    PRIMARY KEY (person, pad_id)
) WITHOUT ROWID;
INSERT INTO "pad_participants" VALUES('4f10c9b543527f3ca078bd029dcdb563','a669f543ff9e3d62022f','host');
CREATE TABLE pads (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    version INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    table_id TEXT REFERENCES tables ON DELETE SET NULL,  -- where the match went on
    pad TEXT NOT NULL,  -- JSON: names, house rules and entries
    finished_at INTEGER,
    names TEXT,
    scores TEXT,
    winners TEXT
);
INSERT INTO "pads" VALUES('a669f543ff9e3d62022f','garbage',1,1798911536,NULL,'{"game":"garbage","names":["Åse","Bø"],"options":{"contracts":["set3+set3"],"buys":0,"joker_swap":"none","joker_limit":"none","lay_off":"any","decks":2,"face_values":false,"court_points":10,"ace_points":15,"joker_points":20,"cut_bonus":50,"cut_slip":2,"turn_limit":60},"entries":{"1.0":{"cards":[]},"1.1":{"total":25}}}',1798911536,'["Åse","Bø"]','[0,25]','[0]');
CREATE TABLE participants (
    person TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('host', 'player', 'guest')),  -- a guest has opened the link
    PRIMARY KEY (person, table_id)
) WITHOUT ROWID;
INSERT INTO "participants" VALUES('4f10c9b543527f3ca078bd029dcdb563','0387744dc105354ccc8d','host');
INSERT INTO "participants" VALUES('4f10c9b543527f3ca078bd029dcdb563','760f505ca2edfe1832c1','host');
INSERT INTO "participants" VALUES('4f10c9b543527f3ca078bd029dcdb563','8c5c6e4806628bf3d8c7','host');
CREATE TABLE records (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record TEXT NOT NULL
);
INSERT INTO "records" VALUES('0387744dc105354ccc8d','{"format":1,"game":"reco","players":["Åse","Ask"],"options":{"refill":"cards","singles":22},"chance":["glass","metal","glass","metal","metal2","paper","metal","metal","paper","glass","paper","paper","plastic","metal","paper2","glass","plastic","paper","glass","glass","glass","metal","glass","paper","paper","paper2","metal","glass2","metal","paper","glass","glass","metal2","glass","plastic2","plastic","metal","paper2","glass","glass","plastic","glass","paper","plastic","metal","paper","paper","paper","paper","metal","paper","plastic","plastic","plastic2","paper","plastic","paper","plastic","glass","glass","metal","metal","plastic","paper","metal","paper","plastic","metal","metal","paper","glass","glass","glass","plastic","plastic","metal2","plastic","glass","metal","glass2","paper","plastic","plastic","glass","paper","plastic","metal","plastic","paper","metal","plastic2","metal","glass2","metal","glass","plastic","plastic","metal","plastic","plastic","plastic","glass","plastic","metal","metal","glass","paper","paper2","paper","plastic","paper","paper","plastic","metal","paper","metal","metal","paper","metal","glass","metal2","paper","glass","glass"],"moves":["play glass","play paper","play metal2","play metal metal","play paper","play paper2","play metal metal","play glass glass glass glass","play plastic plastic","play paper","play glass","play glass","play metal","play glass glass","play glass","play plastic2","dump metal metal2","play metal","dump plastic metal","play glass glass2","play paper paper","play paper paper paper2","dump plastic","play paper paper2","play paper paper paper","play metal metal","play plastic plastic","play glass","play glass","play glass","play metal metal","dump plastic","play metal metal","play paper paper paper paper","play paper paper","play paper","play plastic plastic plastic","play metal2","dump plastic","play glass","dump glass","play glass glass","play plastic plastic","play plastic plastic2","play metal","play metal","dump paper","play metal","dump glass","play plastic","play plastic","dump plastic","play plastic2","dump plastic metal","play glass","dump metal metal","play glass","dump plastic metal metal","play plastic plastic plastic","play paper","dump glass glass metal","play paper paper","play paper paper","dump metal","play metal","play glass2 glass2","play glass","play paper paper paper2"]}');
CREATE TABLE results (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    names TEXT NOT NULL,  -- this and the rest are JSON lists
    bots TEXT NOT NULL,  -- each seat's level, or null for a person
    scores TEXT NOT NULL,
    winners TEXT NOT NULL
);
INSERT INTO "results" VALUES('0387744dc105354ccc8d','reco',1798911536,'["Åse","Ask"]','[null,"normal"]','[-8,13]','[1]');
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'over')),
    code TEXT UNIQUE,
    version INTEGER NOT NULL,  -- the table's version is this or its latest move's, whichever is higher
    updated_at INTEGER NOT NULL,
    setup TEXT NOT NULL  -- JSON: house rules, seats and host
);
INSERT INTO "tables" VALUES('0387744dc105354ccc8d','reco','over',NULL,69,1798911536,'{"game":"reco","options":{"refill":"cards","singles":22},"seats":[{"name":"Åse","holder":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"90b36af49dbabd200f32693865b0a26b"},"host":true},{"name":"Ask","bot":"normal"}],"host":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"c146c1749eafa5503b5b4e815dac3f06"}}');
INSERT INTO "tables" VALUES('760f505ca2edfe1832c1','garbage','playing',NULL,0,1798911536,'{"game":"garbage","options":{"contracts":["set3+set3","run3+run3","set3+run4"],"buys":1,"joker_swap":"none","joker_limit":"none","lay_off":"any","decks":2,"face_values":false,"court_points":10,"ace_points":15,"joker_points":20,"cut_bonus":50,"cut_slip":2,"turn_limit":60},"seats":[{"name":"Åse","holder":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"299f752ad6b3c60818b4b0f31a9b2e7a"},"host":true},{"name":"Bø","holder":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"ec7789d44071af4ab99945335484396e"}},{"name":"Cato","holder":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"99efed24442c9541397a4da8f380a60c"}}],"host":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"815febda134270dfc1409e5de703c3ab"},"start":{"round":2,"totals":[0,35,20]}}');
INSERT INTO "tables" VALUES('8c5c6e4806628bf3d8c7','reco','lobby','GFKYTT',0,1798911536,'{"game":"reco","options":{"refill":"cards","singles":22},"seats":[{"name":"Åse","holder":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"c21c6d60a4ecf96acf78dfd9173786cf"},"host":true},{},{}],"host":{"person":"4f10c9b543527f3ca078bd029dcdb563","token":"8bb30443e4ad788598356800f7841dec"}}');
CREATE INDEX unfinished_tables ON tables (updated_at) WHERE status != 'over';
CREATE INDEX results_by_time ON results (finished_at);
CREATE INDEX participants_by_table ON participants (table_id);
CREATE INDEX pads_by_time ON pads (finished_at);
CREATE INDEX pads_by_table ON pads (table_id);
CREATE INDEX participants_by_pad ON pad_participants (pad_id);
COMMIT;
PRAGMA user_version = 1;
