package app

import (
	"context"
	"strings"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen"
)

// ReadCode returns the puzzle in a share code, or in a whole message that
// ends with the command to open one.
func ReadCode(text string) (*board.Game, game.State, error) {
	if _, code, found := strings.Cut(text, "grille open"); found {
		text = code
	}
	letter, puzzle, err := match.ReadCode(text)
	if err != nil {
		return nil, nil, err
	}
	for _, g := range catalog.Games() {
		if g.Letter == letter {
			state, err := g.Open(puzzle)
			return g, state, err
		}
	}
	return nil, nil, &game.Error{Code: game.BadPuzzle}
}

// PlayShared starts a puzzle from a share code.
func PlayShared(s *screen.Session, g *board.Game, state game.State) {
	lang := s.Lang
	play.NewLauncher(s, g).Prepare(func(ctx context.Context) (board.Deal, error) { return g.Adopt(ctx, state, lang) })
}

// newCodePage asks for a share code, typed or pasted.
func newCodePage(s *screen.Session, text string) *screen.Prompt {
	return screen.NewPrompt(s, screen.Question{
		Title: "ui.menu.open", Label: "ui.code-prompt", Action: "key.play", Area: "ui",
		Width: 74, Limit: 2 * match.MaxCode, Initial: text,
		Accept: func(code string) error {
			g, state, err := ReadCode(code)
			if err == nil {
				PlayShared(s, g, state)
			}
			return err
		},
	})
}
