package boggle

import (
	"context"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
)

const noHintLeft = "no-hint-left"

func (r *round) Coach() func(context.Context) (board.Hint, error) {
	state, l, ascii := r.state, r.s.Lang, r.s.Theme.ASCII
	return func(ctx context.Context) (board.Hint, error) {
		possible, err := possibleWords(ctx, state)
		if err != nil {
			return board.Hint{}, err
		}
		step, ok := state.Hint(possible)
		if !ok {
			return board.Hint{}, &game.Error{Code: noHintLeft}
		}
		word, given := step.Word, givenLetters(step)
		stem, _ := wordsFor(state).Lookup(step.Stem)
		clue := strings.ToUpper(word.Letters[:given]) + strings.Repeat("_", len(word.Letters)-given)
		return board.Hint{
			Step:  step.Step,
			Title: l.T("boggle-board.hint." + step.Technique),
			Look:  l.T("boggle-board.hint.look", "face", state.Board().Face(step.Cells[0])),
			Why: l.T("boggle-board.hint."+step.Technique+".why", "length", strconv.Itoa(len(word.Letters)), "stem", label(stem, ascii)) +
				"\n" + strings.Join(strings.Split(clue, ""), " "),
			Applied: l.N("boggle-board.hint.applied", word.Points(), "word", label(word, ascii)),
			Show:    func(stage board.Stage, _ int) { r.showHint(step, stage) },
		}, nil
	}
}

// givenLetters is how much of a word the second stage gives away.
func givenLetters(step boggle.Step) int {
	if step.Stem != "" {
		return len(step.Stem)
	}
	return min(max(len(step.Word.Letters)/2, 2), len(step.Word.Letters)-1)
}

func (r *round) showHint(step boggle.Step, stage board.Stage) {
	t := r.s.Theme
	r.hint = light{path: step.Cells, ink: t.Second}
	switch stage {
	case board.Hidden:
		r.hint = light{}
		return
	case board.Look:
		r.hint.path, r.hint.unnumbered = step.Cells[:1], true
	case board.Why:
		dice := 0
		for letters := 0; letters < givenLetters(step); dice++ {
			letters += len(r.tray.board.Face(step.Cells[dice]))
		}
		r.hint.path = step.Cells[:dice]
	case board.Applied:
		r.hint.ink = t.Good
	}
	r.entry.set("") // half a word would hide the hint's dice
}
