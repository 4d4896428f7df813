// Package fair shares a server's engine time between its players.
//
// A search cannot be paused, and its cost is not known beforehand. So work goes
// by three lanes, and none waits behind another's:
//
//   - Any job starts in the quick lane. If it outlasts one [Slice], it gives up
//     its place there for one in the long lane, and runs on.
//   - A player who has lately had more than their share waits for the long lane.
//   - An [Elastic] job fills whatever time it is given, as master does. Those
//     share one round between them, so the longer their queue, the less each thinks.
package fair

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"grille/game"
)

const (
	// Slice is how long a job may hold a place in the quick lane, if the long one has room.
	Slice = 25 * time.Millisecond
	// round is the time in which all the elastic jobs are to be answered, and glance the least that one gets.
	round, glance = 700 * time.Millisecond, 2 * time.Millisecond
	// A player's share is a tenth of a core, and up to a second of it may be saved.
	shareMillis, savedMillis = 100, 1000
	// longFactor is how many more places the long lane has than the quick one.
	longFactor = 2
)

// Busy is the code of the refusal of a job that has waited too long.
const Busy = "server-busy"

// An Admit waits for a job's turn. It returns the context to work in, and what to call when the work is over.
type Admit = func(context.Context) (admitted context.Context, release func(), err error)

// A Pool is the engine time of one server.
type Pool struct {
	quick, long, elastic *semaphore.Weighted
	elasticPlaces        int64
	// thinkers counts the elastic jobs, waiting or running, and waiting all those that have not started.
	thinkers, waiting atomic.Int64
	limit             time.Duration
}

// NewPool returns a pool with some places in its quick lane. A job may wait for the limit, and then take as long.
func NewPool(places int, limit time.Duration) *Pool {
	// Elastic jobs never rest, so they leave a core to the players' screens.
	elastic := int64(max(min(places, runtime.GOMAXPROCS(0)-1), 1))
	return &Pool{
		quick: semaphore.NewWeighted(int64(places)), long: semaphore.NewWeighted(longFactor * int64(places)),
		elastic: semaphore.NewWeighted(elastic), elasticPlaces: elastic, limit: limit,
	}
}

// Waiting returns how many jobs wait for their turn.
func (p *Pool) Waiting() int { return int(p.waiting.Load()) }

type elasticKey struct{}

// Elastic marks the context of a job that gives its best answer so far when the context ends.
func Elastic(ctx context.Context) context.Context { return context.WithValue(ctx, elasticKey{}, true) }

// Account returns the way in for one player's jobs.
func (p *Pool) Account() Admit {
	share := rate.NewLimiter(shareMillis, savedMillis)
	return func(ctx context.Context) (context.Context, func(), error) {
		if ctx.Value(elasticKey{}) != nil {
			return p.think(ctx)
		}
		lane := p.Admit
		if share.Tokens() < float64(Slice.Milliseconds()) {
			lane = func(ctx context.Context) (context.Context, func(), error) { return p.enter(ctx, p.long) }
		}
		ctx, release, err := lane(ctx)
		started := time.Now()
		return ctx, func() {
			release()
			// Debt is capped, so that one long job is soon forgiven.
			share.ReserveN(time.Now(), int(min(time.Since(started).Milliseconds(), savedMillis, int64(share.Tokens())+savedMillis)))
		}, err
	}
}

func (p *Pool) wait(ctx context.Context, lane *semaphore.Weighted) error {
	p.waiting.Add(1)
	defer p.waiting.Add(-1)
	patient, cancel := context.WithTimeout(ctx, p.limit)
	defer cancel()
	err := lane.Acquire(patient, 1)
	if err != nil && ctx.Err() == nil {
		return &game.Error{Code: Busy}
	}
	return err
}

func (p *Pool) enter(ctx context.Context, lane *semaphore.Weighted) (context.Context, func(), error) {
	if err := p.wait(ctx, lane); err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, p.limit)
	return ctx, func() {
		cancel()
		lane.Release(1)
	}, nil
}

// Admit is the way in for a job that is nobody's own, such as a table's deal.
func (p *Pool) Admit(ctx context.Context) (context.Context, func(), error) {
	if err := p.wait(ctx, p.quick); err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, p.limit)
	running, finish := context.WithCancel(context.Background())
	slow := time.AfterFunc(Slice, func() {
		err := p.long.Acquire(running, 1)
		if p.quick.Release(1); err == nil {
			context.AfterFunc(running, func() { p.long.Release(1) })
		}
	})
	return ctx, func() {
		cancel()
		if finish(); slow.Stop() {
			p.quick.Release(1)
		}
	}, nil
}

func (p *Pool) think(ctx context.Context) (context.Context, func(), error) {
	ahead := p.thinkers.Add(1)
	ctx, release, err := p.enter(ctx, p.elastic)
	if err != nil {
		p.thinkers.Add(-1)
		return nil, nil, err
	}
	allowed := p.limit
	// The last of a crowd has waited already, and gets no more than the first.
	if crowd := max(ahead, p.thinkers.Load()); crowd > p.elasticPlaces {
		allowed = max(round*time.Duration(p.elasticPlaces)/time.Duration(crowd), glance)
	}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	return ctx, func() {
		cancel()
		p.thinkers.Add(-1)
		release()
	}, nil
}
