package lanes

import (
	"testing"

	"grille/game/internal/random"
)

func TestSweepsGiveTheSameBits(t *testing.T) { checkBits(t, sweep) }

func TestStepsGiveTheSameBits(t *testing.T) { checkStep(t, step) }

func checkStep(t *testing.T, step func(*solo)) {
	stream := random.New(2)
	some := func() uint32 { return uint32(stream.Uint64()) & allCells }
	for round := range 500 {
		var fast solo
		for word := range words {
			fast.taken[word], fast.singles[word] = some()&some()&some(), some()&some()&some()
			for digit := range digits {
				fast.places[word][digit] = some() | some()
				fast.forced[word][digit] = fast.places[word][digit] & some() & some() & some()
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
