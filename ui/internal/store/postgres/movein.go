package postgres

import (
	"database/sql"
	"slices"
	"strings"

	"grille/game"
	"grille/ui/internal/store/tables"
)

// rowsAtOnce are inserted by one statement, well within PostgreSQL's 65,535 parameters.
const rowsAtOnce = 500

// MoveIn copies the named tables of a SQLite database in the present format, and
// a host key if it is not nil. It does all or nothing, and refuses a database that holds any row.
func (d *DB) MoveIn(source *sql.DB, names []string, hostKey []byte) error {
	return d.transact(bulkPatience, func(s *session) error {
		var served bool
		_ = s.Queue("SELECT FROM club FOR UPDATE") // its fault would be the next statement's
		if err := s.QueryRow("SELECT EXISTS (SELECT FROM servers WHERE expires > clock_timestamp())").Scan(&served); err != nil {
			return err
		} else if served {
			return &game.Error{Code: InUse}
		}
		// The tables of a club that was here would be taken for those of the new one.
		if err := refuseUsed(s, "pages WHERE body IS NOT NULL AND name ~ '^(table|tournament) '"); err != nil {
			return err
		}
		for _, name := range names {
			if err := copyTable(s, source, `"`+strings.ReplaceAll(name, `"`, `""`)+`"`); err != nil {
				return err
			}
		}
		// The id of a game that was deleted is not given again.
		var last int64
		if err := source.QueryRow("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'results'").Scan(&last); err != nil {
			return err
		}
		_, err := s.Exec("UPDATE club SET host_key = coalesce(?, host_key) RETURNING setval(pg_get_serial_sequence('results', 'id'), ?, false)", hostKey, last+1)
		return err
	})
}

func refuseUsed(s *session, rows string) error {
	var used bool
	err := s.QueryRow("SELECT EXISTS (SELECT FROM " + rows + ")").Scan(&used)
	if used {
		return &game.Error{Code: NotEmpty}
	}
	return err
}

func copyTable(s *session, source *sql.DB, table string) error {
	if err := refuseUsed(s, table); err != nil {
		return err
	}
	var columns []string
	var values []any
	insert := func() error {
		if len(values) == 0 {
			return nil
		}
		row := "(?" + strings.Repeat(", ?", len(columns)-1) + ")"
		rows := strings.Join(slices.Repeat([]string{row}, len(values)/len(columns)), ", ")
		_, err := s.Exec("INSERT INTO "+table+` ("`+strings.Join(columns, `", "`)+`") VALUES `+rows, values...)
		values = nil
		return err
	}
	err := tables.EachRow(source, func(rows *sql.Rows) error {
		columns, _ = rows.Columns() // it fails only once they are closed
		row, targets := make([]any, len(columns)), make([]any, len(columns))
		for i := range row {
			columns[i], targets[i] = strings.ReplaceAll(columns[i], `"`, `""`), &row[i]
		}
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		if values = append(values, row...); len(values) < rowsAtOnce*len(columns) {
			return nil
		}
		return insert()
	}, "SELECT * FROM "+table)
	if err != nil {
		return err
	}
	return insert()
}
