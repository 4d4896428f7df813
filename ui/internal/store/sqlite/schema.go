package sqlite

import (
	"database/sql"
	"fmt"
	"strings"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// versionOf returns a database's format, and whether its user_version says so.
func versionOf(db tables.Querier) (version int, stamped bool, err error) {
	var objects, firstTables, formatTables int
	err = db.QueryRow(`SELECT (SELECT user_version FROM pragma_user_version), count(*), count(*) FILTER (WHERE name = 'format'),
		count(*) FILTER (WHERE name IN ('settings', 'saves', 'entries', 'results', 'names', 'rooms', 'room_matches'))
		FROM sqlite_schema`).Scan(&version, &objects, &formatTables, &firstTables)
	stamped = version != 0
	if err == nil && !stamped && firstTables == 7 {
		if version = 1; formatTables == 1 {
			err = db.QueryRow("SELECT ifnull(max(version), 0) FROM format").Scan(&version)
		}
	}
	switch {
	case err != nil:
		return 0, false, err
	case version > len(tables.Migrations):
		return 0, false, engine.ErrNewer
	case version < 0, version == 0 && objects > 0, version > 0 && firstTables != 7:
		return 0, false, engine.ErrDamaged
	}
	return version, stamped, nil
}

// migrate brings a database to a version of the format.
func migrate(db *sql.DB, to int) error {
	if version, stamped, err := versionOf(db); err != nil || version == to && stamped {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		// Another process may have got here first.
		version, _, err := versionOf(tx)
		if err != nil {
			return err
		}
		script := strings.Join(tables.Migrations[version:to], ";") + fmt.Sprintf("; PRAGMA user_version = %d", to)
		if to > 1 {
			script += fmt.Sprintf("; DELETE FROM format; INSERT INTO format VALUES (%d)", to)
		}
		_, err = tx.Exec(script)
		return err
	})
}
