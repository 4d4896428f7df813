package room_test

import (
	"testing"
	"time"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

var firstWins = []game.Move{"r1c1", "r2c1", "r1c2", "r2c2", "r1c3"}

func TestTheTableJudgesTurnSeatAndMove(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "bob", "eve")
		ann, bob, eve := seats[0], seats[1], seats[2]
		c.refused(bob.Do(play("r1c1")), match.NotYourTurn)
		c.refused(eve.Do(play("r1c1")), match.NotNow)
		c.refused(eve.Do(match.Action{Verb: match.Resign}), match.NotNow)
		c.refused(ann.Do(play("r4c1")), game.BadMove)
		c.refused(ann.Do(play("r1c1", "r1c2")), match.NotYourTurn)
		c.do(ann, match.Play, "r1c1")
		c.refused(bob.Do(play("r1c1")), morpion.CellTaken)
		for _, verb := range []match.Verb{match.Extend, match.Undo, match.Seek, match.Pause, match.Assist, match.Rematch} {
			c.refused(bob.Do(match.Action{Verb: verb}), match.NotNow)
		}
		equal(c, "told", told(bob) && told(eve), true)
		equal(c, "the spectator's moves", eve.View().Cursor, 1)
		equal(c, "spectators", ann.View().Table.Spectators, 1)
	})
}

func TestARematchSwapsSidesAndKeepsTheScore(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "bob")
		ann, bob := seats[0], seats[1]
		c.alternate(seats, firstWins...)
		c.do(ann, match.Rematch)
		equal(c, "the offer", bob.View().Over() && bob.View().Table.Seats[0].WantsRematch, true)
		c.do(bob, match.Rematch)
		equal(c, "now X", bob.View().Players[0], match.Player{Name: "bob", Number: 2})
		c.alternate([]match.Seat{bob, ann}, "r1c1", "r2c2", "r3c3", "r1c2", "r3c2", "r3c1", "r1c3", "r2c3", "r2c1")
		c.do(ann, match.Rematch)
		c.do(bob, match.Rematch)
		c.do(bob, match.Resign)
		c.ended(ann, match.Resigned, 0)
		equal(c, "the series", ann.View().Players[0].Wins*10+ann.View().Draws, 21)
		equal(c, "head to head", c.db.Player("ann").Against("duel", "bob"), store.Tally{Won: 2, Drawn: 1})
		equal(c, "head to head", c.db.Player("bob").Against("duel", "ann"), store.Tally{Drawn: 1, Lost: 2})

		bob.Leave()
		c.do(ann, match.Rematch)
		equal(c, "waiting again", ann.View().Table.Waiting, true)
		equal(c, "a new series", c.join("eve", "t").View().Players[0], match.Player{Name: "ann", Number: 1})
	})
}

func TestAFlagFallsByItself(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 30*time.Second, "ann", "bob")
		time.Sleep(10 * time.Second)
		c.do(seats[0], match.Play, "r1c1")
		time.Sleep(25 * time.Second)
		c.do(seats[1], match.Play, "r2c2")
		equal(c, "bob's clock", seats[0].View().Table.Seats[1].Left, 5*time.Second)
		told(seats[1])
		time.Sleep(20*time.Second - 1)
		equal(c, "told early", told(seats[1]), false)
		time.Sleep(time.Nanosecond)
		equal(c, "told", told(seats[1]), true)
		c.ended(seats[1], match.TimeUp, 1)
	})
}

func TestASeatIsKeptForTheGraceTime(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "guest")
		ann, ticket := seats[0], seats[1].View().Table.Ticket
		equal(c, "a key's ticket", ann.View().Table.Ticket, "")
		seats[1].Leave()
		time.Sleep(grace - time.Second)
		equal(c, "away", ann.View().Table.Seats[1], match.Presence{Away: true, Grace: time.Second})
		equal(c, "seats of another guest of that name", len(c.join("guest", "t").View().Mine), 0)
		back := c.join("guest-again", ticket)
		equal(c, "the name", back.View().Players[back.View().Mine[0]].Name, "guest")

		ann.Leave()
		time.Sleep(grace - time.Second)
		ann = c.join("ann", "t")
		c.do(ann, match.Play, "r1c1")
		back.Leave()
		time.Sleep(grace)
		c.ended(ann, match.Forfeited, 0)
		ann.Leave()
		_, err := c.enter("guest").Join("", ticket)
		c.refused(err, room.SeatLost)
	})
}

func TestNobodyWinsADuelThatBothLeave(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "bob", "eve")
		seats[0].Leave()
		time.Sleep(grace / 2)
		seats[1].Leave()
		time.Sleep(grace)
		c.ended(seats[2], match.Forfeited, game.NoSeat)
		equal(c, "results", len(must(c.db.Player("bob").Results())), 0)
		equal(c, "saved tables", len(must(c.db.Rooms())), 0)
		equal(c, "listed tables", len(c.hall.Listing().Playing)+len(c.hall.Listing().Open), 0)
	})
}

func TestAKeyTakesItsSeatFromADeadConnection(t *testing.T) {
	inClub(t, func(c *club) {
		old := c.table(duel, 0, "ann", "bob")[0]
		again := c.join("ann", "t")
		c.refused(old.Do(play("r1c1")), match.NotNow)
		equal(c, "displaced", old.View().Table.Displaced, true)
		old.Leave()
		time.Sleep(2 * grace)
		c.do(again, match.Play, "r1c1")
	})
}

func TestOneKeyCanPlayItselfForNoRecord(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "ann", "ann")
		c.alternate(seats, firstWins...)
		equal(c, "the second name", seats[2].View().Players[1].Name, "ann#2")
		equal(c, "results", len(must(c.db.Player("ann").Results())), 0)
	})
}

func TestADuelOutlivesTheServer(t *testing.T) {
	for name, killed := range map[string]bool{"stopped": false, "killed": true} {
		t.Run(name, func(t *testing.T) {
			inClub(t, func(c *club) {
				seats := c.table(duel, time.Minute, "ann", "guest")
				ticket := seats[1].View().Table.Ticket
				time.Sleep(10 * time.Second)
				c.alternate(seats, firstWins[:2]...)
				c.restart(killed)
				ann := c.join("ann", "t")
				c.refused(ann.Do(play("r1c2")), room.Halted)
				time.Sleep(2 * grace)
				guest := c.join("guest", ticket)
				equal(c, "ann's clock", ann.View().Table.Seats[0].Left, 50*time.Second)
				c.alternate([]match.Seat{ann, guest}, firstWins[2:]...)
				c.ended(guest, match.Played, 0)
				c.restart(killed)
				equal(c, "results", len(must(c.db.Player("ann").Results())), 1)
				equal(c, "saved tables", len(must(c.db.Rooms())), 0)
			})
		})
	}
}
