package sudoku

import (
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/export"
	"grille/ui/internal/screen"
)

func (m *model) export() tea.Cmd {
	s := m.State
	// A file has no strikes: a cell with nothing but strikes is marked with what they leave.
	record := sudoku.NewRecord(m.Givens, m.Position, func(c game.Cell) []int {
		if notes := s.Notes(c); len(notes) > 0 || len(s.Struck(c)) == 0 {
			return notes
		}
		return s.Candidates(c)
	})
	formats := []export.Format{{Label: "sudoku-board.export.fpuzzles", Text: record.FPuzzles() + "\n", File: "sudoku.json"}}
	if m.Givens.Classic() { // the other formats have no place for a rule
		formats = append([]export.Format{
			{Label: "sudoku-board.export.game", Text: record.SadMan(), File: "sudoku.sdk"},
			{Label: "sudoku-board.export.grid", Text: m.Position.Boxed(), File: "sudoku.txt"},
			{Label: "sudoku-board.export.candidates", Text: sudoku.NewRecord(m.Givens, m.Position, s.Candidates).PencilGrid(), File: "sudoku.txt"},
			{Label: "sudoku-board.export.line", Text: m.Position.String() + "\n", File: "sudoku.txt"},
			{Label: "sudoku-board.export.givens", Text: m.Givens.String() + "\n", File: "sudoku.txt"},
		}, formats...)
	}
	return screen.Push(export.New(m.env, id, formats))
}
