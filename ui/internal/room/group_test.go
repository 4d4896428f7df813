package room_test

import (
	"context"
	"math/rand/v2"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

func TestARaceShowsProgressAndNoPositions(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(race, 0, "ann", "bob", "cid")
		ann, bob, cid := seats[0], seats[1], seats[2]
		eve := must(c.enter("eve").Watch("race", "t"))
		c.refused(ann.Do(match.Action{Verb: match.Assist}), match.NotNow)
		c.do(bob, match.Play, digit(0, 2))
		c.do(ann, match.Play, digit(0, 1))
		equal(c, "a wrong digit's progress", eve.View().Table.Seats[1].Done, eve.View().Table.Seats[0].Done)
		c.do(cid, match.Resign)
		time.Sleep(time.Second)
		c.do(ann, match.Play, digit(1, 2))
		c.ended(ann, match.Played, 0)
		for _, onlooker := range []match.Seat{eve, cid} {
			v := onlooker.View()
			done, _ := v.State.(game.Measured).Progress()
			if v.Over() || done != 0 || len(v.History) != 1 || len(v.Entries) != 0 || v.Table.Seats[0].State != nil {
				t.Errorf("an onlooker sees %+v", v)
			}
		}
		c.do(bob, match.Undo)
		time.Sleep(time.Second)
		c.do(bob, match.Play, digit(0, 1), digit(1, 2))
		c.ended(eve, match.Played, 0)
		equal(c, "the second's time", eve.View().Table.Seats[1].Elapsed, 2*time.Second)
		equal(c, "the second's result", must(c.db.Player("bob").Results())[0].Outcome, store.Lost)
	})
}

func TestAPartyCancelsSharedWordsAtTheEnd(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(party, 0, "ann", "bob", "cid")
		c.alternate(seats, word("rained"), word("rained"), word("tear"), word("mate"), word("lot"))
		c.do(seats[2], match.Play, word("lot"))
		c.do(seats[2], match.Resign)
		c.do(seats[1], match.Play, boggle.End)
		for _, seat := range seats {
			if v := seat.View(); v.Over() || v.Table.Seats[0].State != nil || v.Table.Seats[0].Score != 0 {
				t.Errorf("before the end, a player sees %+v", v.Table)
			}
		}
		c.restart(false)
		ann := c.join("ann", "t")
		time.Sleep(3 * time.Minute)
		c.ended(ann, match.TimeUp, 0)
		for seat, score := range []int{2, 1, 0} {
			equal(c, "score", ann.View().Table.Seats[seat].Score, score)
		}
	})
}

func TestThoseWhoAreReadyDoNotWaitForEver(t *testing.T) {
	inClub(t, func(c *club) {
		first := must(party.Deal(t.Context(), nil, ""))
		var seats []match.Seat
		for i := range room.MaxPlayers + 1 {
			seats = append(seats, must(c.enter("p"+strconv.Itoa(i)).Open(room.Setup{First: first, Code: "t"})))
		}
		c.refused(seats[room.MaxPlayers].Do(match.Action{Verb: match.Rematch}), match.NotNow)
		c.do(seats[0], match.Rematch)
		c.do(seats[3], match.Rematch)
		time.Sleep(seats[0].View().Table.StartsIn)
		c.refused(seats[0].Do(play(word("lot"))), match.NotNow)
		time.Sleep(countdown)
		c.do(seats[3], match.Play, word("lot"))
		equal(c, "players", len(seats[1].View().Players), 2)
	})
}

func TestADealThatPanicsIsOnlyRefused(t *testing.T) {
	inClub(t, func(c *club) {
		c.games[1].Deal = func(context.Context, match.Options, string) (match.Record, error) { panic("no puzzle") }
		c.restart(false)
		seats := c.table(race, 0, "ann", "bob")
		c.do(seats[0], match.Resign)
		c.do(seats[1], match.Resign)
		c.do(seats[0], match.Rematch)
		c.refused(seats[1].View().Table.Fault, game.BadPuzzle)
	})
}

func TestTheLobbyListsOnlyPublicTables(t *testing.T) {
	inClub(t, func(c *club) {
		first := must(duel.Deal(t.Context(), nil, ""))
		ann, bob := c.enter("ann"), c.enter("bob")
		must(ann.Open(room.Setup{First: first, Private: true}))
		equal(c, "a private table listed", len(c.hall.Listing().Open), 0)
		must(bob.Open(room.Setup{First: first}))
		equal(c, "waiting", c.hall.Listing().Open[0].Names[0], "bob")
		cid := c.enter("cid")
		c.ok(cid.Seek(room.Setup{First: first}))
		seat := answer(cid)
		equal(c, "playing", seat.View().Table.Running && len(c.hall.Listing().Playing) == 1, true)

		_, err := ann.Open(room.Setup{First: first, Code: "a;b"})
		c.refused(err, room.BadRoom)
		must(ann.Open(room.Setup{First: first}))
		_, err = ann.Open(room.Setup{First: first})
		c.refused(err, room.TooManyRooms)
		ann.Leave()
		equal(c, "people", len(c.hall.Listing().People), 2)
		must(bob.Open(room.Setup{First: first}))
	})
}

func TestNamesArePlainAndBelongToOneKey(t *testing.T) {
	inClub(t, func(c *club) {
		for raw, want := range map[string]string{
			"\x1b[31mred\a": "31mred", "a \t\u202eb": "a b", "Zoe\u0301": "Zoé", "漢字漢字漢字漢字漢字": "漢字漢字漢字漢字", "ann#2": "ann2",
		} {
			equal(c, "cleaned", room.CleanName(raw), want)
		}
		ann := c.enter("ann")
		c.refused(ann.Claim("a\x1b[0m"), room.BadName)
		equal(c, "claim", ann.Claim("Guest"), nil)
		c.refused(c.enter("bob").Claim("GUEST"), store.NameTaken)
		c.restart(false)
		name, _ := c.enter("guest").Name()
		equal(c, "a guest of that name", name, "guest#2")
		name, _ = c.enter("ann").Name()
		equal(c, "the name kept", name, "Guest")
	})
}

// Whatever the players do, every view is whole, and the hall empties when they have gone.
func TestRandomVisitsLeaveNothingBehind(t *testing.T) {
	moves := []game.Move{digit(0, 1), digit(1, 2), digit(1, 1), word("lot"), word("tear"), boggle.End, "r1c1", "r1c2", "r1c3", "r2c1", "r2c2", "r3c3"}
	inClub(t, func(c *club) {
		random := rand.New(rand.NewPCG(1, 2))
		var seats []match.Seat
		for range 4000 {
			g, n := c.games[random.IntN(3)], random.IntN(len(seats)+1)
			switch roll := random.IntN(200); {
			case roll == 0:
				c.restart(random.IntN(2) == 0)
				seats = nil
			case n == len(seats):
				name := []string{"ann", "bob", "cid", "guest"}[random.IntN(4)]
				v, setup := c.enterFrom("school", name), room.Setup{First: c.setup(g).First, Code: "t", Clock: time.Minute}
				if roll%4 == 0 {
					_ = v.Seek(setup) // it may be refused as too fast
				} else if calls := v.Calls(); len(calls) > 0 {
					seats = append(seats, answer(v))
				} else if seat, err := v.Open(setup); err == nil {
					seats = append(seats, seat)
				} else {
					c.refused(err, room.TooManyRooms)
				}
			case roll < 20:
				seats[n].Leave()
				seats = append(seats[:n], seats[n+1:]...)
			case roll < 40:
				time.Sleep(time.Duration(random.IntN(30)) * time.Second)
			default:
				verbs := []match.Verb{
					match.Play, match.Play, match.Play, match.Play, match.Play, match.Play, match.Rematch, match.Rematch, match.Undo, match.Resign,
					match.Draw, match.Takeback, match.Accept, match.Decline, match.Abort, match.Reclaim,
				}
				verb := verbs[random.IntN(len(verbs))]
				open := seats[n].View().Can(verb)
				if err := seats[n].Do(match.Action{Verb: verb, Moves: []game.Move{moves[random.IntN(len(moves))]}}); !open && err == nil {
					t.Fatalf("verb %d was closed, and done", verb)
				}
			}
			c.agree()
			for _, seat := range seats {
				v := seat.View()
				if len(v.Players) != len(v.Table.Seats) || v.Table.Waiting != (v.State == nil) || len(v.Table.Company) > v.Table.Capacity ||
					!v.Table.Waiting && !v.Table.Running && !v.Over() {
					t.Fatalf("view %+v of table %+v", v, v.Table)
				}
			}
		}
		for _, seat := range seats {
			seat.Leave()
		}
		time.Sleep(room.RestartGraces * grace)
		synctest.Wait()
		equal(c, "tables", len(c.hall.Listing().Open)+len(c.hall.Listing().Playing)+len(must(c.db.Rooms())), 0)
	})
}

func TestRivalsSeeWordCountsAndASolverSeesGrids(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(party, 0, "ann", "bob")
		c.alternate(seats, word("rained"), word("lot"), word("tear"), boggle.End)
		rivals := must(c.enter("eve").Watch("party", "t")).View().Table.Seats
		equal(c, "words", [2]int{rivals[0].Words, rivals[1].Words}, [2]int{2, 1})

		seats = c.table(race, 0, "cid", "dan")
		c.do(seats[1], match.Play, digit(0, 1))
		equal(c, "a grid seen while racing", seats[0].View().Table.Seats[1].State, nil)
		c.do(seats[0], match.Play, digit(0, 1), digit(1, 2))
		same(c, "the other's grid", seats[0].View().Table.Seats[1].State, seats[1].View().State)
	})
}

func TestARaceGoesOnWithoutAnAbsentPlayerAfterARestart(t *testing.T) {
	inClub(t, func(c *club) {
		c.table(race, 0, "ann", "bob", "cid")
		c.restart(false)
		ann := c.join("ann", "t")
		c.refused(ann.Do(play(digit(0, 1))), room.Halted)
		time.Sleep(20 * time.Second)
		c.do(ann, match.Play, digit(0, 1), digit(1, 2))
		c.do(c.join("bob", "t"), match.Play, digit(0, 1), digit(1, 2))
		time.Sleep(grace)
		equal(c, "the absent player", ann.View().Table.Seats[2].Ended, match.Forfeited)
	})
}

func TestARacerWhoGaveUpLeavesTheirGridOnShow(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(race, 0, "ann", "bob")
		c.do(seats[1], match.Play, digit(0, 2))
		c.do(seats[1], match.Resign)
		c.do(seats[0], match.Play, digit(0, 1), digit(1, 2))
		same(c, "the other's grid", seats[0].View().Table.Seats[1].State, seats[1].View().State)
	})
}

func TestTheComputersPlayersAreCompanyEnough(t *testing.T) {
	inClub(t, func(c *club) {
		c.games[2].Fillers = func(start game.State, _ match.Options) []game.State {
			return []game.State{must(start.Apply(word("lot")))}
		}
		c.restart(false)
		ann := c.table(party, 0, "ann")[0]
		c.do(ann, match.Play, word("lot"))
		c.do(ann, match.Play, word("tear"))
		bob := c.join("bob", "t")
		time.Sleep(3 * time.Minute)
		equal(c, "the score", ann.View().End.Score, 1)

		c.do(ann, match.Rematch)
		time.Sleep(time.Minute)
		equal(c, "begun without the other", ann.View().Table.Running, false)
		c.do(bob, match.Rematch)
		equal(c, "players", len(ann.View().Players), 2)
	})
}

func TestNobodyWinsAPartyThatTheComputerWon(t *testing.T) {
	inClub(t, func(c *club) {
		c.games[2].Fillers = func(start game.State, _ match.Options) []game.State {
			return []game.State{must(must(start.Apply(word("lot"))).Apply(word("rained")))}
		}
		c.restart(false)
		ann := c.table(party, 0, "ann", "bob")[0]
		c.do(ann, match.Play, word("tear"))
		time.Sleep(4 * time.Minute)
		equal(c, "the best person's result", must(c.db.Player("ann").Results())[0].Outcome, store.Lost)
	})
}
