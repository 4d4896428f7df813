package match_test

import (
	"testing"
	"time"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/match"
)

func TestTimeControlsAsPeopleWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"3+2": "3+2", "3m+2s": "3+2", "5m": "5+0", "5": "5+0", "0.5 + 1": "30s+1", "1h30m+500ms": "90+0.5", "40s": "40s+0",
		"3d": "3d", "1j": "1d", "0d": "", "15d": "", "3d+2": "",
		"": "", "3+": "", "+2": "", "0+2": "", "3+-1": "", "25h": "", "3+2+1": "", "NaN": "", "soon": "",
	} {
		c, err := match.ParseTimeControl(text)
		if again, _ := match.ParseTimeControl(c.String()); c.String() != want || (err == nil) != (want != "") || again != c {
			t.Errorf("%q reads as %q, %v", text, c, err)
		}
	}
}

func TestADuelsClocksGainTheIncrementAndTheFlagFallsExactly(t *testing.T) {
	board, _ := morpion.NewRules(3, 3, 3)
	rules := match.Rules{Open: morpion.Open, Undo: true}
	f := &fixture{T: t, now: time.Unix(1e9, 0), saved: match.NewRecord(rules, morpion.NewState(board))}
	f.saved.Clock = match.TimeControl{Base: time.Minute, Increment: 2 * time.Second}
	reopen := func() match.Seat {
		m, err := match.New(rules, f.saved, func() time.Time { return f.now }, func(r match.Record) { f.saved = r })
		if err != nil {
			t.Fatal(err)
		}
		seat := m.Seat(0, 1)
		f.do(seat, match.Action{Verb: match.Resume}, "")
		return seat
	}
	seat := reopen()
	f.now = f.now.Add(10 * time.Second)
	f.do(seat, play("r1c1"), "")
	f.now = f.now.Add(5 * time.Second)
	f.do(seat, match.Action{Verb: match.Pause}, "")
	f.now = f.now.Add(time.Hour)
	seat = reopen()
	if v := seat.View(); v.TimeLeft(0) != 52*time.Second || v.TimeLeft(1) != 55*time.Second || v.Can(match.Undo|match.Seek) {
		t.Errorf("the clocks show %v and %v", v.TimeLeft(0), v.TimeLeft(1))
	}
	f.now = f.now.Add(time.Minute)
	f.do(seat, play("r2c2"), game.GameOver)
	if *f.saved.End != (match.End{Reason: match.TimeUp, Winner: 0}) || f.saved.Elapsed != 70*time.Second || f.saved.Rematch().Clock != f.saved.Clock {
		t.Errorf("ended as %+v after %v", f.saved.End, f.saved.Elapsed)
	}
}
