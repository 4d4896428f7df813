package room

import (
	"slices"
	"sync"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

// A Ledger is a database in which several servers keep one hall, as pages.
//
// Each server has a copy of the hall, and draws its own players' screens from
// that. To change anything it takes a turn, which is a transaction that no other
// server has meanwhile: it reads the pages written since it last looked, makes
// the changes that its players have asked for, and writes their pages. So a table
// has one authority at a time, and a server that loses its turn has written nothing.
//
// The hall stays locked until the commit, and is put back if that fails. No player sees what the ledger does not have.
type Ledger interface {
	// Server returns this one's id.
	Server() string
	// Bell yields when there may be news.
	Bell() <-chan struct{}
	// Read passes on the pages that are new.
	Read(take func(store.News)) error
	// Turn renews the server's lease, and commits what work returns.
	Turn(work func(store.News) store.Writing) error
}

// pulse is the longest time between two turns of a server.
const pulse = 500 * time.Millisecond

var errPaused = &game.Error{Code: Paused}

// sharing is what a hall needs to be one of several copies.
type sharing struct {
	hall          *Hall
	wake          chan struct{}
	stop, stopped chan struct{}

	// mu guards requests, and refusal, which is the answer to all while it is set.
	mu       sync.Mutex
	requests []request
	refusal  error

	// The rest is under the hall's lock. pages are as committed, and touched those that this turn may have changed.
	pages   map[pageName][]byte
	touched map[pageName]bool
	endings []store.Ending
	// tables are by serial. They include those where only spectators are left.
	tables map[int]*table
	// orders are the latest of all, and due those that this server has yet to obey. obeyed is the hall's serial when it last looked.
	orders []postedOrder
	due    []Order
	obeyed int
	// skew is how far the ledger's clock is ahead of this machine's.
	skew  time.Duration
	alone bool
}

// A request is an edit that waits for a turn.
type request struct {
	change    func() error
	insistent bool
	answer    chan error
}

func insistence(change func()) request {
	return request{change: func() error { change(); return nil }, insistent: true}
}

type postedOrder struct {
	Order
	Serial int `json:"serial"`
}

func (h *Hall) share() {
	s := &sharing{
		hall: h, wake: make(chan struct{}, 1), stop: make(chan struct{}), stopped: make(chan struct{}),
		pages: map[pageName][]byte{}, touched: map[pageName]bool{}, tables: map[int]*table{}, obeyed: -1,
	}
	h.server, h.shared = h.config.Ledger.Server(), s
	bell := h.config.Ledger.Bell()
	s.read() // a whole club is read outside a turn, which would hold up the others
	s.turn()
	go s.run(bell)
}

func (s *sharing) run(bell <-chan struct{}) {
	defer close(s.stopped)
	for next := time.NewTimer(pulse); ; {
		select {
		case <-bell:
			s.read()
			continue
		case <-s.wake:
		case <-next.C:
		case <-s.stop:
			return
		}
		s.turn()
		next.Reset(pulse)
	}
}

// close sends this server's visitors away. Without a ledger to tell, the others do so when its lease lapses.
func (s *sharing) close() {
	h := s.hall
	if h.closed() {
		return
	}
	close(s.stop)
	<-s.stopped
	s.insistOn(func() { h.evict(h.server, h.now) })
	s.turn()
	s.answer(nil, nil, &game.Error{Code: Stopping})
}

// Alone reports whether no other server has the hall.
func (h *Hall) Alone() bool {
	defer h.lock()()
	return h.shared == nil || h.shared.alone
}

// clubTime is the same on every server. It has no monotonic part, which a page would lose.
func (s *sharing) clubTime(now time.Time) time.Time { return now.Add(s.skew).Round(0) }

// ask waits for a request's first try.
func (s *sharing) ask(r request) error {
	s.mu.Lock()
	refusal := s.refusal
	r.answer = make(chan error, 1)
	if refusal == nil || r.insistent {
		s.requests = append(s.requests, r)
	}
	s.mu.Unlock()
	if refusal != nil {
		return refusal
	}
	signal(s.wake)
	return <-r.answer
}

// insistOn is [Hall.insist] for the hall's own goroutine, which cannot wait for itself.
func (s *sharing) insistOn(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, insistence(change))
}

func (s *sharing) take() (requests []request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests, s.requests = s.requests, nil
	return requests
}

// answer ends a turn. A refusal is for the requests that have come meanwhile too.
func (s *sharing) answer(tried []request, outcomes []error, refusal error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.refusal = refusal; refusal != nil {
		tried, s.requests = append(tried, s.requests...), nil
		outcomes = slices.Repeat([]error{refusal}, len(tried))
	}
	for i, r := range tried {
		if r.answer != nil {
			r.answer <- outcomes[i]
		}
		if r.answer = nil; refusal != nil && r.insistent {
			s.requests = append(s.requests, r)
		}
	}
}

func (s *sharing) read() {
	h := s.hall
	_ = h.config.Ledger.Read(func(news store.News) { // the next turn meets the same fault, and reports it
		defer h.lock()()
		s.absorb(news)
		s.passOrders()
	})
}

func (s *sharing) turn() {
	h := s.hall
	var tried []request
	var outcomes []error
	var written map[pageName][]byte
	err := h.config.Ledger.Turn(func(news store.News) (writing store.Writing) {
		h.lock()
		s.skew, s.alone = news.Skew, news.Alone
		h.now = s.clubTime(h.config.Now())
		s.absorb(news)
		h.reading, tried = false, s.take()
		_ = h.try(func() error { h.keepHouse(news); return nil })
		for _, r := range tried {
			outcomes = append(outcomes, h.try(r.change))
		}
		h.reading = true
		written, writing = s.write()
		return writing
	})
	if written != nil {
		s.settle(written, err == nil)
		h.mu.Unlock()
	}
	if err != nil {
		s.answer(tried, nil, errPaused)
		return
	}
	s.answer(tried, outcomes, nil)
}

// try keeps one player's panic from ending everyone's turn.
func (h *Hall) try(change func() error) error {
	var err error = &game.Error{Code: match.NotNow} // it stands if change panics
	func() {
		defer h.contain()
		err = change()
	}()
	return err
}

// settle notes that a turn's pages are in the ledger, or else puts the hall back as it was.
func (s *sharing) settle(written map[pageName][]byte, committed bool) {
	if committed {
		for name, body := range written {
			s.keep(name, body)
		}
	} else {
		s.load(s.touched)
	}
	for name := range s.touched {
		if name.kind == tablePage && s.standing(name.serial) == nil {
			delete(s.tables, name.serial)
		}
	}
	s.touched, s.endings = map[pageName]bool{}, nil
	s.passOrders()
}

// passOrders has those obeyed that are new since the server joined.
func (s *sharing) passOrders() {
	for _, o := range s.orders {
		if s.obeyed >= 0 && o.Serial > s.obeyed {
			s.due = append(s.due, o.Order)
		}
	}
	if due := s.due; len(due) > 0 {
		go func() {
			defer s.hall.contain()
			for _, order := range due {
				s.hall.config.Obey(order)
			}
		}()
	}
	s.due, s.obeyed = nil, s.hall.serial
}
