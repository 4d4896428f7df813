package board

import (
	"context"
	"slices"

	"grille/game"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
)

// A Course is what a game teaches, from its rules upward. One shell shows every game's.
type Course struct {
	// Topics lists what there is to learn, the easiest first. It computes nothing.
	Topics func(i18n.Lang) []Topic
	// Lesson returns the exercises that teach a topic, in order. It runs off the loop.
	Lesson func(ctx context.Context, l i18n.Lang, topic string) ([]Exercise, error)
	// Drill returns an exercise for practice. It runs off the loop.
	Drill func(context.Context, DrillRequest) (Exercise, error)
}

// A Topic is the rules, or a technique.
type Topic struct {
	// Code is the technique's, as in a hint. Progress is stored under it.
	Code string
	// Group heads the topics of one level, and About is the idea in a few sentences.
	Title, Group, About  string
	HasLesson, HasDrills bool
	// FirstGame, if set, are the options of a game that its lesson leads into.
	FirstGame match.Options
}

// A DrillRequest asks for a player's next drill.
type DrillRequest struct {
	Lang  i18n.Lang
	Topic string
	// Done is how many the player has finished, so that none comes twice.
	Done int
	// Own, if set, is a position of the player's in which the topic was the step to find.
	Own game.State
	// Settings are the player's.
	option.Settings
}

// An Exercise is a position to work on, or to be walked through.
type Exercise struct {
	// Task says what to do. Without one, the exercise is a worked example, and shows its answer stage by stage.
	Task string
	// NewBoard makes its board, which holds its own position: it gets no
	// [Changed], and sends a [Verdict] where a game's board sends an [Act].
	NewBoard func(*screen.Env) Board
	// Answer is offered as a hint, and explained once the exercise is solved.
	// Its light for the stage Applied shows the position after it.
	Answer Hint
}

// A Verdict is a board's judgement of an attempt at an exercise.
type Verdict struct {
	Right bool
	// Text, if set, says why.
	Text string
	// Answer, if set, replaces the exercise's: the player found another as good.
	Answer *Hint
}

// Topic returns the topic of a game's course that has a code.
func (g *Game) Topic(l i18n.Lang, code string) (topic Topic, found bool) {
	if g.Course == nil {
		return topic, false
	}
	topics := g.Course.Topics(l)
	if i := slices.IndexFunc(topics, func(t Topic) bool { return t.Code == code }); i >= 0 {
		return topics[i], true
	}
	return topic, false
}

// Drills reports whether a technique can be practised.
func (g *Game) Drills(l i18n.Lang, code string) bool {
	topic, _ := g.Topic(l, code)
	return topic.HasDrills
}
