//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

func sweep(b *board, active uint8) (dead, stalled uint8) {
	if !cpu.X86.HasAVX2 {
		return sweepQuads(b, active)
	}
	dead, stalled = sweepAVX2(b)
	return dead & active, stalled & active
}

//go:noescape
func sweepAVX2(b *board) (dead, stalled uint8)

func step(n *solo) {
	if cpu.X86.HasAVX2 {
		stepAVX2(n)
	} else {
		stepQuads(n)
	}
}

//go:noescape
func stepAVX2(n *solo)
