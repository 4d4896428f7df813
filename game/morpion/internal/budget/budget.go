// Package budget stops a search after a number of nodes, which is the same on
// every machine, or when its context ends.
package budget

import (
	"context"
	"math"
)

// Unlimited leaves it to the context to end a search.
const Unlimited = math.MaxInt / 2

// pollEvery nodes take well under a millisecond.
const pollEvery = 256

// A Budget counts the nodes of one search.
type Budget struct {
	ctx         context.Context
	used, limit int
	cancelled   bool
}

// New returns a budget of so many nodes.
func New(ctx context.Context, nodes int) *Budget {
	return &Budget{ctx: ctx, limit: nodes, cancelled: ctx.Err() != nil}
}

// Spend counts a node, and reports whether the search may go on.
func (b *Budget) Spend() bool {
	b.used++
	if b.used%pollEvery == 0 && b.ctx.Err() != nil {
		b.cancelled = true
	}
	return !b.Spent()
}

// Spent reports whether the search must stop. What it found since then is void.
func (b *Budget) Spent() bool { return b.cancelled || b.used >= b.limit }

// Used returns the nodes counted so far.
func (b *Budget) Used() int { return b.used }

// Percent returns how much of the budget is used, which stays 0 if it is [Unlimited].
func (b *Budget) Percent() int { return b.used / max(b.limit/100, 1) }

// Within runs part of a search on at most so many of the remaining nodes, and
// reports whether they were enough.
func (b *Budget) Within(nodes int, part func()) bool {
	limit := b.limit
	b.limit = min(limit, b.used+nodes)
	part()
	finished := !b.Spent()
	b.limit = limit
	return finished
}
