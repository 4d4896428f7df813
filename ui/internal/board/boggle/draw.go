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

// entryLines hold the word being entered, and meaningLines a word's heading and its definition.
const entryLines, meaningLines = 2, 6

// meaningRoom returns the lines under the dice that define a word.
func (r *round) meaningRoom() int {
	switch {
	case stacked(r.room) && r.browsing:
		return meaningLines - 1
	case stacked(r.room):
		return 0
	case len(r.lists.tabs) > 0:
		return meaningLines
	case r.findingAll():
		return meaningLines - 1
	}
	return 0
}

func (r *round) fit() {
	under, words := entryLines, 3
	switch {
	case r.drilling:
		under, words = 4, 6
	case len(r.lists.tabs) > 0:
		under, words = min(r.meaningRoom(), 1), 8
	case r.findingAll(), r.room.Panel, r.view.Table != nil, len(r.rivals) > 0:
		words = 6
	}
	if r.tray.counts = nil; r.findingAll() && len(r.lists.tabs) == 0 && countsSetting.In(r.env) {
		r.tray.counts = r.progress.ByDie
	}
	under += r.meaningRoom()
	r.width = r.tray.arrange(r.env, r.room, under, words)
	if r.lists.width = min(r.room.Width-r.width-board.SideGap-3, widestSide); stacked(r.room) {
		r.lists.width = r.room.Width - 2
	}
}

func (r round) View() string {
	lit, under, selected := r.hint, "", r.lists.selected()
	switch {
	case len(r.lists.tabs) > 0:
		if lit.path == nil && !selected.masked {
			lit = light{path: selected.Path}
		}
	case len(r.view.Mine) > 0:
		lit, under = r.entry.view(r.env, r.tray.board, lit, r.entryWidth(), len(r.found) == 0)
	case len(r.found) > 0 && lit.path == nil:
		lit = light{path: r.found[len(r.found)-1].Path}
	}
	if lines := r.meaningRoom(); lines > 0 {
		spare := r.room.Height - r.tray.extent().Height - entryLines - lines
		under = widget.Column(lipgloss.Left, max(min(spare, 1), 0), under, r.meaning.view(r.env, selected.note, r.width, lines))
	}
	return r.column(lit, under)
}

// column centres the dice and what is under them.
func (r *round) column(lit light, under string) string {
	dice := r.tray.view(r.env.Theme, lit, r.width)
	if under == "" {
		return dice
	}
	if !stacked(r.room) || r.room.Height-lipgloss.Height(dice)-lipgloss.Height(under) >= 9 {
		under = "\n" + under
	}
	return dice + "\n" + lipgloss.PlaceHorizontal(r.width, lipgloss.Center, lipgloss.JoinVertical(lipgloss.Left, under))
}

func (r *round) entryWidth() int { return min(r.width, max(r.tray.extent().Width, narrowestColumn)) }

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
	bar := r.bar(common, target, width)
	if r.view.Table != nil && len(r.view.Mine) == 0 {
		return widget.Fitting(height, bar, r.viewStandings(width))
	}
	score := t.Title.Render(env.N("play.points", all.points)) + t.Muted.Render(" · ") + env.N("boggle.words", all.words)
	aim := widget.Paragraph(t.Muted, env.N("boggle-board.target", target.words, "found", strconv.Itoa(common.words)), width)
	buttons := widget.Keys(env, command.In(command.Side, env.Bind(r.Commands())), width)
	rank, byLength, byLetter := r.viewProgress(width)
	if stacked(r.room) {
		head := widget.Fitting(height, widget.Flow([]string{score, rank}, 2, width), r.viewStandings(width), byLength, byLetter, buttons, aim, bar)
		return widget.Column(lipgloss.Left, 0, head, r.foundWords(width, height-widget.Height(head)))
	}
	head := widget.Fitting(height, widget.Column(lipgloss.Left, 0, widget.Flow([]string{score, rank}, 2, width), bar, aim, buttons),
		r.viewStandings(width), widget.Column(lipgloss.Left, 0, byLength, byLetter))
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

// foundWords lists as many of the words found as fit, the newest first. Until there is one, it gives the rule.
func (r *round) foundWords(width, height int) string {
	t, longest := r.env.Theme, 6
	if len(r.found) == 0 && r.playing() && !r.room.Panel {
		rule := r.env.T("boggle-board.rule") + " " + r.env.N("boggle-board.at-least", r.state.Rules().MinLength)
		return widget.Fitting(height, widget.Paragraph(t.Muted, rule, width))
	}
	for _, w := range r.found {
		longest = min(max(longest, lipgloss.Width(r.label(w))), width-3)
	}
	var cells []string
	for _, w := range slices.Backward(r.found) {
		ink := t.Text
		if len(cells) == 0 {
			ink = t.Good
		} else if w.Tier == boggle.Rare {
			ink = t.Second
		}
		cells = append(cells, widget.Spread(ink.Render(widget.Fit(r.label(w), longest)), t.Muted.Render(strconv.Itoa(w.Points())), longest+3))
	}
	places := (width + 3) / (longest + 6) * height
	if places < 1 {
		return ""
	}
	if len(cells) > places {
		cells = append(cells[:places-1], t.Muted.Render("+"+strconv.Itoa(len(cells)-places+1)))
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
