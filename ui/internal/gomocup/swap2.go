package gomocup

import (
	"context"
	"errors"
	"strings"

	"grille/game"
	"grille/game/morpion"
)

// swap2 answers SWAP2BOARD, which lists no stones, three or five. The answer is
// the stones that the engine places, or SWAP if it takes the side that placed
// the last one.
func (s *session) swap2(ctx context.Context) (string, error) {
	var cells []game.Cell
	err := s.readBlock("SWAP2BOARD", func(line string) error {
		xy, err := numbers(line, 2)
		if err == nil && len(cells) <= mostSwap2Stones {
			cells = append(cells, game.Cell{Row: xy[1], Col: xy[0]})
		}
		return err
	})
	if err != nil {
		return "", err
	}
	state, err := s.swap2State(cells)
	if err != nil {
		return "", err
	}
	var placed []string
	// The longest answer takes two searches: a choice, then a stone.
	thinking := s.limits.thinkingTime(freeCells(state)) / 2
	for seat := state.Turn(); state.Turn() == seat; {
		move, err := s.move(ctx, state, thinking)
		if err != nil {
			return "", err
		}
		if c, ok := morpion.CellOf(move); ok {
			placed = append(placed, name(c))
		}
		next, err := state.Apply(move)
		if err != nil {
			return "", err
		}
		state = next.(*morpion.State)
	}
	// While the sides are undecided, the manager will send the whole board again.
	s.board = newBoard(s.board.rules)
	for by, mark := range map[owner]int{theirs: state.Mark(), ours: 1 - state.Mark()} {
		for _, c := range state.Marks(mark) {
			s.board.stones[c] = by
		}
	}
	if placed == nil {
		return "SWAP", nil
	}
	return strings.Join(placed, " "), nil
}

const firstSwap2Stones, mostSwap2Stones = 3, 5

func (s *session) swap2State(cells []game.Cell) (*morpion.State, error) {
	if n := len(cells); n != 0 && n != firstSwap2Stones && n != mostSwap2Stones {
		return nil, errors.New("SWAP2BOARD takes no stones, three or five")
	}
	rule, err := s.limits.playedRule()
	if err != nil {
		return nil, err
	}
	rules, err := s.board.rules.With(rule, morpion.Swap2)
	if err != nil {
		return nil, err
	}
	record, check := morpion.Record{Start: morpion.NewState(rules)}, newBoard(rules)
	for i, c := range cells {
		if err := check.put(c, ours); err != nil {
			return nil, err
		}
		if i == firstSwap2Stones {
			record.Moves = append(record.Moves, morpion.PlaceTwo)
		}
		record.Moves = append(record.Moves, morpion.MoveAt(c))
	}
	return record.End()
}
