package club_test

import (
	"math"
	"strings"
	"testing"
	"time"
	"unicode"

	"grille/ui/internal/club"
)

// The example of Glickman's "Example of the Glicko-2 system", which rounds at each step.
func TestGlickoGivesThePapersExample(t *testing.T) {
	against := func(value, deviation, score float64) club.Encounter {
		return club.Encounter{Opponent: club.Rating{Value: value, Deviation: deviation}, Score: score}
	}
	got := club.Rating{Value: 1500, Deviation: 200, Volatility: 0.06}.After(against(1400, 30, 1), against(1550, 100, 0), against(1700, 300, 0))
	if math.Abs(got.Value-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestRatingsStayFiniteAndGrowUnsureWithTime(t *testing.T) {
	ratings := []club.Rating{club.Unrated(), club.Unrated()}
	for n := range 3000 {
		points := []int{2, 0}
		if n%1000 == 999 {
			points = []int{0, 2}
		}
		after := club.Rate(ratings, points)
		if gained := after[0].Value > ratings[0].Value; gained != (points[0] == 2) || math.IsNaN(after[1].Value) || after[0].Deviation > 350 {
			t.Fatalf("game %d takes %+v to %+v", n, ratings, after)
		}
		ratings = after
	}
	settled := club.Rating{Value: 1700, Deviation: 60, Volatility: 0.06}
	if year := 365 * 24 * time.Hour; settled.Idle(year/2).Provisional() || !settled.Idle(2*year).Provisional() || settled.Idle(100*year).Deviation != 350 {
		t.Errorf("after a year: %+v", settled.Idle(year))
	}
}

func TestNamesOfAnyScriptThatShowSomething(t *testing.T) {
	for typed, want := range map[string]string{
		"राहुल": "राहुल", "สมศักดิ์": "สมศักดิ์", "Zoe\u0308": "Zoë", "O’Brien": "O’Brien", "Ann\u00a0Lee": "Ann Lee", "Ａｎｎ": "Ann",
		"علی\u200cرضا": "علی\u200cرضا", "김민수": "김민수",
		"\u3164": "", "a\u3164": "", "\u2800": "", "": "", "...": "", "a\u200bb": "", "a\u200db": "", "a\u202eb": "", "\u0301a": "", "ann#2": "",
		"x" + strings.Repeat("\u0301", 9): "", "abcdefghijklmnopq": "", "a\x1b[0m": "", "a\xff": "",
	} {
		if got, valid := club.Name(typed); valid != (want != "") || valid && got != want {
			t.Errorf("%q gives %q, %v", typed, got, valid)
		}
	}
}

func TestNamesThatPassForEachOther(t *testing.T) {
	for _, name := range []string{"ALICE", "аlice", "aIice", "a1ice", "АLIСЕ", "ａｌｉｃｅ"} {
		if !club.Alike(name, "Alice") {
			t.Errorf("%q is told from Alice", name)
		}
	}
	if !club.Alike("O'Brien", "O’Brien") || !club.Alike("bob", "B0B") || club.Alike("Alice", "Alicia") || club.Alike("Zoe", "Zoë") {
		t.Error("wrong likeness")
	}
}

func FuzzOutsideTextStaysText(f *testing.F) {
	for _, seed := range []string{"salut", "\x1b[2J\a", "a\u202eb\n", "\u3164", "e\u0301\u0301\u0301\u0301\u0301\u0301", "\xff", "ﷺ"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, text := club.CleanName(typed), club.CleanText(typed)
		if kept, valid := club.Name(name); name != "" && (!valid || kept != name) {
			t.Errorf("%q is cleaned to %q, which is no name", typed, name)
		}
		if strings.ContainsFunc(name+text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }) {
			t.Errorf("%q gives %q and %q", typed, name, text)
		}
	})
}
