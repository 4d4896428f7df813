package gomocup

import (
	"errors"
	"fmt"

	"grille/game"
	"grille/game/morpion"
)

// An owner is whose stone a cell holds, numbered as in a BOARD command.
type owner int

const (
	ours   owner = 1
	theirs owner = 2
)

// A board holds stones by owner, since the protocol never says who began.
type board struct {
	rules  morpion.Rules
	stones map[game.Cell]owner
}

func newBoard(rules morpion.Rules) *board { return &board{rules, map[game.Cell]owner{}} }

func (b *board) put(c game.Cell, by owner) error {
	switch {
	case !b.rules.Contains(c):
		return fmt.Errorf("%s is off the board", name(c))
	case b.stones[c] != 0:
		return fmt.Errorf("%s is taken", name(c))
	}
	b.stones[c] = by
	return nil
}

// putLine reads "x,y,owner".
func (b *board) putLine(line string) error {
	fields, err := numbers(line, 3)
	if err != nil {
		return err
	}
	by := owner(fields[2])
	if by != ours && by != theirs {
		return fmt.Errorf("a stone belongs to 1 or 2, not %d", by)
	}
	return b.put(game.Cell{Row: fields[1], Col: fields[0]}, by)
}

func (b *board) takeBack(c game.Cell) error {
	if b.stones[c] == 0 {
		return fmt.Errorf("%s holds no stone", name(c))
	}
	delete(b.stones, c)
	return nil
}

var errGameOver = errors.New("the game is over")

// state returns the position with the engine to move. It is X if it has as many
// stones as its opponent, which only matters under renju.
func (b *board) state(rule morpion.Rule) (*morpion.State, error) {
	var stones [theirs + 1][]game.Cell
	for c, by := range b.stones {
		stones[by] = append(stones[by], c)
	}
	rules, err := b.rules.With(rule, morpion.Free)
	if err != nil {
		return nil, err
	}
	xs, os, next := stones[ours], stones[theirs], morpion.X
	switch len(os) - len(xs) {
	case 0:
	case 1:
		xs, os, next = os, xs, morpion.O
	default:
		return nil, errors.New("the engine must have as many stones as its opponent, or one fewer")
	}
	state, err := morpion.SetUp(rules, xs, os, next)
	switch {
	case err != nil:
		return nil, errGameOver
	case state.Mark() != next:
		return nil, errors.New("every empty cell is forbidden")
	}
	return state, nil
}
