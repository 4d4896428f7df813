package store

import (
	"cmp"
	"log/slog"
	"sync"

	"grille/ui/internal/store/engine"
)

// Trouble is why nothing is being saved, or "" when all is well.
type Trouble = engine.Trouble

// The troubles. A damaged or newer database is never written to.
const (
	Damaged  = engine.Damaged
	Newer    = engine.Newer
	Full     = engine.Full
	ReadOnly = engine.ReadOnly
	// Locked is another program holding the write lock.
	Locked = engine.Locked
	Failed = engine.Failed
	// Unreachable befalls only a store on PostgreSQL.
	Unreachable = engine.Unreachable
)

type health struct {
	healthMu sync.Mutex
	// fault is that of the last write, or else that of the last turn.
	fault, writeFault, turnFault error
	changed                      chan struct{}
	log                          *slog.Logger
}

// Trouble says why nothing is being saved, if so.
func (s *Store) Trouble() Trouble {
	s.healthMu.Lock()
	defer s.healthMu.Unlock()
	return engine.TroubleOf(s.fault)
}

// Trouble says why nothing is being saved, if so.
func (p *Player) Trouble() Trouble { return p.store.Trouble() }

// TroubleChanged returns a channel that is closed at the next change of
// Trouble. To miss none, take the channel first and then read Trouble.
func (p *Player) TroubleChanged() <-chan struct{} { return p.store.TroubleChanged() }

// TroubleChanged is [Player.TroubleChanged].
func (s *Store) TroubleChanged() <-chan struct{} {
	s.healthMu.Lock()
	defer s.healthMu.Unlock()
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

// LogTo has each trouble logged with its cause as it begins, the present one included, and as it ends.
func (s *Store) LogTo(log *slog.Logger) {
	s.healthMu.Lock()
	s.log = log
	fault := s.fault
	s.healthMu.Unlock()
	if fault != nil {
		s.logFault(log, fault)
	}
}

func (s *Store) logFault(log *slog.Logger, fault error) {
	if fault == nil {
		log.Info("saving again", "database", s.path)
		return
	}
	log.Error("nothing is saved", "database", s.path, "reason", engine.TroubleOf(fault), "error", fault)
}

// report records how a write went.
func (s *Store) report(fault error) { s.reportIn(&s.writeFault, fault) }

func (s *Store) reportIn(last *error, fault error) {
	s.healthMu.Lock()
	*last = fault
	fault = cmp.Or(s.writeFault, s.turnFault)
	isNews, log := engine.TroubleOf(fault) != engine.TroubleOf(s.fault), s.log
	s.fault = fault
	if isNews && s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
	s.healthMu.Unlock()
	if isNews && log != nil {
		s.logFault(log, fault)
	}
}

// noticed passes on the error of a read, which is the store's trouble too if it found damage.
func (s *Store) noticed(err error) error {
	if engine.TroubleOf(err) == Damaged {
		s.report(err)
	}
	return err
}
