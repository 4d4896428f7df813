package morpion

import (
	"context"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/morpion"
	duel "grille/ui/internal/board/morpion"
	"grille/ui/internal/cli/verb"
)

func solveCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve [POSITION|FILE]", Short: "morpion-cli.solve", Long: "morpion-cli.solve.long", Args: env.Args(0, 1),
		Example: "  grille morpion solve XO./.../...\n  grille morpion solve --board 6x5 --align 4 --json",
	}
	size := cmd.Flags().String("board", "", "morpion-cli.flag.board")
	align := verb.Count(cmd, "align", "", 0, "morpion-cli.flag.align")
	timeout := cmd.Flags().Duration("timeout", 10*time.Second, "morpion-cli.flag.timeout")
	asJSON := verb.JSON(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *timeout < 0 {
			return env.Usage("morpion-cli.bad-timeout")
		}
		state, err := position(env, args, *size, *align)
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
				verb.Encode(r, newSolved(solution))
			} else {
				printSolution(r, env, state, solution)
			}
		})
	}
	return cmd
}

// position returns the position that the command line describes.
func position(env *verb.Env, args []string, size string, align int) (*morpion.State, error) {
	if len(args) == 0 && size == "" {
		size = "3x3"
	}
	var rules morpion.Rules
	if size != "" {
		var err error
		if rules, err = duel.ReadRules(size, lengthOf(align)); err != nil {
			return nil, err
		}
	}
	if len(args) == 0 {
		return morpion.NewState(rules), nil
	}
	read := func(r io.Reader) (*morpion.State, error) { return morpion.Read(r, align) }
	state, err := morpion.Parse(inRows(args[0], rules.Width()), align)
	if err != nil && namesFile(args[0]) {
		state, err = verb.Read(env, duel.ID, args[0], read)
	}
	if err == nil && size != "" && state.Rules() != rules {
		width, height := strconv.Itoa(state.Rules().Width()), strconv.Itoa(state.Rules().Height())
		return nil, env.Usage("morpion-cli.other-board", "width", width, "height", height, "board", size)
	}
	return state, err
}

// namesFile reports whether an argument is a file, or too unlike a position to be a mistyped one.
func namesFile(arg string) bool {
	foreign := 0
	for _, r := range arg {
		if unicode.IsLetter(r) && !strings.ContainsRune("XOxo", r) {
			foreign++
		}
	}
	info, err := os.Stat(arg)
	return arg == "-" || foreign > 2 || err == nil && !info.IsDir()
}

// inRows cuts a position written in one word into rows: of a width, or square if that is 0.
func inRows(position string, width int) string {
	if strings.ContainsFunc(position, func(r rune) bool { return !strings.ContainsRune("XOxo.", r) }) {
		return position
	}
	for side := morpion.MinSide; width == 0 && side <= morpion.MaxSide; side++ {
		if side*side == len(position) {
			width = side
		}
	}
	var rows []string
	for ; width > 0 && len(position) > width; position = position[width:] {
		rows = append(rows, position[:width])
	}
	return strings.Join(append(rows, position), "/")
}

type solved struct {
	Value morpion.Value `json:"value"`
	Best  []verb.Cell   `json:"best"`
}

func newSolved(solution morpion.Solution) solved {
	result := solved{Value: solution.Value, Best: []verb.Cell{}}
	for _, c := range solution.Best {
		result.Best = append(result.Best, verb.CellOf(c))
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
	if len(solution.Best) == 0 {
		return
	}
	mark := "XO"[state.Turn() : state.Turn()+1]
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
