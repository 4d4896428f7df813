// Package apptest drives the root model in a test, without a terminal. It fails
// the test when a frame overflows its window or shows a message's key.
package apptest

import (
	"bytes"
	"context"
	"fmt"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/plain"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// A Terminal is a root model, an empty store, and a clock that moves only when told.
type Terminal struct {
	*app.Model
	i18n.Lang
	Store  *store.Store
	Player *store.Player
	// Folder is the data folder.
	Folder string

	tb            testing.TB
	ctx           context.Context
	results       chan tea.Msg
	skipped       atomic.Int64
	begun         bool
	width, height int
	frame         string
}

// Epoch is when a Terminal's clock starts: noon on a Monday.
var Epoch = time.Date(2026, time.March, 2, 12, 0, 0, 0, time.UTC)

// New returns an 80×24 terminal with no page open, and no animation.
func New(tb testing.TB, lang i18n.Lang, games ...*board.Game) *Terminal {
	return NewWith(tb, lang, app.Config{Games: games})
}

// NewWith is New with more of a configuration. It fills in what that leaves out.
func NewWith(tb testing.TB, lang i18n.Lang, config app.Config) *Terminal {
	t := &Terminal{Lang: lang, tb: tb, ctx: tb.Context(), results: make(chan tea.Msg), width: 80, height: 24}
	if config.Now == nil {
		config.Now = func() time.Time { return Epoch.Add(time.Duration(t.skipped.Load())) }
	}
	if config.Player == nil {
		t.Folder = tb.TempDir()
		t.Store = store.Open(t.Folder, config.Now)
		config.Player = t.Store.Player(store.Local)
		tb.Cleanup(t.Store.Close)
	}
	if config.Getenv == nil {
		config.Getenv = func(name string) string { return map[string]string{"LANG": string(lang), "COLORFGBG": "15;0"}[name] }
	}
	config.Player.Set("ui.animation", "off")
	t.Player, t.Model = config.Player, app.New(t.ctx, config)
	tb.Cleanup(t.Close)
	return t
}

// Everywhere runs a tour of some pages in both languages, at 40×20, 80×24
// and 160×45. It ends by resizing through the sizes between, down to one too small.
func Everywhere(t *testing.T, games board.Games, tour func(*testing.T, *Terminal)) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.French} {
		for _, size := range [][2]int{{40, 20}, {80, 24}, {160, 45}} {
			t.Run(fmt.Sprintf("%s %dx%d", lang, size[0], size[1]), func(t *testing.T) {
				term := New(t, lang, games...)
				term.width, term.height = size[0], size[1]
				tour(t, term)
				for _, size := range [][2]int{{80, 23}, {72, 20}, {56, 30}, {120, 40}, {39, 12}} {
					term.Resize(size[0], size[1])
				}
			})
		}
	}
}

// Dialogue plays some lines in line mode, after a command that opens a page or a game, and returns what was said.
func Dialogue(tb testing.TB, lang i18n.Lang, games board.Games, start func(*Terminal) tea.Cmd, lines ...string) string {
	tb.Helper()
	t := NewWith(tb, lang, app.Config{Games: games, Plain: true})
	t.Start(start(t))
	var said bytes.Buffer
	if err := plain.Run(t.ctx, t.Model, strings.NewReader(strings.Join(lines, "\n")), &said); err != nil {
		tb.Fatal(err)
	}
	if key := Unworded(said.String()); key != "" || strings.Contains(said.String(), "\x1b") {
		tb.Fatalf("%q is not worded, or there is an escape, in:\n%s", key, &said)
	}
	return said.String()
}

// Do runs a command as a page would: it opens a page, launches a game or changes a setting.
func (t *Terminal) Do(cmd tea.Cmd) {
	t.tb.Helper()
	t.Start(cmd)
	t.Send(nil)
}

// Open opens a page.
func (t *Terminal) Open(page screen.Page) {
	t.tb.Helper()
	t.Do(screen.Push(page))
}

// Send delivers an event, waits for any engine or store, and draws.
func (t *Terminal) Send(msg tea.Msg) {
	t.tb.Helper()
	t.update(msg)
	for t.Working() {
		t.receive(2 * time.Minute)
	}
	t.draw()
}

func (t *Terminal) update(msg tea.Msg) {
	if !t.begun {
		t.begun = true
		t.SetSize(t.width, t.height)
		t.start(t.Init())
	}
	_, cmd := t.Update(msg)
	t.start(cmd)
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
		t.update(msg)
	case <-time.After(patience):
		t.tb.Fatalf("nothing more happens on:\n%s", t.frame)
	}
}

var messageKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[^\w./-])((?i:` + strings.Join(i18n.Areas(), "|") + `)\.[a-z0-9][\w.+-]*|<no value>|\{\{)`)
})

// A file's name looks like a key, also while it is being typed.
var fileName = regexp.MustCompile(`^\w+\.((txt|sdk|xml|png|pdf|json|psq|sgf|csv)\w*|non|db|log)$`)

// Unworded returns the first key of a message that text shows instead of its words, if any.
func Unworded(text string) string {
	for _, found := range messageKey().FindAllStringSubmatch(text, -1) {
		if !fileName.MatchString(found[1]) {
			return found[1]
		}
	}
	return ""
}

func (t *Terminal) draw() {
	t.tb.Helper()
	t.frame = ansi.Strip(t.View().Content)
	if width, height := lipgloss.Size(t.frame); width > t.width || height > t.height {
		t.tb.Fatalf("a frame of %d×%d is clipped at %d×%d:\n%s", width, height, t.width, t.height, t.frame)
	}
	if key := Unworded(t.frame); key != "" {
		t.tb.Fatalf("%s is not worded on:\n%s", key, t.frame)
	}
}

var keyCodes = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "space": tea.KeySpace,
	"backspace": tea.KeyBackspace, "delete": tea.KeyDelete,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight,
	"home": tea.KeyHome, "end": tea.KeyEnd, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
}

// Key returns the event of pressing the key that has a name.
func Key(name string) tea.KeyPressMsg {
	for prefix, mod := range map[string]tea.KeyMod{"ctrl+": tea.ModCtrl, "shift+": tea.ModShift, "alt+": tea.ModAlt} {
		if rest, found := strings.CutPrefix(name, prefix); found {
			return tea.KeyPressMsg{Code: Key(rest).Code, Mod: mod | Key(rest).Mod}
		}
	}
	if code, special := keyCodes[name]; special {
		if code == tea.KeySpace {
			return tea.KeyPressMsg{Code: code, Text: " "}
		}
		return tea.KeyPressMsg{Code: code}
	}
	code, _ := utf8.DecodeRuneInString(name)
	return tea.KeyPressMsg{Code: code, Text: name}
}

// Press presses keys by their names, with spaces between: "right 5 ctrl+z".
func (t *Terminal) Press(names string) {
	t.tb.Helper()
	for name := range strings.FieldsSeq(names) {
		t.Send(Key(name))
	}
}

// Type presses the key of each character of a text.
func (t *Terminal) Type(text string) {
	t.tb.Helper()
	for _, character := range text {
		t.Send(tea.KeyPressMsg{Code: character, Text: string(character)})
	}
}

// Rush is Press with no time between the keys for any job to finish.
func (t *Terminal) Rush(names string) {
	for name := range strings.FieldsSeq(names) {
		t.update(Key(name))
	}
}

// Await is Expect for text that shows while engine work is still under way.
func (t *Terminal) Await(text string) {
	t.tb.Helper()
	t.update(nil)
	for t.draw(); !t.shows(text); t.draw() {
		t.receive(time.Minute)
	}
}

// Find returns where text first shows.
func (t *Terminal) Find(text string) (x, y int) {
	t.tb.Helper()
	t.Expect(text)
	for y, line := range strings.Split(t.frame, "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return lipgloss.Width(before), y
		}
	}
	t.tb.Fatalf("%q is broken across lines on:\n%s", text, t.frame)
	return 0, 0
}

// Click clicks the first place where text shows.
func (t *Terminal) Click(text string) {
	t.tb.Helper()
	t.ClickAt(t.Find(text))
}

// ClickAt clicks a place.
func (t *Terminal) ClickAt(x, y int) {
	t.tb.Helper()
	mouse := tea.Mouse{X: x, Y: y, Button: tea.MouseLeft}
	t.Send(tea.MouseClickMsg(mouse))
	t.Send(tea.MouseReleaseMsg(mouse))
}

// Choose turns a list's pages until an item shows, and clicks it.
func (t *Terminal) Choose(label string) {
	t.tb.Helper()
	for turns := 0; turns < 20 && !strings.Contains(t.Screen(), label); turns++ {
		if turns == 0 {
			t.Press("home")
		} else {
			t.Press("pgdown")
		}
	}
	t.Click(label)
}

// Resize changes the size of the terminal.
func (t *Terminal) Resize(width, height int) {
	t.tb.Helper()
	if t.width, t.height = width, height; t.begun {
		t.Send(tea.WindowSizeMsg{Width: width, Height: height})
	}
}

// Skip moves the clock on. A page notices at its next key or tick.
func (t *Terminal) Skip(d time.Duration) { t.skipped.Add(int64(d)) }

// Screen returns the text on show.
func (t *Terminal) Screen() string {
	t.tb.Helper()
	t.Send(nil)
	return t.frame
}

// shows also finds text that is wrapped in a narrow window.
func (t *Terminal) shows(text string) bool {
	squeeze := func(text string) string {
		return strings.Join(strings.Fields(strings.ReplaceAll(text, "│", " ")), " ")
	}
	return strings.Contains(t.frame, text) || strings.Contains(squeeze(t.frame), squeeze(text))
}

// Expect waits, through timers and other seats' moves, until text shows.
func (t *Terminal) Expect(text string) {
	t.tb.Helper()
	deadline := time.Now().Add(20 * time.Second)
	for t.Screen(); !t.shows(text); t.Screen() {
		if time.Now().After(deadline) {
			t.tb.Fatalf("%q never shows on:\n%s", text, t.frame)
		}
		select {
		case msg := <-t.results:
			t.update(msg)
		case <-time.After(time.Until(deadline)):
		}
	}
}
