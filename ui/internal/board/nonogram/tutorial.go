package nonogram

import (
	"slices"
	"strconv"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

var tutorialPicture = []string{".#.#.", "#####", "#####", ".###.", "..#.."}

// lessons are the marks that the tutorial asks for in turn. After the last,
// the player finishes the picture alone.
var lessons = []nonogram.Deduction{
	{Line: nonogram.Line{Index: 1}, Fill: []int{0, 1, 2, 3, 4}},
	{Line: nonogram.Line{Index: 2}, Fill: []int{0, 1, 2, 3, 4}},
	{Line: nonogram.Line{Index: 3}, Fill: []int{2}},
	{Line: nonogram.Line{Column: true}, Cross: []int{0, 3, 4}},
}

// tutorial teaches the rules and the keys on one small grid, and refuses a wrong mark.
type tutorial struct {
	*easel
	launcher board.Launcher
	lesson   int
	refused  bool
}

func newTutorial(l board.Launcher) screen.Page {
	picture, _ := nonogram.ParsePicture(tutorialPicture...) // it is well formed
	t := &tutorial{launcher: l, lesson: -1}
	t.easel = newEasel(l.Session(), nonogram.NewState(picture.Puzzle()), t.play)
	t.advance()
	return t
}

func (t *tutorial) play(moves []game.Move, _ bool) bool {
	state := t.state
	for _, move := range moves {
		next, err := state.Apply(move)
		if err != nil {
			return false
		}
		state = next.(*nonogram.State)
	}
	for row, cells := range tutorialPicture {
		for col, cell := range cells {
			if mark := state.Mark(game.Cell{Row: row, Col: col}); firm(mark) && (mark == nonogram.Filled) != (cell == '#') {
				t.refused = true
				return false
			}
		}
	}
	t.refused = false
	t.show(state)
	return true
}

// missing returns the marks of the present lesson that are still to be made.
func (t *tutorial) missing() nonogram.Deduction {
	d := lessons[t.lesson]
	made := func(place int) bool { return firm(t.state.Mark(d.Line.Cell(place))) }
	d.Fill, d.Cross = slices.DeleteFunc(slices.Clone(d.Fill), made), slices.DeleteFunc(slices.Clone(d.Cross), made)
	return d
}

// advance passes the lessons that are done, and lights what is left of the next.
func (t *tutorial) advance() {
	was := t.lesson
	t.light = light{}
	for t.lesson = max(t.lesson, 0); t.lesson < len(lessons); t.lesson++ {
		d := t.missing()
		places := slices.Concat(d.Fill, d.Cross)
		if len(places) == 0 {
			continue
		}
		t.light = lightOn(d.Line)
		for _, place := range places {
			t.light.faces[d.Line.Cell(place)] = face{label: "○", ink: t.s.Theme.Strong, wash: t.s.Theme.Proof}
		}
		if t.lesson != was {
			t.goTo(d.Line.Cell(places[0]))
		}
		return
	}
}

func (t *tutorial) Update(msg screen.Msg) bool {
	if t.state.Outcome().Over {
		if screen.KeyName(msg) != "enter" {
			return false
		}
		t.s.Remove(t)
		t.launcher.Deal(match.Options{"source": pictures, "pack": packOption.Values[0]})
		return true
	}
	used := screen.KeyName(msg) != "n" && t.update(msg)
	t.advance()
	return used
}

func (t *tutorial) Keys() screen.Keys {
	if t.state.Outcome().Over {
		return screen.Keys{Main: bindings{t.s.Key("enter", "enter", "key.play"), t.s.BackKey()}}
	}
	keys := t.keys()
	keys.Main = append(keys.Main, t.s.BackKey())
	return keys
}

func (t *tutorial) Explain() (title, text string) {
	return t.s.T("play.rules"), t.s.T("nonogram.rules")
}

func (t *tutorial) Draw(c screen.Canvas) {
	s := t.s
	grid, side := t.place(s.Heading(c, s.T("nonogram.name"), s.T("nonogram.page.tutorial")))
	side = side.Below(2)
	if t.state.Outcome().Over {
		drawingOf(t.state).drawFramed(grid, s.Theme, s.T("nonogram-learn.tutorial.picture"))
		side.Text(0, 0, s.T("play.solved"), s.Theme.Title)
		side.Paragraph(2, s.T("nonogram-learn.tutorial.end"), s.Theme.Text)
		return
	}
	t.drawGrid(grid)
	step := strconv.Itoa(t.lesson + 1)
	side.Text(0, 0, s.T("nonogram-learn.tutorial.step", "n", step, "of", strconv.Itoa(len(lessons)+1)), s.Theme.Title)
	y := side.Paragraph(2, s.T("nonogram-learn.tutorial."+step), s.Theme.Text)
	if t.refused {
		side.Paragraph(y+1, "✕ "+s.T("nonogram-learn.tutorial.wrong"), s.Theme.Warn)
	}
}
