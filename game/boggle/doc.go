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
package boggle
