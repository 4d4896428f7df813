package lanes

import (
	"testing"

	"grille/game/internal/random"
)

func TestSweepsGiveTheSameBits(t *testing.T) { checkBits(t, sweep) }

func TestStepsGiveTheSameBits(t *testing.T) { checkStep(t, step) }

func checkStep(t *testing.T, step func(*solo)) {
	stream := random.New(2)
	// some keeps one cell in two, or in four, and so on.
	some := func(halvings int) uint32 {
		cells := uint32(allCells)
		for range halvings {
			cells &= uint32(stream.Uint64())
		}
		return cells
	}
	for round := range 500 {
		var fast solo
		for word := range words {
			fast.taken[word], fast.singles[word] = some(3), some(3)
			for digit := range digits {
				fast.places[word][digit] = allCells &^ some(2)
				fast.forced[word][digit] = fast.places[word][digit] & some(3)
			}
		}
		portable := fast
		step(&fast)
		if stepPortable(&portable); fast != portable {
			t.Fatalf("round %d: the steps differ", round)
		}
	}
}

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
