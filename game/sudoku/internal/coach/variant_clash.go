package coach

import (
	"slices"

	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A choice is open cells that will hold one of some sets of digits: a cage, or a lone cell.
type choice struct {
	// constraint is that of the cage, or -1.
	constraint int
	cells      cellSet
	sets       []grid.Digits
}

// mostClashSets is the most sets that a reader will check one by one.
const mostClashSets = 4

func (b *Board) choices() (list []choice) {
	for index, c := range b.Constraints {
		if b.Rules[c.Rule].Kind != rule.Killer {
			continue
		}
		if open, _, sets := b.cageLeft(index); len(open) > 1 {
			list = append(list, choice{index, setOf(open...), sets})
		}
	}
	for cell := range b.cellsWith(2).or(b.cellsWith(3)).all {
		lone := choice{constraint: -1, cells: setOf(cell)}
		for digit := range b.candidates[cell].All() {
			lone.sets = append(lone.sets, grid.Only(digit))
		}
		list = append(list, lone)
	}
	return list
}

// cageClash rules out the combinations of a cage that would leave nothing for a
// cell, or another cage, that sees all of it.
func cageClash(b *Board, found func(*Step) bool) {
	if !slices.Contains(b.ruleKinds, rule.Killer) {
		return
	}
	choices := b.choices()
	for _, cage := range choices {
		if cage.constraint < 0 || len(cage.sets) < 2 {
			continue
		}
		seen := b.commonPeers(cage.cells)
		for _, rival := range choices {
			if len(rival.sets) > mostClashSets || !rival.cells.within(seen) {
				continue
			}
			if s := b.clash(cage, rival); s != nil && !found(s) {
				return
			}
		}
	}
}

func (b *Board) clash(cage, rival choice) *Step {
	var kept grid.Digits
	var dropped []grid.Digits
	for _, set := range cage.sets {
		if slices.ContainsFunc(rival.sets, func(other grid.Digits) bool { return set&other == 0 }) {
			kept |= set
		} else {
			dropped = append(dropped, set)
		}
	}
	remove := b.among(cage.cells, ^kept)
	if dropped == nil || remove == nil {
		return nil
	}
	own := b.Constraints[cage.constraint]
	s := &Step{
		Remove: remove, Pattern: b.among(cage.cells, kept), Partner: b.among(rival.cells, b.All), Placed: b.placedIn(own.Cells),
		Grounds: &Grounds{Rules: []int{own.Rule}, Dropped: dropped, Rivals: rival.sets, read: setOf(own.Cells...).or(rival.cells)},
	}
	if b.explainCage(cage.constraint, s); rival.constraint >= 0 {
		other := b.Constraints[rival.constraint]
		s.Grounds.Rules, s.Grounds.read = append(s.Grounds.Rules, other.Rule), s.Grounds.read.or(setOf(other.Cells...))
	}
	return s
}
