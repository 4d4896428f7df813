// Package boggle is the engine of Boggle: dice, boards, word lists, a solver,
// and the state of a round.
//
// A face is what a die shows: one letter, or Qu. A path is a chain of dice that
// touch, by a side or a corner, and uses none twice. A word's letters are what
// a path spells: a to z, with accents and ligatures folded away by [Fold]. Its
// spelling is how it is written.
//
// A [State] knows no word list and no clock. Whoever runs a round looks a word
// up in a [Dictionary] before applying it, and applies [End] once
// [State.Seconds] have passed.
//
// Training reads the words that [Dictionary.Solve] finds on a board:
// [State.Progress] counts those left, [State.Review] groups the missed ones by
// the habit that finds them, and [Rival] plans a computer's round. [Practise]
// deals a board around given words or a habit.
package boggle
