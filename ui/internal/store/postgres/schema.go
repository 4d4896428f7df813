package postgres

import (
	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// sharedTables are those that SQLite has no use for. Every version of grille must be able to read club.
const sharedTables = `
CREATE TABLE club (
	format   INTEGER NOT NULL,
	host_key BYTEA,
	revision BIGINT NOT NULL, -- counts the turns that wrote pages
	turned   TIMESTAMPTZ NOT NULL -- the end of the last turn
);
INSERT INTO club VALUES (0, NULL, 0, now());

CREATE TABLE servers (
	id       TEXT PRIMARY KEY,
	seen     TIMESTAMPTZ NOT NULL, -- its last turn
	expires  TIMESTAMPTZ NOT NULL,
	revision BIGINT NOT NULL -- it has read this one
);

CREATE TABLE pages (
	name     TEXT COLLATE "C" PRIMARY KEY,
	body     TEXT, -- JSON, or NULL until every server has seen that it is deleted
	revision BIGINT NOT NULL
);
CREATE INDEX pages_by_revision ON pages (revision);
CREATE INDEX deleted_pages ON pages (revision) WHERE body IS NULL;

-- The number of each server's last commit of saves and settings.
CREATE TABLE writers (id TEXT PRIMARY KEY, writes BIGINT NOT NULL, at TIMESTAMPTZ NOT NULL);
`

// prepare makes the tables, or brings them to this version's format.
func (d *DB) prepare(s *session) error {
	var fresh bool
	_ = s.Queue("SELECT pg_advisory_xact_lock(113740958657637)") // "grille" in ASCII; its fault would be the next statement's
	err := s.QueryRow("SELECT NOT EXISTS (SELECT FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'club')").Scan(&fresh)
	if err == nil && fresh {
		_, err = s.Exec(sharedTables)
	}
	var format int
	if err == nil {
		err = s.QueryRow("SELECT format FROM club FOR UPDATE").Scan(&format)
	}
	switch {
	case err != nil:
		return err
	case format > len(tables.Migrations):
		return engine.ErrNewer
	}
	for _, migration := range tables.Migrations[format:] {
		if _, err := s.on.ExecContext(s.ctx, schemaWords.Replace(migration)); err != nil {
			return err
		}
	}
	_ = s.Queue("UPDATE club SET format = ?", len(tables.Migrations))
	_ = s.Queue("DELETE FROM writers WHERE at < now() - interval '30 days' AND id NOT IN (SELECT id FROM servers)")
	return s.Queue(noteWrite, d.id, d.writes)
}

// HostKey returns the key that all the servers present. The first to offer one decides it.
func (d *DB) HostKey(offer []byte) (key []byte, err error) {
	err = d.transact(readPatience, func(s *session) error {
		return s.QueryRow("UPDATE club SET host_key = coalesce(host_key, ?) RETURNING host_key", offer).Scan(&key)
	})
	return key, err
}
