package room_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"grille/game"
	rules "grille/ui/internal/club"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
)

// An entrant is a scripted player, who beats those whose names come later.
type entrant struct {
	name    string
	visitor *room.Visitor
	seat    match.Seat
}

// The first seat wins with firstWins, and the second with these.
var secondWins = []game.Move{"r1c1", "r2c1", "r1c2", "r2c2", "r3c3", "r2c3"}

func (e *entrant) act(c *club) {
	if e.visitor == nil {
		e.visitor, e.seat = c.enter(e.name), nil
	}
	if e.seat != nil && e.seat.View().Over() {
		e.seat.Leave()
		e.seat = nil
	}
	if held := e.visitor.Held(); e.seat == nil && len(held) > 0 {
		e.seat = must(e.visitor.Join(held[0].Game, held[0].Code))
	}
	if e.seat == nil {
		return
	}
	if v := e.seat.View(); v.Can(match.Play) && v.Players[0].Name < v.Players[1].Name {
		c.do(e.seat, match.Play, firstWins[v.Cursor])
	} else if v.Can(match.Play) {
		c.do(e.seat, match.Play, secondWins[v.Cursor])
	}
}

func (c *club) organise(format rules.Format, g room.Game, rated bool, players int) (id string, entrants []*entrant) {
	plan := room.Plan{Setup: c.setup(g), Format: format, StartsIn: time.Minute, Length: 5 * time.Minute, Rounds: 2}
	plan.Clock, plan.Rated = 3*time.Minute, rated
	for i := range players {
		e := &entrant{name: fmt.Sprintf("p%02d", i)}
		if e.visitor = c.enter(e.name); i == 0 {
			id = must(e.visitor.Organise(plan))
		}
		c.ok(e.visitor.Enrol(id))
		entrants = append(entrants, e)
	}
	return id, entrants
}

func (c *club) tournament(id string) rules.Tournament {
	t, _ := c.hall.Tournament(id)
	return t
}

func TestSixteenPlayersFinishThroughDropsAndKills(t *testing.T) {
	for _, format := range []rules.Format{rules.RoundRobin, rules.Arena} {
		inClub(t, func(c *club) {
			id, entrants := c.organise(format, duel, true, 15)
			random, kills := rand.New(rand.NewPCG(1, 2)), 0
			for second := 0; !c.tournament(id).Over; second++ {
				if second > 3000 {
					t.Fatalf("%s never ends: %+v", format, c.tournament(id).Standings())
				}
				if second == 90 {
					entrants = append(entrants, &entrant{name: "p15", visitor: c.enter("p15")})
					c.ok(entrants[15].visitor.Enrol(id))
				}
				if second%45 == 44 {
					c.kill()
					kills++
				}
				for _, e := range entrants {
					if second%45 == 44 {
						e.visitor = nil
					}
					if e.act(c); random.IntN(40) == 0 {
						e.visitor.Leave()
						e.visitor = nil
					}
				}
				time.Sleep(time.Second)
			}
			c.restart(false)
			standings := c.tournament(id).Standings()
			equal(c, "players, and kills", len(standings) == 16 && kills >= 3, true)
			for i, s := range standings {
				player := c.db.Player(s.ID)
				equal(c, s.ID+"'s results", len(must(player.Results())), s.Played)
				equal(c, s.ID+"'s ratings", len(must(player.Ratings())[0].Points), s.Played)
				equal(c, s.ID+"'s points", s.Points, 2*s.Won)
				if format == rules.RoundRobin {
					equal(c, "the line", fmt.Sprint(s.Rank, s.Name, s.Won, s.Lost), fmt.Sprint(i+1, fmt.Sprintf("p%02d", i), 15-i, i))
				} else if s.Played < 8 || s.ID == "p00" && s.Lost > 0 || s.ID == "p15" && s.Won > 0 {
					t.Errorf("in the arena: %+v", s)
				}
			}
		})
	}
}

func TestThoseWhoStayAwayAreDroppedFromATournament(t *testing.T) {
	inClub(t, func(c *club) {
		id, entrants := c.organise(rules.RoundRobin, duel, false, 4)
		c.refused(entrants[1].visitor.StartNow(id), room.NotOwner)
		entrants[3].visitor.Leave()
		c.ok(entrants[0].visitor.StartNow(id))
		for range 300 { // the third is connected, and never answers a call
			entrants[0].act(c)
			entrants[1].act(c)
			time.Sleep(time.Second)
		}
		over := c.tournament(id)
		var lines []string
		for _, s := range over.Standings() {
			lines = append(lines, fmt.Sprint(s.Name, " ", s.Points, s.Left))
		}
		equal(c, "the end", fmt.Sprint(over.Over, lines), "true [p00 4 false p01 2 false p02 0 true]")
		c.refused(entrants[2].visitor.Enrol(id), room.TournamentOver)
	})
}

func TestASeriesOfPartiesGoesOnWithoutALatecomer(t *testing.T) {
	inClub(t, func(c *club) {
		id, entrants := c.organise(rules.Series, party, true, 3)
		time.Sleep(time.Minute + time.Second)
		for round := range 2 {
			synctest.Wait()
			ann, bob := answer(entrants[0].visitor), answer(entrants[1].visitor)
			equal(c, "players", len(ann.View().Players), 3-round)
			time.Sleep(ann.View().Table.StartsIn + countdown)
			c.alternate([]match.Seat{ann, bob}, word("rained"), word("lot"))
			time.Sleep(3 * time.Minute)
			equal(c, "a rematch", ann.View().Can(match.Rematch), false)
			time.Sleep(rules.SeriesRest + time.Second)
		}
		over := c.tournament(id)
		first := over.Standings()[0]
		equal(c, "the end", fmt.Sprint(over.Over, first.Name, first.Points, first.TieBreak), "truep006 6")
		equal(c, "rated", len(entrants[0].visitor.Ratings())-len(entrants[2].visitor.Ratings()), 1)
	})
}

func TestARacerWhoIsStuckDoesNotHoldUpASeries(t *testing.T) {
	inClub(t, func(c *club) {
		id, entrants := c.organise(rules.Series, race, false, 2)
		time.Sleep(time.Minute + time.Second)
		synctest.Wait()
		ann, bob := answer(entrants[0].visitor), answer(entrants[1].visitor)
		time.Sleep(countdown + 5*time.Minute)
		c.do(ann, match.Play, digit(0, 1), digit(1, 2))
		equal(c, "the cut-off", bob.View().Table.CutOff, 10*time.Minute)
		time.Sleep(5*time.Minute - time.Second)
		c.do(bob, match.Play, digit(0, 1))
		time.Sleep(rules.SeriesRest + 3*time.Second)
		equal(c, "the round", c.tournament(id).Round(), 2)
		c.ended(bob, match.TimeUp, 0)
		equal(c, "the points", fmt.Sprint(c.tournament(id).PointsOf(0), c.tournament(id).PointsOf(1)), "[2] [0]")
	})
}

func TestABadPlanIsRefusedAndAnEmptyTournamentVanishes(t *testing.T) {
	inClub(t, func(c *club) {
		ann, timed := c.enter("ann"), c.setup(duel)
		timed.Clock = time.Minute
		for code, plan := range map[string]room.Plan{
			room.BadFormat:  {Setup: c.setup(party), Format: rules.Arena},
			room.NeedsClock: {Setup: c.setup(duel), Format: rules.RoundRobin},
			room.BadPlan:    {Setup: timed, Format: rules.Arena},
		} {
			_, err := ann.Organise(plan)
			c.refused(err, code)
		}
		_, err := c.enter("guest").Organise(room.Plan{Setup: timed, Format: rules.RoundRobin})
		c.refused(err, room.NeedsKey)
		id := must(ann.Organise(room.Plan{Setup: timed, Format: rules.RoundRobin}))
		equal(c, "listed", slices.ContainsFunc(c.hall.Listing().Tournaments, func(t rules.Tournament) bool { return t.Has("ann") }), true)
		c.ok(ann.Cancel(id))
		c.restart(false)
		equal(c, "kept", len(c.hall.Listing().Tournaments), 0)
	})
}
