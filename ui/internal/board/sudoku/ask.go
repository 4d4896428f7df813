package sudoku

import (
	"context"
	"errors"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// question stands for the technique of an answer that takes no step.
const question = "question"

func techniqueName(l i18n.Lang, code string) string {
	if code == question {
		return l.T("sudoku-board.question")
	}
	return explain.Name(l, code)
}

// why asks where the player's own digit leads, or else waits for the digit to ask about.
func (m *model) why(line string) tea.Cmd {
	if line != "" {
		return m.hear(line, func(digits []int) tea.Cmd {
			if len(digits) > 0 {
				return m.whyNot(digits[0])
			}
			return m.why("")
		})
	}
	switch digit := m.Position.Digit(m.cursor.Cell); {
	case digit != 0:
		return m.whyNot(digit)
	case m.env.Plain:
		return widget.Refuse(m.env.T("sudoku-board.say.why"))
	}
	m.awaits = asking
	return widget.Say(m.env.T("sudoku-board.ask-digit", "cell", m.env.Cell(m.cursor.Cell)))
}

// whyNot answers at once, and for free, what the rules alone say. The rest is the coach's.
func (m *model) whyNot(digit int) tea.Cmd {
	l, s, c := m.env.Lang, m.State, sudoku.Candidate{Cell: m.cursor.Cell, Digit: digit}
	if m.Givens.Digit(c.Cell) != 0 {
		return widget.Say(m.sayCell(c.Cell))
	}
	if blocks := rivals(m.Givens, c); blocks != nil {
		by := blocks[0]
		m.light(picture.Blocked(c, by))
		m.flashing = true
		return widget.Say(explain.Answer(l, sudoku.Proof{Candidate: c, Finding: sudoku.IsBlocked, Block: by}))
	}
	return screen.Tell(board.Ask(func(ctx context.Context) (board.Hint, error) { return answer(ctx, l, s, c) }))
}

// answer words the proof about a candidate. Each of its steps, and each link of theirs, is read in turn on the position that it starts from.
func answer(ctx context.Context, l i18n.Lang, s *sudoku.State, c sudoku.Candidate) (board.Hint, error) {
	prove := func() (sudoku.Proof, error) { return sudoku.WhyNot(ctx, s, c) }
	if s.Status(c) == sudoku.Placed {
		prove = func() (sudoku.Proof, error) { return sudoku.Contradiction(ctx, s, c.Cell) }
	}
	proof, err := prove()
	if err != nil {
		return board.Hint{}, err
	}
	position := soundPart(ctx, s, c.Cell)
	whole := lit{Lights: picture.Pointed(c.Cell)}
	if proof.Finding == sudoku.IsBlocked {
		whole.Lights = picture.Blocked(c, proof.Block)
	}
	hint := board.Hint{Title: l.T("sudoku-board.why-not", "cell", l.Cell(c.Cell), "digit", picture.Symbol(c.Digit)), Why: explain.Answer(l, proof)}
	hint.Technique, hint.Headed = question, true
	var views []lit
	for n, step := range proof.Steps {
		told, overview := hintOf(l, step), lightsOf(l, step, board.Why, board.WholeProof, position)
		if hint.Technique = step.Technique; len(proof.Steps) == 1 {
			hint.Why, whole = hint.Why+" "+told.Why, overview
		} else {
			heading := l.T("sudoku-board.step", "n", strconv.Itoa(n+1), "of", strconv.Itoa(len(proof.Steps)), "technique", told.Title)
			hint.Links, views = append(hint.Links, heading+"\n"+explain.Whole(l, step)), append(views, overview)
		}
		for i, link := range told.Links {
			heading := l.T("play.link", "n", strconv.Itoa(i+1), "of", strconv.Itoa(len(told.Links)))
			hint.Links, views = append(hint.Links, heading+"\n"+link), append(views, lightsOf(l, step, board.Why, i, position))
		}
		position = after(position, step.Moves...)
	}
	hint.Light = func(_ board.Stage, link int) tea.Msg {
		if link == board.WholeProof {
			return whole
		}
		return views[link]
	}
	return hint, nil
}

// soundPart returns the position that a proof starts from: without the player's mistakes, or anything in the cell asked about.
func soundPart(ctx context.Context, s *sudoku.State, asked game.Cell) *sudoku.State {
	cells := []game.Cell{asked}
	if mistaken, found := errors.AsType[*game.Error](s.Check(ctx)); found {
		cells = append(cells, mistaken.Cells...)
	}
	for _, cell := range cells {
		s = after(s, sudoku.Erase(cell), sudoku.Erase(cell)) // its digit, then its marks
	}
	return s
}

// withContradiction adds to the hint about a mistake where the wrong digit in a cell leads.
func withContradiction(ctx context.Context, l i18n.Lang, hint board.Hint, s *sudoku.State, cell game.Cell) board.Hint {
	digit := s.Position().Digit(cell)
	if digit == 0 {
		return hint
	}
	shown, err := answer(ctx, l, s, sudoku.Candidate{Cell: cell, Digit: digit})
	if err != nil {
		return hint
	}
	own := hint.Light
	hint.Links, hint.Headed = append([]string{l.T("sudoku-board.leads") + "\n" + shown.Why}, shown.Links...), true
	hint.Light = func(stage board.Stage, link int) tea.Msg {
		if link == board.WholeProof {
			return own(stage, link)
		}
		return shown.Light(stage, link-1)
	}
	return hint
}
