// Package editor is the page where a player draws a nonogram, and sees with
// each stroke whether its clues have one solution.
//
// Every change is kept at once as a draft in the player's store, under the
// name of its file, so leaving without saving loses nothing.
package editor

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const area = "nonogram"

// A Tryout returns the command that plays a drawing.
type Tryout func(*nonogram.Puzzle) tea.Cmd

// A page frames a canvas, with its notices and its questions.
type page struct {
	env   *screen.Env
	frame frame.Model
	start tea.Cmd
}

// New returns the editor on a document.
func New(env *screen.Env, stored board.Progress, play Tryout, doc Document) screen.Page {
	return newPage(env, stored, play, func(ctx context.Context) (opened, error) { return opened{doc, draftsOf(ctx, stored, doc.path)}, nil })
}

// Resume returns the editor on the draft that was last worked on, or on the drawing with no name.
func Resume(env *screen.Env, stored board.Progress, play Tryout) screen.Page {
	return newPage(env, stored, play, func(ctx context.Context) (opened, error) {
		path := stored.Reread(lastSetting)[lastSetting]
		drafts := draftsOf(ctx, stored, path)
		if path == "" || drafts == nil {
			return opened{drafts: draftsOf(ctx, stored, "")}, nil
		}
		// With its draft at hand, the file is only wanted to undo to, so it is not waited for.
		ctx, cancel := context.WithTimeout(ctx, 200*time.Millisecond)
		defer cancel()
		if doc, err := Load(ctx, path); err == nil {
			return opened{doc, drafts}, nil
		}
		return opened{Document{path: path}, drafts}, nil
	})
}

func newPage(env *screen.Env, stored board.Progress, play Tryout, load func(context.Context) (opened, error)) page {
	c := canvas{env: env, stored: stored, play: play, history: []drawing{blank()}, setting: newDraftSetting(""), colour: 1, Window: paint.NewWindow(env)}
	c.Hold(paint.Needs{Size: board.SizeOf(c.drawing())})
	return page{env, frame.New(env, c), screen.Load("open", load)}
}

func (p page) canvas() canvas { return p.frame.Board.(canvas) }

func (p page) Init() tea.Cmd { return p.start }

func (p page) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var cmd tea.Cmd
	p.frame, cmd = p.frame.Update(msg)
	c, content := p.canvas(), frame.Content{}
	switch {
	case c.question != nil:
		content.Panel = frame.Panel{Title: p.env.T("play.sure"), Text: c.question.text, Commands: p.env.Bind(c.Commands()), Card: true}
	case c.repairing:
		content.Status.Text = p.env.T("nonogram-editor.working")
	case c.stroke.pen:
		content.Status.Text = p.env.T("nonogram-editor.pen-down")
	case c.anchor != nil:
		content.Status.Text = p.env.T("nonogram-editor.anchored", "cell", p.env.Cell(*c.anchor))
	}
	cmd = tea.Batch(cmd, p.frame.Show(content))
	return p, cmd
}

func (p page) View() string         { return p.frame.View() }
func (p page) Speak() screen.Speech { return p.frame.Speak() }

// Hovers implements [screen.Hoverer].
func (page) Hovers() bool { return true }

func (p page) Commands() []command.Command {
	return slices.Concat(p.frame.Commands(), p.frame.Board.Commands())
}

func (p page) Title() screen.Title {
	c, name := p.canvas(), p.env.T("nonogram-editor.untitled")
	if c.doc.path != "" {
		name = filepath.Base(c.doc.path)
	}
	title := screen.Title{
		Name: p.env.T("nonogram-editor.title"), Detail: c.Label() + " · " + widget.Fit(i18n.Plain(cmp.Or(c.drawing().title, name)), 28),
		About: p.env.T("nonogram-editor.help"), Moves: p.env.T("nonogram-editor.moves"),
	}
	if c.unsaved && !p.env.Plain {
		title.Detail += " · " + p.env.T("nonogram-editor.draft")
	}
	return title
}
