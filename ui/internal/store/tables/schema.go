package tables

// Migrations take a database from the version of their index to the next. One that
// has been released is never edited. The types are SQLite's, and times are in milliseconds.
var Migrations = []string{`
CREATE TABLE settings (
	player TEXT NOT NULL,
	name   TEXT NOT NULL,
	value  TEXT NOT NULL,
	PRIMARY KEY (player, name)
) WITHOUT ROWID;

CREATE TABLE saves (
	id       TEXT PRIMARY KEY,
	player   TEXT NOT NULL,
	game     TEXT NOT NULL,
	puzzle   BLOB NOT NULL,
	options  TEXT NOT NULL, -- JSON
	mode     TEXT NOT NULL,
	tag      TEXT NOT NULL,
	players  TEXT NOT NULL, -- JSON
	draws    INTEGER NOT NULL,
	cursor   INTEGER NOT NULL,
	elapsed  INTEGER NOT NULL,
	hints    TEXT NOT NULL, -- JSON
	assisted INTEGER NOT NULL,
	revision INTEGER NOT NULL, -- counts changes other than the clock's
	updated  INTEGER NOT NULL
);
CREATE INDEX saves_by_player ON saves (player);

CREATE TABLE entries (
	save  TEXT NOT NULL REFERENCES saves ON DELETE CASCADE,
	n     INTEGER NOT NULL,
	seat  INTEGER NOT NULL,
	at    INTEGER NOT NULL,
	moves TEXT NOT NULL, -- separated by spaces
	PRIMARY KEY (save, n)
) WITHOUT ROWID;

CREATE TABLE results (
	id       INTEGER PRIMARY KEY,
	player   TEXT NOT NULL,
	game     TEXT NOT NULL,
	options  TEXT NOT NULL, -- JSON
	mode     TEXT NOT NULL,
	tag      TEXT NOT NULL,
	finished INTEGER NOT NULL,
	day      TEXT NOT NULL, -- the date on the player's own calendar
	elapsed  INTEGER NOT NULL,
	score    INTEGER NOT NULL,
	outcome  TEXT NOT NULL,
	opponent TEXT NOT NULL, -- a remote player's id
	hints    TEXT NOT NULL, -- JSON
	assisted INTEGER NOT NULL
);
CREATE INDEX results_by_player ON results (player);
CREATE INDEX results_by_mode ON results (player, game, mode);
CREATE INDEX results_by_tag ON results (player, game, tag);

CREATE TABLE names (
	player TEXT PRIMARY KEY,
	name   TEXT NOT NULL,
	folded TEXT NOT NULL UNIQUE -- in lower case
) WITHOUT ROWID;

CREATE TABLE rooms (
	id    TEXT PRIMARY KEY,
	setup TEXT NOT NULL -- JSON
) WITHOUT ROWID;

CREATE TABLE room_matches (
	room    TEXT NOT NULL,
	n       INTEGER NOT NULL,
	cursor  INTEGER NOT NULL,
	elapsed INTEGER NOT NULL,
	ended   TEXT NOT NULL, -- the reason, or empty
	winner  INTEGER NOT NULL,
	entries TEXT NOT NULL, -- JSON
	PRIMARY KEY (room, n)
);
`, `
-- A text dump loses user_version, so the version is kept in a row too.
CREATE TABLE format (version INTEGER NOT NULL);

ALTER TABLE saves ADD COLUMN clock INTEGER NOT NULL DEFAULT 0;
ALTER TABLE saves ADD COLUMN increment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN revision INTEGER NOT NULL DEFAULT 0; -- counts the writes to a room's setup

-- Results can now be deleted, and only AUTOINCREMENT never gives an id twice.
ALTER TABLE results RENAME TO old_results;
CREATE TABLE results (
	id          INTEGER PRIMARY KEY AUTOINCREMENT,
	player      TEXT NOT NULL,
	game        TEXT NOT NULL,
	options     TEXT NOT NULL, -- JSON
	mode        TEXT NOT NULL,
	tag         TEXT NOT NULL,
	finished    INTEGER NOT NULL,
	day         TEXT NOT NULL, -- the date on the player's own calendar
	elapsed     INTEGER NOT NULL,
	score       INTEGER NOT NULL,
	outcome     TEXT NOT NULL,
	opponent    TEXT NOT NULL, -- a remote player's id
	hints       TEXT NOT NULL, -- JSON
	assisted    INTEGER NOT NULL,
	provisional INTEGER UNIQUE -- the negative id that it had until it was committed
);
INSERT INTO results SELECT *, NULL FROM old_results;
DROP TABLE old_results;
CREATE INDEX results_by_player ON results (player);
CREATE INDEX results_by_mode ON results (player, game, mode);
CREATE INDEX results_by_tag ON results (player, game, tag);

-- The rest of a finished game, apart so that statistics never read it.
CREATE TABLE replays (
	result    INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
	match     TEXT NOT NULL, -- the same for all the players of a table
	seat      INTEGER NOT NULL, -- the player's own, or -1
	cursor    INTEGER NOT NULL,
	puzzle    BLOB NOT NULL,
	players   TEXT NOT NULL, -- JSON
	draws     INTEGER NOT NULL,
	clock     INTEGER NOT NULL,
	increment INTEGER NOT NULL,
	ended     TEXT NOT NULL, -- the reason
	winner    INTEGER NOT NULL,
	entries   TEXT NOT NULL -- JSON
);

-- Puzzles whose answer a player has seen. They set no record, even once their result is deleted.
CREATE TABLE known (
	player TEXT NOT NULL,
	game   TEXT NOT NULL,
	puzzle TEXT NOT NULL, -- a tag, or # and a digest
	PRIMARY KEY (player, game, puzzle)
) WITHOUT ROWID;
INSERT INTO known SELECT player, game, tag FROM results WHERE tag > ''
	UNION SELECT player, game, tag FROM saves WHERE tag > '' AND assisted <> 0;

-- A key with no row here is a player, whose id is its fingerprint.
CREATE TABLE linked_keys (
	fingerprint TEXT PRIMARY KEY,
	player      TEXT NOT NULL,
	linked      INTEGER NOT NULL
) WITHOUT ROWID;

-- A player's Glicko-2 rating after each rated match. The key lets it move only once.
CREATE TABLE ratings (
	player     TEXT NOT NULL,
	kind       TEXT NOT NULL,
	match      TEXT NOT NULL,
	at         INTEGER NOT NULL,
	rating     REAL NOT NULL,
	deviation  REAL NOT NULL,
	volatility REAL NOT NULL,
	games      INTEGER NOT NULL, -- counts the player's matches of the kind, this one included
	PRIMARY KEY (match, player)
) WITHOUT ROWID;
CREATE UNIQUE INDEX ratings_in_order ON ratings (player, kind, games);

-- The same for names that look alike. It is empty until the store has worked it out.
ALTER TABLE names ADD COLUMN skeleton TEXT NOT NULL DEFAULT '';
CREATE INDEX names_by_skeleton ON names (skeleton);

CREATE TABLE tournaments (
	id    TEXT PRIMARY KEY,
	state TEXT NOT NULL -- JSON
) WITHOUT ROWID;
`}
