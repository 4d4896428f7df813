package boggle

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game/boggle"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// The screen is two columns: the dice over some words, and a list.
const (
	narrowestLeft  = 44 // what the result card needs
	narrowestRight = 32
	widestRight    = 46
	gutter         = 2
	underDice      = 7  // rows for the entry and a message, or for the card
	hintRows       = 11 // what the page needs of the right column
)

// columns sizes the dice, and splits c.
func (r *round) columns(c screen.Canvas, over bool) (dice, under, right screen.Canvas) {
	r.tray.fit(max(c.W-narrowestRight-gutter-2, narrowestLeft), c.H-underDice, r.s.Theme.ASCII)
	w, h := r.tray.extent()
	side := max(r.tray.board.Size())
	leftW, diceH := max(side*r.tray.size.stepX-1, narrowestLeft), side*r.tray.size.stepY
	if r.tray.size == largeDie {
		leftW = min(leftW+8, c.W-narrowestRight-gutter-2)
	}
	c = c.Centre(min(c.W-2, leftW+gutter+widestRight), max(diceH+12, 22))
	if !over {
		c = c.Below(min(c.H-diceH-underDice, 2)) // the result will need these rows
	}
	return c.Sub(0, 0, leftW, diceH).Centre(w, h), c.Sub(0, diceH, leftW, c.H), c.Sub(leftW+gutter, 0, c.W, c.H)
}

func (r *round) Draw(c screen.Canvas, roomy bool) screen.Canvas {
	over := r.host.View().Over()
	dice, under, right := r.columns(c, over)
	if over {
		review := r.reviewed()
		r.tray.draw(r.s.Theme, dice, review.light())
		review.draw(right)
		return under.Centre(narrowestLeft, under.H)
	}
	t := r.s.Theme
	path, spelt := r.entry.path(r.tray.board)
	lit := light{path: path, ink: t.Accent}
	if spelt < len(r.entry.letters) {
		lit.ink = t.Bad
	} else if len(path) == 0 {
		lit = r.hint
	}
	r.tray.draw(t, dice, lit)

	under = under.Centre(max(dice.W, 31), under.H)
	if len(r.host.View().Mine) > 0 {
		r.drawEntry(under.Sub(0, 1, under.W, 1), spelt)
	}
	list := r.drawProgress(right.Sub(0, 1, right.W-1, right.H))
	if !roomy {
		r.drawFound(list)
		return under.Below(3)
	}
	r.drawFound(list.Sub(0, 0, list.W, list.H-hintRows-1))
	return list.Below(list.H - hintRows)
}

// drawEntry marks the letters that the dice cannot spell.
func (r *round) drawEntry(c screen.Canvas, spelt int) {
	t, letters := r.s.Theme, strings.ToUpper(r.entry.letters)
	x := c.Text(0, 0, "› ", t.Title)
	first := max(len(letters)-(c.W-x-1), 0)
	spelt = max(spelt, first)
	x = c.Text(x, 0, letters[first:spelt], t.Strong)
	x = c.Text(x, 0, letters[spelt:], t.Bad)
	c.Set(x, 0, '_', t.Accent)
	if letters == "" && r.state.Score() == 0 {
		c.Text(x+2, 0, r.s.T("boggle-board.prompt"), t.Muted)
	}
}

// A total is a number of words and their points.
type total struct{ words, points int }

// totals adds up the common words, and all of them.
func totals(words []boggle.Word) (common, all total) {
	for _, w := range words {
		all = total{all.words + 1, all.points + w.Points()}
		if w.Tier == boggle.Common {
			common = total{common.words + 1, common.points + w.Points()}
		}
	}
	return common, all
}

// drawProgress draws the time bar and the score, and returns the room below.
func (r *round) drawProgress(c screen.Canvas) screen.Canvas {
	s, t, view := r.s, r.s.Theme, r.host.View()
	common, all := totals(r.found(r.state))
	target, _ := totals(r.possible)
	if view.Limit == 0 {
		c.Bar(common.words, target.words, t.Good, t.Faint)
	} else {
		style, whole := t.Accent, max(time.Duration(r.state.Rules().Seconds)*time.Second, view.Left())
		if view.Left() <= min(10*time.Second, whole/2) {
			style = t.Second
		}
		c.Bar(int(view.Left().Milliseconds()), int(whole.Milliseconds()), style, t.Faint)
	}
	x := c.Text(0, 2, s.N("play.points", all.points), t.Title)
	c.Text(c.Text(x, 2, " · ", t.Muted), 2, s.N("boggle.words", all.words), t.Text)
	if r.solved {
		c.Text(0, 3, s.N("boggle-board.target", target.words, "found", strconv.Itoa(common.words)), t.Muted)
	}
	return c.Below(5)
}

// drawFound lists the words found, the newest first.
func (r *round) drawFound(c screen.Canvas) {
	t, words := r.s.Theme, r.found(r.state)
	slices.Reverse(words)
	const pointsWidth, gap = 3, 3
	longest := 6
	for _, w := range words {
		longest = min(max(longest, screen.Width(r.label(w))), c.W-pointsWidth)
	}
	width := longest + pointsWidth + gap
	across := (c.W + gap) / width
	for i, w := range words[:min(len(words), across*c.H)] {
		slot, style := c.Sub(i/c.H*width, i%c.H, width-gap, 1), theme.Style{}
		if i == across*c.H-1 && i < len(words)-1 {
			slot.Text(0, 0, "+"+strconv.Itoa(len(words)-i), t.Muted)
			return
		}
		if i == 0 {
			style = t.Good
		}
		slot.Text(0, 0, screen.Fit(r.label(w), longest), style)
		slot.Right(0, strconv.Itoa(w.Points()), t.Muted)
	}
}
