package board

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A Board is a game's sub-model. It turns commands, clicks and typed lines into
// moves, which it sends to its page as an [Act], and draws the latest view that
// it was given. It owns its cursor and half-typed input, and nothing more.
type Board interface {
	Init() tea.Cmd
	// Update gets a [Room] and a [Changed] before anything is drawn, then all that its page has no use for.
	Update(tea.Msg) (Board, tea.Cmd)
	// View draws the grid, as large as suits its room.
	View() string
	// Side draws the scores and buttons that go beside the grid, or under it,
	// within a size. That may be a single line.
	Side(width, height int) string
	Commands() []command.Command
	// Speak has the whole board as its intro, and the last move and whose turn it is as its lines.
	Speak() screen.Speech
}

// Changed gives a board the match as it stands. Moved is set when the position
// is new to it: at the start, after any move by anyone, an undo or the end.
type Changed struct {
	match.View
	Moved bool
}

// An Act asks the page to carry out an action. The page words a refusal.
type Act struct {
	match.Action
	// Then is shown if the action is accepted.
	Then widget.Notice
}

// Play returns the command that submits a move and its consequences as one undo.
func Play(moves ...game.Move) tea.Cmd {
	return screen.Tell(Act{Action: match.Action{Verb: match.Play, Moves: moves}})
}

// The least room for words beside a grid, and under it.
const (
	SideGap                 = 2
	LeastSide               = 21
	noticeLines, panelLines = 2, 5
)

// Room is what a board and the words about it share.
type Room struct {
	Width, Height int
	// Panel is set while there is a hint, a question or a result to show.
	Panel bool
}

// Beside returns the most that a grid can take and have words beside it.
func (r Room) Beside() Size { return Size{r.Width - SideGap - LeastSide, r.Height} }

// Above returns the most that a grid can take and have words under it.
func (r Room) Above() Size {
	if r.Panel {
		return Size{r.Width, r.Height - panelLines}
	}
	return Size{r.Width, r.Height - noticeLines}
}

// Suits reports whether a grid of some size leaves room for words. One that
// cannot may take the whole room, and the words then open over it.
func (r Room) Suits(grid Size) bool { return grid.Within(r.Beside()) || grid.Within(r.Above()) }

// A Focuser is a board that says which line of its grid words must not cover.
type Focuser interface{ Focus() (line int) }

// An Insister is a board whose side has lines that no panel may take.
type Insister interface{ Essential(width int) (lines int) }

// A Coach is a board that gives hints.
type Coach interface {
	// Coach returns the work of finding a hint for the present view. It runs off
	// the loop. With nothing to offer, it returns a [game.Error].
	Coach() func(context.Context) (Hint, error)
}

// Ask has the page find and explain something other than the next step, as
// "why can't this be 7?" does. It counts as a hint.
type Ask func(context.Context) (Hint, error)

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
	// Links are the parts of a long proof, read one by one after Why.
	Links []string
	// Headed is set when the Links bring their own headings, being more than the links of one chain.
	Headed bool
	// Mistake is set when the position is wrong. The last stage then rewinds to
	// the cursor Rewind, which [match.View.LastWhere] finds.
	Mistake bool
	Rewind  int
	// Light, if set, returns the board's own message for lighting a stage and a link.
	Light func(stage Stage, link int) tea.Msg
}

// Unlit tells a board to put out the lights of a hint.
type Unlit struct{}

// An Opponent is a board that can play the computer's seat.
type Opponent interface {
	// Reply returns the work of choosing a move in the present view, like Coach.
	Reply() func(context.Context) (game.Move, error)
	// Ponders reports whether that work goes on for as long as it is allowed to.
	Ponders() bool
}

// A Finisher is a board with something to add to the result card. Its commands
// that belong in a panel are added too.
type Finisher interface{ Card() Card }

// A Card is a board's part of the result card.
type Card struct {
	// Title, if set, replaces the page's.
	Title string
	Lines []string
}
