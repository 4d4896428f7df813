package cli

import (
	"context"
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"grille/ui/internal/store"
	"grille/ui/internal/store/postgres"
)

// stopPatience is how long a server that stops waits for a database that is out of reach.
const stopPatience = 10 * time.Second

// withSharedStore is [verb.Env.WithStore] for a PostgreSQL database, which also has the host key.
func (h *hosting) withSharedStore(ctx context.Context, url string, use func(*store.Store) error) error {
	env := h.env
	db, err := postgres.Open(url)
	if err != nil {
		return env.InFile("store", "", err)
	}
	defer db.Close()
	if h.config.HostKey, err = sharedHostKey(db, env.DataFolder()); err != nil {
		return err
	}
	context.AfterFunc(ctx, func() { time.AfterFunc(stopPatience, db.GiveUp) })
	shared := store.OpenShared(db, time.Now)
	defer shared.Close()
	return use(shared)
}

// sharedHostKey returns the database's. One that has none takes the folder's, or else a new one.
func sharedHostKey(db *postgres.DB, folder string) ([]byte, error) {
	path := filepath.Join(folder, store.HostKeyName)
	offer, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		_, key, _ := ed25519.GenerateKey(nil)        // the system's randomness never fails
		block, _ := gossh.MarshalPrivateKey(key, "") // nor does this, for such a key
		offer, err = pem.EncodeToMemory(block), nil
	}
	if err != nil {
		return nil, err
	}
	if _, err := gossh.ParsePrivateKey(offer); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return db.HostKey(offer)
}
