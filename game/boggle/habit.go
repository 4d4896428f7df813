package boggle

import (
	"slices"
	"strings"
)

// A Habit is a way of looking that turns up words.
type Habit string

// The habits. A word that several would find goes to the first.
const (
	// Plural adds S to a word, or X or ES where the language does.
	Plural Habit = "plural"
	// Reversal reads a word backwards.
	Reversal Habit = "reversal"
	// Ending adds to the end of a word, stops short of it, or changes it.
	Ending Habit = "ending"
	// Anagram takes the same letters in another order.
	Anagram Habit = "anagram"
	// Beginning adds to the front of a word, or drops from it.
	Beginning Habit = "beginning"
	// Cluster turns to the dice that no word has used.
	Cluster Habit = "cluster"
	// NoHabit gathers the words that nothing found would have led to.
	NoHabit Habit = "none"
)

// wordHabits lead from one word to another.
var wordHabits = []Habit{Plural, Reversal, Ending, Anagram, Beginning}

// endings are those that take each other's place on a stem.
var endings = map[Language][]string{
	English: strings.Fields("s es e ed er ers est ing y ies ied ier ly"),
	French:  strings.Fields("s e es ee ees er ez ent a as ai ais ait ant ons era ir ie it is re eur"),
}

// shortestStem keeps "pies" from passing for a form of "pig".
const shortestStem = 3

// leads reports whether the habit takes a player from one word to another.
func (h Habit) leads(from, to string, language Language) bool {
	switch h {
	case Plural:
		added, ok := strings.CutPrefix(to, from)
		if language == French {
			return ok && (added == "s" || added == "x" && strings.HasSuffix(from, "u"))
		}
		hisses := strings.ContainsAny(from[len(from)-1:], "sxzho")
		return ok && (added == "s" && !strings.HasSuffix(from, "s") || added == "es" && hisses)
	case Reversal:
		backwards := []byte(from)
		slices.Reverse(backwards)
		return string(backwards) == to
	case Ending:
		return strings.HasPrefix(to, from) || strings.HasPrefix(from, to) || swapsEnding(from, to, endings[language])
	case Anagram:
		return len(from) == len(to) && slices.Equal(slices.Sorted(slices.Values([]byte(from))), slices.Sorted(slices.Values([]byte(to))))
	case Beginning:
		return strings.HasSuffix(to, from) || strings.HasSuffix(from, to)
	default:
		return false
	}
}

func swapsEnding(from, to string, endings []string) bool {
	for stem := sharedPrefix(from, to); stem >= shortestStem; stem-- {
		if slices.Contains(endings, from[stem:]) && slices.Contains(endings, to[stem:]) {
			return true
		}
	}
	return false
}

// A Lead is a word, with the one that leads to it.
type Lead struct {
	Word Word
	// From holds the letters of that other word. It is empty for [Cluster] and [NoHabit].
	From string
}

// A Lesson is the words that one habit would have found, and their points.
type Lesson struct {
	Habit  Habit
	Leads  []Lead
	Points int
}

// Review groups the common words that the player missed, among the words of
// the board as [Dictionary.Solve] returns them. The habit that was worth the
// most points comes first, and [NoHabit] last.
func (s *State) Review(possible []Word) []Lesson {
	var lessons []Lesson
	for _, habit := range append(slices.Clone(wordHabits), Cluster, NoHabit) {
		lessons = append(lessons, Lesson{Habit: habit})
	}
	for _, w := range s.lacking(possible) {
		habit, from := s.habitFor(w.Letters)
		lesson := &lessons[slices.IndexFunc(lessons, func(l Lesson) bool { return l.Habit == habit })]
		lesson.Leads, lesson.Points = append(lesson.Leads, Lead{w, from}), lesson.Points+w.Points()
	}
	slices.SortStableFunc(lessons[:len(lessons)-1], func(a, b Lesson) int { return b.Points - a.Points })
	return slices.DeleteFunc(lessons, func(l Lesson) bool { return len(l.Leads) == 0 })
}

func (s *State) habitFor(letters string) (habit Habit, from string) {
	for _, habit := range wordHabits {
		for _, w := range s.found {
			if habit.leads(w.Letters, letters, s.rules.Language) && (from == "" || lengthsApart(w.Letters, letters) < lengthsApart(from, letters)) {
				from = w.Letters
			}
		}
		if from != "" {
			return habit, from
		}
	}
	// The player may have had any path of a word in mind, not just the one kept.
	var used diceSet
	for _, w := range s.found {
		s.board.eachPath(w.Letters, func(path diceSet) { used |= path })
	}
	if used != 0 && s.board.needs(letters, ^used) {
		return Cluster, ""
	}
	return NoHabit, ""
}

func lengthsApart(a, b string) int { return max(len(a)-len(b), len(b)-len(a)) }

// needs reports whether every path of a word goes through one of some dice.
func (b Board) needs(letters string, dice diceSet) bool {
	always := true
	b.eachPath(letters, func(path diceSet) { always = always && path&dice != 0 })
	return always
}
