package editor

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/widget"
)

const colourCommand = "editor.colour"

func (c canvas) Commands() []command.Command { return c.commands().Open(&c) }

func (c *canvas) commands() command.Table[canvas] {
	if c.question != nil {
		return questionCommands()
	}
	const line, side, screenOnly, spoken = command.HelpLine, command.Side, command.ScreenOnly, command.LinesOnly
	busy := func(c *canvas) bool { return c.repairing || c.stroke.pen || c.anchor != nil }
	coloured := func(c *canvas) bool { return c.drawing().Palette() != nil }
	// action declares a command that ends the stroke.
	action := func(word, keys, label string, in command.Place, run edit) command.Of[canvas] {
		return command.Of[canvas]{ID: "editor." + word, Keys: keys, Label: label, In: in, Run: func(c *canvas) tea.Cmd {
			c.stroke = stroke{}
			return run(c)
		}}
	}
	only := func(when func(*canvas) bool, c command.Of[canvas]) command.Of[canvas] { c.When = when; return c }
	doubtful := func(c *canvas) bool { return c.result.verdict == game.Multiple || c.result.verdict == game.Unknown }
	return slices.Concat(command.Table[canvas]{
		{ID: "editor.stop", Keys: "esc", Label: "key.cancel", In: line, When: busy, Run: func(c *canvas) tea.Cmd {
			c.repairing, c.stroke, c.anchor = false, stroke{}, nil
			return repairJob.Cancel()
		}},
		action("flip", "space enter f", "nonogram-editor.key.flip", line|screenOnly, (*canvas).flip),
		{ID: "editor.pen", Keys: "d", Label: "nonogram-editor.key.pen", In: line | screenOnly, Run: (*canvas).swapPen},
		action("erase", "backspace delete x", "nonogram-editor.key.erase", screenOnly, func(c *canvas) tea.Cmd { return c.trace(c.Cursor.Cell) }),
		{ID: "editor.stroke", Keys: paint.StrokeKeys, Family: "stroke", Label: "nonogram-board.key.paint", With: (*canvas).paintToward},
		{ID: colourCommand, Keys: paint.ColourKeys, Family: "1-9", Label: "nonogram-board.key.colour", When: coloured, With: (*canvas).takeColour},
		{ID: "editor.next-colour", Keys: "c", Label: "nonogram-board.key.next-colour", In: screenOnly, When: coloured,
			Run: func(c *canvas) tea.Cmd { c.colour = c.colour%len(c.drawing().Palette()) + 1; return nil }},
		action("add-colour", "C", "nonogram-editor.key.add-colour", side, (*canvas).addColour),
		only(coloured, action("change-colour", "E", "nonogram-editor.key.change-colour", 0, (*canvas).changeColour)),
		only(coloured, action("drop-colour", "X", "nonogram-editor.key.drop-colour", 0, (*canvas).dropColour)),
		action("bucket", "b", "nonogram-editor.key.bucket", side|screenOnly, (*canvas).bucket),
		action("line", "g", "nonogram-editor.key.line", side|screenOnly, (*canvas).line),
		action("mirror", "M", "nonogram-editor.key.mirror", 0, (*canvas).mirror),
		action("overturn", "V", "nonogram-editor.key.overturn", 0, (*canvas).overturn),
		action("shift-left", "< alt+left", "nonogram-editor.key.shift-left", 0, shift(0, -1)),
		action("shift-right", "> alt+right", "nonogram-editor.key.shift-right", 0, shift(0, 1)),
		action("shift-up", "[ alt+up", "nonogram-editor.key.shift-up", 0, shift(-1, 0)),
		action("shift-down", "] alt+down", "nonogram-editor.key.shift-down", 0, shift(1, 0)),
		only(func(c *canvas) bool { return len(c.others) > 0 }, action("other", "w", "nonogram-editor.key.other", side, (*canvas).swapDraft)),
		action("save", "s ctrl+s", "nonogram-editor.key.save", line, (*canvas).save),
		action("undo", "u ctrl+z", "key.undo", line, func(c *canvas) tea.Cmd { return c.step(-1, match.NothingToUndo) }),
		action("redo", "ctrl+r ctrl+y", "key.redo", 0, func(c *canvas) tea.Cmd { return c.step(1, match.NothingToRedo) }),
		action("size", "r", "nonogram-editor.key.size", line, (*canvas).askSize),
		action("play", "p", "key.play", line, (*canvas).tryOut),
		only(doubtful, action("fix", "m", "nonogram-editor.key.fix", side, (*canvas).fix)),
		only(func(c *canvas) bool { return !doubtful(c) }, action("fix", "m", "nonogram-editor.key.fix", 0, (*canvas).fix)),
		action("title", "t", "nonogram-editor.key.title", 0, (*canvas).askTitle),
		action("invert", "v", "nonogram-editor.key.invert", 0, (*canvas).invert),
		action("save-as", "a", "nonogram-editor.key.save-as", 0, (*canvas).askName),
		action("open", "o", "nonogram-editor.key.open", 0, (*canvas).askFile),
		action("new", "n", "nonogram-editor.key.new", 0, (*canvas).startAnother),
		{ID: "editor.fill", Label: "nonogram-board.key.fill", In: spoken, With: func(c *canvas, cells string) tea.Cmd { return c.writeTyped(cells, true) }},
		{ID: "editor.clear", Label: "nonogram-editor.key.erase", In: spoken, With: func(c *canvas, cells string) tea.Cmd { return c.writeTyped(cells, false) }},
		{ID: "editor.board", Label: "plain.key.board", In: spoken, Run: func(c *canvas) tea.Cmd { return widget.Say(strings.Join(c.Speak().Lines, "\n")) }},
		{ID: "editor.row", Label: "plain.key.row", In: spoken, With: func(c *canvas, n string) tea.Cmd { return c.sayNumbered(false, n) }},
		{ID: "editor.column", Label: "plain.key.column", In: spoken, With: func(c *canvas, n string) tea.Cmd { return c.sayNumbered(true, n) }},
	}, windowCommands())
}

func windowCommands() command.Table[canvas] {
	return paint.Commands(func(c *canvas) *paint.Window { return &c.Window }, nil, command.Does[canvas](nil))
}

func questionCommands() command.Table[canvas] {
	answer := func(yes bool) func(*canvas) tea.Cmd {
		return func(c *canvas) tea.Cmd {
			asked := c.question
			if c.question = nil; yes {
				return asked.yes(c)
			}
			return nil
		}
	}
	return command.Table[canvas]{
		{ID: "question.yes", Keys: "enter y o", Label: "key.yes", In: command.HelpLine, Run: answer(true)},
		{ID: "question.no", Keys: "esc n", Label: "key.no", In: command.HelpLine, Run: answer(false)},
	}
}
