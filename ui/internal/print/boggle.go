package print

import (
	"strings"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/i18n"
)

// A wordGroup is the words of one length.
type wordGroup struct {
	label string
	words []string
}

// Boggle returns the entry of a board. Of its words, as a dictionary's Solve
// orders them, the solution lists only the common ones.
func Boggle(l i18n.Lang, b boggle.Board, words []boggle.Word) Entry {
	e := Entry{puzzle: tray{b}, solution: tray{b}, words: []wordGroup{}}
	length, count, score := 0, 0, 0
	for _, w := range words {
		if w.Tier != boggle.Common {
			continue
		}
		if len(w.Letters) != length {
			length = len(w.Letters)
			e.words = append(e.words, wordGroup{label: l.N("boggle.letters", length)})
		}
		group := &e.words[len(e.words)-1]
		group.words = append(group.words, w.Spelling)
		count, score = count+1, score+w.Points()
	}
	e.Remark = l.N("print.common-words", count) + " · " + l.N("play.points", score)
	return e
}

// A tray is a board, with lines to write on in whatever room is left.
type tray struct{ boggle.Board }

func (t tray) shape() shape {
	rows, cols := t.Size()
	side := float64(max(rows, cols, 4))
	return shape{cols: float64(cols), rows: float64(rows), comfortable: 56 / side, largest: 68 / side, most: 3, roomy: true}
}

func (t tray) draw(p *pen, at box, cell float64) {
	rows, cols := t.Size()
	dice := box{at.x, at.y, float64(cols) * cell, float64(rows) * cell}
	t.drawDice(p, dice, cell)
	const pitch, gap, narrowest = 8.5, 5, 30
	columns := max(int((at.w+gap)/(narrowest+gap)), 1)
	width := (at.w+gap)/float64(columns) - gap
	for y := at.y + pitch; y <= at.bottom(); y += pitch {
		for i := range columns {
			if x := at.x + float64(i)*(width+gap); x > dice.right()+2 || y > dice.bottom()+pitch-1 {
				p.line(x, y, x+width, y, 0.15, faint)
			}
		}
	}
}

func (t tray) drawDice(p *pen, at box, cell float64) {
	rows, cols := t.Size()
	for i := range rows * cols {
		die, text := at.cell(i/cols, i%cols, cell).inset(0.055*cell), t.Face(game.Cell{Row: i / cols, Col: i % cols})
		f := face{size: 0.56 * cell, bold: true}
		if len(text) > 1 {
			f.size = 0.46 * cell
		}
		p.frame(die, 0.15*cell, 0.028*cell, black)
		p.centre(die, text, f)
	}
}

// list runs on from page to page with each board, small, and its words beside it.
func (s section) list(cards []card) {
	const boardSide, labelEnd, leading = 28, 50, 4.3
	label, text := face{size: 2.8, bold: true, ink: soft}, face{size: 3.1}
	var room box
	for _, c := range cards {
		type line struct{ label, text string }
		var lines []line
		for _, group := range c.words {
			for _, words := range s.wrap(group.words, text, s.room(false).w-labelEnd-3) {
				lines, group.label = append(lines, line{group.label, words}), ""
			}
		}
		// Only a list that is longer than a page is broken.
		if room.h < min(captionHeight+max(boardSide, float64(len(lines))*leading), s.room(false).h) {
			room = s.newPage(false)
		}
		s.caption(c, room)
		room = room.below(captionHeight)
		sh := c.shape()
		c.figure.(tray).drawDice(s.pen, room, boardSide/max(sh.cols, sh.rows, 4))
		end := room.y + boardSide
		for _, l := range lines {
			if room.h < leading-0.01 {
				room, end = s.newPage(false), 0
			}
			room = room.below(leading)
			s.write(room.x+labelEnd, room.y-1, l.label, label, right)
			s.write(room.x+labelEnd+3, room.y-1, l.text, text, left)
		}
		room = room.below(max(end-room.y, 0) + 6)
	}
}

// wrap sets words in lines of a width.
func (p *pen) wrap(words []string, f face, width float64) (lines []string) {
	const separator = ", "
	start, used := 0, 0.0
	for i, word := range words {
		w := p.measure(word+separator, f)
		if used += w; used > width && i > start {
			lines, start, used = append(lines, strings.Join(words[start:i], separator)+","), i, w
		}
	}
	return append(lines, strings.Join(words[start:], separator))
}
