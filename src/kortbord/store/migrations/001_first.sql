-- Times are seconds since 1970. A person is the hash of a browser's cookie.

CREATE TABLE owners (
    person TEXT PRIMARY KEY
) WITHOUT ROWID;

CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('lobby', 'playing', 'over')),
    code TEXT UNIQUE,
    version INTEGER NOT NULL,  -- the table's version is this or its latest move's, whichever is higher
    updated_at INTEGER NOT NULL,
    setup TEXT NOT NULL  -- JSON: house rules, seats and host
);
CREATE INDEX unfinished_tables ON tables (updated_at) WHERE status != 'over';

-- A game in play. Its first row has no move, only the deal.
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

-- A finished game's moves become one record, and a result that is quick to list.
CREATE TABLE records (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record TEXT NOT NULL
);

CREATE TABLE results (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    game TEXT NOT NULL,
    finished_at INTEGER NOT NULL,
    names TEXT NOT NULL,  -- this and the rest are JSON lists
    bots TEXT NOT NULL,  -- each seat's level, or null for a person
    scores TEXT NOT NULL,
    winners TEXT NOT NULL
);
CREATE INDEX results_by_time ON results (finished_at);

CREATE TABLE participants (
    person TEXT NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('host', 'player', 'guest')),  -- a guest has opened the link
    PRIMARY KEY (person, table_id)
) WITHOUT ROWID;
CREATE INDEX participants_by_table ON participants (table_id);

CREATE TABLE house_rules (
    person TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    options TEXT NOT NULL,  -- JSON
    PRIMARY KEY (person, game, name)
) WITHOUT ROWID;

-- A score pad for real cards. The last four columns are a result as above, and are null until its match is over.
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
CREATE INDEX pads_by_time ON pads (finished_at);
CREATE INDEX pads_by_table ON pads (table_id);

CREATE TABLE pad_participants (
    person TEXT NOT NULL,
    pad_id TEXT NOT NULL REFERENCES pads ON DELETE CASCADE,
    role TEXT NOT NULL CHECK (role IN ('host', 'guest')),
    PRIMARY KEY (person, pad_id)
) WITHOUT ROWID;
CREATE INDEX participants_by_pad ON pad_participants (pad_id);
