package lobby

import (
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/room"
	"grille/ui/internal/screen"
)

// promptPage asks for a line of text, until one is accepted.
type promptPage struct {
	s *screen.Session
	// key is the message of its title; key.prompt and key.note go above and below the field.
	key    string
	input  *screen.Input
	accept func(string) error
	err    error
}

func (v visit) askName(suggestion string) {
	page := &promptPage{s: v.s, key: "lobby.name", input: screen.NewInput(room.MaxName), accept: v.visitor.Claim}
	page.input.SetValue(strings.ReplaceAll(suggestion, "#", ""))
	v.s.Push(page)
}

func (v visit) askCode() {
	v.s.Push(&promptPage{s: v.s, key: "lobby.join", input: screen.NewInput(256), accept: func(text string) error {
		// A whole invitation may be pasted: it ends with the code.
		code := text[strings.LastIndexByte(text, ' ')+1:]
		seat, err := v.visitor.Join("", screen.Fit(code, 2*room.MaxCode))
		if err == nil {
			v.sit(seat, nil)
		}
		return err
	}})
}

func (p *promptPage) Update(msg screen.Msg) bool {
	if screen.KeyName(msg) == "enter" {
		if p.err = p.accept(strings.TrimSpace(p.input.Value())); p.err == nil {
			p.s.Remove(p)
		}
		return true
	}
	if !p.input.Update(msg) {
		return false
	}
	p.err = nil
	return true
}

func (p *promptPage) Keys() screen.Keys {
	return screen.Keys{Main: []key.Binding{p.s.Key("enter", "enter", "lobby.key.confirm"), p.s.BackKey()}}
}

func (p *promptPage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T(p.key), "").Centre(56, 8)
	c.Text(1, 0, s.T(p.key+".prompt"), s.Theme.Text)
	field := c.Sub(0, 1, c.W, 3).Box(screen.Round, s.Theme.Faint)
	p.input.Draw(s, field.Sub(1, 0, field.W-2, 1))
	if below := c.Sub(1, 4, c.W-2, 4); p.err != nil {
		below.Paragraph(0, "✕ "+s.Sentence(s.Error("lobby", p.err)), s.Theme.Warn)
	} else {
		below.Paragraph(0, s.T(p.key+".note"), s.Theme.Muted)
	}
}
