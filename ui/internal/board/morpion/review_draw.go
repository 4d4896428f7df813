package morpion

import (
	"strconv"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

func (r *review) Draw(c screen.Canvas) {
	s, t := r.s, r.s.Theme
	c = s.Heading(c, Game.Name(s.Lang), s.T("morpion-board.review"))
	state := r.stateAt(r.shown)
	last, _ := state.Last()
	mistake, found := r.mistakeAt(r.shown)
	r.picture.state, r.picture.lights = state, nil
	if found {
		r.picture.lights = map[game.Cell]light{last: {wash: t.Loss}, mistake.Better: {t.Gain, "+"}}
	}
	side := r.picture.drawWithSide(t, c)

	side.Text(0, 0, s.T("morpion-board.review.move", "n", strconv.Itoa(r.shown), "of", strconv.Itoa(r.view.Cursor)), t.Title)
	side.Sub(0, 1, side.W, 1).Bar(r.shown, r.view.Cursor, t.Accent, t.Faint)
	r.drawMoves(side.Sub(0, 2, side.W, listedMoves))
	words := side.Below(listedMoves + 3)
	switch {
	case found:
		title, text := r.wordMistake(mistake)
		words.Paragraph(words.Paragraph(0, title, t.Warn), text, t.Text)
	case r.fault != nil:
		words.Paragraph(0, s.Sentence(s.Error(ID, r.fault)), t.Warn)
	case !r.analysed:
		words.Paragraph(0, s.T("morpion-board.review.analysing"), t.Muted)
	case len(r.mistakes) == 0 && r.view.End.Reason == match.Played && r.view.End.Winner != game.NoSeat:
		words.Paragraph(0, s.T("morpion-board.review.foregone", "mark", letters[r.view.End.Winner]), t.Muted)
	case len(r.mistakes) == 0:
		words.Paragraph(0, s.T("morpion-board.review.flawless"), t.Muted)
	default:
		words.Paragraph(0, s.N("morpion-board.review.mistakes", len(r.mistakes)), t.Muted)
	}
}

const listedMoves = 9

// drawMoves lists the moves round the one on show, with chess's signs for mistakes.
func (r *review) drawMoves(c screen.Canvas) {
	s, t := r.s, r.s.Theme
	first := max(min(r.shown-c.H/2, r.view.Cursor-c.H+1), 1)
	for y := range min(c.H, r.view.Cursor) {
		moves, row := first+y, c.Sub(0, y, c.W, 1)
		cell, _ := r.stateAt(moves).Last()
		seat := r.stateAt(moves).At(cell)
		row.Sub(0, 0, 5, 1).Right(0, strconv.Itoa(moves), t.Muted)
		row.Text(7, 0, letters[seat], ink(t, seat))
		row.Text(9, 0, s.Cell(cell), t.Text)
		if mistake, found := r.mistakeAt(moves); mistake.Losing {
			row.Text(17, 0, "??", t.Bad)
		} else if found {
			row.Text(17, 0, "?", t.Warn)
		}
		if moves == r.shown {
			row.Set(0, 0, '▶', t.Title)
			row.Tint(t.Line)
		}
		row.OnClick(func() { r.show(moves) })
	}
}

func (r *review) wordMistake(m morpion.Mistake) (title, text string) {
	say := func(key string) string {
		return r.s.T("morpion-board.review."+key,
			"me", letters[m.Seat], "them", letters[1-m.Seat], "cell", r.s.Cell(m.Better), "n", strconv.Itoa(m.WinIn))
	}
	if !m.MissedWin {
		return say("losing"), say("held")
	}
	switch m.WinIn {
	case 0:
		text = say("won")
	case 1:
		text = say("won-at-once")
	default:
		text = say("won-in")
	}
	if m.Losing {
		return say("losing"), text + " " + say("reversed")
	}
	return say("missed"), text
}
