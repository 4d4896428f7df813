package daily_test

import (
	"encoding/hex"
	"hash/fnv"
	"strings"
	"testing"
	"time"

	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

func TestTodayIsThePlayersOwnDate(t *testing.T) {
	instant := time.Date(2026, time.March, 1, 23, 30, 0, 0, time.UTC)
	for hours, want := range map[int]string{-11: "2026-03-01", 0: "2026-03-01", 1: "2026-03-02", 14: "2026-03-02"} {
		if got := daily.DateOf(instant.In(time.FixedZone("", hours*3600))).String(); got != want {
			t.Errorf("at UTC%+d it is %s, want %s", hours, got, want)
		}
	}
}

func TestStreaks(t *testing.T) {
	const today = daily.Date(20000)
	for name, c := range map[string]struct {
		days             []daily.Date
		current, longest int
	}{
		"today still to play":   {[]daily.Date{-2, -1}, 2, 2},
		"a day missed":          {[]daily.Date{-5, -4, -3, -2}, 0, 4},
		"begun again":           {[]daily.Date{-5, -4, -3, 0}, 1, 3},
		"flown west":            {[]daily.Date{-1, 0, 1}, 3, 3},
		"a clock once far off":  {[]daily.Date{-1, 0, 400, 401, 402}, 2, 3},
		"nothing played so far": {nil, 0, 0},
	} {
		log := daily.Log{}
		for _, day := range c.days {
			log[today+day] = store.Solved{}
		}
		if current, longest := log.Streak(today); current != c.current || longest != c.longest {
			t.Errorf("%s: got %d and %d, want %d and %d", name, current, longest, c.current, c.longest)
		}
	}
}

func mainSeries(id string) daily.Series {
	return daily.SeriesOf(board.Games{catalog.Games().Find(id)})[0]
}

func TestTheTextToShare(t *testing.T) {
	db := store.Open(t.TempDir(), time.Now)
	defer db.Close()
	player, series := db.Player(store.Local), mainSeries("sudoku")
	date, _ := daily.Parse("2026-03-05")
	for _, day := range []daily.Date{date - 3, date - 1, date} {
		player.AddResult(store.Result{
			Game: "sudoku", Tag: series.Tag(day), Options: match.Options{"size": "9", "level": "medium"}, Elapsed: 252 * time.Second, Assisted: day == date-1,
		})
	}
	got, _ := series.Shareable(i18n.English, date, player)
	want := []string{"grille · Sudoku · 2026-03-05", "9×9 · Medium · 04:12 · no hints", "■·□■ a streak of 2 days", "grille daily sudoku --date 2026-03-05"}
	if got != strings.Join(want, "\n") {
		t.Errorf("got\n%s", got)
	}
}

// A daily is the same for everyone only while every release deals it alike. The
// sums are of a week's puzzles, so a change to a generator fails here.
func TestFixedDatesGiveFixedDailies(t *testing.T) {
	monday, _ := daily.Parse("2027-01-04")
	for _, c := range []struct {
		game string
		lang i18n.Lang
		want string
	}{
		{"sudoku", i18n.English, "026b1eb4"}, {"sudoku", i18n.French, "026b1eb4"},
		{"nonogram", i18n.English, "37aa9999"}, {"nonogram", i18n.French, "37aa9999"},
		{"boggle", i18n.English, "0836bade"}, {"boggle", i18n.French, "a9492f8e"},
		{"morpion", i18n.English, "f39097be"},
	} {
		week := fnv.New32a()
		for date := monday; date < monday+7; date++ {
			deal, err := mainSeries(c.game).Deal(t.Context(), date, c.lang)
			if err != nil || deal.Tag != "daily/"+date.String() {
				t.Fatalf("%s on %s: tag %q, %v", c.game, date, deal.Tag, err)
			}
			week.Write(deal.State.Puzzle())
		}
		if got := hex.EncodeToString(week.Sum(nil)); got != c.want {
			t.Errorf("%s in %s: got %s, want %s", c.game, c.lang, got, c.want)
		}
	}
}
