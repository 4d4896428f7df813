package levels

import (
	"bytes"
	"embed"
	"fmt"
	"slices"
	"sync"

	"grille/game/boggle"
)

//go:generate go run ./internal/wordlists -o boggle

var (
	//go:embed boggle/dice
	diceFiles embed.FS
	//go:embed boggle/en.words
	englishPacked []byte
	//go:embed boggle/fr.words
	frenchPacked []byte
	//go:embed boggle/NOTICE
	wordListNotice string

	englishWords = sync.OnceValue(func() *boggle.Dictionary { return embedded(boggle.Unpack(englishPacked)) })
	frenchWords  = sync.OnceValue(func() *boggle.Dictionary { return embedded(boggle.Unpack(frenchPacked)) })

	englishFamily = sync.OnceValue(func() *boggle.Dictionary { return englishWords().Family() })
	frenchFamily  = sync.OnceValue(func() *boggle.Dictionary { return frenchWords().Family() })
)

// embedded passes on content that the tests have shown to be readable.
func embedded[T any](content T, err error) T {
	if err != nil {
		panic(fmt.Sprintf("levels: embedded content is damaged: %v", err))
	}
	return content
}

// Words returns the word list of a language, fit for a family: it accepts
// sexual and coarse words, and volunteers none. It is decoded at the first call.
func Words(language boggle.Language) *boggle.Dictionary {
	if language == boggle.French {
		return frenchFamily()
	}
	return englishFamily()
}

// AdultWords returns the same words as [Words], and grades the coarse ones like
// any other. Slurs and obscenities are still never volunteered.
func AdultWords(language boggle.Language) *boggle.Dictionary {
	if language == boggle.French {
		return frenchWords()
	}
	return englishWords()
}

// WordListNotice returns the credits and licences of the word lists and their meanings.
func WordListNotice() string { return wordListNotice }

// A DiceSet names dice that come with grille.
type DiceSet struct {
	Name     string
	Language boggle.Language
	Side     int
}

// diceSets has the default for each language and side first.
var diceSets = []DiceSet{
	{"en-new", boggle.English, 4},
	{"en-classic", boggle.English, 4},
	{"en-big", boggle.English, 5},
	{"en-master", boggle.English, 5},
	{"fr", boggle.French, 4},
	{"fr-big", boggle.French, 5},
}

// DiceSets lists the dice. The first set of a language and side is its usual one.
func DiceSets() []DiceSet { return slices.Clone(diceSets) }

// Dice returns the set of that name, and reports whether there is one.
func Dice(name string) (boggle.Dice, bool) {
	i := slices.IndexFunc(diceSets, func(set DiceSet) bool { return set.Name == name })
	if i < 0 {
		return boggle.Dice{}, false
	}
	return allDice()[i], true
}

var allDice = sync.OnceValue(func() (all []boggle.Dice) {
	for _, set := range diceSets {
		file := embedded(diceFiles.ReadFile("boggle/dice/" + set.Name + ".txt"))
		all = append(all, embedded(boggle.ReadDice(bytes.NewReader(file), set.Language)))
	}
	return all
})
