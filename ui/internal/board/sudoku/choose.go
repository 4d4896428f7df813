package sudoku

import (
	"context"
	"io"
	"path/filepath"
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// fileArea holds the messages for what can be wrong with a sudoku file.
const fileArea = "sudoku-file"

// maxPuzzles is how many puzzles of a file, readable or not, are gone through.
const maxPuzzles = 50_000

// A Collection is the puzzles of a file or of a paste.
type Collection struct {
	name    string
	Records []sudoku.Record
	// fault is the first of the unreadable puzzles, which are left out.
	fault      error
	unreadable int
	cut        bool
}

// ReadCollection reads puzzles. It fails only if it can read none.
func ReadCollection(ctx context.Context, name string, r io.Reader) (Collection, error) {
	c := Collection{name: name}
	for record, err := range sudoku.ReadAll(r) {
		if ctx.Err() != nil {
			break
		}
		if c.cut = len(c.Records)+c.unreadable == maxPuzzles; c.cut {
			break
		}
		if err == nil {
			c.Records = append(c.Records, record)
		} else if c.unreadable++; c.fault == nil {
			c.fault = err
		}
	}
	if len(c.Records) == 0 && c.fault != nil {
		return c, c.fault
	}
	return c, ctx.Err()
}

func readFile(ctx context.Context, name string, r io.Reader) (func(board.Launcher), error) {
	c, err := ReadCollection(ctx, name, r)
	return c.Open, err
}

// Lone reports whether there is one puzzle, and nothing to choose or to warn of.
func (c Collection) Lone() bool { return len(c.Records) == 1 && c.fault == nil }

// Open plays a lone puzzle, and offers a choice of several.
func (c Collection) Open(l board.Launcher) {
	if c.Lone() {
		playOwn(l, c.Records[0])
		return
	}
	l.Session().Push(&choosePage{Collection: c, l: l, s: l.Session()})
}

// choosePage lists a collection, beside a picture of the puzzle under the cursor.
type choosePage struct {
	Collection
	l    board.Launcher
	s    *screen.Session
	list screen.List
	// items are kept between frames, as there may be very many.
	items  []screen.Item
	width  int
	solved map[string]store.Solved
	// number is the puzzle's number being typed.
	number  int
	verdict verdictLine
}

func (p *choosePage) fill() {
	solved, untitled := p.solved, p.s.T("sudoku-board.choose.puzzle")
	p.items = make([]screen.Item, len(p.Records))
	play := func() { playOwn(p.l, p.Records[p.list.Cursor]) }
	for i, record := range p.Records {
		label := untitled + " " + strconv.Itoa(i+1)
		if record.Title() != "" {
			label = screen.Fit(strconv.Itoa(i+1)+" "+record.Title(), p.width-listMargins)
		}
		p.items[i] = screen.Item{Label: label, Choose: play}
		if _, done := solved[ownTag(record.Puzzle())]; done {
			p.items[i].Value = "✓"
		}
	}
}

func (p *choosePage) Update(msg screen.Msg) bool {
	before := p.list.Cursor
	_, shown := msg.(screen.Shown)
	digit, typed := board.Digit(msg)
	switch {
	case shown:
		p.solved = p.s.Player.Solved(id)
		p.fill()
	case typed:
		if p.number = 10*p.number + digit; p.number > len(p.items) {
			p.number = digit
		}
		p.list.Cursor = min(max(p.number, 1), len(p.items)) - 1
	case p.list.Update(msg, p.items):
		p.number = 0
	default:
		return false
	}
	if shown || p.list.Cursor != before {
		p.verdict.ask(p.s, p.Records[p.list.Cursor].Puzzle())
	}
	return true
}

func (p *choosePage) Keys() screen.Keys {
	s := p.s
	return screen.Keys{Main: []key.Binding{
		s.Key("down up", "↑↓", "key.select"), s.Key("", "0-9", "sudoku-board.key.number"),
		s.Key("enter", "enter", "key.play"), s.BackKey(),
	}}
}

// listMargins are the columns that a list keeps for its cursor, a tick and its scroll marks.
const listMargins = 6

func (p *choosePage) Draw(c screen.Canvas) {
	s, record := p.s, p.Records[p.list.Cursor]
	detail := s.N("sudoku-board.choose.count", len(p.Records))
	if p.name != "" {
		detail = filepath.Base(p.name) + " · " + detail
	}
	c = s.Heading(c, s.T("sudoku.name"), detail)
	layout, side := picture.Split(s.Theme, c, record.Puzzle())
	layout.Draw(picture.Scene{Givens: record.Puzzle(), Position: record.Position(), MarkClashes: true})

	// The titles are cut to the side, whose width follows the window and the puzzle.
	if side.W != p.width {
		p.width = side.W
		p.fill()
	}
	var warning string
	switch {
	case p.fault != nil:
		warning = s.N("sudoku-board.choose.unreadable", p.unreadable, "fault", s.Error(fileArea, p.fault))
	case p.cut:
		warning = s.N("sudoku-board.choose.cut", maxPuzzles)
	}
	foot := side.Below(side.H - 2 - len(screen.Wrap(warning, side.W)) - 1)
	p.list.Draw(s, side.Sub(0, 1, side.W, side.H-foot.H-2), p.items)
	foot.Paragraph(p.verdict.draw(s, foot, 0), warning, s.Theme.Warn)
}
