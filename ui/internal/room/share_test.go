package room_test

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"grille/game"
	rules "grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

// lose kills one server, and lets the other notice.
func (c *club) lose(i int) {
	s, hall := c.servers[i], c.halls[i]
	s.with(func() { s.deaf, s.dead = true, true })
	hall.Close()
	c.servers, c.halls = slices.Delete(c.servers, i, i+1), slices.Delete(c.halls, i, i+1)
	c.hall = c.halls[0]
	time.Sleep(time.Second)
	c.agree()
}

func TestADuelWaitsForThePlayerOfALostServerAndARaceGoesOn(t *testing.T) {
	run(t, true, func(c *club) {
		duellists, racers := c.table(duel, time.Minute, "ann", "bob"), c.table(race, 0, "cid", "dan")
		c.do(duellists[0], match.Play, "r1c1")
		time.Sleep(10 * time.Second)
		c.lose(1)
		equal(c, "people", len(c.hall.Listing().People), 2)
		time.Sleep(2 * grace)
		equal(c, "the race is halted", racers[0].View().Paused, false)
		bob := must(c.enter("bob").Join("duel", "t"))
		if left := bob.View().Table.Seats[1].Left; left < 50*time.Second || left > 51*time.Second {
			c.Errorf("bob has %v", left)
		}
		c.do(bob, match.Play, "r2c2")
		equal(c, "moves", duellists[0].View().Cursor, 2)
	})
}

func TestNoTimePassesAndNothingChangesWhileTheLedgerIsAway(t *testing.T) {
	run(t, true, func(c *club) {
		seats, eve := c.table(duel, time.Minute, "ann", "bob"), c.enter("eve")
		c.book.with(func() { c.book.down = true })
		c.refused(seats[0].Do(play("r1c1")), room.Paused)
		eve.Leave()
		time.Sleep(time.Hour)
		equal(c, "the flag has fallen", seats[1].View().Over(), false)
		c.book.with(func() { c.book.down = false })
		time.Sleep(time.Second)
		if left := seats[1].View().Table.Seats[0].Left; left < 58*time.Second || left >= time.Minute {
			c.Errorf("ann has %v", left)
		}
		equal(c, "people", len(c.halls[1].Listing().People), 2)
		c.do(seats[0], match.Play, "r1c1")
	})
}

func TestAWinningMoveCountsOnceWhateverBefallsItsCommit(t *testing.T) {
	for befell, over := range map[mishap]bool{lostCommit: false, lostAnswer: true} {
		run(t, true, func(c *club) {
			seats := c.table(duel, 0, "ann", "bob")
			c.alternate(seats, "r1c1", "r2c1", "r1c2", "r2c2")
			c.book.with(func() { c.book.mishap = befell })
			c.refused(seats[0].Do(play("r1c3")), room.Paused)
			equal(c, "ann's game is over", seats[0].View().Over(), false)
			time.Sleep(time.Second)
			equal(c, "both games are over", [2]bool{seats[0].View().Over(), seats[1].View().Over()}, [2]bool{over, over})
			equal(c, "the move is made again", seats[0].Do(play("r1c3")) == nil, !over)
			equal(c, "the record", c.db.Player("ann").Against("duel", "bob"), store.Tally{Won: 1})
		})
	}
}

// Whichever commits are lost, the servers agree, and the hall empties when the players have gone.
func TestRandomMishapsLeaveNothingBehind(t *testing.T) {
	moves := []game.Move{digit(0, 1), digit(1, 2), word("lot"), "r1c1", "r1c2", "r1c3", "r2c1", "r2c2"}
	verbs := []match.Verb{match.Play, match.Play, match.Play, match.Rematch, match.Resign, match.Draw, match.Accept, match.Say}
	run(t, true, func(c *club) {
		random := rand.New(rand.NewPCG(3, 4))
		var visitors []*room.Visitor
		var seats []match.Seat
		for range 1000 {
			if random.IntN(8) == 0 {
				c.book.with(func() { c.book.mishap = mishap(1 + random.IntN(2)) })
			}
			setup, v, s := c.setup(c.games[random.IntN(3)]), random.IntN(len(visitors)+1), random.IntN(len(seats)+1)
			setup.Code, setup.Clock = "t", time.Minute
			// Any of these may be refused.
			switch roll := random.IntN(20); {
			case v == len(visitors):
				name := []string{"ann", "bob", "cid"}[random.IntN(3)]
				if visitor, err := c.halls[roll%2].Enter(c.db.Player(name), name, room.Pass{}); err == nil {
					visitors = append(visitors, visitor)
				}
			case s == len(seats):
				if seat, err := visitors[v].Open(setup); err == nil {
					seats = append(seats, seat)
				}
			case roll == 0:
				visitors[v].Leave()
				visitors = slices.Delete(visitors, v, v+1)
			case roll < 3:
				seats[s].Leave()
				seats = slices.Delete(seats, s, s+1)
			case roll == 3:
				_ = visitors[v].Seek(setup)
			case roll == 4:
				_, _ = visitors[v].Organise(room.Plan{Setup: c.setup(race), Format: rules.Series, Rounds: 1, StartsIn: time.Second})
			default:
				_ = seats[s].Do(match.Action{Verb: verbs[random.IntN(len(verbs))], Moves: []game.Move{moves[random.IntN(len(moves))]}, Text: "hi"})
				seats[s].View()
			}
			time.Sleep(time.Duration(random.IntN(2000)) * time.Millisecond)
			c.agree()
		}
		for _, v := range visitors {
			v.Leave()
		}
		time.Sleep(2 * room.RestartGraces * grace)
		for _, page := range c.hall.Pages() {
			if kind, _, _ := strings.Cut(page.Name, " "); kind != "hall" && kind != "tournament" {
				c.Errorf("%s is left: %s", page.Name, page.Body)
			}
		}
	})
}

func TestAPlayerWhoDrawsARaceOutIsSlowedDown(t *testing.T) {
	run(t, true, func(c *club) {
		ann, moves := c.table(race, 0, "ann", "bob")[0], 0
		for moves < 2000 && ann.Do(play(digit(0, 1+moves%2))) == nil {
			moves++
		}
		c.refused(ann.Do(play(digit(0, 3))), room.TooFast)
		equal(c, "hundreds of moves were made in no time", moves > 500, true)
		time.Sleep(time.Second / 10)
		c.do(ann, match.Play, digit(0, 3))
	})
}

func TestADrainStopsNewGamesOnItsOwnServerOnly(t *testing.T) {
	run(t, true, func(c *club) {
		ann, bob := c.enter("ann"), c.enter("bob")
		c.hall.Drain()
		_, err := ann.Open(c.setup(duel))
		c.refused(err, room.Draining)
		code := must(bob.Open(c.setup(duel))).View().Table.Code
		seat := must(must(c.halls[1].Enter(c.db.Player("cid"), "cid", room.Pass{})).Join("duel", code))
		c.agree()
		equal(c, "running, and waited for by each", [3]any{seat.View().Table.Running, c.hall.Busy(), c.halls[1].Busy()}, [3]any{true, 0, 1})
	})
}

func TestEachServerObeysAnOrderOnce(t *testing.T) {
	run(t, true, func(c *club) {
		c.ok(c.hall.Order(room.Order{Verb: "announce", Text: "tea"}))
		c.enter("ann")
		c.restart(false)
		c.agree()
		equal(c, "orders", len(c.orders), 2)
		equal(c, "the text", (<-c.orders).Text, "tea")
	})
}

// The sample has a page's name and its body on each line. It stands for what a database may hold, and is never rewritten.
func TestStoredPagesOpenWhole(t *testing.T) {
	run(t, true, func(c *club) {
		c.stop(true)
		c.book = newBook()
		for line := range bytes.Lines(must(os.ReadFile("testdata/pages.tsv"))) {
			name, body, _ := bytes.Cut(bytes.TrimSpace(line), []byte("\t"))
			c.book.log = append(c.book.log, store.Page{Name: string(name), Body: body})
		}
		stored := len(c.book.log)
		c.open()
		c.agree()
		c.book.with(func() { equal(c, "pages written on opening", len(c.book.log), stored) })
		duellist, racer := must(c.enter("ann").Join("duel", "t")).View(), must(c.enter("cid").Join("race", "t")).View()
		equal(c, "the duel", [3]any{duellist.Cursor, duellist.Table.Offer.Verb, duellist.Table.Chat[0].Text}, [3]any{2, match.Draw, "hello"})
		equal(c, "the race", [2]int{racer.Cursor, len(racer.Players)}, [2]int{1, 2})
		listing := c.hall.Listing()
		equal(c, "seeks and tournaments", [2]int{len(listing.Seeks), len(listing.Tournaments)}, [2]int{1, 1})
	})
}
