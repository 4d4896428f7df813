package lobby

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/export"
	"grille/ui/internal/play"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func (v visit) accountPage() screen.Page {
	return v.newLive("lobby.account", "", func() (_ string, l listed) {
		name, claimed := v.visitor.Name()
		ask := func(key, initial string, accept func(string) (tea.Cmd, error)) {
			l.add(v.item(key, screen.Open(func() screen.Page { return v.prompt(key, 4*room.MaxName, initial, accept) })))
		}
		l.add(v.item("lobby.my-profile", v.openProfile(name)))
		ask("lobby.rename", name, func(name string) (tea.Cmd, error) { return nil, v.visitor.Claim(name) })
		if claimed {
			l.add(v.item("lobby.link", v.showLinkCode))
		}
		ask("lobby.linking", "", v.link)
		l.add(v.item("lobby.keys", fetch(v.readKeys)))
		l.add(v.item("lobby.export", fetch(v.export)))
		ask("lobby.delete", "", func(typed string) (tea.Cmd, error) {
			if club.CleanName(typed) != club.CleanName(name) {
				return nil, &game.Error{Code: "not-your-name", Details: map[string]string{"name": name}}
			}
			if err := v.visitor.DeleteAccount(); err != nil {
				return nil, err
			}
			return v.lastWords("lobby.deleted"), nil
		})
		return "", l
	})
}

func (v visit) showLinkCode() tea.Msg {
	code, err := v.visitor.LinkCode()
	text := v.env.T("lobby.link.code", "code", code, "command", v.visitor.Hall().Command(), "time", play.Span(v.env.Lang, room.LinkLife))
	return v.outcome(v.showNotice("lobby.link", text), err)()
}

// link runs off the loop.
func (v visit) link(code string) (tea.Cmd, error) {
	name, err := v.visitor.Link(code)
	return v.lastWords("lobby.linked", "name", name), err
}

func (v visit) readKeys() (tea.Cmd, error) {
	keys, err := v.player.Keys()
	return screen.Open(func() screen.Page {
		return v.newLive("lobby.keys", "", func() (header string, l listed) {
			for _, key := range keys {
				unlink := does(func() { v.player.Unlink(key) })
				l.add(key, widget.Item{Label: key, Loose: true, Action: "lobby.key.unlink", Choose: tea.Batch(unlink, screen.Pop, widget.Praise(v.env.T("lobby.unlinked")))})
			}
			if len(keys) == 0 {
				return v.env.T("lobby.keys.none"), l
			}
			return v.env.T("lobby.keys.choose"), l
		})
	}), err
}

// mostShown is the largest export that is put on a page. Any size can be had by the export command.
const mostShown = 64 << 10

func (v visit) export() (tea.Cmd, error) {
	var data strings.Builder
	err := v.player.Export(&data)
	return func() tea.Msg {
		if data.Len() > mostShown {
			return v.showNotice("lobby.export", v.env.T("lobby.export.large", "command", strings.Replace(v.visitor.Hall().Command(), " -t", "", 1)))()
		}
		return screen.PushMsg{Page: export.New(v.env, "lobby.account", []export.Format{{Label: "lobby.export.json", Text: data.String(), File: "grille.json"}})}
	}, err
}

// A lastPage ends the visit when it closes, as the player is no longer who logged in.
type lastPage struct{ noticePage }

func (v visit) lastWords(key string, pairs ...string) tea.Cmd {
	return screen.Open(func() screen.Page { return lastPage{v.newNotice("lobby.account", v.env.T(key, pairs...))} })
}

func (p lastPage) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	if _, closed := msg.(screen.Closed); closed {
		return p, screen.Quit
	}
	page, cmd := p.noticePage.Update(msg)
	return lastPage{page.(noticePage)}, cmd
}
