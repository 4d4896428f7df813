// Package editor is the page where a player draws a nonogram, and sees with
// each stroke whether its clues have one solution.
//
// Every change is kept at once as a draft in the player's store, under the
// name of its file, so leaving without saving loses nothing.
package editor

import (
	"context"
	"slices"
	"strings"
	"time"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

const (
	area = "nonogram"
	// draftSetting is followed by the file's path.
	draftSetting = "nonogram.draft:"
	// lastSetting is the path of the draft that was last worked on.
	lastSetting = "nonogram.last-draft"
	mostUndos   = 1000
)

// A Kit is what the editor borrows from the nonogram's board.
type Kit struct {
	// Deal makes a game of a drawing, to try it out.
	Deal func(*nonogram.Puzzle) board.Deal
	// Miniature draws a whole picture in a canvas, and returns where.
	Miniature func(screen.Canvas, *nonogram.Picture, theme.Style) screen.Canvas
}

type page struct {
	s        *screen.Session
	launcher board.Launcher
	kit      Kit

	doc     Document
	history []drawing
	at      int
	unsaved bool

	cursor game.Cell
	stroke stroke
	view   viewport
	check  check
	// task is a repair or a load, during which the drawing can still change.
	task     screen.Job
	question *question
	notice   screen.Notice
}

// New returns the editor on a document.
func New(launcher board.Launcher, kit Kit, doc Document) screen.Page {
	p := &page{s: launcher.Session(), launcher: launcher, kit: kit}
	p.open(doc)
	return p
}

// Resume returns the editor on the draft that was last worked on, or on a blank grid.
func Resume(launcher board.Launcher, kit Kit) screen.Page {
	player := launcher.Session().Player
	path := player.Setting(lastSetting)
	if path == "" || player.Setting(draftSetting+path) == "" {
		return New(launcher, kit, Document{})
	}
	// With its draft at hand, the file is only wanted to undo to, so it is not waited for.
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	doc, err := Load(ctx, path)
	if err != nil {
		doc = Document{path: path}
	}
	return New(launcher, kit, doc)
}

func (p *page) drawing() drawing { return p.history[p.at] }

func (p *page) open(doc Document) {
	p.doc, p.history, p.at = doc, []drawing{doc.original()}, 0
	p.cursor, p.notice, p.check.result, p.unsaved = game.Cell{}, screen.Notice{}, result{}, false
	draft, err := readDrawing(context.Background(), strings.NewReader(p.s.Player.Setting(draftSetting+doc.path)))
	if err == nil {
		p.history, p.at, p.unsaved = append(p.history, draft), 1, true
		p.say("nonogram-editor.restored")
	}
}

// change makes a drawing the current one: a new undo, or part of the last.
func (p *page) change(d drawing, extend bool) {
	if extend {
		p.at--
	}
	p.history = append(p.history[:p.at+1], d)
	if len(p.history) > mostUndos {
		p.history = slices.Delete(p.history, 0, 1)
	}
	p.moveTo(len(p.history) - 1)
}

func (p *page) moveTo(at int) {
	p.at = at
	p.task.Cancel()
	p.keepDraft()
	p.recheck()
	d := p.drawing()
	p.cursor = game.Cell{Row: min(p.cursor.Row, d.Height()-1), Col: min(p.cursor.Col, d.Width()-1)}
}

func (p *page) keepDraft() {
	draft := p.drawing().puzzle().Non()
	if p.unsaved = draft != p.doc.original().puzzle().Non(); !p.unsaved {
		draft = ""
	}
	p.s.Player.Set(draftSetting+p.doc.path, draft)
	p.s.Player.Set(lastSetting, p.doc.path)
}

func (p *page) say(message string, pairs ...string) {
	p.notice = screen.Good(p.s.T(message, pairs...))
}

func (p *page) complain(file string, err error) {
	if p.notice = screen.Bad(p.s.Faults(area, file, err)[0]); file == "" {
		p.notice.Text = p.s.Sentence(p.notice.Text)
	}
}

func (p *page) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown {
		p.recheck()
	}
	if p.question != nil {
		return p.answer(msg)
	}
	name := screen.KeyName(msg)
	if name != "" {
		p.notice = screen.Notice{}
	}
	if p.paint(msg) {
		return true
	}
	if name == "esc" && (p.task.Running() || p.stroke.pen) {
		p.task.Cancel()
		p.stroke = stroke{}
		return true
	}
	for _, c := range p.commands() {
		if slices.Contains(strings.Fields(c.keys), name) {
			p.stroke = stroke{}
			c.do()
			return true
		}
	}
	return false
}

type command struct {
	keys, label string
	main        bool
	do          func()
}

func (p *page) commands() []command {
	return []command{
		{"s ctrl+s", "nonogram-editor.key.save", true, p.save},
		{"u ctrl+z", "key.undo", true, func() { p.step(-1, "nothing-to-undo") }},
		{"r", "nonogram-editor.key.size", true, p.askSize},
		{"p", "key.play", true, p.play},
		{"ctrl+r ctrl+y", "key.redo", false, func() { p.step(1, "nothing-to-redo") }},
		{"m", "nonogram-editor.key.fix", false, p.fix},
		{"t", "nonogram-editor.key.title", false, p.askTitle},
		{"v", "nonogram-editor.key.invert", false, p.invert},
		{"a", "nonogram-editor.key.save-as", false, p.askName},
		{"o", "nonogram-editor.key.open", false, p.askFile},
		{"n", "nonogram-editor.key.new", false, p.startAnother},
	}
}

func (p *page) Keys() screen.Keys {
	s := p.s
	if p.question != nil {
		return screen.Keys{Main: p.question.keys(s)}
	}
	keys := screen.Keys{
		Main: []key.Binding{s.Key("space", "space", "nonogram-editor.key.flip"), s.Key("d", "d", "nonogram-editor.key.pen")},
		More: append(board.CursorKeys(s),
			s.Key("", s.T("nonogram-board.key.shift"), "nonogram-editor.key.line"), s.Key("backspace", "backspace", "nonogram-editor.key.erase")),
	}
	for _, c := range p.commands() {
		if binding := s.Key(c.keys, strings.Fields(c.keys)[0], c.label); c.main {
			keys.Main = append(keys.Main, binding)
		} else {
			keys.More = append(keys.More, binding)
		}
	}
	keys.Main = append(keys.Main, s.BackKey())
	return keys
}

func (p *page) Explain() (title, text string) {
	return p.s.T("nonogram-editor.title"), p.s.T("nonogram-editor.help")
}

func (p *page) step(by int, refusal string) {
	if at := p.at + by; at >= 0 && at < len(p.history) {
		p.moveTo(at)
	} else {
		p.complain("", &game.Error{Code: refusal})
	}
}

func (p *page) invert() {
	d := p.drawing()
	p.change(d.redrawn(d.Width(), d.Height(), func(row, col int) bool { return !d.Filled(row, col) }), false)
}

func (p *page) play() {
	if p.drawing().isBlank() {
		p.notice = screen.Bad(p.s.T("nonogram-editor.nothing-drawn"))
		return
	}
	p.launcher.Start(p.kit.Deal(p.drawing().puzzle()))
}

// fix changes as few cells as it can to leave one solution.
func (p *page) fix() {
	type repair struct {
		picture *nonogram.Picture
		changed []game.Cell
	}
	d := p.drawing()
	screen.Run(p.s, &p.task, func(ctx context.Context) (r repair, err error) {
		r.picture, r.changed, err = nonogram.MakeUnique(ctx, d.Picture)
		return r, err
	}, func(r repair, err error) {
		switch {
		case err != nil:
			p.complain("", err)
		case len(r.changed) == 0:
			p.say("nonogram-editor.already-unique")
		default:
			d.Picture, p.cursor = r.picture, r.changed[0]
			p.change(d, false)
			p.notice = screen.Good(p.s.N("nonogram-editor.fixed", len(r.changed), "cell", p.s.Cell(p.cursor)))
		}
	})
}
