package morpion

import "slices"

// A Level is the strength of an [Opponent].
type Level string

// The levels of the [Ladder].
const (
	// Novice is Easy with less of an eye for the other side's lines.
	Novice Level = "novice"
	// Easy watches the latest move, thinks of its own lines first, and
	// overlooks some threats, on diagonals above all.
	Easy Level = "easy"
	// Casual and Keen read the whole board on some moves, and play the others as Easy does.
	Casual Level = "casual"
	Keen   Level = "keen"
	// Medium sees every threat on the board, but does not look ahead.
	Medium Level = "medium"
	// Steady, Sharp and Cunning calculate on some moves, and play the others as Medium does.
	Steady  Level = "steady"
	Sharp   Level = "sharp"
	Cunning Level = "cunning"
	// Hard looks two moves ahead, and much further along forcing lines.
	Hard Level = "hard"
	// Strong to Champion search as Master does, but tire sooner.
	Strong   Level = "strong"
	Expert   Level = "expert"
	Veteran  Level = "veteran"
	Elite    Level = "elite"
	Champion Level = "champion"
	// Master searches longest where the choice is hard, and is perfect on small boards.
	Master Level = "master"
)

// A rung is a way of playing. No rung ever picks a move at random: it errs as
// a person does, by not looking, by not calculating, or by stopping too soon.
type rung struct {
	level Level
	// reads and calculates are the moves in a hundred on which it reads the
	// whole board, and on which it searches. On the others it glances.
	reads, calculates int
	eye               eye
	// plies and nodes bound the search; 0 is no bound.
	plies, nodes int
}

var beginnersEye = eye{straight: 88, diagonal: 66}

// The figures are set so that BenchmarkLadder finds even steps.
var ladder = []rung{
	{level: Novice, eye: eye{straight: 45, diagonal: 22}},
	{level: Easy, eye: beginnersEye},
	{level: Casual, eye: beginnersEye, reads: 40},
	{level: Keen, eye: beginnersEye, reads: 79},
	{level: Medium, reads: 100},
	{level: Steady, reads: 100, calculates: 19, plies: 2, nodes: 20_000},
	{level: Sharp, reads: 100, calculates: 50, plies: 2, nodes: 20_000},
	{level: Cunning, reads: 100, calculates: 80, plies: 2, nodes: 20_000},
	{level: Hard, calculates: 100, plies: 2, nodes: 20_000},
	{level: Strong, calculates: 100, nodes: 2200},
	{level: Expert, calculates: 100, nodes: 3700},
	{level: Veteran, calculates: 100, nodes: 9500},
	{level: Elite, calculates: 100, nodes: 26_000},
	{level: Champion, calculates: 100, nodes: 90_000},
	{level: Master, calculates: 100},
}

// Ladder returns every level, weakest first. On 15×15, each beats the one
// before it about three times in four.
func Ladder() []Level {
	levels := make([]Level, len(ladder))
	for i, r := range ladder {
		levels[i] = r.level
	}
	return levels
}

// Levels returns four levels far apart on the [Ladder], weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Master} }

func rungOf(level Level) (rung, bool) {
	if i := slices.Index(Ladder(), level); i >= 0 {
		return ladder[i], true
	}
	return rung{}, false
}
