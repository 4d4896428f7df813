// Package picker is the page that finds a puzzle file, for any game.
package picker

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/filepicker"
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/disk"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// maxName is the width of a file's name in a message.
const maxName = 30

// A Reader reads a game's file off the loop, and returns the command that opens what it holds.
// It must not read the env, only hand it to a page that the command makes.
type Reader func(ctx context.Context, env *screen.Env, name string, r io.Reader) (open tea.Cmd, err error)

// Page returns a game's menu entry for opening a file. The codes of read's errors are looked up in area.
func Page(game, area string, read Reader) board.Page {
	return board.Page{Label: "ui.file.open", Local: true, Open: func(env *screen.Env, _ board.Progress) screen.Page {
		return page{env: env, game: game, area: area, read: read, path: widget.NewInput(env, disk.MaxPath), files: newFiles(".")}
	}}
}

// A page shows a folder to browse, under a line where a path can be typed instead.
type page struct {
	env        *screen.Env
	game, area string
	read       Reader
	path       widget.Input
	files      filepicker.Model
	notice     widget.Notice
}

// newFiles returns a picker that only moves: the page decides what Enter does.
func newFiles(folder string) filepicker.Model {
	files := filepicker.New()
	files.CurrentDirectory, _ = filepath.Abs(folder) // without a working folder, it lists nothing
	files.ShowPermissions, files.ShowSize, files.AutoHeight, files.Cursor = false, false, false, "▸"
	bind := func(name string) key.Binding { return key.NewBinding(key.WithKeys(name)) }
	files.KeyMap = filepicker.KeyMap{Down: bind("down"), Up: bind("up"), PageDown: bind("pgdown"), PageUp: bind("pgup")}
	return files
}

// listing is the picker's own message, once a folder has been read.
type listing struct{ tea.Msg }

// folder asks to show one.
type folder string

func (p page) Init() tea.Cmd {
	list := p.files.Init()
	return screen.Load("list", func(context.Context) (listing, error) { return listing{list()}, nil })
}

func commands() command.Table[page] {
	move := func(p *page, name string) tea.Cmd {
		p.move(map[string]rune{"up": tea.KeyUp, "down": tea.KeyDown, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown}[name], 1)
		return nil
	}
	return command.Table[page]{
		{ID: "file.select", Keys: "down up pgdown pgup", Family: "↑↓", Label: "key.select", In: command.HelpLine, With: move},
		{ID: "file.open", Keys: "enter tab", Family: "enter", Label: "ui.file.key", In: command.HelpLine, Run: (*page).openChosen},
		{ID: "file.up", Keys: "left", Label: "ui.file.up", In: command.HelpLine | command.ScreenOnly,
			Run: func(p *page) tea.Cmd { return screen.Tell(folder(filepath.Dir(p.files.CurrentDirectory))) }},
	}
}

func (p *page) move(code rune, times int) {
	for range times {
		p.files, _ = p.files.Update(tea.KeyPressMsg{Code: code}) // moving has no command
	}
}

func (p page) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	p.notice, p.path = p.notice.Update(msg), p.path.Update(msg)
	p.files.SetHeight(min(p.env.Height-9, 24))
	cmd, _ := commands().Run(&p, msg)
	switch msg := msg.(type) {
	case screen.Line:
		cmd = p.openChosen()
	case folder:
		p.files = newFiles(string(msg))
		p.path.SetValue("")
		cmd = p.Init()
	case screen.Done[listing]:
		p.files, _ = p.files.Update(msg.Value.Msg)
	case screen.Done[tea.Cmd]:
		cmd = msg.Value
	case screen.Pointer:
		if rows, err := strconv.Atoi(msg.Area); err == nil && msg.Clicks(msg.Area) {
			p.move(tea.KeyDown, rows)
			p.move(tea.KeyUp, -rows)
			cmd = p.open(p.files.HighlightedPath())
		}
	}
	return p, cmd
}

func (p *page) openChosen() tea.Cmd {
	path := disk.Expand(p.path.Value())
	switch {
	case path == "":
		path = p.files.HighlightedPath()
	case !filepath.IsAbs(path):
		path = filepath.Join(p.files.CurrentDirectory, path)
	}
	return p.open(path)
}

// open goes into a folder, or reads a file.
func (p *page) open(path string) tea.Cmd {
	env, lang, area, read := p.env, p.env.Lang, p.area, p.read
	return screen.Load("read", func(ctx context.Context) (tea.Cmd, error) {
		opened, err := readPath(path, func(r io.Reader) (tea.Cmd, error) { return read(ctx, env, path, r) })
		if err != nil {
			return widget.Refuse(lang.Faults(area, widget.Fit(filepath.Base(path), maxName), err)[0]), nil
		}
		return opened, nil
	})
}

func readPath(path string, read func(io.Reader) (tea.Cmd, error)) (tea.Cmd, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, err
	case info.IsDir():
		return screen.Tell(folder(path)), nil
	case !info.Mode().IsRegular():
		return nil, &game.Error{Code: "not-text"} // a pipe or a device could keep the reader waiting for ever
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return read(file)
}

// listView draws the picker. Names are outside text, so each line is cleaned before it is styled.
func (p page) listView(width int) string {
	t := p.env.Theme
	p.files.Styles = filepicker.Styles{
		Directory:      lipgloss.NewStyle().Transform(func(name string) string { return name + string(filepath.Separator) }),
		EmptyDirectory: lipgloss.NewStyle().SetString(p.env.T("ui.file.none")),
	}
	lines := strings.Split(strings.TrimRight(ansi.Strip(p.files.View()), "\n "), "\n")
	cursor := max(slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, p.files.Cursor) }), 0)
	for i, line := range lines {
		ink := t.Text
		if i == cursor && strings.HasPrefix(line, p.files.Cursor) && p.path.Value() == "" {
			ink = t.Selected
		}
		lines[i] = screen.Area(strconv.Itoa(i-cursor), ink.Gloss().Width(width).Render(widget.Fit(i18n.Plain(line), width)))
	}
	return lipgloss.NewStyle().Height(p.files.Height()).MaxHeight(p.files.Height()).Render(strings.Join(lines, "\n"))
}

func (p page) View() string {
	env, width := p.env, min(p.env.Width-2, 70)
	where := i18n.Plain(p.files.CurrentDirectory)
	if extra := lipgloss.Width(where) - width; extra > 0 {
		where = ansi.TruncateLeft(where, extra+1, "…")
	}
	return lipgloss.JoinVertical(lipgloss.Left,
		env.Theme.Muted.Gloss().Width(width).Height(2).Render(env.T("ui.file.how")), p.path.View(width), "",
		env.Theme.Strong.Render(where), p.listView(width), lipgloss.NewStyle().Height(4).MaxHeight(4).Render(p.notice.View(env, width)))
}

func (p page) Title() screen.Title {
	return screen.Title{Name: p.env.T(p.game + ".name"), Detail: p.env.T("ui.file.open")}
}

func (p page) Commands() []command.Command { return commands().Open(&p) }

func (p page) Types(key string) bool {
	return p.path.Types(key) && (key != "left" || p.path.Value() != "")
}

func (p page) Speak() screen.Speech {
	return screen.Speech{Intro: p.env.T("ui.file.how"), Lines: []string{p.files.CurrentDirectory}, Answer: p.notice.Text}
}
