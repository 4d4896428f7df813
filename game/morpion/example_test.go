package morpion_test

import (
	"context"
	"fmt"
	"log"

	"grille/game/morpion"
)

func Example() {
	rules, err := morpion.NewRules(3, 3, 3)
	if err != nil {
		log.Fatal(err)
	}
	master, err := morpion.NewOpponent(morpion.Master, 1)
	if err != nil {
		log.Fatal(err)
	}
	state := morpion.NewState(rules)
	for !state.Outcome().Over {
		cell, err := master.Choose(context.Background(), state)
		if err != nil {
			log.Fatal(err)
		}
		if state, err = state.Play(cell); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(state.Placed(), "marks, winning line:", state.WinningLine())
	// Output: 9 marks, winning line: []
}

func ExampleSolve() {
	state, err := morpion.Parse("X../.../...", 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n", morpion.Solve(context.Background(), state))
	// Output: {Value:draw Best:[{Row:1 Col:1}]}
}

func ExampleHint() {
	state, err := morpion.Parse("XO./.X./..O", 0)
	if err != nil {
		log.Fatal(err)
	}
	step, err := morpion.Hint(context.Background(), state)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(step.Technique, step.Moves, step.Targets)
	// Output: double-threat [r2c1] [{1 2} {2 0}]
}
