package game_test

import (
	"errors"
	"fmt"

	"grille/game"
	"grille/game/morpion"
)

// Any engine is played through the same three calls.
func Example() {
	rules, _ := morpion.NewRules(3, 3, 3)
	var state game.State = morpion.NewState(rules)
	for _, move := range []game.Move{"r1c1", "r1c1", "r2c1", "r1c2", "r2c2", "r1c3"} {
		next, err := state.Apply(move)
		var refusal *game.Error
		if errors.As(err, &refusal) {
			fmt.Println(move, "is refused:", refusal.Code)
			continue
		}
		state = next
	}
	fmt.Printf("%+v\n", state.Outcome())
	// Output:
	// r1c1 is refused: cell-taken
	// {Over:true Winner:0}
}
