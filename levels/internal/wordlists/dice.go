package main

import (
	"bytes"
	"cmp"
	"slices"

	"grille/game/boggle"
)

// bigDice designs 25 dice for a language. Every letter gets one of the 150
// faces, and the rest go by its share of the common words. Dealing them with
// the vowels first gives each die a like number, and no letter twice.
func bigDice(words []boggle.Word) []byte {
	const dice, faces = 25, 6
	var uses, seats [26]int
	for _, w := range words {
		if letters, _ := boggle.Fold(w.Spelling); w.Tier == boggle.Common {
			for _, letter := range letters {
				uses[letter-'a']++
			}
		}
	}
	order := []byte("eaiouysrntlcmpdgbfvhzqjxkw")
	for range dice*faces - len(order) {
		next := slices.MaxFunc(order, func(a, b byte) int { // the Sainte-Laguë method
			return cmp.Compare(uses[a-'a']*(2*seats[b-'a']+3), uses[b-'a']*(2*seats[a-'a']+3))
		})
		seats[next-'a']++
	}
	lines := make([][]byte, dice)
	dealt := 0
	for _, letter := range order {
		for range seats[letter-'a'] + 1 {
			lines[dealt%dice] = append(lines[dealt%dice], letter-'a'+'A', ' ')
			dealt++
		}
	}
	var file []byte
	for _, line := range lines {
		file = append(append(file, bytes.TrimSpace(line)...), '\n')
	}
	return file
}
