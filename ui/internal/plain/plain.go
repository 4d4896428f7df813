// Package plain is line mode: a second view of the same root model, for screen
// readers, pipes and terminals that cannot move their cursor. It prints what
// the top page says, and turns each typed line into one of its commands.
package plain

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/app"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// maxLine is the longest line that is read: room for the longest share code.
const maxLine = 1 << 17

// Run holds the dialogue until the player quits, the input ends or ctx does,
// then closes the pages, which saves them.
func Run(ctx context.Context, root *app.Model, in io.Reader, out io.Writer) error {
	return RunWith(ctx, root, in, out, func(m tea.Model) tea.Model { return m })
}

// RunWith is Run with the dialogue inside another model, as a server has it to contain panics.
func RunWith(ctx context.Context, root *app.Model, in io.Reader, out io.Writer, wrap func(tea.Model) tea.Model) error {
	defer root.Close()
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLine)
	d := &dialogue{root: root, env: root.Env(), lines: lines, out: out}
	_, err := tea.NewProgram(wrap(d), tea.WithContext(ctx), tea.WithoutSignalHandler(), tea.WithEnvironment([]string{}),
		tea.WithInput(nil), tea.WithOutput(io.Discard), tea.WithoutRenderer()).Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil
	}
	return errors.Join(err, d.fault)
}

// A dialogue is a Bubble Tea model round the root one.
type dialogue struct {
	root  *app.Model
	env   *screen.Env
	lines *bufio.Scanner
	out   io.Writer
	// reading is set while a line is awaited. None is while an engine works, so that a pipe takes its turn.
	reading bool
	// said is the speech that the player has heard, and title that of its page.
	said  screen.Speech
	title string
	// heard is the serial of the last remark said.
	heard int
	fault error
}

type (
	line  string
	ended struct{ error }
)

func (d *dialogue) Init() tea.Cmd {
	d.print(d.env.T("plain.welcome"))
	return d.answer(d.root.Init())
}

func (*dialogue) View() tea.View { return tea.View{} }

func (d *dialogue) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case ended:
		if errors.Is(msg.error, bufio.ErrTooLong) {
			d.fault = &game.Error{Code: "line-too-long", Details: map[string]string{"limit": strconv.Itoa(maxLine)}}
		}
		return d, tea.Quit
	case line:
		d.reading, d.said.Answer = false, ""
		return d, d.answer(d.hear(strings.TrimSpace(i18n.Plain(string(msg)))))
	}
	_, cmd := d.root.Update(msg)
	return d, d.answer(cmd)
}

// answer says what is new, and reads on once the page is ready.
func (d *dialogue) answer(cmd tea.Cmd) tea.Cmd {
	if d.root.Page() == nil || d.root.Quitting() {
		return cmd
	}
	if !d.root.Waiting() {
		d.speak()
	}
	if d.fault != nil {
		return tea.Quit
	}
	if d.reading || d.root.Working() {
		return cmd
	}
	d.reading = true
	return tea.Batch(cmd, func() tea.Msg {
		if !d.lines.Scan() {
			return ended{d.lines.Err()}
		}
		return line(d.lines.Text())
	})
}

func (d *dialogue) speak() {
	page := d.root.Page()
	speech, title := page.Speak(), page.Title()
	speech.Lines = append(speech.Lines, d.root.Trouble(), d.root.Bulletin())
	if call := d.root.Call(); call != "" {
		speech.Lines = append(speech.Lines, d.env.T("plain.call", "call", call))
	}
	if heading := strings.TrimSuffix(title.Name+", "+title.Detail, ", "); heading != d.title || speech.Topic != d.said.Topic {
		d.title, d.said = heading, screen.Speech{}
		d.print(heading, speech.Intro)
	}
	if speech.Answer != d.said.Answer {
		d.print(speech.Answer)
	}
	for _, text := range speech.Lines {
		if !slices.Contains(d.said.Lines, text) {
			d.print(text)
		}
	}
	for _, remark := range speech.Talk {
		if remark.Serial > d.heard {
			d.heard = remark.Serial
			d.print(remark.Text)
		}
	}
	d.said = speech
}

// spoken replaces the signs that a voice would stumble on.
var spoken = strings.NewReplacer(" · ", ", ", "✓ ", "", "★ ", "", "\u00a0", " ", "\u202f", " ")

func (d *dialogue) print(texts ...string) {
	for _, text := range texts {
		for sentence := range strings.Lines(text) {
			if sentence = strings.TrimSpace(spoken.Replace(i18n.Plain(sentence))); d.env.Theme.ASCII {
				sentence = theme.ToASCII(sentence)
			}
			if sentence != "" && d.fault == nil {
				_, d.fault = fmt.Fprintln(d.out, sentence)
			}
		}
	}
}

// hear carries out a line. An empty one has the page said again.
func (d *dialogue) hear(text string) tea.Cmd {
	var msg tea.Msg = screen.Line{Text: text}
	typed, forced := strings.CutPrefix(text, ":")
	claimant, claims := d.root.Page().(screen.Claimant)
	switch chosen, found := d.command(typed); {
	case claims && !forced && claimant.Claims(text):
	case text == "":
		d.title = ""
		return nil
	case found && chosen.ID == "ui.help":
		d.help()
		return nil
	case found:
		msg = chosen
	}
	_, cmd := d.root.Update(app.Send(msg))
	return cmd
}

func (d *dialogue) commands() []command.Command {
	return slices.DeleteFunc(d.root.AllCommands(), func(c command.Command) bool { return c.Family != "" || c.In&command.ScreenOnly != 0 })
}

// word returns what the player types for a command, in their language.
func (d *dialogue) word(c command.Command) string {
	if key := "plain.word." + c.Word(); d.env.Has(key) {
		return d.env.T(key)
	}
	return c.Word()
}

// command finds the one that a line names: by its word in either language, or by its label.
func (d *dialogue) command(text string) (msg command.Msg, found bool) {
	first, rest, _ := strings.Cut(text, " ")
	for _, c := range d.commands() {
		named := widget.Alike(first, c.Word()) || widget.Alike(first, d.word(c))
		switch {
		case named && (rest == "" || c.TakesArgument):
			return command.Msg{ID: c.ID, Argument: strings.TrimSpace(rest)}, true
		case c.Label != "" && widget.Alike(text, d.env.T(c.Label)), text == "?" && c.ID == "ui.help":
			return command.Msg{ID: c.ID}, true
		}
	}
	return msg, false
}

func (d *dialogue) help() {
	title := d.root.Title()
	d.print(title.About, title.Moves, d.env.T("plain.help"))
	var listed []string
	for _, c := range d.commands() {
		word, label := d.word(c), d.env.T(c.Label)
		if c.In&command.Nowhere != 0 || slices.Contains(listed, word) {
			continue
		}
		if listed = append(listed, word); word != label {
			word = d.env.T("error.at", "place", word, "cause", label)
		}
		d.print(word)
	}
}
