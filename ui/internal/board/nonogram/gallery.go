package nonogram

import (
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// gallery shows an album at a time: the pictures solved, and blanks for the rest.
type gallery struct {
	env      *screen.Env
	progress board.Progress
	solved   solvedTags
	// shown are the pictures of the album that pass the filters.
	shown  []*levels.Picture
	chosen int
	notice widget.Notice
}

type solvedTags map[string]store.Solved

// The gallery's filters, each of which starts on everything.
var (
	kindFilter  = option.Choice[string]{Area: "nonogram-learn", Name: "kind", Values: []string{"all", "plain", "colour"}}
	levelFilter = option.Choice[nonogram.Level]{Area: "nonogram-learn", Name: "level", Values: append([]nonogram.Level{"all"}, nonogram.Levels()...)}
	stateFilter = option.Choice[string]{Area: "nonogram-learn", Name: "state", Values: []string{"all", "unsolved", "solved"}}
)

const albumSetting = "nonogram.gallery"

func newGallery(env *screen.Env, progress board.Progress) screen.Page {
	g := gallery{env: env, progress: progress}
	g.filter()
	return g
}

func (g *gallery) albumIndex() int {
	return max(slices.IndexFunc(levels.Albums(), func(a *levels.Album) bool { return a.ID() == g.env.Setting(albumSetting) }), 0)
}

func (g *gallery) album() *levels.Album { return levels.Albums()[g.albumIndex()] }

func (g *gallery) has(picture *levels.Picture) bool {
	_, solved := g.solved[tagOf(picture)]
	return solved
}

func (g *gallery) filter() {
	kind, level, state := kindFilter.In(g.env), levelFilter.In(g.env), stateFilter.In(g.env)
	g.shown = slices.DeleteFunc(slices.Clone(g.album().Pictures()), func(p *levels.Picture) bool {
		return kind != "all" && (kind == "colour") != (p.Colours() > 1) || level != "all" && level != p.Level() ||
			state != "all" && (state == "solved") != g.has(p)
	})
	g.move(0)
}

func (g *gallery) move(by int) tea.Cmd {
	g.chosen = max(min(g.chosen+by, len(g.shown)-1), 0)
	return nil
}

func (g *gallery) turnAlbum(by int) tea.Cmd {
	all := levels.Albums()
	g.chosen = 0
	return screen.Set(albumSetting, all[(g.albumIndex()+by+len(all))%len(all)].ID())
}

func (g *gallery) play() tea.Cmd {
	deal := pictureDeal(g.shown[g.chosen])
	deal.Assisted = g.has(g.shown[g.chosen]) // a picture that has been seen sets no record
	return board.Start(id, deal)
}

func galleryCommands() command.Table[gallery] {
	const line = command.HelpLine
	some := func(g *gallery) bool { return len(g.shown) > 0 }
	cycle := func(filter option.Setting) func(*gallery) tea.Cmd {
		return func(g *gallery) tea.Cmd {
			g.chosen = 0
			return screen.Set(filter.Field(g.env).Setting(), filter.Field(g.env).Next(1))
		}
	}
	return command.Table[gallery]{
		{ID: "gallery.select", Keys: "right left down up l h j k", Family: "←↓↑→", Label: "key.select", When: some, With: func(g *gallery, key string) tea.Cmd {
			if across, _, _ := g.tiles(); slices.Contains([]string{"down", "up", "j", "k"}, key) {
				return g.move(widget.Direction(key) * across)
			}
			return g.move(widget.Direction(key))
		}},
		{ID: "gallery.page", Keys: "pgdown pgup", Family: "pages", Label: "key.page", When: some, With: func(g *gallery, key string) tea.Cmd {
			across, down, _ := g.tiles()
			return g.move(widget.Direction(key) * across * down)
		}},
		{ID: "gallery.end", Keys: "end home", Family: "home end", Label: "key.edges", When: some,
			With: func(g *gallery, key string) tea.Cmd { return g.move(widget.Direction(key) * len(g.shown)) }},
		{ID: "gallery.play", Keys: "enter space", Label: "key.play", In: line | command.ScreenOnly, When: some, Run: (*gallery).play},
		{ID: "gallery.next", Keys: "tab n", Label: "nonogram-learn.key.album", In: line, Run: func(g *gallery) tea.Cmd { return g.turnAlbum(1) }},
		{ID: "gallery.previous", Keys: "shift+tab p", Label: "nonogram-learn.key.album-back", Run: func(g *gallery) tea.Cmd { return g.turnAlbum(-1) }},
		{ID: "gallery.colours", Keys: "c", Label: "nonogram-learn.option.kind", Run: cycle(kindFilter)},
		{ID: "gallery.level", Keys: "v", Label: "nonogram-learn.option.level", Run: cycle(levelFilter)},
		{ID: "gallery.solved", Keys: "s", Label: "nonogram-learn.option.state", Run: cycle(stateFilter)},
		{ID: "gallery.credits", Keys: "a", Label: "nonogram-learn.key.credits", In: line, Run: (*gallery).openCredits},
	}
}

func (g *gallery) openCredits() tea.Cmd {
	env := g.env
	return screen.Push(widget.NewTextPage(env, screen.Title{Name: env.Sentence(env.T("nonogram-learn.key.credits"))}, func(width int) string {
		paragraphs := strings.Split(levels.PictureNotice(), "\n\n")
		for i, paragraph := range paragraphs {
			paragraphs[i] = strings.Join(strings.Fields(paragraph), " ")
		}
		return widget.Paragraph(env.Theme.Text, strings.Join(paragraphs, "\n\n"), width)
	}))
}

func (gallery) Init() tea.Cmd { return nil }

func (g gallery) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	g.notice = g.notice.Update(msg)
	cmd, _ := galleryCommands().Run(&g, msg)
	switch msg := msg.(type) {
	case screen.Shown:
		progress := g.progress
		cmd = screen.Load("solved", func(context.Context) (solvedTags, error) { return progress.Solved(id), nil })
	case screen.Done[solvedTags]:
		g.solved = msg.Value
		g.filter()
	case screen.EnvChanged:
		g.filter()
	case tea.MouseWheelMsg:
		across, _, _ := g.tiles()
		g.move(map[tea.MouseButton]int{tea.MouseWheelUp: -across, tea.MouseWheelDown: across}[msg.Button])
	case screen.Pointer:
		if msg.Clicks(msg.Area) {
			cmd = g.choose(msg.Area)
		}
	case screen.Line:
		if cmd = g.choose(msg.Text); cmd == nil {
			cmd = widget.Refuse(g.env.T("plain.no-item"))
		}
	}
	return g, cmd
}

func (g *gallery) number(picture *levels.Picture) string {
	return strconv.Itoa(slices.Index(g.album().Pictures(), picture) + 1)
}

// choose plays the picture that has a number, if it is on show.
func (g *gallery) choose(number string) tea.Cmd {
	index := slices.IndexFunc(g.shown, func(p *levels.Picture) bool { return g.number(p) == number })
	if index < 0 {
		return nil
	}
	g.chosen = index
	return g.play()
}

func (g gallery) Commands() []command.Command { return galleryCommands().Open(&g) }

func (g gallery) Title() screen.Title {
	solved, total := 0, 0
	for _, album := range levels.Albums() {
		solved, total = solved+g.countSolved(album), total+len(album.Pictures())
	}
	return screen.Title{
		Name: g.env.T("nonogram.name"), Detail: g.env.T("nonogram.page.gallery"), About: g.env.T("nonogram.page.gallery.about"),
		Corner: g.env.Theme.Muted.Render("✓ " + strconv.Itoa(solved) + "/" + strconv.Itoa(total)),
	}
}

func (g *gallery) countSolved(album *levels.Album) (count int) {
	for _, picture := range album.Pictures() {
		if g.has(picture) {
			count++
		}
	}
	return count
}

func (g *gallery) albumLabel() string {
	return g.album().Name(string(g.env.Lang)) + " " + strconv.Itoa(g.countSolved(g.album())) + "/" + strconv.Itoa(len(g.album().Pictures()))
}

// caption words a picture, and the player's record on it.
func (g *gallery) caption(picture *levels.Picture) string {
	l := g.env.Lang
	parts := []string{wordPicture(l, picture.ID())}
	if result, solved := g.solved[tagOf(picture)]; solved && result.Assisted {
		parts = slices.Concat([]string{picture.Name(string(l))}, parts, []string{l.T("nonogram-learn.gallery.assisted")})
	} else if solved {
		parts = slices.Concat([]string{picture.Name(string(l))}, parts, []string{i18n.Clock(result.Time)})
	}
	return strings.Join(parts, " · ")
}

func (g gallery) Speak() screen.Speech {
	lines := append([]string{g.albumLabel()}, g.filterWords()...)
	for _, picture := range g.shown {
		lines = append(lines, g.number(picture)+". "+g.caption(picture))
	}
	return screen.Speech{Intro: strings.Join(lines, "\n"), Topic: strings.Join(lines[:4], " "), Answer: g.notice.Text}
}

func (g *gallery) filterWords() (words []string) {
	for _, filter := range []option.Setting{kindFilter, levelFilter, stateFilter} {
		words = append(words, filter.Field(g.env).Word(g.env.Lang))
	}
	return words
}
