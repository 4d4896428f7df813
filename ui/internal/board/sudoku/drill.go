package sudoku

import (
	"cmp"

	tea "charm.land/bubbletea/v2"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A drill is the board of an exercise.
type drill struct {
	grid
	// judge is nil for a worked example.
	judge func(sudoku.Candidate) board.Verdict
}

func newDrill(env *screen.Env, state *sudoku.State, judge func(sudoku.Candidate) board.Verdict) drill {
	d := drill{newGrid(env, picture.Of(state)), judge}
	d.idle = judge == nil
	return d
}

func drillCommands(size int) command.Table[drill] {
	label := command.LabelIf(func(d *drill) bool { return d.Pencil }, "sudoku-board.key.strike")
	answer := func(d *drill, line string) tea.Cmd { return d.hearMove(line, d.answer) }
	return append(gridCommands(size, label, (*drill).answer),
		command.Of[drill]{ID: "sudoku.strike", Label: "sudoku-board.say.strike", In: command.LinesOnly, When: func(d *drill) bool { return d.Pencil }, With: answer},
		command.Of[drill]{ID: "sudoku.highlight", Keys: "v", Label: "sudoku-board.key.highlight", In: command.HelpLine | command.ScreenOnly,
			Run: func(d *drill) tea.Cmd { d.Pinned = (d.Pinned + 1) % (size + 1); return nil }})
}

func (d drill) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	cmd, _ := drillCommands(d.size()).Run(&d, msg)
	switch msg := msg.(type) {
	case screen.Line:
		cmd = d.hearMove(msg.Text, d.answer)
	case screen.Pointer:
		if at, found := d.pointed(msg); found && msg.Gesture == screen.Press {
			if at.Cell == d.cursor.Cell && at.Digit != 0 && d.State.Automatic() {
				cmd = d.answer(at.Digit)
			}
			d.cursor.Cell = at.Cell
		}
	}
	d.follow(msg)
	return d, cmd
}

func (d *drill) answer(digit int) tea.Cmd {
	env, c := d.env, sudoku.Candidate{Cell: d.cursor.Cell, Digit: digit}
	switch {
	case d.idle:
		return nil
	case d.Position.Digit(c.Cell) != 0:
		return widget.Refuse(env.T("sudoku-learn.filled", "cell", env.Cell(c.Cell)))
	case d.State.Status(c) != sudoku.Possible:
		return widget.Refuse(cmp.Or(clash(env.Lang, d.Position, c), env.T("sudoku-learn.no-candidate", "digit", picture.Symbol(digit), "cell", env.Cell(c.Cell))))
	}
	verdict := d.judge(c)
	d.idle = verdict.Right
	return screen.Tell(verdict)
}

func (d drill) Commands() []command.Command { return drillCommands(d.size()).Open(&d) }

func (d drill) Side(width, height int) string {
	blocks := []string{d.legend(width, height)}
	if !d.idle {
		keys := d.keyRow(width)
		if pad := d.keypad(min(width, widestControls), false); widget.Height(keys) > 1 && widget.Height(pad) < height {
			keys = pad
		}
		blocks = append(blocks, keys, d.rulesHere(width, height/2))
	}
	if !d.idle && !d.captioned() {
		blocks = append(blocks, d.cursorNotes(width))
	}
	return widget.Fitting(height, blocks...)
}
