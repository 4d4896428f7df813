package verb

import (
	"context"
	"iter"
	"runtime"
	"sync/atomic"
	"time"

	"grille/ui/internal/i18n"
)

// A Batch is work on many items, spread over the cores and printed in order.
type Batch[T any] struct {
	// Jobs is the value of --jobs.
	Jobs int
	// Total is the number of items, if it is known and they do not come from files.
	Total int
	// Items is ranged over by one goroutine, and Work called by several.
	Items iter.Seq[T]
	Work  func(context.Context, T, *Reply)
}

// Quick items travel in chunks, so that handing them over costs little beside
// the work; slow ones travel alone, so that the cores share them evenly.
const (
	maxChunk  = 512
	chunkTime = 2 * time.Millisecond
)

type chunk[T any] struct {
	items []T
	reply Reply
	done  chan struct{}
}

// With so small a heap the collector would stop all the workers every few
// milliseconds. Bytes that are never touched make it wait for as much garbage.
// Taking them starts a collection, which a single item is spared.
const ballast = 16 << 20

// Run does the batch in flat memory. A result is printed as soon as those before
// it are, even while the input is still open.
func (b Batch[T]) Run(ctx context.Context, e *Env) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	jobs := workers(b.Jobs)
	todo, ordered := make(chan *chunk[T]), make(chan *chunk[T], 4*jobs)
	source := newFeed(ctx, b.Items)
	go source.deal(ctx, e.Lang, todo, ordered)
	for range jobs {
		go func() {
			for c := range todo {
				start := time.Now()
				for _, item := range c.items {
					b.Work(ctx, item, &c.reply)
				}
				source.pace(len(c.items), time.Since(start))
				close(c.done)
			}
		}()
	}
	bar, done := e.newBar(), 0
	defer bar.erase()
	sharedTerminal := IsTerminal(e.Out)
	var untouched []byte
	for c := range ordered {
		if done > 0 && untouched == nil {
			untouched = make([]byte, ballast)
		}
		<-c.done
		if sharedTerminal || len(c.reply.warnings) > 0 {
			bar.erase()
		}
		if _, err := e.Out.Write(c.reply.Bytes()); err != nil {
			return err
		}
		e.Warn(c.reply.warnings...)
		e.Raise(c.reply.status)
		done += len(c.items)
		bar.draw(done, max(b.Total, e.input.estimate(int(source.seen.Load()))))
	}
	runtime.KeepAlive(untouched)
	return nil
}

// A feed reads items ahead of the workers.
type feed[T any] struct {
	items chan T
	seen  atomic.Int64
	// size is the length of the next chunk.
	size atomic.Int64
}

func newFeed[T any](ctx context.Context, items iter.Seq[T]) *feed[T] {
	f := &feed[T]{items: make(chan T, maxChunk)}
	f.size.Store(1)
	go func() {
		defer close(f.items)
		for item := range items {
			f.seen.Add(1)
			select {
			case f.items <- item:
			case <-ctx.Done():
				return
			}
		}
	}()
	return f
}

func (f *feed[T]) pace(items int, took time.Duration) {
	fitting := int64(items) * int64(chunkTime) / int64(max(took, 1))
	f.size.Store(max(min(fitting, 2*f.size.Load(), maxChunk), 1))
}

// deal cuts the items into chunks, never waiting to fill one.
func (f *feed[T]) deal(ctx context.Context, lang i18n.Lang, todo, ordered chan<- *chunk[T]) {
	defer close(todo)
	defer close(ordered)
	for first := range f.items {
		size := min(int(f.size.Load()), 1+len(f.items))
		c := &chunk[T]{items: append(make([]T, 0, size), first), reply: Reply{lang: lang}, done: make(chan struct{})}
		for len(c.items) < size {
			c.items = append(c.items, <-f.items)
		}
		select {
		case ordered <- c:
			todo <- c
		case <-ctx.Done():
			return
		}
	}
}
