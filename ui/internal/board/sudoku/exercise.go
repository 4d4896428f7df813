package sudoku

import (
	"context"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/game/sudoku"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
)

// An exercise is what a lesson and a drill share: a puzzle worked up to the
// moment when a technique applies.
type exercise struct {
	l         board.Launcher
	s         *screen.Session
	technique string
	// drill is nil until it is ready, and state is then its position.
	drill  *sudoku.Drill
	state  *sudoku.State
	err    error
	job    screen.Job
	scroll screen.Scroll
}

// load prepares a puzzle, unless one is ready or on its way.
func (e *exercise) load(puzzle func(context.Context, []sudoku.Puzzle) sudoku.Puzzle, ready func()) {
	if e.drill != nil || e.job.Running() {
		return
	}
	technique := e.technique
	work := func(ctx context.Context) (*sudoku.Drill, error) {
		stored := levels.SudokuDrills(technique)
		if len(stored) == 0 {
			return nil, &game.Error{Code: "no-drill"}
		}
		return sudoku.NewDrill(ctx, puzzle(ctx, stored), technique)
	}
	screen.Run(e.s, &e.job, work, func(d *sudoku.Drill, err error) {
		if e.err = err; err != nil {
			return
		}
		e.drill, e.state = d, d.State()
		if picture.Where(d.Step()).ShowCandidates() {
			e.state = after(e.state, sudoku.AutoNotes)
		}
		ready()
	})
}

// frame draws the heading. It returns the room below, and whether the exercise is ready to fill it.
func (e *exercise) frame(c screen.Canvas, kind string) (screen.Canvas, bool) {
	s := e.s
	c = s.Heading(c, s.T("sudoku.name"), s.T(kind)+" · "+explain.Name(s.Lang, e.technique))
	if e.err != nil {
		screen.Bad(s.Sentence(s.Error(id, e.err))).Draw(s, c.Centre(60, 4), 0)
	}
	return c, e.drill != nil
}

// words draws a title, a text that scrolls if it must, and some keys below it.
func (e *exercise) words(c screen.Canvas, title []screen.Row, text string, keys ...key.Binding) {
	s := e.s
	rows := slices.Concat(title, screen.TextRows("\n"+text, c.W-1, s.Theme.Text))
	room := c.H - len(keys) - 1
	e.scroll.Draw(s, c.Sub(0, 0, c.W, room), rows)
	for i, k := range keys {
		s.DrawKey(c, 0, min(len(rows), room)+1+i, k)
	}
}

// A caption is one view of a step: its words, and the lights that go with them.
type caption struct {
	title, text string
	lights      picture.Lights
}

// proofOf returns the views of a step's proof: the whole, then each link of its chain.
func proofOf(s *screen.Session, step sudoku.Step) []caption {
	captions := []caption{{s.T("sudoku-learn.why"), explain.Why(s.Lang, step), picture.Proof(step)}}
	links := explain.Links(s.Lang, step)
	for i, sentence := range links {
		title := s.T("play.link", "n", strconv.Itoa(i+1), "of", strconv.Itoa(len(links)))
		captions = append(captions, caption{title, sentence, picture.Link(step, i)})
	}
	return captions
}
