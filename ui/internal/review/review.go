// Package review replays a finished game of any kind on its own board, and
// stops at its mistakes, its hints and its long pauses.
package review

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// Model is the review's page.
type Model struct {
	env  *screen.Env
	game *board.Game
	// whole is the game as it ended.
	whole match.View
	frame frame.Model
	// cursor is how many entries are on the board; moved is set once the player has chosen it.
	cursor  int
	moved   bool
	moments []Moment
	// stops gather the moments, and at is the one on show, or -1.
	stops []stop
	at    int
	// finding is set while the coach looks for the step at that stop.
	finding bool
	balance board.Balance
	wait    widget.Wait
	start   tea.Cmd
}

const stepJob screen.Job = "step"

// New returns the review of a record, or a page that says why there is none.
func New(env *screen.Env, g *board.Game, record match.Record) screen.Page {
	whole, err := match.Replay(g.Rules, record)
	if err != nil {
		return widget.NewTextPage(env, screen.Title{Name: env.T("review.title")}, func(width int) string {
			return widget.Fault(env, g.ID, err).View(env, width)
		})
	}
	m := Model{env: env, game: g, whole: whole, moments: Moments(record), frame: frame.New(env, g.NewBoard(env, whole))}
	m.stops = stopsAt(m.moments)
	m.start = tea.Batch(m.frame.Board.Init(), m.show(whole.Cursor))
	if lang := env.Lang; g.Analyse != nil {
		m.start = tea.Batch(m.start, m.wait.Start(),
			screen.Think("analyse", func(ctx context.Context) (board.Analysis, error) { return g.Analyse(ctx, whole, lang) }))
	}
	return m
}

// Init implements [screen.Page].
func (m Model) Init() tea.Cmd { return m.start }

// Update implements [screen.Page].
func (m Model) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var framed, spun tea.Cmd
	m.frame, framed = m.frame.Update(msg)
	m.wait, spun = m.wait.Update(m.env, msg)
	cmd := tea.Batch(framed, spun, m.update(msg))
	content := frame.Content{Panel: m.panel(), Gauge: m.timeLine, Waiting: m.wait.View(m.env, "review.analysing")}
	cmd = tea.Batch(cmd, m.frame.Show(content))
	return m, cmd
}

func (m *Model) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Done[board.Analysis]:
		return tea.Batch(m.wait.Stop(), m.take(msg))
	case screen.Done[board.Hint]:
		if m.finding = false; msg.Err == nil && m.at >= 0 { // a position that was already wrong has no step to show
			return m.frame.Light(m.stops[m.at].told(m.env.Lang, msg.Value), board.Why)
		}
	case board.Act:
		if msg.Verb == match.Seek {
			return m.goTo(msg.To)
		}
	case screen.Pointer:
		if place, err := strconv.Atoi(msg.Area); err == nil && msg.Clicks(msg.Area) {
			return m.goTo(place)
		}
	case tea.MouseWheelMsg:
		switch msg.Button {
		case tea.MouseWheelUp:
			return m.goTo(m.cursor - 1)
		case tea.MouseWheelDown:
			return m.goTo(m.cursor + 1)
		}
	}
	cmd, _ := commands().Run(m, msg)
	return cmd
}

// take adds the mistakes that the engine found, and shows the first.
func (m *Model) take(analysis screen.Done[board.Analysis]) tea.Cmd {
	if analysis.Err != nil {
		return screen.Tell(widget.Fault(m.env, m.game.ID, analysis.Err))
	}
	var mistakes []Moment
	for _, remark := range analysis.Value.Mistakes {
		mistakes = append(mistakes, Moment{Kind: Mistake, Remark: remark})
	}
	m.moments, m.balance = append(mistakes, m.moments...), analysis.Value.Balance
	if m.stops = stopsAt(m.moments); len(mistakes) > 0 && !m.moved {
		return m.show(mistakes[0].Cursor)
	}
	return m.show(m.cursor)
}

func (m *Model) goTo(cursor int) tea.Cmd {
	m.moved = true
	return m.show(cursor)
}

// show puts a position on the board, at its first stop if it has any.
func (m *Model) show(cursor int) tea.Cmd {
	cursor = max(min(cursor, m.whole.Cursor), 0)
	return m.stopAt(cursor, slices.IndexFunc(m.stops, func(s stop) bool { return s.Cursor == cursor }))
}

// stopAt shows a mistake, or asks the coach what was there to find at a pause or a hint.
func (m *Model) stopAt(cursor, at int) tea.Cmd {
	m.cursor, m.at, m.finding = cursor, at, false
	cmd := tea.Batch(stepJob.Cancel(), m.frame.Unlight(), m.frame.Send(board.Changed{View: m.whole.At(m.cursor), Moved: true}))
	switch coach, coached := m.frame.Board.(board.Coach); {
	case at < 0:
	case m.stops[at].Kind == Mistake:
		return tea.Batch(cmd, m.frame.Light(m.stops[at].Hint, board.Why))
	case coached:
		m.finding = true
		return tea.Batch(cmd, screen.Think(stepJob, coach.Coach()))
	}
	return cmd
}

// jump shows the next stop in a direction, going round the game.
func (m *Model) jump(direction int) tea.Cmd {
	next := m.at + direction
	if m.at < 0 {
		next, _ = slices.BinarySearchFunc(m.stops, m.cursor, func(s stop, cursor int) int { return s.Cursor - cursor })
		next += min(direction, 0)
	}
	next, m.moved = (next+len(m.stops))%len(m.stops), true
	return m.stopAt(m.stops[next].Cursor, next)
}

func commands() command.Table[Model] {
	const line, shown, spoken = command.HelpLine, command.HelpLine | command.Panel, command.LinesOnly
	marked := func(m *Model) bool { return len(m.moments) > 0 }
	drills := func(m *Model) bool { return m.game.Drills(m.env.Lang, m.frame.Hint.Technique) }
	missedStep := func(m *Model) bool { return drills(m) && (!m.game.Duel || !m.frame.Hint.Mistake) }
	retry := command.LabelIf(func(m *Model) bool { return m.frame.Hint.Mistake }, "review.key.retry")
	return command.Table[Model]{
		{ID: "review.step", Keys: "right left l h space", Family: "←→", Label: "key.step", In: line,
			With: func(m *Model, key string) tea.Cmd { return m.goTo(m.cursor + widget.Direction(key)) }},
		{ID: "review.jump", Keys: "down up j k tab shift+tab", Family: "↓↑", Label: "review.key.moment", In: line, When: marked,
			With: func(m *Model, key string) tea.Cmd { return m.jump(widget.Direction(key)) }},
		{ID: "review.ends", Keys: "home end pgup pgdown", Family: "ends", Label: "review.key.ends",
			With: func(m *Model, key string) tea.Cmd { return m.goTo(widget.Direction(key) * m.whole.Cursor) }},
		// Enter drills the step that was there to find. At a duel's mistake, and anywhere else, it plays on.
		{ID: "review.drill", Keys: "enter d", Label: "review.key.drill", In: shown, When: missedStep, Run: (*Model).drill},
		{ID: "review.play", Keys: "enter o", Label: "review.key.play-on", In: shown, Relabel: retry, Run: (*Model).playOn},
		{ID: "review.play", Keys: "o", Label: "review.key.play-on", In: command.Panel, When: missedStep, Run: (*Model).playOn},
		{ID: "review.drill", Keys: "d", Label: "review.key.drill", In: command.Panel, When: drills, Run: (*Model).drill},
		{ID: "review.next", Label: "review.key.next", In: spoken, Run: func(m *Model) tea.Cmd { return m.goTo(m.cursor + 1) }},
		{ID: "review.previous", Label: "review.key.previous", In: spoken, Run: func(m *Model) tea.Cmd { return m.goTo(m.cursor - 1) }},
		{ID: "review.moment", Label: "review.key.moment", In: spoken, When: marked, Run: func(m *Model) tea.Cmd { return m.jump(1) }},
		{ID: "review.move", Label: "review.key.move", In: spoken, With: func(m *Model, number string) tea.Cmd {
			cursor, _ := strconv.Atoi(number) // with none, the start
			return m.goTo(cursor)
		}},
		{ID: "review.board", Label: "plain.key.board", In: spoken, Run: func(m *Model) tea.Cmd { return widget.Say(m.frame.Board.Speak().Intro) }},
	}
}

// origin returns how many entries to keep when playing on: those on show,
// unless they end with a mistake, or end the game.
func (m *Model) origin() int {
	origin := m.cursor
	if m.frame.Hint.Mistake {
		origin = m.frame.Hint.Rewind
	}
	for origin > 0 && m.whole.History[origin].Outcome().Over {
		origin--
	}
	return origin
}

func (m *Model) drill() tea.Cmd {
	return screen.Tell(board.Study{Game: m.game.ID, Topic: m.frame.Hint.Technique, Own: m.whole.History[m.origin()]})
}

// playOn starts a game of its own from the review. It counts as assisted.
func (m *Model) playOn() tea.Cmd {
	v := m.whole
	deal := board.Deal{State: v.History[0], Options: v.Options, Entries: slices.Clone(v.Entries[:m.origin()]), Assisted: true}
	if m.game.PlayOn != nil {
		deal = m.game.PlayOn(deal, v)
	}
	return board.Start(m.game.ID, deal)
}

func (m *Model) panel() frame.Panel {
	env := m.env
	if env.Plain && m.finding { // it would be said twice, without the step and then with it
		return frame.Panel{}
	}
	p := frame.Panel{
		Title:   env.T("review.move", "n", strconv.Itoa(m.cursor), "of", strconv.Itoa(m.whole.Cursor)),
		Subject: m.frame.Hint.Title, Text: m.frame.HintText(),
		Commands: command.In(command.Panel, env.Bind(commands().Open(m))),
	}
	switch {
	case m.at < 0 && !m.wait.Going():
		p.Text = cmp.Or(strings.Join(m.tally(), "\n"), env.T("review.flawless"))
	case m.at >= 0 && p.Text == "" && m.stops[m.at].Kind != Mistake:
		p.Text = m.stops[m.at].story(env.Lang)
	}
	return p
}

// tally counts the moments of each kind, after its mark on the time line.
func (m *Model) tally() (parts []string) {
	var counts [kinds]int
	for _, moment := range m.moments {
		counts[moment.Kind]++
	}
	for kind, key := range [kinds]string{Mistake: "review.mistakes", Hint: "play.hints", Pause: "review.pauses"} {
		if counts[kind] > 0 {
			mark := marks[kind] + "\u00a0"
			if m.env.Plain {
				mark = ""
			}
			parts = append(parts, mark+m.env.N(key, counts[kind]))
		}
	}
	return parts
}

// View implements [screen.Page].
func (m Model) View() string { return m.frame.View() }

// Commands implements [screen.Page].
func (m Model) Commands() []command.Command {
	return slices.Concat(m.frame.Commands(), commands().Open(&m), m.frame.Board.Commands())
}

// Title implements [screen.Page].
func (m Model) Title() screen.Title {
	return screen.Title{
		Name: m.env.T("review.title"), Detail: m.game.Name(m.env.Lang) + " · " + play.Describe(m.env.Lang, m.game, m.whole.Record),
		Corner: m.env.Theme.Muted.Render(i18n.Clock(m.whole.At(m.cursor).Elapsed)), About: m.env.T("review.about"),
	}
}

// Speak implements [screen.Page].
func (m Model) Speak() screen.Speech {
	speech := m.frame.Speak()
	if m.at >= 0 { // elsewhere the panel has the tally
		speech.Lines = slices.Insert(speech.Lines, 0, strings.Join(m.tally(), ", "))
	}
	return speech
}
