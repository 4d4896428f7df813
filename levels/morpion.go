package levels

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"grille/game/morpion"
)

//go:generate go run ./internal/problems -o morpion/problems.txt

// morpionProblems has on each line a grade, a goal, the length and the way of
// the win, the answer, and the marks on the board, X's and O's in turn.
//
//go:embed morpion/problems.txt
var morpionProblems string

var morpionLines = sync.OnceValue(func() []string { return slices.Collect(strings.Lines(morpionProblems)) })

// MorpionProblems returns the problems of five in a row, freestyle on 15×15,
// the easiest first. Each has a start of its own, whose Puzzle identifies it.
func MorpionProblems() []morpion.Problem {
	var problems []morpion.Problem
	for _, line := range morpionLines() {
		problems = append(problems, parseProblem(line))
	}
	return problems
}

// MorpionDaily returns the problem of a day, counted from any date. It is never
// of the easiest grade, and comes back only once all the others have been set.
func MorpionDaily(day int) morpion.Problem {
	lines := morpionLines()
	lines = lines[slices.IndexFunc(lines, func(line string) bool { return line[0] != '1' }):]
	const stride = 181 // a prime, so that it visits every line
	return parseProblem(lines[(day%len(lines)+len(lines))*stride%len(lines)])
}

// parseProblem panics on a line that the generator did not write.
func parseProblem(line string) (p morpion.Problem) {
	var answer, marks string
	_, err := fmt.Sscan(line, &p.Grade, &p.Goal, &p.Moves, &p.Way, &answer, &marks)
	if err == nil {
		p.Start, err = morpion.Read(strings.NewReader(marks), 0)
	}
	if err == nil {
		p.Start, err = morpion.SetUp(p.Start.Rules(), p.Start.Marks(morpion.X), p.Start.Marks(morpion.O), p.Start.Mark())
	}
	if err != nil {
		panic(err)
	}
	p.Answer, _ = morpion.ParseCell(answer)
	return p
}
