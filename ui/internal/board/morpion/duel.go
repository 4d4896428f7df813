package morpion

import (
	"context"
	"strconv"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// A duel is the board of a game in play.
type duel struct {
	host     board.Host
	s        *screen.Session
	cursor   game.Cell
	typed    address
	picture  picture
	opponent *morpion.Opponent
	// step is the hint on show, if stage is not Hidden.
	step  morpion.Step
	stage board.Stage
}

func newDuel(host board.Host) board.Board {
	d := &duel{host: host, s: host.Session()}
	rules := d.state().Rules()
	d.cursor = game.Cell{Row: rules.Height() / 2, Col: rules.Width() / 2}
	d.typed = address{rules: rules}
	return d
}

func (d *duel) state() *morpion.State { return d.host.View().State.(*morpion.State) }

// seated reports whether the player has a part in a game still in play.
func (d *duel) seated() bool {
	v := d.host.View()
	return !v.Over() && len(v.Mine) > 0
}

func (d *duel) reviewable() bool {
	v := d.host.View()
	return v.Over() && v.Cursor > 0 && (v.Table == nil || !v.Table.Running)
}

func (d *duel) Update(msg screen.Msg) bool {
	name := screen.KeyName(msg)
	if name == "r" && d.reviewable() {
		d.s.Push(newReview(d.host))
		return true
	}
	if !d.seated() {
		return false
	}
	if click, ok := msg.(tea.MouseClickMsg); ok && click.Button == tea.MouseLeft {
		cell, onBoard := d.picture.locate(click.Mouse())
		if onBoard {
			d.cursor = cell
			d.mark()
		}
		return onBoard
	}
	if name == "" {
		return false
	}
	if d.typeKey(msg) {
		return true
	}
	d.typed.clear()
	if name == "enter" || name == "space" {
		d.mark()
		return true
	}
	rules := d.state().Rules()
	return board.MoveCursor(&d.cursor, msg, rules.Height(), rules.Width())
}

// typeKey takes the keys that belong to a typed row and column.
func (d *duel) typeKey(msg screen.Msg) bool {
	a := &d.typed
	if digit, ok := board.Digit(msg); ok {
		if refused := a.add(digit); refused != nil {
			d.host.Refuse(d.s.T("morpion-board.no-"+refused.part, "n", strconv.Itoa(refused.number), "last", strconv.Itoa(refused.last)))
		}
		a.follow(&d.cursor)
		return true
	}
	if a.row == 0 {
		return false
	}
	switch screen.KeyName(msg) {
	case "esc":
		a.clear()
	case "backspace", "delete":
		a.erase()
		a.follow(&d.cursor)
	case ",", ";", ".", "c", "C":
		a.rowDone = true
	case "space", "enter":
		a.rowDone = true
		return a.col == 0
	default:
		return false
	}
	return true
}

func (d *duel) mark() {
	d.typed.clear()
	d.host.Play(morpion.MoveAt(d.cursor))
}

func (d *duel) Keys() screen.Keys {
	s := d.s
	switch {
	case d.reviewable():
		return screen.Keys{Main: []key.Binding{d.reviewKey()}}
	case !d.seated():
		return screen.Keys{}
	}
	return screen.Keys{
		Main: []key.Binding{s.Key("space enter", "space", "morpion-board.key.mark"), s.Key("", "1-9", "morpion-board.key.type")},
		More: board.CursorKeys(s),
	}
}

func (d *duel) reviewKey() key.Binding { return d.s.Key("r", "r", "morpion-board.key.review") }

// The computer's limits. Its nodes run out first on most machines, and a seed
// then names the whole game.
const (
	thinkingTime  = 900 * time.Millisecond
	thinkingNodes = 500_000
	localMemory   = 4 << 20
	remoteMemory  = 512 << 10
)

// Reply implements [board.Opponent].
func (d *duel) Reply() func(context.Context) (game.Move, error) {
	var err error
	if d.opponent == nil {
		d.opponent, err = d.newOpponent()
	}
	opponent, state := d.opponent, d.state()
	return func(ctx context.Context) (game.Move, error) {
		if err != nil {
			return "", err
		}
		ctx, cancel := context.WithTimeout(ctx, thinkingTime)
		defer cancel()
		cell, err := opponent.Choose(ctx, state)
		return morpion.MoveAt(cell), err
	}
}

func (d *duel) newOpponent() (*morpion.Opponent, error) {
	v := d.host.View()
	seed, _ := strconv.ParseUint(v.Options["seed"], 10, 64) // a game from a code has none
	// Each game of a series has mistakes of its own.
	seed += uint64(v.Draws + v.Players[morpion.X].Wins + v.Players[morpion.O].Wins)
	memory := localMemory
	if d.s.Remote {
		memory = remoteMemory
	}
	return morpion.NewOpponent(morpion.Level(v.Options["opponent"]), seed, morpion.WithNodes(thinkingNodes), morpion.WithMemory(memory))
}
