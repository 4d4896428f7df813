package app

import (
	"runtime"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// maxHeld bounds the keys that are kept for a page that is not ready.
const maxHeld = 1000

// input is what the root remembers of the player's hands.
type input struct {
	// held are keys typed ahead.
	held []tea.Msg
	// pressed is the area on which the mouse's button went down.
	pressed screen.Hit
}

// globalCommands are those of every page, after its own.
func globalCommands() command.Table[Model] {
	return command.Table[Model]{
		{ID: "ui.back", Keys: "esc backspace", Label: "key.back", In: command.HelpLine,
			When: func(m *Model) bool { return len(m.stack) > 1 }, // Esc pressed once too often should not quit
			Run:  func(m *Model) tea.Cmd { m.closeFrom(len(m.stack) - 1); return nil }},
		{ID: "ui.palette", Keys: ": ctrl+p", Label: "key.palette", In: command.HelpLine | command.ScreenOnly, When: (*Model).unaided,
			Run: func(m *Model) tea.Cmd { return screen.Push(widget.NewPalette(m.env, m.Page(), m.Commands())) }},
		{ID: "ui.help", Keys: "?", Label: "key.help", In: command.HelpLine, When: (*Model).unaided,
			Run: func(m *Model) tea.Cmd { return screen.Push(widget.NewHelp(m.env, m.Title(), m.Commands())) }},
		{ID: "ui.answer", Keys: "@ ctrl+t", Label: "key.answer", When: func(m *Model) bool { return m.Call() != "" }, Run: (*Model).answer},
		{ID: "ui.suspend", Keys: `ctrl+\`, Label: "key.suspend", In: command.ScreenOnly, Run: (*Model).suspend,
			When: func(m *Model) bool { return !m.config.Remote && runtime.GOOS != "windows" }},
		{ID: "ui.quit", Keys: "q ctrl+c", Label: "key.quit", In: command.HelpLine, Run: command.Does[Model](screen.Quit)},
	}
}

// GlobalCommands lists them for rebinding.
func GlobalCommands() []command.Command { return globalCommands().All() }

// unaided reports whether the top page is other than the help and the palette.
func (m *Model) unaided() bool {
	switch m.top().page.(type) {
	case widget.Help, widget.Palette:
		return false
	}
	return true
}

// suspend hides the page, which stops its clock, and then gives the terminal back to the shell.
func (m *Model) suspend() tea.Cmd {
	m.suspended, m.effects = true, append(m.effects, tea.Suspend)
	return nil
}

// AllCommands returns all that the player can do now.
func (m *Model) AllCommands() []command.Command {
	return slices.Concat(m.top().commands(), globalCommands().Open(m))
}

// Commands returns those that the screen offers, with the keys that reach them.
func (m *Model) Commands() []command.Command {
	types := func(string) bool { return false }
	if typist, ok := m.top().page.(screen.Typist); ok {
		types = typist.Types
	}
	return command.Bind(m.AllCommands(), m.env.Setting, types)
}

// receive takes a key, a paste or the mouse. Keys typed while a page is being
// prepared are kept for it. Those typed at a page that asks for patience are
// not, unless they go on from earlier ones: half a run of keys would make the wrong moves.
func (m *Model) receive(msg tea.Msg) {
	press, pressed := msg.(tea.KeyPressMsg)
	_, pointed := msg.(tea.MouseMsg)
	awaited, name := m.awaited(), press.String()
	switch {
	case pressed && (name == "ctrl+c" || name == "q" && m.tooSmall()):
		m.quit()
	case m.shown == nil || m.quitting:
	case awaited == nil, pointed:
		m.handle(msg)
	case time.Since(awaited.started) > widget.Patience && (len(m.input.held) == 0 || name == "esc"):
		m.input.held = nil
		m.handle(msg)
	case len(m.input.held) < maxHeld:
		m.input.held = append(m.input.held, msg)
	}
}

// release handles the first key that was typed ahead, if its page is ready, and reports whether it did.
func (m *Model) release() bool {
	if len(m.input.held) == 0 || m.shown == nil || m.quitting || m.awaited() != nil {
		return false
	}
	msg := m.input.held[0]
	m.input.held = m.input.held[1:]
	m.handle(msg)
	return true
}

func (m *Model) handle(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.press(command.Normal(msg))
	case tea.MouseClickMsg:
		m.click(msg.Mouse())
	case tea.MouseMotionMsg:
		if msg.Button != tea.MouseNone {
			m.point(m.input.pressed, msg.Mouse(), screen.Drag)
		} else {
			m.point(m.locate(msg.Mouse()), msg.Mouse(), screen.Hover)
		}
	case tea.MouseReleaseMsg:
		m.point(m.input.pressed, msg.Mouse(), screen.Release)
	default:
		m.route(msg)
	}
}

func (m *Model) press(key tea.KeyPressMsg) {
	typist, types := m.top().page.(screen.Typist)
	chosen, found := command.Match(m.Commands(), key)
	switch {
	case key.Code == tea.KeyF3: // the answer to probeWidth can read as this key too
	case found && (!types || !typist.Types(key.String())):
		m.route(chosen)
	default:
		m.route(key)
	}
}

func (m *Model) click(mouse tea.Mouse) {
	hit := m.locate(mouse)
	chosen, isButton := hit.Command()
	_, helping := m.top().page.(widget.Help)
	m.input.pressed = screen.Hit{}
	switch {
	case !isButton:
		m.input.pressed = hit
		m.point(hit, mouse, screen.Press)
	case mouse.Button != tea.MouseLeft:
	case helping && !m.offers(chosen.ID):
		m.route(screen.Beneath{Msg: chosen})
	default:
		m.route(chosen)
	}
}

func (m *Model) locate(mouse tea.Mouse) screen.Hit { return screen.Locate(m.drawn, mouse.X, mouse.Y) }

func (m *Model) point(hit screen.Hit, mouse tea.Mouse, gesture screen.Gesture) {
	mouse.X, mouse.Y = mouse.X-hit.Corner.X, mouse.Y-hit.Corner.Y
	m.route(screen.Pointer{Area: hit.Area, Mouse: mouse, Gesture: gesture})
}

// offers reports whether a command is one of the top page's own, and available.
func (m *Model) offers(id string) bool {
	return slices.ContainsFunc(m.top().commands(), func(c command.Command) bool { return c.ID == id })
}

// route gives a message to the top page, or carries out a command that is not the page's.
func (m *Model) route(msg tea.Msg) {
	if m.announce(); m.shown == nil {
		return
	}
	if chosen, ok := msg.(command.Msg); ok && !m.offers(chosen.ID) {
		cmd, _ := globalCommands().Run(m, chosen)
		m.ask(m.top(), cmd)
		return
	}
	m.tell(m.top(), msg)
}
