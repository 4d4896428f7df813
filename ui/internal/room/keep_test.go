package room_test

import (
	"testing"
	"time"

	"grille/ui/internal/match"
	"grille/ui/internal/room"
)

func TestEachRacerCanReplayTheirOwnGame(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(race, 0, "ann", "bob")
		c.do(seats[0], match.Play, digit(0, 2))
		c.do(seats[1], match.Play, digit(0, 1))
		c.do(seats[1], match.Play, digit(1, 2))
		c.do(seats[0], match.Resign)
		c.restart(false)
		for seat, name := range []string{"ann", "bob"} {
			result := must(c.db.Player(name).History())[0]
			record := must(c.db.Player(name).Replay(result.ID))
			replay := must(match.New(race.Rules, record, time.Now, nil)).Seat().View()
			equal(c, "the player", replay.Players[result.Seat].Name, name)
			equal(c, "the moves", replay.Cursor, seat+1)
			equal(c, "the winner", replay.End.Winner, 1)
		}
	})
}

func TestAnIncrementOutlivesARestart(t *testing.T) {
	inClub(t, func(c *club) {
		setup := room.Setup{First: must(duel.Deal(c.Context(), nil, "")), Code: "t", Clock: time.Minute, Increment: 2 * time.Second}
		ann := must(c.enter("ann").Open(setup))
		c.join("bob", "t")
		time.Sleep(10 * time.Second)
		c.do(ann, match.Play, "r1c1")
		c.restart(false)
		equal(c, "ann's clock", c.join("ann", "t").View().Table.Seats[0].Left, 52*time.Second)
	})
}

func TestRacersShareOneClockAfterACrash(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(race, 0, "ann", "bob")
		time.Sleep(time.Minute)
		c.do(seats[0], match.Play, digit(0, 1))
		c.kill()
		ann, bob := c.join("ann", "t"), c.join("bob", "t")
		time.Sleep(time.Second)
		c.do(ann, match.Play, digit(1, 2))
		time.Sleep(time.Second)
		c.do(bob, match.Play, digit(0, 1), digit(1, 2))
		c.ended(bob, match.Played, 0)
		equal(c, "the second's time", bob.View().Elapsed, 62*time.Second)
	})
}
