package boggle

import (
	"slices"

	"grille/game/internal/random"
)

// A Strength is how well a computer rival plays.
type Strength uint8

// The strengths.
const (
	Casual Strength = iota
	Keen
	Expert
)

// A temperament is how a rival looks for words.
type temperament struct {
	// search is the usual seconds between two words, on a fresh board.
	search int
	// sight is how likely a word is to be seen, in percent of one a letter shorter.
	sight int
	// common and rare are the shares of those words that it knows, and follows
	// how often it goes on from a word to a relative, all in percent.
	common, rare, follows int
}

var temperaments = [...]temperament{
	Casual: {search: 17, sight: 30, common: 50, follows: 15},
	Keen:   {search: 10, sight: 50, common: 75, rare: 3, follows: 40},
	Expert: {search: 6, sight: 80, common: 95, rare: 12, follows: 70},
}

// untimedRival is the seconds for which a rival plays an untimed round.
const untimedRival = 10 * 60

// A Find is a word, and the second of the round at which a rival enters it.
type Find struct {
	Second int
	Word   Word
}

// Rival plans a computer's round, from the words of the board as
// [Dictionary.Solve] returns them. Like a person, it sees short words first,
// follows a word with its plural or its anagram, takes time to type, and slows
// as the board runs dry. It plays no [Offensive] word.
func Rival(possible []Word, rules Rules, strength Strength, seed uint64) []Find {
	t, stream := temperaments[min(strength, Expert)], random.New(seed)
	var known []Word
	for _, w := range possible {
		share := map[Tier]int{Common: t.common, Rare: t.rare}[w.Tier]
		if len(w.Letters) >= rules.MinLength && stream.IntN(100) < share {
			known = append(known, w)
		}
	}
	limit := rules.Seconds
	if limit == 0 {
		limit = untimedRival
	}
	var finds []Find
	for second, all := 0, len(known); len(known) > 0; {
		next := -1
		if len(finds) > 0 && stream.IntN(100) < t.follows {
			next = relativeOf(finds[len(finds)-1].Word, known, rules.Language)
		}
		if next < 0 {
			next = t.spot(known, rules.MinLength, stream)
			usual := t.search * 2 * all / (all + len(known))
			second += usual/3 + stream.IntN(usual+1)
		}
		w := known[next]
		if second += 1 + len(w.Letters)/3; second >= limit {
			break
		}
		finds, known = append(finds, Find{second, w}), slices.Delete(known, next, next+1)
		limit += rules.Bonus * w.Points()
	}
	return finds
}

func relativeOf(last Word, known []Word, language Language) int {
	for _, habit := range wordHabits {
		if i := slices.IndexFunc(known, func(w Word) bool { return habit.leads(last.Letters, w.Letters, language) }); i >= 0 {
			return i
		}
	}
	return -1
}

// spot draws a word, a short one more often than a long one.
func (t temperament) spot(known []Word, minLength int, stream *random.Stream) int {
	sums, total := make([]int, len(known)), 0
	for i, w := range known {
		weight := 1000
		for range len(w.Letters) - minLength {
			weight = weight * t.sight / 100
		}
		total += weight + 1
		sums[i] = total
	}
	at, _ := slices.BinarySearch(sums, stream.IntN(total)+1)
	return at
}
