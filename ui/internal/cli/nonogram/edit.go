package nonogram

import (
	"context"
	"io"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	gameboard "grille/ui/internal/board/nonogram"
	"grille/ui/internal/board/nonogram/editor"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

func editCommand(env *verb.Env) *cobra.Command {
	return &cobra.Command{
		Use: "edit [FILE]", Short: "nonogram-solver.edit", Long: "nonogram-solver.edit.long", Args: env.Args(0, 1),
		RunE: func(cmd *cobra.Command, names []string) error {
			open := func(env *screen.Env, player *store.Player) screen.Page {
				return editor.Resume(env, player, gameboard.PlayOwn)
			}
			if len(names) > 0 {
				doc, err := document(cmd.Context(), env, names[0])
				if err != nil {
					return err
				}
				open = func(env *screen.Env, player *store.Player) screen.Page {
					return editor.New(env, player, gameboard.PlayOwn, doc)
				}
			}
			return env.Interface(cmd, func(env *screen.Env, player *store.Player) (tea.Cmd, error) {
				return screen.Push(open(env, player)), nil
			})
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
