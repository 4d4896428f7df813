package sudoku

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
)

// draftSetting keeps a grid that is being typed, so that leaving the page loses nothing.
const draftSetting = "sudoku.draft"

// maxDrafts is how far undo goes back.
const maxDrafts = 1000

// entryPage takes a grid as it is typed or pasted, and judges it at every change.
type entryPage struct {
	l       board.Launcher
	s       *screen.Session
	grid    sudoku.Puzzle
	earlier []sudoku.Puzzle
	cursor  game.Cell
	layout  picture.Layout
	verdict verdictLine
	notice  screen.Notice
	pasting screen.Job
}

func newEntryPage(l board.Launcher) screen.Page {
	p := &entryPage{l: l, s: l.Session(), grid: emptyGrid(usualSize)}
	if draft, err := sudoku.Parse(p.s.Player.Setting(draftSetting)); err == nil {
		p.grid = draft
	}
	return p
}

func emptyGrid(size int) sudoku.Puzzle {
	grid, _ := sudoku.Parse(strings.Repeat(".", size*size))
	return grid
}

func (p *entryPage) Update(msg screen.Msg) bool {
	size := p.grid.Size()
	switch msg := msg.(type) {
	case screen.Shown:
		p.show(p.grid)
		return true
	case tea.PasteMsg:
		p.paste(msg.Content)
		return true
	case tea.KeyPressMsg:
		p.notice = screen.Notice{}
	}
	if at, _, ok := clicked(msg, p.layout); ok {
		p.cursor = at.Cell
		return true
	}
	digit, typed := typedDigit(msg, size)
	switch name := screen.KeyName(msg); {
	case name == "backspace":
		if p.grid.Digit(p.cursor) == 0 {
			p.advance(-1)
		}
		p.put(0)
	case name == "delete", name == "x":
		p.put(0)
	case typed && digit > size:
		p.notice = screen.Bad(beyondGrid(p.s.Lang, size))
	case typed, name == "space", name == ".":
		p.put(digit)
		p.advance(1)
	case name == "tab":
		sizes := sudoku.Sizes()
		p.replace(emptyGrid(sizes[(slices.Index(sizes, size)+1)%len(sizes)]))
	case name == "R":
		p.replace(emptyGrid(size))
	case name == "u", name == "ctrl+z":
		p.undo()
	case name == "enter":
		p.play()
	default:
		return board.MoveCursor(&p.cursor, msg, size, size)
	}
	return true
}

// advance moves the cursor in reading order.
func (p *entryPage) advance(steps int) {
	size := p.grid.Size()
	at := min(max(p.cursor.Row*size+p.cursor.Col+steps, 0), size*size-1)
	p.cursor = game.Cell{Row: at / size, Col: at % size}
}

func (p *entryPage) put(digit int) {
	line, at := p.grid.String(), p.cursor.Row*p.grid.Size()+p.cursor.Col
	if grid, err := sudoku.Parse(line[:at] + picture.Symbol(digit) + line[at+1:]); err == nil {
		p.change(grid)
	}
}

// replace takes a whole new grid, and says how to get the old one back.
func (p *entryPage) replace(grid sudoku.Puzzle) {
	if p.grid.Filled() > 0 {
		p.notice = screen.Good(p.s.T("sudoku-board.entry.replaced"))
	}
	p.cursor = game.Cell{}
	p.change(grid)
}

func (p *entryPage) change(grid sudoku.Puzzle) {
	if grid.String() != p.grid.String() {
		p.earlier = append(p.earlier[max(len(p.earlier)-maxDrafts, 0):], p.grid)
		p.show(grid)
	}
}

func (p *entryPage) undo() {
	last := len(p.earlier) - 1
	if last < 0 {
		p.notice = screen.Bad(p.s.Sentence(p.s.T("error.nothing-to-undo")))
		return
	}
	p.show(p.earlier[last])
	p.earlier = p.earlier[:last]
}

func (p *entryPage) show(grid sudoku.Puzzle) {
	if grid.Size() != p.grid.Size() {
		p.cursor = game.Cell{}
	}
	p.grid = grid
	p.s.Player.Set(draftSetting, grid.String())
	p.verdict.ask(p.s, grid)
}

func (p *entryPage) paste(text string) {
	read := func(ctx context.Context) (Collection, error) {
		return ReadCollection(ctx, "", strings.NewReader(text))
	}
	screen.Run(p.s, &p.pasting, read, func(c Collection, err error) {
		p.notice = screen.Notice{}
		switch {
		case err != nil:
			p.notice = screen.Bad(p.s.Sentence(p.s.Error(fileArea, err)))
		case c.Lone() && !inProgress(c.Records[0]):
			p.replace(c.Records[0].Puzzle())
		default:
			c.Open(p.l)
		}
	})
}

func (p *entryPage) play() {
	switch {
	case p.grid.Filled() == 0:
		p.notice = screen.Bad(p.s.T("sudoku-board.entry.empty"))
	case p.grid.Conflicts() != nil, p.verdict.verdict == game.None:
		p.notice = screen.Bad(p.s.T("sudoku-board.entry.mend"))
	default:
		playOwn(p.l, sudoku.NewRecord(p.grid, p.grid, nil))
	}
}

func (p *entryPage) Keys() screen.Keys {
	s := p.s
	return screen.Keys{
		Main: []key.Binding{
			digitKeys(s, p.grid.Size(), "sudoku-board.key.digit"), s.Key("space . 0", "space", "sudoku-board.key.blank"),
			s.Key("enter", "enter", "key.play"), s.BackKey(),
		},
		More: slices.Concat(board.CursorKeys(s), p.tools()),
	}
}

func (p *entryPage) tools() []key.Binding {
	s := p.s
	return []key.Binding{
		s.Key("x delete", "x", "sudoku-board.key.erase"), s.Key("u ctrl+z", "u", "key.undo"),
		s.Key("tab", "tab", "sudoku-board.key.size"), s.Key("R", "R", "sudoku-board.key.clear"),
	}
}

func (p *entryPage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("sudoku.name"), s.T("sudoku.page.enter"))
	var side screen.Canvas
	p.layout, side = picture.Split(s.Theme, c, p.grid)
	p.layout.Draw(picture.Scene{Givens: p.grid, Position: p.grid, Cursor: &p.cursor, Glow: picture.Discreet, MarkClashes: true})

	side = side.Below(1)
	side.Text(0, 0, s.N("sudoku-board.entry.givens", p.grid.Filled()), s.Theme.Title)
	if p.grid.Filled() > 0 {
		p.verdict.draw(s, side, 1)
	}
	for y, tool := range p.tools() {
		s.DrawKey(side, 0, 5+y, tool)
	}
	if p.notice.Draw(s, side, 10) == 10 {
		side.Paragraph(10, s.T("sudoku-board.entry.how"), s.Theme.Muted)
	}
}
