package coach

import "grille/game/sudoku/internal/grid"

// A digitLines is one digit seen along the rows, or along the columns: for each
// base line, the crossing lines where the digit can go.
type digitLines struct {
	*Board
	digit int
	// base and cover are the first units of each direction.
	base, cover int
	// band and stack are how many base lines and cover lines a box spans.
	band, stack int
	lines       family
}

// eachDigitLines visits the digits that are open in more than n lines, both ways.
func (b *Board) eachDigitLines(n int, visit func(*digitLines) bool) {
	both := [2]digitLines{
		{Board: b, cover: b.Size, band: b.BoxRows, stack: b.BoxCols},
		{Board: b, base: b.Size, band: b.BoxCols, stack: b.BoxRows},
	}
	for digit := range b.freshDigits().All() {
		for i := range both {
			s := &both[i]
			s.digit = digit
			for line := range b.Size {
				s.lines[line] = b.slots[s.base+line][digit]
			}
			if s.lines.used() > n && !visit(s) {
				return
			}
		}
	}
}

// reach returns the crossing lines that some base lines touch.
func (s *digitLines) reach(bases uint16) (covers uint16) {
	for line := range ones(bases) {
		covers |= s.lines[line]
	}
	return covers
}

func (s *digitLines) area(bases, covers uint16) []Candidate {
	var cells cellSet
	for line := range ones(bases) {
		cells = cells.or(s.cellsAt(s.base+line, s.lines[line]&covers))
	}
	return s.among(cells, grid.Only(s.digit))
}

// step returns a fish that clears the digit where two sets of lines cross.
func (s *digitLines) step(bases, covers, fromBases, fromCovers uint16) *Step {
	step := &Step{
		Digits:  grid.Only(s.digit),
		Pattern: s.area(bases, covers), Extra: s.area(bases, ^covers),
		Remove: s.area(fromBases, fromCovers),
	}
	for line := range ones(bases) {
		step.Base = append(step.Base, s.base+line)
	}
	for line := range ones(covers) {
		step.Cover = append(step.Cover, s.cover+line)
	}
	return step
}

// fish finds n lines that confine a digit to n crossing lines.
type fish int

func (size fish) find(b *Board, found func(*Step) bool) {
	n := int(size)
	b.eachDigitLines(n, func(s *digitLines) bool {
		return s.lines.choose(n, n, func(bases, covers uint16) bool {
			return s.reach(^bases)&covers == 0 || found(s.step(bases, covers, ^bases, covers))
		})
	})
}

// finnedFish finds a fish spoilt only by fins in one box. It is a sashimi when
// a base line would have a single candidate without them.
type finnedFish struct {
	n       int
	sashimi bool
}

func (f finnedFish) find(b *Board, found func(*Step) bool) {
	n := f.n
	b.eachDigitLines(n, func(s *digitLines) bool {
		return s.lines.choose(n, n+s.stack-1, func(bases, reach uint16) bool {
			return count(reach) <= n || s.finned(bases, reach, f.sashimi, found)
		})
	})
}

// finned tries each box as the home of the fins.
func (s *digitLines) finned(bases, reach uint16, sashimi bool, found func(*Step) bool) bool {
	n := count(bases)
	for top := 0; top < s.Size; top += s.band {
		band := uint16(1<<s.band-1) << top
		outside, victims := s.reach(bases&^band), s.reach(band&^bases)
		if count(outside) > n || victims == 0 {
			continue
		}
		for left := 0; left < s.Size; left += s.stack {
			stack := uint16(1<<s.stack-1) << left
			optional := reach & stack &^ outside
			for fins := optional; fins != 0; fins = (fins - 1) & optional {
				covers := reach &^ fins
				if count(covers) != n || victims&covers&stack == 0 || s.thin(bases, covers) != sashimi {
					continue
				}
				if !found(s.step(bases, covers, band&^bases, covers&stack)) {
					return false
				}
			}
		}
	}
	return true
}

func (s *digitLines) thin(bases, covers uint16) bool {
	for line := range ones(bases) {
		if count(s.lines[line]&covers) < 2 {
			return true
		}
	}
	return false
}
