//go:build !purego

package lanes

func sweep(b *board, active uint8) (dead, stalled uint8) { return sweepQuads(b, active) }

func step(n *solo) { stepQuads(n) }
