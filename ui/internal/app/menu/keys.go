package menu

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/app"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// keysPage rebinds the commands of play.
type keysPage struct {
	widget.Menu
	env   *screen.Env
	games board.Games
	// listed has the command of each item, and awaiting the one that the next key is for.
	listed   []command.Command
	awaiting *command.Command
}

// rebind asks for a command's new key.
type rebind struct{ command.Command }

func newKeys(env *screen.Env, games board.Games) keysPage {
	p := keysPage{Menu: widget.NewMenu(env), env: env, games: games}
	p.fill()
	return p
}

func common() []command.Command {
	return slices.Concat(play.LocalCommands(), play.TableCommands(), app.GlobalCommands())
}

func (p *keysPage) fill() {
	env := p.env
	var items []widget.Item
	p.listed = nil
	add := func(heading string, commands []command.Command) {
		if len(items) > 0 {
			items = append(items, widget.Item{})
		}
		items = append(items, widget.Item{Label: heading})
		p.listed = append(p.listed, make([]command.Command, len(items)-len(p.listed))...)
		for _, c := range commands {
			if !c.Rebindable() || slices.ContainsFunc(p.listed, func(listed command.Command) bool { return listed.ID == c.ID }) {
				continue
			}
			keys := c.Rebound(env.Setting).Keys
			for i, key := range keys {
				keys[i] = widget.KeyName(env, key)
			}
			p.listed = append(p.listed, c)
			items = append(items, widget.Item{
				Label: env.Sentence(env.T(c.Label)), Value: strings.Join(keys[:min(len(keys), 2)], " "), Action: "key.change", Choose: screen.Tell(rebind{c}),
			})
		}
	}
	cursor := slices.DeleteFunc(p.games[0].Commands(), func(c command.Command) bool { return !c.MovesCursor() })
	add(env.T("ui.keys.common"), slices.Concat(play.LocalCommands(), app.GlobalCommands(), cursor))
	for _, g := range p.games {
		add(g.Name(env.Lang), g.Commands())
	}
	add(env.T("ui.keys.table"), play.TableCommands())
	p.Fill(items)
}

func keysCommands() command.Table[keysPage] {
	return command.Table[keysPage]{
		{ID: "keys.cancel", Keys: "esc", Family: "esc", Label: "key.cancel", In: command.HelpLine,
			When: func(p *keysPage) bool { return p.awaiting != nil },
			Run:  func(p *keysPage) tea.Cmd { p.awaiting = nil; return nil }},
		{ID: "keys.reset", Keys: "x delete", Label: "ui.keys.reset", In: command.HelpLine, Run: (*keysPage).reset,
			When: func(p *keysPage) bool {
				return p.awaiting == nil && p.env.Setting(command.SettingOf(p.listed[p.Index()].ID)) != ""
			}},
	}
}

// clash returns a command that has a key on any board where another is offered.
func (p *keysPage) clash(id, key string) (other command.Command, found bool) {
	has := func(commands []command.Command) bool {
		return slices.ContainsFunc(commands, func(c command.Command) bool { return c.ID == id })
	}
	for _, g := range p.games {
		if together := append(g.Commands(), common()...); has(together) {
			if other, found = command.Clash(together, id, key, p.env.Setting); found {
				break
			}
		}
	}
	return other, found
}

func (p *keysPage) refuse(key string, other command.Command) tea.Cmd {
	return widget.Refuse(p.env.T("ui.keys.clash", "key", widget.KeyName(p.env, key), "command", p.env.T(other.Label)))
}

func (p *keysPage) bind(key string) tea.Cmd {
	c := *p.awaiting
	p.awaiting = nil
	if slices.Contains(c.Rebound(p.env.Setting).Keys, key) {
		return nil
	}
	if other, found := p.clash(c.ID, key); found {
		return p.refuse(key, other)
	}
	for _, g := range p.games {
		if g.Typed && command.IsLetter(key) && strings.HasPrefix(c.ID, g.ID+".") {
			return widget.Refuse(p.env.T("ui.keys.letter", "game", g.Name(p.env.Lang)))
		}
	}
	return screen.Set(command.SettingOf(c.ID), key)
}

// reset gives a command its usual keys again, unless the player has since given one of them to another.
func (p *keysPage) reset() tea.Cmd {
	c := p.listed[p.Index()]
	for _, key := range c.Keys {
		if other, found := p.clash(c.ID, key); found && p.env.Setting(command.SettingOf(other.ID)) == key {
			return p.refuse(key, other)
		}
	}
	return screen.Set(command.SettingOf(c.ID), "")
}

func (keysPage) Init() tea.Cmd { return nil }

func (p keysPage) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var moved tea.Cmd
	cmd, _ := keysCommands().Run(&p, msg)
	p.Menu, moved = p.Menu.Update(msg)
	switch msg := msg.(type) {
	case rebind:
		p.awaiting, cmd = &msg.Command, widget.Say(p.env.T("ui.keys.press", "command", p.env.T(msg.Label)))
	case tea.KeyPressMsg:
		if p.awaiting != nil {
			cmd = p.bind(msg.String())
		}
	}
	p.fill()
	return p, tea.Batch(moved, cmd)
}

func (p keysPage) Types(key string) bool { return p.awaiting != nil && key != "esc" }

func (p keysPage) Commands() []command.Command {
	if p.awaiting != nil {
		return keysCommands().Open(&p)
	}
	return append(p.Menu.Commands(), keysCommands().Open(&p)...)
}

func (p keysPage) Title() screen.Title {
	return screen.Title{Name: p.env.T("ui.keys"), About: p.env.T("ui.keys.about")}
}
