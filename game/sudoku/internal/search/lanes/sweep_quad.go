//go:build (amd64 || arm64) && !purego

package lanes

// sweepQuads sweeps with the vectors that every such processor has, of four
// lanes. It skips a half of the board that is idle.
func sweepQuads(b *board, active uint8) (dead, stalled uint8) {
	const half = width / 2
	if active<<half != 0 {
		dead, stalled = sweepQuad(&b.places[0][0])
	}
	if active>>half != 0 {
		highDead, highStalled := sweepQuad(&b.places[0][half])
		dead, stalled = dead|highDead<<half, stalled|highStalled<<half
	}
	return dead & active, stalled & active
}

// sweepQuad sweeps four lanes, given the board's first word in the first of them.
//
//go:noescape
func sweepQuad(first *uint32) (dead, stalled uint8)

//go:noescape
func stepQuads(n *solo)
