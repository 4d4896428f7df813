package sudoku

import (
	"slices"

	"grille/game"
	"grille/game/sudoku/internal/coach"
)

// A Level names the techniques that a puzzle needs.
type Level string

// The levels, easiest first.
const (
	// Beginner has many givens, and needs only hidden singles.
	Beginner Level = "beginner"
	// Easy needs singles.
	Easy Level = "easy"
	// Medium needs intersections, pairs or triples.
	Medium Level = "medium"
	// Hard needs quads, fish, wings or single-digit patterns.
	Hard Level = "hard"
	// Expert needs uniqueness, colouring, chains or almost locked sets.
	Expert Level = "expert"
	// Diabolical needs forcing chains.
	Diabolical Level = "diabolical"
)

var levels = [...]Level{
	coach.Beginner: Beginner, coach.Easy: Easy, coach.Medium: Medium,
	coach.Hard: Hard, coach.Expert: Expert, coach.Diabolical: Diabolical,
}

// Levels returns the levels, easiest first.
func Levels() []Level { return slices.Clone(levels[:]) }

// LevelsOf returns the levels that [Generate] can reach at a size. No 4×4
// needs more than singles, and hardly any 6×6 needs a forcing chain.
func LevelsOf(size int) []Level {
	switch {
	case !slices.Contains(Sizes(), size):
		return nil
	case size == 4:
		return Levels()[:coach.Medium]
	case size == 6:
		return Levels()[:coach.Diabolical]
	}
	return Levels()
}

// A Technique is one way for the coach to make progress.
type Technique struct {
	// Code is kebab-case, such as "hidden-single".
	Code  string
	Level Level
}

// Techniques returns the techniques that the coach teaches, simplest first.
func Techniques() []Technique {
	return mapped(coach.Taught, func(t *coach.Technique) Technique { return Technique{t.Code, levels[t.Level]} })
}

func techniqueOf(code string) (*coach.Technique, error) {
	if t := coach.Named(code); t != nil {
		return t, nil
	}
	return nil, &game.Error{Code: game.UnknownTechnique, Details: map[string]string{"technique": code}}
}
