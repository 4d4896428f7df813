package widget

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
)

// A Question is a line of text to ask for.
type Question struct {
	// Title, Label and Action are the keys of its heading, of the words above the
	// field and of what Enter does. Note, if set, goes below the field.
	Title, Label, Action, Note string
	// Area is where the codes of Accept's errors are looked up.
	Area string
	// Width is that of the field, and Limit the most characters in an answer.
	Width, Limit int
	Initial      string
	// Submitted offers the initial answer at once, as for one that was pasted.
	Submitted bool
	// Accept judges an answer off the loop. The page then closes, and its command runs.
	Accept func(ctx context.Context, answer string) (tea.Cmd, error)
}

// A Prompt is the page that asks a question, until an answer is accepted.
type Prompt struct {
	env      *screen.Env
	question Question
	input    Input
	notice   Notice
}

// NewPrompt returns the page of a question.
func NewPrompt(env *screen.Env, q Question) Prompt {
	p := Prompt{env: env, question: q, input: NewInput(env, q.Limit)}
	p.input.SetValue(q.Initial)
	return p
}

func promptCommands() command.Table[Prompt] {
	return command.Table[Prompt]{{
		ID: "prompt.submit", Keys: "enter", Family: "enter", In: command.HelpLine,
		Relabel: func(p *Prompt) string { return p.question.Action }, Run: (*Prompt).submit,
	}}
}

func (p *Prompt) submit() tea.Cmd {
	accept, answer := p.question.Accept, p.input.Value()
	return screen.Load("accept", func(ctx context.Context) (tea.Cmd, error) { return accept(ctx, answer) })
}

// Init implements [screen.Page].
func (p Prompt) Init() tea.Cmd {
	if p.question.Submitted {
		return p.submit()
	}
	return nil
}

// Update implements [screen.Page].
func (p Prompt) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	p.notice, p.input = p.notice.Update(msg), p.input.Update(msg)
	cmd, _ := promptCommands().Run(&p, msg)
	switch msg := msg.(type) {
	case screen.Line:
		cmd = p.submit()
	case screen.Done[tea.Cmd]:
		if msg.Err == nil {
			return p, tea.Batch(screen.Pop, msg.Value)
		}
		p.notice = Fault(p.env, p.question.Area, msg.Err)
	}
	return p, cmd
}

// View implements [screen.Page]. A refusal takes the place of the note.
func (p Prompt) View() string {
	env, q := p.env, p.question
	width, indent := min(q.Width, env.Width-2), lipgloss.NewStyle().PaddingLeft(1)
	below := p.notice.View(env, width-2)
	if below == "" {
		below = Paragraph(env.Theme.Muted, env.T(q.Note), width-2)
	}
	return lipgloss.JoinVertical(lipgloss.Left,
		indent.Render(Paragraph(env.Theme.Text, env.T(q.Label), width-2)),
		Box(env.Theme.Faint).Width(width).Render(p.input.View(width-BoxEdges)),
		indent.Height(5).Render(below))
}

// Title implements [screen.Page].
func (p Prompt) Title() screen.Title { return screen.Title{Name: p.env.T(p.question.Title)} }

// Commands implements [screen.Page].
func (p Prompt) Commands() []command.Command { return promptCommands().Open(&p) }

// Types implements [screen.Typist].
func (p Prompt) Types(key string) bool { return p.input.Types(key) }

// Speak implements [screen.Page].
func (p Prompt) Speak() screen.Speech {
	return screen.Speech{Intro: p.env.T(p.question.Label), Lines: []string{p.env.T(p.question.Note)}, Answer: p.notice.Text}
}
