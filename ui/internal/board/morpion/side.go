package morpion

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/chat"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/widget"
)

// Side has whose turn it is, the players with their clocks and their score, and the buttons.
func (d duel) Side(width, height int) string {
	env, t := d.env, d.env.Theme
	width = min(width, 38)
	status := widget.Paragraph(t.Strong, cmp.Or(d.typedText(), d.status()), width)
	news := widget.Paragraph(t.Muted, cmp.Or(d.lastChoice(), d.lastMove(), env.T("morpion-board.goal", "n", strconv.Itoa(d.state.Rules().Align()))), width)
	keys := widget.Keys(env, command.In(command.Side, env.Bind(d.Commands())), width)
	first := 0
	if d.view.Players[0].Number > d.view.Players[1].Number { // each player keeps their line through a series
		first = 1
	}
	if height < 6 {
		players := d.player(first, width/2-1, false) + "  " + d.player(1-first, width/2-1, false)
		if d.active && keys != "" {
			return widget.Fitting(height, keys, status)
		}
		return widget.Fitting(height, widget.Flow([]string{status, news}, 2, width), players, keys)
	}
	score := widget.Column(lipgloss.Left, 0, d.player(first, width, true), d.player(1-first, width, true),
		t.Muted.Render(widget.Spread(strings.Repeat(" ", 3+lipgloss.Width(d.token(morpion.X)))+env.T("morpion-board.draws"), strconv.Itoa(d.view.Draws), width)))
	return widget.Fitting(height, score, widget.Column(lipgloss.Left, 0, status, news), keys, d.buttons(width))
}

// nameOf words who holds a seat.
func (d *duel) nameOf(seat int) string {
	env, v := d.env, d.view
	switch player := v.Players[seat]; {
	case player.Name != "" && v.Holds(seat):
		return player.Name + " " + env.T("table.you")
	case player.Name != "":
		return chat.Name(player.Name, player.Bot)
	case player.Computer:
		return env.T("morpion-board.computer")
	case v.Players[1-seat].Computer:
		return env.T("morpion-board.you")
	default:
		return env.T("morpion-board.player", "n", strconv.Itoa(player.Number))
	}
}

// hurry is the time left from which a player's clock warns.
const hurry = 10 * time.Second

// player draws a seat's line: its mark, its name, its clock, and perhaps its wins.
func (d *duel) player(seat, width int, scored bool) string {
	t, v := d.env.Theme, d.view
	arrow, ink, right := "  ", t.Text, ""
	if !v.Over() && v.Turn() == seat {
		arrow, ink = t.Title.Cell("▶ "), t.Strong
	}
	if left := v.TimeLeft(seat); v.Clock.Timed() && left <= hurry {
		right = t.Bad.Render(i18n.Countdown(left))
	} else if v.Clock.Timed() {
		right = ink.Render(countdown(d.env.Lang, left))
	}
	if scored {
		right += "  " + t.Strong.Render(strconv.Itoa(v.Players[seat].Wins))
	}
	left := arrow + d.token(d.state.MarkOf(seat)) + " "
	name, room := d.nameOf(seat), width-lipgloss.Width(left+right)-1
	if lipgloss.Width(name) > room { // better none of "(you)" than a part
		name = strings.TrimSuffix(name, " "+d.env.T("table.you"))
	}
	return widget.Spread(left+ink.Render(widget.Fit(name, room)), right, width)
}

// countdown counts a clock of correspondence in days and hours.
func countdown(l i18n.Lang, left time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case left > 2*day:
		return l.T("morpion-board.days", "n", strconv.Itoa(int((left+day-1)/day)))
	case left > 2*time.Hour:
		return l.T("morpion-board.hours", "n", strconv.Itoa(int((left+time.Hour-1)/time.Hour)))
	}
	return i18n.Countdown(left)
}

// token draws a mark as it looks on the board, with its letter.
func (p *pad) token(mark int) string {
	t := p.env.Theme
	switch b := gobanOf(t); {
	case mark == morpion.Empty:
		return t.Muted.Cell("?")
	case p.picture.scale.ruled || t.ASCII:
		return markInk(t, mark).Cell(letters[mark])
	default:
		return b.stone[mark].With(b.wood).Cell(b.glyph[mark] + letters[mark])
	}
}

// status says whose turn it is, or what an opening asks of them.
func (d *duel) status() string {
	env, v, turn := d.env, d.view, d.view.Turn()
	switch phase := d.state.Phase(); {
	case v.Over(), v.Table != nil && v.Table.Halted:
		return ""
	case v.Players[turn].Computer && len(v.Mine) > 0:
		return env.T("morpion-board.thinking")
	case len(v.Mine) == 1 && !v.Holds(turn):
		return env.T("morpion-board.their-turn", "name", widget.Fit(d.nameOf(turn), 16))
	case phase != morpion.Playing:
		return env.T("morpion-board.phase."+string(phase), "mark", letters[d.state.Mark()])
	case len(v.Mine) == 1:
		return env.T("morpion-board.your-turn")
	}
	return env.T("morpion-board.turn", "mark", letters[d.state.Mark()])
}

// lastChoice words the latest move if it was a choice of Swap2, which leaves no mark to see.
func (d *duel) lastChoice() string {
	if d.view.Cursor == 0 {
		return ""
	}
	entry := d.view.Entries[d.view.Cursor-1]
	if _, marked := morpion.CellOf(entry.Moves[0]); marked {
		return ""
	}
	return d.env.T("morpion-board.chose."+string(entry.Moves[0]), "name", widget.Fit(d.nameOf(entry.Seat), 16))
}

// sides says who has which mark, once that is settled.
func (d *duel) sides() string {
	x := d.state.SeatOf(morpion.X)
	if x == game.NoSeat {
		return ""
	}
	return d.env.T("morpion-board.say.sides", "x", d.nameOf(x), "o", d.nameOf(1-x))
}

func (d *duel) buttons(width int) string {
	env, v := d.env, d.view
	switch {
	case len(v.Mine) == 0:
		return ""
	case v.Table != nil: // to quit there is to forfeit
		return widget.Button(env, command.Msg{ID: "table.menu"}, env.Sentence(env.T("key.menu")), false)
	}
	quit := widget.Button(env, command.Msg{ID: "ui.quit"}, env.T("play.quit"), false)
	return widget.Flow([]string{widget.Button(env, command.Msg{ID: "play.restart"}, env.Sentence(env.T("key.restart")), false), quit}, 1, width)
}

// Card implements [board.Finisher].
func (d duel) Card() board.Card {
	env, v, winner := d.env, d.view, d.view.End.Winner
	if winner == game.NoSeat {
		return board.Card{Title: env.T("play.drawn")}
	}
	var card board.Card
	if len(v.Mine) != 1 {
		card.Title = env.T("morpion-board.wins", "name", d.nameOf(winner))
	}
	switch mark := d.state.MarkOf(winner); {
	case v.End.Reason == match.Played:
		card.Lines = append(card.Lines, env.N("morpion-board.won-in", len(d.state.Marks(mark)), "mark", letters[mark]))
	case v.End.Reason == match.TimeUp && v.Table == nil:
		card.Lines = append(card.Lines, env.T("morpion-board.flag-fell"))
	}
	if climbed(v) {
		card.Lines = append(card.Lines, nextRung(env.Lang, v.Options["opponent"]))
	}
	return card
}
