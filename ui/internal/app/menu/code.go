package menu

import (
	"context"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// ReadCode returns the puzzle in a share code, or in a whole message that
// ends with the command to open one.
func ReadCode(games board.Games, text string) (*board.Game, game.State, error) {
	if _, code, found := strings.Cut(text, "grille open"); found {
		text = code
	}
	letter, puzzle, err := match.ReadCode(text)
	if err != nil {
		return nil, nil, err
	}
	for _, g := range games {
		if g.Letter == letter {
			state, err := g.Open(puzzle)
			return g, state, err
		}
	}
	return nil, nil, &game.Error{Code: game.BadPuzzle}
}

// PlayShared returns the command that starts a puzzle from a share code.
func PlayShared(l i18n.Lang, g *board.Game, state game.State) tea.Cmd {
	return board.Prepare(g.ID, func(ctx context.Context) (board.Deal, error) { return g.Adopt(ctx, state, l) })
}

// newCodePage asks for a share code, or opens one that was pasted.
func newCodePage(env *screen.Env, games board.Games, pasted string) screen.Page {
	lang := env.Lang
	return widget.NewPrompt(env, widget.Question{
		Title: "ui.menu.open", Label: "ui.code-prompt", Action: "key.play", Area: "ui",
		Width: 74, Limit: 2 * match.MaxCode, Initial: i18n.Plain(pasted), Submitted: pasted != "",
		Accept: func(_ context.Context, code string) (tea.Cmd, error) {
			g, state, err := ReadCode(games, code)
			if err != nil {
				return nil, err
			}
			return PlayShared(lang, g, state), nil
		},
	})
}
