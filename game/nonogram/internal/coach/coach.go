package coach

import (
	"context"

	"grille/game/nonogram/internal/line"
)

// Index returns where a place of a line is in a grid's cells.
func Index(g Grid, line, place int) int {
	first, step, _ := g.Extent(line)
	return first + place*step
}

// A Deduction is a finding in a line or, with a Refutation, a contradiction.
type Deduction struct {
	Finding
	Line       int
	Refutation *Refutation
	// Choices is how many lines offered anything: the fewer, the longer a
	// player has to look.
	Choices int
}

// A Coach works through a grid. It keeps the simplest finding of every line,
// and looks again only at the lines that a step has touched.
type Coach struct {
	grid     Grid
	upTo     Level
	findings []Finding
	stale    []bool
	line     Line
	cells    []Cell
	prover   *prover
	// In colour, supply holds what each line can put in each of its cells, and
	// needs the colours that it still lacks.
	supply [][]line.Options
	needs  []line.Options
}

// New returns a coach that writes in a grid, with the techniques up to a level.
func New(grid Grid, upTo Level) *Coach {
	c := &Coach{grid: grid, upTo: upTo, findings: make([]Finding, len(grid.Clues)), stale: make([]bool, len(grid.Clues))}
	if grid.Inks != nil {
		c.supply, c.needs = make([][]line.Options, len(grid.Clues)), make([]line.Options, len(grid.Clues))
	}
	for line := range c.stale {
		c.stale[line] = true
	}
	return c
}

// Next returns the simplest deduction, and of those the one that decides most.
// It is valid until the next call. There is none once the grid is full, when
// the coach is stuck or cancelled, or when a line is impossible.
func (c *Coach) Next(ctx context.Context) (Deduction, bool) {
	var best Deduction
	for line := range c.findings {
		f := &c.findings[line]
		if c.stale[line] {
			c.cells = c.grid.AppendLine(c.cells[:0], line)
			if !c.line.Load(c.grid.Clues[line], c.grid.InksOf(line), c.cells) {
				return Deduction{}, false
			}
			if c.supply != nil {
				c.noteSupply(line)
			}
			c.line.Find(c.upTo, f)
			c.stale[line] = false
		}
		if f.Size() == 0 {
			continue
		}
		if best.Choices++; best.Choices == 1 || f.simplerThan(&best.Finding) {
			best.Finding, best.Line = *f, line
		}
	}
	for _, t := range [...]*Technique{MissingColour, CrossingColour, ColourAnalysis} {
		if c.supply == nil || t.Level > c.upTo || best.Choices > 0 && best.Technique.Rank() < t.Rank() {
			break
		}
		if d, ok := c.across(ctx, t); ok {
			return d, true
		}
	}
	if best.Choices > 0 || c.upTo < Contradiction.Level {
		return best, best.Choices > 0
	}
	if c.prover == nil {
		c.prover = newProver(c.grid)
	}
	if !c.prover.limit(ctx) {
		return Deduction{}, false
	}
	proof := c.prover.shortest(ctx)
	if proof == nil {
		return Deduction{}, false
	}
	d := Single(c.grid, Contradiction, proof.Cell, (c.prover.options(proof.Cell) &^ proof.Value.Options()).Value())
	d.Refutation = proof
	return d, true
}

func (f *Finding) simplerThan(other *Finding) bool {
	if f.Technique == other.Technique {
		return f.Size() > other.Size()
	}
	return f.Technique.Rank() < other.Technique.Rank()
}

// Rank returns the place of a technique in [Techniques].
func (t *Technique) Rank() int {
	rank := 0
	for Techniques[rank] != t {
		rank++
	}
	return rank
}

// Single returns the deduction that gives one cell a value.
func Single(g Grid, t *Technique, cell int, value Cell) Deduction {
	d := Deduction{Finding: Finding{Technique: t}, Line: cell / g.Width, Choices: 1}
	d.add(cell%g.Width, value)
	return d
}

// Apply writes a deduction in the grid.
func (c *Coach) Apply(d Deduction) {
	c.stale[d.Line] = true
	write := func(place int, value Cell) {
		c.grid.Cells[Index(c.grid, d.Line, place)] = value
		c.stale[c.grid.Crossing(d.Line, place)] = true
	}
	for i, place := range d.Fill {
		write(place, d.Inks[i])
	}
	for _, place := range d.Cross {
		write(place, Crossed)
	}
}

// A Tally grades a run of deductions.
type Tally struct {
	Hardest       *Technique
	Steps, Effort int
	// stalls counts the times that the easy techniques gave nothing anywhere.
	stalls int
}

// Level returns that of the hardest technique, except that a grid where the
// easy ones keep stalling is hard.
func (t *Tally) Level(g Grid) Level {
	switch {
	case t.Hardest == nil:
		return Easy
	case t.stalls >= 1+len(g.Clues)/5:
		return max(t.Hardest.Level, Hard)
	}
	return t.Hardest.Level
}

// fewChoices is the number of useful lines under which looking for one takes
// as long as the reasoning.
const fewChoices = 3

// Add counts one more deduction.
func (t *Tally) Add(d Deduction) {
	effort := d.Technique.Effort
	if d.Refutation != nil {
		effort += effort * len(d.Refutation.Chain) / 4
	} else if d.Choices < fewChoices {
		effort *= 2
	}
	if d.Technique.Level > Easy {
		t.stalls++
	}
	t.Steps++
	t.Effort += effort
	if t.Hardest == nil || d.Technique.Rank() > t.Hardest.Rank() {
		t.Hardest = d.Technique
	}
}
