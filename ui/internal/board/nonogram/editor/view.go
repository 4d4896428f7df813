package editor

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

func (c *canvas) scene() paint.Scene {
	d, planned := c.drawing(), map[game.Cell]bool{}
	if c.anchor != nil {
		planned = segment(*c.anchor, c.Cursor.Cell)
	}
	return paint.Scene{
		Layout: c.Layout, Palette: d.Palette(), Symbols: paint.Symbols(c.env, d.Palette()), Cursor: &c.Cursor.Cell, Line: c.RoleOf,
		Face: func(cell game.Cell) (f paint.Face) {
			switch f.Colour = d.at(cell); {
			case planned[cell]:
				f = paint.Face{Mark: nonogram.Filled, Colour: c.colour, Role: paint.Proof, Proposed: true}
			case f.Colour > 0 && c.result.ambiguous[cell]:
				f.Mark = nonogram.MaybeFilled
			case f.Colour > 0:
				f.Mark = nonogram.Filled
			case c.result.ambiguous[cell]:
				f.Mark = nonogram.MaybeCrossed
			}
			return f
		},
	}
}

func (c canvas) View() string { return screen.Area(paint.Area, c.scene().Draw(c.env.Theme)) }

// Side has the solver's opinion, the tools, the cursor's clues and a miniature.
func (c canvas) Side(width, height int) string {
	env, d, scene := c.env, c.drawing(), c.scene()
	puzzle, image := d.Puzzle(), paint.ImageOf(d.Picture)
	scene.Clue = func(line nonogram.Line) []paint.Number { return paint.Numbers(puzzle, line) }
	headline, style, detail := c.opinion()
	bound, tools := env.Bind(c.Commands()), paint.Swatches(env, colourCommand, d.Palette(), c.colour, width)
	const detailLines, roomy = 3, 14
	if headline = widget.Paragraph(style, headline, width); height >= roomy {
		headline += "\n" + lipgloss.NewStyle().Height(detailLines).Render(widget.Paragraph(env.Theme.Muted, detail, width))
	}
	parts := []string{
		headline, widget.Column(lipgloss.Left, 0, tools, widget.Keys(env, command.In(command.Side, bound), width)),
		scene.CursorClues(env, c.Cursor.Cell, width, max(min(height/5, 4), 2)),
	}
	if spare := height - widget.Height(widget.Column(lipgloss.Left, 1, parts...)) - 1; spare > 3 {
		parts = append(parts, image.Draw(env.Theme, image.Pixels(board.Size{Width: width, Height: spare}, 2)))
	}
	return widget.Fitting(height, parts...)
}

// opinion words the result of the check.
func (c *canvas) opinion() (headline string, style theme.Style, detail string) {
	l, t, r := c.env.Lang, c.env.Theme, c.result
	unique := "✓ " + l.T("nonogram-editor.unique")
	if r.level != "" {
		unique += " · " + l.T("nonogram.option.level."+string(r.level))
	}
	switch {
	case c.drawing().isBlank():
		return l.T("nonogram-editor.blank"), t.Strong, l.T("nonogram-editor.blank.detail")
	case r.lineSolvable:
		return unique, t.Good, l.T("nonogram-editor.unique.lines")
	case r.verdict == game.Unique:
		return unique, t.Good, l.T("nonogram-editor.unique.search")
	case r.verdict == game.Multiple && r.more:
		return "✕ " + l.T("nonogram-editor.multiple"), t.Warn, l.N("nonogram-editor.multiple.at-least", len(r.ambiguous))
	case r.verdict == game.Multiple:
		return "✕ " + l.T("nonogram-editor.multiple"), t.Warn, l.N("nonogram-editor.multiple.cells", len(r.ambiguous))
	case r.verdict == game.Unknown:
		return "? " + l.T("nonogram-editor.unknown"), t.Warn, l.T("nonogram-editor.unknown.detail")
	}
	return l.T("nonogram-editor.checking"), t.Muted, ""
}

func (c canvas) Speak() (speech screen.Speech) {
	puzzle := c.drawing().Puzzle()
	rows := []string{words.Palette(c.env.Lang, puzzle.Palette())}
	for row := range c.Height {
		if line := (nonogram.Line{Index: row}); len(puzzle.Clue(line)) > 0 {
			rows = append(rows, c.sayLine(puzzle, line))
		}
	}
	if speech.Intro, speech.Lines = c.env.T("nonogram-editor.moves"), rows; !c.checking {
		headline, _, _ := c.opinion()
		speech.Lines = append(speech.Lines, strings.TrimLeft(headline, "✕? "))
	}
	return speech
}

func (c *canvas) sayLine(puzzle *nonogram.Puzzle, line nonogram.Line) string {
	l := c.env.Lang
	marks := words.Marks(l, puzzle, line, func(place int) (nonogram.Mark, int) {
		colour := c.drawing().at(line.Cell(place))
		return nonogram.Mark(min(colour, int(nonogram.Filled))), colour
	})
	return l.T("nonogram-board.say.line", "line", words.Line(l, line), "clue", words.Clue(l, puzzle, line), "marks", marks)
}

func (c *canvas) sayNumbered(column bool, number string) tea.Cmd {
	return words.SayNumbered(c.env.Lang, c.Size, column, number, func(line nonogram.Line) string { return c.sayLine(c.drawing().Puzzle(), line) })
}
