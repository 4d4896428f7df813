package postgres

import (
	"database/sql"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

const (
	// Term is how long a server's lease outlasts its last turn.
	Term = 6 * time.Second
	// stall is the longest time without any turn that is not taken for an outage.
	stall = Term / 2
)

// standing is what a server remembers from one turn to the next.
type standing struct {
	// revision is the last that it has read.
	revision int64
	skew     time.Duration
	// failed, if set, is when its turns began to fail.
	failed time.Time
}

// Server implements [engine.Remote].
func (d *DB) Server() string { return d.id }

const newPages = "SELECT name, body, revision FROM pages WHERE revision > $1"

// Read implements [engine.Remote]. It does not wait for a database that is out of reach.
func (d *DB) Read() (news engine.News, err error) {
	s, end := newSession(d.ctx, d.own, writePatience)
	defer end()
	latest := d.revision
	err = tables.EachRow(s, func(rows *sql.Rows) error {
		var page engine.Page
		var revision int64
		err := rows.Scan(&page.Name, &page.Body, &revision)
		news.Pages, latest = append(news.Pages, page), max(latest, revision)
		return err
	}, newPages, d.revision)
	if err == nil {
		d.revision = latest
	}
	return news, classify(err)
}

// A turn is what a server finds once it has the lock.
type turn struct {
	format      int
	revision    int64
	turned, now time.Time
	leases      []lease
	pages       []engine.Page
}

type lease struct {
	engine.Server
	Expires time.Time
}

// Turn implements [engine.Remote]. With no results to store, it takes two round trips.
func (d *DB) Turn(work func(engine.News, engine.Tx) ([]engine.Page, error)) error {
	var revision int64
	err := d.transact(writePatience, func(s *session) error {
		t, err := d.begin(s)
		if err != nil {
			return err
		}
		news := d.newsOf(t)
		if news.Whole {
			t.readPages(s, 0)
			if s.flush(); s.failed != nil {
				return s.failed
			}
		}
		news.Pages, d.revision = t.pages, t.revision
		pages, err := work(news, tables.Writer(s))
		revision = d.end(s, news, pages)
		return err
	})
	if err == nil {
		d.revision, d.failed = revision, time.Time{}
	} else if d.failed.IsZero() {
		d.failed = time.Now().Add(d.skew)
	}
	return err
}

func (d *DB) begin(s *session) (*turn, error) {
	t, asked := &turn{}, time.Now()
	s.queued.Queue("SELECT format, revision, turned FROM club FOR UPDATE").QueryRow(func(row pgx.Row) error {
		return row.Scan(&t.format, &t.revision, &t.turned)
	})
	s.queued.Queue("SELECT clock_timestamp()").QueryRow(func(row pgx.Row) error { return row.Scan(&t.now) })
	s.queued.Queue("SELECT id, seen, expires FROM servers ORDER BY seen").Query(func(rows pgx.Rows) (err error) {
		t.leases, err = pgx.CollectRows(rows, pgx.RowToStructByPos[lease])
		return err
	})
	t.readPages(s, d.revision)
	switch s.flush(); {
	case s.failed != nil:
		return nil, s.failed
	case t.format > len(tables.Migrations):
		return nil, engine.ErrNewer
	}
	// The database read its clock between the question and the answer. The skew moves only as far as that requires.
	d.skew = min(max(d.skew, time.Until(t.now)), t.now.Sub(asked))
	return t, nil
}

func (t *turn) readPages(s *session, after int64) {
	s.queued.Queue(newPages, after).Query(func(rows pgx.Rows) (err error) {
		t.pages, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (page engine.Page, err error) {
			return page, row.Scan(&page.Name, &page.Body, nil)
		})
		return err
	})
}

func (d *DB) newsOf(t *turn) engine.News {
	member := slices.ContainsFunc(t.leases, func(l lease) bool { return l.ID == d.id })
	// Deleted pages are kept only for those who have a lease, and a turn that seemed to fail may have given up its own.
	// A revision goes back if a replica has taken over.
	news := engine.News{Whole: !member || !d.failed.IsZero() || t.revision < d.revision, Skew: d.skew, Alone: true}
	if t.now.Sub(t.turned) > stall || t.turned.Before(d.failed) {
		news.Stalled = t.turned
	}
	for _, l := range t.leases {
		switch {
		case l.ID == d.id:
		case l.Expires.After(t.now), !news.Stalled.IsZero() && l.Expires.After(news.Stalled): // an outage is no server's fault
			news.Alone = false
		default:
			news.Lapsed = append(news.Lapsed, l.Server)
		}
	}
	return news
}

// end queues a turn's last statements, and returns the revision that they make.
func (d *DB) end(s *session, news engine.News, pages []engine.Page) (revision int64) {
	const expiry = "clock_timestamp() + make_interval(secs => $1)"
	if revision = d.revision; len(pages) > 0 {
		revision++
		var names []string
		var bodies [][]byte
		for _, page := range pages {
			names, bodies = append(names, page.Name), append(bodies, page.Body)
		}
		s.queued.Queue(`INSERT INTO pages SELECT *, $3 FROM unnest($1::text[], $2::text[])
			ON CONFLICT (name) DO UPDATE SET body = excluded.body, revision = excluded.revision`, names, bodies, revision)
		s.queued.Queue("SELECT pg_notify('"+channel+"', $1)", d.id)
	}
	for _, server := range news.Lapsed {
		s.queued.Queue("DELETE FROM servers WHERE id = $1", server.ID)
	}
	if !news.Stalled.IsZero() {
		s.queued.Queue("UPDATE servers SET seen = clock_timestamp(), expires = "+expiry, Term.Seconds())
	}
	s.queued.Queue(`INSERT INTO servers VALUES ($2, clock_timestamp(), `+expiry+`, $3)
		ON CONFLICT (id) DO UPDATE SET seen = excluded.seen, expires = excluded.expires, revision = $3`, Term.Seconds(), d.id, revision)
	s.queued.Queue("DELETE FROM pages WHERE body IS NULL AND revision <= (SELECT min(revision) FROM servers)")
	s.queued.Queue("UPDATE club SET revision = $1, turned = clock_timestamp()", revision)
	return revision
}
