// Package frame sets a board and the words about it side by side, or one over
// the other. Play, review and lessons all show their board in one.
package frame

import (
	"strconv"
	"strings"
	"sync"

	"charm.land/bubbles/v2/paginator"
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A Model is a board, with the notice and the hint that are on show.
type Model struct {
	env    *screen.Env
	Board  board.Board
	Notice widget.Notice
	// Hint is the one on show, unless Stage is hidden.
	Hint  board.Hint
	Stage board.Stage

	link    int
	content Content
	room    board.Room
	// grid returns the board's view and its size. One key may take several updates, and only the last is drawn.
	grid  func() (string, board.Size)
	pages paginator.Model
	shine shine
}

// Content is what a page has to say beside its board.
type Content struct {
	Panel Panel
	// Status shows when there is no notice.
	Status widget.Notice
	// Waiting, if set, is a spinner's view, and shows instead of both.
	Waiting string
	// Gauge, if set, draws within a size how the page stands: a race, a time line.
	Gauge func(width, height int) string
}

// New returns the frame of a board. Call [Model.Show] before its view.
func New(env *screen.Env, b board.Board) Model {
	return Model{env: env, Board: b, link: board.WholeProof, pages: paginator.New(), grid: func() (string, board.Size) { return "", board.Size{} }}
}

// Send gives the board a message.
func (m *Model) Send(msg tea.Msg) (cmd tea.Cmd) {
	m.Board, cmd = m.Board.Update(msg)
	return cmd
}

// Update turns the panel's pages, keeps a notice, and passes the rest to the board.
func (m Model) Update(msg tea.Msg) (Model, tea.Cmd) {
	m.Notice = m.Notice.Update(msg)
	cmd, found := commands().Run(&m, msg)
	if !found {
		cmd = m.Send(msg)
	}
	cmd = tea.Batch(cmd, m.shine.update(msg))
	return m, cmd
}

// Show ends each of a page's updates. It gives the board the room that content leaves.
func (m *Model) Show(content Content) (cmd tea.Cmd) {
	if content.Panel.Text == m.Hint.Why && m.link != board.WholeProof {
		content.Panel.Text = m.linkText()
	}
	if content.Panel.Text != m.content.Panel.Text {
		m.pages.Page = 0
	}
	m.content = content
	if room := (board.Room{Width: m.env.Width, Height: m.env.Height, Panel: content.Panel.shows()}); room != m.room {
		m.room = room
		cmd = m.Send(room)
	}
	if m.env.Plain {
		return cmd
	}
	shown := m.Board
	m.grid = sync.OnceValues(func() (string, board.Size) { return rectangle(shown.View(), 0) })
	m.pages.TotalPages = 1
	if content.Panel.shows() {
		m.pages.TotalPages = m.panel(m.arrange()).pages
	}
	m.pages.Page = min(m.pages.Page, m.pages.TotalPages-1)
	return cmd
}

// Light shows a stage of a hint on the board.
func (m *Model) Light(hint board.Hint, stage board.Stage) tea.Cmd {
	m.Hint, m.Stage = hint, stage
	return m.lightLink(board.WholeProof)
}

func (m *Model) lightLink(link int) tea.Cmd {
	if m.link = link; m.Hint.Light == nil {
		return nil
	}
	return m.Send(m.Hint.Light(m.Stage, link))
}

// Unlight puts the hint out, if one is on show.
func (m *Model) Unlight() tea.Cmd {
	if m.Stage == board.Hidden {
		return nil
	}
	m.Hint, m.Stage, m.link = board.Hint{}, board.Hidden, board.WholeProof
	return m.Send(board.Unlit{})
}

// HintText returns the words of the stage on show.
func (m Model) HintText() string {
	return [...]string{board.Look: m.Hint.Look, board.Why: m.Hint.Why, board.Applied: m.Hint.Applied}[m.Stage]
}

func (m *Model) linked() bool { return m.Stage == board.Why && len(m.Hint.Links) > 0 }

func (m *Model) linkText() string {
	if m.Hint.Headed {
		return m.Hint.Links[m.link]
	}
	return m.env.T("play.link", "n", strconv.Itoa(m.link+1), "of", strconv.Itoa(len(m.Hint.Links))) + "\n" + m.Hint.Links[m.link]
}

// linkLabel is that of the key that goes to the next link.
func (m *Model) linkLabel() string {
	if m.Hint.Headed {
		return "key.read-on"
	}
	return "key.link"
}

func commands() command.Table[Model] {
	more := func(m *Model) bool { return m.pages.TotalPages > 1 || m.linked() }
	return command.Table[Model]{
		{ID: "panel.more", Keys: "tab .", Label: "key.read-on", In: command.HelpLine, When: more, Run: (*Model).ReadOn,
			Relabel: func(m *Model) string {
				if m.linked() && m.pages.OnLastPage() {
					return m.linkLabel()
				}
				return ""
			}},
		{ID: "panel.previous", Keys: "shift+tab ,", Label: "key.read-back", When: more, Run: (*Model).readBack},
	}
}

// Unread reports whether the panel has a page or a link still to come.
func (m *Model) Unread() bool {
	return !m.pages.OnLastPage() || m.linked() && m.link < len(m.Hint.Links)-1
}

// ReadOn goes through the pages of a long text, then to the next link, and round again.
func (m *Model) ReadOn() tea.Cmd {
	if !m.pages.OnLastPage() {
		m.pages.NextPage()
		return nil
	}
	return m.turnLink(1)
}

func (m *Model) readBack() tea.Cmd {
	if !m.pages.OnFirstPage() {
		m.pages.PrevPage()
		return nil
	}
	return m.turnLink(-1)
}

func (m *Model) turnLink(step int) tea.Cmd {
	if m.pages.Page = 0; !m.linked() {
		return nil
	}
	places := len(m.Hint.Links) + 1
	return m.lightLink((m.link+1+step+places)%places - 1)
}

// Commands returns those that read on in the panel. They come before the board's.
func (m Model) Commands() []command.Command { return commands().Open(&m) }

// AllCommands lists them for rebinding.
func AllCommands() []command.Command { return commands().All() }

// Speak is the board's speech, then the page's words.
func (m Model) Speak() screen.Speech {
	speech, panel := m.Board.Speak(), m.content.Panel
	title := panel.Title
	if panel.Subject != "" {
		title += ", " + panel.Subject
	}
	speech.Lines = append(speech.Lines, m.content.Status.Text, title)
	if panel.Card { // a result may gain a line, which is then all that is said
		speech.Lines = append(speech.Lines, strings.Split(panel.Text, "\n")...)
	} else {
		speech.Lines = append(speech.Lines, panel.Text)
	}
	if m.Notice.Text != "" {
		speech.Answer = m.Notice.Text
	}
	return speech
}
