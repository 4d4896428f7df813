package server

import (
	"runtime/debug"

	tea "charm.land/bubbletea/v2"
)

// spawn runs work for a player, whose connection is all that a panic in it ends.
func (s *Server) spawn(l *link, work func()) {
	go func() {
		defer s.contain(l)
		work()
	}()
}

func (s *Server) contain(l *link) {
	if cause := recover(); cause != nil {
		s.logPanic(l, cause)
		l.cut()
	}
}

func (s *Server) logPanic(l *link, cause any) {
	s.config.Log.Error("panic", "address", l.RemoteAddr().String(), "cause", cause, "stack", string(debug.Stack()))
}

// guarded is a model whose panics go to the log, and end its terminal with an
// apology. Bubble Tea would print them on the host's screen.
type guarded struct {
	model tea.Model
	t     *terminal
}

func (t *terminal) guard(model tea.Model) tea.Model { return guarded{model, t} }

func (g guarded) contain() {
	if cause := recover(); cause != nil {
		g.t.server.logPanic(g.t.link, cause)
		g.t.end(crashed)
	}
}

func (g guarded) Init() tea.Cmd {
	defer g.contain()
	return g.guard(g.model.Init())
}

func (g guarded) Update(msg tea.Msg) (model tea.Model, cmd tea.Cmd) {
	defer g.contain()
	model = g                    // also after a panic
	_, cmd = g.model.Update(msg) // the root changes in place
	return model, g.guard(cmd)
}

func (g guarded) View() tea.View {
	defer g.contain()
	return g.model.View()
}

func (g guarded) guard(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return func() tea.Msg {
		defer g.contain()
		msg := cmd()
		if batch, ok := msg.(tea.BatchMsg); ok {
			for i := range batch {
				batch[i] = g.guard(batch[i])
			}
		}
		return msg
	}
}
