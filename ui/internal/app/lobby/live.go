package lobby

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A listed is the items of a list, and their ids, which keep the cursor on its item as others come and go.
type listed struct {
	items []widget.Item
	ids   []string
}

func (l *listed) add(id string, item widget.Item) {
	l.items, l.ids = append(l.items, item), append(l.ids, id)
}

// heading starts a section.
func (l *listed) heading(text string) {
	if len(l.items) > 0 {
		l.add("-", widget.Item{})
	}
	l.add("-", widget.Item{Label: text, Loose: true})
}

// section is a heading with a count. An empty one is left out, so that a small window shows the others.
func (l *listed) section(title string, count int) {
	if count > 0 {
		l.heading(title + " · " + strconv.Itoa(count))
	}
}

// follow returns the place of the item that had a place in an earlier list.
func (l listed) follow(before listed, index int) int {
	if index >= len(before.ids) || before.ids[index] == "-" {
		return 0
	}
	return max(slices.Index(l.ids, before.ids[index]), 0)
}

// item returns the one whose label is a message, explained by the message KEY.about.
func (v visit) item(key string, choose tea.Cmd) (id string, _ widget.Item) {
	item := widget.Item{Label: v.env.T(key), Choose: choose}
	if v.env.Has(key + ".about") {
		item.About = v.env.T(key + ".about")
	}
	return key, item
}

// A live is a menu that follows the hall.
type live struct {
	widget.Menu
	visit visit
	title func() screen.Title
	// build returns the words above the list, and the list.
	build func() (header string, _ listed)
	// waits is set where the player waits for a game, and so is taken to it. ticks is set for a countdown.
	waits, ticks bool

	header string
	listed listed
}

type hallChanged struct{}

const hallJob, tickJob screen.Job = "hall", "tick"

func (v visit) newLive(titleKey, detail string, build func() (string, listed)) live {
	return live{Menu: widget.NewMenu(v.env), visit: v, build: build,
		title: func() screen.Title { return screen.Title{Name: v.env.T(titleKey), Detail: detail} }}
}

func (live) Init() tea.Cmd { return nil }

func (p live) Update(msg tea.Msg) (_ screen.Page, cmd tea.Cmd) {
	v := p.visit
	p.Menu, cmd = p.Menu.Update(msg)
	switch msg := msg.(type) {
	case screen.Hidden:
		return p, tea.Batch(hallJob.Cancel(), tickJob.Cancel())
	case screen.Closed:
		return p, nil
	case screen.Shown:
		cmd = tea.Batch(hallJob.Watch(v.visitor.Changed(), hallChanged{}), p.keepUp())
	case hallChanged:
		cmd = p.keepUp()
	case screen.Done[tea.Cmd]:
		cmd = v.outcome(msg.Value, msg.Err)
	}
	header, fresh := p.build()
	index := fresh.follow(p.listed, p.Index())
	if p.header, p.listed, p.Header = header, fresh, ""; header != "" {
		p.Header = widget.Paragraph(v.env.Theme.Text, header, min(v.env.Width-4, max(v.env.Width/2-5, 36), 54))
	}
	p.Empty = header
	if len(fresh.items) == 0 {
		p.Header = ""
	}
	p.Fill(fresh.items)
	p.Select(index)
	return p, cmd
}

func (p live) keepUp() (cmd tea.Cmd) {
	if p.waits {
		cmd = p.visit.goIfCalled()
	}
	if p.ticks {
		cmd = tea.Batch(cmd, tickJob.After(time.Second, hallChanged{}))
	}
	return cmd
}

func (p live) Title() screen.Title { return p.title() }

func (p live) Speak() screen.Speech {
	return screen.Speech{Lines: append(strings.Split(p.header, "\n"), p.Lines()...), Answer: p.Notice.Text}
}

// fetch does work that reads or writes the store, off the loop. The page then runs its command, or words its fault.
func fetch(work func() (tea.Cmd, error)) tea.Cmd {
	return screen.Load("fetch", func(context.Context) (tea.Cmd, error) { return work() })
}

// try returns the command that asks something of the hall, and goes on with another if it is granted.
func (v visit) try(ask func() error, then tea.Cmd) tea.Cmd {
	return func() tea.Msg {
		if cmd := v.outcome(then, ask()); cmd != nil {
			return cmd()
		}
		return nil
	}
}

func (v visit) outcome(then tea.Cmd, err error) tea.Cmd {
	if err != nil {
		return screen.Tell(widget.Fault(v.env, "lobby", err))
	}
	return then
}

// does returns the command that tells the hall something, and has the page look at it again.
func does(tell func()) tea.Cmd {
	return func() tea.Msg {
		tell()
		return hallChanged{}
	}
}
