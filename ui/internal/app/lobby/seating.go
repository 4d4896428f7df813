package lobby

import (
	"context"
	"errors"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
)

// sit opens the play page on a seat, or says why there is none.
func (v visit) sit(seat match.Seat, err error) {
	if err != nil {
		v.s.Push(&seatingPage{visit: v, err: err})
		return
	}
	v.s.Home()
	v.s.Push(play.New(v.s, v.game(seat.View().Game), seat))
}

func (v visit) join(gameID, code string) { v.sit(v.visitor.Join(gameID, code)) }

func (v visit) joinOrOpen(route Route) {
	seat, err := v.visitor.Join(route.Game.ID, route.Code)
	if !errors.Is(err, &game.Error{Code: room.NoSuchRoom}) {
		v.sit(seat, err)
		return
	}
	v.open(route.Game, tableOptions(route.Game, route.Options, v.s), room.Setup{Code: route.Code, Private: true, Clock: route.Clock})
}

func (v visit) quick(g *board.Game) {
	if seat, found := v.visitor.Quick(g.ID); found {
		v.sit(seat, nil)
		return
	}
	v.open(g, nil, room.Setup{Quick: true})
}

func (v visit) open(g *board.Game, options match.Options, setup room.Setup) {
	setup.Lang = string(v.s.Lang)
	v.s.Push(&seatingPage{visit: v, game: g, options: options, setup: setup})
}

// seatingPage stands in for a table while its first game is dealt, and says why if there is no seat.
type seatingPage struct {
	visit
	game    *board.Game
	options match.Options
	setup   room.Setup
	err     error
	job     screen.Job
}

func (p *seatingPage) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown && p.err == nil && !p.job.Running() {
		g, options, lang := p.game, p.options, p.s.Lang
		screen.Run(p.s, &p.job, func(ctx context.Context) (match.Record, error) { return deal(ctx, g, options, lang) }, p.dealt)
	}
	if screen.KeyName(msg) == "enter" && p.err != nil {
		p.s.Pop()
		return true
	}
	return false
}

func (p *seatingPage) dealt(first match.Record, err error) {
	var seat match.Seat
	if p.setup.First = first; err == nil {
		seat, err = p.visitor.Open(p.setup)
	}
	if p.err = err; err == nil {
		p.sit(seat, nil)
	}
}

func (p *seatingPage) Keys() screen.Keys { return screen.Keys{Main: []key.Binding{p.s.BackKey()}} }

func (p *seatingPage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("lobby.title"), "")
	if p.err == nil {
		c.Middle(c.H/2, s.T("play.dealing"), s.Theme.Muted)
		return
	}
	area := "lobby"
	if p.game != nil {
		area = p.game.ID
	}
	lines := screen.Wrap(s.Sentence(s.Error(area, p.err)), 64)
	for y, line := range lines {
		c.Centre(c.W, len(lines)).Middle(y, line, s.Theme.Warn)
	}
}
