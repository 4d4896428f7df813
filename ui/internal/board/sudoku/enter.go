package sudoku

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// enter places or marks digits in the targets, as the settings allow, and as one undo.
func (m *model) enter(as mode, digits ...int) tea.Cmd {
	switch {
	case len(digits) == 0:
		return widget.Refuse(m.env.T("sudoku.moves"))
	case as == colouring:
		return m.paint(digits[0])
	}
	var moves []game.Move
	var refusal tea.Cmd
	var warning string
	mistakes := mistakesSetting.In(m.env)
	for _, digit := range digits {
		var open []sudoku.Candidate
		for _, cell := range m.targets() {
			c := sudoku.Candidate{Cell: cell, Digit: digit}
			fault := clash(m.env.Lang, m.Position, c)
			if as == placing {
				fault = cmp.Or(fault, breach(m.env.Lang, m.State, c))
			}
			switch _, err := m.State.Apply(moveFor(m.State, as, c)); {
			case err != nil:
				refusal = screen.Tell(widget.Fault(m.env, id, err))
			case m.State.Status(c) == sudoku.Placed:
			case fault != "" && (as != placing || mistakes == refuseMistakes):
				refusal = widget.Refuse(fault)
			default:
				open, warning = append(open, c), cmp.Or(warning, fault)
			}
		}
		moves = append(moves, movesFor(m.State, as, open)...)
	}
	if moves == nil {
		return refusal
	}
	if moves = m.withConsequences(moves...); mistakes != markMistakes {
		warning = ""
	}
	if next := after(m.State, moves...).Position(); warning == "" && next.Filled() == m.size()*m.size() && !next.Solved() {
		warning = m.env.T("sudoku-board.full-but-wrong", "key", m.keyOf("sudoku.check"))
	}
	return screen.Tell(board.Act{Action: match.Action{Verb: match.Play, Moves: moves}, Then: widget.Notice{Text: warning, Tone: widget.Bad}})
}

func (m *model) noteOnce(key string) tea.Cmd {
	_, key, _ = strings.Cut(key, "+")
	if digit := digitOf(key); digit <= m.size() {
		return m.enter(noting, digit)
	}
	return m.refuseDigit()
}

// paint colours the targets, or the highlighted digit's candidate in them. What has the colour already loses it.
func (m *model) paint(colour int) tea.Cmd {
	if colour > picture.Colours {
		return widget.Refuse(m.env.T("sudoku-board.no-colour", "last", strconv.Itoa(picture.Colours)))
	}
	var on, off []game.Move
	for _, cell := range m.targets() {
		c, has := sudoku.Candidate{Cell: cell}, m.State.CellColour(cell)
		if pinned := (sudoku.Candidate{Cell: cell, Digit: m.Pinned}); m.Pinned != 0 && m.State.Status(pinned) == sudoku.Possible {
			c, has = pinned, m.State.CandidateColour(pinned)
		}
		if has != colour && colour != 0 {
			on = append(on, c.Paint(colour))
		} else if has != 0 {
			off = append(off, c.Paint(0))
		}
	}
	if on != nil {
		return board.Play(on...)
	}
	return m.rubOut(off)
}

// erase empties the cell that a line names, or else the targets: their digits if they have any, then their marks, then their colour.
func (m *model) erase(line string) tea.Cmd {
	if line != "" {
		return m.hear(line, func([]int) tea.Cmd { return m.erase("") })
	}
	s := m.State
	for _, holds := range []func(game.Cell) bool{
		func(c game.Cell) bool { return m.Position.Digit(c) != m.Givens.Digit(c) },
		func(c game.Cell) bool {
			return len(s.Notes(c)) > 0 && !s.Automatic() || len(s.Struck(c))+len(s.Corners(c)) > 0
		},
	} {
		var moves []game.Move
		for _, cell := range slices.DeleteFunc(m.targets(), func(c game.Cell) bool { return !holds(c) }) {
			moves = append(moves, sudoku.Erase(cell))
		}
		if moves != nil && m.mode != colouring {
			return board.Play(moves...)
		}
	}
	return m.paint(0)
}

func (m *model) rubOut(moves []game.Move) tea.Cmd {
	switch {
	case moves != nil:
		return board.Play(moves...)
	case m.Givens.Digit(m.cursor.Cell) != 0:
		return screen.Tell(widget.Fault(m.env, id, &game.Error{Code: sudoku.GivenCell}))
	}
	return widget.Refuse(m.env.T("sudoku-board.nothing-to-erase"))
}

// withConsequences adds the last candidates that follow from some moves, if the player wants them placed.
func (m *model) withConsequences(moves ...game.Move) []game.Move {
	if !lastCandidateSetting.In(m.env) {
		return moves
	}
	return append(moves, lastCandidates(after(m.State, moves...))...)
}
