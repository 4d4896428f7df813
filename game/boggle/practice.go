package boggle

import (
	"context"
	"slices"
	"strings"

	"grille/game"
	"grille/game/internal/random"
)

// A Recipe describes a practice board.
type Recipe struct {
	Dice  Dice
	Words *Dictionary
	// Rules give the language and the shortest word.
	Rules Rules
	// Include are words to put on the board, the most wanted first. As many are
	// placed as fit, on faces that the dice may not have.
	Include []string
	// Habit, if set, is the one that the board must exercise.
	Habit Habit
	Seed  uint64
}

// A Practice is a board with something to find.
type Practice struct {
	Board Board
	// Included are the words of [Recipe.Include] that are on the board.
	Included []Word
	// Targets are a few common words that the habit finds. Each names the word to
	// show the player, except in a [Cluster], where all go through Corner.
	Targets []Lead
	Corner  []game.Cell
}

const (
	practiceShakes  = 120
	practiceTargets = 5
	mostIncluded    = 12
)

// Practise deals the best of some shakes: the one with the most words to
// include, then with enough targets, then with the most common words.
func Practise(ctx context.Context, r Recipe) (Practice, error) {
	if r.Dice.Side() == 0 || r.Words == nil || !r.Rules.valid() || r.Habit != "" && r.Habit != Cluster && !slices.Contains(wordHabits, r.Habit) {
		return Practice{}, fault(BadRules, 0, nil)
	}
	stream, wanted := random.New(r.Seed), r.wanted()
	var best Practice
	var bestMerit []int
	for range practiceShakes {
		p := Practice{Board: r.plant(wanted, stream)}
		possible, err := r.Words.Solve(ctx, p.Board, r.Rules.MinLength)
		if err != nil {
			return Practice{}, err
		}
		priority := 0
		for i, letters := range wanted {
			if at := slices.IndexFunc(possible, func(w Word) bool { return w.Letters == letters }); at >= 0 {
				p.Included, priority = append(p.Included, possible[at]), priority|1<<(mostIncluded-i)
			}
		}
		common := slices.DeleteFunc(possible, func(w Word) bool { return w.Tier != Common })
		p.aim(r, common, stream)
		// Beyond being lively, more words would only make every board alike.
		merit := []int{min(len(p.Targets), 1), priority, len(p.Targets), min(len(common), 2*livelyWordsPerDie*len(r.Dice.dice))}
		if slices.Compare(merit, bestMerit) > 0 {
			best, bestMerit = p, merit
		}
		if len(p.Included) == len(wanted) && (r.Habit == "" || len(p.Targets) == practiceTargets) && merit[3] < len(common) {
			break
		}
	}
	if r.Habit != "" && len(best.Targets) == 0 {
		return Practice{}, fault(noPractice, 0, nil)
	}
	return best, nil
}

// wanted returns the letters of the words to include that could be played.
func (r Recipe) wanted() (words []string) {
	for _, spelling := range r.Include {
		w, listed := r.Words.Lookup(spelling)
		if listed && w.Tier != Offensive && len(w.Letters) >= r.Rules.MinLength && len(words) < mostIncluded && !slices.Contains(words, w.Letters) {
			words = append(words, w.Letters)
		}
	}
	return words
}

// plant shakes the dice, then writes over them each word that still fits.
func (r Recipe) plant(words []string, stream *random.Stream) Board {
	b := r.Dice.shake(stream)
	p := planter{board: b, faces: []byte(b.faces), stream: stream}
	for _, letters := range words {
		var faces []byte
		for rest := letters; rest != ""; rest = rest[len(faceLetters(faces[len(faces)-1])):] {
			face := rest[0] - 'a'
			if strings.HasPrefix(rest, "qu") {
				face = r.Rules.Language.faceOf('q')
			}
			faces = append(faces, face)
		}
		p.budget = plantBudget
		p.lay(faces, stream.Perm(len(p.faces)), 0)
	}
	b.faces = string(p.faces)
	return b
}

// plantBudget bounds the dice tried for one word.
const plantBudget = 400

type planter struct {
	board  Board
	faces  []byte
	fixed  diceSet // the dice of the words already laid
	budget int
	stream *random.Stream
}

// lay writes faces along a path that starts on one of some dice. It tries first
// those that other words have given the right face, which leaves room for more.
func (p *planter) lay(faces []byte, dice []int, path diceSet) bool {
	if len(faces) == 0 {
		p.fixed |= path
		return true
	}
	for _, shared := range []bool{true, false} {
		for _, die := range dice {
			if path>>die&1 != 0 || (p.fixed>>die&1 != 0) != shared || shared && p.faces[die] != faces[0] || p.budget == 0 {
				continue
			}
			p.budget--
			if p.lay(faces[1:], shuffled(slices.Collect(p.board.neighbours(die)), p.stream), path|1<<die) {
				p.faces[die] = faces[0]
				return true
			}
		}
	}
	return false
}

func shuffled[T any](items []T, stream *random.Stream) []T {
	mixed := make([]T, len(items))
	for i, from := range stream.Perm(len(items)) {
		mixed[i] = items[from]
	}
	return mixed
}

// aim chooses the targets of the recipe's habit, no two of which share a word.
func (p *Practice) aim(r Recipe, common []Word, stream *random.Stream) {
	if r.Habit == "" {
		return
	}
	if r.Habit == Cluster {
		row, col := stream.IntN(2)*(p.Board.rows-2), stream.IntN(2)*(p.Board.cols-2)
		p.Corner = []game.Cell{{Row: row, Col: col}, {Row: row, Col: col + 1}, {Row: row + 1, Col: col}, {Row: row + 1, Col: col + 1}}
	}
	taken := map[string]bool{}
	for _, to := range shuffled(common, stream) {
		if len(p.Targets) == practiceTargets || taken[to.Letters] {
			continue
		}
		if r.Habit == Cluster && p.startsInCorner(to) {
			p.Targets = append(p.Targets, Lead{Word: to})
		}
		for _, from := range common {
			if !taken[from.Letters] && len(from.Letters) <= len(to.Letters) && from.Letters != to.Letters && r.Habit.isFirstToLead(from.Letters, to.Letters, r.Rules.Language) {
				p.Targets, taken[from.Letters], taken[to.Letters] = append(p.Targets, Lead{to, from.Letters}), true, true
				break
			}
		}
	}
}

func (p *Practice) startsInCorner(w Word) bool {
	return slices.Contains(p.Corner, w.Path[0]) && p.Board.needs(w.Letters, p.Board.diceOn(p.Corner))
}

// isFirstToLead keeps plurals out of a drill on endings, and reversals out of
// one on anagrams.
func (h Habit) isFirstToLead(from, to string, language Language) bool {
	return h.leads(from, to, language) && !slices.ContainsFunc(wordHabits[:slices.Index(wordHabits, h)], func(earlier Habit) bool {
		return earlier.leads(from, to, language)
	})
}
