//go:build !(amd64 || arm64) || purego

package lanes

func sweep(b *board, active uint8) (dead, stalled uint8) { return sweepPortable(b, active) }

func step(n *solo) { stepPortable(n) }
