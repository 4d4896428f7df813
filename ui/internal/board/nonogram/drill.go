package nonogram

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// A drill asks for what one technique decides in a row, again and again.
type drill struct {
	s         *screen.Session
	technique string
	seed      uint64
	job       screen.Job
	nonogram.Drill
	// marks is the row as the player has it. It is nil until the first exercise.
	marks  []nonogram.Mark
	cursor game.Cell
	// refusal is the key of the words for the last wrong mark.
	refusal       string
	slipped, told bool
	row           screen.Canvas
}

const drillCellW, drillCellH = 4, 2

func newDrill(l board.Launcher, code string) screen.Page {
	if !slices.ContainsFunc(drilled(), func(t nonogram.Technique) bool { return t.Code == code }) {
		return nil
	}
	return &drill{s: l.Session(), technique: code, seed: rand.Uint64()}
}

func (d *drill) next() {
	d.seed++
	technique, seed := d.technique, d.seed
	screen.Run(d.s, &d.job, func(context.Context) (nonogram.Drill, error) { return nonogram.NewDrill(technique, seed) },
		func(e nonogram.Drill, err error) {
			if err != nil {
				d.s.Remove(d)
				return
			}
			*d = drill{s: d.s, technique: technique, seed: seed, Drill: e, marks: slices.Clone(e.Marks)}
		})
}

// left counts the cells of the answer that are still blank.
func (d *drill) left() (count int) {
	for _, place := range slices.Concat(d.Step.Fill, d.Step.Cross) {
		if d.marks[place] == nonogram.Blank {
			count++
		}
	}
	return count
}

func (d *drill) over() bool { return d.told || d.left() == 0 }

func (d *drill) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown && d.marks == nil {
		d.next()
	}
	switch name := screen.KeyName(msg); {
	case d.marks == nil:
		return false
	case d.over() && name == "enter":
		d.next()
	case d.over():
		return false
	case name == "space" || name == "enter" || name == "f":
		d.write(nonogram.Filled)
	case name == "x":
		d.write(nonogram.Crossed)
	case name == "i":
		d.told = true
	default:
		return board.MoveCursor(&d.cursor, msg, 1, len(d.marks)) || d.click(msg)
	}
	return true
}

func (d *drill) click(msg screen.Msg) bool {
	click, ok := msg.(tea.MouseClickMsg)
	x, _, inside := d.row.Locate(click.Mouse())
	if !ok || !inside {
		return false
	}
	if d.cursor.Col = x / drillCellW; click.Button == tea.MouseRight {
		d.write(nonogram.Crossed)
	} else {
		d.write(nonogram.Filled)
	}
	return true
}

// write accepts any mark that logic forces, whichever technique shows it.
func (d *drill) write(mark nonogram.Mark) {
	place := d.cursor.Col
	switch d.refusal = ""; {
	case d.marks[place] != nonogram.Blank:
		d.refusal = "nonogram-learn.drill.taken"
	case d.Forced[place] == nonogram.Blank:
		d.refusal, d.slipped = "nonogram-learn.drill.open", true
	case d.Forced[place] != mark:
		d.refusal, d.slipped = "nonogram-learn.drill.opposite", true
	default:
		if d.marks[place] = mark; d.left() == 0 && !d.slipped {
			board.CountDrill(d.s, id, d.technique)
		}
	}
}

func (d *drill) Keys() screen.Keys {
	s := d.s
	if d.marks == nil || d.over() {
		return screen.Keys{Main: bindings{s.Key("enter", "enter", "nonogram-learn.key.next"), s.BackKey()}}
	}
	return screen.Keys{Main: bindings{
		s.Key("right left", "←→", "key.move"), s.Key("space", "space", "nonogram-board.key.fill"),
		s.Key("x", "x", "nonogram-board.key.cross"), s.Key("i", "i", "nonogram-learn.key.show"), s.BackKey(),
	}}
}

func (d *drill) Draw(c screen.Canvas) {
	s, t := d.s, d.s.Theme
	c.Sub(0, 0, c.W-1, 1).Right(0, "✓ "+strconv.Itoa(board.DrillsDone(s, id, d.technique)), t.Muted)
	c = s.Heading(c, s.T("nonogram.page.drills"), words.Technique(s.Lang, d.technique)).Centre(78, 20)
	text := c.Centre(70, c.H)
	text.Paragraph(0, s.T("nonogram-learn.about."+d.technique), t.Muted)
	if d.marks == nil {
		return
	}
	d.drawRow(c.Sub(0, 5, c.W, 8))
	switch {
	case d.told:
		text.Paragraph(14, words.Why(s.Lang, d.Step), t.Text)
	case d.over():
		text.Text(0, 14, "✓ "+s.T("nonogram-learn.drill.right"), t.Good)
		text.Paragraph(15, words.Why(s.Lang, d.Step), t.Text)
	default:
		text.Middle(14, s.N("nonogram-learn.drill.left", d.left()), t.Strong)
		if d.refusal != "" {
			text.Middle(16, "✕ "+s.T(d.refusal), t.Warn)
		}
	}
}

// drawRow draws the clue and its cells and, once over, the packings on either side.
func (d *drill) drawRow(c screen.Canvas) {
	t, step := d.s.Theme, d.Step
	clue := strings.Join(words.Numbers(step.Clue), " ")
	c = c.Centre(len(clue)+3+len(d.marks)*drillCellW, c.H)
	c.Text(0, 3, clue, t.Strong)
	d.row = c.Sub(len(clue)+1, 2, c.W, drillCellH+2).Box(screen.Round, t.Faint)
	lanes := c.Sub(len(clue)+2, 0, d.row.W, c.H)
	answer := lightOn()
	answer.propose(t, step.Deduction, t.Gain)
	for place, mark := range d.marks {
		area := d.row.Sub(place*drillCellW, 0, drillCellW, drillCellH)
		f, proposed := answer.faces[step.Line.Cell(place)]
		if !proposed || !d.told || mark != nonogram.Blank {
			f = face{mark: mark}
			if mark != d.Marks[place] {
				f.ink = t.Good
			}
		}
		if place == d.cursor.Col && !d.over() {
			f.drawCursor(area, t)
		} else {
			f.draw(area, t)
		}
		face{label: strconv.Itoa(place + 1), ink: t.Faint}.draw(lanes.Sub(place*drillCellW, 0, drillCellW, 1), t)
	}
	for i, starts := range [][]int{step.Left, step.Right} {
		if !d.over() || len(starts) == 0 {
			return
		}
		for place, f := range bandFaces(t, step.Clue, starts, len(d.marks), []theme.Style{t.Proof, t.Proof2}[i]) {
			f.draw(lanes.Sub(place*drillCellW, 1+i*(drillCellH+3), drillCellW, 1), t)
		}
	}
}
