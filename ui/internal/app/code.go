package app

import (
	"context"
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
)

// ReadCode returns the puzzle in a share code, or in a whole message that
// ends with the command to open one.
func ReadCode(text string) (*board.Game, game.State, error) {
	if _, code, found := strings.Cut(text, "grille open"); found {
		text = code
	}
	letter, puzzle, err := match.ReadCode(text)
	if err != nil {
		return nil, nil, err
	}
	for _, g := range catalog.Games() {
		if g.Letter == letter {
			state, err := g.Open(puzzle)
			return g, state, err
		}
	}
	return nil, nil, &game.Error{Code: game.BadPuzzle}
}

// PlayShared starts a puzzle from a share code.
func PlayShared(s *screen.Session, g *board.Game, state game.State) {
	lang := s.Lang
	play.NewLauncher(s, g).Prepare(func(ctx context.Context) (board.Deal, error) { return g.Adopt(ctx, state, lang) })
}

// codePage takes a share code, typed or pasted.
type codePage struct {
	s     *screen.Session
	input *screen.Input
	err   error
}

func newCodePage(s *screen.Session, text string) *codePage {
	p := &codePage{s: s, input: screen.NewInput(2 * match.MaxCode)}
	p.input.SetValue(text)
	return p
}

func (p *codePage) open() {
	g, state, err := ReadCode(p.input.Value())
	if p.err = err; err == nil {
		p.s.Remove(p)
		PlayShared(p.s, g, state)
	}
}

func (p *codePage) Update(msg screen.Msg) bool {
	if screen.KeyName(msg) == "enter" {
		p.open()
		return true
	}
	if !p.input.Update(msg) {
		return false
	}
	p.err = nil
	return true
}

func (p *codePage) Keys() screen.Keys {
	return screen.Keys{Main: []key.Binding{p.s.Key("enter", "enter", "key.play"), p.s.BackKey()}}
}

func (p *codePage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("ui.menu.open"), "").Centre(74, 8)
	c.Text(1, 0, s.T("ui.code-prompt"), s.Theme.Muted)
	field := c.Sub(0, 1, c.W, 3).Box(screen.Round, s.Theme.Faint)
	p.input.Draw(s, field.Sub(1, 0, field.W-2, 1))
	if p.err != nil {
		c.Sub(1, 4, c.W-2, 4).Paragraph(0, "✕ "+s.Sentence(s.Error("ui", p.err)), s.Theme.Warn)
	}
}
