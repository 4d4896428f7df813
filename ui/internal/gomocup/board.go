package gomocup

import (
	"errors"
	"fmt"
	"strings"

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

// state returns the position with the engine to move.
func (b *board) state() (*morpion.State, error) {
	symbols := ".XO"
	if len(b.stones)%2 == 1 {
		symbols = ".OX"
	}
	var position strings.Builder
	for row := range b.rules.Height() {
		for col := range b.rules.Width() {
			position.WriteByte(symbols[b.stones[game.Cell{Row: row, Col: col}]])
		}
		position.WriteByte('/')
	}
	state, err := morpion.Parse(position.String(), b.rules.Align())
	switch {
	case errors.Is(err, &game.Error{Code: morpion.PlayedOn}):
		return nil, errGameOver
	case err != nil:
		return nil, errors.New("the engine must have as many stones as its opponent, or one fewer")
	}
	return state, nil
}
