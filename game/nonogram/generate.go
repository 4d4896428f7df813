package nonogram

import (
	"cmp"
	"context"
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/nonogram/internal/coach"
	"grille/game/nonogram/internal/line"
	"grille/game/nonogram/internal/shape"
)

// The sides of a generated puzzle. Smaller grids do not have every level.
const (
	minGeneratedSide = 5
	maxGeneratedSide = 100
)

// A Recipe describes a puzzle to generate.
type Recipe struct {
	// Width and Height are from 5 to 100.
	Width, Height int
	// Level is Medium by default.
	Level Level
	// Seed names the puzzle, on every machine.
	Seed uint64
	// Colours is from 2 to [MaxColours] for a colour puzzle. A grid takes at most
	// one for every 12 cells, and two more than its shorter side: beyond that the
	// colours give so much away that a hard puzzle is rare.
	Colours int
}

// CanGenerate refuses a size that [Generate] would.
func CanGenerate(width, height int) error {
	if min(width, height) < minGeneratedSide || max(width, height) > maxGeneratedSide {
		return fault(CannotGenerate, 0, "width", itoa(width), "height", itoa(height),
			"min", itoa(minGeneratedSide), "max", itoa(maxGeneratedSide))
	}
	return nil
}

// Generate returns a puzzle of a level, which reasoning alone solves. It fails
// with [CannotGenerate], [CannotColour], [game.UnknownLevel] or the context's error.
//
// It sketches a picture and lets the coach solve it with the level's
// techniques, retouching a cell wherever the coach is stuck. A sketch that needs
// too many retouches makes the next one bolder, and one that is too easy makes
// it lighter.
func Generate(ctx context.Context, r Recipe) (*Puzzle, error) {
	width, height, level := r.Width, r.Height, cmp.Or(r.Level, Medium)
	if err := CanGenerate(width, height); err != nil {
		return nil, err
	}
	if most := min(width*height/cellsPerColour, min(width, height)+2, MaxColours); r.Colours > most {
		return nil, fault(CannotColour, 0, "width", itoa(width), "height", itoa(height), "limit", itoa(most))
	}
	want := coach.Level(slices.Index(Levels(), level))
	if want < 0 {
		return nil, fault(game.UnknownLevel, 0, "level", string(level))
	}
	d := draft{stream: random.New(r.Seed)}
	for lightness := 20 * int(want); ctx.Err() == nil; {
		ink := shape.Sketch(d.stream, width, height, lightness)
		d.Picture, _ = NewPicture(width, height, func(row, col int) bool { return ink[row*width+col] }) // the size is checked
		if d.inks = slices.Repeat([]line.Value{line.Filled}, len(ink)); r.Colours > 1 && !d.tint(r.Colours, lightness) {
			continue
		}
		got, solved := d.retouch(ctx, min(want, coach.Hard))
		switch {
		case solved && (got == want || want == coach.Expert && got > coach.Easy && d.unsettle(ctx)):
			if d.hasEveryColour() {
				return d.Puzzle(), nil
			}
		case solved && got < want:
			lightness = min(lightness+lightnessStep, shape.Lightest)
		default:
			lightness = max(lightness-lightnessStep, shape.Boldest)
		}
	}
	return nil, ctx.Err()
}

const (
	lightnessStep  = 10
	cellsPerColour = 12
	// cellsPerRetouch keeps a sketch recognisable: one cell in so many may change.
	cellsPerRetouch = 30
	// cellsPerNudge is how many undecided cells earn one more retouch in a round.
	cellsPerNudge = 100
	// unsettleTries is how many cells are tried, to put a sketch beyond line logic.
	unsettleTries = 60
	// maxSupposedCells bounds the search for contradictions, and maxSuppositions
	// keeps an expert puzzle from being a chore.
	maxSupposedCells = 300
	maxSuppositions  = 6
)

// A draft is a picture that nobody else has seen yet, and so may be changed.
type draft struct {
	*Picture
	inks   []line.Value // what each cell is when filled
	stream *random.Stream
	solver line.Solver
}

// retouch changes the draft until the techniques up to a level solve it, and
// returns its level then.
func (d *draft) retouch(ctx context.Context, upTo coach.Level) (level coach.Level, solved bool) {
	for left := 2 + len(d.cells)/cellsPerRetouch; left > 0 && ctx.Err() == nil; {
		// Line logic is far quicker than the coach, and finds most of the trouble.
		grid := d.byLineLogic(ctx)
		if grid.Undecided() == 0 {
			clear(grid.Cells)
			if level = reason(ctx, grid, upTo); grid.Undecided() == 0 {
				return level, true
			}
		}
		for range 1 + grid.Undecided()/cellsPerNudge {
			cell := d.roughest(grid)
			grid.Cells[cell] = d.flip(cell)
			left--
		}
	}
	return 0, false
}

// unsettle looks for one cell of the outline whose change stops line logic,
// yet leaves the puzzle within reach of suppositions.
func (d *draft) unsettle(ctx context.Context) bool {
	tries := unsettleTries + len(d.cells)/25
	for _, cell := range d.stream.Perm(len(d.cells)) {
		if d.contrast(cell) != 2 {
			continue
		}
		d.flip(cell)
		grid := d.byLineLogic(ctx)
		if stuck := grid.Undecided(); stuck > 0 && stuck <= maxSupposedCells {
			if reason(ctx, grid, coach.Expert); grid.Undecided() == 0 {
				return ctx.Err() == nil
			}
			tries -= stuck / 10
		}
		d.flip(cell)
		if tries--; tries <= 0 {
			break
		}
	}
	return false
}

func (d *draft) byLineLogic(ctx context.Context) line.Grid {
	grid := d.Puzzle().blankGrid()
	d.solver.Propagate(ctx, grid)
	return grid
}

// reason lets the coach go as far as it can, and returns the level of its steps.
func reason(ctx context.Context, grid line.Grid, upTo coach.Level) coach.Level {
	teacher := coach.New(grid, upTo)
	var tally coach.Tally
	for suppositions := 0; suppositions <= maxSuppositions && ctx.Err() == nil; {
		step, ok := teacher.Next(ctx)
		if !ok {
			break
		}
		teacher.Apply(step)
		tally.Add(step)
		suppositions += count(step.Refutation != nil)
	}
	return tally.Level(grid)
}

func (d *draft) flip(cell int) line.Value {
	d.cells[cell] = d.inks[cell] + line.Empty - d.cells[cell]
	return d.cells[cell]
}

// roughest returns the undecided cell that most differs from its neighbours,
// so that flipping it smooths the outline rather than speckling it. Filling
// is preferred: it breaks no outline, and longer blocks are easier to place.
func (d *draft) roughest(grid line.Grid) int {
	best, bestScore := 0, -1
	for cell, v := range grid.Cells {
		if v != line.Unknown {
			continue
		}
		if score := 8*d.contrast(cell) + 18*count(d.cells[cell] == line.Empty) + d.stream.IntN(12); score > bestScore {
			best, bestScore = cell, score
		}
	}
	return best
}

// contrast counts the four neighbours of a cell that differ from it.
func (d *draft) contrast(cell int) (differ int) {
	row, col := cell/d.width, cell%d.width
	for _, n := range [...][2]int{{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}} {
		inside := n[0] >= 0 && n[0] < d.height && n[1] >= 0 && n[1] < d.width
		differ += count((inside && d.Filled(n[0], n[1])) != d.Filled(row, col))
	}
	return differ
}
