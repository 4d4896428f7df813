package board

import (
	"context"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// A Board turns keys and clicks into moves, and draws its host's view. It owns
// its cursor and half-typed input, and nothing more.
type Board interface {
	// Update takes keys before the play page does, pastes, mouse events and
	// [Changed], and reports whether it had a use for the event.
	Update(screen.Msg) bool
	// Draw draws on all but the first and last lines: 80×21 or more. It returns
	// a blank area for the page's words. When roomy is set, the page has a hint, a
	// question or the result to show, and the area is at least 22×11 or 44×7;
	// otherwise it is for a short message, and at least 22×4 or 44×2.
	Draw(c screen.Canvas, roomy bool) (panel screen.Canvas)
	// Keys returns the board's own keys; the page adds the common ones.
	Keys() screen.Keys
}

// Changed tells a board that the position is new to it: at the start, after any
// move by anyone, an undo or the end. A board may start jobs on it.
type Changed struct{}

// A Host is the play page as a board sees it. As a launcher, it replaces the game in play.
type Host interface {
	Launcher
	// View returns the match as it stands.
	View() match.View
	// Play submits a move and its consequences as one undo. A refusal is worded
	// for the player, and reported as false.
	Play(moves ...game.Move) bool
	// Do submits any other action in the same way.
	Do(match.Action) bool
	// Say and Refuse show a short message until the next key.
	Say(text string)
	Refuse(text string)
	// Restart and Leave do what their keys do, for a board with buttons.
	Restart()
	Leave()
}

// A Coach is a board that gives hints.
type Coach interface {
	// Coach returns the work of finding a hint for the present view. The work
	// runs off the loop, so it must capture what it needs and not touch the board.
	// With nothing to offer, it returns a [game.Error].
	Coach() func(context.Context) (Hint, error)
}

// A Stage is how much of a hint is shown.
type Stage int

// The stages of a hint.
const (
	Hidden Stage = iota
	Look
	Why
	Applied
)

// WholeProof is the link shown when no single one is.
const WholeProof = -1

// A Hint is a coach's step, worded.
type Hint struct {
	// Step's moves, if any, are made at the last stage.
	game.Step
	// Title names the technique.
	Title string
	// Look, Why and Applied are the words of the three stages.
	Look, Why, Applied string
	// Links are the sentences of a chain, read one by one after Why.
	Links []string
	// Mistake is set when the position is wrong. The last stage then rewinds to
	// the cursor Rewind, which [match.View.LastWhere] finds.
	Mistake bool
	Rewind  int
	// Show is called on the loop for the board to light what belongs to a stage
	// and a link, and with Hidden to put it out.
	Show func(stage Stage, link int)
}

// An Opponent is a board that can play the computer's seat.
type Opponent interface {
	// Reply returns the work of choosing a move in the present view, like Coach.
	Reply() func(context.Context) (game.Move, error)
}

// A Finisher is a board with something to add to the result card.
type Finisher interface{ Card() Card }

// A Card is a board's part of the result card.
type Card struct {
	// Title, if set, replaces the page's.
	Title string
	Lines []string
	// Keys are offered as buttons. The board handles them in Update.
	Keys []key.Binding
}
