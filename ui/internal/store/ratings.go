package store

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

// Ratings are worked out in the transaction that ends their game, from the
// stored ones. So they show only once committed, as do the leaderboards' times.

type (
	// A RatingPoint is a player's rating after a game.
	RatingPoint = engine.RatingPoint
	// A Leader is a player's latest rating in a kind.
	Leader = engine.Leader
	// A Solver is a player's result on a daily puzzle.
	Solver = engine.Solver
)

// A RatedGame is a finished game that moves its players' ratings.
type RatedGame struct {
	Match, Kind string
	At          time.Time
	// Players and Points are indexed by seat, as are the ratings given to Moved.
	Players []string
	Points  []int
	// Moved, if set, is called once the ratings are safe. It must not block.
	Moved func(before, after []club.Rating)
}

func (RatedGame) key() key { return key{} }

func (g RatedGame) apply(c *commit) error {
	if done, err := c.Rated(g.Match); done || err != nil {
		return err
	}
	before, games := make([]club.Rating, len(g.Players)), make([]int, len(g.Players))
	for i, player := range g.Players {
		latest, err := c.Rating(player, g.Kind)
		if err != nil {
			return err
		}
		if before[i], games[i] = club.Unrated(), latest.Games; latest.Games > 0 {
			before[i] = latest.Idle(g.At.Sub(latest.At))
		}
	}
	after := club.Rate(before, g.Points)
	for i, player := range g.Players {
		if err := c.AddRating(player, g.Match, RatingPoint{Kind: g.Kind, At: g.At, Rating: after[i], Games: games[i] + 1}); err != nil {
			return err
		}
	}
	if g.Moved != nil {
		c.afterwards = append(c.afterwards, func() { g.Moved(before, after) })
	}
	return nil
}

// A Curve is all the ratings that a player has had in a kind, the oldest first.
type Curve struct {
	Kind string
	// Options are those of a game of the kind, to word it by. Only a profile's curves have them.
	Options match.Options
	Points  []RatingPoint
}

// Latest returns the present rating.
func (c Curve) Latest() RatingPoint { return c.Points[len(c.Points)-1] }

// Ratings returns the player's curves, the most played first.
func (p *Player) Ratings() (curves []Curve, err error) {
	if _, forgotten := p.overlay(); forgotten {
		return nil, nil
	}
	points, err := p.store.db.Ratings(p.id)
	for _, point := range points {
		if len(curves) == 0 || curves[len(curves)-1].Kind != point.Kind {
			curves = append(curves, Curve{Kind: point.Kind})
		}
		last := &curves[len(curves)-1]
		last.Points = append(last.Points, point)
	}
	slices.SortStableFunc(curves, func(a, b Curve) int { return cmp.Compare(len(b.Points), len(a.Points)) })
	return curves, p.store.noticed(err)
}

// optionsOf returns those of a player's first game of a kind, or nil.
func (s *Store) optionsOf(player, kind string) match.Options {
	gameID, mode := club.SplitKind(kind)
	if results, _ := s.db.Results(engine.Filter{Player: player, Game: gameID, Mode: &mode}); len(results) > 0 {
		return results[0].Options
	}
	return nil
}

// A Leaderboard is the best players of a kind: those with settled ratings, then those with provisional ones.
type Leaderboard struct {
	Kind string
	// Options are those of a game of the kind, to word it by.
	Options match.Options
	Leaders []Leader
}

// Top returns the leaderboards of a game, or of all if gameID is empty, each with at most limit players.
func (s *Store) Top(gameID string, limit int) (boards []Leaderboard, err error) {
	leaders, err := s.db.Leaders()
	for _, provisional := range []bool{false, true} {
		for _, l := range leaders {
			l.Rating = l.Idle(s.now().Sub(l.At))
			if of, _ := club.SplitKind(l.Kind); cmp.Or(gameID, of) != of || l.Provisional() != provisional {
				continue
			}
			i := slices.IndexFunc(boards, func(b Leaderboard) bool { return b.Kind == l.Kind })
			if i < 0 {
				i, boards = len(boards), append(boards, Leaderboard{Kind: l.Kind})
			}
			if boards[i].Options == nil && len(boards[i].Leaders) < limit {
				boards[i].Options = s.optionsOf(l.ID, l.Kind)
			}
			if len(boards[i].Leaders) < limit {
				boards[i].Leaders = append(boards[i].Leaders, l)
			}
		}
	}
	return boards, s.noticed(err)
}

// A DailyBoard ranks the solvers of one daily puzzle, by score and then by time.
type DailyBoard struct {
	// Mode tells apart the puzzles of one day, such as Boggle's in each language.
	Mode    string
	Options match.Options
	Solvers []Solver
}

// DailyTop returns the leaderboards of a tagged puzzle. Only a player's first try counts, and not if it had help.
func (s *Store) DailyTop(gameID, tag string, limit int) (boards []DailyBoard, err error) {
	solvers, err := s.db.Solvers(gameID, tag)
	tried := map[[2]string]bool{}
	solvers = slices.DeleteFunc(solvers, func(r Solver) bool {
		again := tried[[2]string{r.ID, r.Mode}]
		tried[[2]string{r.ID, r.Mode}] = true
		return again || r.Assisted || r.Outcome == Lost || r.Outcome == Drawn
	})
	slices.SortStableFunc(solvers, func(a, b Solver) int {
		return cmp.Or(cmp.Compare(a.Mode, b.Mode), cmp.Compare(b.Score, a.Score), cmp.Compare(a.Elapsed, b.Elapsed))
	})
	for _, solver := range solvers {
		if len(boards) == 0 || boards[len(boards)-1].Mode != solver.Mode {
			boards = append(boards, DailyBoard{Mode: solver.Mode, Options: s.optionsOf(solver.ID, club.Kind(gameID, solver.Mode))})
		}
		if last := &boards[len(boards)-1]; len(last.Solvers) < limit {
			last.Solvers = append(last.Solvers, solver)
		}
	}
	return boards, s.noticed(err)
}

// A Profile is what one player may see of another.
type Profile struct {
	club.Who
	Ratings []Curve
	// Against is the viewer's record against this player.
	Against Tally
	// Games are the latest first. Of another's, only those against a player with a key are shown.
	Games []Result
}

// ProfileFor returns the player's profile as a viewer sees it.
func (p *Player) ProfileFor(viewer string) (Profile, error) {
	ratings, ratingsErr := p.Ratings()
	games, err := p.History()
	profile := Profile{Who: club.Who{ID: p.id, Name: p.Name(), Bot: p.Bot()}, Ratings: ratings}
	for i, curve := range ratings {
		ratings[i].Options = p.store.optionsOf(p.id, curve.Kind)
	}
	counts := map[Outcome]int{}
	for _, r := range games {
		if r.Opponent == viewer {
			counts[r.Outcome]++
		}
		if r.Opponent != "" || viewer == p.id {
			profile.Games = append(profile.Games, r)
		}
	}
	profile.Against = Tally{Won: counts[Lost], Drawn: counts[Drawn], Lost: counts[Won]}
	return profile, errors.Join(err, ratingsErr)
}
