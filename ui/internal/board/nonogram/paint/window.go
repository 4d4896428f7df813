package paint

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// Area names a grid's block for the mouse.
const Area = "grid"

// SymbolSetting asks for the colours' letters on a terminal that could do without.
var SymbolSetting = option.Switch{Area: "nonogram", Name: "symbols"}

// Symbols reports whether a palette's colours are written as letters too.
func Symbols(env *screen.Env, palette []nonogram.Colour) bool {
	return palette != nil && (env.Theme.Depth <= theme.Colours16 || SymbolSetting.In(env))
}

// A Window is a cursor, and the part of a grid that is in view round it.
type Window struct {
	Layout
	Cursor board.Cursor
	Room   board.Room

	// chosen is the player's zoom.
	chosen Zoom
	// pointed is the cell that the mouse chose. The view never slides from under it.
	pointed game.Cell
	hovered *game.Cell
}

// NewWindow returns a window on nothing yet, as large as the page.
func NewWindow(env *screen.Env) Window {
	return Window{Room: board.Room{Width: max(env.Width, screen.MinWidth), Height: max(env.Height, screen.MinHeight-2)}}
}

// Hold gives the window its grid, or that grid's new needs.
func (w *Window) Hold(needs Needs) {
	w.Needs, w.Cursor.Size = needs, needs.Size
	w.fit()
}

func (w *Window) fit() {
	const keyMargin = 2
	before, margin := w.Layout, keyMargin
	w.Layout = w.Fit(w.Room, w.chosen)
	if w.Cursor.Cell = (game.Cell{Row: w.Rows.Clamp(w.Cursor.Row), Col: w.Cols.Clamp(w.Cursor.Col)}); w.Cursor.Cell == w.pointed {
		margin = 0
	}
	w.Follow(before, w.Cursor.Cell, margin)
}

// Update ends its owner's: it takes a new room, follows the mouse, and keeps the cursor in view.
func (w Window) Update(msg tea.Msg) Window {
	if room, ok := msg.(board.Room); ok {
		w.Room = room
	}
	if p, ok := msg.(screen.Pointer); ok && p.Gesture == screen.Hover {
		if cell, inside := w.CellAt(p.X, p.Y); inside && p.Area == Area {
			w.hovered = &cell
			return w
		}
		w.hovered = nil
	} else if widget.IsInput(msg) {
		w.hovered = nil
	}
	w.fit()
	return w
}

// Point moves the cursor as the mouse does.
func (w *Window) Point(cell game.Cell) { w.Cursor.Cell, w.pointed = cell, cell }

// Reveal moves the cursor, and the view at once.
func (w *Window) Reveal(cell game.Cell) {
	w.Cursor.Cell = cell
	w.fit()
}

// Centre puts the cursor and the middle of the view on a cell.
func (w *Window) Centre(cell game.Cell) {
	w.Rows.First, w.Cols.First = cell.Row-w.Rows.Shown/2, cell.Col-w.Cols.Shown/2
	w.Reveal(cell)
}

// Scroll moves the view, sideways with a modifier, and the cursor only as far as keeps it in sight.
func (w *Window) Scroll(wheel tea.MouseWheelMsg) {
	a, cursor, by := &w.Rows, &w.Cursor.Row, 2
	if wheel.Mod != 0 || wheel.Button == tea.MouseWheelLeft || wheel.Button == tea.MouseWheelRight {
		a, cursor = &w.Cols, &w.Cursor.Col
	}
	if wheel.Button == tea.MouseWheelUp || wheel.Button == tea.MouseWheelLeft {
		by = -2
	}
	a.First = max(min(a.First+by, a.Total-a.Shown), 0)
	*cursor = max(min(*cursor, a.End()-1), a.First)
	w.pointed = w.Cursor.Cell
}

// Through returns the row and the column of a cell.
func Through(cell game.Cell) [2]nonogram.Line {
	return [2]nonogram.Line{{Index: cell.Row}, {Column: true, Index: cell.Col}}
}

// RoleOf lights the lines of the cursor, and those under the mouse.
func (w Window) RoleOf(line nonogram.Line) Role {
	holds := func(cell game.Cell) bool { return Through(cell)[0] == line || Through(cell)[1] == line }
	switch {
	case holds(w.Cursor.Cell):
		return Current
	case w.hovered != nil && holds(*w.hovered):
		return Hovered
	}
	return Plain
}

// Toward returns the cell that lies some way from the cursor, in the direction of an arrow or of H, J, K or L.
func (w Window) Toward(key string, distance int) game.Cell {
	cell := w.Cursor.Cell
	switch key[strings.LastIndexByte(key, '+')+1:] {
	case "up", "K":
		cell.Row -= distance
	case "down", "J":
		cell.Row += distance
	case "left", "H":
		cell.Col -= distance
	default:
		cell.Col += distance
	}
	return game.Cell{Row: w.Rows.Clamp(cell.Row), Col: w.Cols.Clamp(cell.Col)}
}

// zoom steps to the next size of cell. Past the farthest comes the usual one again.
func (w *Window) zoom(by Zoom) {
	next := max(w.Zoom+by, Nearest)
	for next < Farthest && !w.Offers(next) {
		next += by
	}
	if w.chosen = next; next > Farthest {
		w.chosen = Automatic
	}
	w.fit()
	w.Centre(w.Cursor.Cell)
}

// StrokeKeys carry a stroke on to the next cell.
const StrokeKeys = "shift+right shift+left shift+up shift+down L H K J"

// Commands returns those that move a model's window while when holds. moved follows the cursor's.
func Commands[M any](window func(*M) *Window, when func(*M) bool, moved func(*M) tea.Cmd) command.Table[M] {
	zoom := func(by Zoom) func(*M) tea.Cmd { return func(m *M) tea.Cmd { window(m).zoom(by); return nil } }
	return append(board.CursorCommands(func(m *M) *board.Cursor { return &window(m).Cursor }, when, moved), command.Table[M]{
		{ID: "nonogram.leap", Keys: "ctrl+right ctrl+left ctrl+up ctrl+down", Family: "ctrl+←↓↑→", Label: "nonogram-board.key.leap", When: when,
			With: func(m *M, key string) tea.Cmd { window(m).Cursor.Cell = window(m).Toward(key, Band); return moved(m) }},
		{ID: "nonogram.farther", Keys: "z -", Label: "nonogram-board.key.farther", In: command.ScreenOnly | command.Side, When: when, Run: zoom(1)},
		{ID: "nonogram.nearer", Keys: "Z + =", Label: "nonogram-board.key.nearer", In: command.ScreenOnly, When: when, Run: zoom(-1)},
	}...)
}

// ColourKeys take the first ten colours.
const ColourKeys = board.DigitKeys + " " + board.ZeroKeys

// ColourOf returns the colour of one of [ColourKeys], or of a button of [Swatches].
func ColourOf(argument string) int {
	if colour, err := strconv.Atoi(argument); err == nil && colour > 0 {
		return colour
	} else if digit := board.Digit(argument); digit > 0 {
		return digit
	}
	return 10
}

// Swatches draws a button for each colour, which sends a command with its number.
func Swatches(env *screen.Env, id string, palette []nonogram.Colour, chosen, width int) string {
	var buttons []string
	for colour, ink := range Inks(env.Theme.Sheet(), palette)[1 : len(palette)+1] {
		number := strconv.Itoa(colour + 1)
		label, edges := number, "  "
		if Symbols(env, palette) {
			label += Symbol(colour + 1)
		}
		if colour+1 == chosen {
			edges, ink.Chip = "[]", ink.stressed(env.Theme)
		} else if env.Theme.Depth == theme.NoColour {
			ink.Chip = theme.Style{}
		}
		buttons = append(buttons, screen.Button(command.Msg{ID: id, Argument: number}, ink.Chip.Cell(edges[:1]+label+edges[1:])))
	}
	return widget.Flow(buttons, 0, width)
}
