package sudoku

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/cli/verb"
)

type techniqueResult struct {
	Technique string       `json:"technique"`
	Level     sudoku.Level `json:"level"`
	Name      string       `json:"name"`
	Lesson    string       `json:"lesson"`
}

func techniquesCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "techniques [TECHNIQUE]", Short: "sudoku-coach.techniques", Long: "sudoku-coach.techniques.long",
		Example: "  grille sudoku techniques\n  grille sudoku techniques x-wing",
		Args:    env.Args(0, 1), ValidArgsFunction: completeTechnique,
	}
	asJSON, long := verb.JSON(cmd), cmd.Flags().BoolP("long", "l", false, "sudoku-coach.techniques.names")
	variants := cmd.Flags().Bool("variants", false, "sudoku-coach.techniques.variants")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		techniques := sudoku.Techniques()
		if *variants {
			techniques = sudoku.VariantTechniques()
		}
		if len(args) > 0 && slices.Contains(sudoku.Variants(), args[0]) && !*asJSON {
			return env.One(func(reply *verb.Reply) {
				reply.WriteString(explain.VariantName(env.Lang, args[0]) + "\n\n")
				reply.Paragraph("", explain.VariantLesson(env.Lang, args[0]))
			})
		}
		if len(args) > 0 {
			t, err := techniqueNamed(env, args[0])
			if err != nil {
				return err
			}
			techniques = []sudoku.Technique{t}
		}
		return env.One(func(reply *verb.Reply) {
			for _, t := range techniques {
				name, lesson := explain.Name(env.Lang, t.Code), explain.Lesson(env.Lang, t.Code)
				switch {
				case *asJSON:
					verb.Encode(reply, techniqueResult{t.Code, t.Level, name, lesson})
				case len(args) > 0:
					fmt.Fprintf(reply, "%s (%s)\n\n", name, t.Level)
					reply.Paragraph("", lesson)
				case *long || verb.IsTerminal(env.Out):
					fmt.Fprintf(reply, "%-23s%-12s%s\n", t.Code, t.Level, name)
				default:
					fmt.Fprintln(reply, t.Code)
				}
			}
		})
	}
	return cmd
}

func techniqueNamed(env *verb.Env, code string) (sudoku.Technique, error) {
	techniques := append(sudoku.Techniques(), sudoku.VariantTechniques()...)
	i := slices.IndexFunc(techniques, func(t sudoku.Technique) bool { return strings.EqualFold(t.Code, code) })
	if i < 0 {
		return sudoku.Technique{}, env.Usage("sudoku.error.unknown-technique", "technique", code)
	}
	return techniques[i], nil
}

// techniqueFlag adds a flag that takes a technique's code. There are too many
// to list in the help. The function returns the code, or "" if none was given.
func techniqueFlag(env *verb.Env, cmd *cobra.Command, name, usage string) func() (string, error) {
	code := cmd.Flags().String(name, "", usage)
	// This fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(name, completeTechnique)
	return func() (string, error) {
		if !cmd.Flags().Changed(name) {
			return "", nil
		}
		t, err := techniqueNamed(env, *code)
		return t.Code, err
	}
}

func completeTechnique(*cobra.Command, []string, string) (codes []string, _ cobra.ShellCompDirective) {
	for _, t := range sudoku.Techniques() {
		codes = append(codes, t.Code)
	}
	return codes, cobra.ShellCompDirectiveNoFileComp
}
