package paint

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A Number is one of a clue's. That of an empty line has no length.
type Number struct {
	nonogram.Block
	// Role is Dim once it is done, Focus in a proof, and Loss if its line is impossible.
	Role   Role
	Ticked bool
}

// Numbers returns a line's clue with nothing done.
func Numbers(p *nonogram.Puzzle, line nonogram.Line) []Number {
	blocks := p.Blocks(line)
	numbers := make([]Number, max(len(blocks), 1))
	for i, block := range blocks {
		numbers[i].Block = block
	}
	return numbers
}

// A token is a number on show, or the mark of those left out, whose block is -1.
type token struct {
	text  string
	block int
	Number
}

func (s Scene) tokens(line nonogram.Line) []token {
	var tokens []token
	for block, number := range s.Clue(line) {
		text := strconv.Itoa(number.Length)
		if s.Symbols && number.Length > 0 {
			text += Symbol(number.Colour)
		}
		tokens = append(tokens, token{text, block, number})
	}
	return tokens
}

// pinned returns as much of a clue as fits beside the grid, with a mark at each
// cut. It keeps the part that goes with the cells in view, less any finished start.
func (s Scene) pinned(line nonogram.Line) []token {
	along, room, cuts := s.Cols, s.clueWidth, [2]string{"‹", "›"}
	if line.Column {
		along, room, cuts = s.Rows, s.clueDepth, [2]string{"▴", "▾"}
	}
	if room == 0 {
		return nil
	}
	all := s.tokens(line)
	window := func(first, last int) (tokens []token, fits bool) {
		if tokens = slices.Clone(all[first:last]); first > 0 {
			tokens = slices.Insert(tokens, 0, token{text: cuts[0], block: -1})
		}
		if last < len(all) {
			tokens = append(tokens, token{text: cuts[1], block: -1})
		}
		return tokens, line.Column && len(tokens) <= room || !line.Column && widthOf(tokens) <= room
	}
	latest := 0
	for ; latest < len(all)-1; latest++ {
		if _, fits := window(latest, len(all)); fits {
			break
		}
	}
	first := min(max(slices.IndexFunc(all, func(t token) bool { return t.Role != Dim }), 0), latest)
	if along.Shown < along.Total {
		first = latest * along.First / (along.Total - along.Shown)
	}
	for last := len(all); last >= first; last-- {
		if tokens, fits := window(first, last); fits {
			return tokens
		}
	}
	return nil
}

func (t token) width() int {
	if t.block < 0 {
		return 2
	}
	return len(t.text) + 1
}

func widthOf(tokens []token) (width int) {
	for _, t := range tokens {
		width += t.width()
	}
	return width
}

// style returns a token's, on some paper. A colour's number is on a chip of it until it is done.
func (s Scene) style(t *theme.Theme, inks []Ink, number token, paper theme.Style) theme.Style {
	chip := s.Palette != nil && number.Length > 0 && t.Depth > theme.NoColour
	switch {
	case number.block < 0:
		return paper.With(t.Second)
	case number.Ticked:
		return paper.With(t.Faint).Plus(theme.Strike)
	case number.Role == Dim && paper.Bg != 0:
		return theme.Style{Bg: paper.Bg}.With(t.Muted)
	case number.Role == Dim:
		return paper.With(t.Faint)
	case chip && number.Role != Plain:
		return inks[number.Colour].stressed(t).Plus(theme.Underline)
	case chip:
		return inks[number.Colour].Chip
	case number.Role == Loss:
		return paper.With(t.Bad).Plus(theme.Underline)
	case number.Role == Focus:
		return paper.With(t.Second).Plus(theme.Bold)
	}
	return paper
}

// cluePaper returns the background of a clue, which is a mark on a terminal with no washes.
func (p *painter) cluePaper(line nonogram.Line) theme.Style {
	switch role := p.Line(line); {
	case role >= Current && !p.Washes:
		return theme.Style{Attr: theme.Reverse}
	case role == Current:
		return role.wash(p.Theme).Plus(theme.Bold)
	case role > Dim:
		return role.wash(p.Theme)
	case !line.Column || line.Index%2 == 0 || p.Zoom != narrow || p.number < 2:
		return theme.Style{}
	case p.Washes: // numbers that touch are told apart by stripes
		return p.Button
	}
	return theme.Style{Attr: theme.Underline}
}

func (p *painter) rowClue(row int, written bool) {
	line := nonogram.Line{Index: row}
	paper, tokens := p.cluePaper(line), []token(nil)
	if written {
		tokens = p.pinned(line)
	}
	p.Put(strings.Repeat(" ", p.clueWidth-widthOf(tokens)), paper)
	for _, t := range tokens {
		p.Put(t.text+" ", p.style(p.Theme, p.inks, t, paper))
	}
}

// columnInks returns those of a column's numbers.
func (p *painter) columnInks(col int) []Ink {
	inks := slices.Clone(p.inks)
	for i := range inks {
		if p.Zoom == narrow {
			inks[i] = inks[i].striped(col)
		}
	}
	return inks
}

func (p *painter) columnClues() {
	width, _ := p.Zoom.cell()
	clues := make([][]token, p.Cols.Shown)
	for i := range clues {
		clues[i] = p.pinned(nonogram.Line{Column: true, Index: p.Cols.First + i})
	}
	for y := range p.clueDepth {
		p.Blank(p.clueWidth + 1)
		for i, tokens := range clues {
			paper, body := p.cluePaper(nonogram.Line{Column: true, Index: p.Cols.First + i}), 0
			if at := y - p.clueDepth + len(tokens); at >= 0 {
				body = max(width-1, 2, lipgloss.Width(tokens[at].text))
				p.Put(padded(tokens[at].text, middle(width), body), p.style(p.Theme, p.columnInks(p.Cols.First+i), tokens[at], paper))
			} else if !p.Washes {
				paper.Attr &^= theme.Underline
			}
			p.Put(strings.Repeat(" ", width-body), paper)
		}
		p.Blank(p.rulerWidth())
		p.EndRow()
	}
}

// NumberAt returns the number of a clue that is at a place in the grid's block.
func (s Scene) NumberAt(x, y int) (line nonogram.Line, block int, found bool) {
	cell, onRow := s.CellAt(s.clueWidth+1, y)
	if onRow && x < s.clueWidth {
		line, x = nonogram.Line{Index: cell.Row}, x-s.clueWidth
		for _, t := range slices.Backward(s.pinned(line)) {
			if x += t.width(); x >= 0 {
				return line, t.block, t.Length > 0
			}
		}
	}
	cell, onColumn := s.CellAt(x, s.clueDepth+1)
	line = nonogram.Line{Column: true, Index: cell.Col}
	if tokens := s.pinned(line); onColumn && y < s.clueDepth && y >= s.clueDepth-len(tokens) {
		t := tokens[y-s.clueDepth+len(tokens)]
		return line, t.block, t.Length > 0
	}
	return line, 0, false
}

// wholeClue writes a line's name and all its clue, wrapped to a width.
func (s Scene) wholeClue(env *screen.Env, line nonogram.Line, width int) string {
	t, tokens, inks := env.Theme, s.tokens(line), Inks(env.Theme.Sheet(), s.Palette)
	if len(tokens) == 0 {
		return ""
	}
	name := strings.TrimSpace(env.T("error.at", "place", words.Line(env.Lang, line), "cause", ""))
	pieces := []string{t.Muted.Cell(name)}
	if tokens[0].Role == Loss {
		pieces[0] = t.Bad.Cell("✕ " + name)
	}
	for _, number := range tokens {
		pieces = append(pieces, s.style(t, inks, number, t.Strong).Cell(number.text))
	}
	return widget.Flow(pieces, 1, width)
}

// CursorClues writes the whole clues of a cell's row and column, in exactly some lines.
func (s Scene) CursorClues(env *screen.Env, cell game.Cell, width, height int) string {
	lines := Through(cell)
	both := widget.Column(lipgloss.Left, 0, s.wholeClue(env, lines[0], width), s.wholeClue(env, lines[1], width))
	return lipgloss.NewStyle().Height(height).MaxHeight(height).Render(both)
}
