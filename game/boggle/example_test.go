package boggle_test

import (
	"context"
	"fmt"
	"strings"

	"grille/game/boggle"
)

func Example() {
	words, _ := boggle.ReadDictionary(strings.NewReader("quiet\nrained\ntea\ntrain\n"))
	board, _ := boggle.ParseBoard("tear/sqin/loed/mate", boggle.English)

	found, _ := words.Solve(context.Background(), board, 3)
	for _, word := range found {
		fmt.Println(word.Spelling, word.Points(), boggle.PathMove(word.Path))
	}

	round, _ := boggle.NewState(board, boggle.ClassicRules(board, boggle.English))
	_, err := round.Judge("train", words)
	fmt.Println(err)
	// Output:
	// rained 3 d1c1c2d2c3d3
	// quiet 2 b2c2b1a1
	// tea 1 a1b1c1
	// word-out-of-reach word="train"
}
