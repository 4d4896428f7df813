package lobby

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app/menu"
	"grille/ui/internal/command"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// mostListed is how many tables of each kind are listed. Others are reached by quick match or by code.
const mostListed = 40

// A hall is the lobby's own page.
type hall struct {
	visit
	// invitation is what a host's server printed.
	invitation string
	listing    *room.Listing
	list       widget.List
	notice     widget.Notice
	// ids are those of the list's items. They keep the cursor on its item as tables come and go.
	ids []string
	// asked is set once a player with no name has been asked for one.
	asked bool
}

type hallChanged struct{}

const hallJob screen.Job = "hall"

func (v visit) newHall(invitation string) hall {
	return hall{visit: v, invitation: invitation, list: widget.NewList(v.env), listing: &room.Listing{}}
}

func (hall) Init() tea.Cmd { return nil }

func (p hall) Update(msg tea.Msg) (_ screen.Page, cmd tea.Cmd) {
	p.notice = p.notice.Update(msg)
	switch msg.(type) {
	case screen.Shown:
		p.fill()
		cmd = tea.Batch(hallJob.Watch(p.visitor.Changed(), hallChanged{}), p.askName())
	case screen.Hidden:
		cmd = hallJob.Cancel()
	case hallChanged, screen.EnvChanged:
		p.fill()
	default:
		p.list, cmd = p.list.Update(msg)
	}
	return p, cmd
}

func (p *hall) askName() tea.Cmd {
	name, claimed := p.visitor.Name()
	if claimed || p.asked || p.visitor.Guest() {
		return nil
	}
	p.asked = true
	visitor := p.visitor
	return screen.Push(p.prompt("lobby.name", room.MaxName, strings.ReplaceAll(name, "#", ""), func(name string) (tea.Cmd, error) {
		return nil, visitor.Claim(name)
	}))
}

// A listed is the items of the lobby, and their ids.
type listed struct {
	items []widget.Item
	ids   []string
}

func (l *listed) add(id string, item widget.Item) {
	l.items, l.ids = append(l.items, item), append(l.ids, id)
}

func (p *hall) fill() {
	selected := ""
	if p.ids != nil {
		selected = p.ids[p.list.Index()]
	}
	p.listing = p.visitor.Hall().Listing()
	l, room := p.items(), p.panes()
	p.ids = l.ids
	p.list.Fill(l.items, room.list.Width, room.list.Height)
	p.list.Select(max(slices.Index(l.ids, selected), 0))
}

func (p hall) items() (l listed) {
	env := p.env
	for _, held := range p.visitor.Held() {
		item := p.tableItem(held.Entry, "lobby.return.about", p.join(held.Game, held.Code))
		item.Label = env.T("lobby.return", "game", p.games.Find(held.Game).Name(env.Lang))
		l.add("held "+held.Code, item)
	}
	page := func(key string, open func() screen.Page) {
		l.add(key, widget.Item{Label: env.T(key), About: env.T(key + ".about"), Choose: screen.Open(open)})
	}
	page("lobby.quick", p.quickForm)
	page("lobby.open", p.tableForm)
	page("lobby.join", p.askCode)
	page("lobby.alone", func() screen.Page { return menu.New(env, p.games, p.player) })
	if p.invitation != "" {
		l.add("invite", widget.Item{Label: env.T("lobby.invite"), About: p.visitor.Hall().Command(), Choose: p.showNotice(p.invitation)})
	}
	l.add("language", widget.FieldItem(env, screen.LanguageSetting.Field(env)))
	section := func(key string, entries []room.Entry, choose func(gameID, code string) tea.Cmd) {
		l.add("-", widget.Item{})
		l.add("-", widget.Item{Label: env.T(key) + " · " + strconv.Itoa(len(entries))})
		for _, e := range entries[:min(len(entries), mostListed)] {
			l.add(e.Game+" "+e.Code, p.tableItem(e, key+".about", choose(e.Game, e.Code)))
		}
	}
	section("lobby.tables", p.listing.Open, p.join)
	section("lobby.matches", p.listing.Playing, p.watch)
	return l
}

func (p hall) tableItem(e room.Entry, about string, choose tea.Cmd) widget.Item {
	what, who := p.describe(e.Game, e.Options), strings.Join(e.Names, ", ")
	item := widget.Item{
		Label: what, Loose: true, Value: who, Choose: choose,
		About: p.env.T(about, "game", what), Preview: menu.Preview(p.env, p.games.Find(e.Game), e.Options, nil),
	}
	if !p.env.Plain {
		item.Value = widget.Fit(who, min(p.panes().list.Width-28, 24))
	}
	return item
}

func (p hall) Commands() []command.Command { return p.list.Commands() }

func (p hall) Title() screen.Title {
	name, _ := p.visitor.Name()
	title := screen.Title{Name: p.env.T("lobby.title"), Detail: name, About: p.env.T("lobby.help", "command", p.visitor.Hall().Command())}
	if p.env.Narrow() {
		title.Corner = p.env.Theme.Muted.Render(p.env.N("lobby.here", len(p.listing.People)))
	}
	return title
}

func (p hall) Speak() screen.Speech {
	return screen.Speech{Intro: p.env.N("lobby.here", len(p.listing.People)), Lines: p.list.Lines(), Answer: p.notice.Text}
}
