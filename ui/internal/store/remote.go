package store

import (
	"crypto/rand"
	"database/sql"
	"strings"
	"time"

	"grille/game"
)

// guestPrefix begins the id of a player who has no key.
const guestPrefix = "guest:"

// NameTaken is the code of the error for a name that another player has.
const NameTaken = "name-taken"

// Guest returns a new player, whose rows last until [Player.Forget].
func (s *Store) Guest() *Player { return s.Player(guestPrefix + rand.Text()) }

// IsGuest reports whether an id is a guest's.
func IsGuest(id string) bool { return strings.HasPrefix(id, guestPrefix) }

// Forget deletes the player's saves, results and settings.
func (p *Player) Forget() { p.store.forget("player = ?", p.id) }

// ForgetGuests deletes what guests left behind when a server was killed.
func (s *Store) ForgetGuests() { s.forget("player GLOB ?", guestPrefix+"*") }

func (s *Store) forget(where, value string) {
	for _, table := range []string{"saves", "results", "settings"} {
		s.exec("", "DELETE FROM "+table+" WHERE "+where, value)
	}
}

// SetZone gives the player a time zone other than the machine's. Call it before any game opens.
func (p *Player) SetZone(zone *time.Location) { p.zone = zone }

// Now returns the time on the player's own clock and calendar.
func (p *Player) Now() time.Time { return p.local(p.store.now()) }

func (p *Player) local(t time.Time) time.Time {
	if p.zone == nil {
		return t
	}
	return t.In(p.zone)
}

// Name returns the name that the player has claimed, or "".
func (p *Player) Name() string {
	var name string
	// A name that cannot be read is asked for again.
	_ = p.store.query(func(rows *sql.Rows) error { return rows.Scan(&name) }, "SELECT name FROM names WHERE player = ?", p.id)
	return name
}

// NameIsFree reports whether no other player has claimed a name, in any letter case.
func (p *Player) NameIsFree(name string) bool {
	free := true
	// With the names unreadable, none is held against anyone.
	_ = p.store.query(func(*sql.Rows) error {
		free = false
		return nil
	}, "SELECT 1 FROM names WHERE folded = ? AND player != ?", strings.ToLower(name), p.id)
	return free
}

// Claim gives the player a name for good, unless another has it.
func (p *Player) Claim(name string) error {
	p.store.exec("", "INSERT OR IGNORE INTO names VALUES (?, ?, ?)", p.id, name, strings.ToLower(name))
	if !p.NameIsFree(name) {
		return &game.Error{Code: NameTaken, Details: map[string]string{"name": name}}
	}
	return nil
}

// A Tally is a player's record against another.
type Tally struct{ Won, Drawn, Lost int }

// Against returns the player's head-to-head record in a game.
func (p *Player) Against(gameID, opponent string) Tally {
	var t Tally
	// A record that cannot be read shows as none.
	_ = p.store.query(func(rows *sql.Rows) error { return rows.Scan(&t.Won, &t.Drawn, &t.Lost) },
		`SELECT count(*) FILTER (WHERE outcome = ?), count(*) FILTER (WHERE outcome = ?), count(*) FILTER (WHERE outcome = ?)
		FROM results WHERE player = ? AND game = ? AND opponent = ?`, Won, Drawn, Lost, p.id, gameID, opponent)
	return t
}
