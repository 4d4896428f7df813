// Package picture draws a sudoku grid of any size in whatever room there is:
// digits, notes, the cursor and the lights of a hint.
package picture

import (
	"image"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A Glow is how much lights up round the cursor.
type Glow string

// The glows.
const (
	// Full washes the cursor's row, column and box, and the cells that hold its digit.
	Full Glow = "full"
	// Discreet only marks the numbers of its row and column, and inks its digit wherever it is placed.
	Discreet Glow = "discreet"
	// NoGlow lights nothing but the cursor.
	NoGlow Glow = "off"
)

// A Scene is all that a grid shows.
type Scene struct {
	Givens, Position sudoku.Puzzle
	// State, unless nil, has the notes. SmallNotes writes them as superscripts.
	State      *sudoku.State
	SmallNotes bool
	// Cursor is nil when there is none. Pencil draws it lighter, for notes, and
	// Resting takes its background away, so that it does not vie with a hint.
	Cursor          *game.Cell
	Pencil, Resting bool
	Glow            Glow
	// Pinned is a digit to light wherever it is placed or noted, or 0.
	Pinned int
	Filter Filter
	// Selected are the cells that a key acts on beside the cursor's.
	Selected []game.Cell
	// Firm, if set, is the position at a bookmark. Digits placed since are only on trial.
	Firm *sudoku.Puzzle
	// MarkClashes marks the digits that break a rule.
	MarkClashes bool
	Lights      Lights
	// Scroll is the corner of what shows, in a grid larger than its room.
	Scroll image.Point
}

// Of returns the scene of a game.
func Of(s *sudoku.State) Scene { return Scene{Givens: s.Givens(), Position: s.Position(), State: s} }

// painter draws one frame.
type painter struct {
	Layout
	Scene
	t        *theme.Theme
	bounds   image.Rectangle
	tiles    []tile
	rules    []sudoku.Rule
	clashing []game.Cell
	// roles are the cells' parts in a hint.
	roles map[game.Cell]role
	// cages numbers from 1 the cage of each cell that has one, and shades has the wash of each shaded cell.
	cages  map[game.Cell]int
	shades map[game.Cell]theme.Style
	// lined is set if a variant has lines that the lattice should not vie with.
	lined           bool
	boxInk, cageInk theme.Style
	// bands are the cells' backgrounds that run on over the lines between them.
	bands []theme.Style
	// echo is the digit under the cursor, unless something else is lit.
	echo int
}

// Draw draws a scene.
func (l Layout) Draw(t *theme.Theme, scene Scene) string {
	grid, whole := widget.NewGrid(t), l.whole()
	p := &painter{
		Layout: l, Scene: scene, t: grid.Theme, rules: scene.Givens.Rules(), roles: scene.Lights.roles(scene.Givens),
		bounds: image.Rect(0, 0, whole.Width, whole.Height), tiles: make([]tile, whole.Width*whole.Height),
	}
	if scene.MarkClashes {
		p.clashing = Faults(scene.Position)
	}
	if scene.Lights.On() {
		p.Pinned, p.Filter = 0, AllNotes
	}
	if scene.Cursor == nil || scene.Lights.On() {
		p.Glow = NoGlow
	}
	if p.Pinned == 0 && p.Glow != NoGlow {
		p.echo = scene.Position.Digit(*scene.Cursor)
	}
	p.survey()
	for cell := range Cells(l.size) {
		p.bands = append(p.bands, p.band(cell))
	}
	p.lattice()
	for i := range l.size {
		p.label(i)
	}
	for cell := range Cells(l.size) {
		p.tint(p.cell(cell), p.ground(cell))
	}
	p.numberRegions()
	p.drawRules()
	p.drawRays()
	for cell := range Cells(l.size) {
		p.paint(cell)
	}
	p.drawChain()
	return p.render(grid)
}

func (p *painter) index(c game.Cell) int { return c.Row*p.size + c.Col }

func (p *painter) hasCursor(cell game.Cell) bool { return p.Cursor != nil && *p.Cursor == cell }
