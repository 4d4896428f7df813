package nonogram

import (
	"iter"
	"slices"

	"github.com/spf13/cobra"

	"grille/levels"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

// pictureFlag adds --picture to a command, and completes its value.
func pictureFlag(cmd *cobra.Command, env *verb.Env) *string {
	id := cmd.Flags().String("picture", "", "nonogram-list.flag.picture")
	completePictures(cmd, env)
	return id
}

func completePictures(cmd *cobra.Command, env *verb.Env) {
	// This fails only for a flag that is missing, or already has a completion.
	_ = cmd.RegisterFlagCompletionFunc("picture", func(*cobra.Command, []string, string) (ids []string, _ cobra.ShellCompDirective) {
		for _, record := range pictureRecords(env.Lang) {
			ids = append(ids, record.ID)
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	})
}

// pictureOrFiles yields the picture that --picture names, or else the puzzles of the files.
func pictureOrFiles(cmd *cobra.Command, env *verb.Env, id string, names []string) (iter.Seq[item], error) {
	if !cmd.Flags().Changed("picture") {
		return puzzles(env, names), nil
	}
	if len(names) > 0 {
		return nil, env.Usage("nonogram-list.picture-and-files")
	}
	picture, found := levels.PictureByID(id)
	if !found {
		return nil, env.Usage("nonogram-list.no-picture", "id", i18n.Plain(id))
	}
	return slices.Values([]item{{file: id, number: 1, puzzle: picture.Puzzle().WithTitle(picture.Name(string(env.Lang)))}}), nil
}
