package sqlite

import (
	"cmp"
	"database/sql"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// Salvage fills the draft with all that can be read of a database, and reports whether anything was wrong with it.
func (d *Draft) Salvage(path string) (damaged bool, err error) {
	source, err := openReadOnly(path)
	if err == nil {
		var verdict string
		if err = source.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict); err == nil && verdict != "ok" {
			err = engine.ErrDamaged
		}
		_ = source.Close()
	}
	// Nothing is given up for lost because of a lock or a permission.
	if trouble := engine.TroubleOf(classify(err)); trouble != "" && trouble != engine.Damaged && trouble != engine.Failed {
		return false, classify(err)
	}
	damaged = err != nil
	// With writable_schema, SQLite reads on in a file that is cut short or whose schema has a bad line.
	source = connect(fileURI(path), readerPatience, "&mode=ro&_pragma=writable_schema(1)")
	defer source.Close()
	mended, err := d.fill(source)
	return damaged || mended, classify(err)
}

// fill reports whether it found the schema wrong, or had to change or drop a row that it could read.
func (d *Draft) fill(source *sql.DB) (mended bool, err error) {
	version, _, err := versionOf(source)
	if err != nil || version == 0 {
		version = len(tables.Migrations) // an older table's columns are the first of the present one's
	}
	if err := migrate(d.db, version); err != nil {
		return false, err
	}
	// A changed letter in the schema leaves a file that SQLite finds sound, and grille cannot use.
	const schema = "SELECT sql FROM sqlite_schema WHERE sql IS NOT NULL AND tbl_name != 'sqlite_sequence'"
	stored := texts(source, schema)
	mended = slices.ContainsFunc(texts(d.db, schema), func(statement string) bool { return !slices.Contains(stored, statement) })
	if err := transact(d.db, func(tx *sql.Tx) error { return copyTables(source, tx) }); err != nil {
		return false, err
	}
	if err := migrate(d.db, len(tables.Migrations)); err != nil {
		return false, err
	}
	err = transact(d.db, func(tx *sql.Tx) error {
		var before, after int
		err := cmp.Or(tx.QueryRow("SELECT total_changes()").Scan(&before), mend(tx), tx.QueryRow("SELECT total_changes()").Scan(&after))
		mended = mended || after > before
		return err
	})
	return mended, err
}

// Count returns how many unfinished and finished games the draft holds.
func (d *Draft) Count() (saves, results int, err error) {
	err = d.db.QueryRow("SELECT (SELECT count(*) FROM saves), (SELECT count(*) FROM results)").Scan(&saves, &results)
	return saves, results, err
}

// texts returns the one column of a statement, as far as it can be read.
func texts(db tables.Querier, statement string, args ...any) (values []string) {
	_ = tables.EachRow(db, func(rows *sql.Rows) error {
		var value string
		if rows.Scan(&value) == nil {
			values = append(values, value)
		}
		return nil
	}, statement, args...)
	return values
}

func copyTables(source *sql.DB, tx *sql.Tx) error {
	const columnsOf = "SELECT name FROM pragma_table_info(?)"
	// In the order of their names, backwards, the saves come before their entries.
	for _, table := range texts(tx, `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('format', 'sqlite_sequence') ORDER BY name DESC`) {
		columns, stored := texts(tx, columnsOf, table), len(texts(source, columnsOf, table))
		if stored == 0 || stored > len(columns) {
			continue
		}
		c := &tableCopy{source: source, tx: tx, table: table, columns: columns[:stored]}
		switch key := texts(tx, columnsOf+" WHERE pk ORDER BY pk", table); {
		case table == "entries":
			for _, save := range texts(tx, "SELECT id FROM saves") {
				c.copy("0", "WHERE save = ? ORDER BY n", save)
			}
		case len(texts(tx, "SELECT name FROM pragma_table_list(?) WHERE wr", table)) > 0:
			// With no rowid to jump by, the table is read from each end up to the damage.
			c.copy("0", "ORDER BY "+strings.Join(key, ", "))
			c.copy("0", "ORDER BY "+strings.Join(key, " DESC, ")+" DESC")
		default:
			c.copyAroundHoles()
		}
		if c.err != nil {
			return c.err
		}
	}
	// The id of a game that is lost or deleted is not given again.
	for _, last := range texts(source, "SELECT seq FROM sqlite_sequence WHERE name = 'results'") {
		if _, err := tx.Exec(`DELETE FROM sqlite_sequence; INSERT INTO sqlite_sequence VALUES ('results', CAST(? AS INTEGER))`, last); err != nil {
			return err
		}
	}
	return nil
}

type tableCopy struct {
	source  *sql.DB
	tx      *sql.Tx
	table   string
	columns []string
	// err is the first failure to write. Failures to read are expected.
	err error
}

// copy copies the rows that a clause chooses until one cannot be read. It returns
// the last value that an expression took, how many rows it read, and whether that was all.
func (c *tableCopy) copy(expression, clause string, args ...any) (last int64, count int, whole bool) {
	columns := strings.Join(c.columns, ", ")
	insert := fmt.Sprintf("INSERT OR IGNORE INTO %s (%s) VALUES (?%s)", c.table, columns, strings.Repeat(", ?", len(c.columns)-1))
	values, targets := make([]any, len(c.columns)), []any{&last}
	for i := range values {
		targets = append(targets, &values[i])
	}
	err := tables.EachRow(c.source, func(rows *sql.Rows) error {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		count++
		_, err := c.tx.Exec(insert, values...)
		c.err = cmp.Or(c.err, err)
		return err
	}, fmt.Sprintf("SELECT %s, * FROM %s NOT INDEXED %s", expression, c.table, clause), args...)
	return last, count, err == nil
}

// copyAroundHoles jumps over each bad page by steps that double, and from where it lands reads back to the hole.
func (c *tableCopy) copyAroundHoles() {
	var done, jump int64
	for c.err == nil && jump < math.MaxInt32 {
		last, count, whole := c.copy("rowid", "WHERE rowid > ? ORDER BY rowid", done+jump)
		if jump > 0 && (count > 0 || whole) {
			c.copy("rowid", "WHERE rowid > ? AND rowid <= ? ORDER BY rowid DESC", done, done+jump)
		}
		switch {
		case whole:
			return
		case count > 0 && last > done:
			done, jump = last, 1
		default:
			jump = max(2*jump, 1)
		}
	}
}

// mend leaves only games that open. One that has lost a move goes back to just before it.
func mend(tx *sql.Tx) error {
	w := tables.Writer(tx)
	var err error
	run := func(statement string, args ...any) {
		_, fault := tx.Exec(statement, args...)
		err = cmp.Or(err, fault)
	}
	run(`UPDATE saves SET cursor = (SELECT count(*) FROM entries WHERE save = id) WHERE cursor > (SELECT count(*) FROM entries WHERE save = id)`)
	for _, player := range texts(tx, "SELECT player FROM saves UNION SELECT player FROM results") {
		for _, id := range texts(tx, "SELECT id FROM saves WHERE player = ?", player) {
			if _, fault := w.Save(player, id); fault != nil {
				run("DELETE FROM saves WHERE id = ?1; DELETE FROM entries WHERE save = ?1", id)
			}
		}
		for _, text := range texts(tx, "SELECT id FROM results WHERE player = ?", player) {
			id, _ := strconv.ParseInt(text, 10, 64) // it is a rowid
			for _, statement := range []string{"DELETE FROM replays WHERE result = ?", "DELETE FROM results WHERE id = ?"} {
				if _, fault := w.Result(player, id); fault == nil {
					break
				}
				run(statement, id)
			}
		}
	}
	run("DELETE FROM replays WHERE result NOT IN (SELECT id FROM results)")
	if _, fault := w.Tournaments(); fault != nil {
		run("DELETE FROM tournaments")
	}
	if _, fault := w.Rooms(); fault != nil {
		run("DELETE FROM rooms; DELETE FROM room_matches")
	}
	return err
}
