package sudoku

import (
	"image"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A grid is what the game's board, a drill and the entry page share: a picture, with a cursor on it.
type grid struct {
	picture.Scene
	env    *screen.Env
	room   board.Room
	cursor board.Cursor
	// idle hides the cursor. rested is where it was when the lights came on.
	idle   bool
	rested game.Cell
	// painting is set while a digit stands for a colour.
	painting bool
	// supposed, if set, is the position that the lights are about, and shows instead of the board's own.
	supposed *sudoku.State
	script   script
}

// lit is the message that lights a hint.
type lit struct {
	picture.Lights
	// position, if set, is shown instead of the board's own.
	position *sudoku.State
	script   script
}

const gridArea = "grid"

func newGrid(env *screen.Env, scene picture.Scene) grid {
	size := scene.Givens.Size()
	g := grid{Scene: scene, env: env, cursor: board.Cursor{Size: board.Size{Width: size, Height: size}}}
	if at := strings.IndexByte(scene.Position.String(), '.'); at >= 0 {
		g.cursor.Cell = game.Cell{Row: at / size, Col: at % size}
	}
	return g
}

func (g *grid) size() int { return g.Givens.Size() }

func (g *grid) show(s *sudoku.State) { g.State, g.Givens, g.Position = s, s.Givens(), s.Position() }

func (g *grid) light(lights picture.Lights) {
	g.Lights, g.rested, g.supposed, g.script = lights, g.cursor.Cell, nil, script{}
}

func (g *grid) resting() bool { return g.Lights.On() && g.cursor.Cell == g.rested }

func (g *grid) layout() picture.Layout { return picture.In(g.env.Theme, g.Givens, g.room) }

// focus is the cell to keep in sight.
func (g *grid) focus() game.Cell {
	if cell, found := g.Lights.Focus(); found && g.resting() {
		return cell
	}
	return g.cursor.Cell
}

// follow ends each update. It takes the room and the lights, and scrolls to the focus.
func (g *grid) follow(msg tea.Msg) {
	switch msg := msg.(type) {
	case board.Room:
		g.room = msg
	case lit:
		g.light(msg.Lights)
		g.supposed, g.script = msg.position, msg.script
	case board.Unlit:
		g.light(picture.Lights{})
	}
	g.Scroll = g.layout().Follow(g.Scroll, g.focus())
}

// pointed returns what the mouse is on.
func (g *grid) pointed(p screen.Pointer) (at sudoku.Candidate, found bool) {
	at, found = g.layout().Locate(image.Pt(p.X, p.Y).Add(g.Scroll))
	return at, found && p.Area == gridArea
}

func (grid) Init() tea.Cmd { return nil }

// Focus implements [board.Focuser].
func (g grid) Focus() int { return g.layout().Line(g.Scroll, g.focus()) }

func (g grid) View() string {
	scene := g.Scene
	scene.SmallNotes = notesSetting.In(g.env) == "small"
	if !g.idle {
		scene.Cursor, scene.Resting, scene.Glow = &g.cursor.Cell, g.resting(), glowSetting.In(g.env)
	}
	if g.supposed != nil {
		scene.State, scene.Position = g.supposed, g.supposed.Position()
	}
	layout := g.layout()
	drawn := screen.Area(gridArea, layout.Draw(g.env.Theme, scene))
	if !g.captioned() {
		return drawn
	}
	width := layout.Size().Width
	return drawn + "\n" + lipgloss.PlaceHorizontal(width, lipgloss.Left, "  "+g.caption(width-2))
}

// captioned reports whether there is a line to spare under the grid.
func (g *grid) captioned() bool {
	size := g.layout().Size()
	size.Height++
	return size.Within(g.room.Beside()) && size.Width >= leastCaption
}

// leastCaption is the width of a cell's name in full.
const leastCaption = 32

// gridded is a model that holds a grid.
type gridded[M any] interface {
	*M
	shared() *grid
}

func (g *grid) shared() *grid { return g }

const digitCommand = "sudoku.digit"

// gridCommands returns those that type a digit, move the cursor, and read the grid aloud.
func gridCommands[M any, P gridded[M]](size int, label func(*M) string, typed func(*M, int) tea.Cmd) command.Table[M] {
	of := func(m *M) *grid { return P(m).shared() }
	active := func(m *M) bool { return !of(m).idle }
	keys, family := board.DigitKeys, "1-"+strconv.Itoa(size)
	if size > 9 { // letters are digits only on the grids that need them
		keys, family = keys+" a b c d e f g", "1-9 a-"+strings.ToLower(picture.Symbol(size))
	}
	table := command.Table[M]{{
		ID: digitCommand, Keys: keys, Family: family, Label: "sudoku-board.key.digit", Relabel: label, In: command.HelpLine, When: active,
		With: func(m *M, key string) tea.Cmd {
			if digit := digitOf(key); digit <= size || of(m).painting {
				return typed(m, digit)
			}
			return of(m).refuseDigit()
		},
	}}
	for _, kind := range []sudoku.UnitKind{sudoku.RowUnit, sudoku.ColumnUnit, sudoku.BoxUnit} {
		table = append(table, command.Of[M]{
			ID: "sudoku." + string(kind), Label: "sudoku-board.key." + string(kind), In: command.LinesOnly,
			With: func(m *M, number string) tea.Cmd { return of(m).readUnit(kind, number) },
		})
	}
	return slices.Concat(table, board.CursorCommands(func(m *M) *board.Cursor { return &of(m).cursor }, active, nil))
}

// digitOf returns the digit that a key or a symbol stands for, or 0.
func digitOf(key string) int {
	if len(key) == 1 && key >= "a" && key <= "g" {
		return int(key[0]-'a') + 10
	}
	return board.Digit(key)
}

func (g *grid) refuseDigit() tea.Cmd {
	return widget.Refuse(g.env.T("sudoku-board.beyond", "last", picture.Symbol(g.size())))
}
