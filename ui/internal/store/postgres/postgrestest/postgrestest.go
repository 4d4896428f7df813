// Package postgrestest gives tests a PostgreSQL database.
package postgrestest

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"strings"
	"testing"

	_ "github.com/jackc/pgx/v5/stdlib" // the driver
)

// URL returns that of an empty schema of the test's own, in the database
// that GRILLE_TEST_DATABASE names. Without one the test is skipped.
func URL(t testing.TB) string {
	t.Helper()
	base := os.Getenv("GRILLE_TEST_DATABASE")
	if base == "" {
		t.Skip("no PostgreSQL: set GRILLE_TEST_DATABASE to a database's URL")
	}
	own, err := url.Parse(base)
	if err != nil {
		t.Fatal("GRILLE_TEST_DATABASE is not a URL")
	}
	schema := "test_" + strings.ToLower(rand.Text())
	Exec(t, base, "CREATE SCHEMA "+schema)
	t.Cleanup(func() { Exec(t, base, "DROP SCHEMA "+schema+" CASCADE") })
	query := own.Query()
	query.Set("search_path", schema)
	own.RawQuery = query.Encode()
	return own.String()
}

// Exec runs statements as another program would.
func Exec(t testing.TB, url, statements string) {
	t.Helper()
	db, err := sql.Open("pgx", url)
	if err == nil {
		defer db.Close()
		_, err = db.Exec(statements)
	}
	if err != nil {
		t.Fatal(err)
	}
}
