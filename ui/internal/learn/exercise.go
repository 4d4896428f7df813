package learn

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// An exercise is the sub-model of one position: a task for the player, or a worked example.
type exercise struct {
	board.Exercise
	env   *screen.Env
	frame frame.Model
	// idea, if set, is read before a worked example.
	idea   string
	solved bool
	misses int
	// helped is how much of the answer was asked for.
	helped board.Stage
}

// What an exercise tells its page.
type (
	// solved says how it went.
	solved struct {
		misses int
		helped board.Stage
	}
	// finished asks for what comes next, and backwards for what came before.
	finished  struct{ praise string }
	backwards struct{}
)

func newExercise(env *screen.Env, e board.Exercise, idea string) (exercise, tea.Cmd) {
	m := exercise{Exercise: e, env: env, frame: frame.New(env, e.NewBoard(env)), idea: idea}
	cmd := m.frame.Board.Init()
	if m.worked() && idea == "" {
		cmd = tea.Batch(cmd, m.turn(1))
	}
	return m, cmd
}

func (m *exercise) worked() bool { return m.Task == "" }
func (m *exercise) open() bool   { return !m.worked() && !m.solved }

func (m *exercise) update(msg tea.Msg) tea.Cmd {
	var framed tea.Cmd
	_, commanded := msg.(command.Msg)
	if _, pointed := msg.(screen.Pointer); m.open() || commanded || !pointed && !widget.IsInput(msg) {
		m.frame, framed = m.frame.Update(msg)
	}
	cmd, _ := exerciseCommands().Run(m, msg)
	if verdict, ok := msg.(board.Verdict); ok && m.open() {
		cmd = m.judge(verdict)
	}
	return tea.Batch(framed, cmd)
}

func (m *exercise) judge(verdict board.Verdict) tea.Cmd {
	if !verdict.Right {
		m.misses++
		return widget.Refuse(cmp.Or(verdict.Text, m.env.T("learn.wrong")))
	}
	if m.solved = true; verdict.Answer != nil {
		m.Answer = *verdict.Answer
	}
	praise, told := cmp.Or(verdict.Text, m.env.T("learn.right")), screen.Tell(solved{m.misses, m.helped})
	if m.Answer.Why == "" { // there is nothing to read, so on to the next
		return tea.Batch(told, screen.Tell(finished{verdict.Text}))
	}
	return tea.Batch(told, m.frame.Light(m.Answer, board.Why), widget.Praise(praise))
}

// turn shows the next stage of a worked example that has any words, or the one before.
func (m *exercise) turn(direction int) tea.Cmd {
	if direction > 0 && m.frame.Unread() {
		return m.frame.ReadOn()
	}
	words := [...]string{board.Hidden: m.idea, board.Look: m.Answer.Look, board.Why: m.Answer.Why, board.Applied: m.Answer.Applied}
	for stage := m.frame.Stage + board.Stage(direction); stage >= board.Hidden && stage <= board.Applied; stage += board.Stage(direction) {
		switch {
		case words[stage] == "":
		case stage == board.Hidden:
			return m.frame.Unlight()
		default:
			return m.frame.Light(m.Answer, stage)
		}
	}
	if direction < 0 {
		return screen.Tell(backwards{})
	}
	return screen.Tell(finished{})
}

func (m *exercise) help() tea.Cmd {
	if m.helped = board.Why; m.frame.Stage == board.Hidden && m.Answer.Look != "" {
		m.helped = board.Look
	}
	return m.frame.Light(m.Answer, m.helped)
}

func exerciseCommands() command.Table[exercise] {
	const shown = command.HelpLine | command.Panel
	return command.Table[exercise]{
		{ID: "learn.next", Keys: "enter space", Label: "learn.key.next", In: shown, When: (*exercise).worked,
			Run: func(m *exercise) tea.Cmd { return m.turn(1) }},
		{ID: "learn.step", Keys: "right left l h", Family: "←→", Label: "key.step", In: command.HelpLine, When: (*exercise).worked,
			With: func(m *exercise, key string) tea.Cmd { return m.turn(widget.Direction(key)) }},
		{ID: "learn.next", Keys: "enter", Label: "learn.key.next", In: shown, Run: command.Does[exercise](screen.Tell(finished{})),
			When: func(m *exercise) bool { return m.solved }},
		{ID: "play.hint", Keys: "i !", Label: "key.hint", In: shown, Run: (*exercise).help,
			When:    func(m *exercise) bool { return m.open() && m.Answer.Why != "" && m.frame.Stage < board.Why },
			Relabel: command.LabelIf(func(m *exercise) bool { return m.frame.Stage == board.Look }, "key.more")},
		{ID: "learn.board", Label: "plain.key.board", In: command.LinesOnly,
			Run: func(m *exercise) tea.Cmd { return widget.Say(m.frame.Board.Speak().Intro) }},
	}
}

func (m *exercise) commands() []command.Command {
	if !m.open() {
		return slices.Concat(m.frame.Commands(), exerciseCommands().Open(m))
	}
	return slices.Concat(m.frame.Commands(), m.frame.Board.Commands(), exerciseCommands().Open(m))
}

// show ends an update of the page, which may add a gauge.
func (m *exercise) show(g *board.Game, gauge func(width, height int) string) tea.Cmd {
	env, stage := m.env, m.frame.Stage
	p := frame.Panel{
		Title:    env.T([...]string{board.Hidden: "learn.idea", board.Look: "learn.where", board.Why: "learn.why", board.Applied: "learn.result"}[stage]),
		Text:     cmp.Or(m.frame.HintText(), m.Task, m.idea),
		Commands: command.In(command.Panel, command.Bind(exerciseCommands().Open(m), env.Setting, func(key string) bool { return m.types(g, key) })),
	}
	if stage == board.Hidden && !m.worked() {
		p.Title = env.T("learn.task")
	}
	return m.frame.Show(frame.Content{Panel: p, Gauge: gauge})
}

func (m *exercise) types(g *board.Game, key string) bool {
	typist, ok := m.frame.Board.(screen.Typist)
	return m.open() && (g.Typed && command.IsLetter(key) || ok && typist.Types(key))
}
