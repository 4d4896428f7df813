package morpion

import (
	"context"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
)

// Coach implements [board.Coach].
func (d duel) Coach() func(context.Context) (board.Hint, error) {
	state, lang := d.state, d.env.Lang
	return func(ctx context.Context) (board.Hint, error) { return findHint(ctx, lang, state) }
}

func findHint(ctx context.Context, l i18n.Lang, state *morpion.State) (board.Hint, error) {
	step, err := morpion.Hint(ctx, state)
	if err != nil {
		return board.Hint{}, err
	}
	return explained{l, state, step}.hint(), nil
}

func cellNames(l i18n.Lang, rules morpion.Rules, cells []game.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = cellName(l, rules, c)
	}
	return l.And(names)
}

// explained is a step, to be worded and lit on its position.
type explained struct {
	i18n.Lang
	state *morpion.State
	morpion.Step
}

// restsOnNoMark reports whether lighting the step's cells would give its move away.
func (e explained) restsOnNoMark() bool { return slices.Contains(e.Step.Cells, e.Step.Cell) }

// defends reports whether the step is about the other side's marks.
func (e explained) defends() bool {
	return slices.Contains([]string{morpion.Block, morpion.StopDoubleThreat, morpion.StopForcedWin, morpion.Resist, onlyDefence}, e.Technique)
}

func (e explained) shape(shape morpion.Shape) string { return e.T("morpion.shape." + string(shape)) }

func (e explained) say(key string, more ...string) string {
	rules := e.state.Rules()
	return e.T("morpion-board."+key, append(more, "me", letters[e.Mark], "them", letters[1-e.Mark], "n", strconv.Itoa(e.WinIn),
		"cell", cellName(e.Lang, rules, e.Step.Cell), "row", strconv.Itoa(e.Step.Cell.Row+1), "targets", cellNames(e.Lang, rules, e.Targets))...)
}

func (e explained) hint() board.Hint {
	hint := board.Hint{Step: e.Step.Step, Title: e.say("title." + e.Technique), Why: e.why(), Applied: e.say("applied"), Light: e.light}
	switch {
	case e.Technique == morpion.ChooseSide:
		hint.Look, hint.Applied = e.say("look.choice"), e.say("applied.choice")
	case e.restsOnNoMark():
		hint.Look = e.say("look.row")
	case e.defends():
		hint.Look = e.say("look.theirs")
	case e.WinIn > 0:
		hint.Look = e.say("look.win")
	default:
		hint.Look = e.say("look.mine")
	}
	if e.Technique == morpion.ForcedWin {
		hint.Title = e.say("win-in")
	}
	if !e.defends() && len(e.Sequence) > 1 {
		hint.Links, hint.Headed = wordPlies(e.Lang, e.state.Rules(), e.Sequence), true
	}
	return hint
}

// worked is the hint as an exercise shows it, on a board that the move is not played on.
func (e explained) worked() board.Hint {
	hint := e.hint()
	hint.Light = func(stage board.Stage, link int) tea.Msg {
		if stage == board.Applied {
			return lightPly(e.state, []morpion.Ply{{Cell: e.Step.Cell}})
		}
		return e.light(stage, link)
	}
	return hint
}

// why gives the technique's reason, then in five in a row the shapes that it is about.
func (e explained) why() string {
	if e.Technique == morpion.ChooseSide {
		return e.say("why." + string(e.Moves[0]))
	}
	sentences := []string{e.say("why." + e.Technique)}
	add := func(key string, more ...string) { sentences = append(sentences, e.say(key, more...)) }
	if e.Way != "" && e.WinIn > 2 {
		add("shape.way", "way", e.T("morpion.way."+string(e.Way)))
	}
	if e.Danger != "" && e.Technique != morpion.Block && len(e.Targets) > 0 {
		add("shape.danger", "shape", e.shape(e.Danger))
	}
	quiet := e.Technique == morpion.Develop || e.Technique == morpion.Balance
	switch {
	case quiet && len(e.Builds)+len(e.Stops) > 0:
		sentences = []string{e.say("why.quiet")}
	case e.Technique == morpion.Develop && e.state.Rules().Align() == 5:
		sentences = []string{e.say("why.room")}
	}
	switch {
	case quiet && len(e.Builds) > 0:
		add("shape.makes", "shape", e.patterns(e.Builds))
	case e.Makes != "" && e.Technique != morpion.WinNow:
		add("shape.makes", "shape", e.shape(e.Makes))
	}
	if (quiet || e.Technique == morpion.Resist) && len(e.Stops) > 0 {
		add("shape.stops", "shape", e.patterns(e.Stops))
	}
	return strings.Join(sentences, " ")
}

// patterns words the strongest two, each with the marks that it joins.
func (e explained) patterns(patterns []morpion.Pattern) string {
	var words []string
	for _, pattern := range patterns[:min(len(patterns), 2)] {
		words = append(words, e.T("morpion-board.shape.with", "shape", e.shape(pattern.Shape), "cells", cellNames(e.Lang, e.state.Rules(), pattern.Marks)))
	}
	return strings.Join(words, ", "+e.T("ui.and")+" ")
}

// wordPlies gives each move of a forced win its reason.
func wordPlies(l i18n.Lang, rules morpion.Rules, plies []morpion.Ply) []string {
	sentences := make([]string, len(plies))
	for i, ply := range plies {
		played := l.T("morpion-board.ply", "mark", letters[ply.Mark], "cell", cellName(l, rules, ply.Cell))
		if ply.Makes != "" && ply.Reason != morpion.Completes {
			played = l.T("morpion-board.ply.makes", "mark", letters[ply.Mark], "cell", cellName(l, rules, ply.Cell), "shape", l.T("morpion.shape."+string(ply.Makes)))
		}
		reason := string(ply.Reason)
		if ply.Reason == morpion.ThreatensFork && (ply.Makes == morpion.OpenThree || ply.Makes == morpion.DoubleThree) {
			reason = "threatens-open-four"
		}
		heading := l.T("morpion-board.ply.number", "n", strconv.Itoa(i+1), "of", strconv.Itoa(len(plies)))
		sentences[i] = heading + "\n" + played + " " + l.T("morpion-board.reason."+reason,
			"threats", cellNames(l, rules, ply.Threats), "options", cellNames(l, rules, ply.Options))
	}
	return sentences
}

func lightAll(lights map[game.Cell]light, cells []game.Cell, l light) {
	for _, cell := range cells {
		lights[cell] = l
	}
}

func (e explained) light(stage board.Stage, link int) tea.Msg {
	lights := map[game.Cell]light{}
	switch {
	case stage == board.Applied, e.Technique == morpion.ChooseSide:
		return lit{}
	case link != board.WholeProof:
		return lightPly(e.state, e.Sequence[:link+1])
	case stage == board.Look && e.restsOnNoMark():
		for col := range e.state.Rules().Width() {
			lights[game.Cell{Row: e.Step.Cell.Row, Col: col}] = light{role: looked}
		}
	}
	if lightAll(lights, e.Step.Cells, light{role: looked}); stage == board.Look {
		return lit{lights: lights}
	}
	threat := light{proving, "!"}
	if e.defends() {
		threat.role = lost
	}
	lightAll(lights, e.Targets, threat)
	lights[e.Step.Cell] = light{gained, "+"}
	return lit{lights: lights, focus: &e.Step.Cell}
}

// lightPly shows the position after some moves of a forced win, and the reason for the last.
func lightPly(state *morpion.State, plies []morpion.Ply) lit {
	for _, ply := range plies {
		if next, err := state.Play(ply.Cell); err == nil {
			state = next
		}
	}
	last, lights := plies[len(plies)-1], map[game.Cell]light{}
	lightAll(lights, last.Marks, light{role: looked})
	lightAll(lights, last.Options, light{proving, "?"})
	lightAll(lights, last.Threats, light{lost, "!"})
	return lit{lights, state, &last.Cell}
}
