package sudoku

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

const separator = string(filepath.Separator)

// mostListed bounds the names on show; typing narrows them.
const mostListed = 500

// openPage finds a file: the path being typed narrows a list of its folder.
type openPage struct {
	l    board.Launcher
	s    *screen.Session
	path *screen.Input
	// names are the folder's entries that match. A folder's name ends in the separator.
	names            []string
	list             screen.List
	notice           notice
	listing, reading screen.Job
}

func newOpenPage(l board.Launcher) screen.Page {
	return &openPage{l: l, s: l.Session(), path: screen.NewInput(maxPath)}
}

// expandHome reads a leading ~ as a shell would.
func expandHome(s *screen.Session, path string) string {
	if rest, found := strings.CutPrefix(path, "~"+separator); found {
		return cmp.Or(s.Getenv("HOME"), "~") + separator + rest
	}
	return path
}

func (p *openPage) refresh() {
	folder, prefix := filepath.Split(expandHome(p.s, p.path.Value()))
	p.names, p.list, p.notice = nil, screen.List{}, notice{}
	work := func(context.Context) ([]string, error) { return namesIn(cmp.Or(folder, "."), prefix) }
	// A folder that cannot be listed is reported if the player insists on it.
	screen.Run(p.s, &p.listing, work, func(names []string, _ error) { p.names = names })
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

func (p *openPage) items(width int) []screen.Item {
	folder, _ := filepath.Split(p.path.Value())
	items := make([]screen.Item, len(p.names))
	for i, name := range p.names {
		items[i] = screen.Item{Label: screen.Fit(i18n.Plain(name), width), Choose: func() { p.open(folder + name) }}
	}
	return items
}

// open goes into a folder, or reads a file.
func (p *openPage) open(typed string) {
	path := expandHome(p.s, typed)
	info, err := os.Stat(path)
	switch {
	case err == nil && info.IsDir():
		p.path.SetValue(strings.TrimPrefix(strings.TrimSuffix(filepath.Clean(path), separator)+separator, "."+separator))
		p.refresh()
		return
	case err == nil && !info.Mode().IsRegular():
		err = &game.Error{Code: "not-text"} // a pipe or a device could keep the reader waiting for ever
	}
	screen.Run(p.s, &p.reading, func(ctx context.Context) (Collection, error) {
		if err != nil {
			return Collection{}, err
		}
		return readFile(ctx, path)
	}, func(c Collection, err error) {
		if err != nil {
			p.notice = bad(p.s.Faults(fileArea, screen.Fit(filepath.Base(path), maxTitle), err)[0])
			return
		}
		c.Open(p.l)
	})
}

func readFile(ctx context.Context, path string) (Collection, error) {
	file, err := os.Open(path)
	if err != nil {
		return Collection{}, err
	}
	defer file.Close()
	return ReadCollection(ctx, path, file)
}

func (p *openPage) Update(msg screen.Msg) bool {
	before := p.path.Value()
	_, shown := msg.(screen.Shown)
	switch name := screen.KeyName(msg); {
	case shown && p.names == nil:
		p.refresh()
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

func (p *openPage) Keys() screen.Keys {
	s := p.s
	return screen.Keys{Main: []key.Binding{s.Key("down up", "↑↓", "key.select"), s.Key("enter", "enter", "sudoku-board.key.open"), s.BackKey()}}
}

func (p *openPage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("sudoku.name"), s.T("sudoku.page.open"))
	c = c.Centre(70, min(c.H, 30)).Below(1)
	c.Text(0, 0, s.T("sudoku-board.open.how"), s.Theme.Muted)
	p.path.Draw(s, c.Below(2))
	p.list.Draw(s, c.Sub(0, 4, c.W, c.H-8), p.items(c.W-5))
	p.notice.draw(s, c, c.H-3)
}
