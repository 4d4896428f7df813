// Package tables is the SQL of both engines: the schema, and every read and write.
//
// It keeps to what SQLite and PostgreSQL have in common, with SQLite's types and
// its ? or ?1 for a parameter, which the other engine translates. A call holds one
// statement. The store's tests run on both.
package tables

import (
	"database/sql"

	"grille/ui/internal/store/engine"
)

// A Querier is a database or a transaction.
type Querier interface {
	Query(statement string, args ...any) (*sql.Rows, error)
	QueryRow(statement string, args ...any) *sql.Row
}

// A Tx is a transaction.
type Tx interface {
	Querier
	Exec(statement string, args ...any) (sql.Result, error)
}

// A Pipeline is a [Tx] that can put off a statement until the next one whose answer
// is wanted, and send them together. A failure then ends the transaction.
type Pipeline interface {
	Queue(statement string, args ...any) error
}

// An Each calls scan on every row that a statement returns.
type Each func(scan func(*sql.Rows) error, statement string, args ...any) error

// EachRow is the [Each] of a database.
func EachRow(db Querier, scan func(*sql.Rows) error, statement string, args ...any) error {
	rows, err := db.Query(statement, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// Each read is one statement, so that no commit can come between its parts.
type reader struct{ each Each }

// Reader returns the reads of a database.
func Reader(each Each) engine.Reader { return reader{each} }

type writer struct {
	reader
	tx Tx
}

// Writer returns the reads and writes of a transaction.
func Writer(tx Tx) engine.Tx {
	return writer{reader{func(scan func(*sql.Rows) error, statement string, args ...any) error {
		return EachRow(tx, scan, statement, args...)
	}}, tx}
}

func (w writer) exec(statement string, args ...any) error {
	if pipeline, ok := w.tx.(Pipeline); ok {
		return pipeline.Queue(statement, args...)
	}
	_, err := w.tx.Exec(statement, args...)
	return err
}
