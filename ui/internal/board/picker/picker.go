// Package picker is the page that finds a puzzle file, for any game.
package picker

import (
	"cmp"
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/disk"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

const separator = string(filepath.Separator)

// mostListed bounds the names on show; typing narrows them.
const mostListed = 500

// maxName is the width of a file's name in a message.
const maxName = 40

// A Reader reads a game's file off the loop, and returns what to do with it on the loop.
type Reader func(ctx context.Context, name string, r io.Reader) (open func(board.Launcher), err error)

// Page returns a game's menu entry for opening a file. The codes of read's errors are looked up in area.
func Page(game, area string, read Reader) board.Page {
	return board.Page{Label: "ui.file.open", Local: true, Open: func(l board.Launcher) screen.Page {
		return &page{l: l, s: l.Session(), game: game, area: area, read: read, path: screen.NewInput(disk.MaxPath)}
	}}
}

// On a page, the path being typed narrows a list of its folder.
type page struct {
	l          board.Launcher
	s          *screen.Session
	game, area string
	read       Reader
	path       *screen.Input
	// names are the folder's entries that match. A folder's name ends in the separator.
	names            []string
	list             screen.List
	notice           screen.Notice
	listing, reading screen.Job
	// early is an Enter or a Tab that came before the names did.
	early screen.Msg
}

func (p *page) refresh() {
	folder, prefix := filepath.Split(disk.Expand(p.path.Value()))
	p.names, p.list, p.notice, p.early = nil, screen.List{}, screen.Notice{}, nil
	work := func(context.Context) ([]string, error) { return namesIn(cmp.Or(folder, "."), prefix) }
	// A folder that cannot be listed is reported if the player insists on it.
	screen.Run(p.s, &p.listing, work, func(names []string, _ error) {
		if p.names = names; p.early != nil {
			p.Update(p.early)
		}
	})
}

// namesIn lists a folder's files, then its folders, leaving out hidden ones unless the prefix asks for them.
func namesIn(folder, prefix string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	var files, folders []string
	for _, entry := range entries {
		switch name := entry.Name(); {
		case !strings.HasPrefix(strings.ToLower(name), strings.ToLower(prefix)), prefix == "" && name[0] == '.':
		case entry.IsDir():
			folders = append(folders, name+separator)
		default:
			files = append(files, name)
		}
	}
	if err == nil && slices.Contains([]string{"", ".", ".."}, prefix) {
		folders = append(folders, ".."+separator)
	}
	names := slices.Concat(files, folders)
	return names[:min(len(names), mostListed)], err
}

func (p *page) items(width int) []screen.Item {
	folder, _ := filepath.Split(p.path.Value())
	items := make([]screen.Item, len(p.names))
	for i, name := range p.names {
		items[i] = screen.Item{Label: screen.Fit(i18n.Plain(name), width), Choose: func() { p.open(folder + name) }}
	}
	return items
}

// open goes into a folder, or reads a file.
func (p *page) open(typed string) {
	path := disk.Expand(typed)
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		p.path.SetValue(strings.TrimPrefix(strings.TrimSuffix(filepath.Clean(path), separator)+separator, "."+separator))
		p.refresh()
		return
	case err == nil && !info.Mode().IsRegular():
		err = &game.Error{Code: "not-text"} // a pipe or a device could keep the reader waiting for ever
	}
	read := p.read
	screen.Run(p.s, &p.reading, func(ctx context.Context) (func(board.Launcher), error) {
		if err != nil {
			return nil, err
		}
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		return read(ctx, path, file)
	}, func(open func(board.Launcher), err error) {
		if err != nil {
			p.notice = screen.Bad(p.s.Faults(p.area, screen.Fit(filepath.Base(path), maxName), err)[0])
			return
		}
		open(p.l)
	})
}

func (p *page) Update(msg screen.Msg) bool {
	before := p.path.Value()
	_, shown := msg.(screen.Shown)
	switch name := screen.KeyName(msg); {
	case shown && p.names == nil:
		p.refresh()
	case (name == "enter" || name == "tab") && p.listing.Running():
		p.early = msg
	case name == "enter" && len(p.names) == 0:
		p.open(cmp.Or(before, "."))
	case name == "tab":
		return p.list.Update(screen.Press("enter"), p.items(0))
	case !p.path.Update(msg):
		return p.list.Update(msg, p.items(0))
	case p.path.Value() != before:
		p.refresh()
	}
	return true
}

func (p *page) Keys() screen.Keys {
	s := p.s
	return screen.Keys{Main: []key.Binding{s.Key("down up", "↑↓", "key.select"), s.Key("enter", "enter", "ui.file.key"), s.BackKey()}}
}

func (p *page) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T(p.game+".name"), s.T("ui.file.open"))
	c = c.Centre(70, min(c.H, 30)).Below(1)
	c.Text(0, 0, s.T("ui.file.how"), s.Theme.Muted)
	p.path.Draw(s, c.Below(2))
	p.list.Draw(s, c.Sub(0, 4, c.W, c.H-8), p.items(c.W-5))
	p.notice.Draw(s, c, c.H-3)
}
