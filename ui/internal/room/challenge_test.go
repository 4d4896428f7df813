package room_test

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

// meet has one player challenge another, and returns their seats, the first to move first.
func (c *club) meet(from, to *room.Visitor, setup room.Setup) []match.Seat {
	c.ok(from.Challenge(to.ID(), setup))
	received, _ := to.Challenges()
	seats := []match.Seat{must(to.Accept(received[0].ID)), answer(from)}
	slices.SortFunc(seats, func(a, b match.Seat) int { return a.View().Mine[0] - b.View().Mine[0] })
	return seats
}

func answer(v *room.Visitor) match.Seat {
	call := v.Calls()[0]
	return must(v.Join(call.Game, call.Code))
}

func rung(v *room.Visitor) bool {
	synctest.Wait()
	select {
	case <-v.Called():
		return true
	default:
		return false
	}
}

func TestARatedGameMovesBothRatingsOnce(t *testing.T) {
	inClub(t, func(c *club) {
		ann, bob, setup := c.enter("ann"), c.enter("bob"), c.setup(duel)
		c.ok(ann.Claim("ann"))
		c.ok(bob.Claim("bob"))
		bob.MarkBot()
		setup.Rated = true
		guest := c.enter("guest")
		c.refused(guest.Challenge("ann", setup), room.NeedsKey)
		c.refused(ann.Challenge(guest.ID(), setup), room.RivalNeedsKey)
		seats := c.meet(ann, bob, setup)
		c.alternate(seats, firstWins[:4]...)
		equal(c, "help", seats[0].View().Can(match.Takeback|match.Assist|match.Undo), false)
		c.do(seats[0], match.Play, firstWins[4])
		v := seats[1].View()
		winner, loser := v.Table.Seats[0], v.Table.Seats[1]
		equal(c, "shown", [4]int{winner.Rating, winner.Gain, loser.Rating, loser.Gain}, [4]int{1662, 162, 1338, -162})

		c.db.EndRoom(v.ID, store.Ending{Rated: &store.RatedGame{Match: v.ID, Kind: "duel", Players: []string{"ann", "bob"}, Points: []int{2, 0}}})
		synctest.Wait()
		c.restart(true)
		leaders := must(c.hall.Top("duel", 10))[0].Leaders
		equal(c, "the board", [4]any{len(leaders), leaders[0].ID, leaders[0].Shown(), leaders[1].Games}, [4]any{2, winner.ID, 1662, 1})
		equal(c, "the bot's mark", leaders[0].Bot, winner.ID == "bob")
		viewer := c.enter(loser.ID)
		profile := must(viewer.Profile(winner.ID))
		equal(c, "head to head", profile.Against, store.Tally{Lost: 1})
		equal(c, "the plot", len(profile.Ratings[0].Points), 1)
		equal(c, "the replay", must(viewer.Replay(profile.ID, profile.Games[0].ID)).Cursor, 5)
		equal(c, "one's own", viewer.Ratings()["duel"].Shown(), 1338)
	})
}

func TestAChallengeIsDeclinedOrLapses(t *testing.T) {
	inClub(t, func(c *club) {
		ann, bob, eve := c.enter("ann"), c.enter("bob"), c.enter("eve")
		c.refused(ann.Challenge("ann", c.setup(duel)), room.NotHere)
		for _, end := range []func(id string){bob.Decline, ann.Decline, func(string) { time.Sleep(2 * time.Minute) }, func(string) { ann.Leave() }} {
			c.ok(ann.Challenge("bob", c.setup(duel)))
			received, _ := bob.Challenges()
			equal(c, "told", rung(bob), true)
			_, err := eve.Accept(received[0].ID)
			c.refused(err, room.ChallengeGone)
			end(received[0].ID)
			equal(c, "told of the end", rung(bob), true)
			_, err = bob.Accept(received[0].ID)
			c.refused(err, room.ChallengeGone)
		}
	})
}

func TestSeekersMeetOnTheSameTermsAndTheClocksWait(t *testing.T) {
	inClub(t, func(c *club) {
		ann, bob, cid, timed := c.enter("ann"), c.enter("bob"), c.enter("cid"), c.setup(duel)
		timed.Clock = 20 * time.Second
		c.ok(ann.Seek(timed))
		c.ok(cid.Seek(c.setup(duel)))
		equal(c, "seeks", len(c.hall.Listing().Seeks), 2)
		rung(ann)
		c.ok(bob.Seek(timed))
		equal(c, "called", rung(ann), true)
		seat := answer(bob)
		time.Sleep(30 * time.Second)
		equal(c, "waiting", seat.View().Table.Halted, true)
		v := answer(ann).View()
		equal(c, "the clock", v.TimeLeft(0) == timed.Clock && !v.Paused && len(ann.Calls()) == 0, true)

		dan := c.enter("dan")
		c.ok(dan.Seek(c.setup(duel)))
		seat = answer(dan)
		time.Sleep(grace)
		c.ended(seat, match.Aborted, game.NoSeat)
		equal(c, "cid's calls and results", len(cid.Calls())+len(must(c.db.Player("cid").Results())), 0)
	})
}

func TestASeekerIsCalledToAWaitingTable(t *testing.T) {
	inClub(t, func(c *club) {
		ann, bob := must(c.enter("ann").Open(c.setup(duel))), c.enter("bob")
		c.ok(bob.Seek(c.setup(duel)))
		c.alternate([]match.Seat{ann, answer(bob)}, firstWins...)
		c.ended(ann, match.Played, 0)
	})
}

func TestCorrespondenceOutlivesAbsenceAndRestarts(t *testing.T) {
	const day = 24 * time.Hour
	inClub(t, func(c *club) {
		setup := c.setup(duel)
		setup.Code, setup.Clock, setup.Increment = "t", day, day
		ann := must(c.enter("ann").Open(setup))
		equal(c, "a guest seated", c.join("guest", "t").View().Table.Running, false)
		c.join("bob", "t").Leave()
		c.do(ann, match.Play, "r1c1")
		ann.Leave()
		time.Sleep(2 * time.Hour)
		c.restart(true)
		held := c.enter("bob").Held()[0]
		equal(c, "bob's game", [3]any{held.Turn, held.Left, held.Correspondence()}, [3]any{true, 21 * time.Hour, true})
		c.do(c.join("bob", "t"), match.Play, "r2c2")
		equal(c, "ann's time", c.enter("ann").Held()[0].Left, day)

		c.stop(false)
		time.Sleep(2 * day)
		c.restart(false)
		equal(c, "after a long stop", c.enter("ann").Held()[0].Left, time.Hour)
		time.Sleep(time.Hour + time.Second)
		equal(c, "the flag", c.db.Player("bob").Against("duel", "ann"), store.Tally{Won: 1})
	})
}

func TestANamedTableIsSuggestedWhileItWaits(t *testing.T) {
	inClub(t, func(c *club) {
		setup, bob := c.setup(duel), c.enter("bob")
		setup.Private = true
		secret := must(c.enter("ann").Open(setup)).View().Table.Code
		setup.Code = "kitchen"
		must(c.enter("ann").Open(setup))
		for typed, want := range map[string]string{"KITHCEN": "kitchen", "kitchn": "kitchen", secret[1:]: "", "garden": ""} {
			equal(c, typed, bob.Near("duel", typed), want)
		}
		c.join("cid", "kitchen")
		equal(c, "a private game under way", bob.Near("duel", "kitchn"), "")
	})
}

func TestAPreviewShowsWhatASpectatorWouldSee(t *testing.T) {
	inClub(t, func(c *club) {
		setup, ann, eve := c.setup(duel), c.enter("ann"), c.enter("eve")
		setup.Code, setup.Private = "den", true
		seat := must(ann.Open(setup))
		equal(c, "the empty board", string(ann.Position("duel", "den").Puzzle()), string(setup.First.Puzzle))
		c.join("bob", "den")
		c.do(seat, match.Play, "r1c1")
		equal(c, "one's own game", ann.Position("duel", "den"), seat.View().State)
		equal(c, "a private game", eve.Position("duel", "den"), nil)

		racers := []match.Seat{must(ann.Open(room.Setup{First: c.setup(race).First, Code: "t"})), c.join("bob", "t")}
		for _, racer := range racers {
			c.do(racer, match.Rematch)
			equal(c, "a puzzle before its race", eve.Position("race", "t"), nil)
		}
		time.Sleep(countdown)
		c.do(racers[0], match.Play, digit(0, 1))
		same(c, "a race", eve.Position("race", "t"), racers[0].View().History[0])
	})
}

func TestARatedRaceIsNotOnTheChallengersPuzzle(t *testing.T) {
	inClub(t, func(c *club) {
		ann, bob, setup := c.enter("ann"), c.enter("bob"), c.setup(race)
		setup.Rated, setup.First.Puzzle = true, must(sudoku.NewState(must(sudoku.Parse(".234341221434321")))).Puzzle()
		c.ok(ann.Challenge("bob", setup))
		received, _ := bob.Challenges()
		seat := must(bob.Accept(received[0].ID))
		synctest.Wait()
		rival := answer(ann)
		equal(c, "the puzzle", string(seat.View().Puzzle), string(c.setup(race).First.Puzzle))
		time.Sleep(countdown)
		c.do(seat, match.Play, digit(0, 1), digit(1, 2))
		c.do(rival, match.Resign)
		equal(c, "the winner's rating", bob.Ratings()["race"].Shown(), 1662)
	})
}
