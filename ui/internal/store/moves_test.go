package store

import (
	"database/sql"
	"io"
	"net"
	"net/url"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"grille/game"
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

// BenchmarkMoves offers a database so many moves a second, each the twentieth of
// one of 2,500 tables, and times each until its commit. On PostgreSQL a player
// waits that long to see it. The limit is where saved/s falls behind the offer.
func BenchmarkMoves(b *testing.B) {
	rates := func(b *testing.B, s *Store) {
		for _, rate := range []int{500, 2000, 8000, 16_000, 32_000} {
			b.Run(strconv.Itoa(rate), func(b *testing.B) { offerMoves(b, s, rate) })
		}
	}
	b.Run("sqlite", func(b *testing.B) {
		s := Open(b.TempDir(), time.Now)
		defer s.Close()
		rates(b, s)
	})
	for _, delay := range []time.Duration{0, time.Millisecond} {
		b.Run("postgres+"+delay.String(), func(b *testing.B) {
			database := postgrestest.URL(b)
			if delay > 0 {
				database = farAway(b, database, delay)
			}
			b.Log("a round trip takes ", roundTrip(database))
			rates(b, openShared(b, database))
		})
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

func offerMoves(b *testing.B, s *Store, rate int) {
	const tables, span = 2500, 3 * time.Second
	record := recordOf("", slices.Repeat([]game.Move{"r10c10"}, 20)...)
	waits := make([]time.Duration, rate*int(span/time.Second))
	var written atomic.Int64
	var moves sync.WaitGroup
	// A table's next move comes only once its last is saved, so no move replaces another in the queue.
	turns := make([]sync.Mutex, tables)
	start := time.Now()
	for i := range waits {
		due := start.Add(time.Duration(i) * time.Second / time.Duration(rate))
		time.Sleep(time.Until(due))
		moves.Go(func() {
			turns[i%tables].Lock()
			defer turns[i%tables].Unlock()
			if time.Since(start) > 2*span {
				waits[i] = time.Since(due) // at least
				return
			}
			s.SaveRoomMatch(strconv.Itoa(i%tables), 0, record)
			if s.Saved() {
				written.Add(1)
			}
			waits[i] = time.Since(due)
		})
	}
	moves.Wait()
	slices.Sort(waits)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(written.Load())/time.Since(start).Seconds(), "saved/s")
	b.ReportMetric(waits[len(waits)/2].Seconds()*1e3, "p50-ms")
	b.ReportMetric(waits[len(waits)*99/100].Seconds()*1e3, "p99-ms")
}
