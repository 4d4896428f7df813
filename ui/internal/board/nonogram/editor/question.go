package editor

import (
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/board"
	"grille/ui/internal/disk"
	"grille/ui/internal/screen"
)

// A question takes a line of text or, when it has no input, a yes or a no.
type question struct {
	prompt string
	input  *screen.Input
	done   func(answer string)
}

func (q *question) keys(s *screen.Session) []key.Binding {
	if q.input == nil {
		return []key.Binding{s.Key("enter", "enter", "key.yes"), s.Key("esc", "esc", "key.no")}
	}
	return []key.Binding{s.Key("enter", "enter", "nonogram-editor.key.ok"), s.Key("esc", "esc", "key.cancel")}
}

func (p *page) ask(message, initial string, done func(string)) {
	p.question = &question{p.s.T(message), screen.NewInput(disk.MaxPath), done}
	p.question.input.SetValue(initial)
}

func (p *page) answer(msg screen.Msg) bool {
	q := p.question
	switch name := screen.KeyName(msg); {
	case q.input != nil && q.input.Update(msg):
	case name == "enter" && q.input != nil:
		p.question = nil
		q.done(strings.TrimSpace(q.input.Value()))
	case screen.IsYes(name):
		p.question = nil
		q.done("")
	case name == "esc", name == "n":
		p.question = nil
	default:
		return false
	}
	return true
}

func (p *page) askTitle() {
	p.ask("nonogram-editor.ask-title", p.drawing().title, func(title string) {
		if d := p.drawing(); title != d.title {
			d.title = title
			p.change(d, false)
		}
	})
}

func (p *page) askSize() {
	p.ask("nonogram-editor.ask-size", "", func(answer string) {
		if answer == "" {
			return
		}
		if size, ok := board.ParseSize(answer); !ok {
			p.notice = screen.Bad(p.s.T("nonogram-editor.not-a-size", "text", answer))
		} else if err := checkSize(size.Width, size.Height); err != nil {
			p.complain("", err)
		} else {
			p.resize(size.Width, size.Height)
		}
	})
}

// resize keeps the top left corner, and asks before it cuts off any filled cell.
func (p *page) resize(width, height int) {
	d := p.drawing()
	resized := d.redrawn(width, height, func(row, col int) bool { return row < d.Height() && col < d.Width() && d.Filled(row, col) })
	apply := func(string) { p.change(resized, false) }
	if lost := strings.Count(d.String(), "#") - strings.Count(resized.String(), "#"); lost > 0 {
		p.question = &question{prompt: p.s.N("nonogram-editor.ask-crop", lost), done: apply}
	} else {
		apply("")
	}
}
