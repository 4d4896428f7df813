package nonogram

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

func explainCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "explain [FILE...]", Short: "nonogram-cli.explain", Long: "nonogram-cli.explain.long"}
	var codes []string
	for _, t := range nonogram.ColourTechniques() {
		codes = append(codes, t.Code)
	}
	upTo := verb.Choice(cmd, "up-to", "contradiction", codes, "nonogram-cli.flag.up-to")
	var cell cellName
	cmd.Flags().Var(&cell, "cell", "nonogram-colour.flag.cell")
	asJSON, jobs, picture := verb.JSON(cmd), verb.Jobs(cmd), pictureFlag(cmd, env)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		items, err := pictureOrFiles(cmd, env, *picture, names)
		if err != nil {
			return err
		}
		return verb.Batch[item]{Jobs: *jobs, Items: items, Work: func(ctx context.Context, it item, reply *verb.Reply) {
			if it.err != nil {
				reply.Unreadable(*asJSON, area, it.file, it.err)
				return
			}
			if cell.text != "" {
				ask(ctx, env.Lang, it, cell.Cell, *asJSON, reply)
				return
			}
			e := explain(ctx, env.Lang, it.puzzle, *upTo)
			if !e.Solved {
				reply.Raise(verb.Unsolved)
			}
			if nonogram.Solve(ctx, it.puzzle, nonogram.LineLogic).Verdict == game.None {
				reply.Warn(verb.Unsolved, area, it.file, &game.Error{Code: game.NoSolution})
			}
			if *asJSON {
				verb.Encode(reply, e)
			} else {
				e.print(reply, env.Lang, it)
			}
		}}.Run(cmd.Context(), env)
	}
	return cmd
}

type explanation struct {
	Puzzle   string         `json:"puzzle"`
	Colours  []colourRecord `json:"colours,omitempty"`
	Solved   bool           `json:"solved"`
	Solution []string       `json:"solution"`
	// Candidates has, for each cell, what it may still be: "#", "." or "#.", and likewise in colour.
	Candidates []string     `json:"candidates,omitempty"`
	Steps      []stepRecord `json:"steps"`
	rows       []string
}

type stepRecord struct {
	Technique string       `json:"technique"`
	Text      string       `json:"text"`
	Place     []cellRecord `json:"place"`
	// Remove stays empty: every step decides its cells.
	Remove []cellRecord `json:"remove"`
}

type cellRecord struct {
	verb.Cell
	Filled bool `json:"filled"`
	// Colour is the character of a cell filled in colour.
	Colour string `json:"colour,omitempty"`
}

func explain(ctx context.Context, l i18n.Lang, p *nonogram.Puzzle, upTo string) explanation {
	e := explanation{Puzzle: oneLine(p), Colours: colourRecords(p), Steps: []stepRecord{}}
	chars := symbols(p)
	cells := slices.Repeat([]byte{'?'}, p.Width()*p.Height())
	for step := range nonogram.Explain(ctx, nonogram.NewState(p), nonogram.ExplainOptions{UpTo: upTo}) {
		record := stepRecord{Technique: step.Technique, Text: words.Whole(l, step), Remove: []cellRecord{}}
		for i, place := range slices.Concat(step.Fill, step.Cross) {
			cell, filled := step.Line.Cell(place), i < len(step.Fill)
			placed, char := cellRecord{Cell: verb.CellOf(cell), Filled: filled}, chars[0]
			if i < len(step.Colours) {
				char = chars[step.Colours[i]]
				placed.Colour = string(rune(char))
			} else if filled {
				char = chars[1]
			}
			record.Place, cells[cell.Row*p.Width()+cell.Col] = append(record.Place, placed), char
		}
		e.Steps = append(e.Steps, record)
	}
	picture, _ := nonogram.NewColourPicture(p.Width(), p.Height(), p.Palette(), func(row, col int) int { // p has that size
		return max(strings.IndexByte(chars, cells[row*p.Width()+col]), 0)
	})
	if e.Solved = p.SolvedBy(picture); e.Solved {
		e.Solution, e.rows = picture.Rows(), picture.Rows()
		return e
	}
	for row := range slices.Chunk(cells, p.Width()) {
		e.rows = append(e.rows, string(row))
	}
	for _, cell := range cells {
		e.Candidates = append(e.Candidates, strings.Replace(string(cell), "?", chars[1:]+".", 1))
	}
	return e
}

// oneLine writes a puzzle so that the other verbs read it back: as a Tatham id,
// or in XML if it has colours.
func oneLine(p *nonogram.Puzzle) string {
	if p.Palette() != nil {
		return strings.ReplaceAll(p.XML(), "\n", "")
	}
	var clues []string
	add := func(clue []int) { clues = append(clues, strings.Join(words.Numbers(clue)[:len(clue)], ".")) }
	for col := range p.Width() {
		add(p.Column(col))
	}
	for row := range p.Height() {
		add(p.Row(row))
	}
	return fmt.Sprintf("%dx%d:%s", p.Width(), p.Height(), strings.Join(clues, "/"))
}

func (e explanation) print(reply *verb.Reply, l i18n.Lang, it item) {
	fmt.Fprintln(reply, it.label())
	for i, step := range e.Steps {
		fmt.Fprintf(reply, "%3d. %s\n", i+1, l.T("error.at", "place", words.Technique(l, step.Technique), "cause", step.Text))
	}
	ending := l.N("nonogram-cli.solved", len(e.Steps))
	if !e.Solved {
		ending = l.N("nonogram-cli.stuck", strings.Count(strings.Join(e.rows, ""), "?"))
	}
	fmt.Fprintf(reply, "%s\n%s\n%s\n", ending, strings.Join(e.rows, "\n"), legend(l, it.puzzle))
}
