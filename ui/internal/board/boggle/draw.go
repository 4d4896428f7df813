package boggle

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"charm.land/lipgloss/v2"

	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// The bounds of the dice's column, and of the words beside it.
const narrowestColumn, narrowestSide, widestSide = 31, 32, 52

// stacked reports whether the words go under the dice.
func stacked(room board.Room) bool { return room.Width < narrowestColumn+narrowestSide+board.SideGap+3 }

// arrange sizes the dice, and returns the width of their column. It keeps some
// lines for what is under them there, and more for words that are stacked under that.
func (t *tray) arrange(env *screen.Env, room board.Room, under, words int) (width int) {
	if stacked(room) {
		t.fit(board.Size{Width: room.Width, Height: room.Height - under - words}, env.Theme)
		return max(room.Width-2, t.extent().Width)
	}
	t.fit(board.Size{Width: room.Width - narrowestSide - board.SideGap - 3, Height: room.Height - under}, env.Theme)
	return max(t.extent().Width, narrowestColumn)
}

func (r *round) fit() {
	under, words := 3, 3
	if len(r.lists.tabs) > 0 {
		under, words = 0, 9
	}
	r.width = r.tray.arrange(r.env, r.room, under, words)
	if r.lists.width = min(r.room.Width-r.width-board.SideGap-3, widestSide); stacked(r.room) {
		r.lists.width = r.room.Width - 2
	}
}

func (r round) View() string {
	lit, under := r.hint, ""
	switch {
	case len(r.lists.tabs) > 0 && lit.path == nil:
		lit = light{path: r.lists.selected().Path}
	case len(r.view.Mine) > 0:
		lit, under = r.entry.view(r.env, r.tray.board, lit, min(r.width, max(r.tray.extent().Width, narrowestColumn)), len(r.found) == 0)
	case len(r.found) > 0 && lit.path == nil:
		lit = light{path: r.found[len(r.found)-1].Path}
	}
	return column(r.room, r.width, r.tray.view(r.env.Theme, lit), under)
}

// column centres the dice and what is under them.
func column(room board.Room, width int, dice, under string) string {
	gap := 1
	if stacked(room) && room.Height-lipgloss.Height(dice) < 8 {
		gap = 0
	}
	return lipgloss.PlaceHorizontal(width, lipgloss.Center, widget.Column(lipgloss.Center, gap, dice, under))
}

// view draws the word being entered, marking the letters that the dice cannot spell. It returns its light, if it has any letter.
func (e entry) view(env *screen.Env, b boggle.Board, lit light, width int, prompt bool) (light, string) {
	t, letters := env.Theme, strings.ToUpper(e.letters)
	path, good := e.path(b)
	if good < len(letters) {
		lit = light{path: path, tone: misspelt}
	} else if good > 0 {
		lit = light{path: path}
	}
	first := max(len(letters)-width+3, 0)
	good = max(good, first)
	text := t.Title.Render("› ") + t.Strong.Render(letters[first:good]) + t.Bad.Render(letters[good:]) + t.Accent.Render("_")
	if letters == "" && prompt {
		text += " " + t.Muted.Render(env.T("boggle-board.prompt"))
	}
	return lit, lipgloss.PlaceHorizontal(width, lipgloss.Left, text)
}

func (r round) Side(width, height int) string {
	if len(r.lists.tabs) > 0 {
		return r.lists.view(height)
	}
	env, t := r.env, r.env.Theme
	width = min(width, widestSide)
	common, all := totals(r.found)
	target, _ := totals(r.possible)
	score := t.Title.Render(env.N("play.points", all.points)) + t.Muted.Render(" · ") + env.N("boggle.words", all.words)
	aim := widget.Paragraph(t.Muted, env.N("boggle-board.target", target.words, "found", strconv.Itoa(common.words)), width)
	if r.words == nil {
		aim = ""
	}
	head := widget.Fitting(min(height, 4), score, widget.Keys(env, command.In(command.Side, env.Bind(r.Commands())), width), r.bar(common, target, width), aim)
	if height > 7 {
		head = widget.Column(lipgloss.Left, 0, r.bar(common, target, width), " ", widget.Spread(score, "", width), aim,
			widget.Keys(env, command.In(command.Side, env.Bind(r.Commands())), width))
	}
	return widget.Column(lipgloss.Left, 1, head, r.foundWords(width, height-widget.Height(head)-1))
}

// bar shows the time left, or with no limit the words found.
func (r *round) bar(found, target total, width int) string {
	t, left := r.env.Theme, r.view.Left()
	if r.view.Limit == 0 {
		return widget.Bar(t, t.Good, found.words, target.words, width)
	}
	ink, whole := t.Accent, max(time.Duration(r.state.Rules().Seconds)*time.Second, left)
	if left <= min(10*time.Second, whole/2) {
		ink = t.Second
	}
	return widget.Bar(t, ink, int(left.Milliseconds()), int(whole.Milliseconds()), width)
}

// foundWords lists as many of the words found as fit, the newest first.
func (r *round) foundWords(width, height int) string {
	t, longest := r.env.Theme, 6
	for _, w := range r.found {
		longest = min(max(longest, lipgloss.Width(r.label(w))), width-3)
	}
	var cells []string
	for _, w := range slices.Backward(r.found) {
		ink := t.Text
		if len(cells) == 0 {
			ink = t.Good
		}
		cells = append(cells, widget.Spread(ink.Render(widget.Fit(r.label(w), longest)), t.Muted.Render(strconv.Itoa(w.Points())), longest+3))
	}
	return firstOf(t, cells, (width+3)/(longest+6)*max(height, 0), width)
}

// firstOf runs on as many cells as there are places for, and counts the others.
func firstOf(t *theme.Theme, cells []string, places, width int) string {
	if places == 0 {
		return ""
	}
	if len(cells) > places {
		cells = append(cells[:places-1:places-1], t.Muted.Render("+"+strconv.Itoa(len(cells)-places+1)))
	}
	return widget.Flow(cells, 3, width)
}

// A total is a number of words and their points.
type total struct{ words, points int }

// totals adds up the common words, and all of them.
func totals(words []boggle.Word) (common, all total) {
	for _, w := range words {
		all = total{all.words + 1, all.points + w.Points()}
		if w.Tier == boggle.Common {
			common = total{common.words + 1, common.points + w.Points()}
		}
	}
	return common, all
}
