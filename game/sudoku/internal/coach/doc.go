// Package coach solves sudoku as a person does, one provable step at a time.
//
// A candidate is a digit that a cell may still hold. Two candidates are weakly
// linked when they cannot both be true, and strongly linked when they cannot
// both be false. A slot is a cell's rank within one of its units.
//
// # Finding steps
//
// A technique is a code, a level and a finder. A finder offers every step that
// it can see, plainest first, and a drill checks the player's answer against
// them all. [Techniques] is the frozen list that generators, levels and ratings
// go by. [Taught] adds those that only hints, explanations and drills use.
//
// A step's proof is data: units, candidates by role, and a chain whose links
// cite the links that they follow from. The tests check each link against the
// rules alone. Forcing chains follow a supposition on a trail, then keep only
// the links that the contradiction needs. The solution only chooses which
// candidates to suppose; no proof rests on it.
//
// # Choosing steps
//
// Among the techniques that a position calls for, the coach takes the step that
// gains most for what there is to read (choose.go), with all that its chain
// proves (loops.go). It then walks back from a goal, and keeps only the steps
// on which that rests (premises.go). The goal is the solution for [Board.Path],
// the next digit for [Board.Lead], and one candidate for [Board.Prove].
//
// # Rating and generating
//
// The rating climbs another list over the same finders, in Sukaku Explainer's
// order (rate.go). The generator removes a given only if the level's techniques
// can win it back. Puzzles for rare techniques are bred from close relatives,
// or varied from the drills (breed.go).
//
// # Adding a technique
//
// A new technique goes in taught.go, never in the frozen list. It also needs
// its name, lesson and sentences, in ui/internal/board/sudoku/explain, and its
// drills, in package levels. Tests fail without them.
package coach
