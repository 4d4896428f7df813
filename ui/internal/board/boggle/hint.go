package boggle

import (
	"context"
	"regexp"
	"strconv"
	"strings"
	"sync"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
)

const (
	noHintLeft = "no-hint-left"
	// byMeaning is the technique of a new word whose definition is the clue.
	byMeaning = "meaning"
)

func (r round) Coach() func(context.Context) (board.Hint, error) {
	state, l, ascii, family := r.state, r.env.Lang, r.env.Theme.ASCII, familySetting.In(r.env)
	return func(ctx context.Context) (board.Hint, error) {
		solved, err := solve(ctx, state, family)
		if err != nil {
			return board.Hint{}, err
		}
		step, ok := state.Hint(solved.possible)
		if !ok {
			return board.Hint{}, &game.Error{Code: noHintLeft}
		}
		if next, err := state.Apply(step.Moves[0]); err == nil && solved.cleared(next.(*boggle.State)) {
			step.Moves = append(step.Moves, boggle.End)
		}
		word, given, clue := step.Word, givenLetters(step), ""
		if step.Stem == "" {
			if clue = clueFor(l, state.Rules().Language, word); clue != "" {
				step.Technique, given = byMeaning, 1
			}
		}
		return board.Hint{
			Step:  step.Step,
			Title: technique(l, step.Technique),
			Look:  l.T("boggle-board.hint.look", "face", state.Board().Face(step.Cells[0])),
			Why: l.T("boggle-board.hint."+step.Technique+".why", "length", strconv.Itoa(len(word.Letters)),
				"stem", label(solved.word(step.Stem), ascii), "clue", clue) + "\n" + blanks(word.Letters, given),
			Applied: l.N("boggle-board.hint.applied", word.Points(), "word", label(word, ascii)),
			Light:   func(stage board.Stage, _ int) tea.Msg { return hintLight(state.Board(), step.Cells, given, stage) },
		}, nil
	}
}

// blanks spells the first letters of a word, and leaves a blank for each of the others.
func blanks(letters string, given int) string {
	return strings.Join(strings.Split(strings.ToUpper(letters[:given])+strings.Repeat("_", len(letters)-given), ""), " ")
}

// stemLength is how many first letters make two words of one family.
const stemLength = 4

// clueFor returns a word's definition with the word's own family hidden, or
// nothing if too little is left. An old definition makes no fair clue.
func clueFor(l i18n.Lang, language boggle.Language, w boggle.Word) string {
	m, _ := levels.Define(language, w.Spelling)
	base, _ := boggle.Fold(m.Base)
	kept := 0
	clue := anyWord().ReplaceAllStringFunc(m.Definition, func(word string) string {
		letters, _ := boggle.Fold(word)
		for _, secret := range []string{w.Letters, base} {
			if strings.HasPrefix(letters, secret[:min(len(secret), stemLength)]) || len(letters) >= stemLength-1 && strings.HasPrefix(secret, letters) ||
				len(secret) >= stemLength && strings.Contains(letters, secret) {
				return "…"
			}
		}
		kept++
		return word
	})
	switch {
	case kept < 2 || m.Dated:
		return ""
	case m.Form != "":
		return clue + " (" + l.T("boggle-words.form."+m.Form) + ")"
	}
	return clue
}

var anyWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\pL+`) })

// givenLetters is how much of a word the second stage gives away.
func givenLetters(step boggle.Step) int {
	if step.Stem != "" {
		return len(step.Stem)
	}
	return min(max(len(step.Word.Letters)/2, 2), len(step.Word.Letters)-1)
}

func hintLight(b boggle.Board, path []game.Cell, given int, stage board.Stage) light {
	switch stage {
	case board.Look:
		return light{path: path[:1], tone: hinted, unnumbered: true}
	case board.Why:
		dice := 0
		for letters := 0; letters < given; dice++ {
			letters += len(b.Face(path[dice]))
		}
		return light{path: path[:dice], tone: hinted}
	}
	return light{path: path, tone: gained}
}
