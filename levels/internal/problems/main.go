// Command problems mines the five-in-a-row problems from games of the
// level Medium against itself, which never calculates and so leaves wins on the board. It takes a
// few minutes.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"grille/game"
	"grille/game/morpion"
)

const (
	side = 15
	// crowded is the most marks that leave a problem easy to take in.
	crowded = 44
)

// A shelf is the problems of one goal and one grade.
type shelf struct {
	goal  morpion.Goal
	grade int
}

func main() {
	output := flag.String("o", "problems.txt", "the file to write")
	flag.Parse()
	room := map[shelf]int{}
	// These follow what games throw up; a defence of the top grade is too rare to wait for.
	for goal, counts := range map[morpion.Goal][]int{
		morpion.Win: {80, 80, 100, 100, 60}, morpion.Defend: {10, 30, 35, 35},
	} {
		for i, count := range counts {
			room[shelf{goal, i + 1}] = count
		}
	}
	var problems []morpion.Problem
	for seed := uint64(0); len(room) > 0; seed++ {
		positions, err := play(seed)
		if err != nil {
			log.Fatal(err)
		}
		problems = append(problems, mine(positions, room)...)
		if seed%100 == 0 {
			log.Println(seed, "games; still wanted:", room)
		}
	}
	slices.SortStableFunc(problems, func(p, q morpion.Problem) int {
		return cmp.Or(p.Grade-q.Grade, p.Moves-q.Moves, p.Start.Placed()-q.Start.Placed())
	})
	var text strings.Builder
	for _, p := range problems {
		list, err := morpion.Record{Start: p.Start}.Export(morpion.MoveList)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Fprint(&text, p.Grade, " ", p.Goal, " ", p.Moves, " ", p.Way, " ", morpion.CellName(p.Answer), " ", list)
	}
	if err := os.WriteFile(*output, []byte(text.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

// play returns the positions of a game that starts with four marks near the centre.
func play(seed uint64) (positions []*morpion.State, err error) {
	rules, err := morpion.NewRules(side, side, 0)
	if err != nil {
		return nil, err
	}
	const window, corner = 7, 4
	s, stream := morpion.NewState(rules), rand.NewPCG(seed, 0)
	for s.Placed() < 4 {
		n := int(stream.Uint64() % (window * window))
		if next, err := s.Play(game.Cell{Row: corner + n/window, Col: corner + n%window}); err == nil {
			s = next
		}
	}
	player, err := morpion.NewOpponent(morpion.Medium, seed)
	for err == nil && !s.Outcome().Over && s.Placed() <= crowded {
		positions = append(positions, s)
		var c game.Cell
		if c, err = player.Choose(context.Background(), s); err == nil {
			s, err = s.Play(c)
		}
	}
	return positions, err
}

// mine takes at most one problem of each goal from a game, since its positions are much alike.
func mine(positions []*morpion.State, room map[shelf]int) (problems []morpion.Problem) {
	taken := map[morpion.Goal]bool{}
	for _, s := range positions {
		p, ok := morpion.Pose(context.Background(), s)
		at := shelf{p.Goal, p.Grade}
		if !ok || taken[p.Goal] || room[at] == 0 {
			continue
		}
		problems, taken[p.Goal] = append(problems, p), true
		if room[at]--; room[at] == 0 {
			delete(room, at)
		}
	}
	return problems
}
