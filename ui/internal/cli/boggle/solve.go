package boggle

import (
	"context"
	"fmt"
	"iter"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/boggle"
	"grille/levels"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/widget"
)

const noBoard = "no-board"

// An input is a board that was read, or why it could not be.
type input struct {
	board  boggle.Board
	source string
	err    error
}

// boardsOf yields the boards that arguments give or name, or those on standard input.
func boardsOf(env *verb.Env, args []string, language boggle.Language) iter.Seq[input] {
	if len(args) == 0 {
		args = []string{"-"}
	}
	return func(yield func(input) bool) {
		for _, arg := range args {
			if !isPath(arg) {
				b, err := boggle.ParseBoard(arg, language)
				if !yield(input{b, widget.Fit(arg, 40), err}) {
					return
				}
				continue
			}
			for file := range env.Files([]string{arg}) {
				if !yieldFile(file, language, yield) {
					return
				}
			}
		}
	}
}

func yieldFile(file verb.Input, language boggle.Language, yield func(input) bool) bool {
	if file.Err != nil {
		return yield(input{source: file.Name, err: file.Err})
	}
	empty := true
	for b, err := range boggle.ReadBoards(file, language) {
		if empty = false; !yield(input{b, file.Name, err}) {
			return false
		}
	}
	return !empty || yield(input{source: file.Name, err: &game.Error{Code: noBoard}})
}

type solver struct {
	env             *verb.Env
	words           *boggle.Dictionary
	language        boggle.Language
	minLength       *int
	asJSON, asCount *bool
}

func solveCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "solve [BOARD|FILE...]", Short: "boggle-cli.solve", Long: "boggle-cli.solve.long",
		Example: "  grille boggle solve tearsqinloedmate\n  grille boggle solve --dict fr --min 5 jous/ater/lien/grap\n  grille boggle solve --count boards.txt",
	}
	dict, jobs := addDict(cmd, string(boggle.English)), verb.Jobs(cmd)
	s := solver{
		env: env, minLength: verb.Count(cmd, "min", "", 3, "boggle-cli.flag.min"),
		asJSON: verb.JSON(cmd), asCount: cmd.Flags().Bool("count", false, "boggle-cli.flag.count"),
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		var named bool
		if s.language, named = languageNamed(*dict); named {
			s.words = levels.Words(s.language)
		} else if s.words, err = readWords(env, *dict); err != nil {
			return err
		}
		if !named {
			s.language = boggle.English
		}
		return verb.Batch[input]{Jobs: *jobs, Items: boardsOf(env, args, s.language), Work: s.solve}.Run(cmd.Context(), env)
	}
	return cmd
}

func (s *solver) solve(ctx context.Context, in input, reply *verb.Reply) {
	report := s.list
	if *s.asCount && !*s.asJSON {
		report = s.count
	}
	if in.err == nil {
		in.err = report(ctx, in.board, reply)
	}
	if in.err != nil {
		reply.Unreadable(*s.asJSON, round.ID, in.source, in.err)
	}
}

func (s *solver) count(ctx context.Context, b boggle.Board, reply *verb.Reply) error {
	words, score, err := s.words.Count(ctx, b, *s.minLength)
	if err == nil {
		fmt.Fprintf(reply, "%s\t%d\t%d\n", b.Notation(s.language), words, score)
	}
	return err
}

type solution struct {
	Board string   `json:"board"`
	Score int      `json:"score"`
	Words []string `json:"words"`
}

func (s *solver) list(ctx context.Context, b boggle.Board, reply *verb.Reply) error {
	words, err := s.words.Solve(ctx, b, *s.minLength)
	if err != nil {
		return err
	}
	out := solution{Board: b.Notation(s.language), Words: make([]string, len(words))}
	for i, w := range words {
		if out.Score, out.Words[i] = out.Score+w.Points(), w.Spelling; s.env.ASCII {
			out.Words[i] = w.Letters
		}
	}
	if *s.asJSON {
		verb.Encode(reply, out)
		return nil
	}
	fmt.Fprintln(reply, s.env.T("boggle-cli.solved", "board", out.Board, "words", s.env.N("boggle.words", len(words)), "points", s.env.N("play.points", out.Score)))
	// A paragraph for each length, led by that length.
	for start, end := 0, 0; start < len(words); start = end {
		length := len(words[start].Letters)
		for end < len(words) && len(words[end].Letters) == length {
			end++
		}
		reply.Paragraph(fmt.Sprintf("%4d  ", length), strings.Join(out.Words[start:end], " "))
	}
	return nil
}
