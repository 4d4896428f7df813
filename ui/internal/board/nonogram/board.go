package nonogram

import (
	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

type bindings = []key.Binding

// playBoard is an easel in a match.
type playBoard struct {
	*easel
	host board.Host
}

func newBoard(host board.Host) board.Board {
	return &playBoard{host: host, easel: newEasel(host.Session(), host.View().State.(*nonogram.State), func(moves []game.Move, extend bool) bool {
		if extend {
			return host.Do(match.Action{Verb: match.Extend, Moves: moves})
		}
		return host.Play(moves...)
	})}
}

func (b *playBoard) Update(msg screen.Msg) bool {
	view := b.host.View()
	if _, changed := msg.(board.Changed); changed {
		if state := view.State.(*nonogram.State); state != b.state {
			b.show(state)
		}
		return true
	}
	switch name := screen.KeyName(msg); {
	case view.Over():
		return false
	case len(view.Mine) == 0:
		return b.look(msg)
	case name == "A" || name == "D":
		if !b.settleTentative(name == "A") {
			b.host.Refuse(b.s.T("nonogram-board.no-tentative"))
		}
		return true
	}
	return b.update(msg)
}

func (b *playBoard) Keys() screen.Keys {
	s, view := b.s, b.host.View()
	if view.Over() || len(view.Mine) == 0 {
		return screen.Keys{}
	}
	keys := b.keys()
	if b.tentative {
		keys.Main = append(keys.Main, s.Key("n", "n", "nonogram-board.key.firm"),
			s.Key("A", "A", "nonogram-board.key.accept"), s.Key("D", "D", "nonogram-board.key.discard"))
	} else {
		keys.Main = append(keys.Main, s.Key("n", "n", "nonogram-board.key.tentative"))
		keys.More = append(keys.More, s.Key("A", "A", "nonogram-board.key.accept-all"), s.Key("D", "D", "nonogram-board.key.discard-all"))
	}
	return keys
}

func (b *playBoard) Draw(c screen.Canvas, roomy bool) screen.Canvas {
	if b.state.Outcome().Over {
		return b.drawSolved(c)
	}
	grid, side := b.place(c)
	b.drawGrid(grid)
	const raceRows = 11
	switch {
	case roomy && side.H < hintRows+messageRows+2:
		return b.drawCutClues(side)
	case roomy:
		return b.drawSide(side, hintRows)
	case b.host.View().Table != nil:
		return b.drawSide(side, min(len(b.host.View().Players)+messageRows, raceRows))
	}
	return b.drawSide(side, messageRows)
}

// drawSolved shows the picture alone, beside the result card.
func (b *playBoard) drawSolved(c screen.Canvas) screen.Canvas {
	const cardWidth, cardHeight = 32, 14
	c = c.Centre(min(c.W, 110)-2, c.H)
	drawingOf(b.state).drawFramed(c.Sub(0, 0, c.W-cardWidth-1, c.H), b.s.Theme, b.name())
	return c.Sub(c.W-cardWidth, (c.H-cardHeight)/2, cardWidth, c.H)
}

// name returns what the picture shows, if that is known.
func (b *playBoard) name() string {
	options := b.host.View().Options
	if picture, found := levels.PictureByID(options["picture"]); found {
		return picture.Name(string(b.s.Lang))
	}
	return options["title"]
}
