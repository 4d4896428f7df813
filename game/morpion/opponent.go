package morpion

import (
	"context"
	"slices"
	"sync"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

// A Level is the strength of an [Opponent].
type Level string

// The levels.
const (
	// Easy watches the latest move, thinks of its own lines first, and
	// overlooks some threats, on diagonals above all.
	Easy Level = "easy"
	// Medium sees every threat on the board, but does not look ahead.
	Medium Level = "medium"
	// Hard looks two moves ahead, and much further along forcing lines.
	Hard Level = "hard"
	// Master searches as long as it may, and is perfect on small boards.
	Master Level = "master"
)

// Levels returns the levels, weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Master} }

// An Option adjusts an [Opponent].
type Option func(*Opponent)

// WithNodes limits the positions searched for each move. With the same seed,
// and no deadline to cut it short, a game is then the same on every machine.
func WithNodes(nodes int) Option { return func(o *Opponent) { o.nodes = nodes } }

// WithMemory sets the size of an opponent's table in bytes; the default is 1 MB.
func WithMemory(bytes int) Option { return func(o *Opponent) { o.memory = bytes } }

const (
	defaultMemory = 1 << 20
	// masterNodes ends master's search when nothing else would.
	masterNodes = 500_000
	hardNodes   = 20_000
	hardPlies   = 2
	// endgameNodes is what the exact solver may use before alpha-beta takes over.
	endgameNodes = 100_000
)

// An Opponent chooses moves. It is safe for concurrent use, one move at a time.
type Opponent struct {
	level         Level
	seed          uint64
	nodes, memory int

	thinking sync.Mutex
	table    *engine.Table
}

// NewOpponent returns an opponent whose choice among equal moves, and whose
// mistakes, follow from the seed.
func NewOpponent(level Level, seed uint64, options ...Option) (*Opponent, error) {
	if !slices.Contains(Levels(), level) {
		return nil, &game.Error{Code: game.UnknownLevel, Details: map[string]string{"level": string(level)}}
	}
	o := &Opponent{level: level, seed: seed, memory: defaultMemory}
	for _, option := range options {
		option(o)
	}
	return o, nil
}

// Choose returns a move for the side whose turn it is. Master thinks until the
// deadline of ctx, if it has one. Once ctx ends, every level answers at once
// with the best move that it has. The only error is [game.GameOver].
func (o *Opponent) Choose(ctx context.Context, s *State) (game.Cell, error) {
	if s.Outcome().Over {
		return game.Cell{}, &game.Error{Code: game.GameOver}
	}
	o.thinking.Lock()
	defer o.thinking.Unlock()
	stream := random.New(o.seed + uint64(s.placed)<<32 + uint64(s.last+1)<<48)
	var cell int
	switch o.level {
	case Easy:
		cell = glance(s, stream)
	case Medium:
		cell = weighUp(s, stream)
	default:
		cell = o.search(ctx, s, stream)
	}
	// A mirror image of a move is as good, and varies the openings.
	symmetries := s.symmetries()
	return s.rules.cell(symmetries[stream.IntN(len(symmetries))][cell]), nil
}

func (o *Opponent) search(ctx context.Context, s *State, stream *random.Stream) int {
	if o.table == nil {
		o.table = engine.NewTable(o.memory)
	}
	nodes := budget.New(ctx, o.allowance(ctx))
	searcher := engine.NewSearcher(s.board(), o.table, nodes)
	cells := searcher.Candidates()
	if o.level == Master {
		if value, best, ok := s.solveEndgame(nodes); ok && value != exact.Loss {
			if s.placed < 2 {
				return best[stream.IntN(len(best))]
			}
			return searcher.Choose(best, trapPlies)
		}
	}
	switch {
	case s.placed == 0:
		return cells[0]
	case o.level == Hard:
		return searcher.Choose(cells, hardPlies)
	}
	return searcher.Choose(cells, 0)
}

// trapPlies is the depth at which to compare moves of equal value: any deeper,
// and they all score the same, however hard they make the opponent's task.
const trapPlies = 2

func (o *Opponent) allowance(ctx context.Context) int {
	_, timed := ctx.Deadline()
	switch {
	case o.level == Hard && o.nodes > 0:
		return min(o.nodes, hardNodes)
	case o.level == Hard:
		return hardNodes
	case o.nodes > 0:
		return o.nodes
	case timed:
		return budget.Unlimited
	}
	return masterNodes
}

// solveEndgame returns the exact value, and at least one move that keeps it,
// when the position is small enough for that to be quick.
func (s *State) solveEndgame(nodes *budget.Budget) (value exact.Value, best []int, ok bool) {
	position := exact.Reduce(s.openLines(s.Turn()), s.openLines(1-s.Turn()))
	if position == nil || position.Size() > smallPosition {
		return value, nil, false
	}
	nodes.Within(endgameNodes, func() { value, best, _ = s.solveExactly(position, defaultMemory/2, nodes) })
	return value, best, len(best) > 0
}
