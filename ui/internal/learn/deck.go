package learn

import (
	"cmp"
	"context"
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/review"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// Store is what practice reads of a player's, off the loop.
type Store interface {
	History() ([]store.Result, error)
	Replay(id int64) (match.Record, error)
}

// A card is a topic to practise.
type card struct {
	game   *board.Game
	topic  board.Topic
	memory memory
	// own are positions of the player's games in which it was the step to find.
	own []game.State
}

// The most games that are looked back on, and the most time spent on it.
const (
	recentGames = 12
	lookingBack = 3 * time.Second
)

// dealDeck returns a card for each topic that the player has met. A hint, a
// mistake or a long pause in a recent game counts as a failed review of its
// technique. With few cards, it adds the next topics of each course.
func dealDeck(ctx context.Context, env screen.Env, games board.Games, past Store) ([]card, error) {
	var deck []card
	for _, g := range games {
		if g.Course == nil {
			continue
		}
		for _, topic := range g.Course.Topics(env.Lang) {
			if topic.HasDrills {
				deck = append(deck, card{game: g, topic: topic, memory: memoryOf(env.Setting, g, topic.Code)})
			}
		}
	}
	results, err := past.History()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, lookingBack)
	defer cancel()
	for _, result := range results[:min(len(results), recentGames)] {
		g := games.Find(result.Game)
		record, err := past.Replay(result.ID)
		if g == nil || g.Course == nil || err != nil {
			continue
		}
		for _, slip := range slipsIn(ctx, &env, g, record) {
			i := slices.IndexFunc(deck, func(c card) bool { return c.game == g && c.topic.Code == slip.technique })
			if i >= 0 && deck[i].memory.reviewed.Compare(result.Finished) <= 0 {
				deck[i].memory, deck[i].own = deck[i].memory.after(again, result.Finished), append(deck[i].own, slip.position)
			}
		}
	}
	return withoutStrangers(deck), nil
}

// leastCards is how many topics make a varied spell of practice.
const leastCards = 4

// withoutStrangers drops the topics never met, but for each course's first while the others are too few.
func withoutStrangers(deck []card) []card {
	met := slices.DeleteFunc(slices.Clone(deck), func(c card) bool { return c.memory.stability == 0 })
	var latest *board.Game
	for _, c := range deck {
		if c.memory.stability == 0 && c.game != latest && len(met) < leastCards {
			met, latest = append(met, c), c.game
		}
	}
	return met
}

// A slip is a technique that the player did not see, and where.
type slip struct {
	technique string
	position  game.State
}

func slipsIn(ctx context.Context, env *screen.Env, g *board.Game, record match.Record) []slip {
	whole, err := match.Replay(g.Rules, record)
	if err != nil {
		return nil
	}
	var slips []slip
	for _, moment := range review.Moments(record) {
		view := whole.At(moment.Cursor)
		if coach, coached := g.NewBoard(env, view).(board.Coach); coached && moment.Kind == review.Pause {
			hint, _ := coach.Coach()(ctx) // without one, the pause teaches nothing
			moment.Technique = hint.Technique
		}
		slips = append(slips, slip{moment.Technique, view.State})
	}
	if g.Analyse != nil {
		analysis, _ := g.Analyse(ctx, whole, env.Lang) // likewise
		for _, mistake := range analysis.Mistakes {
			slips = append(slips, slip{mistake.Technique, whole.History[cmp.Or(mistake.Rewind, max(mistake.Cursor-1, 0))]})
		}
	}
	return slips
}
