package lobby

import (
	"strings"

	"grille/ui/internal/room"
	"grille/ui/internal/screen"
)

// ask opens a prompt. The key is the message of its title; key.prompt and key.note go above and below the field.
func (v visit) ask(key string, limit int, initial string, accept func(string) error) {
	v.s.Push(screen.NewPrompt(v.s, screen.Question{
		Title: key, Label: key + ".prompt", Note: key + ".note", Action: "lobby.key.confirm", Area: "lobby",
		Width: 56, Limit: limit, Initial: initial, Accept: accept,
	}))
}

func (v visit) askName(suggestion string) {
	v.ask("lobby.name", room.MaxName, strings.ReplaceAll(suggestion, "#", ""), v.visitor.Claim)
}

func (v visit) askCode() {
	v.ask("lobby.join", 256, "", func(text string) error {
		// A whole invitation may be pasted: it ends with the code.
		code := text[strings.LastIndexByte(text, ' ')+1:]
		seat, err := v.visitor.Join("", screen.Fit(code, 2*room.MaxCode))
		if err == nil {
			v.sit(seat, nil)
		}
		return err
	})
}
