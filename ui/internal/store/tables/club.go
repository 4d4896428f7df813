package tables

import (
	"database/sql"
	"encoding/json"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/store/engine"
)

// collect returns a value for each row of a statement.
func collect[T any](r reader, scan func(*sql.Rows, *T) error, statement string, args ...any) (values []T, err error) {
	err = r.each(func(rows *sql.Rows) error {
		var value T
		if err := scan(rows, &value); err != nil {
			return err
		}
		values = append(values, value)
		return nil
	}, statement, args...)
	return values, err
}

func (r reader) Namesakes(skeleton string) ([]club.Who, error) {
	return collect(r, func(rows *sql.Rows, who *club.Who) error { return rows.Scan(&who.ID, &who.Name) },
		"SELECT player, name FROM names WHERE skeleton IN (?, '')", skeleton)
}

func (w writer) Rename(player, name, folded, skeleton string) error {
	return w.exec(`UPDATE names SET name = ?, folded = ?, skeleton = ? WHERE player = ?
		AND NOT EXISTS (SELECT 1 FROM names other WHERE other.folded = ? AND other.player <> ?)`, name, folded, skeleton, player, folded, player)
}

func (r reader) Owner(key string) (string, error) {
	return r.text("SELECT player FROM linked_keys WHERE fingerprint = ?", key)
}

func (r reader) Keys(player string) ([]string, error) {
	return collect(r, func(rows *sql.Rows, key *string) error { return rows.Scan(key) },
		"SELECT fingerprint FROM linked_keys WHERE player = ? ORDER BY linked", player)
}

func (w writer) Link(key, player string, at time.Time) error {
	return w.exec(`INSERT INTO linked_keys (fingerprint, player, linked) VALUES (?, ?, ?)
		ON CONFLICT (fingerprint) DO UPDATE SET player = excluded.player, linked = excluded.linked`, key, player, at.UnixMilli())
}

func (w writer) Unlink(key, player string) error {
	return w.exec("DELETE FROM linked_keys WHERE fingerprint = ? AND player = ?", key, player)
}

const (
	ratingColumns = "kind, at, rating, deviation, volatility, games"
	// whoColumns need the table names.
	whoColumns = "names.player, names.name, EXISTS (SELECT 1 FROM settings s WHERE s.player = names.player AND s.name = '" + engine.BotSetting + "')"
)

func scanRating(rows *sql.Rows, p *engine.RatingPoint, more ...any) error {
	var at int64
	err := rows.Scan(append([]any{&p.Kind, &at, &p.Value, &p.Deviation, &p.Volatility, &p.Games}, more...)...)
	p.At = time.UnixMilli(at)
	return err
}

func (r reader) Ratings(player string) ([]engine.RatingPoint, error) {
	return collect(r, func(rows *sql.Rows, p *engine.RatingPoint) error { return scanRating(rows, p) },
		"SELECT "+ratingColumns+" FROM ratings WHERE player = ? ORDER BY kind, games", player)
}

func (r reader) Rating(player, kind string) (latest engine.RatingPoint, err error) {
	err = r.each(func(rows *sql.Rows) error { return scanRating(rows, &latest) },
		"SELECT "+ratingColumns+" FROM ratings WHERE player = ? AND kind = ? ORDER BY games DESC LIMIT 1", player, kind)
	return latest, err
}

func (r reader) Rated(match string) (bool, error) {
	player, err := r.text("SELECT player FROM ratings WHERE match = ? LIMIT 1", match)
	return player != "", err
}

func (w writer) AddRating(player, match string, p engine.RatingPoint) error {
	return w.exec("INSERT INTO ratings (player, match, "+ratingColumns+") VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
		player, match, p.Kind, p.At.UnixMilli(), p.Value, p.Deviation, p.Volatility, p.Games)
}

func (r reader) Leaders() ([]engine.Leader, error) {
	return collect(r, func(rows *sql.Rows, l *engine.Leader) error {
		return scanRating(rows, &l.RatingPoint, &l.ID, &l.Name, &l.Bot)
	},
		"SELECT "+ratingColumns+", "+whoColumns+` FROM ratings JOIN names ON names.player = ratings.player
		WHERE (ratings.player, kind, games) IN (SELECT player, kind, max(games) FROM ratings GROUP BY player, kind)
		ORDER BY kind, rating DESC, names.name`)
}

func (r reader) Solvers(game, tag string) ([]engine.Solver, error) {
	return collect(r, func(rows *sql.Rows, s *engine.Solver) error {
		var elapsed int64
		err := rows.Scan(&s.ID, &s.Name, &s.Bot, &s.Mode, &elapsed, &s.Score, (*string)(&s.Outcome), &s.Assisted)
		s.Elapsed = milliseconds(elapsed)
		return err
	}, "SELECT "+whoColumns+`, mode, elapsed, score, outcome, assisted FROM names JOIN results ON results.player = names.player
		WHERE game = ? AND tag = ? ORDER BY results.id`, game, tag)
}

func (r reader) Tournaments() ([]club.Tournament, error) {
	return collect(r, func(rows *sql.Rows, t *club.Tournament) error {
		var state []byte
		err := rows.Scan(&state)
		if err == nil && (json.Unmarshal(state, t) != nil || !t.Sound()) {
			return engine.ErrDamaged
		}
		return err
	}, "SELECT state FROM tournaments ORDER BY id")
}

func (w writer) PutTournament(t club.Tournament) error {
	state, err := json.Marshal(t)
	if err != nil {
		return err
	}
	return w.exec("INSERT INTO tournaments (id, state) VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET state = excluded.state", t.ID, string(state))
}

func (w writer) DeleteTournament(id string) error {
	return w.exec("DELETE FROM tournaments WHERE id = ?", id)
}

func (w writer) Erase(player string) error {
	for _, table := range []string{"names", "linked_keys", "ratings"} {
		if err := w.exec("DELETE FROM "+table+" WHERE player = ?", player); err != nil {
			return err
		}
	}
	return w.exec("UPDATE results SET opponent = '' WHERE opponent = ?", player)
}
