package boggle

import (
	"context"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
)

const noHintLeft = "no-hint-left"

func (r round) Coach() func(context.Context) (board.Hint, error) {
	state, l, ascii := r.state, r.env.Lang, r.env.Theme.ASCII
	return func(ctx context.Context) (board.Hint, error) {
		solved, err := solve(ctx, state)
		if err != nil {
			return board.Hint{}, err
		}
		step, ok := state.Hint(solved.possible)
		if !ok {
			return board.Hint{}, &game.Error{Code: noHintLeft}
		}
		word, given := step.Word, givenLetters(step)
		stem, _ := solved.words.Lookup(step.Stem)
		clue := strings.ToUpper(word.Letters[:given]) + strings.Repeat("_", len(word.Letters)-given)
		return board.Hint{
			Step:  step.Step,
			Title: l.T("boggle-board.hint." + step.Technique),
			Look:  l.T("boggle-board.hint.look", "face", state.Board().Face(step.Cells[0])),
			Why: l.T("boggle-board.hint."+step.Technique+".why", "length", strconv.Itoa(len(word.Letters)), "stem", label(stem, ascii)) +
				"\n" + strings.Join(strings.Split(clue, ""), " "),
			Applied: l.N("boggle-board.hint.applied", word.Points(), "word", label(word, ascii)),
			Light:   func(stage board.Stage, _ int) tea.Msg { return hintLight(state.Board(), step, stage) },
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

func hintLight(b boggle.Board, step boggle.Step, stage board.Stage) light {
	switch stage {
	case board.Look:
		return light{path: step.Cells[:1], tone: hinted, unnumbered: true}
	case board.Why:
		dice := 0
		for letters := 0; letters < givenLetters(step); dice++ {
			letters += len(b.Face(step.Cells[dice]))
		}
		return light{path: step.Cells[:dice], tone: hinted}
	}
	return light{path: step.Cells, tone: gained}
}
