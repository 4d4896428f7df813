package nonogram

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"grille/ui/internal/board"
	gameboard "grille/ui/internal/board/nonogram"
	"grille/ui/internal/board/nonogram/editor"
	"grille/ui/internal/cli/verb"
)

func editCommand(env *verb.Env, g *board.Game) *cobra.Command {
	return &cobra.Command{
		Use: "edit [FILE]", Short: "nonogram-solver.edit", Long: "nonogram-solver.edit.long", Args: env.Args(0, 1),
		RunE: func(cmd *cobra.Command, names []string) error {
			if len(names) == 0 {
				return env.Play(cmd, g, func(l board.Launcher) { l.Session().Push(gameboard.ResumeEditor(l)) })
			}
			doc, err := document(cmd.Context(), env, names[0])
			if err != nil {
				return err
			}
			return env.Play(cmd, g, func(l board.Launcher) { l.Session().Push(gameboard.NewEditor(l, doc)) })
		},
	}
}

func document(ctx context.Context, env *verb.Env, name string) (editor.Document, error) {
	if name == "-" {
		return verb.Read(env, area, name, func(r io.Reader) (editor.Document, error) { return editor.Read(ctx, r) })
	}
	doc, err := editor.Load(ctx, name)
	if err != nil {
		return doc, env.InFile(area, name, err)
	}
	return doc, nil
}
