// Package boggle is the command "grille boggle", and its verbs.
package boggle

import (
	"context"
	"maps"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
)

// Command returns the command that plays Boggle, with its verbs.
func Command(env *verb.Env, g *board.Game) *cobra.Command {
	cmd := &cobra.Command{
		Use: "boggle [BOARD|FILE]", Short: "boggle-cli.play", Long: "boggle-cli.play.long", Args: env.Args(0, 1),
		Example: "  grille boggle --dict fr --size 5\n  grille boggle --mode sprint\n  grille boggle tear/sqin/loed/mate --time 90s",
	}
	shaker := addShaker(env, cmd)
	// The shaker's flags also take files, which an option never does.
	option.AddFlags(cmd.Flags(), slices.DeleteFunc(g.Read(g.Form(env.Lang, nil)).Fields, func(f option.Field) bool { return cmd.Flags().Lookup(f.Name) != nil }))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		custom, options, ok := shaker.read()
		maps.Copy(options, option.Given(cmd.Flags()))
		if len(args) == 1 {
			if !isPath(args[0]) && len(args[0]) < 9 && !strings.Contains(args[0], "/") {
				return env.Usage("cli.unknown-command", "name", args[0], "command", cmd.CommandPath())
			}
			b, err := givenBoard(env, args[0], notationOf(custom, options, env))
			if err != nil {
				return err
			}
			custom.Board = &b
		}
		request, err := g.Request(g.Form(env.Lang, options), shaker.seed())
		switch {
		case err != nil:
			return env.InFile(g.ID, "", err)
		case !ok:
			return nil
		case custom == round.Custom{}:
			return env.Deal(cmd, g, options)
		}
		return env.Play(cmd, board.Prepare(g.ID, func(ctx context.Context) (board.Deal, error) { return custom.Deal(ctx, request) }))
	}
	cmd.AddCommand(rollCommand(env), solveCommand(env), defineCommand(env))
	return cmd
}

// notationOf returns the language in which a given board is written.
func notationOf(custom round.Custom, options match.Options, env *verb.Env) boggle.Language {
	if custom.Words != nil {
		return boggle.English
	}
	return round.Language(options, env.Lang)
}

// givenBoard returns the first board of an argument, if it can be played.
func givenBoard(env *verb.Env, arg string, language boggle.Language) (boggle.Board, error) {
	for first := range boardsOf(env, []string{arg}, language) {
		if rows, cols := first.board.Size(); max(rows, cols) > boggle.MaxSide {
			return first.board, env.Usage("boggle-cli.too-large", "name", first.source, "side", strconv.Itoa(boggle.MaxSide))
		}
		if first.err != nil {
			return first.board, env.InFile(round.ID, first.source, first.err)
		}
		return first.board, nil
	}
	return boggle.Board{}, &game.Error{Code: noBoard}
}

// isPath reports whether an argument names a file, or is plainly meant to.
func isPath(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil || arg == "-" || strings.ContainsAny(arg, `.\`) || strings.HasPrefix(arg, "/")
}

// readWords returns the word list in a file.
func readWords(env *verb.Env, name string) (*boggle.Dictionary, error) {
	if !isPath(name) {
		return nil, env.Usage("boggle-cli.no-dict", "name", name)
	}
	return verb.Read(env, round.ID, name, boggle.ReadDictionary)
}

// languageNamed returns the language that --dict names, if it is not a file.
func languageNamed(dict string) (boggle.Language, bool) {
	language := boggle.Language(strings.ToLower(dict))
	return language, language == boggle.English || language == boggle.French
}
