package postgres

import (
	"context"
	"database/sql"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// A connection is a pool or a transaction.
type connection interface {
	QueryContext(context.Context, string, ...any) (*sql.Rows, error)
	QueryRowContext(context.Context, string, ...any) *sql.Row
	ExecContext(context.Context, string, ...any) (sql.Result, error)
}

// A session runs the shared SQL. Its context ends when one statement has gone unanswered too long.
type session struct {
	on       connection
	ctx      context.Context
	cancel   context.CancelFunc
	watchdog *time.Timer
	patience time.Duration

	// conn is under a transaction. queued are its statements yet to be sent, and failed the fault of any that were.
	conn   *sql.Conn
	queued pgx.Batch
	failed error
}

func newSession(parent context.Context, on connection, patience time.Duration) (s *session, end func()) {
	ctx, cancel := context.WithCancel(parent)
	s = &session{on: on, ctx: ctx, cancel: cancel, watchdog: time.AfterFunc(patience, cancel), patience: patience}
	return s, func() {
		s.watchdog.Stop()
		cancel()
	}
}

func (s *session) Query(statement string, args ...any) (*sql.Rows, error) {
	s.flush()
	statement, args = translate(statement, args)
	return s.on.QueryContext(s.ctx, statement, args...)
}

func (s *session) QueryRow(statement string, args ...any) *sql.Row {
	s.flush()
	statement, args = translate(statement, args)
	return s.on.QueryRowContext(s.ctx, statement, args...)
}

func (s *session) Exec(statement string, args ...any) (sql.Result, error) {
	s.flush()
	statement, args = translate(statement, args)
	return s.on.ExecContext(s.ctx, statement, args...)
}

// mostQueued statements are answered well within a session's patience.
const mostQueued = 256

// Queue implements [tables.Pipeline], so that a commit of many moves crosses the network as often as that of one.
func (s *session) Queue(statement string, args ...any) error {
	statement, args = translate(statement, args)
	if s.queued.Queue(statement, args...); s.queued.Len() == mostQueued {
		s.flush()
	}
	return s.failed
}

// flush sends what is queued, and gives the next statement its whole time.
func (s *session) flush() {
	if s.queued.Len() > 0 && s.failed == nil {
		s.watchdog.Reset(s.patience)
		s.failed = s.conn.Raw(func(conn any) error { return conn.(*stdlib.Conn).Conn().SendBatch(s.ctx, &s.queued).Close() })
	}
	if s.failed != nil {
		s.cancel() // what follows might otherwise run outside the transaction
	}
	s.queued = pgx.Batch{}
	s.watchdog.Reset(s.patience)
}
