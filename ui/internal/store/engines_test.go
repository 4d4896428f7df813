package store

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"grille/game"
	"grille/ui/internal/match"
	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/postgres"
	"grille/ui/internal/store/postgres/postgrestest"
)

func connect(t testing.TB, url string) *postgres.DB {
	db := must(postgres.Open(url))
	t.Cleanup(db.Close)
	return db
}

func openShared(t testing.TB, url string) *Store {
	s := OpenShared(connect(t, url), time.Now)
	t.Cleanup(s.Close)
	return s
}

// onBothEngines runs a test on each. Its open opens the same database every time.
func onBothEngines(t *testing.T, test func(t *testing.T, open func() *Store)) {
	sound := func(t *testing.T, s *Store) *Store {
		t.Cleanup(func() {
			if s.Flush(); s.Trouble() != "" {
				t.Error(s.fault)
			}
		})
		return s
	}
	t.Run("sqlite", func(t *testing.T) {
		folder := filepath.Join(t.TempDir(), "odd ?#% name")
		test(t, func() *Store { return sound(t, open(t, folder)) })
	})
	t.Run("postgres", func(t *testing.T) {
		url := postgrestest.URL(t)
		test(t, func() *Store { return sound(t, openShared(t, url)) })
	})
}

func TestBothEngines(t *testing.T) {
	for name, test := range map[string]func(*testing.T, func() *Store){
		"a save comes back whole":         aSaveComesBackWholeAndToItsPlayerAlone,
		"an ended game is one result":     anEndedGameBecomesOneResult,
		"a finished game is kept whole":   aFinishedGameIsKeptWholeAndForItsPlayerAlone,
		"a known puzzle sets no record":   aKnownPuzzleSetsNoRecord,
		"a result is listed once":         aResultIsListedOnceWhileItIsBeingCommitted,
		"names, tables and guests":        namesAndTablesLastAndGuestsDoNot,
		"usage follows what is kept":      usageFollowsWhatIsKept,
		"any text is taken without fault": anyTextIsTaken,
		"ratings move once and rank":      ratingsMoveOnceAndRank,
		"a daily ranks first tries":       aDailyRanksFirstTries,
		"an account's whole life":         anAccountIsLinkedExportedAndErased,
		"tournaments last":                tournamentsLast,
	} {
		t.Run(name, func(t *testing.T) { onBothEngines(t, test) })
	}
}

func namesAndTablesLastAndGuestsDoNot(t *testing.T, open func() *Store) {
	s := open()
	guest := s.Guest()
	guest.NewSlot().Save(recordOf("g", "a"))
	if err := s.Player("ann").Claim("Zoë"); err != nil {
		t.Fatal(err)
	}
	for _, id := range []string{"kept", "over"} {
		for moves := range 2 {
			s.SaveRoom(Room{ID: id, Game: "morpion", Draws: moves})
			s.SaveRoomMatch(id, 0, recordOf(id, make([]game.Move, moves+1)...))
			s.Flush()
		}
	}
	s.FinishRoom("over", nil)
	s.Close()
	s = open()
	s.ForgetGuests()
	s.Flush()
	if rooms := must(s.Rooms()); len(rooms) != 1 || rooms[0].Draws != 1 || len(rooms[0].Matches[0].Entries) != 2 {
		t.Errorf("got %+v", rooms)
	}
	if s.Player("ann").Name() != "Zoë" || s.Player("bob").NameIsFree("ZOË") || len(s.Player(guest.ID()).Unfinished()) > 0 {
		t.Error("the name is lost, or the guest is kept")
	}
}

func usageFollowsWhatIsKept(t *testing.T, open func() *Store) {
	p, long := open().Player("ann"), game.Move(strings.Repeat("a", 10_000))
	p.NewSlot().Save(recordOf("g", long))
	p.NewSlot().Save(ended(recordOf("h", long)))
	both := must(p.Usage())
	p.Delete(must(p.History())[0].ID)
	if one := must(p.Usage()); both/1000 != 20 || one/1000 != 10 {
		t.Errorf("%d bytes, then %d", both, one)
	}
}

func anyTextIsTaken(t *testing.T, open func() *Store) {
	s, record := open(), ended(recordOf("g", "a"))
	record.Tag, record.Puzzle, record.Players = "nul\x00 and \xff?", nil, []match.Player{{Name: "\x00"}}
	p := s.Player("ann")
	p.NewSlot().Save(record)
	p.Set("theme", "$1 ? \x00")
	if !s.Saved() || len(must(p.History())) != 1 || !p.Knows("sudoku", record.Tag) {
		t.Error("it was not saved")
	}
}

// A deaf database loses the answer to the commit of the first result.
type deaf struct {
	*postgres.DB
	lost atomic.Bool
}

func (d *deaf) Write(work func(engine.Tx) error) error {
	err := d.DB.Write(work)
	if len(must(d.Results(engine.Filter{Player: "ann"}))) > 0 && !d.lost.Swap(true) {
		return errors.New("the connection was reset")
	}
	return err
}

func TestACommitWhoseAnswerIsLostIsMadeOnce(t *testing.T) {
	s := start(&deaf{DB: connect(t, postgrestest.URL(t))}, nil, "", time.Now)
	defer s.Close()
	p := s.Player("ann")
	p.NewSlot().Save(ended(recordOf("g", "a")))
	if s.Flush(); !s.Flush() || len(must(p.History())) != 1 {
		t.Errorf("%d results: %v", len(must(p.History())), s.fault)
	}
}

func TestAClubMovesIntoAnEmptyDatabaseOnly(t *testing.T) {
	url, folder, file := postgrestest.URL(t), servedFolder(t, 3), filepath.Join(t.TempDir(), "backup")
	if err := os.WriteFile(filepath.Join(folder, HostKeyName), []byte("the key"), 0o600); err != nil {
		t.Fatal(err)
	}
	must(Backup(folder, file))
	must(MoveIn(url, file))
	if _, err := MoveIn(url, file); !errors.Is(err, &game.Error{Code: postgres.NotEmpty}) {
		t.Errorf("the second move: %v", err)
	}
	db := connect(t, url)
	s := OpenShared(db, time.Now)
	defer s.Close()
	if !reflect.DeepEqual(summarise(t, s), summarise(t, open(t, folder))) || string(must(db.HostKey([]byte("another")))) != "the key" {
		t.Errorf("got %+v", summarise(t, s))
	}
	s.Player("ann").NewSlot().Save(ended(recordOf("next", "a")))
	if s.Flush(); must(s.Player("ann").History())[0].ID != 4 {
		t.Error("ids do not go on: ", s.fault)
	}
	turn(s)
	if _, err := MoveIn(url, file); !errors.Is(err, &game.Error{Code: postgres.InUse}) {
		t.Errorf("beside a server: %v", err)
	}
}

func TestNoErrorHoldsThePassword(t *testing.T) {
	nowhere := "?host=" + t.TempDir()
	for _, url := range []string{
		"postgres://ann:sesame@/db" + nowhere, "postgres:///db" + nowhere + "&password=sesame", "postgres://ann:x@sesame@/db" + nowhere,
		"postgres://ann:1/sesame@/db" + nowhere, "postgres://ann:sesame%zz@/db" + nowhere, "password=sesame port=x", "mysql://ann:sesame@/db",
	} {
		if _, err := postgres.Open(url); err == nil || strings.Contains(err.Error(), "sesame") {
			t.Errorf("%s: %v", url, err)
		}
	}
}

func TestACommitThatPostgreSQLRefusesInPartIsKeptAndMadeLater(t *testing.T) {
	url := postgrestest.URL(t)
	s := openShared(t, url)
	postgrestest.Exec(t, url, "ALTER TABLE settings ADD CONSTRAINT fussy CHECK (name <> 'last')")
	ann := s.Player("ann")
	s.committing.Lock()
	for i := range 300 { // more than are sent at once
		ann.Set(strings.Repeat("n", i+1), "yes")
	}
	ann.Set("last", "yes")
	s.committing.Unlock()
	if s.Saved() || s.Trouble() != Failed || len(must(s.db.Settings("ann"))) > 0 {
		t.Fatalf("the trouble is %q, with %d settings stored", s.Trouble(), len(must(s.db.Settings("ann"))))
	}
	postgrestest.Exec(t, url, "ALTER TABLE settings DROP CONSTRAINT fussy")
	if !s.Flush() || len(must(s.db.Settings("ann"))) != 301 {
		t.Errorf("the trouble is still %q", s.Trouble())
	}
}
