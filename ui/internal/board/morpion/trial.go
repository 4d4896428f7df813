package morpion

import (
	"context"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A trial is the board of an exercise. It answers each right move, until the task is done.
type trial struct {
	pad
	start *morpion.State
	judge func(context.Context, *morpion.State, game.Cell) (morpion.Judgement, error)
}

// A try is a move, and what was made of it.
type try struct {
	game.Cell
	morpion.Judgement
}

func newTrial(env *screen.Env, start *morpion.State, judge func(context.Context, *morpion.State, game.Cell) (morpion.Judgement, error)) trial {
	t := trial{pad: newPad(env, start), start: start, judge: judge}
	t.active = true
	return t
}

func (trial) Init() tea.Cmd { return nil }

func (t trial) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case chosen:
		state := t.state
		cmd = screen.Prepare("judge", func(ctx context.Context) (try, error) {
			judgement, err := t.judge(ctx, state, msg.Cell)
			return try{msg.Cell, judgement}, err
		})
	case screen.Done[try]:
		cmd = t.answer(msg.Value, msg.Err)
	case lit:
		t.show(t.start) // the answer is told from there
	}
	cmd = tea.Batch(cmd, t.update(msg))
	return t, cmd
}

func (t *trial) answer(tried try, err error) tea.Cmd {
	env := t.env
	switch {
	case err != nil:
		return screen.Tell(widget.Fault(env, ID, err))
	case tried.Solved:
		t.active = false
		return screen.Tell(board.Verdict{Right: true})
	case len(tried.Refutation) > 0:
		return screen.Tell(board.Verdict{Text: env.T("morpion-learn.refuted", "cell", t.name(tried.Cell), "reply", t.name(tried.Refutation[0].Cell))})
	case !tried.Right:
		return screen.Tell(board.Verdict{})
	}
	for _, cell := range []game.Cell{tried.Cell, tried.Reply} {
		if next, err := t.state.Play(cell); err == nil {
			t.show(next)
		}
	}
	t.lit = lit{}
	return widget.Praise(env.T("morpion-learn.go-on", "reply", t.name(tried.Reply)))
}

func (t trial) Side(width, height int) string {
	turn := t.token(t.state.Mark()) + " " + t.env.Theme.Muted.Render(t.env.T("morpion.in-a-row", "n", strconv.Itoa(t.state.Rules().Align())))
	return widget.Fitting(height, widget.Paragraph(t.env.Theme.Strong, t.typedText(), width), turn)
}

func (t trial) Commands() []command.Command { return padCommands().Open(&t.pad) }

func (t trial) Speak() screen.Speech {
	return screen.Speech{Intro: t.describe(), Lines: []string{t.litMarks()}}
}
