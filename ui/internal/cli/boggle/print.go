package boggle

import (
	"context"
	"iter"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/board"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/print"
)

// PrintSource gives "grille print boggle" its flags and its boards.
func PrintSource(env *verb.Env, _ *board.Game, cmd *cobra.Command) verb.PrintSource {
	shaker := addShaker(env, cmd)
	return func(files []string, seeds iter.Seq[uint64]) (iter.Seq[verb.PrintJob], error) {
		custom, options, ok := shaker.read()
		if !ok {
			return nil, nil
		}
		language := round.Language(options, env.Lang)
		enter := func(ctx context.Context, in input, reply *verb.Reply) (entry print.Entry, ok bool) {
			if rows, cols := in.board.Size(); max(rows, cols) > boggle.MaxSide {
				reply.Warn(verb.Unreadable, "print", in.source, &game.Error{Code: "too-large", Details: map[string]string{"limit": strconv.Itoa(boggle.MaxSide)}})
				return entry, false
			}
			if in.err == nil {
				entry, in.err = boardEntry(ctx, env, in.board, language, custom.Words)
			}
			if in.err != nil {
				reply.Warn(verb.Unreadable, round.ID, in.source, in.err)
			}
			return entry, in.err == nil
		}
		if len(files) > 0 {
			boards := boardsOf(env, files, notationOf(custom, options, env))
			return verb.PrintJobs(boards, enter), env.RefuseWithFiles(cmd, "dice", "size", "allow-dull")
		}
		return verb.PrintJobs(seeds, func(ctx context.Context, seed uint64, reply *verb.Reply) (print.Entry, bool) {
			b, _, err := custom.Shake(ctx, options, env.Lang, seed)
			return enter(ctx, input{board: b, err: err}, reply)
		}), nil
	}
}

// boardEntry solves a board with the player's own words, or if they are nil with those of a language.
func boardEntry(ctx context.Context, env *verb.Env, b boggle.Board, language boggle.Language, own *boggle.Dictionary) (print.Entry, error) {
	dictionary, name := own, env.T("boggle.own-words")
	if own == nil {
		dictionary, name = levels.Words(language), env.T("boggle.option.dict."+string(language))
	}
	least := boggle.ClassicRules(b, language).MinLength
	words, err := dictionary.Solve(ctx, b, least)
	if own != nil {
		words = slices.DeleteFunc(words, isOffensive)
	}
	entry := print.Boggle(env.Lang, b, words)
	entry.Detail = name + " · " + env.T("print.at-least", "n", strconv.Itoa(least))
	return entry, err
}

// isOffensive asks both embedded lists, since a player's own has no tiers and no known language.
func isOffensive(w boggle.Word) bool {
	return slices.ContainsFunc([]boggle.Language{boggle.English, boggle.French}, func(language boggle.Language) bool {
		known, _ := levels.Words(language).Lookup(w.Spelling)
		return known.Tier == boggle.Offensive
	})
}
