package app_test

import (
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/screen/screentest"
	"grille/ui/internal/store"
)

var monkeyKeys = strings.Fields(`up down left right up down left right enter enter enter space space space esc
	tab shift+tab home end pgup pgdown backspace delete ctrl+z ctrl+r shift+right shift+down
	1 2 3 4 5 6 7 8 9 0 a b c d e f g i i i i m n o p r s t u v w x y z N S R X ! ? + - , é 漢`)

var monkeyPastes = []string{"", "tea rain", "\x1b[31m\x00\r\n", "1.3..4.22.4..3.1", strings.Repeat("漢字 ", 99), "S-12345"}

func monkeyEvent(r *rand.Rand, term *screentest.Terminal) tea.Msg {
	width, height := term.Size()
	mouse := tea.Mouse{X: r.IntN(width), Y: r.IntN(height - 1), Button: []tea.MouseButton{tea.MouseLeft, tea.MouseLeft, tea.MouseRight}[r.IntN(3)]}
	switch n := r.IntN(100); {
	case n < 10:
		return tea.MouseClickMsg(mouse)
	case n < 15:
		return tea.MouseMotionMsg(mouse)
	case n < 19:
		return tea.MouseReleaseMsg(mouse)
	case n < 21:
		mouse.Button = []tea.MouseButton{tea.MouseWheelUp, tea.MouseWheelDown}[r.IntN(2)]
		return tea.MouseWheelMsg(mouse)
	case n < 23:
		return tea.PasteMsg{Content: monkeyPastes[r.IntN(len(monkeyPastes))]}
	case n < 26:
		return []tea.WindowSizeMsg{{Width: 80, Height: 23}, {Width: 80, Height: 24}, {Width: 40, Height: 12},
			{Width: 80 + r.IntN(90), Height: 24 + r.IntN(36)}}[r.IntN(4)]
	}
	return screen.Press(monkeyKeys[r.IntN(len(monkeyKeys))])
}

// TestRandomInput also fails, through screentest, on any frame with clipped text.
func TestRandomInput(t *testing.T) {
	seeds := uint64(1)
	if os.Getenv("GRILLE_EXHAUSTIVE") != "" {
		seeds = 12
	}
	for name, open := range everyDoor() {
		for seed := range seeds {
			t.Run(name+"/"+strconv.FormatUint(seed, 10), func(t *testing.T) { monkey(t, open, seed) })
		}
	}
}

// everyDoor returns a way to open the menu, each game and each of its other pages.
func everyDoor() map[string]func(*screen.Session, *rand.Rand) {
	doors := map[string]func(*screen.Session, *rand.Rand){"menu": func(s *screen.Session, _ *rand.Rand) { s.Push(app.NewMenu(s)) }}
	for _, g := range catalog.Games() {
		doors[g.ID] = func(s *screen.Session, r *rand.Rand) {
			play.NewLauncher(s, g).DealSeeded(randomOptions(g, r), r.Uint64())
		}
		for _, page := range g.Pages {
			doors[page.Label] = func(s *screen.Session, _ *rand.Rand) { s.Push(page.Open(play.NewLauncher(s, g))) }
		}
	}
	return doors
}

// randomOptions leaves out the last values, which are the hardest levels and the slowest to deal and play.
func randomOptions(g *board.Game, r *rand.Rand) match.Options {
	return g.Complete(nil, func(o screen.Option) string { return o.Values[r.IntN(min(len(o.Values), 3))] })
}

// floor is the bottom page. It notes that the monkey has left all the others.
type floor struct{ reached bool }

func (f *floor) Update(msg screen.Msg) bool {
	f.reached = msg != screen.Hidden{}
	return true
}

func (*floor) Draw(screen.Canvas) {}
func (*floor) Keys() screen.Keys  { return screen.Keys{} }

func monkey(t *testing.T, open func(*screen.Session, *rand.Rand), seed uint64) {
	t.Chdir(t.TempDir()) // some pages write files
	r := rand.New(rand.NewPCG(seed, 0))
	term := screentest.New(t, []i18n.Lang{i18n.French, i18n.English}[seed%2])
	bottom := &floor{reached: true}
	term.Push(bottom)
	for range 300 {
		if bottom.reached {
			bottom.reached = false
			open(term.Session, r)
		}
		term.Skip(time.Duration(r.IntN(900)) * time.Millisecond)
		term.Send(monkeyEvent(r, term))
	}
	term.Home()
	inMemory := replayAll(t, term.Player)
	term.Store.Close()
	reopened := store.Open(term.Folder, time.Now)
	defer reopened.Close()
	if reloaded := replayAll(t, reopened.Player(store.Local)); !reflect.DeepEqual(reloaded, inMemory) {
		t.Errorf("reloaded %+v\nwant %+v", reloaded, inMemory)
	}
}

func replayAll(t *testing.T, player *store.Player) []match.Record {
	var records []match.Record
	for _, save := range player.Unfinished() {
		record, _, err := player.Resume(save)
		if err == nil {
			_, err = match.New(catalog.Find(record.Game).Rules, record, time.Now, nil)
		}
		if err != nil {
			t.Fatalf("%+v: %v", record, err)
		}
		records = append(records, record)
	}
	slices.SortFunc(records, func(a, b match.Record) int { return strings.Compare(a.ID, b.ID) })
	return records
}
