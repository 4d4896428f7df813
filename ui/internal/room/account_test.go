package room_test

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

func TestASecondKeyIsLinkedByAFreshCode(t *testing.T) {
	inClub(t, func(c *club) {
		ann, laptop := c.enter("ann"), c.enter("laptop")
		c.ok(ann.Claim("Ann"))
		c.ok(laptop.Claim("Lap"))
		stale := must(ann.LinkCode())
		time.Sleep(room.LinkLife)
		_, err := laptop.Link(stale)
		c.refused(err, room.BadLink)
		code := must(ann.LinkCode())
		equal(c, "linked to", must(laptop.Link(strings.ToLower(code))), "Ann")
		_, err = c.enter("eve").Link(code)
		c.refused(err, room.BadLink)
		c.restart(false)
		equal(c, "the second key's player", c.db.PlayerOf("laptop").Name(), "Ann")
		c.ok(c.enter("eve").Claim("Lap"))
		c.db.Player("eve").Unlink("laptop")
		equal(c, "keys", len(must(c.db.Player("ann").Keys())), 1)
		c.db.Player("ann").Unlink("laptop")
		equal(c, "unlinked", c.db.PlayerOf("laptop").ID(), "laptop")

		c.alternate(c.table(duel, 0, "bob", "cid"), firstWins...)
		_, err = c.enter("bob").Link(must(c.enter("ann").LinkCode()))
		c.refused(err, store.KeyInUse)
	})
}

func TestARenameShowsAtOnceAndFreesTheOldName(t *testing.T) {
	inClub(t, func(c *club) {
		ann, bob := c.enter("ann"), c.enter("bob")
		c.ok(ann.Claim("Alice"))
		seats := c.meet(ann, bob, c.setup(duel))
		c.refused(bob.Claim("АLIСЕ"), store.NameTaken)
		c.ok(ann.Claim("राहुल"))
		players := seats[0].View().Players
		equal(c, "at the table", players[0].Name == "राहुल" || players[1].Name == "राहुल", true)
		c.ok(bob.Claim("Alice"))
		c.restart(false)
		equal(c, "kept", c.db.Player("ann").Name()+c.db.Player("bob").Name(), "राहुलAlice")
		name, _ := must(c.hall.Enter(c.db.Guest(), "A1ice", room.Pass{})).Name()
		equal(c, "a look-alike guest", name, "A1ice#2")
	})
}

func TestAnAccountIsExportedThenDeleted(t *testing.T) {
	type account struct {
		Name    string
		Keys    []string
		Ratings []struct{ Rating float64 }
		Games   []struct{ Entries []struct{ Moves []string } }
	}
	inClub(t, func(c *club) {
		exported := func(id string) (a account) {
			var b bytes.Buffer
			c.ok(c.db.Player(id).Export(&b))
			c.ok(json.Unmarshal(b.Bytes(), &a))
			return a
		}
		ann, bob, setup := c.enter("ann"), c.enter("bob"), c.setup(duel)
		c.ok(ann.Claim("Ann"))
		must(c.enter("laptop").Link(must(ann.LinkCode())))
		setup.Rated = true
		c.alternate(c.meet(ann, bob, setup), firstWins...)
		a := exported("ann")
		equal(c, "exported", [4]any{a.Name, len(a.Keys), len(a.Ratings), a.Games[0].Entries[4].Moves[0]}, [4]any{"Ann", 2, 1, "r1c3"})

		c.alternate(c.meet(ann, bob, setup), firstWins[:2]...)
		c.ok(ann.DeleteAccount())
		for range 2 {
			a = exported("ann")
			equal(c, "left", a.Name == "" && len(a.Keys) == 1 && len(a.Ratings)+len(a.Games) == 0, true)
			equal(c, "the second key", c.db.PlayerOf("laptop").ID(), "laptop")
			synctest.Wait()
			c.restart(false)
		}
		last := must(c.db.Player("bob").History())[0]
		equal(c, "the opponent's win", last.Outcome == store.Won && last.Opponent == "" && len(exported("bob").Ratings) == 2, true)
		c.ok(c.enter("bob").Claim("Ann"))
	})
}

func TestADailyCountsOnlyAFirstSolveWithoutHelp(t *testing.T) {
	inClub(t, func(c *club) {
		solve := func(name string, seconds time.Duration, assisted bool) {
			record := c.setup(race).First
			record.Tag, record.Elapsed, record.Assisted, record.End = "daily/2026-03-01", seconds*time.Second, assisted, &match.End{Reason: match.Played}
			c.ok(c.db.Player(name).Claim(name))
			c.db.Player(name).AddResult(store.ResultOf(record, []int{0}, time.Now()))
			synctest.Wait()
		}
		solve("ann", 50, false)
		solve("ann", 5, false)
		solve("bob", 10, true)
		solve("bob", 9, false)
		solve("cid", 40, false)
		solve("dan", 90, false)
		c.db.Player("dan").Delete(must(c.db.Player("dan").Results())[0].ID)
		solve("dan", 1, false)
		var board []string
		for _, s := range must(c.hall.DailyTop("race", "daily/2026-03-01", 10))[0].Solvers {
			board = append(board, s.Name, s.Elapsed.String())
		}
		equal(c, "the board", strings.Join(board, " "), "cid 40s ann 50s")
		own := must(c.enter("ann").Profile("ann")).Games
		eve := c.enter("eve")
		equal(c, "games shown to another", len(must(eve.Profile("ann")).Games), 0)
		_, err := eve.Replay("ann", own[0].ID)
		c.refused(err, store.NoSuchGame)
	})
}

func TestWhoComesStraightToARatedGameIsOnItsLeaderboard(t *testing.T) {
	inClub(t, func(c *club) {
		setup := c.setup(duel)
		setup.Code, setup.Rated = "t", true
		c.alternate([]match.Seat{must(c.enter("ann").Open(setup)), c.join("bob", "t")}, firstWins...)
		c.db.Flush()
		leaders := must(c.hall.Top("duel", 5))[0].Leaders
		equal(c, "the leaders", leaders[0].Name+" "+leaders[1].Name, "ann bob")
	})
}
