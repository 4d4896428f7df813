package store

import (
	"strings"
	"testing"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/match"
)

// beat ends a rated game at a table, as the hall does.
func beat(s *Store, id, winner, loser string) {
	record := recordOf(id, "a", "b")
	record.Game, record.Players, record.End = "morpion", make([]match.Player, 2), &match.End{Reason: match.Played}
	won, lost := ResultOf(record, []int{0}, time.Now()), ResultOf(record, []int{1}, time.Now())
	won.Opponent, lost.Opponent = loser, winner
	s.EndRoom(id, Ending{
		Results: map[string]Result{winner: won, loser: lost},
		Rated:   &RatedGame{Match: id, Kind: club.Kind(record.Game, record.Mode), At: time.Now(), Players: []string{winner, loser}, Points: []int{2, 0}},
	})
}

func named(s *Store, ids ...string) {
	for _, id := range ids {
		must(0, s.Player(id).Claim(strings.ToUpper(id)))
	}
}

func ratingsMoveOnceAndRank(t *testing.T, open func() *Store) {
	s := open()
	named(s, "ann", "bob")
	s.Player("bob").MarkBot()
	beat(s, "first", "bob", "ann")
	beat(s, "second", "bob", "ann")
	s.EndRoom("second", Ending{Rated: &RatedGame{Match: "second", Kind: "other", Players: []string{"ann", "bob"}, Points: []int{2, 0}}})
	s.Close()

	s = open()
	boards := must(s.Top("", 10))
	if len(boards) != 1 || len(boards[0].Leaders) != 2 {
		t.Fatalf("the leaderboards are %+v", boards)
	}
	if first := boards[0].Leaders[0]; first.Name != "BOB" || !first.Bot || first.Games != 2 || first.Shown() <= 1500 {
		t.Errorf("the leader is %+v", first)
	}
	profile := must(s.Player("bob").ProfileFor("ann"))
	if len(profile.Games) != 2 || len(profile.Ratings[0].Points) != 2 || profile.Against != s.Player("ann").Against("morpion", "bob") || profile.Against.Lost != 2 {
		t.Errorf("the profile is %+v", profile)
	}
}

func aDailyRanksFirstTries(t *testing.T, open func() *Store) {
	s := open()
	named(s, "ann", "bob")
	for i, player := range []string{"ann", "bob", "ann"} {
		record := recordOf(strings.Repeat("g", i+1), "a")
		record.Tag, record.Elapsed, record.End = "today", time.Duration(9-i)*time.Second, &match.End{Reason: match.Played}
		s.FinishRoom(record.ID, map[string]Result{player: ResultOf(record, []int{0}, time.Now().Add(time.Duration(i)*time.Minute))})
	}
	s.Flush()
	boards := must(s.DailyTop("sudoku", "today", 10))
	if len(boards) != 1 || len(boards[0].Solvers) != 2 || boards[0].Solvers[0].Name != "BOB" {
		t.Errorf("the boards are %+v", boards)
	}
}

func anAccountIsLinkedExportedAndErased(t *testing.T, open func() *Store) {
	s := open()
	named(s, "ann", "bob")
	beat(s, "game", "ann", "bob")
	s.Player("ann").NewSlot().Save(recordOf("begun", "a"))
	for _, key := range []string{"phone", "lost"} {
		must(0, s.Player(key).LinkTo("ann"))
	}
	s.Player("ann").Unlink("lost")
	s.Close()

	s = open()
	var export strings.Builder
	must(0, s.PlayerOf("phone").Export(&export))
	for _, want := range []string{`"name":"ANN"`, `"keys":["ann","phone"]`, `"ratings":[{`, `"games":[{`, `"unfinished":[{`} {
		if !strings.Contains(export.String(), want) {
			t.Errorf("%s is not in %s", want, &export)
		}
	}
	s.Player("ann").Erase()
	s.Close()

	s = open()
	ann := s.Player("ann")
	if s.PlayerOf("phone").ID() != "phone" || ann.Name() != "" || len(must(ann.History()))+len(must(ann.Ratings()))+len(ann.Unfinished()) > 0 {
		t.Error("something is left of the account")
	}
	if len(must(s.Player("bob").History())) != 1 {
		t.Error("the opponent's game went with it")
	}
}

func tournamentsLast(t *testing.T, open func() *Store) {
	s := open()
	for _, name := range []string{"first name", "second name"} {
		s.SaveTournament(club.Tournament{ID: "kept", Name: name})
		s.SaveTournament(club.Tournament{ID: "deleted"})
		s.Flush()
	}
	s.DeleteTournament("deleted")
	s.Close()
	if all := must(open().Tournaments()); len(all) != 1 || all[0].Name != "second name" {
		t.Errorf("the tournaments are %+v", all)
	}
}
