package boggle

import (
	"context"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/i18n"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// familySetting keeps sexual and coarse words out of all that the game volunteers.
var familySetting = option.Switch{Area: ID, Name: "family", Default: true}

// A solution is the dictionary that judges a round, and the words of its board. It is zero until they are known.
type solution struct {
	words    *boggle.Dictionary
	possible []boggle.Word
	family   bool
}

func solve(ctx context.Context, state *boggle.State, family bool) (s solution, err error) {
	s.words, s.family = wordsFor(state, family), family
	s.possible, err = s.words.Solve(ctx, state.Board(), state.Rules().MinLength)
	return s, err
}

func listOf(language boggle.Language, family bool) *boggle.Dictionary {
	if family {
		return levels.Words(language)
	}
	return levels.AdultWords(language)
}

// wordsFor returns the dictionary that judges a round.
func wordsFor(state *boggle.State, family bool) *boggle.Dictionary {
	embedded := listOf(state.Rules().Language, family)
	spellings, carried := state.OwnWords()
	if !carried {
		return embedded
	}
	// A player's list has no tiers, so it borrows those of the embedded one,
	// unless that knows so few of its words that it is in another language.
	words, common := make([]boggle.Word, len(spellings)), 0
	for i, spelling := range spellings {
		known, _ := embedded.Lookup(spelling)
		if words[i] = (boggle.Word{Spelling: spelling, Tier: known.Tier}); known.Tier == boggle.Common {
			common++
		}
	}
	for i := range words {
		if common*4 < len(words) && words[i].Tier == boggle.Rare {
			words[i].Tier = boggle.Common
		}
	}
	return boggle.NewDictionary(words)
}

// spelt gives a state's words their spellings and tiers.
func (s solution) spelt(words []boggle.Word) []boggle.Word {
	for i, w := range words {
		if known, ok := s.words.Lookup(w.Letters); ok {
			words[i].Spelling, words[i].Tier = known.Spelling, known.Tier
		}
	}
	return words
}

// word returns the word of the board that has some letters, or a blank one.
func (s solution) word(letters string) boggle.Word {
	if i := slices.IndexFunc(s.possible, func(w boggle.Word) bool { return w.Letters == letters }); i >= 0 {
		return s.possible[i]
	}
	return boggle.Word{}
}

// label returns a word as it is shown.
func label(w boggle.Word, ascii bool) string {
	if ascii {
		return strings.ToUpper(w.Letters)
	}
	return strings.ToUpper(w.Spelling)
}

// A meaning is what a word is, worded.
type meaning struct{ spelling, heading, text string }

// define looks a word up. With the family setting, a withheld word gets no definition.
func (s solution) define(l i18n.Lang, language boggle.Language, w boggle.Word) meaning {
	m, _ := levels.Define(language, w.Spelling) // a player's own word may have none
	if s.family && w.Tier == boggle.Offensive {
		m = levels.Meaning{}
	}
	m.Word = strings.ToUpper(w.Spelling)
	heading, text := Meaning(l, m)
	return meaning{w.Spelling, heading, text}
}

// Meaning words a word's base form and its definition.
func Meaning(l i18n.Lang, m levels.Meaning) (heading, text string) {
	heading, text = m.Word, m.Definition
	if m.Form != "" {
		heading = l.T("boggle-words.inflected", "word", m.Word, "base", m.Base, "form", l.T("boggle-words.form."+m.Form))
	}
	if m.Dated {
		text = l.T("boggle-words.dated", "definition", text)
	} else if text == "" {
		text = l.T("boggle-words.undefined")
	}
	return heading, text
}

// view always takes the same room, so that the dice stay where they are. A note comes last, if it fits.
func (m meaning) view(env *screen.Env, note string, width, height int) string {
	t, text := env.Theme, ""
	if m.spelling != "" {
		text = widget.Column(lipgloss.Left, 0, widget.Paragraph(t.Title, m.heading, width), widget.Paragraph(t.Text, m.text, width))
		if note = widget.Paragraph(t.Muted, note, width); widget.Height(text)+widget.Height(note) <= height {
			text = widget.Column(lipgloss.Left, 0, text, note)
		}
	}
	return lipgloss.NewStyle().Width(width).Height(height).MaxHeight(height).Render(text)
}
