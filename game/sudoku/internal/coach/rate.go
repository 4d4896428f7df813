package coach

// Sukaku Explainer rates a puzzle by its hardest step, always taking the step
// that rates lowest. Its order is not the one to teach in, and it knows other
// patterns than the coach names, so the rating climbs a ladder of its own over
// the same finders. Ratings are in tenths.

import (
	"math/bits"
	"slices"
)

// A rung finds steps that rate floor, plus what surcharge adds.
type rung struct {
	floor     int
	find      finder
	surcharge func(*Board, *Step) int
}

// Ratings at which the search for a step changes.
const (
	allSingles   = 23
	firstPattern = 32
	chainFloor   = 70
)

var ladder = []rung{
	{10, fullHouse, nil},
	{12, hiddenSingle, inLine},
	{17, direct(pointing, func(b *Board, _ *Step, c Candidate) int { return b.UnitsOf[c.Cell][boxes] }), nil},
	{20, direct(hiddenSubset(2).find, baseUnit), nil},
	{allSingles, nakedSingle, nil},
	{25, direct(hiddenSubset(3).find, baseUnit), nil},
	{26, pointing, nil},
	{28, claiming, nil},
	{30, nakedSubset(2).find, nil},
	{firstPattern, fish(2).find, nil},
	{34, hiddenSubset(2).find, nil},
	{36, nakedSubset(3).find, nil},
	{38, fish(3).find, nil},
	{40, hiddenSubset(3).find, nil},
	{40, skyscraper.find, nil},
	{41, kite.find, nil},
	{42, turbotFish.find, nil},
	{42, wing(2).find, nil},
	{43, chains(inUnits | inGroups).find, byStrongLinks},
	{44, wing(3).find, nil},
	{45, uniqueRectangle(loneRoof).find, nil},
	{45, uniqueRectangle(lockedRoof).find, nil},
	{45, uniqueRectangle(oneExtra(true)).find, nil},
	{45, uniqueRectangle(oneExtra(false)).find, nil},
	{45, uniqueRectangle(roofSubset).find, bySubset},
	{46, uniqueLoops, byLoop},
	{50, nakedSubset(4).find, nil},
	{52, fish(4).find, nil},
	{54, hiddenSubset(4).find, nil},
	{55, alsXZ{1, 5}.find, byWingSize},
	{56, bugPlusOne, nil},
	{56, largeSubsets[nakedSubset](), nil},
	{57, widerGraves, bySubset},
	{58, largeSubsets[hiddenSubset](), nil},
	{65, cycles, byLength(2)},
	{chainFloor, chains(inUnits | inCells).find, byLength(0)},
	{75, forcingChains(oneDigit).find, byLength(0)},
	{80, forcingChains(linear).find, byLength(0)},
	{85, forcingChains(dynamic).find, byLength(0)},
	{95, nestedForcingChains, byLength(0)},
}

// Rate solves the board and returns its rating in tenths. The board is spent,
// and is left unsolved only if it has no single solution or its context ended.
func (b *Board) Rate() (rating int) {
	m := make(memory, len(ladder))
	for {
		if rating >= allSingles {
			b.fillSingles()
		}
		step, cost := b.cheapest(rating, m)
		if step == nil {
			return rating
		}
		rating = max(rating, cost)
		b.Apply(step)
	}
}

// cheapest returns the step that rates lowest, or any that rates at most paid.
func (b *Board) cheapest(paid int, m memory) (best *Step, cost int) {
	for rank, r := range ladder {
		// Once chains are paid for, they do the work of most patterns below them.
		if paid > chainFloor && r.floor == firstPattern && best == nil {
			if s := finder(chains(inUnits | inCells).find).first(b); s != nil && chainFloor+byLength(0)(b, s) <= paid {
				return s, paid
			}
		}
		if b.Solved() || best != nil && cost <= max(paid, r.floor) || r.floor > 40 && b.ctx.Err() != nil {
			break
		}
		s := m.first(b, rank, r.find)
		if s == nil {
			continue
		}
		price := r.floor
		if r.surcharge != nil {
			price += r.surcharge(b, s)
		}
		if best == nil || price < cost {
			best, cost = s, price
		}
	}
	return best, cost
}

// direct keeps the steps that at once leave a hidden single in some unit, and
// places it: they need no written candidates.
func direct(find finder, unitOf func(*Board, *Step, Candidate) int) finder {
	return func(b *Board, found func(*Step) bool) {
		find(b, func(s *Step) bool {
			for _, c := range s.Remove {
				unit := unitOf(b, s, c)
				left := b.slots[unit][c.Digit]
				for _, gone := range s.Remove {
					if seat := b.seats[gone.Cell][b.kind(unit)]; gone.Digit == c.Digit && int(seat.unit) == unit {
						left &^= seat.slot
					}
				}
				if single(left) {
					return found(placement(b.Units[unit][bits.TrailingZeros16(left)], c.Digit))
				}
			}
			return true
		})
	}
}

func baseUnit(_ *Board, s *Step, _ Candidate) int { return s.Base[0] }

func inLine(b *Board, s *Step) int {
	if b.kind(s.Base[0]) == boxes {
		return 0
	}
	return 3
}

// bySubset adds a tenth for each cell that joins a roof in a naked subset.
func bySubset(_ *Board, s *Step) int { return cellsOf(s.Partner).count() }

// byWingSize rates a bivalue cell and a set of three cells 5.5, of four 6.3 and
// of five 6.6: the WXYZ-wing and its larger kin.
func byWingSize(_ *Board, s *Step) int { return [...]int{4: 8, 5: 11}[cellsOf(s.Partner).count()] }

// byLoop rates 4.6 for six cells, 4.7 for eight and 5.0 for more.
func byLoop(b *Board, s *Step) int {
	return [...]int{0, 1, 4, 4}[cellsOf(s.Pattern).count()/2-3] + bySubset(b, s)
}

// cycles finds the XY-chains that close on themselves.
func cycles(b *Board, found func(*Step) bool) {
	g := newGraph(b, inCells)
	defer graphs.Put(g)
	g.ends(false, func(start, end int) bool {
		return !g.vertices[start].sees.has(g.vertices[end].cell) || found(g.step(start, end))
	})
}

// byStrongLinks rates a chain on one digit: 4.3 for two strong links, from 5.4
// for three, from 5.8 for four, and beyond that as a chain.
func byStrongLinks(b *Board, s *Step) int {
	grouped := 0
	if slices.ContainsFunc(s.Chain, func(l Link) bool { return len(l.Cells) > 1 }) {
		grouped = 1
	}
	switch len(s.Chain) / 2 {
	case 2:
		return 0
	case 3:
		return 11 + 2*grouped
	case 4:
		return 15 + grouped
	}
	return 23 + 9*grouped + byLength(0)(b, s)
}

// byLength adds a tenth each time a chain passes 4, 6, 8, 12, 16, 24… links,
// not counting a few.
func byLength(free int) func(*Board, *Step) int {
	return func(_ *Board, s *Step) (tenths int) {
		for limit := 4; len(s.Chain)-free > limit; tenths++ {
			if tenths%2 == 0 {
				limit = limit * 3 / 2
			} else {
				limit = limit * 4 / 3
			}
		}
		return tenths
	}
}
