package room

import (
	"golang.org/x/time/rate"

	"grille/ui/internal/match"
)

// inkRate is the bytes of pages that a seat may rewrite each second. It allows 40 moves a second after the 2,000th.
const inkRate = 4 << 20

// mayWrite keeps a player who draws a game out from taking up everyone's turns, since each move rewrites its whole match.
func (s *seat) mayWrite() bool {
	t := s.table
	if t.hall.shared == nil {
		return true
	}
	if s.ink == nil {
		s.ink = rate.NewLimiter(inkRate, 4*inkRate)
	}
	return s.ink.AllowN(t.hall.now, len(t.hall.shared.pages[pageName{matchPage, t.serial, min(s.number(), t.parts()-1)}]))
}

// parts returns how many matches the table's round has.
func (t *table) parts() int {
	switch {
	case t == nil || t.round == nil:
		return 0
	case t.duel:
		return 1
	}
	return len(t.round.matches)
}

// touchMatches notes the pages that a table's round lacks, and those that an earlier one has left over.
func (s *sharing) touchMatches(serial int) {
	parts := s.standing(serial).parts()
	for name := (pageName{matchPage, serial, 0}); name.part < parts || s.pages[name] != nil; name.part++ {
		if name.part >= parts || s.pages[name] == nil {
			s.touched[name] = true
		}
	}
}

func (s *sharing) writeMatch(name pageName) []byte {
	if t := s.standing(name.serial); name.part < t.parts() {
		return encode(t.round.matches[name.part].Snapshot())
	}
	return nil
}

func (s *sharing) readMatch(name pageName, body []byte) error {
	t := s.tables[name.serial]
	if body == nil || name.part >= t.parts() {
		return nil
	}
	snapshot, err := decode[match.Snapshot](body)
	if err != nil {
		return err
	}
	for _, seat := range t.seats {
		signal(seat.changed)
	}
	return t.round.matches[name.part].Adopt(snapshot)
}

// openRound gives a table the matches that its pages hold.
func (s *sharing) openRound(t *table, players []*member) error {
	snapshots := make([]match.Snapshot, len(players))
	if t.duel {
		snapshots = snapshots[:1]
	}
	var records []match.Record
	for n := range snapshots {
		var err error
		if snapshots[n], err = decode[match.Snapshot](s.pages[pageName{matchPage, t.serial, n}]); err != nil {
			return err
		}
		records = append(records, snapshots[n].Record)
	}
	err := t.newRound(players, records)
	for n := 0; n < len(snapshots) && err == nil; n++ {
		err = t.round.matches[n].Adopt(snapshots[n])
	}
	return err
}
