package lobby

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/chat"
	"grille/ui/internal/club"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A hall is the lobby's own page. It lies under all the others, and calls the player back when they are wanted.
type hall struct {
	visit
	// invitation is what a host's server printed.
	invitation string
	listing    *room.Listing
	list       widget.List
	listed     listed
	notice     widget.Notice
	chat       chat.Model
	messages   []match.Message
	summoned   summons
	// read is the id of the challenge that the player last opened, which calls no more.
	read string
	// asked is set once a player with no name has been asked for one.
	shown, asked bool
}

type (
	called struct{}
	redraw struct{}
	// reading opens a challenge.
	reading struct{ club.Challenge }
)

func (v visit) newHall(invitation string) hall {
	return hall{visit: v, invitation: invitation, list: widget.NewList(v.env), listing: &room.Listing{}, chat: chat.New(v.env)}
}

func (hall) Init() tea.Cmd { return nil }

// Listen implements [screen.Listener].
func (p hall) Listen() tea.Cmd {
	return tea.Batch(screen.Job("called").Watch(p.visitor.Called(), called{}), screen.Tell(called{}))
}

// Call implements [screen.Caller].
func (p hall) Call() screen.Call {
	// The hall's word that a game was joined comes a frame after its table.
	if p.summoned.id == p.read || p.summoned.game != nil && len(p.visitor.Calls()) == 0 {
		return screen.Call{}
	}
	return p.call(p.summoned)
}

func (p hall) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var cmd tea.Cmd
	var taken bool
	p.notice = p.notice.Update(msg)
	if p.chat, cmd, taken = p.chat.Update(msg); !taken {
		cmd = p.update(msg)
	}
	// Keys typed for the chat must not land on a board, so a game waits until the line is closed.
	if p.shown && !p.chat.Open() && p.summoned.game != nil && cmd == nil {
		p.summoned, cmd = summons{}, p.goIfCalled()
	}
	// Moves do not signal the lobby, so the preview of a game in play is drawn again now and then.
	if p.shown && !p.env.Narrow() && !p.env.Plain && strings.HasPrefix(p.listed.ids[p.list.Index()], playingID) {
		cmd = tea.Batch(cmd, tickJob.After(time.Second, redraw{}))
	}
	return p, cmd
}

func (p *hall) update(msg tea.Msg) (cmd tea.Cmd) {
	switch msg := msg.(type) {
	case screen.Shown:
		p.shown, p.summoned, p.messages = true, p.summons(), p.visitor.Chat()
		p.fill()
		return tea.Batch(hallJob.Watch(p.visitor.Changed(), hallChanged{}), p.askName(), screen.Tell(hallChanged{}))
	case screen.Hidden:
		p.shown, p.listing = false, &room.Listing{} // or each player at a table would keep the crowd of another moment
		return hallJob.Cancel()
	case called:
		before := p.summoned.id
		if p.summoned = p.summons(); p.summoned.id != "" && p.summoned.id != before {
			cmd = tea.Batch(screen.Bell, screen.Tell(hallChanged{}))
		}
		p.fill()
	case reading:
		p.read = msg.ID
		return p.openChallenge(msg.Challenge)
	case hallChanged, screen.EnvChanged:
		p.fill()
	case chat.Said:
		say := func() error { return p.visitor.Say(msg.Text) }
		if msg.Phrase != "" {
			say = func() error { return p.visitor.SayPhrase(msg.Phrase) }
		}
		return p.try(say, screen.Tell(hallChanged{}))
	case screen.Done[tea.Cmd]:
		return p.outcome(msg.Value, msg.Err)
	case screen.Pointer:
		if name, found := strings.CutPrefix(msg.Area, personArea); found && msg.Clicks(msg.Area) {
			return p.openProfile(p.nameAt(name))
		}
		p.list, cmd = p.list.Update(msg)
	default:
		var found bool
		if cmd, found = hallCommands().Run(p, msg); !found {
			p.list, cmd = p.list.Update(msg)
		}
	}
	return cmd
}

func (p *hall) askName() tea.Cmd {
	name, claimed := p.visitor.Name()
	if claimed || p.asked || p.visitor.Guest() {
		return nil
	}
	p.asked = true
	visitor := p.visitor
	return screen.Push(p.prompt("lobby.name", 4*room.MaxName, strings.ReplaceAll(name, "#", ""), func(name string) (tea.Cmd, error) {
		return nil, visitor.Claim(name)
	}))
}

func (p *hall) fill() {
	if !p.shown {
		return
	}
	messages := p.visitor.Chat()
	if last, fresh := chat.News(p.messages, messages); fresh && p.env.Narrow() && !p.env.Plain {
		p.notice = widget.Notice{Text: widget.Fit(chat.Line(p.env.Lang, last), p.env.Width+p.env.Width/2)}
	}
	p.listing, p.messages = p.visitor.Hall().Listing(), messages
	fresh, size := p.items(), p.panes().list
	index := fresh.follow(p.listed, p.list.Index())
	p.listed = fresh
	p.list.Fill(fresh.items, size.Width, size.Height)
	p.list.Select(index)
}

// hallCommands spare line mode a walk through the lists, whose numbers change as players come and go.
func hallCommands() command.Table[hall] {
	challenged := func(p *hall) bool { return p.summoned.challenge.ID != "" }
	return command.Table[hall]{
		{ID: "hall.accept", Label: "table.key.accept", In: command.LinesOnly, When: challenged,
			Run: func(p *hall) tea.Cmd { return p.accept(p.summoned.challenge) }},
		{ID: "hall.decline", Label: "table.key.decline", In: command.LinesOnly, When: challenged,
			Run: func(p *hall) tea.Cmd { return p.decline(p.summoned.challenge) }},
		{ID: "hall.who", Label: "lobby.key.who", In: command.LinesOnly, Run: func(p *hall) tea.Cmd {
			var names []string
			for _, person := range p.listing.People {
				names = append(names, chat.Name(person.Name, person.Bot))
			}
			return widget.Say(p.env.And(names))
		}},
		{ID: "hall.profile", Label: "lobby.key.profile", In: command.LinesOnly, With: func(p *hall, name string) tea.Cmd { return p.openProfile(name) }},
		{ID: "hall.challenge", Label: "lobby.key.challenge", In: command.LinesOnly, With: func(p *hall, name string) tea.Cmd {
			person, here := p.visitor.Hall().Person(name)
			if !here {
				return widget.Refuse(p.env.T("lobby.not-here"))
			}
			return screen.Push(p.challengeForm(club.Who{ID: person.ID, Name: person.Name}))
		}},
	}
}

func (p hall) Commands() []command.Command {
	if p.chat.Open() {
		return p.chat.Commands()
	}
	return slices.Concat(p.chat.Commands(), p.list.Commands(), hallCommands().Open(&p))
}

// Types implements [screen.Typist].
func (p hall) Types(key string) bool { return p.chat.Open() && p.chat.Types(key) }

func (p hall) Title() screen.Title {
	name, _ := p.visitor.Name()
	title := screen.Title{Name: p.env.T("lobby.title"), Detail: name, About: p.env.T("lobby.help", "command", p.visitor.Hall().Command())}
	if p.env.Narrow() {
		title.Corner = p.env.Theme.Muted.Render(p.env.N("lobby.here", len(p.listing.People)))
	}
	return title
}

func (p hall) Speak() screen.Speech {
	return screen.Speech{
		Intro: p.env.N("lobby.here", len(p.listing.People)), Lines: p.list.Lines(), Answer: p.notice.Text, Talk: chat.Speak(p.env.Lang, p.messages),
	}
}
