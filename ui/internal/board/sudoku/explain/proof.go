package explain

import (
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/i18n"
)

// Answer gives the short answer to a question about a candidate. The proof's
// steps, if it has any, are worded as any others are.
func Answer(l i18n.Lang, p sudoku.Proof) string {
	reason := ""
	if p.Finding == sudoku.IsBlocked {
		reason = blocks(l, p.Block)
	}
	return l.Sentence(l.N(area+".answer."+string(p.Finding), len(p.Steps), "cell", l.Cell(p.Candidate.Cell),
		"digit", picture.Symbol(p.Candidate.Digit), "given", picture.Symbol(p.Block.By.Digit), "reason", reason))
}
