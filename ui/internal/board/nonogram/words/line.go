package words

import (
	"strings"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/i18n"
)

// Clue words a line's clue: "3 1", or "3 red, 1 blue".
func Clue(l i18n.Lang, p *nonogram.Puzzle, line nonogram.Line) string {
	step := nonogram.Step{Clue: p.Clue(line), Palette: p.Palette()}
	for _, block := range p.Blocks(line) {
		if step.Palette != nil {
			step.ClueColours = append(step.ClueColours, block.Colour)
		}
	}
	return clueOf(l, step)
}

// Marks words what a line holds: "filled, cells 1-3; crossed, cell 5".
func Marks(l i18n.Lang, p *nonogram.Puzzle, line nonogram.Line, at func(place int) (nonogram.Mark, int)) string {
	const marks = int(nonogram.MaybeCrossed) + 1
	var marked, kinds []int
	for place := range p.Len(line) {
		if mark, colour := at(place); mark != nonogram.Blank {
			marked, kinds = append(marked, place), append(kinds, colour*marks+int(mark))
		}
	}
	if marked == nil {
		return l.T("nonogram-board.say.blank")
	}
	var parts []string
	order, groups := byColour(marked, kinds)
	for _, kind := range order {
		state := l.T("nonogram-board.say.crossed")
		if kind >= marks {
			state = Colour(l, p.Palette(), kind/marks)
		}
		if nonogram.Mark(kind%marks) >= nonogram.MaybeFilled {
			state = l.T("nonogram-board.say.pencilled", "state", state)
		}
		parts = append(parts, state+", "+places(l, groups[kind]))
	}
	return strings.Join(parts, l.T("nonogram-coach.then"))
}

// Done is [Applied] without the name of the line.
func Done(l i18n.Lang, step nonogram.Step) string { return sentence(l, "done", step) }

// Consequence says in a sentence where a supposition leads. [Links] has the way there.
func Consequence(l i18n.Lang, palette []nonogram.Colour, colour int, r *nonogram.Refutation) string {
	key := "nonogram-board.consequence"
	if r.Limited {
		key += ".limited"
	}
	return l.T(key, "cell", l.Cell(r.Cell), "state", being(l, palette, colour), "line", inSentence(l, r.Broken))
}

// ShortAnswer is [Answer] for a board, which shows the links one at a time.
func ShortAnswer(l i18n.Lang, palette []nonogram.Colour, cell game.Cell, colour int, a nonogram.Answer) string {
	if a.Refutation == nil {
		return Answer(l, palette, cell, colour, a)
	}
	return l.T("nonogram-board.cannot", "cell", l.Cell(cell), "state", being(l, palette, colour)) + " " + Consequence(l, palette, colour, a.Refutation)
}
