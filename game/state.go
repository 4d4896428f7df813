package game

// A Move is one action of a player, in its engine's notation. It holds no
// white space, and means the same in every later release.
type Move string

// A Cell is a place on a grid.
type Cell struct{ Row, Col int }

// A State is a position in a game. It is immutable, so it may be kept and
// shared between goroutines.
type State interface {
	// Apply returns the position after a move, or an [*Error]. It does no
	// search and consults nothing outside the state.
	Apply(Move) (State, error)
	// Outcome says whether the game is over, and who won.
	Outcome() Outcome
	// Puzzle returns the starting position and its rules, densely packed.
	// The engine's Open function reads it back, in every later release.
	Puzzle() []byte
}

// Alternating is a [State] that several seats share and move on in turn.
type Alternating interface {
	State
	// Turn returns the seat that moves next.
	Turn() int
}

// Measured is a [State] that can say how far along it is without giving away
// whether the player is right.
type Measured interface {
	State
	Progress() (done, total int)
}

// NoSeat is the winner of a draw.
const NoSeat = -1

// An Outcome is the verdict on a position. The zero value is a game in play.
type Outcome struct {
	Over bool
	// Winner is the seat that won, or [NoSeat]. Seat 0 wins a solved puzzle.
	// It has no meaning until the game is over.
	Winner int
}

// A Step is one deduction by a coach. Each engine embeds it in a type of its
// own, which adds the proof.
type Step struct {
	// Technique is a kebab-case code, such as "hidden-single".
	Technique string
	// Cells are where to look: the cells that prove the step.
	Cells []Cell
	// Moves are what follows from it.
	Moves []Move
}

// A Verdict says how many solutions a puzzle has.
type Verdict string

// The verdicts of a solver. Unknown means that it stopped before it could tell.
const (
	Unique   Verdict = "unique"
	Multiple Verdict = "multiple"
	None     Verdict = "none"
	Unknown  Verdict = "unknown"
)
