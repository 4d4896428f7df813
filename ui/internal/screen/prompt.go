package screen

import (
	"strings"

	"charm.land/bubbles/v2/key"
)

// A Question is a line of text to ask for.
type Question struct {
	// Title, Label and Action are the keys of its heading, of the words above the
	// field and of what Enter does. Note, if set, goes below the field.
	Title, Label, Action, Note string
	// Area is where the codes of Accept's errors are looked up.
	Area string
	// Width is that of the field, and Limit the most characters in an answer.
	Width, Limit int
	Initial      string
	Accept       func(answer string) error
}

// A Prompt is the page that asks a question, until an answer is accepted.
type Prompt struct {
	s        *Session
	question Question
	input    *Input
	err      error
}

// NewPrompt returns the page of a question.
func NewPrompt(s *Session, q Question) *Prompt {
	p := &Prompt{s: s, question: q, input: NewInput(q.Limit)}
	p.input.SetValue(q.Initial)
	return p
}

// Submit offers the answer as it stands, and closes the page if it is accepted.
func (p *Prompt) Submit() {
	if p.err = p.question.Accept(strings.TrimSpace(p.input.Value())); p.err == nil {
		p.s.Remove(p)
	}
}

// Update edits the answer, and submits it on Enter.
func (p *Prompt) Update(msg Msg) bool {
	if KeyName(msg) == "enter" {
		p.Submit()
		return true
	}
	if !p.input.Update(msg) {
		return false
	}
	p.err = nil
	return true
}

// Keys implements [Page].
func (p *Prompt) Keys() Keys {
	return Keys{Main: []key.Binding{p.s.Key("enter", "enter", p.question.Action), p.s.BackKey()}}
}

// Draw implements [Page]. A refusal takes the place of the note.
func (p *Prompt) Draw(c Canvas) {
	s, q := p.s, p.question
	c = s.Heading(c, s.T(q.Title), "").Centre(q.Width, 8)
	c.Text(1, 0, s.T(q.Label), s.Theme.Text)
	field := c.Sub(0, 1, c.W, 3).Box(Round, s.Theme.Faint)
	p.input.Draw(s, field.Sub(1, 0, field.W-2, 1))
	if below := c.Sub(1, 4, c.W-2, 4); p.err != nil {
		below.Paragraph(0, "✕ "+s.Sentence(s.Error(q.Area, p.err)), s.Theme.Warn)
	} else if q.Note != "" {
		below.Paragraph(0, s.T(q.Note), s.Theme.Muted)
	}
}
