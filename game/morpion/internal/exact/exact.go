// Package exact solves a position outright, when at most 64 of its empty
// cells can still be part of a line.
//
// It forgets the board. A position is, for each side, the list of its needs:
// the cells that it lacks in each line still open to it, as a bit mask. That
// makes four savings simple:
//
//   - Positions that differ only in marks that no longer matter are the same.
//   - A need that contains another is dropped.
//   - A cell is not tried when another lies in every need that it lies in.
//   - The attacker is beaten once the sum of 2^-size over its needs is small
//     enough (Erdős and Selfridge), or once the defender can give each need a
//     pair of cells of its own, and answer either with the other.
//
// Each search asks one yes-or-no question: can this side force a win?
package exact

import (
	"math/bits"
	"slices"

	"grille/game/morpion/internal/budget"
)

// A Value is the result under perfect play, for the side to move.
type Value int

// The values.
const (
	Loss Value = iota - 1
	Draw
	Win
)

// A Solver remembers the positions that it has solved.
type Solver struct {
	// table holds keys, with the answer in the lowest bit.
	table  []uint64
	budget *budget.Budget
	stack  []uint64
}

// NewSolver returns a solver with a table of at most so many bytes. What it
// returns once the budget is spent is void.
func NewSolver(bytes int, nodes *budget.Budget) *Solver {
	return &Solver{table: make([]uint64, 1<<(bits.Len(uint(max(bytes/8, 1)))-1)), budget: nodes}
}

// Value solves a position.
func (s *Solver) Value(p *Position) Value {
	switch {
	case s.succeeds(p.needs[0], p.needs[1], true):
		return Win
	case s.succeeds(p.needs[0], p.needs[1], false):
		return Draw
	}
	return Loss
}

// Reaches reports whether marking a cell of the board gets the side to move
// at least a value.
func (s *Solver) Reaches(p *Position, cell int, value Value) bool {
	var bit uint64 // none for a cell that no line needs: marking it is passing
	if i := slices.Index(p.cells, cell); i >= 0 {
		bit = 1 << i
	}
	return value == Loss || slices.Contains(p.needs[0], bit) || s.succeedsWith(p.needs[0], p.needs[1], bit, value == Win)
}

// succeeds reports whether the side to move gets what it wants: a win if it
// is the attacker, and otherwise anything but a loss.
func (s *Solver) succeeds(mine, theirs []uint64, attacker bool) bool {
	myFives, myFours, myForks := threats(mine)
	theirFives, _, theirForks := threats(theirs)
	switch {
	case myFives != 0:
		return true
	case theirFives&(theirFives-1) != 0, !s.budget.Spend():
		return false
	case theirFives != 0:
		return s.succeedsWith(mine, theirs, theirFives, attacker)
	case myForks != 0:
		return true
	case attacker && len(mine) == 0, !attacker && len(theirs) == 0:
		return !attacker
	}

	key := keyOf(mine, theirs, attacker)
	slot := &s.table[key>>1&uint64(len(s.table)-1)]
	if *slot&^1 == key {
		return *slot&1 != 0
	}
	allowed := ^uint64(0)
	if theirForks != 0 {
		allowed = myFours | forkStoppers(theirs, theirForks)
	}
	result := s.anyMoveSucceeds(mine, theirs, allowed, attacker)
	if !s.budget.Spent() {
		*slot = key
		if result {
			*slot |= 1
		}
	}
	return result
}

func (s *Solver) anyMoveSucceeds(mine, theirs []uint64, allowed uint64, attacker bool) bool {
	attack, defence := mine, theirs
	if !attacker {
		attack, defence = theirs, mine
	}
	var cells survey
	if cells.hopeless(attack, attacker) {
		return !attacker
	}
	cells.add(defence, 1)
	for moves := cells.undominated() & allowed; moves != 0 && !s.budget.Spent(); {
		bit := cells.heaviest(moves)
		if s.succeedsWith(mine, theirs, bit, attacker) {
			return true
		}
		moves &^= bit
	}
	return false
}

// succeedsWith is succeeds for one move, which must not complete a line.
func (s *Solver) succeedsWith(mine, theirs []uint64, bit uint64, attacker bool) bool {
	base := len(s.stack)
	for _, need := range mine {
		if need&bit != 0 {
			s.stack = append(s.stack, need&^bit)
		}
	}
	shrunk := s.stack[base:]
	for _, need := range mine {
		if need&bit == 0 && !containsAny(need, shrunk) {
			s.stack = append(s.stack, need)
		}
	}
	split := len(s.stack)
	for _, need := range theirs {
		if need&bit == 0 {
			s.stack = append(s.stack, need)
		}
	}
	result := !s.succeeds(s.stack[split:], s.stack[base:split], !attacker)
	s.stack = s.stack[:base]
	return result
}

func containsAny(need uint64, others []uint64) bool {
	for _, other := range others {
		if other&^need == 0 {
			return true
		}
	}
	return false
}

// threats returns the cells that complete a line, those that leave a line one
// short, and those that leave two lines one short.
func threats(needs []uint64) (fives, fours, forks uint64) {
	for _, need := range needs {
		if rest := need & (need - 1); rest == 0 {
			fives |= need
		} else if rest&(rest-1) == 0 {
			forks |= fours & need
			fours |= need
		}
	}
	return fives, fours, forks
}

// forkStoppers returns the cells that spoil every one of the forks.
func forkStoppers(needs []uint64, forks uint64) uint64 {
	stoppers := ^uint64(0)
	for ; forks != 0; forks &= forks - 1 {
		fork := forks & -forks
		var prongs uint64
		for _, need := range needs {
			if need&fork != 0 && bits.OnesCount64(need) == 2 {
				prongs |= need
			}
		}
		if bits.OnesCount64(prongs) > 3 {
			prongs = fork
		}
		stoppers &= prongs
	}
	return stoppers
}

// keyOf hashes a position whatever the order of its needs. The lowest bit is clear.
func keyOf(mine, theirs []uint64, attacker bool) uint64 {
	sum := func(needs []uint64, salt uint64) (total uint64) {
		for _, need := range needs {
			high, low := bits.Mul64(need^salt, need^0xe7037ed1a0b428db)
			high, low = bits.Mul64(high^low, 0x9e3779b97f4a7c15)
			total += high ^ low
		}
		return total
	}
	key := sum(mine, 0xa0761d6478bd642f) + sum(theirs, 0x8ebc6af09c88c6e3)
	if attacker {
		key = ^key
	}
	return key &^ 1
}
