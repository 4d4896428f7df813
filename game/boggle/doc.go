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
//
// # Inside
//
// A move is a path, such as "a1b2b3", or "end", so [State.Apply] checks it with
// no search. [State.Judge] turns typed letters into a path. A party is one state
// for each seat, compared by [ScoreParty]. A rival's round follows from the
// puzzle alone, so nothing of it is saved or sent.
//
// A Dictionary is an immutable trie of eight bytes a node, which all players
// share. The embedded lists are stored as their tries, so loading sorts nothing.
// Solve walks the trie depth first. [Dictionary.Count] only scores: it goes
// breadth first over sets of dice, and falls back to Solve past 32 dice.
//
// The test for a dull board counts the words that were common in the first
// release: see [Word.Regraded]. A list can therefore be graded anew without
// changing what a seed deals, provided that no word that was once common is removed.
package boggle
