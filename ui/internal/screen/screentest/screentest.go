// Package screentest drives pages in a test, without a terminal. It fails the
// test when a frame that it draws has clipped text or an unworded message key.
package screentest

import (
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// A Terminal is a session, an empty store, and a clock that moves only when told.
type Terminal struct {
	*screen.Session
	Store *store.Store
	// Folder is the data folder.
	Folder string

	tb      testing.TB
	ctx     context.Context
	results chan tea.Msg
	skipped atomic.Int64
	frame   string
}

// Epoch is when a Terminal's clock starts: noon on a Monday.
var Epoch = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

// New returns an 80×24 terminal with no page open.
func New(tb testing.TB, lang i18n.Lang) *Terminal {
	t := &Terminal{tb: tb, ctx: tb.Context(), Folder: tb.TempDir(), results: make(chan tea.Msg)}
	now := func() time.Time { return Epoch.Add(time.Duration(t.skipped.Load())) }
	t.Store = store.Open(t.Folder, now)
	t.Session = screen.NewSession(t.ctx, screen.Config{
		Player: t.Store.Player(store.Local), Now: now,
		Getenv: func(name string) string { return map[string]string{"LANG": string(lang)}[name] },
	})
	tb.Cleanup(func() {
		t.Close()
		t.Store.Close()
	})
	return t
}

// Everywhere runs a tour of some pages in both languages, at 80×23, 80×24
// and 120×40. It ends by shrinking the terminal to 40×12.
func Everywhere(t *testing.T, tour func(*testing.T, *Terminal)) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
		for _, size := range [][2]int{{80, 23}, {80, 24}, {120, 40}} {
			t.Run(fmt.Sprintf("%s %dx%d", lang, size[0], size[1]), func(t *testing.T) {
				term := New(t, lang)
				term.SetSize(size[0], size[1])
				tour(t, term)
				term.Resize(40, 12)
			})
		}
	}
}

// Send delivers an event, waits for any engine work, and draws. A nil event
// shows pages that the test has just opened.
func (t *Terminal) Send(msg tea.Msg) {
	t.tb.Helper()
	t.start(t.Update(msg))
	for t.Working() {
		t.receive(time.Minute)
	}
	t.draw()
}

func (t *Terminal) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	go func() {
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for _, each := range batch {
				t.start(each)
			}
			return
		}
		select {
		case t.results <- msg:
		case <-t.ctx.Done():
		}
	}()
}

func (t *Terminal) receive(patience time.Duration) {
	t.tb.Helper()
	select {
	case msg := <-t.results:
		t.start(t.Update(msg))
	case <-time.After(patience):
		t.tb.Fatalf("nothing more happens on:\n%s", t.frame)
	}
}

var messageKey = regexp.MustCompile(`\b(ui|key|play|error|sudoku\w*|nonogram\w*|boggle|morpion)\.[a-z]+[.-][a-z]+|<no value>`)

func (t *Terminal) draw() {
	t.tb.Helper()
	t.frame = ansi.Strip(t.Render())
	if clipped := t.Clipped(); len(clipped) > 0 {
		t.tb.Fatalf("clipped %q on:\n%s", clipped, t.frame)
	}
	if key := messageKey.FindString(t.frame); key != "" && !strings.Contains(key, ".sdk") {
		t.tb.Fatalf("%s is not worded on:\n%s", key, t.frame)
	}
}

// Press presses keys by their names, with spaces between: "right 5 ctrl+z".
func (t *Terminal) Press(names string) {
	t.tb.Helper()
	for name := range strings.FieldsSeq(names) {
		t.Send(screen.Press(name))
	}
}

// Rush is Press with no time between the keys for any job to finish.
func (t *Terminal) Rush(names string) {
	for name := range strings.FieldsSeq(names) {
		t.start(t.Update(screen.Press(name)))
	}
}

// Await is Expect for text that shows while engine work is still under way.
func (t *Terminal) Await(text string) {
	t.tb.Helper()
	t.start(t.Update(nil))
	for t.draw(); !strings.Contains(t.frame, text); t.draw() {
		t.receive(20 * time.Second)
	}
}

// Click clicks the first place where text shows.
func (t *Terminal) Click(text string) {
	t.tb.Helper()
	t.Expect(text)
	for y, line := range strings.Split(t.frame, "\n") {
		if before, _, found := strings.Cut(line, text); found {
			mouse := tea.Mouse{X: screen.Width(before), Y: y, Button: tea.MouseLeft}
			t.Send(tea.MouseClickMsg(mouse))
			t.Send(tea.MouseReleaseMsg(mouse))
			return
		}
	}
}

// Resize changes the size of the terminal.
func (t *Terminal) Resize(width, height int) {
	t.tb.Helper()
	t.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// Skip moves the clock on. A page notices at its next key or tick.
func (t *Terminal) Skip(d time.Duration) { t.skipped.Add(int64(d)) }

// Screen returns the text on show.
func (t *Terminal) Screen() string {
	t.tb.Helper()
	t.Send(nil)
	return t.frame
}

// Expect waits, through timers and other seats' moves, until text shows.
func (t *Terminal) Expect(text string) {
	t.tb.Helper()
	for deadline := time.Now().Add(20 * time.Second); !strings.Contains(t.Screen(), text); {
		if time.Now().After(deadline) {
			t.tb.Fatalf("%q never shows on:\n%s", text, t.frame)
		}
		t.receive(5 * time.Second)
	}
}
