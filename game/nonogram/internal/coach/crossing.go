package coach

import (
	"context"
	"slices"

	"grille/game/nonogram/internal/line"
)

// This file holds the reasoning that colour adds between lines: a cell can
// only take a colour that both its row and its column can put there.

// A Bar is a value that the crossing line keeps from the cell at a place.
type Bar = line.Loss

// across looks for a deduction by one of the techniques of this file.
func (c *Coach) across(ctx context.Context, t *Technique) (Deduction, bool) {
	g := c.grid
	switch t {
	case MissingColour:
		return c.missingColour()
	case CrossingColour:
		return c.bestUnder(t, func(number, place int) line.Options {
			return c.supply[g.Crossing(number, place)][placeAcross(g, number)]
		})
	}
	// Rows and columns take turns to rule values out, for no longer than it
	// takes one line to decide something.
	planes := line.NewPlanes(g)
	for changed := true; changed && ctx.Err() == nil; {
		changed = false
		for number := range g.Clues {
			losses, ok := planes.Examine(number)
			if !ok {
				return Deduction{}, false
			}
			before := make([]line.Options, len(c.supply[number]))
			for place := range before {
				before[place] = planes.Options[Index(g, number, place)]
			}
			decides := false
			for _, loss := range losses {
				planes.Lose(number, loss)
				changed, decides = true, decides || planes.Options[Index(g, number, int(loss.Place))].Len() == 1
			}
			if decides {
				return c.proved(c.under(t, number, before), before), true
			}
		}
	}
	return Deduction{}, false
}

// placeAcross returns where a line meets each of those that cross it.
func placeAcross(g Grid, number int) int {
	if number < g.Height {
		return number
	}
	return number - g.Height
}

// missingColour crosses the cells whose row and column have no colour in
// common that both still need.
func (c *Coach) missingColour() (best Deduction, ok bool) {
	g, choices := c.grid, 0
	var places []int
	for number, supply := range c.supply {
		places = places[:0]
		for place := range supply {
			if g.Cells[Index(g, number, place)] == Unknown && c.needs[number]&c.needs[g.Crossing(number, place)] == 0 {
				places = append(places, place)
			}
		}
		if choices += min(len(places), 1); len(places) > best.Size() {
			best = Deduction{Line: number, Finding: Finding{Technique: MissingColour, Decided: Decided{Cross: slices.Clone(places)}}}
			best.Needs = c.needs[number]
		}
	}
	best.Choices = choices
	return best, choices > 0
}

// bestUnder returns the line that decides most when its cells keep to what is allowed.
func (c *Coach) bestUnder(t *Technique, allowed func(number, place int) line.Options) (best Deduction, ok bool) {
	var may, bestMay []line.Options
	choices := 0
	for number, supply := range c.supply {
		narrower := false
		may = may[:0]
		for place, own := range supply {
			may = append(may, allowed(number, place))
			narrower = narrower || own&^may[place] != 0
		}
		if !narrower {
			continue
		}
		d := c.under(t, number, may)
		if choices += min(d.Size(), 1); d.Size() > best.Size() {
			best, bestMay = d, slices.Clone(may)
		}
	}
	if choices == 0 {
		return best, false
	}
	best.Choices = choices
	return c.proved(best, bestMay), true
}

// under returns all that a line decides when its cells keep to may.
func (c *Coach) under(t *Technique, number int, may []line.Options) Deduction {
	d := Deduction{Line: number, Finding: Finding{Technique: t}, Choices: 1}
	c.cells = c.grid.AppendLine(c.cells[:0], number)
	for place, value := range c.line.settle(c.grid.Clues[number], c.grid.InksOf(number), c.cells, may) {
		if value != c.cells[place] {
			d.add(place, value)
		}
	}
	return d
}

// proved names the bars that a deduction cannot do without.
func (c *Coach) proved(d Deduction, may []line.Options) Deduction {
	for place, own := range c.supply[d.Line] {
		for v := range (own &^ may[place]).All() {
			may[place] |= v.Options()
			if looser := c.under(d.Technique, d.Line, may); looser.Size() < d.Size() {
				may[place] &^= v.Options()
				d.Bars = append(d.Bars, Bar{Place: int32(place), Value: v})
			}
		}
	}
	return d
}

// noteSupply keeps what the line just loaded can put in each of its cells,
// and the colours of which it still lacks some.
func (c *Coach) noteSupply(number int) {
	c.supply[number] = append(c.supply[number][:0], c.line.options...)
	var lacking [line.Values]int
	for block, length := range c.line.Clue {
		lacking[c.line.Inks[block]] += length
	}
	for _, v := range c.cells {
		lacking[v]--
	}
	c.needs[number] = 0
	for v, n := range lacking {
		if n > 0 {
			c.needs[number] |= 1 << v
		}
	}
}
