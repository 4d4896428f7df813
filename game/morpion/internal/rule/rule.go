// Package rule says which lines win and which moves are forbidden. The game's
// states and the engine's tables of shapes both ask it, so they cannot disagree.
package rule

// A Rule is a way to judge lines. Its number is stored in saved games.
type Rule uint8

// The rules.
const (
	Freestyle Rule = iota
	Exact
	Renju
	Caro
	ExactCaro
	Count
)

var traits = [Count]struct {
	// exact says, for each mark, that a line longer than needed does not win.
	exact [2]bool
	// shuttable says that a line does not win between two of the other side's marks.
	shuttable bool
	// fouls says that the first mark has forbidden points.
	fouls bool
}{
	Exact:     {exact: [2]bool{true, true}},
	Renju:     {exact: [2]bool{true, false}, fouls: true},
	Caro:      {shuttable: true},
	ExactCaro: {exact: [2]bool{true, true}, shuttable: true},
}

// A Run is an unbroken line of one mark, at least as long as needed.
type Run struct {
	// Overline says that it is longer than needed.
	Overline bool
	// Shut says that the other side holds the cell at each end. An edge shuts nothing.
	Shut bool
}

// Wins reports whether a run wins for a mark, which is 0 or 1.
func (r Rule) Wins(mark int, run Run) bool {
	if run.Overline {
		return !traits[r].exact[mark]
	}
	return !run.Shut || !traits[r].shuttable
}

// Margin returns how many cells beyond each end of a line decide whether it wins.
func (r Rule) Margin() int {
	if r == Freestyle {
		return 0
	}
	return 1
}

// Shuttable reports whether a line can be stopped from just beyond its end.
func (r Rule) Shuttable() bool { return traits[r].shuttable }

// Restricts reports whether a mark has forbidden points: see [Grid.Foul].
func (r Rule) Restricts(mark int) bool { return mark == 0 && traits[r].fouls }
