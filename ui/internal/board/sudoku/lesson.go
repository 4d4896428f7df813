package sudoku

import (
	"context"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
)

// lessonPage goes through a worked position: the idea, where to look, the proof and what follows.
type lessonPage struct {
	exercise
	captions []caption
	at       int
}

func newLessonPage(l board.Launcher, technique string) screen.Page {
	return &lessonPage{exercise: exercise{l: l, s: l.Session(), technique: technique}}
}

func (p *lessonPage) write() {
	s, step := p.s, p.drill.Step()
	p.captions = slices.Concat(
		[]caption{
			{title: s.T("sudoku-learn.idea"), text: explain.Lesson(s.Lang, p.technique)},
			{s.T("sudoku-learn.where"), explain.Look(s.Lang, step), picture.Where(step)},
		},
		proofOf(s, step),
		[]caption{{s.T("sudoku-learn.result"), explain.Applied(s.Lang, step), picture.Result(step)}},
	)
}

func (p *lessonPage) last() bool { return p.at == len(p.captions)-1 }

func (p *lessonPage) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown {
		p.load(func(_ context.Context, puzzles []sudoku.Puzzle) sudoku.Puzzle { return puzzles[0] }, p.write)
	}
	switch name := screen.KeyName(msg); {
	case name == "d", name == "enter" && p.last():
		p.s.Replace(newDrillPage(p.l, p.technique))
	case p.drill == nil:
		return false
	case name == "right", name == "l", name == "enter", name == "space", name == "tab":
		p.at, p.scroll = min(p.at+1, len(p.captions)-1), screen.Scroll{}
	case name == "left", name == "h", name == "backspace", name == "shift+tab":
		p.at, p.scroll = max(p.at-1, 0), screen.Scroll{}
	default:
		return p.scroll.Update(msg)
	}
	return true
}

func (p *lessonPage) Keys() screen.Keys {
	s := p.s
	keys := append([]key.Binding{s.Key("right left", "←→", "key.step")}, p.scroll.Keys(s)...)
	return screen.Keys{Main: append(keys, s.Key("d", "d", "sudoku-learn.key.drill"), s.BackKey())}
}

func (p *lessonPage) Draw(c screen.Canvas) {
	s := p.s
	c, ready := p.frame(c, "sudoku-learn.lesson")
	if !ready {
		return
	}
	now, scene, next := p.captions[p.at], picture.Of(p.state), s.Key("enter", "enter", "sudoku-learn.key.next")
	if p.last() {
		scene, next = picture.Of(after(p.state, p.drill.Step().Moves...)), s.Key("enter", "enter", "sudoku-learn.key.try")
	}
	scene.Lights = now.lights
	layout, side := picture.Split(s.Theme, c, scene.Givens)
	layout.Draw(scene)

	bar := side.Sub(0, 1, 22, 1)
	x := bar.Right(0, strconv.Itoa(p.at+1)+"/"+strconv.Itoa(len(p.captions)), s.Theme.Muted)
	bar.Sub(0, 0, x-1, 1).Bar(p.at+1, len(p.captions), s.Theme.Accent, s.Theme.Faint)
	p.words(drawLegend(s, side.Below(2), now.lights), screen.TextRows(now.title, side.W-1, s.Theme.Title), now.text, next)
}
