package room_test

import (
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
	"grille/ui/internal/store/postgres"
	"grille/ui/internal/store/postgres/postgrestest"
)

// farAway returns a database's URL by way of a relay that holds each request for a time, as a network would.
func farAway(b *testing.B, database string, delay time.Duration) string {
	address, listener := must(url.Parse(database)), must(net.Listen("tcp", "127.0.0.1:0"))
	b.Cleanup(func() { _ = listener.Close() })
	go func(target string) {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			far := must(net.Dial("tcp", target))
			go func() { _, _ = io.Copy(near, far); _ = near.Close() }()
			go func() { _, _ = io.Copy(slowWriter{far, delay}, near); _ = far.Close() }()
		}
	}(address.Host)
	address.Host = listener.Addr().String()
	return address.String()
}

type slowWriter struct {
	to    io.Writer
	delay time.Duration
}

func (w slowWriter) Write(p []byte) (int, error) {
	time.Sleep(w.delay)
	return w.to.Write(p)
}

// BenchmarkMoves offers so many moves a second to 1,000 tables, whose two players are on two
// servers that share PostgreSQL. It times each until the opponent's server has it, with
// no screen drawn. The limit is where played/s falls behind the offer.
func BenchmarkMoves(b *testing.B) {
	for _, delay := range []time.Duration{0, time.Millisecond} {
		b.Run("postgres+"+delay.String(), func(b *testing.B) {
			database := postgrestest.URL(b)
			if delay > 0 {
				database = farAway(b, database, delay)
			}
			b.Log("a round trip takes ", roundTrip(database))
			tables := seatAcross(b, database, 1000)
			for _, rate := range []int{100, 1000, 2000, 4000, 8000} {
				b.Run(strconv.Itoa(rate), func(b *testing.B) { offerMoves(b, tables, rate) })
			}
		})
	}
}

// A bout is a table whose next move comes only once its last has been seen.
type bout struct {
	sync.Mutex
	seats [2]match.Seat
	moves int
}

func seatAcross(b *testing.B, database string, count int) []bout {
	gomoku := fixed(duel.Rules, morpion.NewState(must(morpion.NewRules(15, 15, 5))))
	tables := make([]bout, count)
	for side := range 2 {
		db := store.OpenShared(must(postgres.Open(database)), time.Now)
		hall := room.Open(room.Config{
			Games: []room.Game{gomoku}, Store: db, Ledger: db.Ledger(), Log: slog.New(slog.DiscardHandler), Now: time.Now, Rooms: count, Grace: grace,
		})
		b.Cleanup(func() { hall.Close(); db.Close() })
		var seating sync.WaitGroup
		for i := range tables {
			seating.Go(func() {
				code := "t" + strconv.Itoa(i)
				visitor := must(hall.Enter(db.Guest(), code, room.Pass{}))
				tables[i].seats[side] = must(visitor.Open(room.Setup{First: must(gomoku.Deal(b.Context(), nil, "")), Code: code, Clock: time.Hour}))
			})
		}
		seating.Wait()
	}
	return tables
}

// play fills the board's rows in a pattern with no five in a line.
func (t *bout) play() {
	n := t.moves
	row := n / 12
	move := game.Move(fmt.Sprintf("r%dc%d", 1+row, 1+n%12/4*4+(n%4/2+n%2*2+row%2*2)%4))
	must(0, t.seats[n%2].Do(play(move)))
	for t.moves++; t.seats[1-n%2].View().Cursor < t.moves; {
		<-t.seats[1-n%2].Changed()
	}
}

func roundTrip(database string) time.Duration {
	const trips = 200
	db := must(sql.Open("pgx", database))
	defer db.Close()
	must(0, db.Ping())
	start := time.Now()
	for range trips {
		must(db.Exec("SELECT 1"))
	}
	return time.Since(start) / trips
}

func offerMoves(b *testing.B, tables []bout, rate int) {
	const span = 5 * time.Second
	waits := make([]time.Duration, rate*int(span/time.Second))
	var played atomic.Int64
	var moves sync.WaitGroup
	start := time.Now()
	for i := range waits {
		due := start.Add(time.Duration(i) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		moves.Go(func() {
			table := &tables[i%len(tables)]
			table.Lock()
			defer table.Unlock()
			if time.Since(start) < 2*span { // or else the wait is at least this
				table.play()
				played.Add(1)
			}
			waits[i] = time.Since(due)
		})
	}
	moves.Wait()
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(played.Load())/time.Since(start).Seconds(), "played/s")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1e3, "p99-ms")
}
