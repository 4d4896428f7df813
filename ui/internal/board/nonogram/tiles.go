package nonogram

import (
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// The lines of a gallery that are not tiles: the album, the filters, the pager and the caption.
const galleryLines = 6

// tiles returns how many fit across and down, and the room inside each.
func (g *gallery) tiles() (across, down int, inside board.Size) {
	height := g.env.Height - galleryLines
	down = max(height/min(max(height/2, 8), 12), 1)
	inside.Height = min(height/down-2, 15)
	inside.Width = min(max(2*inside.Height+2, 16), g.env.Width/2-2)
	return g.env.Width / (inside.Width + 2), down, inside
}

func (g gallery) View() string {
	env := g.env
	across, down, inside := g.tiles()
	width, page := across*(inside.Width+2), g.chosen/(across*down)
	var rows []string
	for row := range slices.Chunk(g.shown[page*across*down:min((page+1)*across*down, len(g.shown))], across) {
		var tiles []string
		for _, picture := range row {
			tiles = append(tiles, g.tile(picture, inside))
		}
		rows = append(rows, lipgloss.JoinHorizontal(lipgloss.Top, tiles...))
	}
	body, pager, caption := lipgloss.JoinVertical(lipgloss.Left, rows...), " ", " "
	if len(g.shown) == 0 {
		body = "\n" + widget.Centred(env.Theme.Muted, env.T("nonogram-learn.gallery.none"), width)
	} else {
		pager = widget.Pager(env, "gallery.page", page, (len(g.shown)-1)/(across*down)+1)
		caption = widget.Centred(env.Theme.Text, g.caption(g.shown[g.chosen]), width)
	}
	body = lipgloss.NewStyle().Width(width).Height(down * (inside.Height + 2)).Render(body)
	return lipgloss.JoinVertical(lipgloss.Center, g.header(width), body, pager, lipgloss.NewStyle().Height(2).MaxHeight(2).Render(caption))
}

// header has the album between its arrows, its progress, and the filters.
func (g *gallery) header(width int) string {
	env, t := g.env, g.env.Theme
	arrow := func(id, glyph string) string { return widget.Button(env, command.Msg{ID: id}, glyph, false) }
	name := t.Title.Gloss().Width(min(width-6, 34)).Align(lipgloss.Center).Render(g.albumLabel())
	var filters []string
	for i, id := range []string{"gallery.colours", "gallery.level", "gallery.solved"} {
		bound := env.Bind(g.Commands())
		key := widget.KeyOf(env, bound[slices.IndexFunc(bound, func(c command.Command) bool { return c.ID == id })])
		filters = append(filters, screen.Button(command.Msg{ID: id}, t.Title.Cell(key)+" "+t.Muted.Cell(g.filterWords()[i])))
	}
	row := widget.Flow(filters, 3, width)
	if widget.Height(row) == 1 {
		row = widget.Bar(t, t.Good, g.countSolved(g.album()), len(g.album().Pictures()), min(width, 40)) + "\n" + row
	}
	return lipgloss.JoinVertical(lipgloss.Center, arrow("gallery.previous", "‹")+name+arrow("gallery.next", "›"), row)
}

// tile draws a solved picture over its name, and another as its size and its level.
func (g *gallery) tile(picture *levels.Picture, inside board.Size) string {
	t, number := g.env.Theme, g.number(picture)
	level := slices.Index(nonogram.Levels(), picture.Level()) + 1
	mark := t.Muted.Cell("?")
	if picture.Colours() > 1 {
		mark = t.Accent.Cell("?") + t.Second.Cell("?") + t.Good.Cell("?")
	}
	label, content := number, lipgloss.JoinVertical(lipgloss.Center, mark, t.Muted.Render(sizeOf(picture).Label()),
		t.Second.Cell(strings.Repeat("●", level))+t.Faint.Cell(strings.Repeat("○", len(nonogram.Levels())-level)))
	if g.has(picture) {
		image := paint.Revealed(t, picture)
		label, content = picture.Name(string(g.env.Lang)), image.Draw(t, image.Pixels(inside, 4))
	}
	border, ink, text := lipgloss.RoundedBorder(), t.Faint, t.Muted
	if picture == g.shown[g.chosen] {
		border, ink, text = lipgloss.ThickBorder(), t.Second, t.Second.Plus(theme.Bold)
	}
	box := widget.Box(ink).Border(border, true, true, false).Padding(0).
		Render(lipgloss.Place(inside.Width, inside.Height, lipgloss.Center, lipgloss.Center, content))
	foot := lipgloss.PlaceHorizontal(inside.Width, lipgloss.Center, text.Render(" "+widget.Fit(label, inside.Width-2)+" "),
		lipgloss.WithWhitespaceChars(border.Bottom), lipgloss.WithWhitespaceStyle(ink.Gloss()))
	return screen.Area(number, box+"\n"+ink.Cell(border.BottomLeft)+foot+ink.Cell(border.BottomRight))
}
