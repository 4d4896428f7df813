//go:build amd64 && !purego

package lanes

import "testing"

// A processor with AVX2 would otherwise never run this sweep.
func TestSweepsByHalvesGiveTheSameBits(t *testing.T) {
	checkBits(t, sweepQuads)
	checkStep(t, stepQuads)
}
