package store

// migrations[i] takes a database from version i, its user_version, to i+1. One
// that has been released is never edited. Times are in milliseconds.
var migrations = []string{`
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
`}
