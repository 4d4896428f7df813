package admin

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"grille/game"
)

// The most reports that wait, in all and from one player.
const maxReports, maxReportsEach = 1000, 10

// BookID is the player whose settings are a server's book. No key has such a fingerprint.
const BookID = "host:book"

// Pages are where a book is kept. An empty value removes its name.
type Pages interface {
	Settings() map[string]string
	Set(name, value string)
}

// A Book holds the sanctions and the reports. It is safe for concurrent use. Other servers
// may write to its pages, so it reads them again for all but [Book.Against], which never waits.
type Book struct {
	open    func() Pages
	inForce atomic.Pointer[[]Sanction]

	mu        sync.Mutex
	pages     Pages
	sanctions map[string]Sanction
	reports   map[string]Report
}

const reportPrefix = "report "

// OpenBook reads a book.
func OpenBook(open func() Pages) *Book {
	b := &Book{open: open}
	b.Reread()
	return b
}

// Reread takes in what other servers have written.
func (b *Book) Reread() { b.consult()() }

// consult locks the book and brings it up to date.
func (b *Book) consult() (done func()) {
	b.mu.Lock()
	b.pages, b.sanctions, b.reports = b.open(), map[string]Sanction{}, map[string]Report{}
	for name, value := range b.pages.Settings() {
		var sanction Sanction
		var report Report
		if strings.HasPrefix(name, reportPrefix) && json.Unmarshal([]byte(value), &report) == nil {
			b.reports[name] = report
		} else if json.Unmarshal([]byte(value), &sanction) == nil {
			b.sanctions[name] = sanction
		}
	}
	return func() {
		b.inForce.Store(new(slices.Collect(maps.Values(b.sanctions))))
		b.mu.Unlock()
	}
}

func write[T Sanction | Report](pages Pages, entries map[string]T, name string, entry T) {
	text, _ := json.Marshal(entry) // these types always encode
	entries[name] = entry
	pages.Set(name, string(text))
}

// Impose adds a sanction, in place of any of its kind on the same target.
func (b *Book) Impose(s Sanction) {
	defer b.consult()()
	write(b.pages, b.sanctions, string(s.Kind)+" "+s.Target, s)
}

// Lift removes the sanctions of a kind that are on a target or were meant for a name, and reports whether there were any.
func (b *Book) Lift(kind Verb, target, name string) bool {
	defer b.consult()()
	return b.drop(func(s Sanction) bool {
		return s.Kind == kind && (s.Target == target || s.Name != "" && strings.EqualFold(s.Name, name))
	})
}

func (b *Book) drop(unwanted func(Sanction) bool) (dropped bool) {
	for name, s := range b.sanctions {
		if unwanted(s) {
			delete(b.sanctions, name)
			b.pages.Set(name, "")
			dropped = true
		}
	}
	return dropped
}

// Sanctions returns those in force, the oldest first.
func (b *Book) Sanctions() []Sanction {
	defer b.consult()()
	b.drop(Sanction.over)
	return slices.SortedFunc(maps.Values(b.sanctions), func(x, y Sanction) int { return x.At.Compare(y.At) })
}

// Against returns a sanction of a kind that is in force on an address or on any of some keys.
func (b *Book) Against(kind Verb, address netip.Addr, keys ...string) (Sanction, bool) {
	for _, s := range *b.inForce.Load() {
		if s.Kind == kind && !s.over() && Covers(s.Target, address, keys...) {
			return s, true
		}
	}
	return Sanction{}, false
}

func (s Sanction) over() bool { return !s.Until.IsZero() && time.Now().After(s.Until) }

// File adds a report. The same one twice counts once.
func (b *Book) File(r Report) error {
	defer b.consult()()
	own := 0
	for _, old := range b.reports {
		if old.At = r.At; old == r {
			return nil
		} else if old.By == r.By {
			own++
		}
	}
	if own >= maxReportsEach || len(b.reports) >= maxReports {
		return &game.Error{Code: TooMany}
	}
	write(b.pages, b.reports, reportPrefix+rand.Text(), r)
	return nil
}

// Reports returns those that wait, the oldest first, and may then forget them.
func (b *Book) Reports(forget bool) []Report {
	defer b.consult()()
	reports := slices.SortedFunc(maps.Values(b.reports), func(x, y Report) int { return x.At.Compare(y.At) })
	if forget {
		for name := range b.reports {
			b.pages.Set(name, "")
		}
	}
	return reports
}
