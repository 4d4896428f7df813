package morpion

import (
	"context"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/cli/verb"
)

func solveCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve [POSITION|FILE]", Short: "morpion-cli.solve", Long: "morpion-cli.solve.long", Args: env.Args(0, 1),
		Example: "  grille morpion solve XO./.../...\n  grille morpion solve --board 6x5 --align 4 --json\n" +
			"  grille morpion solve --rule renju game.psq",
	}
	size := cmd.Flags().String("board", "", "morpion-cli.flag.board")
	align := verb.Count(cmd, "align", "", 0, "morpion-cli.flag.align")
	rule := verb.Choice(cmd, "rule", "", names(morpion.AllRules()), "morpion-cli.flag.rule")
	began := verb.Choice(cmd, "began", "", []string{"x", "o"}, "morpion-cli.flag.began")
	timeout := cmd.Flags().Duration("timeout", 10*time.Second, "morpion-cli.flag.timeout")
	asJSON := verb.JSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *timeout < 0 {
			return env.Usage("morpion-cli.bad-timeout")
		}
		options := morpion.ReadOptions{Align: *align, Rule: morpion.Rule(*rule), OBegan: *began == "o"}
		state, err := source{*size, options}.position(env, args)
		if err != nil {
			return err
		}
		ctx := cmd.Context()
		if *timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeout(ctx, *timeout)
			defer cancel()
		}
		solution := morpion.Solve(ctx, state)
		return env.One(func(r *verb.Reply) {
			if solution.Value == morpion.Unknown {
				r.Raise(verb.Unsolved)
			}
			if *asJSON {
				verb.Encode(r, newSolved(state, solution, *rule != ""))
			} else {
				printSolution(r, env, state, solution)
			}
		})
	}
	return cmd
}

type solved struct {
	Value morpion.Value `json:"value"`
	Best  []verb.Cell   `json:"best"`
	// Forbidden is there whenever a rule is in question, even when it is empty.
	Forbidden []forbidden `json:"forbidden,omitzero"`
}

type forbidden struct {
	verb.Cell
	Reason morpion.Foul `json:"reason"`
}

func newSolved(state *morpion.State, solution morpion.Solution, ruleGiven bool) solved {
	result := solved{Value: solution.Value, Best: []verb.Cell{}}
	for _, c := range solution.Best {
		result.Best = append(result.Best, verb.CellOf(c))
	}
	if ruleGiven || state.Rules().Rule() != morpion.Freestyle {
		result.Forbidden = []forbidden{}
	}
	for _, point := range state.Forbidden() {
		result.Forbidden = append(result.Forbidden, forbidden{verb.CellOf(point.Cell), point.Reason})
	}
	return result
}

// printSolution words the value, then draws the position with stars on the best moves.
func printSolution(w io.Writer, env *verb.Env, state *morpion.State, solution morpion.Solution) {
	rules, verdict := state.Rules(), "morpion-cli.value."
	if state.Outcome().Over {
		verdict = "morpion-cli.over."
	}
	fmt.Fprintln(w, env.T(verdict+string(solution.Value)))
	for _, point := range state.Forbidden() {
		fmt.Fprintln(w, env.T("morpion-cli.forbidden", "cell", env.Cell(point.Cell), "reason", env.T("morpion.foul."+string(point.Reason))))
	}
	if len(solution.Best) == 0 {
		return
	}
	mark := "XO"[state.Mark() : state.Mark()+1]
	if len(solution.Best) > 1 && len(solution.Best) == rules.Width()*rules.Height()-state.Placed() {
		fmt.Fprintln(w, env.T("morpion-cli.any-move", "mark", mark))
		return
	}
	fmt.Fprintln(w, env.N("morpion-cli.best", len(solution.Best), "mark", mark, "cells", env.Cells(solution.Best)))
	best := map[game.Cell]bool{}
	for _, c := range solution.Best {
		best[c] = true
	}
	for row, text := range strings.Split(state.String(), "/") {
		symbols := strings.Split(text, "")
		for col := range symbols {
			if best[game.Cell{Row: row, Col: col}] {
				symbols[col] = "*"
			}
		}
		fmt.Fprintln(w, strings.Join(symbols, " "))
	}
}
