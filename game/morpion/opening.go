package morpion

import (
	"slices"

	"grille/game"
)

// An Opening decides who acts in the first moves and what they may do, to take
// away the first player's advantage. All but Free are for five in a row.
type Opening string

// The openings.
const (
	// Free has no constraint.
	Free Opening = "free"
	// Pro puts X's first mark in the centre, and the second at least three cells from it.
	Pro Opening = "pro"
	// Swap2 has seat 0 place X, O and X. Seat 1 then takes either mark, or places
	// an O and an X and leaves the choice to seat 0.
	Swap2 Opening = "swap2"
)

// Openings returns the openings, the default first.
func Openings() []Opening {
	var names []Opening
	for _, o := range openings {
		names = append(names, o.name)
	}
	return names
}

// The moves that mark no cell. [State.Choices] says when they are open.
const (
	TakeX    game.Move = "take-x"
	TakeO    game.Move = "take-o"
	PlaceTwo game.Move = "place-two"
)

// A Phase is what the seat whose turn it is has been asked to do.
type Phase string

// The phases.
const (
	// Playing is marking any cell for oneself.
	Playing Phase = "playing"
	// PlacingCentre and PlacingOutside are X's first two moves under [Pro].
	PlacingCentre  Phase = "placing-centre"
	PlacingOutside Phase = "placing-outside"
	// PlacingThree and PlacingTwo are placing both marks, for the other seat to choose between.
	PlacingThree Phase = "placing-three"
	PlacingTwo   Phase = "placing-two"
	// Choosing is making one of [State.Choices].
	Choosing Phase = "choosing"
)

// The codes of the moves that an opening refuses.
const (
	MustChoose = "must-choose" // a cell was marked in place of a choice
	NoChoice   = "no-choice"   // a choice was made that is not open
	NotCentre  = "not-centre"  // the centre is in Cells
	TooCentral = "too-central" // the centre is in Cells
)

// A stage is one move of an opening, which is a small tree of them. A state
// with no stage is past its opening.
type stage struct {
	phase Phase
	// actor is the seat that acts while the marks belong to nobody, or else NoSeat.
	actor int
	// refuse, if set, returns the code that bars a cell so far from the centre, or "".
	refuse func(distance int) string
	// next follows a mark. A stage with choices takes no mark.
	next    *stage
	choices []choice
}

type choice struct {
	move game.Move
	// takes is the mark that the actor gets, or Empty.
	takes int
	next  *stage
}

// proDistance is how far X's second mark must be from the centre.
const proDistance = 3

// The index of an opening is stored in saved games.
var openings = []struct {
	name    Opening
	minSide int
	first   *stage
}{
	{name: Free},
	{name: Pro, minSide: 2*proDistance + 1, first: &stage{
		phase: PlacingCentre, actor: game.NoSeat,
		refuse: func(distance int) string { return codeIf(distance > 0, NotCentre) },
		next: &stage{phase: Playing, actor: game.NoSeat, next: &stage{
			phase: PlacingOutside, actor: game.NoSeat,
			refuse: func(distance int) string { return codeIf(distance < proDistance, TooCentral) },
		}},
	}},
	{name: Swap2, first: placing(PlacingThree, 0, 3, choosing(1,
		choice{PlaceTwo, Empty, placing(PlacingTwo, 1, 2, choosing(0))}))},
}

func codeIf(refused bool, code string) string {
	if refused {
		return code
	}
	return ""
}

func placing(phase Phase, actor, marks int, then *stage) *stage {
	for range marks {
		then = &stage{phase: phase, actor: actor, next: then}
	}
	return then
}

func choosing(actor int, more ...choice) *stage {
	return &stage{phase: Choosing, actor: actor, choices: append([]choice{{TakeX, X, nil}, {TakeO, O, nil}}, more...)}
}

// Phase returns what [State.Turn] has to do.
func (s *State) Phase() Phase {
	if s.stage == nil {
		return Playing
	}
	return s.stage.phase
}

// Choices returns the moves open in the phase [Choosing], and otherwise none.
func (s *State) Choices() []game.Move {
	if s.stage == nil {
		return nil
	}
	var moves []game.Move
	for _, c := range s.stage.choices {
		moves = append(moves, c.move)
	}
	return moves
}

// undecided reports whether the marks belong to nobody yet.
func (s *State) undecided() bool { return s.stage != nil && s.stage.actor != game.NoSeat }

// SeatOf returns the seat that plays a mark, or [game.NoSeat] until that is chosen.
func (s *State) SeatOf(mark int) int {
	if s.undecided() || mark == Empty {
		return game.NoSeat
	}
	return mark ^ s.seatOfX
}

// MarkOf returns the mark that a seat plays, or [Empty] until that is chosen.
func (s *State) MarkOf(seat int) int { return s.SeatOf(seat) } // a swap is its own inverse

func (s *State) choose(move game.Move) (*State, error) {
	i := slices.Index(s.Choices(), move)
	if i < 0 {
		return nil, &game.Error{Code: NoChoice}
	}
	next, chosen := *s, s.stage.choices[i]
	if next.stage = chosen.next; chosen.takes != Empty {
		next.seatOfX = s.stage.actor ^ chosen.takes
	}
	return &next, nil
}

// admits returns why the stage bars a cell, if it does.
func (st *stage) admits(rules Rules, c game.Cell) error {
	switch {
	case st == nil:
	case st.choices != nil:
		return &game.Error{Code: MustChoose}
	case st.refuse != nil:
		if code := st.refuse(distance(c, rules.centre())); code != "" {
			return clubError(code, rules.centre())
		}
	}
	return nil
}

// distance counts a diagonal step as one.
func distance(a, b game.Cell) int { return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) }
