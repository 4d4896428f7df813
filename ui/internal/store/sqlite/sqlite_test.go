package sqlite

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"grille/ui/internal/store/engine"
)

func open(t *testing.T, path string) *DB {
	t.Helper()
	d, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(d.Close)
	return d
}

func set(d *DB, value string) error {
	return d.Write(func(tx engine.Tx) error { return tx.Set("ann", "theme", value) })
}

func theme(t *testing.T, d *DB) string {
	t.Helper()
	settings, err := d.Settings("ann")
	if err != nil {
		t.Fatal(err)
	}
	return settings["theme"]
}

func TestAFailedWriteIsNamedAndReadsGoOn(t *testing.T) {
	for pragma, want := range map[string]engine.Trouble{"max_page_count = 1": engine.Full, "query_only = 1": engine.ReadOnly, "user_version = 99": engine.Newer} {
		d := open(t, filepath.Join(t.TempDir(), "db"))
		if err := set(d, "dusk"); err != nil {
			t.Fatal(err)
		}
		if _, err := d.writer.Exec("PRAGMA " + pragma); err != nil {
			t.Fatal(err)
		}
		if err := set(d, strings.Repeat("a", 1<<20)); engine.TroubleOf(err) != want || theme(t, d) != "dusk" {
			t.Errorf("%s: %v", pragma, err)
		}
		if want == engine.ReadOnly && (set(d, "dawn") != nil || theme(t, d) != "dawn") {
			t.Error("the file is not opened again")
		}
	}
}

func TestALogIsReadWhereItsIndexCannotBeMade(t *testing.T) {
	live, copied := t.TempDir(), filepath.Join(t.TempDir(), "copy")
	if err := set(open(t, filepath.Join(live, "db")), "dusk"); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(copied, os.DirFS(live)); err != nil {
		t.Fatal(err)
	}
	// A folder in its place stops even the superuser, as no permission does.
	path := filepath.Join(copied, "db")
	if err := errors.Join(os.Remove(path+"-shm"), os.Mkdir(path+"-shm", 0o700)); err != nil {
		t.Fatal(err)
	}
	d, _ := Open(path)
	defer d.Close()
	if theme(t, d) != "dusk" || !holdsData(path+"-wal") || set(d, "dawn") == nil {
		t.Errorf("the theme is %q", theme(t, d))
	}
}
