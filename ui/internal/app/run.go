package app

import (
	"context"
	"errors"
	"io"
	"os"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
)

// Run shows a model on this machine's terminal until the player quits or ctx
// ends, then closes its pages, which saves them. A nil in opens the terminal itself.
func Run(ctx context.Context, m *Model, in io.Reader, out io.Writer) error {
	defer m.Close()
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	if in == nil && term.IsTerminal(os.Stdin.Fd()) {
		in = keyboard{os.Stdin, hangUp}
	}
	if file, ok := out.(*os.File); ok {
		width, height, _ := term.GetSize(file.Fd())
		m.SetSize(width, height)
	}
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithOutput(out), tea.WithoutSignalHandler()}
	if in != nil {
		options = append(options, tea.WithInput(in))
	}
	if m.terminal.colourless {
		// This profile drops colour and keeps bold, underline and reverse.
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	_, err := tea.NewProgram(m, options...).Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil
	}
	return err
}

// A keyboard tells when its terminal has closed. No signal does, unless it is
// the controlling terminal, and the clock would run on unseen.
type keyboard struct {
	*os.File
	closed func()
}

func (k keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	if err != nil {
		k.closed()
	}
	return n, err
}
