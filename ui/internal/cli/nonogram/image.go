package nonogram

import (
	"io"
	"time"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/cli/verb"
)

func fromImageCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "from-image PICTURE", Short: "nonogram-solver.from-image", Long: "nonogram-solver.from-image.long",
		Args: env.Args(0, 1),
	}
	size := gridSize{Size: square(25), single: true}
	cmd.Flags().Var(&size, "size", "nonogram-solver.flag.image-size")
	invert := cmd.Flags().Bool("invert", false, "nonogram-solver.flag.invert")
	title := cmd.Flags().String("title", "", "nonogram-solver.flag.title")
	colours, write := coloursFlag(cmd), formatFlag(env, cmd)
	cmd.RunE = func(cmd *cobra.Command, names []string) error {
		if *invert && *colours > 1 {
			return env.Usage("nonogram-colour.invert-and-colours")
		}
		options := nonogram.ImageOptions{
			Width: size.Width, Height: size.Height, Fit: size.single, Invert: *invert,
			Colours: int(*colours), NoEnlarge: !cmd.Flags().Changed("size"),
		}
		var changed []game.Cell
		picture, err := verb.Read(env, area, append(names, "-")[0], func(r io.Reader) (picture *nonogram.Picture, err error) {
			if verb.IsTerminal(env.Err) {
				defer time.AfterFunc(time.Second, func() { env.Warn(env.T("nonogram-solver.still-working")) }).Stop()
			}
			picture, changed, err = nonogram.FromImage(cmd.Context(), r, options)
			return picture, err
		})
		if err != nil {
			return err
		}
		const mostNamed = 8
		if len(changed) > mostNamed {
			env.Warn(env.N("nonogram-solver.changed-many", len(changed)))
		} else if len(changed) > 0 {
			env.Warn(env.N("nonogram-solver.changed", len(changed), "cells", env.Cells(changed)))
		}
		return write(picture.Puzzle().WithTitle(*title))
	}
	return cmd
}
