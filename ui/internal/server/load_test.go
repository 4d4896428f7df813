package server_test

import (
	"cmp"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"grille/ui/internal/store/postgres/postgrestest"
)

// peakMemory returns the most resident memory so far, in MB.
func (p *process) peakMemory() float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("/proc/"+p.pid()+"/status"))), "VmHWM:")
	return float64(must(strconv.Atoi(strings.Fields(rest)[0]))) * 1024 / 1e6
}

func (p *process) cpu() time.Duration { return cpuOf(p.pid()) }

func cpuOf(pid string) (total time.Duration) {
	for _, thread := range must(filepath.Glob("/proc/" + pid + "/task/*/schedstat")) {
		total += time.Duration(must(strconv.Atoi(strings.Fields(string(must(os.ReadFile(thread))))[0])))
	}
	return total
}

func crowd() int { return must(strconv.Atoi(setting("GRILLE_PLAYERS", "1000"))) }

func setting(name, otherwise string) string { return cmp.Or(os.Getenv(name), otherwise) }

func launchFor(b *testing.B, players int, flags ...string) *process {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		b.Skip("measuring a process needs Linux's /proc")
	}
	// The clients share the machine, and their collections would count as the server's delays.
	percent, limit := debug.SetGCPercent(400), strconv.Itoa(players)
	b.Cleanup(func() { debug.SetGCPercent(percent) })
	b.ReportMetric(0, "ns/op")
	return launch(b, append(flags, "--max-connections", limit, "--max-per-address", limit, "--max-rooms", limit)...)
}

// A listener is a terminal with no screen, which only listens for some words. Thousands of emulators would outweigh the server.
type listener struct {
	io.Writer
	client *gossh.Client
	mu     sync.Mutex
	wanted *regexp.Regexp
	tail   []byte
	heard  chan time.Time
}

type ear struct{ *listener }

func (l ear) Write(data []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.wanted == nil {
		return len(data), nil
	}
	if l.tail = append(l.tail[max(len(l.tail)-64, 0):], data...); l.wanted.Match(l.tail) {
		l.wanted = nil
		l.heard <- time.Now()
	}
	return len(data), nil
}

// time returns how long after an action the words came, and whether they did.
func (l *listener) time(words string, action func()) (time.Duration, bool) {
	heard := make(chan time.Time, 1)
	l.mu.Lock()
	l.wanted, l.tail, l.heard = regexp.MustCompile(words), nil, heard
	l.mu.Unlock()
	start := time.Now()
	action()
	select {
	case at := <-heard:
		return at.Sub(start), true
	case <-time.After(patience):
		return patience, false
	}
}

func (l *listener) send(keys string) { _, _ = io.WriteString(l, keys) } // what follows shows whether they arrived

func (l *listener) leave() { _ = l.client.Close() }

// listen starts a terminal, and returns it with the time from its command to some words.
func (p *process) listen(user, command, words string) (*listener, time.Duration) {
	client := p.dial(user)
	session := must(client.NewSession())
	l := &listener{Writer: must(session.StdinPipe()), client: client}
	session.Stdout = ear{l}
	must(0, session.RequestPty("xterm-256color", 24, 80, nil))
	delay, heard := l.time(words, func() { must(0, session.Start(command)) })
	if !heard {
		p.tb.Errorf("%s never saw %q", user, words)
	}
	return l, delay
}

// A sample is delays, from any goroutine.
type sample struct {
	mu     sync.Mutex
	delays []time.Duration
}

func (s *sample) add(delay time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.delays = append(s.delays, delay)
}

func (s *sample) report(b *testing.B, name string, percentiles ...int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	slices.Sort(s.delays)
	for _, p := range percentiles {
		b.ReportMetric(s.delays[len(s.delays)*p/100].Seconds()*1e3, fmt.Sprintf("%s-p%d-ms", name, p))
	}
}

// BenchmarkLoad has 1,000 players, or GRILLE_PLAYERS, play morpion on 15×15 with
// clocks, for five minutes or GRILLE_SPAN. Each match has a move every 5 s, or
// GRILLE_PACE, and a line of chat after one move in six. It times each move from
// the key to the opponent's screen, and does so first for one match at a time on
// the quiet server. With GRILLE_TEST_DATABASE, each match is between two
// servers on PostgreSQL, and the first is measured. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	const quietMatches, quietMoves, quietPace = 3, 100, 50 * time.Millisecond
	var flags []string
	if os.Getenv("GRILLE_TEST_DATABASE") != "" {
		flags = []string{"--database", postgrestest.URL(b)}
	}
	players, span, pace := crowd(), must(time.ParseDuration(setting("GRILLE_SPAN", "5m"))), must(time.ParseDuration(setting("GRILLE_PACE", "5s")))
	server := launchFor(b, players+2*quietMatches, flags...)
	sides := [2]*process{server, server}
	if flags != nil {
		sides[1] = launchFor(b, players+2*quietMatches, flags...)
	}
	seat := func(table int) (pair [2]*listener) {
		for side, words := range []string{"Waiting for an", "Waiting for p"} {
			pair[side], _ = sides[side].listen(fmt.Sprintf("p%d-%d", table, side), fmt.Sprintf("morpion t%d --board 15x15 --clock 30m", table), words)
		}
		return pair
	}
	var quiet, loaded sample
	for i := range quietMatches {
		playMatch(b, seat(players+i), &quiet, time.Now(), quietPace, quietMoves, silent)
	}
	matches := make([][2]*listener, players/2)
	for i := range matches {
		matches[i] = seat(i)
	}
	start, cpu, ownCPU := time.Now(), server.cpu(), cpuOf("self")
	var playing sync.WaitGroup
	for i, pair := range matches {
		playing.Go(func() {
			playMatch(b, pair, &loaded, start.Add(pace*time.Duration(i)/time.Duration(len(matches))), pace, int(span/pace), i%chatEvery)
		})
	}
	playing.Wait()
	b.ReportMetric(100*float64(server.cpu()-cpu)/float64(time.Since(start)), "%core")
	b.ReportMetric(100*float64(cpuOf("self")-ownCPU)/float64(time.Since(start)), "clients-%core")
	b.ReportMetric(server.peakMemory()/float64(players), "MB/player")
	quiet.report(b, "quiet", 50, 99)
	loaded.report(b, "loaded", 50, 99)
}

// A match has a line of chat after one move in chatEvery, unless it is silent. The matches take turns at it.
const chatEvery, silent = 6, -1

// playMatch fills the board's rows from the second, in a pattern with no five in a line.
func playMatch(b *testing.B, pair [2]*listener, delays *sample, start time.Time, pace time.Duration, moves, chatAt int) {
	for n := range moves {
		mover, other, row := pair[n%2], pair[1-n%2], 2+n/12
		col := 2 + n%12/4*4 + (n%4/2+n%2*2+row%2*2)%4
		due := start.Add(time.Duration(n+1) * pace)
		time.Sleep(time.Until(due) - min(pace/2, time.Second))
		mover.send(strconv.Itoa(row) + strconv.Itoa(col))
		time.Sleep(time.Until(due))
		delay, seen := other.time(fmt.Sprintf("played %c%d", 'a'+col-1, row), func() { mover.send(enter) })
		if delays.add(delay); !seen {
			b.Errorf("move %d is lost", n)
			return
		}
		if text := fmt.Sprintf("hm%d", n); n%chatEvery == chatAt {
			if _, heard := other.time(text, func() { mover.send("/" + text + enter) }); !heard {
				b.Errorf("the chat after move %d is lost", n)
				return
			}
		}
	}
}

// BenchmarkFairness times an easy sudoku's deal, an easy reply on 3×3 and master's reply on an
// idle server, and then while 80 players answer master within a second.
func BenchmarkFairness(b *testing.B) {
	const masters, tries = 80, 20
	server := launchFor(b, 10_000)
	// play starts a game, and times the replies to marks that lie far apart.
	play := func(flags string, replies *sample, cells ...string) {
		l, _ := server.listen("guest", "morpion --first you "+flags, "Your turn")
		defer l.leave()
		for _, cell := range cells {
			time.Sleep(rand.N(time.Second))
			l.send(cell)
			time.Sleep(50 * time.Millisecond)
			delay, seen := l.time("O played", func() { l.send(enter) })
			if replies.add(delay); !seen {
				b.Errorf("%s: no reply to %s", flags, cell)
			}
		}
	}
	master := func(replies *sample) { play("--board 15x15 --opponent master", replies, "88", "22", "214") }
	bystander := func(name string) {
		var deals, replies sample
		for range tries {
			play("--board 3x3 --opponent easy", &replies, "22")
			l, delay := server.listen("guest", "sudoku --level easy", "00:00")
			deals.add(delay)
			l.leave()
		}
		deals.report(b, name+"-deal", 50)
		replies.report(b, name+"-easy", 50)
	}
	var idle, loaded sample
	for range 4 {
		master(&idle)
	}
	bystander("idle")
	var over atomic.Bool
	var crowd sync.WaitGroup
	for range masters {
		crowd.Go(func() {
			for !over.Load() {
				master(&loaded)
			}
		})
	}
	time.Sleep(2 * time.Second)
	bystander("loaded")
	over.Store(true)
	crowd.Wait()
	idle.report(b, "idle-master", 50)
	loaded.report(b, "loaded-master", 50, 99)
}

// BenchmarkIdleLobby measures the CPU that the same crowd costs by sitting in the lobby.
func BenchmarkIdleLobby(b *testing.B) {
	const span = 5 * time.Second
	players := crowd()
	server := launchFor(b, players)
	var all []*player
	for i := range players {
		all = append(all, server.connect("guest"+strconv.Itoa(i), ""))
	}
	for _, p := range all {
		p.expect(strconv.Itoa(players) + " players here")
	}
	time.Sleep(12 * time.Second) // for the probe that follows the last frame
	cpu := server.cpu()
	time.Sleep(span)
	b.ReportMetric(100*float64(server.cpu()-cpu)/float64(span), "%core")
	b.ReportMetric(server.peakMemory()/float64(players), "MB/player")
}
