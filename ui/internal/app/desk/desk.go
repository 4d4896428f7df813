// Package desk is the host's side of the lobby: the message of the day,
// reporting a name or a message, and the page of those who have an admin's key.
package desk

import (
	"context"
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/admin"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A Desk is what a server offers one player.
type Desk struct {
	Env     *screen.Env
	Visitor *room.Visitor
	Motd    func() string
	// Report complains of a message. One with no text stands for its speaker's name.
	Report func(match.Message) error
	// Admin reports whether the player may use the Tool.
	Admin func() bool
	Tool  admin.Tool
}

// Items returns the desk's lines of the lobby.
func (d Desk) Items() (items []widget.Item) {
	if motd := d.Motd(); motd != "" {
		items = append(items, d.item("host.motd", screen.Open(func() screen.Page {
			return widget.NewTextPage(d.Env, screen.Title{Name: d.Env.T("host.motd")}, func(width int) string {
				return widget.Paragraph(d.Env.Theme.Text, motd, width)
			})
		})))
	}
	items = append(items, d.item("host.report", d.open("host.report", d.reportable)))
	if d.Admin() {
		items = append(items, d.item("host.desk", d.open("host.desk", d.tools)))
	}
	return items
}

func (d Desk) item(key string, choose tea.Cmd) widget.Item {
	return widget.Item{Label: d.Env.T(key), About: d.Env.T(key + ".about"), Choose: choose}
}

// reportable lists what the player has heard, the latest first, and then who is here.
func (d Desk) reportable() (items []widget.Item, _ error) {
	add := func(m match.Message, label, about string) {
		report, thanks := d.Report, d.Env.T("host.report.done")
		items = append(items, widget.Item{Label: label, Loose: true, About: about, Action: "host.report.send", Choose: act(func() (string, error) {
			return thanks, report(m)
		})})
	}
	for _, m := range slices.Backward(d.Visitor.Heard()) {
		if m.Text != "" && m.From != d.Visitor.ID() {
			add(m, d.Env.T("error.at", "place", m.Name, "cause", m.Text), d.Env.T("host.report.message", "name", m.Name, "message", m.Text))
		}
	}
	for _, p := range d.Visitor.Hall().Listing().People {
		if p.ID != d.Visitor.ID() {
			add(match.Message{From: p.ID, Name: p.Name}, p.Name, d.Env.T("host.report.name", "name", p.Name))
		}
	}
	return items, nil
}

// A page is a menu whose items are listed again after each of its actions. Listing never waits.
type page struct {
	widget.Menu
	env   *screen.Env
	title func() string
	list  func() ([]widget.Item, error)
	items []widget.Item
}

type outcome string

// act returns the command that does work off the loop, and has the page say how it went.
func act(work func() (string, error)) tea.Cmd {
	return screen.Load("act", func(context.Context) (outcome, error) {
		text, err := work()
		return outcome(text), err
	})
}

func (d Desk) open(key string, list func() ([]widget.Item, error)) tea.Cmd {
	return d.openTitled(func() string { return d.Env.T(key) }, list)
}

func (d Desk) openTitled(title func() string, list func() ([]widget.Item, error)) tea.Cmd {
	return screen.Open(func() screen.Page { return page{Menu: widget.NewMenu(d.Env), env: d.Env, title: title, list: list} })
}

func (page) Init() tea.Cmd { return nil }

func (p page) Update(msg tea.Msg) (_ screen.Page, cmd tea.Cmd) {
	p.Menu, cmd = p.Menu.Update(msg)
	switch msg := msg.(type) {
	case screen.Done[outcome]:
		if p.Notice = (widget.Notice{Text: string(msg.Value), Tone: widget.Good}); msg.Err != nil {
			p.Notice = widget.Fault(p.env, "host", msg.Err)
		}
		p.refresh()
	case screen.Shown, screen.EnvChanged:
		p.refresh()
	}
	p.Fill(p.items)
	return p, cmd
}

// refresh is not done at each key, so that the line under the cursor is still the one that was read.
func (p *page) refresh() {
	var err error
	if p.items, err = p.list(); err != nil {
		p.Notice = widget.Fault(p.env, "host", err)
	}
	p.Empty = p.env.T("host.nothing")
}

func (p page) Title() screen.Title { return screen.Title{Name: p.title()} }
