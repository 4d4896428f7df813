package room

import (
	"time"

	"grille/game"
	"grille/ui/internal/store"
)

// RestartGraces is how many grace times the players have to return after a restart, which none of them caused.
const RestartGraces = 5

// save stores who is playing what. The matches save themselves as they change.
func (t *table) save() {
	r := t.round
	record := r.seats[0].View().Record
	saved := store.Room{
		ID: r.id, Game: t.game.ID, Code: t.code, Private: t.private, Lang: t.lang,
		Clock: t.clock.Base.Milliseconds(), Increment: t.clock.Increment.Milliseconds(),
		Puzzle: record.Puzzle, Options: record.Options, Mode: record.Mode, Draws: t.draws,
	}
	for i, player := range t.players() {
		saved.Sitters = append(saved.Sitters, store.Sitter{Player: player, ID: r.players[i].id, Ticket: r.players[i].ticket})
	}
	t.hall.config.Store.SaveRoom(saved)
}

// restore reopens a saved table, with everyone away and the clocks halted.
func (h *Hall) restore(saved store.Room) error {
	for i := range saved.Matches {
		record := &saved.Matches[i]
		record.ID, record.Game, record.Puzzle, record.Options, record.Mode = saved.ID, saved.Game, saved.Puzzle, saved.Options, saved.Mode
	}
	t, err := h.newTable(Setup{
		First: saved.Matches[0], Lang: saved.Lang, Code: saved.Code, Private: saved.Private,
		Clock: time.Duration(saved.Clock) * time.Millisecond, Increment: time.Duration(saved.Increment) * time.Millisecond,
	})
	if err != nil {
		return err
	}
	if matches, seats := len(saved.Matches), len(saved.Sitters); t.duel && (matches != 1 || seats != 2) || !t.duel && matches != seats {
		return &game.Error{Code: game.BadPuzzle}
	}
	var players []*member
	for _, s := range saved.Sitters {
		players = append(players, &member{
			id: s.ID, name: s.Name, ticket: s.Ticket, zone: time.Local, number: s.Number, wins: s.Wins,
			deadline: h.now.Add(RestartGraces * h.config.Grace),
		})
		t.numbered = max(t.numbered, s.Number)
	}
	if err := t.newRound(players, saved.Matches); err != nil {
		return err
	}
	for _, m := range players {
		if t.round.awaits(m) {
			t.members = append(t.members, m)
		}
	}
	t.draws = saved.Draws
	h.tables = append(h.tables, t)
	t.update(nil)
	h.config.Log.Info("game restored", "game", saved.Game, "round", saved.ID, "players", t.entry().Names)
	return nil
}
