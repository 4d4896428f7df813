package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
)

// KeyInUse is the code of the error for linking a key that has an account worth keeping.
const KeyInUse = "key-in-use"

// PlayerOf returns the player who logs in with a key.
func (s *Store) PlayerOf(fingerprint string) *Player {
	queued := changesIn[linking](s.overlay())
	owner, err := s.db.Owner(fingerprint)
	_ = s.noticed(err) // a key whose link cannot be read is a player of its own
	for _, l := range queued {
		switch {
		case l.fingerprint == fingerprint && !l.undo:
			owner = l.player
		case l.undoes(fingerprint, owner):
			owner = ""
		}
	}
	return s.Player(cmp.Or(owner, fingerprint))
}

// linking gives a key to a player, or takes it back. With no key named, it stands for the erasing of all.
type linking struct {
	fingerprint, player string
	at                  time.Time
	undo                bool
}

func (l linking) key() key { return key{player: l.player} }

func (l linking) undoes(fingerprint, owner string) bool {
	return l.undo && l.player == owner && cmp.Or(l.fingerprint, fingerprint) == fingerprint
}

func (l linking) apply(c *commit) error {
	if l.undo {
		return c.Unlink(l.fingerprint, l.player)
	}
	return c.Link(l.fingerprint, l.player, l.at)
}

// Keys returns the fingerprints that were linked to the player, beside the first, which is their id.
func (p *Player) Keys() ([]string, error) {
	queued := changesIn[linking](p.store.overlay())
	keys, err := p.store.db.Keys(p.id)
	for _, l := range queued {
		keys = slices.DeleteFunc(keys, func(key string) bool { return l.undoes(key, p.id) })
		if !l.undo && l.player == p.id && !slices.Contains(keys, l.fingerprint) {
			keys = append(keys, l.fingerprint)
		}
	}
	return keys, p.store.noticed(err)
}

// LinkTo makes the player's key one of another's, from its next login. Their
// own account is erased, so it is refused if that holds a game or a key.
func (p *Player) LinkTo(owner string) error {
	results, err := p.Results()
	keys, keysErr := p.Keys()
	if err = errors.Join(err, keysErr); err != nil {
		return err
	}
	begun := slices.ContainsFunc(p.Unfinished(), func(s Save) bool { return s.Cursor > 0 })
	if owner == p.id || begun || len(results)+len(keys) > 0 {
		return &game.Error{Code: KeyInUse}
	}
	p.Erase()
	p.store.enqueue(linking{fingerprint: p.id, player: owner, at: p.store.now()})
	return nil
}

// Unlink takes a linked key from the player.
func (p *Player) Unlink(fingerprint string) {
	if fingerprint != "" {
		p.store.enqueue(linking{fingerprint: fingerprint, player: p.id, undo: true})
	}
}

// Erase deletes the player's account: games, settings, name, keys and ratings.
func (p *Player) Erase() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.settings, p.open, p.name = map[string]string{}, nil, ""
	p.store.enqueue(forgetting{p.id, p.id}, erasing(p.id), claim{player: p.id}, linking{player: p.id, undo: true})
}

type erasing string

func (e erasing) key() key              { return key{player: string(e)} }
func (e erasing) apply(c *commit) error { return c.Erase(string(e)) }

// Bot reports whether the player is a program.
func (p *Player) Bot() bool { return p.Setting(engine.BotSetting) != "" }

// MarkBot notes for good that the player is a program.
func (p *Player) MarkBot() { p.Set(engine.BotSetting, "yes") }

type exportedAccount struct {
	Name       string            `json:"name"`
	Keys       []string          `json:"keys"`
	Settings   map[string]string `json:"settings"`
	Ratings    []RatingPoint     `json:"ratings"`
	Games      []exportedGame    `json:"games"`
	Unfinished []exportedGame    `json:"unfinished"`
}

type exportedGame struct {
	Game     string          `json:"game"`
	Options  match.Options   `json:"options,omitempty"`
	Tag      string          `json:"tag,omitempty"`
	At       time.Time       `json:"at"`
	Elapsed  int64           `json:"elapsed_ms"`
	Outcome  Outcome         `json:"outcome,omitempty"`
	Score    int             `json:"score,omitempty"`
	Assisted bool            `json:"assisted,omitempty"`
	Hints    []match.Hint    `json:"hints,omitempty"`
	Puzzle   []byte          `json:"puzzle,omitempty"`
	Players  []match.Player  `json:"players,omitempty"`
	Entries  []exportedEntry `json:"entries,omitempty"`
}

type exportedEntry struct {
	Seat  int         `json:"seat"`
	At    int64       `json:"at_ms"`
	Moves []game.Move `json:"moves"`
}

func exportGame(r match.Record, at time.Time) exportedGame {
	g := exportedGame{
		Game: r.Game, Options: r.Options, Tag: r.Tag, At: at, Elapsed: r.Elapsed.Milliseconds(),
		Assisted: r.Assisted, Hints: r.Hints, Puzzle: r.Puzzle, Players: r.Players,
	}
	for _, entry := range r.Entries[:min(r.Cursor, len(r.Entries))] {
		g.Entries = append(g.Entries, exportedEntry{entry.Seat, entry.At.Milliseconds(), entry.Moves})
	}
	return g
}

// Export writes the player's account as one JSON object.
func (p *Player) Export(w io.Writer) error {
	keys, keysErr := p.Keys()
	curves, ratingsErr := p.Ratings()
	history, err := p.History()
	if err = errors.Join(err, keysErr, ratingsErr); err != nil {
		return err
	}
	account := exportedAccount{
		Name: p.Name(), Keys: append([]string{p.id}, keys...),
		Ratings: []RatingPoint{}, Games: []exportedGame{}, Unfinished: []exportedGame{},
	}
	p.mu.Lock()
	account.Settings = maps.Clone(p.settings)
	p.mu.Unlock()
	for _, curve := range curves {
		account.Ratings = append(account.Ratings, curve.Points...)
	}
	for _, r := range history {
		record := match.Record{Game: r.Game, Options: r.Options, Tag: r.Tag, Elapsed: r.Elapsed, Assisted: r.Assisted, Hints: r.Hints}
		if r.Puzzle != nil {
			if record, err = p.Replay(r.ID); err != nil {
				return err
			}
		}
		g := exportGame(record, p.local(r.Finished))
		g.Outcome, g.Score = r.Outcome, r.Score
		account.Games = append(account.Games, g)
	}
	for _, save := range p.Unfinished() {
		record, err := p.peek(save)
		if err != nil {
			return err
		}
		account.Unfinished = append(account.Unfinished, exportGame(record, save.Updated))
	}
	return json.NewEncoder(w).Encode(account)
}

// peek returns a save whole, without taking it from the slot that has it open.
func (p *Player) peek(save Save) (match.Record, error) {
	if len(save.Entries) > 0 {
		return save.Record, nil
	}
	stored, err := p.store.db.Save(p.id, save.ID)
	if stored == nil {
		return save.Record, p.store.noticed(err)
	}
	return stored.Record, nil
}
