// Package print lays puzzles out on paper, as a PDF, with their solutions at the back.
//
// Lengths are in millimetres, type sizes included, and y grows downwards.
package print

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"time"

	"grille/ui/internal/i18n"
)

// A Paper is a size of sheet.
type Paper string

// The papers.
const (
	A4     Paper = "a4"
	Letter Paper = "letter"
)

// An Entry is a puzzle with its solution. [Sudoku], [Nonogram] and [Boggle] make them.
type Entry struct {
	// Title and Detail go above the puzzle, to the left and to the right.
	Title, Detail string
	// Reveal, if set, replaces Title above the solution, and Remark Detail.
	Reveal, Remark string

	puzzle, solution figure
	// words stand beside the solution of a word game.
	words []wordGroup
}

// A Booklet is puzzles of one game.
type Booklet struct {
	Lang  i18n.Lang
	Paper Paper
	// Title heads every page, and Rule is the game in a sentence, at the foot.
	Title, Rule string
	// PerPage is one of [Counts], or 0 for as many as can be solved in comfort.
	PerPage   int
	Solutions bool
	// Date is when it was made. Without one, the file is dated 1970.
	Date    time.Time
	Entries []Entry
}

// A card is a figure under its caption.
type card struct {
	figure
	number        int
	title, detail string
	words         []wordGroup
}

// Write writes the PDF. The same booklet always gives the same bytes.
func (b Booklet) Write(w io.Writer) error {
	var puzzles, solutions, lists []card
	for i, e := range b.Entries {
		puzzles = append(puzzles, card{e.puzzle, i + 1, e.Title, e.Detail, nil})
		solution := card{e.solution, i + 1, e.Title, e.Remark, e.words}
		if e.Reveal != "" {
			solution.title = e.Reveal
		}
		switch {
		case !b.Solutions || e.solution == nil:
		case e.words != nil:
			lists = append(lists, solution)
		default:
			solutions = append(solutions, solution)
		}
	}
	p := newPen(b.Paper, b.Title, cmp.Or(b.Date, time.Unix(0, 0).UTC()))
	front := section{pen: p, lang: b.Lang, title: b.Title, foot: b.Rule}
	if slices.ContainsFunc(b.Entries, Entry.inColour) {
		front.foot = b.Lang.T("nonogram-colour.rule")
	}
	front.arrange(puzzles, b.PerPage)
	back := section{pen: p, lang: b.Lang, title: b.Title, aside: b.Lang.T("print.solutions")}
	back.arrange(solutions, 0)
	back.list(lists)
	return p.pdf.Output(w)
}

// A section is pages with the same head and foot.
type section struct {
	*pen
	lang               i18n.Lang
	title, aside, foot string
}

const (
	margin        = 14
	headHeight    = 13
	footHeight    = 7
	captionHeight = 7
)

// room returns the part of a page that figures may take.
func (s section) room(wide bool) box {
	w, h := s.width, s.height
	if wide {
		w, h = h, w
	}
	return box{margin, margin + headHeight, w - 2*margin, h - 2*margin - headHeight - footHeight}
}

// newPage starts a page, and returns its room.
func (s section) newPage(wide bool) box {
	s.addPage(wide)
	room := s.room(wide)
	title, aside, foot := face{size: 6.5, bold: true}, face{size: 4.5, ink: soft}, face{size: 2.7, ink: soft}
	s.write(room.x, margin+5, s.shorten(s.title, title, room.w-40), title, left)
	s.write(room.right(), margin+5, s.aside, aside, right)
	s.line(room.x, margin+8, room.right(), margin+8, 0.4, black)
	y := room.bottom() + footHeight
	s.write(room.x, y, s.shorten(s.foot, foot, room.w-20), foot, left)
	s.write(room.right(), y, "grille · "+strconv.Itoa(s.pdf.PageNo()), foot, right)
	return room
}

// caption writes a card's number, title and detail along the top of a box.
func (s section) caption(c card, at box) {
	number, title, detail := face{size: 4.2, bold: true}, face{size: 3.4}, face{size: 3, ink: soft}
	y, label := at.y+4.5, strconv.Itoa(c.number)
	s.write(at.x, y, label, number, left)
	indent := s.measure(label, number) + 2
	spare := at.w - indent
	// A long title yields to the detail, but keeps half of the line.
	name := s.shorten(c.title, title, max(spare/2, spare-s.measure(c.detail, detail)-3))
	s.write(at.x+indent, y, name, title, left)
	s.write(at.right(), y, s.shorten(c.detail, detail, spare-s.measure(name, title)-2), detail, right)
}
