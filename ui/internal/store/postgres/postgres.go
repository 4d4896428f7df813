// Package postgres is the store's engine for a PostgreSQL database that several servers share.
//
// Each writes its own players' saves and settings when it likes. What they have in
// common is kept as pages, which a server may write only in its turn: a transaction
// that holds the lock on the one row of the table club. A turn also renews the
// server's lease, and ends those that have lapsed. No clock but the database's is consulted.
package postgres

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"net"
	"regexp"
	"strconv"
	"strings"
	"sync"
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
	readers = 6
	// How long one statement may go unanswered. A migration or a move may rewrite every row.
	writePatience, readPatience, bulkPatience = 5 * time.Second, 30 * time.Second, time.Hour
	retryDelay                                = 250 * time.Millisecond
)

// A DB is an [engine.Remote].
type DB struct {
	engine.Reader
	// pool is for players' reads. Turns and writes have their own, so that a rush of those delays neither.
	pool, own *sql.DB
	config    *pgx.ConnConfig
	name      string
	// id is this process among the servers, and writes counts its tries at a commit of its own.
	id     string
	writes int64
	standing
	listening sync.Once
	bell      chan struct{}
	// ctx ends on Close.
	ctx    context.Context
	cancel context.CancelFunc
}

// plainURL has no @ but the one that ends the password, so no part of a password can be taken for a name, and shown.
const plainURL = `^postgres(ql)?://([^@/?#]*@)?[^@]*$`

// Open connects to the database at a URL, and brings it to this version's format. No error holds its password.
func Open(url string) (*DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil || !regexp.MustCompile(plainURL).MatchString(url) {
		return nil, &game.Error{Code: BadURL} // err quotes the URL
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = writePatience
	}
	d := &DB{id: rand.Text(), config: config, bell: make(chan struct{}, 1)}
	d.name = "postgres://" + net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port))) + "/" + config.Database
	d.pool, d.own = openPool(config, readers), openPool(config, 2)
	d.ctx, d.cancel = context.WithCancel(context.Background())
	d.Reader = tables.Reader(d.read)
	if err := d.transact(bulkPatience, d.prepare); err != nil {
		if d.Close(); engine.TroubleOf(err) == engine.Newer {
			return nil, &fs.PathError{Op: "store", Path: d.name, Err: &game.Error{Code: string(engine.Newer)}}
		}
		return nil, errors.New(d.name + ": " + lastLine(err))
	}
	return d, nil
}

func openPool(config *pgx.ConnConfig, size int) *sql.DB {
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, conn *pgx.Conn) error {
		// A server that freezes in a transaction must not keep its turn for ever.
		_, err := conn.Exec(ctx, "SET idle_in_transaction_session_timeout = "+strconv.Itoa(int(Term.Milliseconds())))
		return err
	}))
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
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

// transact sends BEGIN with the first statements and COMMIT with the last, to spare two round trips.
func (d *DB) transact(patience time.Duration, work func(*session) error) error {
	s, end := newSession(d.ctx, nil, patience)
	defer end()
	conn, err := d.own.Conn(s.ctx)
	if err != nil {
		return classify(err)
	}
	defer conn.Close()
	s.on, s.conn = conn, conn
	s.queued.Queue("BEGIN")
	if err = work(s); err == nil {
		s.queued.Queue("COMMIT").Exec(func(tag pgconn.CommandTag) error {
			if tag.String() == "ROLLBACK" {
				return pgx.ErrTxCommitRollback
			}
			return nil
		})
		s.flush()
	}
	if err = cmp.Or(s.failed, err); err != nil {
		undo, end := newSession(d.ctx, conn, time.Second)
		defer end()
		_, _ = undo.Exec("ROLLBACK") // failing that, the connection is closed, which does the same
	}
	return classify(err)
}

// Write implements [engine.Engine]. It notes its number, for [DB.Committed].
func (d *DB) Write(work func(engine.Tx) error) error {
	d.writes++
	return d.transact(writePatience, func(s *session) error {
		var format int
		if err := s.QueryRow(noteWrite+" RETURNING (SELECT format FROM club)", d.id, d.writes).Scan(&format); err != nil {
			return err
		}
		if format > len(tables.Migrations) {
			return engine.ErrNewer
		}
		return work(tables.Writer(s))
	})
}

const noteWrite = "INSERT INTO writers VALUES (?1, ?2, now()) ON CONFLICT (id) DO UPDATE SET writes = ?2, at = now()"

// Committed implements [engine.Remote]. The lock makes it wait for a commit that is still under way.
func (d *DB) Committed() (bool, error) {
	s, end := newSession(d.ctx, d.own, writePatience)
	defer end()
	var last int64
	err := s.QueryRow("SELECT coalesce((SELECT writes FROM writers WHERE id = ? FOR UPDATE), 0)", d.id).Scan(&last)
	return err == nil && last == d.writes, classify(err)
}

// Replaced implements [engine.Engine].
func (d *DB) Replaced() bool { return false }

// Blind implements [engine.Engine].
func (d *DB) Blind() bool { return false }

// Close implements [engine.Engine]. It gives up the lease.
func (d *DB) Close() {
	s, end := newSession(d.ctx, d.own, time.Second)
	_, _ = s.Exec("WITH done AS (DELETE FROM writers WHERE id = ?1) UPDATE servers SET expires = seen WHERE id = ?1", d.id) // or else it lapses
	end()
	d.cancel()
	_, _ = d.pool.Close(), d.own.Close()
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
