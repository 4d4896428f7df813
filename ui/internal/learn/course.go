// Package learn is the one shell for every game's lessons and drills: the
// courses, the page of an exercise, and practice by spaced repetition.
package learn

import (
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func drillsSetting(g *board.Game, topic string) string { return g.ID + ".drills." + topic }
func lessonSetting(g *board.Game, topic string) string { return g.ID + ".lesson." + topic }

// drillsDone returns how many drills of a topic the player has finished.
func drillsDone(env *screen.Env, g *board.Game, topic string) int {
	done, _ := strconv.Atoi(env.Setting(drillsSetting(g, topic))) // none when unset
	return max(done, 0)
}

func begun(env *screen.Env, g *board.Game, topic string) bool {
	return drillsDone(env, g, topic) > 0 || env.Setting(lessonSetting(g, topic)) != ""
}

// New returns the list of the games' courses.
func New(env *screen.Env, games board.Games, past Store) screen.Page {
	title := func() screen.Title { return screen.Title{Name: env.T("learn.menu"), About: env.T("learn.menu.about")} }
	return widget.NewMenuPage(env, title, func() []widget.Item {
		var items []widget.Item
		for _, g := range games {
			if g.Course == nil {
				continue
			}
			topics, done := g.Course.Topics(env.Lang), 0
			for _, topic := range topics {
				if begun(env, g, topic.Code) {
					done++
				}
			}
			items = append(items, widget.Item{
				Label: g.Name(env.Lang), Value: strconv.Itoa(done) + "/" + strconv.Itoa(len(topics)), About: env.T("learn.course.about"),
				Preview: func(width, height int) string {
					return g.Preview(env, g.Form(env.Lang, nil), nil, board.Size{Width: width, Height: height})
				},
				Choose: screen.Open(func() screen.Page { return NewCourse(env, g) }),
			})
		}
		return append(items, widget.Item{}, widget.Item{
			Label: env.T("learn.practise"), About: env.T("learn.practise.about"),
			Choose: screen.Open(func() screen.Page { return newPractice(env, games, past) }),
		})
	})
}

// course lists a game's topics, each leading to its lesson and its drills.
type course struct {
	widget.Menu
	env  *screen.Env
	game *board.Game
	// listed has the topic of each item.
	listed []board.Topic
}

// NewCourse returns a game's course, open at the first topic that the player has not begun.
func NewCourse(env *screen.Env, g *board.Game) screen.Page {
	c := course{Menu: widget.NewMenu(env), env: env, game: g}
	c.fill()
	for i, topic := range c.listed {
		if topic.Code != "" && !begun(env, g, topic.Code) {
			c.Select(i)
			break
		}
	}
	return c
}

func (c *course) fill() {
	env, g := c.env, c.game
	var items []widget.Item
	c.listed = nil
	add := func(item widget.Item, topic board.Topic) {
		items, c.listed = append(items, item), append(c.listed, topic)
	}
	group := ""
	for _, topic := range g.Course.Topics(env.Lang) {
		if topic.Group != group {
			if group = topic.Group; len(items) > 0 {
				add(widget.Item{}, board.Topic{})
			}
			add(widget.Item{Label: group}, board.Topic{})
		}
		item := widget.Item{
			Label: topic.Title, About: topic.About, Action: "learn.key.lesson",
			Choose: screen.Tell(board.Study{Game: g.ID, Topic: topic.Code, Lesson: topic.HasLesson}),
		}
		if !topic.HasLesson {
			item.Action = "learn.key.drill"
		}
		if done := drillsDone(env, g, topic.Code); done > 0 {
			item.Value, item.About = "✓ "+strconv.Itoa(done), topic.About+"\n\n"+env.N("learn.done", done)
		} else if begun(env, g, topic.Code) {
			item.Value = "✓"
		}
		add(item, topic)
	}
	c.Fill(items)
}

func courseCommands() command.Table[course] {
	return command.Table[course]{{
		ID: "learn.drill", Keys: "d", Label: "learn.key.drill", In: command.HelpLine,
		When: func(c *course) bool { return c.listed[c.Index()].HasDrills },
		Run: func(c *course) tea.Cmd {
			return screen.Tell(board.Study{Game: c.game.ID, Topic: c.listed[c.Index()].Code})
		},
	}}
}

func (course) Init() tea.Cmd { return nil }

func (c course) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	var moved tea.Cmd
	cmd, _ := courseCommands().Run(&c, msg)
	c.Menu, moved = c.Menu.Update(msg)
	if _, changed := msg.(screen.EnvChanged); changed {
		c.fill()
	}
	return c, tea.Batch(cmd, moved)
}

func (c course) Commands() []command.Command {
	return append(c.Menu.Commands(), courseCommands().Open(&c)...)
}

func (c course) Title() screen.Title {
	return screen.Title{Name: c.game.Name(c.env.Lang), Detail: c.env.T("learn.menu"), About: c.env.T(c.game.ID + ".rules")}
}
