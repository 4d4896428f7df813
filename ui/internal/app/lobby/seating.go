package lobby

import (
	"context"
	"errors"
	"maps"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A seating stands in for a table until the player has a seat at it, and says
// why if there is none. It seats nobody while it is out of view.
type seating struct {
	visit
	// find, if set, looks for a table that is there already.
	find func() (match.Seat, error)
	// asked are the options that the player gave, which such a table may not have.
	asked match.Options
	// Failing that, a game is dealt if one is set, and then is given its record.
	game    *board.Game
	options match.Options
	then    func(first match.Record) (tea.Cmd, error)

	shown bool
	wait  widget.Wait
	fault widget.Notice
}

var noSuchRoom = &game.Error{Code: room.NoSuchRoom}

func (v visit) seat(find func() (match.Seat, error)) tea.Cmd {
	return screen.Push(seating{visit: v, find: find})
}

func (v visit) join(gameID, code string) tea.Cmd {
	return v.seat(func() (match.Seat, error) { return v.visitor.Join(gameID, code) })
}

func (v visit) watch(gameID, code string) tea.Cmd {
	return v.seat(func() (match.Seat, error) { return v.visitor.Watch(gameID, code) })
}

// dealing returns the page that deals a first game, and goes on with a setup that has it.
func (v visit) dealing(g *board.Game, options match.Options, setup room.Setup, then func(room.Setup) (tea.Cmd, error)) seating {
	setup.Wish = v.remembered(g, options).Choices()
	return seating{visit: v, game: g, options: setup.Wish, then: func(first match.Record) (tea.Cmd, error) {
		setup.First, setup.Lang, setup.Clock, setup.Increment = first, string(v.env.Lang), first.Clock.Base, first.Clock.Increment
		return then(setup)
	}}
}

func (v visit) openTable(setup room.Setup) (tea.Cmd, error) { return v.sit(v.visitor.Open(setup)) }

// joinOrOpen says when it opens, since a slip in a friend's table's name would leave both waiting.
func (v visit) joinOrOpen(route Route) tea.Cmd {
	p := v.dealing(route.Game, route.Options, room.Setup{Code: route.Code, Private: true, Rated: route.Rated}, func(setup room.Setup) (tea.Cmd, error) {
		news := v.env.T("lobby.opened", "code", route.Code)
		if near := v.visitor.Near(route.Game.ID, route.Code); near != "" {
			news = v.env.T("lobby.opened.near", "near", near)
		}
		seat, err := v.visitor.Open(setup)
		cmd, err := v.sit(seat, err)
		if err == nil && len(seat.View().Table.Company) == 1 {
			cmd = tea.Batch(cmd, widget.Say(news))
		}
		return cmd, err
	})
	p.find = func() (match.Seat, error) { return v.visitor.Join(route.Game.ID, route.Code) }
	p.asked = route.Options
	return screen.Push(p)
}

func (v visit) askCode() screen.Page {
	return v.prompt("lobby.join", 256, "", func(text string) (tea.Cmd, error) {
		// A whole invitation may be pasted: it ends with the code.
		return v.join("", widget.Fit(text[strings.LastIndexByte(text, ' ')+1:], 2*room.MaxCode)), nil
	})
}

// prompt asks for a line. The key is the message of its title; key.prompt and key.note go above and below the field.
func (v visit) prompt(key string, limit int, initial string, accept func(string) (tea.Cmd, error)) screen.Page {
	return widget.NewPrompt(v.env, question(key, limit, initial, accept))
}

func question(key string, limit int, initial string, accept func(string) (tea.Cmd, error)) widget.Question {
	return widget.Question{
		Title: key, Label: key + ".prompt", Note: key + ".note", Action: "lobby.key.confirm", Area: "lobby", Width: 56, Limit: limit, Initial: initial,
		Accept: func(_ context.Context, answer string) (tea.Cmd, error) { return accept(answer) },
	}
}

func (seating) Init() tea.Cmd { return nil }

func (p seating) Update(msg tea.Msg) (_ screen.Page, cmd tea.Cmd) {
	switch msg := msg.(type) {
	case screen.Shown:
		p.shown = true
		cmd = p.begin()
	case screen.Hidden:
		p.shown = false
	case screen.Done[match.Record]:
		cmd = p.wait.Stop()
		if msg.Err != nil {
			p.fault = widget.Fault(p.env, p.game.ID, msg.Err)
		} else if p.shown {
			cmd = tea.Batch(cmd, p.goOn(p.then(msg.Value)))
		}
	default:
		cmd, _ = seatingCommands().Run(&p, msg)
		if cmd == nil {
			p.wait, cmd = p.wait.Update(p.env, msg)
		}
	}
	return p, cmd
}

func (p *seating) begin() tea.Cmd {
	if p.fault.Text != "" || p.wait.Going() {
		return nil
	}
	if p.find != nil {
		if seat, err := p.find(); p.game == nil || !errors.Is(err, noSuchRoom) {
			cmd, err := p.sit(seat, err)
			if err == nil && p.overruled(seat.View().Options) {
				cmd = tea.Batch(cmd, widget.Say(p.env.T("lobby.other-terms")))
			}
			return p.goOn(cmd, err)
		}
	}
	g, options, lang := p.game, p.options, p.env.Lang
	return tea.Batch(p.wait.Start(), screen.Prepare("deal", func(ctx context.Context) (match.Record, error) { return deal(ctx, g, options, lang) }))
}

// overruled reports whether the options asked for would make another game than a table's.
func (p *seating) overruled(table match.Options) bool {
	if len(p.asked) == 0 {
		return false
	}
	wanted := maps.Clone(table)
	maps.Copy(wanted, p.asked)
	return describe(p.env.Lang, p.game, wanted) != describe(p.env.Lang, p.game, table)
}

func (p *seating) goOn(cmd tea.Cmd, err error) tea.Cmd {
	if err != nil {
		p.fault = widget.Fault(p.env, "lobby", err)
		return nil
	}
	return cmd
}

// sit returns the command that shows a seat over the lobby, or over its tournament.
func (v visit) sit(seat match.Seat, err error) (tea.Cmd, error) {
	if err != nil {
		return nil, err
	}
	view, under := seat.View(), tea.Cmd(screen.Home)
	if view.Table.Tournament != "" {
		under = tea.Batch(under, v.openTournament(view.Table.Tournament))
	}
	return tea.Batch(under, screen.Push(play.NewTable(v.env, v.games.Find(view.Game), seat, v.player).HeardBy(listener{v.visitor}))), nil
}

type listener struct{ *room.Visitor }

func (l listener) Mute(id string) error { return l.Regard(id, room.Muted) }

func seatingCommands() command.Table[seating] {
	return command.Table[seating]{{
		ID: "seating.back", Keys: "enter esc backspace", Family: "enter", Label: "key.back", In: command.HelpLine,
		When: func(p *seating) bool { return p.fault.Text != "" }, Run: command.Does[seating](screen.Pop),
	}}
}

func (p seating) View() string {
	return p.fault.View(p.env, min(p.env.Width-2, 64)) + p.wait.View(p.env, "play.dealing")
}

func (p seating) Title() screen.Title         { return screen.Title{Name: p.env.T("lobby.title")} }
func (p seating) Commands() []command.Command { return seatingCommands().Open(&p) }
func (p seating) Speak() screen.Speech        { return screen.Speech{Lines: []string{p.fault.Text}} }
