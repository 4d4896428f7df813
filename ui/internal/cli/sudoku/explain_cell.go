package sudoku

import (
	"context"
	"errors"
	"regexp"
	"strconv"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

type answerResult struct {
	Puzzle string `json:"puzzle"`
	verb.Cell
	// Digit is left out when none was asked about and none was proved.
	Digit   int            `json:"digit,omitempty"`
	Finding sudoku.Finding `json:"finding"`
	Text    string         `json:"text"`
	Steps   []stepResult   `json:"steps"`
}

// cellName is a cell as either language writes it.
var cellName = regexp.MustCompile(`(?i)^[rl]([1-9]\d?)c([1-9]\d?)$`)

// questionFlags adds --cell and --digit. The function returns the candidate
// that they name, with a Digit of 0 for a cell alone, or nil without them.
func questionFlags(env *verb.Env, cmd *cobra.Command) func() (*sudoku.Candidate, error) {
	flags := cmd.Flags()
	cell, digit := flags.String("cell", "", "sudoku-coach.explain.cell"), flags.String("digit", "", "sudoku-coach.explain.digit")
	return func() (*sudoku.Candidate, error) {
		parts := cellName.FindStringSubmatch(*cell)
		switch {
		case !flags.Changed("cell") && flags.Changed("digit"):
			return nil, env.Usage("sudoku-coach.explain.digit-alone")
		case !flags.Changed("cell"):
			return nil, nil
		case parts == nil:
			return nil, env.Usage("sudoku-coach.explain.bad-cell", "value", i18n.Plain(*cell))
		}
		row, _ := strconv.Atoi(parts[1])
		column, _ := strconv.Atoi(parts[2])
		asked := &sudoku.Candidate{Cell: game.Cell{Row: row - 1, Col: column - 1}}
		if !flags.Changed("digit") {
			return asked, nil
		}
		// A to G are the digits of base 17, and 10 to 16 may be spelt out.
		base := 10
		if len(*digit) == 1 {
			base = 17
		}
		value, err := strconv.ParseUint(*digit, base, 8)
		if err != nil || value < 1 || value > 16 {
			return nil, env.Usage("sudoku-coach.explain.bad-digit", "value", i18n.Plain(*digit))
		}
		asked.Digit = int(value)
		return asked, nil
	}
}

// answer prints the steps that one cell of a puzzle needs.
func answer(ctx context.Context, v puzzleVerb, it item, reply *verb.Reply, asked sudoku.Candidate, options sudoku.ExplainOptions) {
	env := v.env
	proof, err := sudoku.ExplainCell(ctx, it.Puzzle(), asked, options)
	var text string
	switch {
	case errors.Is(err, &game.Error{Code: game.BadMove}):
		size := map[string]string{"size": strconv.Itoa(it.Puzzle().Size())}
		reply.Unreadable(*v.json, "sudoku-coach", it.file, &game.Error{Code: "off-grid", Line: it.Line(), Details: size})
		return
	case err != nil:
		proof, text = sudoku.Proof{Candidate: asked, Finding: sudoku.IsUnproved}, env.T("sudoku-cli.verdict."+string(verdictOf(err)))
		it.warnOfConflicts(v.env, reply)
	default:
		text = explain.Answer(env.Lang, proof)
	}
	if proof.Finding == sudoku.IsUnproved {
		reply.Raise(verb.Unsolved)
	}
	if *v.json {
		c := proof.Candidate
		verb.Encode(reply, answerResult{it.Puzzle().String(), verb.CellOf(c.Cell), c.Digit, proof.Finding, text, stepResults(env, proof.Steps)})
		return
	}
	if it.number > 1 {
		reply.WriteByte('\n')
	}
	it.heading(env, reply, text)
	writeSteps(env, reply, proof.Steps)
}
