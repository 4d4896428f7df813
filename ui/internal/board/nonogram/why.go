package nonogram

import (
	"context"
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/paint"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// question stands for a technique in the record of a hint that the player asked for.
const question = "question"

// askWhy asks why a cell cannot be empty, or else what it holds, or else the colour in hand.
func (m *model) askWhy(empty bool, typed string) tea.Cmd {
	cell := m.Cursor.Cell
	if m.env.Plain {
		cells, refusal := m.hear(typed)
		if refusal != nil {
			return refusal
		}
		cell = cells[0]
	}
	state, l, colour, coach := m.state, m.env.Lang, m.colour, m.Coach()
	if held := entryAt(state, cell); empty {
		colour = 0
	} else if held.mark != nonogram.Blank && !m.env.Plain {
		colour = held.colour
	}
	return screen.Tell(board.Ask(func(ctx context.Context) (board.Hint, error) {
		answer, err := whyNotInTime(ctx, state, cell, colour)
		if errors.Is(err, &game.Error{Code: game.NoSolution}) {
			return coach(ctx) // another mark is wrong, and that comes first
		}
		hint := board.Hint{Step: game.Step{Technique: question}, Title: words.Technique(l, question), Why: words.ShortAnswer(l, state.Clues().Palette(), cell, colour, answer)}
		hint.Links = words.Links(l, nonogram.Step{Refutation: answer.Refutation, Palette: state.Clues().Palette()})
		hint.Light = func(_ board.Stage, link int) tea.Msg {
			if lines := paint.Through(cell); answer.Refutation == nil {
				return lightOn(lines[:]...)
			}
			return lightRefutation(answer.Refutation, link)
		}
		return hint, err
	}))
}

func whyNotInTime(ctx context.Context, state *nonogram.State, cell game.Cell, colour int) (nonogram.Answer, error) {
	brief, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	answer, err := nonogram.WhyNot(brief, state, cell, colour)
	if errors.Is(err, context.DeadlineExceeded) {
		err = &game.Error{Code: "too-hard-to-tell"}
	}
	return answer, err
}

// wrongHint names some wrong marks, and shows the contradiction that one of them leads to,
// if lines alone find it once all those that are wrong have been taken out.
func wrongHint(ctx context.Context, l i18n.Lang, state *nonogram.State, named, all []game.Cell) board.Hint {
	const mostNamed, mostTried = 4, 3
	hint := board.Hint{Mistake: true, Title: l.T("play.mistake"), Why: l.N("nonogram-board.mistake.cells", len(named), "cells", l.Cells(named))}
	if len(named) > mostNamed {
		hint.Why = l.N("nonogram-board.mistake.many", len(named), "cells", l.Cells(named[:mostNamed]))
	}
	erased := entries{}
	for _, cell := range all {
		erased[cell] = entry{}
	}
	_, sound := movesTo(state, erased)
	var proof *nonogram.Refutation
	for _, cell := range named[:min(len(named), mostTried)] {
		answer, err := whyNotInTime(ctx, sound, cell, state.Colour(cell))
		if err != nil {
			break
		}
		if r := answer.Refutation; r != nil && (proof == nil || len(r.Chain) < len(proof.Chain)) {
			proof = r
		}
	}
	if palette := state.Clues().Palette(); proof != nil {
		hint.Why += " " + words.Consequence(l, palette, state.Colour(proof.Cell), proof)
		hint.Links = words.Links(l, nonogram.Step{Refutation: proof, Palette: palette})
	}
	hint.Light = func(stage board.Stage, link int) tea.Msg {
		if link == board.WholeProof {
			return lightMistakes(state, named, stage)
		}
		lit := lightRefutation(proof, link)
		for _, cell := range slices.DeleteFunc(slices.Clone(all), func(c game.Cell) bool { return lit.faces[c].Proposed }) {
			lit.faces[cell] = paint.Face{}
		}
		return lit
	}
	return hint
}
