package sudoku

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"grille/game/sudoku"
	"grille/ui/internal/cli/verb"
)

type checkResult struct {
	Valid     bool       `json:"valid"`
	Solved    bool       `json:"solved"`
	Conflicts []conflict `json:"conflicts"`
	Breaches  []breach   `json:"breaches,omitempty"`
	variantFields
}

type conflict struct {
	Digit int          `json:"digit"`
	Cells [2]verb.Cell `json:"cells"`
}

type breach struct {
	Rule  sudoku.RuleKind `json:"rule"`
	Cells []verb.Cell     `json:"cells"`
}

func checkCommand(env *verb.Env) *cobra.Command {
	v := newPuzzleVerb(env, "check", "sudoku-cli.check", "sudoku-cli.check.long")
	v.Example = "  grille sudoku check attempt.sdk"
	v.RunE = func(_ *cobra.Command, files []string) error {
		return v.each(files, func(_ context.Context, it item, reply *verb.Reply) {
			position := it.Position()
			result := check(position)
			if !result.Valid {
				reply.Warn(verb.Unsolved, fileArea, it.file, faults(env, position, it.Line()))
			}
			switch {
			case *v.json:
				verb.Encode(reply, result)
			case result.Solved:
				it.heading(env, reply, env.T("sudoku-cli.check.solved"))
			case result.Valid:
				it.heading(env, reply, env.N("sudoku-cli.check.incomplete", strings.Count(position.String(), ".")))
			default:
				it.heading(env, reply, env.N("sudoku-cli.check.broken", len(result.Conflicts)+len(result.Breaches)))
			}
			if !*v.json {
				it.writeText(env, reply)
			}
		})
	}
	return v.Command
}

func check(position sudoku.Puzzle) checkResult {
	result := checkResult{Solved: position.Solved(), Conflicts: []conflict{}, variantFields: variantOf(position)}
	for _, pair := range position.Conflicts() {
		a, b := pair[0], pair[1]
		result.Conflicts = append(result.Conflicts,
			conflict{position.Digit(a), [2]verb.Cell{verb.CellOf(a), verb.CellOf(b)}})
	}
	for _, b := range position.Breaches() {
		cells := make([]verb.Cell, len(b.Cells))
		for i, c := range b.Cells {
			cells[i] = verb.CellOf(c)
		}
		result.Breaches = append(result.Breaches, breach{b.Rule.Kind, cells})
	}
	result.Valid = len(result.Conflicts)+len(result.Breaches) == 0
	return result
}
