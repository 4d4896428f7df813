package boggle

import (
	"context"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/random"
	"grille/game/internal/text"
)

const (
	facesOfADie = 6
	maxDiceFile = 64 << 10 // bytes
)

// Dice are a set of 16 or 25 dice.
type Dice struct{ dice [][facesOfADie]byte }

// ReadDice reads a die a line: six letters, or seven of which "qu" is one face.
// Letter case, separators, blank lines, comments and a title are ignored. The
// error joins every fault of the file.
func ReadDice(r io.Reader, language Language) (Dice, error) {
	lines, err := text.Lines(r, maxDiceFile)
	if err != nil {
		return Dice{}, err
	}
	var numbers []int
	for i, line := range lines {
		if !isFiller(line) {
			numbers = append(numbers, i+1)
		}
	}
	var set Dice
	var faults []error
	for i, number := range numbers {
		die, err := parseDie(lines[number-1], language)
		if len(set.dice) == 0 && i+1 < len(numbers) && isDiceTitle(lines[number-1], lines[numbers[i+1]-1], err == nil, len(numbers)-i-1) {
			continue
		}
		if set.dice = append(set.dice, die); err != nil {
			err.Line = number
			faults = append(faults, err)
		}
	}
	if set.Side() == 0 {
		faults = append(faults, fault(DiceCount, 0, details{"count": strconv.Itoa(len(set.dice))}))
	}
	if len(faults) > 0 {
		return Dice{}, errors.Join(faults...)
	}
	return set, nil
}

// isDiceTitle reports whether a line heads the file: it is made of words and a
// whole set follows it, or it is much longer than a mistyped die.
func isDiceTitle(line, next string, readsAsDie bool, following int) bool {
	tokens := strings.FieldsFunc(line, isSeparator)
	switch following {
	case 15, 24:
		return false
	case 16, 25:
		return !readsAsDie || isTitle(tokens) || styleOf(line) != styleOf(next)
	}
	return !readsAsDie && len(strings.Join(tokens, "")) > facesOfADie+2
}

func parseDie(line string, language Language) (die [facesOfADie]byte, err *game.Error) {
	tokens := strings.FieldsFunc(line, isSeparator)
	if len(tokens) > 1 && isNumber(strings.TrimRight(tokens[0], ":)")) && len(strings.Join(tokens[1:], "")) >= facesOfADie {
		tokens = tokens[1:] // the dice are numbered
	}
	written := strings.Join(tokens, "")
	faces, err := parseFaces(written, language, false)
	if err != nil {
		return die, err
	}
	if len(faces) == facesOfADie+1 {
		faces, _ = parseFaces(strings.Replace(strings.ToLower(written), "qu", "[qu]", 1), language, false)
	}
	if len(faces) != facesOfADie {
		return die, fault(DieFaces, 0, details{"text": excerpt(written), "count": strconv.Itoa(len(faces))})
	}
	return [facesOfADie]byte(faces), nil
}

// letterWeights are how often each letter, from a to z, is drawn for a random
// die: about its share of the language's words, in thousandths.
var letterWeights = map[Language][alphabet]int{
	English: {90, 19, 38, 34, 140, 13, 27, 25, 90, 3, 9, 52, 28, 66, 72, 29, 3, 70, 90, 66, 36, 10, 9, 4, 17, 5},
	French:  {105, 14, 34, 24, 190, 13, 16, 12, 100, 3, 2, 42, 26, 73, 62, 24, 5, 84, 96, 70, 42, 10, 1, 3, 4, 9},
}

// RandomDice makes side×side dice, 16 or 25, with no letter twice on a die.
// Letters are drawn as often as the language uses them.
func RandomDice(side int, language Language, seed uint64) (Dice, error) {
	if side != 4 && side != 5 {
		return Dice{}, fault(DiceCount, 0, details{"count": strconv.Itoa(side * side)})
	}
	weights, ok := letterWeights[language]
	if !ok {
		weights = letterWeights[English]
	}
	var bag []byte
	for letter, weight := range weights {
		bag = append(bag, slices.Repeat([]byte{language.faceOf('a' + byte(letter))}, weight)...)
	}
	stream := random.New(^seed) // not the stream that shakes them
	set := Dice{make([][facesOfADie]byte, side*side)}
	for i := range set.dice {
		for n := 0; n < facesOfADie; {
			if face := bag[stream.IntN(len(bag))]; !slices.Contains(set.dice[i][:n], face) {
				set.dice[i][n] = face
				n++
			}
		}
	}
	return set, nil
}

// Side returns the side of the board that the dice fill: 4 or 5.
func (d Dice) Side() int {
	switch len(d.dice) {
	case 16:
		return 4
	case 25:
		return 5
	}
	return 0
}

// Strings returns each die as a line that [ReadDice] reads in that language.
func (d Dice) Strings(language Language) []string {
	lines := make([]string, len(d.dice))
	for i, die := range d.dice {
		row := Board{1, facesOfADie, string(die[:])}.Notation(language)
		lines[i] = strings.ToUpper(strings.TrimSuffix(row, "/"))
	}
	return lines
}

// Shake shuffles the dice and picks a face of each.
func (d Dice) Shake(seed uint64) Board { return d.shake(random.New(seed)) }

func (d Dice) shake(stream *random.Stream) Board {
	faces := make([]byte, len(d.dice))
	for i, die := range stream.Perm(len(d.dice)) {
		faces[i] = d.dice[die][stream.IntN(facesOfADie)]
	}
	return Board{d.Side(), d.Side(), string(faces)}
}

// A lively board has this many common words for each of its dice, and one
// common word this much longer than the shortest allowed.
const (
	livelyWordsPerDie = 2
	livelyExtraLength = 3
	livelyShakes      = 100
)

// ShakeLively shakes until the board is not dull: it has two common words
// for each die, and a long one. Dice that cannot do so in a hundred shakes
// give the best board of those. [Word.Regraded] keeps a seed's board the same
// when a list is graded anew.
func (d Dice) ShakeLively(ctx context.Context, seed uint64, words *Dictionary, minLength int) (Board, error) {
	stream := random.New(seed)
	var best Board
	most := -1
	for range livelyShakes {
		board := d.shake(stream)
		found, err := words.Solve(ctx, board, minLength)
		if err != nil {
			return Board{}, err
		}
		found = slices.DeleteFunc(found, func(w Word) bool { return (w.Tier == Common) == w.Regraded })
		if len(found) >= livelyWordsPerDie*len(d.dice) && len(found[0].Letters) >= minLength+livelyExtraLength {
			return board, nil
		}
		if len(found) > most {
			best, most = board, len(found)
		}
	}
	return best, nil
}
