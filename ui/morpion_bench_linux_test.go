package ui_test

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"grille/game"
	"grille/game/morpion"
)

// BenchmarkMasterAgainstPeer plays the Gomocup engine in GRILLE_PEER_GOMOCUP on
// 15×15: a balanced opening for each iteration, once from each side. The peer
// gets GRILLE_PEER_MS milliseconds a move, 100 by default. Master gets nodes,
// set before each game so that both have used the same CPU time.
func BenchmarkMasterAgainstPeer(b *testing.B) {
	command := os.Getenv("GRILLE_PEER_GOMOCUP")
	if command == "" {
		b.Skip("GRILLE_PEER_GOMOCUP is not set")
	}
	milliseconds, err := strconv.Atoi(os.Getenv("GRILLE_PEER_MS"))
	if err != nil {
		milliseconds = 100
	}
	for number, rule := range []morpion.Rule{morpion.Freestyle, morpion.Exact} {
		b.Run(string(rule), func(b *testing.B) {
			ours, theirs := startBrain(b, number, time.Hour, binary, "morpion", "engine"), startBrain(b, number, time.Duration(milliseconds)*time.Millisecond, command)
			pace := pacer{ours: ours, theirs: theirs, nodes: 500 * milliseconds}
			// The first games only find the pace.
			for seed := range uint64(2) {
				pace.play(balancedOpening(b, rule, ^seed), morpion.X)
			}
			pace.restart()
			var results [3]int // losses, draws, wins
			for seed := uint64(0); b.Loop(); seed++ {
				start := balancedOpening(b, rule, seed)
				for side := range 2 {
					results[1+map[int]int{side: 1, 1 - side: -1}[pace.play(start, side)]]++
				}
			}
			b.ReportMetric(float64(results[2]), "wins")
			b.ReportMetric(float64(results[1]), "draws")
			b.ReportMetric(float64(results[0]), "losses")
			b.ReportMetric(100*(float64(results[2])+float64(results[1])/2)/float64(2*b.N), "%score")
			b.ReportMetric(ours.cpu.Seconds(), "our-cpu-s")
			b.ReportMetric(theirs.cpu.Seconds(), "their-cpu-s")
			b.ReportMetric(1000*theirs.cpu.Seconds()/float64(theirs.moves), "their-ms/move")
		})
	}
}

// A pacer gives master the nodes that keep its CPU time level with the peer's.
type pacer struct {
	ours, theirs *brain
	// nodes are for each move of the next game. granted adds them up over the moves so far.
	nodes, granted int
}

// play returns the mark that won a game in which master has one side.
func (p *pacer) play(start *morpion.State, side int) (winner int) {
	p.ours.send("INFO max_node", p.nodes)
	var brains [2]*brain
	brains[side], brains[1-side] = p.ours, p.theirs
	before := p.ours.moves
	winner = referee(p.ours.b, start, brains)
	p.granted += p.nodes * (p.ours.moves - before)
	// A debt is paid back slowly, so that no game is lopsided.
	const movesToRepay = 400
	aMove := p.theirs.cpu.Seconds()/float64(p.theirs.moves) + (p.theirs.cpu-p.ours.cpu).Seconds()/movesToRepay
	p.nodes = max(int(aMove*float64(p.granted)/p.ours.cpu.Seconds()), 1)
	return winner
}

func (p *pacer) restart() {
	p.granted, p.ours.cpu, p.ours.moves, p.theirs.cpu, p.theirs.moves = 0, 0, 0, 0, 0
}

// A brain is a running engine.
type brain struct {
	b     *testing.B
	pid   int
	in    io.Writer
	out   *bufio.Scanner
	moves int
	// cpu is the time spent on moves.
	cpu time.Duration
}

func startBrain(b *testing.B, rule int, turn time.Duration, command string, args ...string) *brain {
	b.Helper()
	cmd := exec.CommandContext(b.Context(), command, args...)
	in, _ := cmd.StdinPipe() // these fail only on a command that has started
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = cmd.Wait() }) // killed with the context
	e := &brain{b: b, pid: cmd.Process.Pid, in: in, out: bufio.NewScanner(out)}
	e.send("START 15")
	e.answer()
	e.send("INFO rule", rule)
	e.send("INFO timeout_match 2000000000\nINFO time_left 2000000000\nINFO hash_size 8192")
	e.send("INFO timeout_turn", turn.Milliseconds())
	return e
}

func (e *brain) send(words ...any) { fmt.Fprintln(e.in, words...) }

var brainsAnswer = regexp.MustCompile(`^(OK$|ERROR|UNKNOWN|\d+,\d+$)`)

func (e *brain) answer() string {
	for e.out.Scan() {
		if line := strings.TrimSpace(e.out.Text()); brainsAnswer.MatchString(line) {
			return line
		}
	}
	e.b.Fatal("an engine has stopped")
	return ""
}

// clock reads the CPU time of all the engine's threads, from the clock that Linux numbers after a process.
func (e *brain) clock() time.Duration {
	var t unix.Timespec
	if err := unix.ClockGettime(int32(^e.pid<<3|2), &t); err != nil {
		e.b.Fatal(err)
	}
	return time.Duration(t.Nano())
}

// move sends the whole game at an engine's first turn, and then only the last move.
func (e *brain) move(cells []game.Cell, first bool) (c game.Cell) {
	before := e.clock()
	if last := cells[len(cells)-1]; !first {
		e.send(fmt.Sprintf("TURN %d,%d", last.Col, last.Row))
	} else {
		e.send("RESTART")
		e.answer()
		before = e.clock()
		e.send("BOARD")
		for i, c := range cells {
			e.send(fmt.Sprintf("%d,%d,%d", c.Col, c.Row, 1+(len(cells)-i)%2))
		}
		e.send("DONE")
	}
	answer := e.answer()
	if _, err := fmt.Sscanf(answer, "%d,%d", &c.Col, &c.Row); err != nil {
		e.b.Fatalf("%q is no move", answer)
	}
	e.cpu, e.moves = e.cpu+e.clock()-before, e.moves+1
	return c
}

// referee returns the mark that won. A game still undecided at 150 marks is a draw.
func referee(b *testing.B, s *morpion.State, brains [2]*brain) int {
	b.Helper()
	var cells []game.Cell
	for i := range s.Placed() {
		cells = append(cells, s.Marks(i % 2)[i/2])
	}
	for moves := 0; !s.Outcome().Over; moves++ {
		if s.Placed() == 150 {
			return game.NoSeat
		}
		cells = append(cells, brains[s.Mark()].move(cells, moves < 2))
		var err error
		if s, err = s.Play(cells[len(cells)-1]); err != nil {
			b.Fatal(cells, err)
		}
	}
	return s.Outcome().Winner
}

// balancedOpening returns the three marks with which master starts Swap2, to leave neither side ahead.
func balancedOpening(b *testing.B, rule morpion.Rule, seed uint64) *morpion.State {
	b.Helper()
	rules, _ := morpion.NewRules(15, 15, 5)
	rules, _ = rules.With(rule, morpion.Swap2)
	master, _ := morpion.NewOpponent(morpion.Master, seed, morpion.WithNodes(60_000))
	s := morpion.NewState(rules)
	for s.Phase() != morpion.Choosing {
		c, err := master.Choose(b.Context(), s)
		if err == nil {
			s, err = s.Play(c)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	s, _ = morpion.SetUp(rules, s.Marks(morpion.X), s.Marks(morpion.O), s.Mark())
	return s
}
