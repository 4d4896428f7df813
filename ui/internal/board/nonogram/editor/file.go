package editor

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/disk"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// ask opens a prompt. accept judges an answer off the loop, and returns what it does to the canvas. An empty one does nothing.
func (c *canvas) ask(label, initial string, accept func(ctx context.Context, answer string) (edit, error)) tea.Cmd {
	return screen.Push(widget.NewPrompt(c.env, widget.Question{
		Title: "nonogram-editor.title", Label: label, Action: "nonogram-editor.key.ok", Area: area, Width: 64, Limit: disk.MaxPath, Initial: initial,
		Accept: func(ctx context.Context, answer string) (tea.Cmd, error) {
			if answer == "" && initial == "" {
				return nil, nil
			}
			done, err := accept(ctx, answer)
			return screen.Tell(done), err
		},
	}))
}

func (c *canvas) askTitle() tea.Cmd {
	return c.ask("nonogram-editor.ask-title", c.drawing().title, func(_ context.Context, title string) (edit, error) {
		return func(c *canvas) tea.Cmd {
			d := c.drawing()
			d.title = title
			return c.change(d)
		}, nil
	})
}

func (c *canvas) askSize() tea.Cmd {
	return c.ask("nonogram-editor.ask-size", "", func(_ context.Context, answer string) (edit, error) {
		size, ok := board.ParseSize(answer)
		if !ok {
			return nil, &game.Error{Code: "not-a-size", Details: map[string]string{"text": answer}}
		}
		return func(c *canvas) tea.Cmd { return c.resize(size) }, checkSize(size.Width, size.Height)
	})
}

// resize keeps the top left corner, and asks before it cuts off any filled cell.
func (c *canvas) resize(size board.Size) tea.Cmd {
	d := c.drawing()
	resized := d.redrawn(size, func(row, col int) int {
		if row < d.Height() && col < d.Width() {
			return d.Colour(row, col)
		}
		return 0
	})
	if lost := d.filled() - resized.filled(); lost > 0 {
		c.question = &question{c.env.N("nonogram-editor.ask-crop", lost), func(c *canvas) tea.Cmd { return c.change(resized) }}
		return nil
	}
	return c.change(resized)
}

func isNon(path string) bool { return strings.EqualFold(filepath.Ext(path), ".non") }

func (c *canvas) save() tea.Cmd {
	if isNon(c.doc.path) {
		return c.saveAs(c.doc.path, false)
	}
	return c.askName()
}

func (c *canvas) askName() tea.Cmd {
	name := strings.TrimSuffix(c.doc.path, filepath.Ext(c.doc.path))
	if name == "" {
		words := strings.FieldsFunc(c.drawing().title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		name = strings.ToLower(strings.Join(words, "-"))
	}
	return c.ask("nonogram-editor.ask-name", name, func(_ context.Context, name string) (edit, error) {
		if name == "" {
			return command.Does[canvas](nil), nil
		} else if !isNon(name) {
			name += ".non"
		}
		return func(c *canvas) tea.Cmd { return c.saveAs(typedPath(name), false) }, nil
	})
}

// typedPath reads a path as a shell would.
func typedPath(path string) string {
	path = disk.Expand(path)
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// saveAs writes the file, but asks first if that would lose what it holds.
func (c *canvas) saveAs(path string, agreed bool) tea.Cmd {
	doc, d, l, name := c.doc, c.drawing(), c.env.Lang, widget.Fit(i18n.Plain(filepath.Base(path)), 30)
	return screen.Load("save", func(context.Context) (tea.Cmd, error) {
		if !agreed && doc.wouldLose(path) {
			return screen.Tell(edit(func(c *canvas) tea.Cmd {
				c.question = &question{l.T("nonogram-editor.ask-replace", "file", name), func(c *canvas) tea.Cmd { return c.saveAs(path, true) }}
				return nil
			})), nil
		}
		if err := disk.Replace(path, []byte(d.text())); err != nil {
			return widget.Refuse(l.Faults(area, name, err)[0]), nil
		}
		return screen.Tell(edit(func(c *canvas) tea.Cmd {
			spent := c.setting
			if c.doc, c.setting = (Document{path, d}), newDraftSetting(path); path != doc.path {
				c.others = nil
			}
			return tea.Batch(screen.Set(spent, ""), c.keepDraft(), widget.Praise(l.T("nonogram-editor.saved", "file", name)))
		})), nil
	})
}

func (c *canvas) askFile() tea.Cmd {
	stored := c.stored
	return c.ask("nonogram-editor.ask-file", "", func(ctx context.Context, name string) (edit, error) {
		path := typedPath(name)
		drafts := draftsOf(ctx, stored, path)
		if _, err := os.Stat(path); err != nil && drafts == nil {
			return nil, err
		}
		doc, err := Load(ctx, path)
		return func(c *canvas) tea.Cmd { return c.open(opened{doc, drafts}) }, err
	})
}

// startAnother leaves a file, whose draft is kept, for the drawing with no
// name. On that one it asks, since there is only one.
func (c *canvas) startAnother() tea.Cmd {
	wipe := func(c *canvas) tea.Cmd { return c.change(blank()) }
	switch {
	case c.doc.path != "":
		stored := c.stored
		return screen.Load("open", func(ctx context.Context) (opened, error) { return opened{drafts: draftsOf(ctx, stored, "")}, nil })
	case c.drawing().isBlank():
		return wipe(c)
	}
	c.question = &question{c.env.T("nonogram-editor.ask-wipe"), wipe}
	return nil
}
