package room

import (
	"maps"
	"slices"

	"grille/game"
	"grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/store"
)

func (t *table) kind() string { return club.Kind(t.game.ID, t.mode) }

func ratingsOf(player *store.Player) map[string]club.Rating {
	ratings := map[string]club.Rating{}
	if !store.IsGuest(player.ID()) {
		curves, _ := player.Ratings() // these are only shown: the store works from its own
		for _, curve := range curves {
			ratings[curve.Kind] = curve.Latest().Idle(player.Now().Sub(curve.Latest().At))
		}
	}
	return ratings
}

func ratingIn(ratings map[string]club.Rating, kind string) club.Rating {
	if rating, found := ratings[kind]; found {
		return rating
	}
	return club.Unrated()
}

// Ratings returns the visitor's own, by [club.Kind].
func (v *Visitor) Ratings() map[string]club.Rating {
	defer v.hall.lock()()
	return maps.Clone(v.ratings)
}

// points returns what each player of a concluded round takes from the others.
func (r *round) points(views []match.View) []int {
	merits := make([]int64, len(views))
	for i, v := range views {
		switch {
		case r.duel && r.winner == i:
			merits[i] = 1
		case r.duel:
		case r.scores != nil && !gaveUp(v):
			merits[i] = int64(r.scores[i])
		case r.scores == nil && v.End.Reason == match.Played:
			merits[i] = -int64(v.Elapsed)
		default:
			merits[i] = club.GaveUp
		}
	}
	return club.Points(merits)
}

// ratedGame returns the round as one that moves ratings, or nil.
func (t *table) ratedGame(views []match.View, points []int) *store.RatedGame {
	h, r := t.hall, t.round
	rated := &store.RatedGame{Match: r.id, Kind: t.kind(), At: h.now}
	for i, m := range r.players {
		if m.keyedID() != "" && !m.called {
			rated.Players, rated.Points = append(rated.Players, m.id), append(rated.Points, points[i])
		}
	}
	if !t.rated || len(rated.Players) < 2 || r.duel && views[0].Cursor < begun {
		return nil
	}
	rated.Moved = func(before, after []club.Rating) {
		go func() {
			defer h.contain()
			h.insist(func() { t.showRatings(rated, before, after) })
		}()
	}
	return rated
}

// showRatings gives the players their new ratings, and the table their gains if it has not begun another game.
func (t *table) showRatings(rated *store.RatedGame, before, after []club.Rating) {
	for i, id := range rated.Players {
		for _, v := range t.hall.connections(id) {
			v.ratings[rated.Kind] = after[i]
			v.ring()
		}
		if m := t.find(func(m *member) bool { return m.id == id }); m != nil {
			m.rating = after[i]
		}
		if r := t.round; r != nil && r.id == rated.Match {
			if seat := slices.IndexFunc(r.players, func(m *member) bool { return m.id == id }); seat >= 0 {
				r.players[seat].rating, r.gains[seat] = after[i], after[i].Shown()-before[i].Shown()
			}
		}
	}
	t.update(nil)
}

// The methods below read the database, so the interface calls them off its loop.

// Top returns the leaderboards of a game, or of all if gameID is empty.
func (h *Hall) Top(gameID string, limit int) ([]store.Leaderboard, error) {
	return h.config.Store.Top(gameID, limit)
}

// DailyTop returns the leaderboards of a daily puzzle.
func (h *Hall) DailyTop(gameID, tag string, limit int) ([]store.DailyBoard, error) {
	return h.config.Store.DailyTop(gameID, tag, limit)
}

// Profile returns that of the player who goes by a name, here or not.
func (v *Visitor) Profile(name string) (store.Profile, error) {
	person, here := v.hall.Person(name)
	if person.Guest {
		return store.Profile{Who: club.Who{ID: person.ID, Name: person.Name, Bot: person.Bot}}, nil
	}
	if !here {
		var err error
		if person.ID, err = v.hall.config.Store.Holder(name); err != nil {
			return store.Profile{}, err
		}
	}
	if person.ID == "" {
		return store.Profile{}, refusal(NoSuchPlayer, "name", name)
	}
	profile, err := v.hall.config.Store.Player(person.ID).ProfileFor(v.ID())
	if here {
		profile.Name = person.Name
	}
	return profile, err
}

// Replay returns a game of a profile, whole.
func (v *Visitor) Replay(owner string, id int64) (match.Record, error) {
	record, err := v.hall.config.Store.Player(owner).Replay(id)
	if err == nil && owner != v.ID() && (len(record.Players) < 2 || record.Players[0].Name == "") {
		return match.Record{}, &game.Error{Code: store.NoSuchGame} // it was not played at a table
	}
	return record, err
}
