package nonogram

import (
	"context"

	"grille/game/nonogram/internal/coach"
)

// A Level is a degree of difficulty, set by the techniques needed.
type Level string

// The levels.
const (
	// Easy needs overlaps, edges and finished blocks.
	Easy Level = "easy"
	// Medium needs small gaps, reach, joining or splitting.
	Medium Level = "medium"
	// Hard needs those again and again, or a whole line to be analysed.
	Hard Level = "hard"
	// Expert needs a supposition to be followed to a contradiction.
	Expert Level = "expert"
)

// Levels returns the levels, easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Expert} }

// A Technique is a way of reasoning that the coach knows.
type Technique struct {
	// Code is kebab-case, such as "out-of-reach".
	Code  string
	Level Level
	// OneLine says that it needs only one line, and so has a [Drill].
	OneLine bool
}

// Techniques returns the techniques of black and white, in the order that the
// coach tries them.
func Techniques() []Technique { return techniques(false) }

// ColourTechniques returns those and the ones that colour adds, in order.
func ColourTechniques() []Technique { return techniques(true) }

func techniques(inColour bool) (all []Technique) {
	for _, t := range coach.Techniques {
		if inColour || !t.NeedsColour() {
			all = append(all, Technique{t.Code, Levels()[t.Level], t.OnOneLine()})
		}
	}
	return all
}

// A Rating measures a puzzle by the steps of [Explain].
type Rating struct {
	Level Level
	// Hardest is the code of the hardest technique used.
	Hardest string
	Steps   int
	// Effort adds up the steps, weighted by their technique and by how hard they
	// are to spot. It grows with the size of the grid, which Level does not.
	Effort int
	// Reasoned says that the steps finish the puzzle with no trial, which also
	// proves that it has one solution.
	Reasoned bool
}

// Rate grades a puzzle. The only error is the context's.
func Rate(ctx context.Context, p *Puzzle) (Rating, error) {
	s := NewState(p)
	tally := coach.Tally{Hardest: coach.Techniques[0]}
	grid := p.blankGrid()
	for d := range s.deductions(ctx, coach.Trial) {
		tally.Add(d)
		for i, place := range d.Fill {
			grid.Cells[coach.Index(grid, d.Line, place)] = d.Inks[i]
		}
	}
	if err := ctx.Err(); err != nil {
		return Rating{}, err
	}
	return Rating{
		Level: Levels()[tally.Level(grid)], Hardest: tally.Hardest.Code, Steps: tally.Steps, Effort: tally.Effort,
		Reasoned: tally.Hardest != coach.Trial && p.SolvedBy(p.picture(grid.Cells)),
	}, nil
}
