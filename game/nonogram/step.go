package nonogram

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"grille/game"
	"grille/game/nonogram/internal/coach"
	"grille/game/nonogram/internal/line"
	"grille/game/nonogram/internal/search"
)

// A Span is the places of a line, or the blocks of a clue, from Start up to,
// but without, End.
type Span struct{ Start, End int }

// A Deduction is the cells that one line decides, by their places along it.
type Deduction struct {
	Line        Line
	Fill, Cross []int
	// Colours holds the colour of each cell of Fill. It is nil in black and white.
	Colours []int
}

// A Step is one deduction of the coach, and its proof.
type Step struct {
	game.Step
	Deduction
	// Clue is the clue of the line.
	Clue []int
	// Focus is the run, the pair of runs or the gap that the proof is about,
	// Blocks the blocks that could be there, and Length the length of theirs that
	// it relies on. Each is zero where the technique has no use for it.
	Focus, Blocks Span
	Length        int
	// Left and Right are where each block starts in the leftmost and the
	// rightmost packing, for the techniques that compare them.
	Left, Right []int
	// Refutation is the proof of a "contradiction", which decides one cell.
	Refutation *Refutation

	// Palette is the puzzle's, and ClueColours the colour of each block of Clue.
	// Both are nil in black and white.
	Palette     []Colour
	ClueColours []int
	// Needs are the colours that the line still lacks, for "missing-colour".
	Needs []int
	// Bars are what "crossing-colour" and "colour-analysis" learn from the lines that cross.
	Bars []Bar
}

// A Bar says that the cell at a place along a line cannot be of a colour, or
// with colour 0 that it cannot be empty.
type Bar struct{ Place, Colour int }

// A Refutation shows that a cell cannot take a mark: the deductions of the
// chain would follow one by one, and leave the broken line impossible.
type Refutation struct {
	Cell     game.Cell
	Supposed Mark
	Chain    []Deduction
	Broken   Line
	// Colour is that of a [Filled] supposition, in a colour puzzle.
	Colour int
	// Limited says that the lines keep each cell to the colours that its row
	// and its column leave it.
	Limited bool
}

// ExplainOptions narrow an explanation. The zero value asks for all of it.
type ExplainOptions struct {
	// UpTo is the code of the last of [ColourTechniques] that may be used. Any other
	// code allows no step.
	UpTo string
}

// Explain yields the steps from a position to a solution, always by the
// simplest technique that decides anything. Where no reasoning is left, as when
// there are several solutions, a "trial" takes one cell from a solution. The
// steps end early if ctx does, or if the position proves to have no solution:
// see [Mistakes].
func Explain(ctx context.Context, s *State, options ExplainOptions) iter.Seq[Step] {
	technique := cmp.Or(options.UpTo, coach.Trial.Code)
	rank := slices.IndexFunc(coach.Techniques, func(t *coach.Technique) bool { return t.Code == technique })
	return func(yield func(Step) bool) {
		if rank < 0 {
			return
		}
		for d := range s.deductions(ctx, coach.Techniques[rank]) {
			if d.Technique.Rank() > rank || !yield(s.puzzle.step(d)) {
				return
			}
		}
	}
}

func (s *State) deductions(ctx context.Context, upTo *coach.Technique) iter.Seq[coach.Deduction] {
	return func(yield func(coach.Deduction) bool) {
		grid := s.grid()
		teacher := coach.New(grid, upTo.Level)
		var solution []line.Value
		for left := s.total - s.filled; left > 0 && ctx.Err() == nil; {
			d, ok := teacher.Next(ctx)
			if !ok {
				if solution == nil && upTo == coach.Trial {
					solution = completion(ctx, grid)
				}
				if solution == nil {
					return
				}
				cell := 0
				for grid.Cells[cell] != line.Unknown || !solution[cell].IsInk() {
					cell++
				}
				d = coach.Single(grid, coach.Trial, cell, solution[cell])
			}
			if !yield(d) {
				return
			}
			teacher.Apply(d)
			left -= len(d.Fill)
		}
	}
}

// completion returns a solution that agrees with a grid, or nil.
func completion(ctx context.Context, grid line.Grid) []line.Value {
	grid = grid.Clone()
	if _, ok := new(line.Solver).Propagate(ctx, grid); !ok || ctx.Err() != nil {
		return nil
	}
	if grid.Undecided() == 0 {
		return grid.Cells
	}
	if found := search.First(ctx, grid); len(found.Solutions) > 0 {
		return found.Solutions[0]
	}
	return nil
}

func (p *Puzzle) step(d coach.Deduction) Step {
	l, f := p.line(d.Line), d.Finding
	step := Step{
		Step:      game.Step{Technique: f.Technique.Code},
		Deduction: p.deduction(d.Line, f.Decided),
		Clue:      p.Clue(l), Focus: Span(f.Focus), Blocks: Span(f.Blocks), Length: f.Length,
		Left: own(f.Left), Right: own(f.Right), Refutation: p.refutation(d.Refutation),
		Palette: p.Palette(), ClueColours: p.colours(p.inksOf(d.Line)), Needs: p.colours(slices.Collect(f.Needs.All())),
	}
	for _, bar := range f.Bars {
		step.Bars = append(step.Bars, Bar{int(bar.Place), bar.Value.Colour()})
	}
	wholeLine := f.Technique != coach.Contradiction && f.Technique != coach.Trial
	for place := range p.Len(l) {
		if wholeLine || slices.Contains(f.Fill, place) || slices.Contains(f.Cross, place) {
			step.Cells = append(step.Cells, l.Cell(place))
		}
	}
	// Crosses come first, because the last filled cell ends the game.
	for _, place := range f.Cross {
		step.Moves = append(step.Moves, MoveAt(l.Cell(place), Crossed))
	}
	for i, place := range f.Fill {
		step.Moves = append(step.Moves, PaintAt(l.Cell(place), Filled, f.Inks[i].Colour()))
	}
	return step
}

func own(places []int) []int { return append([]int(nil), places...) }

func (p *Puzzle) deduction(number int, d coach.Decided) Deduction {
	return Deduction{p.line(number), own(d.Fill), own(d.Cross), p.colours(d.Inks)}
}

// colours returns nil in black and white.
func (p *Puzzle) colours(inks []line.Value) (colours []int) {
	if p.palette != nil {
		for _, ink := range inks {
			colours = append(colours, ink.Colour())
		}
	}
	return colours
}

func (p *Puzzle) refutation(r *coach.Refutation) *Refutation {
	if r == nil {
		return nil
	}
	cell := game.Cell{Row: r.Cell / p.width, Col: r.Cell % p.width}
	proof := &Refutation{Cell: cell, Supposed: markOf(r.Value), Broken: p.line(r.Broken), Limited: r.Limited}
	if p.palette != nil {
		proof.Colour = r.Value.Colour()
	}
	for _, link := range r.Chain {
		proof.Chain = append(proof.Chain, p.deduction(link.Line, link.Decided))
	}
	return proof
}
