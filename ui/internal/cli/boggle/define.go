package boggle

import (
	"fmt"
	"math"

	"github.com/spf13/cobra"

	"grille/game/boggle"
	"grille/levels"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

// A definition has neither base nor definition for a word that is not in the list.
type definition struct {
	Word       string  `json:"word"`
	Base       *string `json:"base"`
	Form       *string `json:"form"`
	Definition *string `json:"definition"`
	Dated      bool    `json:"dated"`
}

func orNull(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

func defineCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "define WORD...", Short: "boggle-words.define", Long: "boggle-words.define.long", Args: env.Args(1, math.MaxInt),
		Example:           "  grille boggle define otters\n  grille boggle define --dict fr --json pieutates",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	dict := verb.Choice(cmd, "dict", string(boggle.English), []string{string(boggle.English), string(boggle.French)}, "boggle-words.flag.dict")
	asJSON := verb.JSON(cmd)
	cmd.RunE = func(_ *cobra.Command, words []string) error {
		return env.One(func(reply *verb.Reply) {
			for _, word := range words {
				m, listed := levels.Define(boggle.Language(*dict), word)
				if !listed {
					m.Word = word
					reply.Raise(verb.Unsolved)
				}
				switch {
				case *asJSON:
					verb.Encode(reply, definition{m.Word, orNull(m.Base), orNull(m.Form), orNull(m.Definition), m.Dated})
				case listed:
					printMeaning(env, reply, m)
				default:
					env.Warn(env.T("boggle-words.unlisted", "word", i18n.Plain(word), "list", env.T("boggle-words.list."+*dict)))
				}
			}
		})
	}
	return cmd
}

func printMeaning(env *verb.Env, reply *verb.Reply, m levels.Meaning) {
	heading, text := round.Meaning(env.Lang, m)
	fmt.Fprintln(reply, heading)
	reply.Paragraph("  ", text)
}
