package coach

import (
	"iter"
	"slices"
)

// A Level is a family of techniques.
type Level uint8

// The levels, easiest first.
const (
	Beginner Level = iota
	Easy
	Medium
	Hard
	Expert
	Diabolical
)

// A Technique is one way to make progress.
type Technique struct {
	Code  string
	Level Level
	find  finder
}

// Techniques is the order that generators, levels and ratings go by. It is
// frozen, since what a seed deals depends on it: a new technique goes in
// [Taught]. Levels never go down.
var Techniques = []*Technique{
	{"full-house", Beginner, fullHouse},
	{"hidden-single", Beginner, hiddenSingle},
	{"naked-single", Easy, nakedSingle},

	{"pointing", Medium, pointing},
	{"claiming", Medium, claiming},
	{"naked-pair", Medium, nakedSubset(2).find},
	{"hidden-pair", Medium, hiddenSubset(2).find},
	{"naked-triple", Medium, nakedSubset(3).find},
	{"hidden-triple", Medium, hiddenSubset(3).find},

	{"naked-quad", Hard, nakedSubset(4).find},
	{"hidden-quad", Hard, hiddenSubset(4).find},
	{"naked-subset", Hard, largeSubsets[nakedSubset]()},
	{"hidden-subset", Hard, largeSubsets[hiddenSubset]()},
	{"x-wing", Hard, fish(2).find},
	{"swordfish", Hard, fish(3).find},
	{"jellyfish", Hard, fish(4).find},
	{"skyscraper", Hard, skyscraper.find},
	{"two-string-kite", Hard, kite.find},
	{"turbot-fish", Hard, turbotFish.find},
	{"empty-rectangle", Hard, emptyRectangle},
	{"xy-wing", Hard, wing(2).find},
	{"xyz-wing", Hard, wing(3).find},
	{"w-wing", Hard, wWing},
	{"finned-x-wing", Hard, finnedFish{2, false}.find},
	{"sashimi-x-wing", Hard, finnedFish{2, true}.find},
	{"finned-swordfish", Hard, finnedFish{3, false}.find},
	{"sashimi-swordfish", Hard, finnedFish{3, true}.find},
	{"finned-jellyfish", Hard, finnedFish{4, false}.find},
	{"sashimi-jellyfish", Hard, finnedFish{4, true}.find},

	{"unique-rectangle-1", Expert, uniqueRectangle(loneRoof).find},
	{"unique-rectangle-2", Expert, uniqueRectangle(oneExtra(true)).find},
	{"unique-rectangle-3", Expert, uniqueRectangle(roofSubset).find},
	{"unique-rectangle-4", Expert, uniqueRectangle(lockedRoof).find},
	{"unique-rectangle-5", Expert, uniqueRectangle(oneExtra(false)).find},
	{"unique-rectangle-6", Expert, uniqueRectangle(diagonalRoof).find},
	{"hidden-rectangle", Expert, uniqueRectangle(hiddenRectangle).find},
	{"bug-plus-one", Expert, bugPlusOne},
	{"remote-pairs", Expert, remotePairs},
	{"simple-colouring", Expert, simpleColouring},
	{"x-chain", Expert, inTurn(chains(inUnits).find, chains(inUnits|inGroups).find)},
	{"xy-chain", Expert, chains(inCells).find},
	{"aic", Expert, inTurn(chains(inUnits|inCells).find, chains(inUnits|inCells|inGroups).find)},
	{"als-xz", Expert, alsXZ{8, 8}.find},

	{"nishio-forcing-chain", Diabolical, forcingChains(oneDigit).find},
	{"forcing-chain", Diabolical, forcingChains(linear).find},
	{"dynamic-forcing-chain", Diabolical, forcingChains(dynamic).find},
	{"nested-forcing-chain", Diabolical, nestedForcingChains},
}

// Index returns the rank of a technique's code, or -1.
func Index(code string) int {
	return slices.IndexFunc(Techniques, func(t *Technique) bool { return t.Code == code })
}

// UpTo returns the techniques of a level and of those below it.
func UpTo(level Level) []*Technique { return upTo(Techniques, level) }

// Steps yields every step that the technique finds on a board.
func (t *Technique) Steps(b *Board) iter.Seq[*Step] {
	return func(yield func(*Step) bool) {
		t.find(b, func(s *Step) bool {
			s.Technique = t
			return yield(s)
		})
	}
}

// Next returns a step by the first of some techniques that has one, or nil.
// It also returns nil once the board's context has ended.
func (b *Board) Next(techniques []*Technique) *Step { return b.next(techniques, nil) }

func (b *Board) next(techniques []*Technique, m memory) *Step {
	for rank, t := range techniques {
		if b.Solved() || t.Level > Medium && b.ctx.Err() != nil {
			break
		}
		if s := m.first(b, rank, t.find); s != nil {
			s.Technique = t
			return s
		}
	}
	return nil
}
