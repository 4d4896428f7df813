package sudoku

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/sudoku/internal/coach"
	"grille/game/sudoku/internal/exchange"
	"grille/game/sudoku/internal/rule"
	"grille/game/sudoku/internal/setter"
)

// The codes of the errors in reading a variant.
const (
	// UnknownRule is a rule that this package does not know. Details: rule, as
	// the file names it, and count, since there may be several.
	UnknownRule = exchange.UnknownRule
	// BadRule is a rule whose cells or value make no sense. Detail: rule. Cells: its first, if any.
	BadRule = rule.BadRule
	// BadRegions is a region of the wrong size. Details: got, want. Cells: its first.
	BadRegions = rule.BadRegions
	// BadSize is a side below 4 or above 16. Detail: size.
	BadSize = rule.BadSize
	// TooManyRules is over 1,024 rules, or over 8,192 cells between them.
	TooManyRules = rule.TooManyRules
	// TooLarge is over 1 MiB of JSON, once expanded. Detail: limit.
	TooLarge = exchange.TooLarge
	// ShortLink is a link that only names a puzzle, and PadFormat one that holds
	// it in SudokuPad's own format.
	ShortLink = exchange.ShortLink
	PadFormat = exchange.PadFormat
	// BadString, BadJSON and BadSoloID are damaged or cut short.
	BadString = exchange.BadString
	BadJSON   = exchange.BadJSON
	BadSoloID = exchange.BadSoloID
	// BadField is a field of the JSON that holds the wrong kind of thing. Detail: field.
	BadField = exchange.BadField
	// SoloSeed is the seed of one of Solo's puzzles, which only Solo can deal.
	SoloSeed = exchange.SoloSeed
)

// Codes for a [Recipe] of a variant that cannot be met.
const (
	// UnknownVariant is a name that [Variants] does not list. Detail: variant.
	UnknownVariant = "unknown-variant"
	// VariantOutOfReach is a size that [VariantSizes] does not list. Details: variant, size.
	VariantOutOfReach = "variant-out-of-reach"
	// VariantWithTechnique is a recipe that names both.
	VariantWithTechnique = "variant-with-technique"
)

// Variants returns the names of the variants that [Generate] can make.
func Variants() []string {
	return mapped(setter.Variants, func(v setter.Variant) string { return v.Name })
}

// VariantSizes returns the sizes at which [Generate] can make a variant.
func VariantSizes(variant string) []int {
	switch {
	case !slices.Contains(Variants(), variant):
		return nil
	case variant == string(WindokuRule):
		return []int{9}
	}
	return []int{4, 6, 9, 12}
}

// VariantLevels returns the levels that [Generate] can reach for a variant at a size.
func VariantLevels(variant string, size int) []Level {
	switch {
	case !slices.Contains(VariantSizes(variant), size):
		return nil
	case size == 4:
		return Levels()[:coach.Medium]
	case size != 9: // a smaller grid seldom needs more, and a larger one is slow to tune
		return Levels()[:coach.Hard]
	}
	return Levels()
}

// VariantTechniques returns the techniques that the coach has for variants
// alone, simplest first. It uses most of [Techniques] on them too.
func VariantTechniques() (list []Technique) {
	for _, t := range coach.Variants {
		if coach.Index(t.Code) < 0 {
			list = append(list, Technique{t.Code, levels[t.Level]})
		}
	}
	return list
}

func generateVariant(ctx context.Context, r Recipe) (Puzzle, error) {
	size, level := cmp.Or(r.Size, 9), cmp.Or(r.Level, Medium)
	details := map[string]string{"variant": r.Variant, "size": strconv.Itoa(size), "level": string(level)}
	rank, reachable := slices.Index(Variants(), r.Variant), VariantLevels(r.Variant, size)
	fault := &game.Error{Details: details}
	switch {
	case rank < 0:
		fault.Code = UnknownVariant
	case r.Technique != "":
		fault.Code = VariantWithTechnique
	case reachable == nil:
		fault.Code = VariantOutOfReach
	case !slices.Contains(levels[:], level):
		fault.Code = game.UnknownLevel
	case !slices.Contains(reachable, level):
		fault.Code, details["highest"] = LevelOutOfReach, string(reachable[len(reachable)-1])
	default:
		g, err := setter.Variants[rank].Make(ctx, size, coach.Level(slices.Index(levels[:], level)), random.New(r.Seed))
		return Puzzle{g}, err
	}
	return Puzzle{}, fault
}

// FPuzzles returns the record as f-puzzles JSON on one line, which keeps the
// rules, the title, the player's digits and the pencil marks.
func (r Record) FPuzzles() string {
	if r.record.Givens.Shape == nil {
		return ""
	}
	return exchange.Puzzle{Givens: r.record.Givens, Position: r.record.Position, Marks: r.record.Marks, Title: r.record.Title}.JSON()
}
