package nonogram

import (
	"strconv"

	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/i18n"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

func (m model) View() string {
	if m.solved() && m.light.lines == nil {
		return m.reveal()
	}
	return screen.Area(paint.Area, m.scene().Draw(m.env.Theme))
}

func (m *model) scene() paint.Scene {
	s := paint.Scene{
		Layout: m.Layout, Palette: m.palette(), Symbols: paint.Symbols(m.env, m.palette()),
		Face: m.face, Clue: m.clue, Line: m.roleOf, Alone: m.alone(),
	}
	if m.pointing() {
		s.Cursor = &m.Cursor.Cell
	}
	return s
}

// pointing reports whether the cursor shows.
func (m *model) pointing() bool {
	return m.looking() && !m.light.proving && (m.task == nil || !m.task.worked)
}

func (m *model) roleOf(line nonogram.Line) paint.Role {
	switch role, lit := m.light.lines[line]; {
	case m.alone():
	case lit:
		return role
	case m.light.proving:
		return paint.Dim
	case m.task != nil && m.task.pointsOut(line):
		return paint.Look
	case len(m.light.lines) == 0 && m.pointing():
		return m.RoleOf(line)
	}
	return paint.Plain
}

func (m *model) face(cell game.Cell) paint.Face {
	e := entryAt(m.state, cell)
	f, lit := m.light.faces[cell]
	switch {
	case lit:
	case m.alone() && cell.Row != aloneRow:
		f.Label = " "
	case m.task != nil && m.task.guided && e == entry{} && m.task.wanted[cell] != entry{}:
		f = paint.Face{Label: "○", Role: paint.Proof}
	default:
		f = paint.Face{Mark: e.mark, Colour: e.colour, Role: m.light.roles[cell]}
	}
	if k := m.stroke; k.line != nil && cell == k.tip {
		f.Count = m.strokeLength()
	}
	return f
}

// clue returns a line's numbers. One is dim once its block is certain.
func (m *model) clue(line nonogram.Line) []paint.Number {
	if m.alone() && line != (nonogram.Line{Index: aloneRow}) {
		return nil
	}
	numbers, status := paint.Numbers(m.state.Clues(), line), m.status(line)
	for block := range numbers {
		n := &numbers[block]
		switch n.Ticked = n.Length > 0 && m.state.Ticked(line, block); {
		case status.Impossible && flagSetting.In(m.env):
			n.Role = paint.Loss
		case m.light.lines[line] == paint.Look && block >= m.light.blocks.Start && block < m.light.blocks.End:
			n.Role = paint.Focus
		case !m.alone() && (status.Met || block < len(status.Certain) && status.Certain[block]):
			n.Role = paint.Dim
		}
	}
	return numbers
}

// picture returns which of grille's the puzzle is. The albums are not read for any other.
func (m *model) picture() (*levels.Picture, bool) {
	if m.view.Options["picture"] == "" {
		return nil, false
	}
	return levels.PictureByID(m.view.Options["picture"])
}

// name returns what the picture shows, if that is known.
func (m *model) name() string {
	if picture, found := m.picture(); found {
		return picture.Name(string(m.env.Lang))
	}
	return i18n.Plain(m.view.Options["title"])
}

// image returns what has been filled, or once it is solved, the picture in its true colours.
func (m *model) image() paint.Image {
	if m.solved() {
		if picture, found := m.picture(); found {
			return paint.Revealed(m.env.Theme, picture)
		}
	}
	return paint.ImageOfState(m.state)
}

// reveal shows the finished picture alone, as large as leaves room for the result, over its name.
func (m *model) reveal() string {
	const largest, cardWidth, cardHeight = 6, 34, 8
	t, image := m.env.Theme, m.image()
	room := board.Size{Width: m.Room.Width - cardWidth - widget.BoxEdges, Height: m.Room.Height - 3}
	if m.env.Narrow() {
		room = board.Size{Width: m.Room.Width - widget.BoxEdges, Height: m.Room.Height - cardHeight - 1}
	}
	picture := image.Draw(t, image.Pixels(room, largest))
	name := t.Second.Plus(theme.Bold).Render(widget.Fit(m.name(), room.Width))
	if m.env.Narrow() { // wide enough that the result goes under it
		return lipgloss.PlaceHorizontal(m.Room.Width-2, lipgloss.Center, widget.Column(lipgloss.Center, 0, picture, name))
	}
	return widget.Column(lipgloss.Center, 0, widget.Box(t.Faint).Render(picture), name)
}

// strokeLength counts the stroke, with any run that a fill has joined.
func (m *model) strokeLength() int {
	k := m.stroke
	if k.brush.mark == nonogram.Filled && entryAt(m.state, k.tip) == k.brush {
		return m.run(*k.line)
	}
	return distance(k.anchor.Row, k.tip.Row) + distance(k.anchor.Col, k.tip.Col) + 1
}

// run counts the cells in a row, along a line, that have the cursor's mark.
func (m *model) run(line nonogram.Line) int {
	here, length := entryAt(m.state, m.Cursor.Cell), 1
	for _, step := range []int{-1, 1} {
		for place := placeOf(line, m.Cursor.Cell) + step; place >= 0 && place < m.state.Clues().Len(line) && entryAt(m.state, line.Cell(place)) == here; place += step {
			length++
		}
	}
	return length
}

// runs gives the length of the stroke while there is one, and otherwise of the runs through the cursor.
func (m *model) runs() string {
	env, lines := m.env, paint.Through(m.Cursor.Cell)
	switch {
	case m.stroke.line != nil:
		return env.Theme.Title.Render(env.T("nonogram-board.length", "n", strconv.Itoa(m.strokeLength())))
	case m.state.Mark(m.Cursor.Cell) != nonogram.Blank:
		return env.Theme.Muted.Render(env.T("nonogram-board.runs", "across", strconv.Itoa(m.run(lines[0])), "down", strconv.Itoa(m.run(lines[1]))))
	}
	return " "
}

// preview draws a position under its clues if they fit, and otherwise in pixels.
func preview(env *screen.Env, options *option.Form, position game.State, room board.Size) string {
	state, _ := position.(*nonogram.State)
	if state == nil {
		state = sample(readOptions(options))
	}
	m := newModel(env, state)
	m.view.Options = options.Given
	if layout, fits := m.Whole(room); fits && !m.solved() {
		m.Layout = layout
		return m.scene().Draw(env.Theme)
	}
	image := m.image()
	image.Lit = func(int, int) bool { return !m.solved() }
	return image.Draw(env.Theme, image.Pixels(room, 4))
}

// sample returns a small grid, half done, in colour if that was chosen.
func sample(c choices) *nonogram.State {
	const rowsDone = 6
	rows := []string{"..11111..", ".1121111.", "111111211", "121111111", ".1111111.", "...333...", "...333...", "..33333.."}
	colour := func(row, col int) int { return max(int(rows[row][col])-'0', 0) }
	palette := []nonogram.Colour{{R: 221, G: 46, B: 68}, {R: 255, G: 204, B: 77}, {R: 193, G: 140, B: 100}}
	if c.colours < 2 && c.source != albums {
		palette, colour = palette[:1], func(row, col int) int { return int(rows[row][col]) % 2 }
	}
	picture, _ := nonogram.NewColourPicture(len(rows[0]), len(rows), palette, colour) // it is well formed
	_, state := movesTo(nonogram.NewState(picture.Puzzle()), solutionEntries(picture, between(game.Cell{}, game.Cell{Row: rowsDone - 1, Col: len(rows[0]) - 1})))
	return state
}
