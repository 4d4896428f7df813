package nonogram

import (
	"strconv"
	"strings"

	"grille/game"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// gallery shows a pack at a time: the pictures solved, and blanks for the rest.
type gallery struct {
	s        *screen.Session
	launcher board.Launcher
	packs    []*levels.PicturePack
	solved   map[string]store.Solved
	// chosen is a picture of the pack on show, and top the first row of them in view.
	pack, chosen, top int
	across            int
}

func newGallery(l board.Launcher) screen.Page {
	g := &gallery{s: l.Session(), launcher: l, packs: levels.PicturePacks(), across: 1}
	for i, pack := range g.packs {
		if packName(pack) == g.s.Setting(packOption) {
			g.pack = i
		}
	}
	return g
}

func (g *gallery) pictures() []*levels.Picture { return g.packs[g.pack].Pictures() }

func (g *gallery) open(pack int) {
	g.pack, g.chosen, g.top = (pack+len(g.packs))%len(g.packs), 0, 0
}

func (g *gallery) play(index int) {
	g.chosen = index
	deal := pictureDeal(g.pictures(), index)
	// A picture that has been seen sets no record.
	_, deal.Assisted = g.solved[deal.Tag]
	g.launcher.Start(deal)
}

func (g *gallery) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown {
		g.solved = g.s.Player.Solved(id)
		return true
	}
	count := len(g.pictures())
	switch screen.KeyName(msg) {
	case "tab":
		g.open(g.pack + 1)
	case "shift+tab":
		g.open(g.pack - 1)
	case "enter", "space":
		g.play(g.chosen)
	case "left", "h", "right", "l":
		cursor := game.Cell{Col: g.chosen}
		board.MoveCursor(&cursor, msg, 1, count)
		g.chosen = cursor.Col
	default:
		rows := screen.Step(msg, 2)
		g.chosen = max(min(g.chosen+max(min(rows, count), -count)*g.across, count-1), 0)
		return rows != 0
	}
	return true
}

func (g *gallery) Keys() screen.Keys {
	s := g.s
	return screen.Keys{Main: bindings{
		s.Key("right", "←↓↑→", "key.select"), s.Key("tab shift+tab", "tab", "nonogram-learn.key.pack"),
		s.Key("enter", "enter", "key.play"), s.BackKey(),
	}}
}

func (g *gallery) countSolved(pack *levels.PicturePack) (count int) {
	for _, picture := range pack.Pictures() {
		if _, solved := g.solved[tagOf(picture)]; solved {
			count++
		}
	}
	return count
}

func (g *gallery) Draw(c screen.Canvas) {
	s := g.s
	c = s.Heading(c, s.T("nonogram.name"), s.T("nonogram.page.gallery"))
	tabs := c.Sub(0, 1, c.W, 1).Centre(74, 1)
	x := 0
	for i, pack := range g.packs {
		label := strings.ReplaceAll(packName(pack), "x", "×") + " " + strconv.Itoa(g.countSolved(pack)) + "/" + strconv.Itoa(len(pack.Pictures()))
		x = s.Button(tabs, x, 0, label, i == g.pack, func() { g.open(i) }) + 2
	}
	g.drawTiles(c.Sub(0, 3, c.W, c.H-4))
	c.Middle(c.H-1, g.caption(), s.Theme.Text)
}

func (g *gallery) caption() string {
	s, picture := g.s, g.pictures()[g.chosen]
	number := s.T("nonogram.picture", "n", strconv.Itoa(g.chosen+1))
	result, solved := g.solved[tagOf(picture)]
	switch {
	case !solved:
		return number + " · " + s.T("nonogram-learn.gallery.unsolved")
	case result.Assisted:
		return number + " · " + picture.Name(string(s.Lang)) + " · " + s.T("nonogram-learn.gallery.assisted")
	}
	return number + " · " + picture.Name(string(s.Lang)) + " · " + i18n.Clock(result.Time)
}

func (g *gallery) drawTiles(c screen.Canvas) {
	t, all := g.s.Theme, g.pictures()
	side, _ := g.packs[g.pack].Size()
	zoom := max(10/side, 1)
	w, h := max(side*zoom+4, 15), (side*zoom+1)/2+2
	rows := func() int { return (len(all) + g.across - 1) / g.across }
	g.across = min((c.W-1)/w, 6)
	down := min(c.H/h, rows())
	g.top = max(min(g.top, g.chosen/g.across, rows()-down), g.chosen/g.across-down+1)
	c = c.Centre(g.across*w+1, down*h)
	if g.top > 0 {
		c.Set(c.W-1, 0, '▴', t.Accent)
	}
	if g.top+down < rows() {
		c.Set(c.W-1, c.H-1, '▾', t.Accent)
	}
	for index := g.top * g.across; index < min((g.top+down)*g.across, len(all)); index++ {
		tile := c.Sub(index%g.across*w, (index/g.across-g.top)*h, w, h)
		tile.OnClick(func() { g.play(index) })
		border, ink := screen.Round, t.Faint
		if index == g.chosen {
			border, ink = screen.Heavy, t.Second
		}
		inside := tile.Box(border, ink)
		if _, solved := g.solved[tagOf(all[index])]; solved {
			drawingOfPicture(all[index].Solution()).draw(inside, zoom, t.Accent)
			tile.Middle(h-1, " "+screen.Fit(all[index].Name(string(g.s.Lang)), w-4)+" ", t.Text)
		} else {
			inside.Middle(inside.H/2, "?", t.Muted)
			tile.Middle(h-1, " "+strconv.Itoa(index+1)+" ", t.Muted)
		}
	}
}
