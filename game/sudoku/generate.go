package sudoku

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/grid"
)

// Codes for a [Recipe] that cannot be met.
const (
	// UnknownSize is a size that [Sizes] does not list. Detail: size.
	UnknownSize = "unknown-size"
	// LevelOutOfReach is a level that no puzzle of the size is found to need.
	// Details: level, size, and highest, the last level within reach.
	LevelOutOfReach = "level-out-of-reach"
	// TechniqueOutOfReach is a technique that no puzzle of the size was found
	// to need within the generator's budget. Details: technique, size.
	TechniqueOutOfReach = "technique-out-of-reach"
	// TechniqueOffLevel is a technique of another level than the one asked
	// for. Details: technique, level, and actual, the technique's own level.
	TechniqueOffLevel = "technique-off-level"
)

// A Recipe describes a puzzle to generate.
type Recipe struct {
	// Size is 9 by default.
	Size int
	// Level is by default that of the Technique, or else Medium, or the
	// highest level below it that the size can reach.
	Level Level
	// Variant, unless empty, is one of [Variants].
	Variant string
	// Technique, unless empty, is the code of the hardest technique needed.
	Technique string
	// Models are puzzles that need the Technique. The search starts from those
	// of the right size, which brings the rarest techniques within reach.
	Models []Puzzle
	// Seed names the puzzle, on every machine.
	Seed uint64
}

// Generate makes a puzzle that has one solution, and needs its level and no
// more. It fails with one of the codes above, [game.UnknownTechnique] or the
// context's error.
func Generate(ctx context.Context, r Recipe) (Puzzle, error) {
	if r.Variant != "" {
		return generateVariant(ctx, r)
	}
	size := cmp.Or(r.Size, 9)
	details := map[string]string{"size": strconv.Itoa(size)}
	fail := func(code string) (Puzzle, error) { return Puzzle{}, &game.Error{Code: code, Details: details} }
	shape, reachable := grid.ShapeOf(size), LevelsOf(size)
	if shape == nil {
		return fail(UnknownSize)
	}
	level := cmp.Or(r.Level, reachable[min(int(coach.Medium), len(reachable)-1)])
	details["level"] = string(level)
	if !slices.Contains(levels[:], level) {
		return fail(game.UnknownLevel)
	}
	stream := random.New(r.Seed)
	if r.Technique == "" {
		if !slices.Contains(reachable, level) {
			details["highest"] = string(reachable[len(reachable)-1])
			return fail(LevelOutOfReach)
		}
		g, err := coach.OfLevel(ctx, shape, coach.Level(slices.Index(levels[:], level)), stream)
		return Puzzle{g}, err
	}

	technique, err := techniqueOf(r.Technique)
	if err != nil {
		return Puzzle{}, err
	}
	actual := levels[technique.Level]
	details["technique"], details["level"] = r.Technique, string(cmp.Or(r.Level, actual))
	if r.Level != "" && r.Level != actual {
		details["actual"] = string(actual)
		return fail(TechniqueOffLevel)
	}
	if slices.Contains(reachable, actual) {
		models := slices.DeleteFunc(mapped(r.Models, func(p Puzzle) grid.Grid { return p.grid }),
			func(g grid.Grid) bool { return g.Shape != shape })
		if g, ok := coach.OfTechnique(ctx, shape, technique, models, stream); ok {
			return Puzzle{g}, nil
		}
	}
	if ctx.Err() != nil {
		return Puzzle{}, ctx.Err()
	}
	return fail(TechniqueOutOfReach)
}
