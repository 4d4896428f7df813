package app

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/learn"
	"grille/ui/internal/play"
	"grille/ui/internal/review"
	"grille/ui/internal/screen"
)

// A layer is an open page, and its jobs.
type layer struct {
	page screen.Page
	// begun is set once the page has been in view: until then it does nothing, so it takes no seat unseen.
	begun  bool
	ctx    context.Context
	cancel context.CancelFunc
	jobs   map[screen.Job]*job
	// offered are the page's commands, once they have been asked for since its last update.
	offered []command.Command
}

func (l *layer) commands() []command.Command {
	if l.offered == nil {
		l.offered = l.page.Commands()
	}
	return l.offered
}

// A request is a command, and the page that returned it.
type request struct {
	from *layer
	cmd  tea.Cmd
}

func (m *Model) ask(from *layer, cmd tea.Cmd) {
	if cmd != nil {
		m.requests = append(m.requests, request{from, cmd})
	}
}

// tell updates a page.
func (m *Model) tell(l *layer, msg tea.Msg) {
	var cmd tea.Cmd
	l.page, cmd = l.page.Update(msg)
	l.offered, m.stale = nil, true
	m.ask(l, cmd)
}

// settle runs the pages' commands in order until none is left, and returns those for Bubble Tea.
func (m *Model) settle() tea.Cmd {
	for len(m.requests) > 0 || m.announce() || m.release() {
		if len(m.requests) > 0 {
			next := m.requests[0]
			m.requests = m.requests[1:]
			m.carryOut(next.from, next.cmd())
		}
	}
	if len(m.stack) == 0 {
		m.quit()
	}
	m.redraw()
	effects := m.effects
	m.effects = nil
	return tea.Batch(effects...)
}

func (m *Model) carryOut(from *layer, msg tea.Msg) {
	at, games := slices.Index(m.stack, from), m.config.Games
	switch msg := msg.(type) {
	case nil:
	case tea.BatchMsg:
		for _, cmd := range msg {
			m.carryOut(from, cmd())
		}
	case screen.Task:
		m.run(from, msg)
	case screen.PushMsg:
		m.push(msg.Page)
	case screen.PopMsg:
		m.closeFrom(at)
	case screen.RaiseMsg:
		if at >= 0 {
			m.closeFrom(at + 1)
		}
	case screen.HomeMsg:
		m.closeFrom(1)
	case screen.QuitMsg:
		m.quit()
	case screen.SetMsg:
		m.set(msg.Name, msg.Value)
	case screen.CopyMsg:
		m.effects = append(m.effects, tea.SetClipboard(msg.Text))
	case screen.BellMsg:
		if screen.BellSetting.In(m.env) {
			m.effects = append(m.effects, tea.Raw("\a"))
		}
	case board.Launch:
		m.closeFrom(slices.IndexFunc(m.stack, func(l *layer) bool { return play.IsGame(l.page) }))
		m.push(play.Open(m.env, games.Find(msg.Game), gated{m.config.Player, m.config.MayStart}, msg))
	case board.Review:
		m.push(review.New(m.env, games.Find(msg.Record.Game), msg.Record))
	case board.Study:
		m.push(learn.Study(m.env, games.Find(msg.Game), msg))
	case command.Msg:
		m.route(msg)
	default:
		// What a page says as it closes is for the one beneath.
		if at >= 0 {
			m.tell(from, msg)
		} else {
			m.route(msg)
		}
	}
}

func (m *Model) push(page screen.Page) {
	ctx, cancel := context.WithCancel(m.ctx)
	m.stale = true
	m.stack = append(m.stack, &layer{page: page, ctx: ctx, cancel: cancel, jobs: map[screen.Job]*job{}})
	if listener, ok := page.(screen.Listener); ok {
		m.ask(m.top(), listener.Listen())
	}
}

// closeFrom closes the pages from a place in the stack up. A negative place is none.
func (m *Model) closeFrom(place int) {
	for place >= 0 && len(m.stack) > place {
		closing := m.top()
		m.stack = slices.Delete(m.stack, len(m.stack)-1, len(m.stack))
		if m.shown == closing {
			m.shown = nil
			m.tell(closing, screen.Hidden{})
		}
		m.tell(closing, screen.Closed{})
		closing.cancel()
	}
}

func (m *Model) quit() {
	if !m.quitting {
		m.quitting, m.effects = true, append(m.effects, tea.Quit)
	}
}

// Quitting reports whether the program is about to end.
func (m *Model) Quitting() bool { return m.quitting }

func (m *Model) top() *layer {
	if len(m.stack) == 0 {
		return nil
	}
	return m.stack[len(m.stack)-1]
}

// visible returns the page that fills the window, if the player can see one.
func (m *Model) visible() *layer {
	if m.suspended || m.tooSmall() || m.paused() {
		return nil
	}
	for _, l := range slices.Backward(m.stack) {
		if _, floats := l.page.(screen.Floater); !floats {
			return l
		}
	}
	return nil
}

// announce tells pages that they have left or come into view, and reports whether any had.
func (m *Model) announce() bool {
	visible := m.visible()
	if m.shown == visible {
		return false
	}
	if m.shown != nil {
		m.tell(m.shown, screen.Hidden{})
	}
	if m.shown = visible; visible == nil {
		return true
	}
	if !visible.begun {
		visible.begun = true
		m.ask(visible, visible.page.Init())
	}
	m.tell(visible, screen.Shown{})
	return true
}
