package morpion

import (
	"strconv"
	"time"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// Draw implements [board.Board].
func (d *duel) Draw(c screen.Canvas, roomy bool) screen.Canvas {
	d.picture.state, d.picture.lights, d.picture.cursor = d.state(), d.hintLights(), nil
	if d.seated() {
		d.picture.cursor = &d.cursor
	}
	side := d.picture.drawWithSide(d.s.Theme, c)
	d.drawScore(side)
	d.drawButtons(side.Below(side.H - 1))
	rest := side.Sub(0, 4, side.W, side.H-5)
	if roomy {
		return rest
	}
	return rest.Below(d.drawStatus(rest) + 1)
}

// nameOf words who holds a seat.
func nameOf(l i18n.Lang, v match.View, seat int) string {
	switch player := v.Players[seat]; {
	case player.Name != "":
		return player.Name
	case player.Computer:
		return l.T("morpion-board.computer")
	case v.Players[1-seat].Computer:
		return l.T("morpion-board.you")
	default:
		return l.T("morpion-board.player", "n", strconv.Itoa(player.Number))
	}
}

// hurry is the time left from which a player's clock warns.
const hurry = 10 * time.Second

// drawScore keeps each player on one line through a series, whichever mark they hold.
func (d *duel) drawScore(c screen.Canvas) {
	s, t, v := d.s, d.s.Theme, d.host.View()
	for seat, player := range v.Players {
		y, style := 0, t.Text
		if other := v.Players[1-seat]; player.Number > other.Number || player.Number == other.Number && seat == morpion.O {
			y = 1
		}
		if !v.Over() && d.state().Turn() == seat {
			style = t.Strong
			c.Set(0, y, '▶', ink(t, seat))
		}
		c.Text(2, y, letters[seat], ink(t, seat))
		end := min(c.Right(y, strconv.Itoa(player.Wins), t.Strong), c.W-2)
		if v.Table != nil && v.Table.Seats[seat].Timed {
			left, clock := v.Table.Seats[seat].Left, style
			if left <= hurry {
				clock = t.Bad
			}
			end = c.Sub(0, 0, end-1, c.H).Right(y, i18n.Countdown(left), clock)
		}
		c.Text(4, y, screen.Fit(nameOf(s.Lang, v, seat), end-5), style)
	}
	c.Text(4, 2, s.T("morpion-board.draws"), t.Muted)
	c.Right(2, strconv.Itoa(v.Draws), t.Muted)
}

// drawStatus says whose turn it is, and returns the row after that.
func (d *duel) drawStatus(c screen.Canvas) int {
	s, v, state := d.s, d.host.View(), d.state()
	turn, status := state.Turn(), "turn"
	switch {
	case v.Players[turn].Computer:
		status = "thinking"
	case len(v.Mine) == 1 && v.Holds(turn):
		status = "your-turn"
	case len(v.Mine) == 1:
		status = "their-turn"
	}
	y := c.Paragraph(0, s.T("morpion-board."+status, "mark", letters[turn]), ink(s.Theme, turn))
	if d.typed.row > 0 {
		return c.Paragraph(y, d.typedText(), s.Theme.Strong)
	}
	if last, ok := state.Last(); ok {
		return c.Paragraph(y, s.T("morpion-board.last", "mark", letters[1-turn], "cell", s.Cell(last)), s.Theme.Muted)
	}
	return c.Paragraph(y, s.T("morpion-board.goal", "n", strconv.Itoa(state.Rules().Align())), s.Theme.Muted)
}

func (d *duel) typedText() string {
	a := d.typed
	row, col := strconv.Itoa(a.row), strconv.Itoa(a.col)
	switch {
	case !a.rowDone:
		return d.s.T("morpion-board.typed-row", "row", row)
	case a.col == 0:
		return d.s.T("morpion-board.typed-column", "row", row)
	}
	return d.s.T("morpion-board.typed", "row", row, "col", col)
}

func (d *duel) drawButtons(c screen.Canvas) {
	s, x := d.s, 0
	if v := d.host.View(); v.Table == nil || v.Can(match.Rematch) {
		x = s.Button(c, 0, 0, s.T("play.restart"), false, d.host.Restart) + 1
	}
	s.Button(c, x, 0, s.T("play.quit"), false, s.Quit)
}

// Card implements [board.Finisher].
func (d *duel) Card() board.Card {
	s, v := d.s, d.host.View()
	var card board.Card
	if d.reviewable() {
		card.Keys = append(card.Keys, d.reviewKey())
	}
	winner := v.End.Winner
	if winner == game.NoSeat {
		card.Title = s.T("play.drawn")
		return card
	}
	if len(v.Mine) != 1 {
		card.Title = s.T("morpion-board.wins", "name", nameOf(s.Lang, v, winner))
	}
	if v.End.Reason == match.Played {
		card.Lines = []string{s.N("morpion-board.won-in", (d.state().Placed()+1)/2, "mark", letters[winner])}
	}
	return card
}
