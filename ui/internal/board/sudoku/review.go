package sudoku

import (
	"context"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// A review is what a finished game has to teach.
type review struct {
	// lines are in the coach's order, so the hardest is last.
	lines []reviewLine
	asked bool
	job   screen.Job
}

// A reviewLine is a technique that the puzzle needed, or that a hint used.
type reviewLine struct {
	technique string
	steps     int
	// hinted are the moves, from 1, for which a hint was taken.
	hinted []int
}

func reviewLines(steps []sudoku.Step, hints []match.Hint) (lines []reviewLine) {
	for _, t := range sudoku.Techniques() {
		line := reviewLine{technique: t.Code}
		for _, step := range steps {
			if step.Technique == t.Code {
				line.steps++
			}
		}
		for _, hint := range hints {
			if hint.Technique == t.Code {
				line.hinted = append(line.hinted, hint.Entry+1)
			}
		}
		if line.steps+len(line.hinted) > 0 {
			lines = append(lines, line)
		}
	}
	return lines
}

// weakest returns the technique to practise: the hardest one that took a hint, or else the hardest of all.
func (r *review) weakest() string {
	for _, line := range slices.Backward(r.lines) {
		if line.hinted != nil {
			return line.technique
		}
	}
	return r.lines[len(r.lines)-1].technique
}

// lookBack starts on the review when a game of the player's own has ended.
func (b *sudokuBoard) lookBack() {
	view, givens := b.host.View(), b.state().Givens()
	if !view.Over() || view.Table != nil || b.review.asked {
		return
	}
	b.review.asked = true
	work := func(ctx context.Context) (sudoku.Explanation, error) {
		return sudoku.Explain(ctx, givens, sudoku.ExplainOptions{})
	}
	// Should it fail, the card goes without a review.
	screen.Run(b.s, &b.review.job, work, func(e sudoku.Explanation, _ error) { b.review.lines = reviewLines(e.Steps, view.Hints) })
}

func (b *sudokuBoard) Card() (card board.Card) {
	s, r := b.s, &b.review
	if len(r.lines) == 0 {
		return card
	}
	const mostNamed = 2
	var needed []string
	offer := "sudoku-learn.to-practise"
	for _, line := range slices.Backward(r.lines) {
		if line.steps > 0 {
			needed = append(needed, "•\u00a0"+explain.Name(s.Lang, line.technique))
		}
		if line.hinted != nil {
			offer = "sudoku-learn.hinted"
		}
	}
	if rest := len(needed) - mostNamed; rest > 1 {
		needed = append(needed[:mostNamed], s.N("sudoku-learn.simpler", rest))
	}
	card.Lines = slices.Concat([]string{"", s.T("sudoku-learn.needed")}, needed, []string{"", s.T(offer), explain.Name(s.Lang, r.weakest())})
	card.Keys = []key.Binding{s.Key("d", "d", "sudoku-learn.key.drill-it"), s.Key("v", "v", "sudoku-learn.key.review")}
	return card
}

// afterGame takes the keys that the card offers.
func (b *sudokuBoard) afterGame(name string) bool {
	switch {
	case len(b.review.lines) == 0:
		return false
	case name == "d":
		b.s.Push(newDrillPage(b.host, b.review.weakest()))
	case name == "v":
		b.s.Push(b.reviewPage())
	default:
		return false
	}
	return true
}

func (b *sudokuBoard) reviewPage() screen.Page {
	s := b.s
	page := &topicsPage{l: b.host, s: s, title: "sudoku-learn.review"}
	var topics []topic
	for i, line := range b.review.lines {
		t := topic{label: explain.Name(s.Lang, line.technique), technique: line.technique, value: "×" + strconv.Itoa(line.steps)}
		t.remark = s.N("sudoku-learn.steps", line.steps)
		if line.hinted != nil {
			t.value = s.N("play.hints", len(line.hinted))
			t.remark += " " + s.N("sudoku-learn.hints-at", len(line.hinted), "moves", someMoves(s, line.hinted))
		}
		if topics = append(topics, t); line.technique == b.review.weakest() {
			page.list.Cursor = i
		}
	}
	page.topics = func() []topic { return topics }
	return page
}

func someMoves(s *screen.Session, moves []int) string {
	const most = 6
	var numbers []string
	for _, move := range moves[:min(len(moves), most)] {
		numbers = append(numbers, strconv.Itoa(move))
	}
	if len(moves) > most {
		numbers = append(numbers, s.T("sudoku-learn.later"))
	}
	return s.And(numbers)
}
