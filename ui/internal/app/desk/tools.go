package desk

import (
	"cmp"
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/admin"
	"grille/ui/internal/room"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func (d Desk) tools() ([]widget.Item, error) {
	return []widget.Item{
		d.item("host.desk.who", d.open("host.desk.who", d.people)),
		d.item("host.desk.reports", d.open("host.desk.reports", d.reports)),
		d.item("host.desk.bans", d.open("host.desk.bans", d.sanctions)),
		d.item("host.desk.announce", d.ask(admin.Request{Verb: admin.Announce}, admin.MaxText)),
		d.item("host.desk.drain", d.open("host.desk.drain", func() ([]widget.Item, error) {
			return []widget.Item{
				{Label: d.Env.T("host.desk.cancel"), About: d.Env.T("host.desk.drain.about"), Choose: screen.Pop},
				d.item("host.desk.drain", d.do(admin.Request{Verb: admin.Drain})),
			}, nil
		})),
	}, nil
}

func (d Desk) do(request admin.Request) tea.Cmd {
	tool, lang := d.Tool, d.Env.Lang
	return act(func() (string, error) {
		reply, err := tool(request)
		if request.Clear {
			return "", err
		}
		return reply.Done(lang, request), err
	})
}

// ask has the request's text typed first.
func (d Desk) ask(request admin.Request, limit int) tea.Cmd {
	return screen.Open(func() screen.Page {
		tool, lang, key := d.Tool, d.Env.Lang, "host.desk."+string(request.Verb)
		return widget.NewPrompt(d.Env, widget.Question{
			Title: key, Label: key + ".prompt", Note: key + ".about", Action: "host.report.send", Area: "host", Width: 56, Limit: limit,
			Accept: func(_ context.Context, answer string) (tea.Cmd, error) {
				request := request
				request.Text = answer
				reply, err := tool(request)
				return screen.Tell(screen.Done[outcome]{Value: outcome(reply.Done(lang, request))}), err
			},
		})
	})
}

// actions opens what can be done about a player.
func (d Desk) actions(name, target string) tea.Cmd {
	return d.openTitled(func() string { return name }, func() ([]widget.Item, error) {
		items := []widget.Item{d.item("host.desk.rename", d.ask(admin.Request{Verb: admin.Rename, Target: target}, room.MaxName))}
		for _, verb := range []admin.Verb{admin.Mute, admin.Kick, admin.Ban} {
			items = append(items, d.item("host.desk."+string(verb), d.do(admin.Request{Verb: verb, Target: target})))
		}
		return items, nil
	})
}

func (d Desk) people() (items []widget.Item, _ error) {
	reply, err := d.Tool(admin.Request{Verb: admin.Who})
	for _, p := range reply.People {
		about := strings.Join([]string{p.Address, p.Identity(d.Env.Lang), admin.Stamp(p.Since)}, "\n")
		items = append(items, widget.Item{Label: p.Name, Loose: true, About: about, Choose: d.actions(p.Name, cmp.Or(p.Key, p.Name))})
	}
	return items, err
}

func (d Desk) reports() (items []widget.Item, _ error) {
	reply, err := d.Tool(admin.Request{Verb: admin.Reports})
	for _, r := range slices.Backward(reply.Reports) {
		items = append(items, widget.Item{
			Label: r.Name, Loose: true, Value: admin.Stamp(r.At), About: r.Complaint(d.Env.Lang), Choose: d.actions(r.Name, cmp.Or(r.Target, r.Name)),
		})
	}
	if items != nil {
		items = append(items, d.item("host.desk.clear", d.do(admin.Request{Verb: admin.Reports, Clear: true})))
	}
	return items, err
}

func (d Desk) sanctions() (items []widget.Item, _ error) {
	reply, err := d.Tool(admin.Request{Verb: admin.Bans})
	for _, s := range reply.Sanctions {
		items = append(items, widget.Item{
			Label: cmp.Or(s.Name, s.Target), Loose: true, About: strings.TrimSpace(s.Term(d.Env.Lang) + "\n" + s.Target + "\n" + s.Reason),
			Action: "host.desk.lift", Choose: d.do(admin.Request{Verb: "un" + s.Kind, Target: s.Target}),
		})
	}
	return items, err
}
