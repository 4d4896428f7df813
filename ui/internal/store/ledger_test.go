package store

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"grille/ui/internal/club"
	"grille/ui/internal/store/postgres"
	"grille/ui/internal/store/postgres/postgrestest"
)

// turn writes pages, each given as NAME=BODY or as the name of one to delete, and returns the news.
func turn(s *Store, pages ...string) (news News) {
	must(0, s.Ledger().Turn(func(found News) (w Writing) {
		news = found
		for _, text := range pages {
			name, body, kept := strings.Cut(text, "=")
			if w.Pages = append(w.Pages, Page{Name: name}); kept {
				w.Pages[len(w.Pages)-1].Body = []byte(body)
			}
		}
		return w
	}))
	return news
}

func listed(news News) string {
	var pages []string
	for _, page := range news.Pages {
		pages = append(pages, page.Name+"="+string(page.Body))
	}
	slices.Sort(pages)
	return strings.Join(pages, " ")
}

func twoServers(t *testing.T) (url string, one, two *Store) {
	url = postgrestest.URL(t)
	one, two = openShared(t, url), openShared(t, url)
	turn(one)
	turn(two)
	// However slow the machine, only the test ends a lease.
	postgrestest.Exec(t, url, "UPDATE servers SET expires = now() + interval '1 hour'")
	return url, one, two
}

func TestAServerHearsOfAnothersPagesOnce(t *testing.T) {
	_, one, two := twoServers(t)
	bell := two.Ledger().Bell()
	<-bell // it rings on connecting
	turn(one, "a=1", "b=2")
	<-bell
	must(0, two.Ledger().Read(func(news News) {
		if listed(news) != "a=1 b=2" {
			t.Error("read ", listed(news))
		}
	}))
	turn(one, "a")
	if news := turn(two, "b=3"); listed(news) != "a=" || news.Pages[0].Body != nil || news.Whole || news.Alone {
		t.Errorf("the second server found %+v", news)
	}
	if got := listed(turn(one)) + ", " + listed(turn(two)); got != "b=3, " {
		t.Error("then ", got)
	}
}

func TestTurnsNeverOverlap(t *testing.T) {
	_, one, two := twoServers(t)
	var servers sync.WaitGroup
	counts := make([]int, 2)
	for i, s := range []*Store{one, two} {
		servers.Go(func() {
			for range 100 {
				must(0, s.Ledger().Turn(func(news News) Writing {
					for _, page := range news.Pages {
						must(fmt.Sscan(string(page.Body), &counts[i]))
					}
					counts[i]++
					return Writing{Pages: []Page{{Name: "count", Body: fmt.Append(nil, counts[i])}}}
				}))
			}
		})
	}
	if servers.Wait(); slices.Max(counts) != 200 {
		t.Error("counted ", counts)
	}
}

func TestAServerThatLostItsTurnWritesNothing(t *testing.T) {
	url, one, two := twoServers(t)
	err := one.Ledger().Turn(func(News) Writing {
		// PostgreSQL does this to a server that freezes.
		postgrestest.Exec(t, url, "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE relation = 'club'::regclass")
		turn(two, "table=theirs")
		return Writing{Pages: []Page{{Name: "table", Body: []byte("mine")}}, Endings: []Ending{{Results: map[string]Result{"ann": {Game: "morpion"}}}}}
	})
	if err == nil || one.Trouble() != Unreachable || len(must(two.Player("ann").Results())) > 0 {
		t.Errorf("the trouble is %q: %v", one.Trouble(), err)
	}
	// It cannot know what became of its commit, so it reads everything again.
	if news := turn(one); listed(news) != "table=theirs" || !news.Whole || one.Trouble() != "" {
		t.Errorf("then %+v, and the trouble is %q", news, one.Trouble())
	}
}

func TestALeaseLapsesButNotDuringAnOutage(t *testing.T) {
	url, one, two := twoServers(t)
	turn(one, "a=1", "b=2")
	postgrestest.Exec(t, url, `UPDATE club SET turned = now() - interval '1 minute';
		UPDATE servers SET seen = now() - interval '1 minute', expires = now() - interval '55 seconds'`)
	newcomer := openShared(t, url)
	if news := turn(newcomer); time.Since(news.Stalled) < time.Minute || news.Stalled.IsZero() || len(news.Lapsed) > 0 {
		t.Errorf("after an outage: %+v", news)
	}
	newcomer.Close()
	postgrestest.Exec(t, url, "UPDATE servers SET expires = now(); UPDATE club SET turned = now() + interval '1 hour'")
	// The outage has been forgiven once, so it is not counted in their silence.
	if news := turn(one, "a"); len(news.Lapsed) != 2 || time.Since(news.Lapsed[0].Seen) > time.Minute || !news.Alone {
		t.Errorf("after a silence: %+v", news)
	}
	if news := turn(two); !news.Whole || listed(news) != "b=2" {
		t.Errorf("on its return: %+v", news)
	}
}

func TestALoneServersTablesAreHandedOverOnce(t *testing.T) {
	url := postgrestest.URL(t)
	one, two := openShared(t, url), openShared(t, url)
	one.SaveRoom(Room{ID: "r", Game: "morpion"})
	one.SaveRoomMatch("r", 0, recordOf("r", "a"))
	one.SaveTournament(club.Tournament{ID: "cup"})
	one.Flush()
	first, second := turn(one), turn(two)
	if len(first.Rooms) != 1 || len(first.Tournaments) != 1 || len(second.Rooms)+len(second.Tournaments) > 0 {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestAnOlderServerWritesNothingOnceTheFormatHasMovedOn(t *testing.T) {
	url, one, two := twoServers(t)
	postgrestest.Exec(t, url, "UPDATE club SET format = format + 1")
	two.Player("ann").Set("theme", "dusk")
	_, opening := postgres.Open(url)
	if one.Ledger().Turn(nil) == nil || one.Trouble() != Newer || two.Saved() || two.Trouble() != Newer || opening == nil {
		t.Errorf("the troubles are %q and %q, and on opening %v", one.Trouble(), two.Trouble(), opening)
	}
}

func TestOneNameClaimedOnTwoServersGoesToOnePlayer(t *testing.T) {
	_, one, two := twoServers(t)
	for i := range 20 {
		name := fmt.Sprint("name", i)
		ann, bob := one.Player("ann"+name), two.Player("bob"+name)
		var claims sync.WaitGroup
		var hers, his error
		claims.Go(func() { hers = ann.Claim(name) })
		claims.Go(func() { his = bob.Claim(name) })
		if claims.Wait(); (hers == nil) == (his == nil) || ann.Name() == bob.Name() {
			t.Fatalf("%s: %v and %v", name, hers, his)
		}
	}
}
