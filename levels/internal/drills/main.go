// Command drills generates the sudoku drills: for each technique, puzzles whose
// hardest step it is, the plainest first. It takes some minutes, since a few
// techniques are the crux of about one puzzle in a million. Given the codes of
// some techniques, it keeps the drills that it was built with for the others.
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"grille/game"
	"grille/game/sudoku"
	"grille/levels"
)

const (
	perTechnique = 10
	// unrelated is how many seeds start from nothing. Later ones may vary the
	// puzzles found so far.
	unrelated = 2
)

func main() {
	output := flag.String("o", "drills.txt", "the file to write")
	flag.Parse()
	var text strings.Builder
	for _, technique := range sudoku.Techniques() {
		puzzles := levels.SudokuDrills(technique.Code)
		if flag.NArg() == 0 || slices.Contains(flag.Args(), technique.Code) {
			var err error
			if puzzles, err = drills(context.Background(), technique.Code); err != nil {
				log.Fatal(err)
			}
		}
		for _, p := range puzzles {
			fmt.Fprintln(&text, technique.Code, p)
		}
		if err := os.WriteFile(*output, []byte(text.String()), 0o644); err != nil {
			log.Fatal(err)
		}
		log.Println(technique.Code)
	}
}

func drills(ctx context.Context, technique string) (puzzles []sudoku.Puzzle, err error) {
	recipe := sudoku.Recipe{Technique: technique}
	if strings.HasSuffix(technique, "-subset") {
		recipe.Size = 16
	}
	weights := map[string]int{}
	for ; len(puzzles) < perTechnique; recipe.Seed++ {
		if recipe.Seed >= unrelated {
			recipe.Models = puzzles
		}
		p, err := sudoku.Generate(ctx, recipe)
		if errors.Is(err, &game.Error{Code: sudoku.TechniqueOutOfReach}) {
			continue
		} else if err != nil {
			return nil, err
		}
		if _, repeated := weights[p.String()]; repeated {
			continue
		}
		if weights[p.String()], err = weight(ctx, p, technique); err != nil {
			return nil, err
		}
		puzzles = append(puzzles, p)
	}
	slices.SortStableFunc(puzzles, func(p, q sudoku.Puzzle) int { return cmp.Compare(weights[p.String()], weights[q.String()]) })
	return puzzles, nil
}

// weight is how much there is to take in when the technique first applies: the
// size of its proof, and the cells still open.
func weight(ctx context.Context, p sudoku.Puzzle, technique string) (int, error) {
	drill, err := sudoku.NewDrill(ctx, p, technique)
	if err != nil {
		return 0, err
	}
	step, open := drill.Step(), p.Size()*p.Size()-drill.State().Position().Filled()
	return open + 4*(len(step.Cells)+len(step.Chain)), nil
}
