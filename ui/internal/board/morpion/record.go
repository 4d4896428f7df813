package morpion

import (
	"context"
	"io"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/export"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

func readFile(_ context.Context, env *screen.Env, _ string, r io.Reader) (tea.Cmd, error) {
	record, err := morpion.ReadRecord(r, morpion.ReadOptions{})
	if err != nil {
		return nil, err
	}
	return OpenRecord(env, record)
}

// OpenRecord returns the command that opens a game in the review, or a bare position on the analysis board.
func OpenRecord(env *screen.Env, read morpion.Record) (tea.Cmd, error) {
	if len(read.Moves) == 0 {
		return screen.Open(func() screen.Page { return newAnalysis(env, read.Start) }), nil
	}
	record, state := match.NewRecord(matchRules, read.Start), read.Start
	record.Options, record.Cursor = options{rules: state.Rules(), opponent: human}.recorded(), len(read.Moves)
	for _, move := range read.Moves {
		next, err := state.Apply(move)
		if err != nil {
			return nil, err
		}
		record.Entries, state = append(record.Entries, match.Entry{Seat: state.Turn(), Moves: []game.Move{move}}), next.(*morpion.State)
	}
	for mark, name := range read.Players {
		if seat := state.SeatOf(mark); seat != game.NoSeat {
			record.Players[seat].Name = widget.Fit(i18n.Plain(name), 32)
		}
	}
	return screen.Tell(board.Review{Record: record}), nil
}

// export offers the whole game, wherever a review stands in it.
func (d *duel) export() tea.Cmd {
	whole := d.view.Record
	whole.Cursor = len(whole.Entries)
	record, end := morpion.Record{Start: stateOf(d.view.At(0)), Moves: whole.Moves()}, stateOf(d.view.At(whole.Cursor))
	for mark := range record.Players {
		if seat := end.SeatOf(mark); seat != game.NoSeat {
			record.Players[mark] = whole.Players[seat].Name
		}
	}
	return exportRecord(d.env, record)
}

func exportRecord(env *screen.Env, record morpion.Record) tea.Cmd {
	var formats []export.Format
	for _, format := range morpion.Formats() {
		if text, err := record.Export(format); err == nil { // SGF holds any game; the others may not
			formats = append(formats, export.Format{Label: "morpion-board.format." + string(format), Text: text, File: "game." + string(format)})
		}
	}
	return screen.Push(export.New(env, ID, formats))
}

// lookBack finds a game's mistakes, and how it stood after each move.
func lookBack(ctx context.Context, v match.View, l i18n.Lang) (board.Analysis, error) {
	start := stateOf(v.At(0))
	mistakes, err := morpion.Review(ctx, start, v.Moves())
	if err != nil {
		return board.Analysis{}, err
	}
	analysis := board.Analysis{Balance: board.Balance{Sides: [2]string{letters[morpion.X], letters[morpion.O]}}}
	for _, mistake := range mistakes {
		analysis.Mistakes = append(analysis.Mistakes, remarkOn(l, stateOf(v.At(mistake.Index+1)), mistake))
	}
	evaluations, err := morpion.Evaluate(ctx, start, v.Moves())
	for _, evaluation := range evaluations {
		analysis.Balance.Leads = append(analysis.Balance.Leads, 2*evaluation.Chance-1)
	}
	return analysis, err
}

// remarkOn words a mistake, given the position after it.
func remarkOn(l i18n.Lang, after *morpion.State, m morpion.Mistake) board.Remark {
	played, _ := after.Last()
	mark := after.At(played)
	say := func(key string) string {
		return l.T("morpion-board.review."+key, "me", letters[mark], "them", letters[1-mark], "cell", cellName(l, after.Rules(), m.Better), "n", strconv.Itoa(m.WinIn))
	}
	hint := board.Hint{Title: say("missed"), Why: say("won-in"), Mistake: true, Rewind: m.Index, Light: func(board.Stage, int) tea.Msg {
		return lit{lights: map[game.Cell]light{played: {role: lost}, m.Better: {gained, "+"}}, focus: &m.Better}
	}}
	switch {
	case !m.MissedWin:
		hint.Why = say("held")
	case m.WinIn == 0:
		hint.Why = say("won")
	case m.WinIn == 1:
		hint.Why = say("won-at-once")
	}
	if hint.Technique = morpion.StopForcedWin; m.MissedWin {
		hint.Technique = morpion.ForcedWin
	}
	if m.Losing {
		if hint.Title = say("losing"); m.MissedWin {
			hint.Why += " " + say("reversed")
		}
	}
	return board.Remark{Cursor: m.Index + 1, Hint: hint}
}
