package editor

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const mostUndos = 1000

// A canvas is a drawing being made, as a board.
type canvas struct {
	env    *screen.Env
	stored board.Progress
	play   Tryout

	doc     Document
	history []drawing
	at      int
	unsaved bool
	// setting holds this window's draft, and others are those of other windows.
	setting string
	others  []draft

	paint.Window
	colour int
	stroke stroke
	// anchor, if set, is where a line starts.
	anchor *game.Cell

	result              result
	checking, repairing bool
	question            *question
}

// A question asks before something is lost.
type question struct {
	text string
	yes  edit
}

// An edit is the message that carries out an answer.
type edit func(*canvas) tea.Cmd

func (c *canvas) drawing() drawing { return c.history[c.at] }

func (canvas) Init() tea.Cmd { return nil }

func (c canvas) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	from := c.Cursor.Cell
	cmd, _ := c.commands().Run(&c, msg)
	switch msg := msg.(type) {
	case command.Msg:
		if _, moves := windowCommands().Run(new(c), msg); moves && c.Cursor.Cell != from {
			cmd = c.follow(msg, from)
		}
	case edit:
		cmd = msg(&c)
	case screen.Done[opened]:
		cmd = c.open(msg.Value)
	case screen.Done[tea.Cmd]:
		cmd = msg.Value
	case screen.Done[result]:
		cmd = c.take(msg.Value)
	case screen.Done[nonogram.Rating]:
		if c.result.level = msg.Value.Level; msg.Err != nil {
			c.result.level = ""
		}
	case stale:
		c.result = result{}
	case screen.Done[repair]:
		cmd = c.takeRepair(msg)
	case screen.Pointer:
		cmd = c.point(msg)
	case screen.Line:
		cmd = widget.Refuse(c.env.T("nonogram-editor.moves"))
	case tea.MouseWheelMsg:
		c.stroke = stroke{}
		c.Scroll(msg)
	}
	c.Window = c.Window.Update(msg)
	return c, cmd
}

// change makes a drawing the current one, as a new undo.
func (c *canvas) change(d drawing) tea.Cmd {
	kept := c.at + 1
	c.history = append(slices.Clone(c.history[max(kept+1-mostUndos, 0):kept]), d)
	return c.moveTo(len(c.history) - 1)
}

func (c *canvas) moveTo(at int) tea.Cmd {
	c.at, c.repairing, c.anchor = at, false, nil
	c.colour = max(min(c.colour, len(c.drawing().Palette())), 1)
	c.Hold(paint.Needs{Size: board.SizeOf(c.drawing())})
	return tea.Batch(repairJob.Cancel(), c.keepDraft(), c.recheck())
}

func (c *canvas) step(by int, refusal string) tea.Cmd {
	if at := c.at + by; at >= 0 && at < len(c.history) {
		return c.moveTo(at)
	}
	return screen.Tell(widget.Fault(c.env, area, &game.Error{Code: refusal}))
}

func (c *canvas) tryOut() tea.Cmd {
	if c.drawing().isBlank() {
		return widget.Refuse(c.env.T("nonogram-editor.nothing-drawn"))
	}
	return c.play(c.drawing().puzzle())
}

// Focus implements [board.Focuser].
func (c canvas) Focus() int { return c.LineOf(c.Cursor.Row) }
