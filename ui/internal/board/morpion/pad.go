package morpion

import (
	"maps"
	"strconv"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A pad shows a position and lets the player choose a cell: by the cursor, a
// click, or its typed address. The game, the course and the analysis each have one.
type pad struct {
	env   *screen.Env
	room  board.Room
	state *morpion.State
	// active is set while a cell can be chosen.
	active bool
	cursor board.Cursor
	typed  address
	// forbidden marks the points that renju denies to X.
	forbidden map[game.Cell]light
	lit       lit
	picture   picture
}

// chosen tells a pad's owner of the player's choice.
type chosen struct{ game.Cell }

// lit is what a hint or a review shows on the board.
type lit struct {
	lights map[game.Cell]light
	// ahead, if set, is a position to show instead, and focus a cell to go to.
	ahead *morpion.State
	focus *game.Cell
}

func newPad(env *screen.Env, state *morpion.State) pad {
	sides := board.SizeOf(state.Rules())
	p := pad{env: env, cursor: board.Cursor{Cell: game.Cell{Row: sides.Height / 2, Col: sides.Width / 2}, Size: sides}, typed: address{rules: state.Rules()}}
	p.show(state)
	return p
}

func (p *pad) show(state *morpion.State) {
	p.state, p.forbidden = state, map[game.Cell]light{}
	if state.Mark() == morpion.X && !state.Outcome().Over {
		for _, point := range state.Forbidden() {
			p.forbidden[point.Cell] = light{lost, "×"}
		}
	}
}

func (p *pad) name(c game.Cell) string { return cellName(p.env.Lang, p.state.Rules(), c) }

func (p *pad) update(msg tea.Msg) tea.Cmd {
	cmd, _ := padCommands().Run(p, msg)
	margin := 2
	switch msg := msg.(type) {
	case board.Room:
		p.room = msg
	case lit:
		if p.lit = msg; msg.focus != nil {
			p.cursor.Cell = *msg.focus
		}
	case board.Unlit:
		p.lit = lit{}
	case tea.KeyPressMsg:
		p.typeLetter(msg.Text)
	case screen.Pointer:
		if cell, found := p.picture.locate(msg); found && msg.Clicks(cellsArea) {
			p.typed.clear()
			p.cursor.Cell, cmd = cell, screen.Tell(chosen{cell})
		}
		margin = 1
	case screen.Line:
		cmd = p.hear(msg.Text)
	}
	p.draw(margin)
	return cmd
}

// draw brings the picture up to date.
func (p *pad) draw(margin int) {
	p.picture.state, p.picture.lights, p.picture.cursor = p.state, maps.Clone(p.forbidden), nil
	if p.lit.ahead != nil {
		p.picture.state, p.picture.lights = p.lit.ahead, map[game.Cell]light{}
	} else if p.active {
		p.picture.cursor = new(p.cursor.Cell)
	}
	maps.Copy(p.picture.lights, p.lit.lights)
	// Words go beside the board wherever a line of them would be too long to read.
	room := p.room
	p.picture.fit(p.env.Theme, func(s board.Size) bool { return s.Within(room.Beside()) || p.env.Narrow() && s.Within(room.Above()) }, board.Size{Width: room.Width, Height: room.Height - 2})
	p.picture.follow(p.focus(), margin)
}

// focus is the cell to keep in view: the cursor, or the latest move where there is none.
func (p *pad) focus() game.Cell {
	if last, moved := p.state.Last(); moved && !p.active && p.lit.focus == nil {
		return last
	}
	return p.cursor.Cell
}

func (p pad) View() string { return p.picture.view(p.env.Theme) }

// Focus implements [board.Focuser].
func (p pad) Focus() int { return p.picture.line(p.focus()) }

// Types implements [screen.Typist]. A column's letter that is no command's key
// comes to the pad anyway. As i asks for a hint, its column takes the capital.
func (p pad) Types(key string) bool {
	return p.active && (p.typed.naming || key == "I") && command.IsLetter(key) && p.typed.column(key) > 0
}

var padCommands = sync.OnceValue(func() command.Table[pad] {
	active, forget := (*pad).isActive, (*pad).forget
	typing := func(p *pad) bool { return p.active && p.typed.begun() }
	named := func(p *pad) bool { return p.active && lettered(p.state.Rules()) }
	return append(command.Table[pad]{
		{ID: "morpion.mark", Keys: "space enter", Label: "morpion-board.key.mark", In: command.HelpLine | command.ScreenOnly, When: active, Run: (*pad).mark},
		{ID: "morpion.letter", Keys: "h j k l", Family: "h8", Label: "morpion-board.key.cell", In: command.HelpLine | command.ScreenOnly, When: named, With: (*pad).step},
		{ID: "morpion.digit", Keys: board.DigitKeys + " " + board.ZeroKeys, Family: "1-9", Label: "morpion-board.key.type", In: command.HelpLine,
			When: func(p *pad) bool { return p.active && !named(p) }, With: (*pad).typeDigit},
		{ID: "morpion.number", Keys: board.DigitKeys + " " + board.ZeroKeys, Family: "1-9", Label: "morpion-board.key.type", In: command.ScreenOnly, When: named, With: (*pad).typeDigit},
		{ID: "morpion.name", Keys: "g", Label: "morpion-board.key.name", In: command.ScreenOnly, When: named, Run: func(p *pad) tea.Cmd { p.typeLetter("g"); return nil }},
		{ID: "morpion.comma", Keys: ", ; . c C", Family: ",", In: command.Nowhere, When: typing, Run: func(p *pad) tea.Cmd { p.typed.rowDone = true; return nil }},
		{ID: "morpion.erase", Keys: "backspace delete", Family: "backspace", Label: "key.delete", When: typing,
			Run: func(p *pad) tea.Cmd { p.typed.erase(); p.typed.follow(&p.cursor.Cell); return nil }},
		{ID: "morpion.cancel", Keys: "esc", Family: "esc", Label: "key.cancel", In: command.HelpLine, When: typing, Run: forget},
		{ID: "morpion.row", Label: "plain.key.row", In: command.LinesOnly, With: (*pad).tellRow},
		{ID: "morpion.column", Label: "plain.key.column", In: command.LinesOnly, With: (*pad).tellColumn},
	}, cursorCommands()...)
})

func cursorCommands() command.Table[pad] {
	return board.CursorCommands(func(p *pad) *board.Cursor { return &p.cursor }, (*pad).isActive, (*pad).forget)
}

func (p *pad) isActive() bool { return p.active }

func (p *pad) forget() tea.Cmd {
	p.typed.clear()
	return nil
}

// mark chooses the cell under the cursor, unless only half of an address has been typed.
func (p *pad) mark() tea.Cmd {
	if a := &p.typed; a.begun() && (a.row == 0 || a.col == 0) {
		a.rowDone = a.row > 0
		return nil
	}
	p.typed.clear()
	return screen.Tell(chosen{p.cursor.Cell})
}

func (p *pad) typeDigit(key string) tea.Cmd { return p.answer(p.typed.add(board.Digit(key))) }

func (p *pad) typeLetter(letter string) {
	if col := p.typed.column(letter); col > 0 && p.active {
		p.typed.name(col)
		p.typed.follow(&p.cursor.Cell)
	}
}

// step moves the cursor as h, j, k and l do on every board, and keeps the letter for a name.
func (p *pad) step(letter string) tea.Cmd {
	way := map[string]string{"h": "left", "j": "down", "k": "up", "l": "right"}[letter]
	cmd, _ := cursorCommands().Run(p, command.Msg{ID: "cursor." + way})
	p.typed.stepped = p.typed.column(letter)
	return cmd
}

func (p *pad) answer(refused *overrun) tea.Cmd {
	if p.typed.follow(&p.cursor.Cell); refused == nil {
		return nil
	}
	return widget.Refuse(p.env.T("morpion-board.no-"+refused.part, "n", strconv.Itoa(refused.number), "last", strconv.Itoa(refused.last)))
}

// typedText shows an address that is being typed, if one is.
func (p *pad) typedText() string {
	a := p.typed
	row, col := strconv.Itoa(a.row), strconv.Itoa(a.col)
	switch {
	case !a.begun():
		return ""
	case a.naming:
		return "› " + morpion.CellName(game.Cell{Col: a.col - 1})[:1] + strings.TrimLeft(row, "0") + "_"
	case !a.rowDone:
		return p.env.T("morpion-board.typed-row", "row", row)
	case a.col == 0:
		return p.env.T("morpion-board.typed-column", "row", row)
	}
	return p.env.T("morpion-board.typed", "row", row, "col", col)
}

// hear takes a cell in line mode.
func (p *pad) hear(text string) tea.Cmd {
	cell, rest, found := board.CutCell(text)
	if !found {
		cell, found = morpion.ParseCell(text)
		rest = ""
	}
	switch sides := p.cursor.Size; {
	case !found || rest != "":
		return widget.Refuse(p.env.T(ID + ".moves"))
	case cell.Row < 0 || cell.Row >= sides.Height:
		return p.answer(&overrun{"row", cell.Row + 1, sides.Height})
	case !sides.Contains(cell):
		return p.answer(&overrun{"column", cell.Col + 1, sides.Width})
	}
	return screen.Tell(chosen{cell})
}
