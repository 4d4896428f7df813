package sudoku

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/cli/verb"
)

type explainResult struct {
	Puzzle     string       `json:"puzzle"`
	Verdict    game.Verdict `json:"verdict"`
	Solved     bool         `json:"solved"`
	Solution   *string      `json:"solution"`
	Candidates []string     `json:"candidates,omitempty"`
	Steps      []stepResult `json:"steps"`
	variantFields
}

type stepResult struct {
	Technique string        `json:"technique"`
	Text      string        `json:"text"`
	Links     []string      `json:"links,omitempty"`
	Stages    []stageResult `json:"stages,omitempty"`
	Place     []candidate   `json:"place"`
	Remove    []candidate   `json:"remove"`
}

// A stageResult counts links from 1.
type stageResult struct {
	Title string `json:"title"`
	First int    `json:"first"`
	Last  int    `json:"last"`
}

type candidate struct {
	verb.Cell
	Digit int `json:"digit"`
}

func explainCommand(env *verb.Env) *cobra.Command {
	v := newPuzzleVerb(env, "explain", "sudoku-coach.explain", "sudoku-coach.explain.long")
	v.Example = "  grille sudoku explain puzzle.sdk\n  grille sudoku explain --up-to naked-pair puzzle.sdk\n" +
		"  grille sudoku explain --cell r4c4 --digit 9 puzzle.sdk"
	technique := techniqueFlag(env, v.Command, "up-to", "sudoku-coach.explain.up-to")
	question := questionFlags(env, v.Command)
	v.RunE = func(_ *cobra.Command, files []string) error {
		upTo, err := technique()
		if err != nil {
			return err
		}
		asked, err := question()
		if err != nil {
			return err
		}
		return v.each(files, func(ctx context.Context, it item, reply *verb.Reply) {
			options := sudoku.ExplainOptions{UpTo: upTo}
			// A saved game's marks belong to its position, not to the givens.
			if it.HasMarks() && it.Position().Filled() == it.Puzzle().Filled() {
				options.Marks = it.Marks
			}
			if asked != nil {
				answer(ctx, v, it, reply, *asked, options)
				return
			}
			e, err := sudoku.Explain(ctx, it.Puzzle(), options)
			if err != nil {
				e.Verdict = verdictOf(err)
				it.warnOfConflicts(env, reply)
			}
			if e.Verdict != game.Unique || !e.End.Position().Solved() {
				reply.Raise(verb.Unsolved)
			}
			if *v.json {
				verb.Encode(reply, explanationResult(env, it.Puzzle(), e))
			} else {
				writeExplanation(env, reply, it, e, upTo)
			}
		})
	}
	return v.Command
}

// verdictOf returns the verdict behind an error of the coach.
func verdictOf(err error) game.Verdict {
	switch {
	case errors.Is(err, &game.Error{Code: game.NoSolution}):
		return game.None
	case errors.Is(err, &game.Error{Code: sudoku.SeveralSolutions}):
		return game.Multiple
	}
	return game.Unknown
}

func explanationResult(env *verb.Env, p sudoku.Puzzle, e sudoku.Explanation) explainResult {
	end := e.End.Position()
	result := explainResult{Puzzle: p.String(), Verdict: e.Verdict, Solved: end.Solved(), Steps: stepResults(env, e.Steps)}
	if result.variantFields = variantOf(p); result.Solved {
		result.Solution = lineOrNull(end)
		return result
	}
	for i := range end.Size() * end.Size() {
		cell := game.Cell{Row: i / end.Size(), Col: i % end.Size()}
		digits := []int{end.Digit(cell)}
		if digits[0] == 0 {
			digits = e.End.Marks(cell)
		}
		result.Candidates = append(result.Candidates, strings.Join(explain.Symbols(digits), ""))
	}
	return result
}

func stepResults(env *verb.Env, steps []sudoku.Step) []stepResult {
	results := make([]stepResult, len(steps))
	for i, s := range steps {
		results[i] = stepResult{s.Technique, explain.Whole(env.Lang, s), explain.Links(env.Lang, s), nil, candidates(s.Place), candidates(s.Remove)}
		for _, stage := range explain.Stages(env.Lang, s) {
			results[i].Stages = append(results[i].Stages, stageResult{stage.Title, stage.First + 1, stage.Last + 1})
		}
	}
	return results
}

func candidates(list []sudoku.Candidate) []candidate {
	counted := make([]candidate, len(list))
	for i, c := range list {
		counted[i] = candidate{verb.CellOf(c.Cell), c.Digit}
	}
	return counted
}

func writeExplanation(env *verb.Env, reply *verb.Reply, it item, e sudoku.Explanation, upTo string) {
	if it.number > 1 {
		reply.WriteByte('\n')
	}
	if e.Verdict == game.Multiple {
		it.heading(env, reply, env.T("sudoku-coach.several"))
	} else {
		it.heading(env, reply, env.T("sudoku-cli.verdict."+string(e.Verdict)))
	}
	end := e.End.Position()
	if end.Size() == 0 {
		return
	}
	it.writeRules(env, reply)
	writeSteps(env, reply, e.Steps)
	switch {
	case end.Solved():
		reply.WriteString("\n" + env.N("sudoku-coach.explain.solved", len(e.Steps)) + "\n" + end.Boxed())
	case e.Verdict == game.Multiple:
		reply.WriteString("\n" + env.T("sudoku-coach.explain.ambiguous") + "\n" + e.End.PencilGrid())
	default:
		reply.WriteString("\n" + env.T("sudoku-coach.explain.stopped", "technique", upTo) + "\n" + e.End.PencilGrid())
	}
}

func writeSteps(env *verb.Env, reply *verb.Reply, steps []sudoku.Step) {
	// In a file a step keeps to one line, for grep and for reading the grid back.
	write := func(label, text string) { reply.WriteString(label + text + "\n") }
	if verb.IsTerminal(env.Out) {
		write = reply.Paragraph
	}
	for i, s := range steps {
		write(fmt.Sprintf("%4d. ", i+1), env.T("error.at", "place", explain.Name(env.Lang, s.Technique), "cause", explain.Whole(env.Lang, s)))
		stages := explain.Stages(env.Lang, s)
		for j, sentence := range explain.Links(env.Lang, s) {
			if len(stages) > 0 && stages[0].First == j {
				write("      ", stages[0].Title)
				stages = stages[1:]
			}
			write(fmt.Sprintf("%s%3d) ", strings.Repeat("  ", 3+s.Chain[j].Depth), j+1), sentence)
		}
	}
}
