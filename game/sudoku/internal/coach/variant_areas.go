package coach

// The techniques that count over whole units: the rule of 45, and the law of leftovers.

import (
	"slices"
	"sync"

	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

type total struct {
	*rule.Total
	innies, outies cellSet
	once           sync.Once
	constraint     grid.Constraint
}

func totalsOf(shape *grid.Shape) (totals []*total) {
	for _, t := range rule.Totals(shape, largestTotal) {
		totals = append(totals, &total{Total: t, innies: setOf(t.Innies...), outies: setOf(t.Outies...)})
	}
	return totals
}

// A totalling takes the totals that have the right numbers of open innies and outies.
type totalling func(innies, outies int) bool

func totalled(code string, level Level, t totalling) []variantTechnique {
	return []variantTechnique{{&Technique{Code: code, Level: level, find: t.find}, t.sweep}}
}

// each visits the totals that the technique takes, until visit returns false.
func (takes totalling) each(b *Board, visit func(index int, t *total) bool) {
	open := b.homesOfAny(b.All)
	for index, t := range b.totals() {
		if !takes(t.innies.and(open).count(), t.outies.and(open).count()) {
			continue
		}
		if t.once.Do(func() { t.constraint = t.Constraint(b.Shape) }); !visit(index, t) {
			return
		}
	}
}

func (takes totalling) find(b *Board, found func(*Step) bool) {
	v := new(view)
	takes.each(b, func(_ int, t *total) bool {
		cells := t.constraint.Cells
		b.look(v, cells)
		t.constraint.Narrow(v[:])
		s := &Step{Base: t.Units, Remove: b.lost(v, cells), Placed: b.placedIn(cells)}
		if s.Remove == nil {
			return true
		}
		open := b.homesOfAny(b.All)
		s.Grounds = &Grounds{
			Rules: t.Rules, Innies: slices.Collect(t.innies.and(open).all), Outies: slices.Collect(t.outies.and(open).all),
			Sum: t.Sum - sumOf(b.placedIn(t.Innies)) + sumOf(b.placedIn(t.Outies)), read: t.innies.or(t.outies),
		}
		s.Pattern = slices.DeleteFunc(b.among(s.Grounds.read, b.All), func(c Candidate) bool { return !v[c.Cell].Has(c.Digit) })
		if len(s.Pattern) == 1 {
			s.Place, s.Remove, s.Digits, s.Grounds.read = s.Pattern, nil, grid.Only(s.Pattern[0].Digit), cellSet{}
		}
		return found(s)
	})
}

func (takes totalling) sweep(b *Board, w *sweeper) (changed bool) {
	takes.each(b, func(index int, t *total) bool {
		if c := &t.constraint; w.changed(index, b.look(w.view, c.Cells)) {
			c.Narrow(w.view[:])
			changed = b.adopt(w.view, c.Cells) || changed
		}
		return true
	})
	return changed
}

// leftovers removes from one side of a leftover the digits that the other cannot hold.
func leftovers(b *Board, found func(*Step) bool) {
	if !b.Irregular {
		return
	}
	v := new(view)
	for _, l := range b.leftovers() {
		b.look(v, l.Innies)
		b.look(v, l.Outies)
		l.Narrow(v[:])
		remove := append(b.lost(v, l.Innies), b.lost(v, l.Outies)...)
		if remove == nil {
			continue
		}
		cells := slices.Concat(l.Innies, l.Outies)
		s := &Step{
			Base: l.Lines, Cover: l.Regions, Remove: remove, Placed: b.placedIn(cells),
			Grounds: &Grounds{Innies: l.Innies, Outies: l.Outies, read: setOf(cells...)},
		}
		for _, cell := range cells {
			s.Digits |= v[cell]
		}
		if s.Pattern, s.Partner = b.among(setOf(l.Innies...), s.Digits), b.among(setOf(l.Outies...), s.Digits); !found(s) {
			return
		}
	}
}
