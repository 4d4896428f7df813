package nonogram

import (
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
			doc, err := editor.Load(cmd.Context(), names[0])
			if err != nil {
				return env.InFile(area, names[0], err)
			}
			return env.Play(cmd, g, func(l board.Launcher) { l.Session().Push(gameboard.NewEditor(l, doc)) })
		},
	}
}
