package room_test

import (
	"testing"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

func TestADrawIsOfferedOnceInAPosition(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "bob")
		ann, bob := seats[0], seats[1]
		c.alternate(seats, "r1c1", "r2c2")
		c.do(ann, match.Draw)
		equal(c, "the offer", *bob.View().Table.Offer, match.Offer{Verb: match.Draw, Name: "ann"})
		equal(c, "answering oneself", ann.View().Can(match.Accept|match.Draw), false)
		c.do(bob, match.Decline)
		equal(c, "declined", ann.View().Table.Declined == match.Draw && !ann.View().Can(match.Draw), true)
		c.do(bob, match.Draw)
		c.do(ann, match.Play, "r3c3")
		equal(c, "a move declines", bob.View().Table.Offer, nil)
		c.do(bob, match.Draw)
		c.do(bob, match.Play, "r1c2")
		c.do(ann, match.Accept)
		c.ended(bob, match.Agreed, game.NoSeat)
		equal(c, "the record", c.db.Player("ann").Against("duel", "bob"), store.Tally{Drawn: 1})
	})
}

func TestATakebackPutsTheClocksBack(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, time.Minute, "ann", "bob")
		for i, move := range firstWins[:4] {
			time.Sleep(10 * time.Second)
			c.do(seats[i%2], match.Play, move)
		}
		c.do(seats[0], match.Takeback)
		c.do(seats[1], match.Accept)
		c.restart(true)
		v := c.join("ann", "t").View()
		equal(c, "what stands", [3]any{len(v.Entries), v.TimeLeft(0), v.TimeLeft(1)}, [3]any{2, 40 * time.Second, 50 * time.Second})
	})
}

func TestAnAbortedGameLeavesNoResult(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "bob")
		c.do(seats[0], match.Play, "r1c1")
		c.do(seats[1], match.Abort)
		c.ended(seats[0], match.Aborted, game.NoSeat)
		equal(c, "results and draws", len(must(c.db.Player("ann").Results()))+seats[0].View().Draws, 0)
		c.do(seats[0], match.Rematch)
		c.do(seats[1], match.Rematch)
		c.alternate([]match.Seat{seats[1], seats[0]}, "r1c1", "r2c2")
		equal(c, "once both have moved", seats[0].View().Can(match.Abort), false)
	})
}

func (c *club) from(address, name string) (*room.Visitor, match.Seat) {
	v := c.enterFrom(address, name)
	setup := c.setup(duel)
	setup.Code = "t"
	return v, must(v.Open(setup))
}

func TestAGuestGetsTheirSeatBackAndAStrangerDoesNot(t *testing.T) {
	inClub(t, func(c *club) {
		c.from("home", "guest")
		c.from("office", "bob")
		c.restart(true)
		_, bob := c.from("office", "bob")
		_, stranger := c.from("elsewhere", "guest")
		c.refused(stranger.Do(match.Action{Verb: match.Reclaim}), match.NotNow)
		v, back := c.from("home", "guest")
		equal(c, "tables on offer", len(v.Lost()), 1)
		c.do(back, match.Reclaim)
		c.alternate([]match.Seat{back, bob}, firstWins...)
		c.ended(bob, match.Played, 0)
	})
}

func TestAtASharedAddressAPlayerVouchesForTheGuest(t *testing.T) {
	inClub(t, func(c *club) {
		guest, _ := c.from("school", "guest")
		_, bob := c.from("school", "bob")
		_, prankster := c.from("school", "guest")
		equal(c, "a seat in use on offer", prankster.View().Can(match.Reclaim), false)
		guest.Leave()
		c.do(prankster, match.Reclaim)
		c.refused(prankster.Do(match.Action{Verb: match.Accept}), match.NotNow)
		c.do(bob, match.Decline)
		equal(c, "asking twice", prankster.View().Can(match.Reclaim|match.Play), false)
		_, back := c.from("school", "guest")
		c.do(back, match.Reclaim)
		equal(c, "the request", *bob.View().Table.Offer, match.Offer{Verb: match.Reclaim, Name: "guest"})
		c.do(bob, match.Accept)
		c.do(back, match.Play, "r1c1")
	})
}
