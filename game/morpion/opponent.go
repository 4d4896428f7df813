package morpion

import (
	"context"
	"sync"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/morpion/internal/budget"
	"grille/game/morpion/internal/engine"
	"grille/game/morpion/internal/exact"
)

// An Option adjusts an [Opponent].
type Option func(*Opponent)

// WithNodes limits the positions searched for each move. With the same seed,
// and no deadline to cut it short, a game is then the same on every machine.
func WithNodes(nodes int) Option { return func(o *Opponent) { o.limit = nodes } }

// WithMemory sets the size of an opponent's table in bytes; the default is 1 MB.
func WithMemory(bytes int) Option { return func(o *Opponent) { o.memory = bytes } }

const (
	defaultMemory = 1 << 20
	// masterNodes ends master's search when nothing else would.
	masterNodes = 800_000
	// Marks for the other seat to choose between are weighed on at least
	// glimpseNodes, and on at most balanceNodes.
	glimpseNodes, balanceNodes = 2000, 500_000
	// endgameNodes is what the exact solver may use before alpha-beta takes over.
	endgameNodes = 100_000
)

// An Opponent chooses moves. It is safe for concurrent use, one move at a time.
type Opponent struct {
	rung
	seed          uint64
	limit, memory int

	thinking sync.Mutex
	table    *engine.Table
}

// NewOpponent returns an opponent whose choice among equal moves, and whose
// mistakes, follow from the seed.
func NewOpponent(level Level, seed uint64, options ...Option) (*Opponent, error) {
	r, ok := rungOf(level)
	if !ok {
		return nil, &game.Error{Code: game.UnknownLevel, Details: map[string]string{"level": string(level)}}
	}
	o := &Opponent{rung: r, seed: seed, memory: defaultMemory}
	for _, option := range options {
		option(o)
	}
	return o, nil
}

// Choose returns a cell for the side whose turn it is. Master thinks until the
// deadline of ctx, if it has one. Once ctx ends, every level answers at once
// with the best move that it has. The error is [game.GameOver], or [MustChoose]
// where only [Opponent.Move] can answer.
func (o *Opponent) Choose(ctx context.Context, s *State) (game.Cell, error) {
	if s.Phase() == Choosing {
		return game.Cell{}, &game.Error{Code: MustChoose}
	}
	move, err := o.Move(ctx, s)
	if err != nil {
		return game.Cell{}, err
	}
	c, _ := CellOf(move)
	return c, nil
}

// Move is [Opponent.Choose] for any phase: it also makes an opening's choices.
func (o *Opponent) Move(ctx context.Context, s *State) (game.Move, error) {
	if s.Outcome().Over {
		return "", &game.Error{Code: game.GameOver}
	}
	o.thinking.Lock()
	defer o.thinking.Unlock()
	stream := random.New(o.seed + uint64(s.placed)<<32 + uint64(s.last+1)<<48)
	happens := func(percent int) bool { return percent == 100 || percent > 0 && stream.IntN(100) < percent }
	var cell int
	switch {
	case s.undecided():
		nodes, allowance := budget.New(ctx, budget.Unlimited), glimpseNodes
		if o.calculates == 100 {
			allowance = min(o.allowance(ctx), balanceNodes)
		}
		return s.openingMove(o.searcher(s, nodes), nodes, allowance, stream), nil
	case happens(o.calculates):
		cell = o.search(ctx, s, stream)
	case happens(o.reads):
		cell = weighUp(s, stream)
	default:
		cell = glance(s, o.eye, stream)
	}
	// A mirror image of a move is as good, and varies the openings.
	symmetries := s.symmetries()
	if image := symmetries[stream.IntN(len(symmetries))][cell]; s.allows(image) {
		cell = image
	}
	return MoveAt(s.rules.cell(cell)), nil
}

func (o *Opponent) searcher(s *State, nodes *budget.Budget) *engine.Searcher {
	if o.table == nil {
		o.table = engine.NewTable(o.memory)
	}
	return engine.NewSearcher(s.board(), o.table, nodes)
}

func (o *Opponent) search(ctx context.Context, s *State, stream *random.Stream) int {
	nodes := budget.New(ctx, o.allowance(ctx))
	searcher := o.searcher(s, nodes)
	cells := s.candidates(searcher.Board)
	if o.level == Master {
		searcher.Thrifty = true
		if value, best, ok := s.solveEndgame(nodes); ok && value != exact.Loss {
			if s.placed < 2 {
				return best[stream.IntN(len(best))]
			}
			return searcher.Choose(best, trapPlies)
		}
	}
	if s.placed == 0 {
		return cells[0]
	}
	return searcher.Choose(cells, o.plies)
}

// trapPlies is the depth at which to compare moves of equal value: any deeper,
// and they all score the same, however hard they make the opponent's task.
const trapPlies = 2

func (o *Opponent) allowance(ctx context.Context) int {
	_, timed := ctx.Deadline()
	switch {
	case o.nodes > 0 && o.limit > 0:
		return min(o.nodes, o.limit)
	case o.nodes > 0 || o.limit > 0:
		return max(o.nodes, o.limit)
	case timed:
		return budget.Unlimited
	}
	return masterNodes
}
