package engine

import "time"

// A Remote is an engine across a network, which several servers share. Bell and Server
// may be called at any time. Read and Turn are called by one goroutine, beside the one that writes.
type Remote interface {
	Engine
	// Committed reports whether the last Write took effect, in spite of its error.
	Committed() (bool, error)
	// Server returns this one's id.
	Server() string
	// Bell yields when another server may have written pages. It may also miss that.
	Bell() <-chan struct{}
	// Read returns the pages written since the last Read or Turn.
	Read() (News, error)
	// Turn is a transaction that no other server has meanwhile. It renews this server's lease, and writes the pages that work returns.
	Turn(work func(News, Tx) ([]Page, error)) error
}

// A Page is one part of what the servers share: a table, a visitor. It has no Body once it is deleted.
type Page struct {
	Name string
	Body []byte
}

// News is what has happened since a server last looked. Only a turn has more than its pages.
type News struct {
	Pages []Page
	// Whole is set if those are all that there are.
	Whole bool
	// Skew is how far the database's clock is ahead of this machine's. The times below are the database's.
	Skew time.Duration
	// Stalled, if set, is since when no server has been able to play.
	Stalled time.Time
	// Lapsed are the servers whose leases this turn ends, the first to go first.
	Lapsed []Server
	// Alone is set if that leaves no other.
	Alone bool
}

// A Server is one of those that share a database, and when it last had a turn.
type Server struct {
	ID   string
	Seen time.Time
}
