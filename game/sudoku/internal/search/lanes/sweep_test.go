package lanes

import (
	"testing"

	"grille/game/internal/random"
)

func TestSweepsGiveTheSameBits(t *testing.T) { checkBits(t, sweep) }

func checkBits(t *testing.T, sweep func(*board, uint8) (dead, stalled uint8)) {
	stream := random.New(1)
	alive := 0
	for round := range 500 {
		var fast board
		for i := range fast.places {
			for lane := range width {
				for range 1 + round%3 {
					fast.places[i][lane] |= uint32(stream.Uint64()) & allCells
				}
			}
		}
		portable := fast
		for range 4 {
			dead, stalled := sweep(&fast, 0xff)
			wantDead, wantStalled := sweepPortable(&portable, 0xff)
			if dead != wantDead || stalled != wantStalled || fast != portable {
				t.Fatalf("round %d: the sweeps differ", round)
			}
			if dead != 0xff {
				alive++
			}
		}
	}
	if alive < 500 {
		t.Errorf("only %d sweeps left a lane alive", alive)
	}
}
