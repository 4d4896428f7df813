package postgres

import (
	"database/sql"
	"errors"
	"time"

	"grille/ui/internal/store/engine"
	"grille/ui/internal/store/tables"
)

// Term is how long the lease outlasts its holder's last write.
const Term = 6 * time.Second

var errDeposed = &engine.Fault{Trouble: engine.Deposed, Cause: errors.New("another server has taken the lease")}

// makeLease makes the one table that every version of grille must be able to read.
func makeLease(s *session) error {
	// The lock's number is "grille" in ASCII.
	_, err := s.Exec(`SELECT pg_advisory_xact_lock(113740958657637);
		CREATE TABLE IF NOT EXISTS lease (
			holder   TEXT NOT NULL,
			expires  TIMESTAMPTZ NOT NULL,
			writes   BIGINT NOT NULL, -- the number of the holder's last commit
			address  TEXT NOT NULL,
			secret   TEXT NOT NULL,
			format   INTEGER NOT NULL,
			host_key BYTEA
		);
		INSERT INTO lease SELECT '', '-infinity', 0, '', '', 0, NULL WHERE NOT EXISTS (SELECT FROM lease)`)
	return err
}

// A Leader is the server that holds the lease.
type Leader struct {
	// Address is where the other servers reach it, and Secret how it knows them.
	Address, Secret string
}

// Leader returns the lease's last holder, and whether it has lapsed or been handed on.
func (d *DB) Leader() (leader Leader, vacant bool, err error) {
	s, end := newSession(d.ctx, d.pool, writePatience)
	defer end()
	err = s.QueryRow("SELECT address, secret, expires < clock_timestamp() FROM lease").Scan(&leader.Address, &leader.Secret, &vacant)
	return leader, vacant, classify(err)
}

// Take takes the lease if it is vacant, and brings the tables to this version's format.
func (d *DB) Take(as Leader) (taken bool, err error) {
	err = d.transact(bulkPatience, func(s *session) error {
		taken, err = d.take(s, as)
		return err
	})
	return taken && err == nil, err
}

func (d *DB) take(s *session, as Leader) (bool, error) {
	var format int
	err := s.QueryRow("UPDATE lease SET holder = ?1, address = ?2, secret = ?3 WHERE expires < clock_timestamp() OR holder = ?1 RETURNING format",
		d.holder, as.Address, as.Secret).Scan(&format)
	switch {
	case errors.Is(err, sql.ErrNoRows):
		return false, nil
	case err != nil:
		return false, err
	case format > len(tables.Migrations):
		return false, engine.ErrNewer
	}
	for _, migration := range tables.Migrations[format:] {
		if _, err := s.on.ExecContext(s.ctx, schemaWords.Replace(migration)); err != nil {
			return false, err
		}
	}
	if _, err := s.Exec("UPDATE lease SET format = ?", len(tables.Migrations)); err != nil {
		return false, err
	}
	return true, d.renew(s)
}

// renew also locks the lease's row, so that nobody takes it before this transaction ends.
func (d *DB) renew(s *session) error {
	result, err := s.Exec("UPDATE lease SET expires = clock_timestamp() + make_interval(secs => ?), writes = ? WHERE holder = ?",
		Term.Seconds(), d.writes, d.holder)
	if err != nil {
		return err
	}
	if changed, _ := result.RowsAffected(); changed == 0 {
		return errDeposed
	}
	return nil
}

// Committed implements [engine.Remote]. The lock makes it wait for a commit that is still under way.
func (d *DB) Committed() (bool, error) {
	s, end := newSession(d.ctx, d.pool, writePatience)
	defer end()
	var last int64
	err := s.QueryRow("SELECT writes FROM lease WHERE holder = ? FOR UPDATE", d.holder).Scan(&last)
	if errors.Is(err, sql.ErrNoRows) {
		return false, errDeposed
	}
	return err == nil && last == d.writes, classify(err)
}

// HostKey returns the key that all the servers present. The first to offer one decides it.
func (d *DB) HostKey(offer []byte) (key []byte, err error) {
	err = d.transact(writePatience, func(s *session) error {
		if _, err := s.Exec("UPDATE lease SET host_key = ? WHERE host_key IS NULL", offer); err != nil {
			return err
		}
		return s.QueryRow("SELECT host_key FROM lease").Scan(&key)
	})
	return key, err
}

// OwnAddress returns this machine's IP address as the database sees it, or "" over a Unix socket.
func (d *DB) OwnAddress() (address string, err error) {
	s, end := newSession(d.ctx, d.pool, writePatience)
	defer end()
	err = s.QueryRow("SELECT coalesce(host(inet_client_addr()), '')").Scan(&address)
	return address, classify(err)
}
