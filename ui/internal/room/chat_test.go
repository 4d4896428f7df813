package room_test

import (
	"strings"
	"testing"
	"time"

	"grille/ui/internal/match"
	"grille/ui/internal/room"
)

func heard(chat []match.Message) string {
	var lines []string
	for _, m := range chat {
		lines = append(lines, m.Name+":"+m.Text+m.Phrase)
	}
	return strings.Join(lines, " ")
}

func say(text string) match.Action { return match.Action{Verb: match.Say, Text: text} }

func TestTheLobbysChatIsTextAndPaced(t *testing.T) {
	inClub(t, func(c *club) {
		ann, bob := c.enter("ann"), c.enter("bob")
		c.ok(ann.Say(" sa\x1blut\n\u202etoi "))
		c.ok(bob.SayPhrase("hello"))
		c.refused(bob.SayPhrase("rude"), room.EmptyMessage)
		c.refused(bob.Say("\u3164 "), room.EmptyMessage)
		c.refused(bob.Say(strings.Repeat("é", 201)), room.LongMessage)
		equal(c, "the chat", heard(bob.Chat()), "ann:salut toi bob:hello")
		for range 4 {
			c.ok(ann.Say("a"))
		}
		c.refused(c.enter("ann").Say("from another terminal"), room.TooFast)
		for range 200 {
			time.Sleep(2 * time.Second)
			c.ok(ann.Say("a"))
		}
		equal(c, "remembered", len(bob.Chat()), 100)
	})
}

func TestPlayersHearOnlookersOnlyAtTheEnd(t *testing.T) {
	inClub(t, func(c *club) {
		seats := c.table(duel, 0, "ann", "bob", "eve")
		second := must(c.enter("ann").Watch("duel", "t"))
		c.ok(seats[2].Do(say("centre")))
		c.ok(seats[1].Do(match.Action{Verb: match.Say, Phrase: "good-luck"}))
		equal(c, "a player", heard(seats[0].View().Table.Chat), "bob:good-luck")
		equal(c, "a player who also watches", heard(second.View().Table.Chat), "bob:good-luck")
		equal(c, "the spectator", heard(seats[2].View().Table.Chat), "eve:centre bob:good-luck")
		c.alternate(seats, firstWins...)
		c.do(seats[0], match.Rematch)
		c.do(seats[1], match.Rematch)
		equal(c, "afterwards", heard(seats[0].View().Table.Chat), "eve:centre bob:good-luck")
	})
}

func TestMutingAndBlockingLast(t *testing.T) {
	inClub(t, func(c *club) {
		c.ok(c.enter("ann").Regard("bob", room.Muted))
		c.ok(c.enter("ann").Regard("eve", room.Blocked))
		c.restart(false)
		ann, bob, eve := c.enter("ann"), c.enter("bob"), c.enter("eve")
		for _, v := range []*room.Visitor{bob, eve} {
			c.ok(v.Say("hi"))
			c.ok(v.Challenge("ann", c.setup(duel)))
		}
		received, _ := ann.Challenges()
		_, sent := eve.Challenges()
		equal(c, "only bob's challenge", len(received) == 1 && received[0].From.Name == "bob" && sent[0].Declined, true)
		equal(c, "heard", heard(ann.Chat()), "")
		code := must(ann.Open(c.setup(duel))).View().Table.Code
		c.ok(eve.Seek(c.setup(duel)))
		equal(c, "eve seated", len(eve.Calls()) > 0 || must(eve.Join("", code)).View().Table.Running, false)
		c.ok(ann.Regard("bob", room.Heard))
		equal(c, "heard again", heard(ann.Chat()), "bob:hi")
	})
}

func TestAHostRefusesNamesAndSilencesPlayers(t *testing.T) {
	inClub(t, func(c *club) {
		hall := room.Open(room.Config{
			Store: c.db, Now: time.Now,
			NameAllowed: func(name string) bool { return name != "admin" }, Silenced: func(who room.Connection) bool { return who.ID == "eve" },
		})
		defer hall.Close()
		eve := must(hall.Enter(c.db.Player("eve"), "admin", room.Pass{}))
		equal(c, "at login", hall.Listing().People[0].Name, "player")
		c.refused(eve.Claim("admin"), room.NameRefused)
		c.refused(eve.Say("hi"), room.Silenced)
		c.ok(hall.Rename("eve", "Eve"))
		equal(c, "renamed", hall.Listing().People[0].Name, "Eve")
	})
}
