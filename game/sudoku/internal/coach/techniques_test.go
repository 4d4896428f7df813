package coach

import (
	"fmt"
	"slices"
	"testing"

	"grille/game/internal/corpus"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/search"
)

func TestLevelsNeverGoDown(t *testing.T) {
	if !slices.IsSortedFunc(Taught, func(x, y *Technique) int { return int(x.Level) - int(y.Level) }) {
		t.Error("the techniques are out of order")
	}
	if !slices.IsSortedFunc(ladder, func(x, y rung) int { return x.floor - y.floor }) {
		t.Error("the ladder is out of order")
	}
}

// A player strikes candidates in any order, so every finder must be sound on
// positions that the coach would never leave, and in all its steps.
func TestEveryFinderIsSoundOnAnyPositionOfAnySize(t *testing.T) {
	finders := map[string]finder{}
	for _, technique := range Taught[:len(Taught)-1] {
		finders[technique.Code] = technique.find
	}
	for rank, r := range ladder[:len(ladder)-1] {
		finders[fmt.Sprint("rung ", rank)] = r.find
	}
	for size, positions := range map[int]int{4: 10, 6: 40, 9: 20, 12: 3, 16: 1} {
		if corpus.Exhaustive() {
			positions *= 20
		}
		for seed := range positions {
			b, solution := scribbled(t, grid.ShapeOf(size), random.New(uint64(seed)))
			for name, find := range finders {
				left := 30
				find(b, func(s *Step) bool {
					if err := audit(b, s, solution); err != nil {
						t.Fatalf("size %d, seed %d, %s: %v", size, seed, name, err)
					}
					left--
					return left > 0
				})
			}
		}
	}
}

// scribbled returns a minimal puzzle with some cells filled, and some wrong
// candidates struck, at random.
func scribbled(t *testing.T, shape *grid.Shape, stream *random.Stream) (*Board, grid.Grid) {
	solution := search.Fill(shape, stream)
	b := NewBoard(t.Context(), breeder{ctx: t.Context(), stream: stream}.minimal(solution.Clone()))
	b.Trust(solution, true)
	struck := stream.IntN(70)
	for _, c := range b.among(b.homesOfAny(b.All), b.All) {
		switch right := int(solution.Cells[c.Cell]) == c.Digit; {
		case right && stream.IntN(10) == 0:
			b.place(c.Cell, c.Digit)
		case !right && stream.IntN(100) < struck:
			b.Remove(c.Cell, c.Digit)
		}
	}
	return b, solution
}
