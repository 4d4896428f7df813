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

	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

var monkeyKeys = strings.Fields(`up down left right up down left right enter enter enter space space space esc
	tab shift+tab home end pgup pgdown backspace delete ctrl+z ctrl+r shift+right shift+down
	1 2 3 4 5 6 7 8 9 0 a b c d e f g i i i i m n o p r s t u v w x y z N S R X ! ? : . + - , é 漢`)

var monkeyPastes = []string{"", "tea rain", "\x1b[31m\x00\r\n", "1.3..4.22.4..3.1", strings.Repeat("漢字 ", 99), "S-12345"}

func monkeyEvent(r *rand.Rand, term *apptest.Terminal) tea.Msg {
	width, height := term.Env().Width, term.Env().Height+2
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
		size := [][2]int{{40, 20}, {80, 24}, {40, 12}, {40 + r.IntN(50), 20 + r.IntN(10)}, {40 + r.IntN(130), 20 + r.IntN(40)}}[r.IntN(5)]
		term.Resize(size[0], size[1])
		return nil
	}
	return apptest.Key(monkeyKeys[r.IntN(len(monkeyKeys))])
}

// TestRandomInput also fails, through apptest, on any frame with clipped text.
func TestRandomInput(t *testing.T) {
	seeds := uint64(1)
	if os.Getenv("GRILLE_EXHAUSTIVE") != "" {
		seeds = 12
	}
	for name, open := range everyDoor() {
		for seed := range seeds {
			// The name ends up in a folder's, which must not look like a message's key.
			t.Run(strings.ReplaceAll(name, ".", "-")+"/"+strconv.FormatUint(seed, 10), func(t *testing.T) { monkey(t, open, seed) })
		}
	}
}

// A door returns the command that opens a page.
type door func(*apptest.Terminal, *rand.Rand) tea.Cmd

// everyDoor returns a way to open the menu, and each game, its course and its other pages.
func everyDoor() map[string]door {
	doors := map[string]door{"menu": func(t *apptest.Terminal, _ *rand.Rand) tea.Cmd {
		return screen.Push(menu.New(t.Env(), catalog.Games(), t.Player))
	}}
	for _, g := range catalog.Games() {
		doors[g.ID] = func(_ *apptest.Terminal, r *rand.Rand) tea.Cmd {
			return screen.Tell(board.Launch{Game: g.ID, Options: randomOptions(g, r), Seed: new(r.Uint64())})
		}
		doors[g.ID+".course"] = func(t *apptest.Terminal, r *rand.Rand) tea.Cmd {
			topics := g.Course.Topics(t.Lang)
			topic := topics[r.IntN(len(topics))]
			return screen.Tell(board.Study{Game: g.ID, Topic: topic.Code, Lesson: topic.HasLesson && (!topic.HasDrills || r.IntN(2) == 0)})
		}
		for _, page := range g.Pages {
			doors[g.ID+"."+page.Label] = func(t *apptest.Terminal, _ *rand.Rand) tea.Cmd { return screen.Push(page.Open(t.Env(), t.Player)) }
		}
	}
	return doors
}

// randomOptions leaves out the last values, which are the hardest levels and the slowest to deal and play.
func randomOptions(g *board.Game, r *rand.Rand) match.Options {
	options := match.Options{}
	for i := range g.Read(g.Form(i18n.English, nil)).Fields {
		if field := g.Read(g.Form(i18n.English, options)).Fields[i]; field.Use == option.Everywhere {
			options[field.Name] = field.Values[r.IntN(min(len(field.Values), 3))]
		}
	}
	return options
}

// floor is the bottom page, which shows when the monkey has left all the others.
type floor struct{ widget.TextPage }

func (f floor) Update(tea.Msg) (screen.Page, tea.Cmd) { return f, nil }

func monkey(t *testing.T, open door, seed uint64) {
	t.Chdir(t.TempDir()) // some pages write files
	r := rand.New(rand.NewPCG(seed, 0))
	term := apptest.New(t, []i18n.Lang{i18n.French, i18n.English}[seed%2], catalog.Games()...)
	term.Open(floor{widget.NewTextPage(term.Env(), screen.Title{}, func(int) string { return "" })})
	for i := 0; i < 300 && !term.Quitting(); i++ {
		if _, reached := term.Page().(floor); reached {
			term.Do(open(term, r))
		}
		term.Skip(time.Duration(r.IntN(900)) * time.Millisecond)
		term.Send(monkeyEvent(r, term))
		term.Send(tea.ResumeMsg{})
	}
	term.Close()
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
			_, err = match.New(catalog.Games().Find(record.Game).Rules, record, time.Now, nil)
		}
		if err != nil {
			t.Fatalf("%+v: %v", record, err)
		}
		records = append(records, record)
	}
	slices.SortFunc(records, func(a, b match.Record) int { return strings.Compare(a.ID, b.ID) })
	return records
}
