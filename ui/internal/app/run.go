package app

import (
	"context"
	"errors"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"grille/ui/internal/screen"
)

// Run shows a session on this machine's terminal until the player quits or ctx
// ends, then closes its pages, which saves them. A nil in opens the terminal itself.
func Run(ctx context.Context, s *screen.Session, in io.Reader, out io.Writer) error {
	defer s.Close()
	options := []tea.ProgramOption{tea.WithContext(ctx), tea.WithOutput(out), tea.WithoutSignalHandler()}
	if in != nil {
		options = append(options, tea.WithInput(in))
	}
	if s.Getenv("NO_COLOR") != "" {
		// This profile drops colour and keeps bold, underline and reverse.
		options = append(options, tea.WithColorProfile(colorprofile.ASCII))
	}
	_, err := tea.NewProgram(New(s), options...).Run()
	if ctx.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil
	}
	return err
}
