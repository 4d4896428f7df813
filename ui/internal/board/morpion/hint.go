package morpion

import (
	"context"
	"slices"
	"strconv"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/theme"
)

// Coach implements [board.Coach].
func (d *duel) Coach() func(context.Context) (board.Hint, error) {
	state, lang := d.state(), d.s.Lang
	return func(ctx context.Context) (board.Hint, error) {
		step, err := morpion.Hint(ctx, state)
		if err != nil {
			return board.Hint{}, err
		}
		hint := wordStep(lang, step)
		hint.Show = func(stage board.Stage, _ int) {
			if d.step, d.stage = step, stage; stage >= board.Why {
				d.cursor = step.Cell
			}
		}
		return hint, nil
	}
}

// restsOnNoMark reports whether lighting a step's cells would give its move away.
func restsOnNoMark(step morpion.Step) bool { return slices.Contains(step.Cells, step.Cell) }

// defends reports whether a step is about the other side's marks.
func defends(step morpion.Step) bool {
	return slices.Contains([]string{morpion.Block, morpion.StopDoubleThreat, morpion.StopForcedWin, morpion.Resist}, step.Technique)
}

func wordStep(l i18n.Lang, step morpion.Step) board.Hint {
	say := func(key string) string {
		return l.T("morpion-board."+key,
			"me", letters[step.Seat], "them", letters[1-step.Seat], "n", strconv.Itoa(step.WinIn),
			"cell", l.Cell(step.Cell), "row", strconv.Itoa(step.Cell.Row+1), "targets", l.Cells(step.Targets))
	}
	hint := board.Hint{Step: step.Step, Title: say("title." + step.Technique), Why: say("why." + step.Technique), Applied: say("applied")}
	switch {
	case restsOnNoMark(step):
		hint.Look = say("look.row")
	case defends(step):
		hint.Look = say("look.theirs")
	case step.WinIn > 0:
		hint.Look = say("look.win")
	default:
		hint.Look = say("look.mine")
	}
	if step.Technique == morpion.ForcedWin {
		hint.Title = say("win-in")
	}
	return hint
}

func (d *duel) hintLights() map[game.Cell]light {
	t, step := d.s.Theme, d.step
	lights := map[game.Cell]light{}
	switch {
	case d.stage == board.Hidden, d.stage == board.Applied:
		return nil
	case d.stage == board.Look && restsOnNoMark(step):
		for col := range d.state().Rules().Width() {
			lights[game.Cell{Row: step.Cell.Row, Col: col}] = light{wash: t.Look}
		}
	}
	for _, cell := range step.Cells {
		lights[cell] = light{wash: t.Look}
	}
	if d.stage == board.Look {
		return lights
	}
	threat := light{t.Proof, "!"}
	if defends(step) {
		threat = light{t.Loss, "!"}
	}
	for _, cell := range step.Targets {
		lights[cell] = threat
	}
	move := light{t.Gain, "+"}
	if step.Technique == morpion.ForcedWin {
		move.label = "1"
		washes := [2]theme.Style{morpion.X: t.Proof, morpion.O: t.Proof2}
		for i, cell := range step.Line {
			lights[cell] = light{washes[(step.Seat+i)%2], strconv.Itoa(i + 1)}
		}
	}
	lights[step.Cell] = move
	return lights
}
