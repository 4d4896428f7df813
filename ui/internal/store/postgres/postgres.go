// Package postgres is the store's engine for a PostgreSQL database that several servers share.
//
// One of them at a time holds the lease, a row that names it and says when it
// lapses. Every write begins by renewing that row, in the same transaction, and
// fails if it names another. So a server that has lost the lease writes nothing,
// whatever it believes, and no clock but the database's is consulted.
package postgres

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"net"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"grille/game"
	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// The codes of this package's refusals.
const (
	BadURL   = "bad-url"
	InUse    = "database-in-use"
	NotEmpty = "database-not-empty"
)

const (
	connections = 8
	// How long one statement may go unanswered. A migration or a move may rewrite every row.
	writePatience, readPatience, bulkPatience = 5 * time.Second, 30 * time.Second, time.Hour
	retryDelay                                = 250 * time.Millisecond
)

// A DB is an [engine.Remote]. It reads and writes once it has taken the lease.
type DB struct {
	engine.Reader
	pool *sql.DB
	name string
	// holder is this process in the lease, and writes counts its tries at a commit.
	holder string
	writes int64
	// ctx ends on Close.
	ctx    context.Context
	cancel context.CancelFunc
}

// plainURL has no @ but the one that ends the password, so no part of a password can be taken for a name, and shown.
const plainURL = `^postgres(ql)?://([^@/?#]*@)?[^@]*$`

// Open connects to the database at a URL. No error holds its password.
func Open(url string) (*DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || !regexp.MustCompile(plainURL).MatchString(url) {
		return nil, &game.Error{Code: BadURL} // err quotes the URL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = writePatience
	}
	d := &DB{holder: rand.Text(), name: "postgres://" + net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))) + "/" + config.Database}
	d.pool = stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		// A server that freezes in a transaction must not keep the lease's row locked.
		_, err := conn.Exec(ctx, "SET idle_in_transaction_session_timeout = "+strconv.Itoa(int(Term.Milliseconds())))
		return err
	}))
	d.pool.SetMaxOpenConns(connections)
	d.pool.SetMaxIdleConns(connections)
	d.ctx, d.cancel = context.WithCancel(context.Background())
	d.Reader = tables.Reader(d.read)
	if err := d.transact(writePatience, makeLease); err != nil {
		d.Close()
		return nil, errors.New(d.name + ": " + lastLine(err))
	}
	return d, nil
}

// lastLine is the cause of the last of pgx's tries, with and without TLS.
func lastLine(err error) string {
	text := err.Error()
	return strings.TrimSpace(text[strings.LastIndexByte(text, '\n')+1:])
}

// Address is the database's URL without the user, the password and the options.
func (d *DB) Address() string { return d.name }

// read waits for a database that is out of reach. To fail would have the caller take a player for a newcomer.
func (d *DB) read(scan func(*sql.Rows) error, statement string, args ...any) error {
	for begun := false; ; time.Sleep(retryDelay) {
		s, end := newSession(d.ctx, d.pool, readPatience)
		err := classify(tables.EachRow(s, func(rows *sql.Rows) error {
			begun = true
			return scan(rows)
		}, statement, args...))
		end()
		if begun || engine.TroubleOf(err) != engine.Unreachable || d.ctx.Err() != nil {
			return err
		}
	}
}

// GiveUp fails the reads that wait for the database, and all that follows.
func (d *DB) GiveUp() { d.cancel() }

func (d *DB) transact(patience time.Duration, work func(*session) error) error {
	s, end := newSession(d.ctx, nil, patience)
	defer end()
	tx, err := d.begin(s)
	if err != nil {
		return classify(err)
	}
	defer s.conn.Close()
	if err = work(s); err == nil {
		s.flush()
	}
	if err = cmp.Or(s.failed, err); err != nil {
		_ = tx.Rollback()
		return classify(err)
	}
	return classify(tx.Commit())
}

// begin passes over the connections that a restart of the database has left dead.
func (d *DB) begin(s *session) (tx *sql.Tx, err error) {
	for range connections + 1 {
		if s.conn, err = d.pool.Conn(s.ctx); err != nil {
			return nil, err
		}
		if tx, err = s.conn.BeginTx(s.ctx, nil); err == nil {
			s.on = tx
			return tx, nil
		}
		_ = s.conn.Close()
	}
	return nil, err
}

// Write implements [engine.Engine].
func (d *DB) Write(work func(engine.Tx) error) error {
	d.writes++
	return d.transact(writePatience, func(s *session) error {
		begun := time.Now()
		if err := d.renew(s); err != nil {
			return err
		}
		if err := work(tables.Writer(s)); err != nil {
			return err
		}
		if s.flush(); time.Since(begun) < Term/6 {
			return nil
		}
		return d.renew(s) // or a long commit would end with the lease lapsed
	})
}

// Replaced implements [engine.Engine].
func (d *DB) Replaced() bool { return false }

// Blind implements [engine.Engine].
func (d *DB) Blind() bool { return false }

// Close implements [engine.Engine]. It hands the lease on.
func (d *DB) Close() {
	s, end := newSession(d.ctx, d.pool, time.Second)
	_, _ = s.Exec("UPDATE lease SET holder = '', expires = '-infinity' WHERE holder = ?", d.holder) // or else it lapses
	end()
	d.cancel()
	_ = d.pool.Close()
}

// classify gives an error the trouble that it amounts to.
func classify(err error) error {
	_, classified := errors.AsType[*engine.Fault](err)
	_, refused := errors.AsType[*game.Error](err)
	if err == nil || classified || refused {
		return err
	}
	trouble := engine.Unreachable
	_, connecting := errors.AsType[*pgconn.ConnectError](err)
	if answer, ok := errors.AsType[*pgconn.PgError](err); ok && !connecting {
		switch code := answer.Code; {
		case code == "53100":
			trouble = engine.Full
		case code == "25006", code == "42501":
			trouble = engine.ReadOnly
		case answer.SeverityUnlocalized == "ERROR" && !strings.HasPrefix(code, "57"):
			trouble = engine.Failed
		}
	}
	return &engine.Fault{Trouble: trouble, Cause: err}
}
