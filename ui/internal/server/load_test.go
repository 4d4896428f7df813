package server_test

import (
	"bufio"
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// A process is the real program serving on loopback, measured through /proc.
type process struct {
	*host
	pid string
}

func launch(b *testing.B, players int) process {
	if _, err := os.Stat("/proc/self/schedstat"); err != nil {
		b.Skip("measuring a process needs Linux's /proc")
	}
	binary, limit := filepath.Join(b.TempDir(), "grille"), strconv.Itoa(players)
	if output, err := exec.Command("go", "build", "-o", binary, "grille").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	cmd := exec.Command(binary, "serve", "--listen", "127.0.0.1:0", "--max-connections", limit, "--max-per-address", limit, "--max-rooms", limit)
	cmd.Env = []string{"GRILLE_HOME=" + b.TempDir()}
	output := must(cmd.StdoutPipe())
	must(0, cmd.Start())
	b.Cleanup(func() { _, _ = cmd.Process.Signal(os.Interrupt), cmd.Wait() })
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(must(bufio.NewReader(output).ReadString('\n')))
	// The clients share the machine, and their collections would count as the server's delays.
	percent := debug.SetGCPercent(400)
	b.Cleanup(func() { debug.SetGCPercent(percent) })
	return process{&host{tb: b, address: address}, strconv.Itoa(cmd.Process.Pid)}
}

// peakMemory returns the most resident memory so far, in MB.
func (p process) peakMemory() float64 {
	_, rest, _ := strings.Cut(string(must(os.ReadFile("/proc/"+p.pid+"/status"))), "VmHWM:")
	return float64(must(strconv.Atoi(strings.Fields(rest)[0]))) * 1024 / 1e6
}

func (p process) cpu() (total time.Duration) {
	for _, thread := range must(filepath.Glob("/proc/" + p.pid + "/task/*/schedstat")) {
		total += time.Duration(must(strconv.Atoi(strings.Fields(string(must(os.ReadFile(thread))))[0])))
	}
	return total
}

func crowd() int { return must(strconv.Atoi(cmp.Or(os.Getenv("GRILLE_PLAYERS"), "1000"))) }

// BenchmarkLoad has 1,000 players, or GRILLE_PLAYERS, play morpion in pairs: a
// move every 2 s in each match. It times each from the key to the opponent's
// screen, and checks both screens at the end. Run it with -benchtime 1x.
func BenchmarkLoad(b *testing.B) {
	b.Run("untimed", func(b *testing.B) { load(b, "") })
	b.Run("clocks", func(b *testing.B) { load(b, "--clock 10m") }) // every screen then changes each second
}

func load(b *testing.B, flags string) {
	const moves, pace = 8, 2 * time.Second
	players := crowd()
	server := launch(b, players)
	matches := make([][2]*player, players/2)
	for i := range matches {
		for side := range 2 {
			matches[i][side] = server.connect(fmt.Sprintf("p%d-%d", i, side), fmt.Sprintf("morpion t%d --board 15x15 %s", i, flags))
			matches[i][side].expect([]string{"Waiting", "Waiting for p"}[side])
		}
	}
	delays := make([]time.Duration, moves*len(matches))
	start, cpu := time.Now(), server.cpu()
	var playing sync.WaitGroup
	for i, pair := range matches {
		playing.Go(func() {
			for n := range moves {
				row, col := 2+n/4, 2+n%4
				due := start.Add(pace/2 + time.Duration(n)*pace + pace*time.Duration(i)/time.Duration(len(matches)))
				time.Sleep(time.Until(due) - pace/2)
				pair[n%2].send(strconv.Itoa(row), strconv.Itoa(col))
				time.Sleep(time.Until(due))
				pressed := time.Now()
				if pair[n%2].send(enter); !pair[1-n%2].sees(fmt.Sprintf("%c played %c%d", "XO"[n%2], 'a'+col-1, row)) {
					b.Errorf("move %d of match %d is lost", n, i)
					return
				}
				delays[i*moves+n] = time.Since(pressed)
			}
		})
	}
	playing.Wait()
	b.ReportMetric(100*float64(server.cpu()-cpu)/float64(time.Since(start)), "%core")
	b.ReportMetric(server.peakMemory()/float64(players), "MB/player")
	slices.Sort(delays)
	b.ReportMetric(delays[len(delays)/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(delays[len(delays)*99/100].Seconds()*1e3, "p99-ms")
	b.ReportMetric(0, "ns/op")
	for _, pair := range matches {
		for _, p := range pair {
			p.expect("O played e3")
		}
	}
}

// BenchmarkIdleLobby measures the CPU that the same crowd costs by sitting in the lobby.
func BenchmarkIdleLobby(b *testing.B) {
	const span = 5 * time.Second
	players := crowd()
	server := launch(b, players)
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
	b.ReportMetric(0, "ns/op")
}
