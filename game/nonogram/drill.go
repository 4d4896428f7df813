package nonogram

import (
	"slices"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/nonogram/internal/coach"
	"grille/game/nonogram/internal/line"
)

// A Drill is one row, part done, where a chosen technique is the simplest
// that decides anything.
type Drill struct {
	Marks []Mark
	// Step is the answer, and holds the clue.
	Step Step
	// Forced is the row with all that logic can decide, the answer included.
	Forced []Mark
}

// drillTries is how many rows are drawn, to find one where the
// technique leaves nothing else to deduce.
const drillTries = 20000

// NewDrill returns a drill of 10 to 15 cells. It fails with
// [game.UnknownTechnique] unless the technique is one of a single line.
func NewDrill(technique string, seed uint64) (Drill, error) {
	rank := slices.IndexFunc(coach.Techniques, func(t *coach.Technique) bool { return t.Code == technique && t.OnOneLine() && !t.NeedsColour() })
	if rank < 0 {
		return Drill{}, fault(game.UnknownTechnique, 0, "technique", technique)
	}
	stream := random.New(seed)
	var best Drill
	var view coach.Line
	var finding coach.Finding
	for tries, fewest := 0, MaxSide; fewest == MaxSide || fewest > 0 && tries < drillTries; tries++ {
		clue, cells := partDoneRow(stream)
		if !view.Load(clue, nil, cells) || !view.Find(coach.Hard, &finding) || finding.Technique != coach.Techniques[rank] {
			continue
		}
		row := Puzzle{width: len(cells), height: 1, clues: [][]int{clue}}
		e := Drill{Marks: marksOf(cells), Step: row.step(coach.Deduction{Finding: finding})}
		new(line.Solver).Solve(clue, cells)
		e.Forced = marksOf(cells)
		extra := -finding.Size()
		for place, mark := range e.Forced {
			extra += count(mark != e.Marks[place])
		}
		if extra < fewest {
			best, fewest = e, extra
		}
	}
	return best, nil
}

// partDoneRow draws a row and hides most of it.
func partDoneRow(stream *random.Stream) (clue []int, cells []line.Value) {
	cells = slices.Repeat([]line.Value{line.Empty}, 10+stream.IntN(6))
	longest, widest := 2+stream.IntN(7), 1+stream.IntN(5)
	for i := stream.IntN(widest); i < len(cells); i += 1 + stream.IntN(widest) {
		for end := min(i+1+stream.IntN(longest), len(cells)); i < end; i++ {
			cells[i] = line.Filled
		}
	}
	clue = line.Blocks(cells)
	shown := [...]int{line.Filled: stream.IntN(7), line.Empty: stream.IntN(4)}
	for i, v := range cells {
		if stream.IntN(8) >= shown[v] {
			cells[i] = line.Unknown
		}
	}
	return clue, cells
}

func marksOf(values []line.Value) []Mark {
	marks := make([]Mark, len(values))
	for i, v := range values {
		marks[i] = markOf(v)
	}
	return marks
}
