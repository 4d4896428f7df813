package cli

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"
	"strconv"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"grille/game"
	"grille/ui/internal/admin"
	"grille/ui/internal/relay"
	"grille/ui/internal/server"
	"grille/ui/internal/store"
	"grille/ui/internal/store/postgres"
)

// stopPatience is how long a server that stops waits for a database that is out of reach.
const stopPatience = 10 * time.Second

// runShared stands by on a PostgreSQL database until it is this server's turn to lead.
func (h *hosting) runShared(ctx context.Context, url string, listener net.Listener) error {
	env := h.env
	db, err := postgres.Open(url)
	if err != nil {
		return env.InFile("store", "", err)
	}
	defer db.Close()
	if h.config.HostKey, err = sharedHostKey(db, env.DataFolder()); err != nil {
		return err
	}
	signer, err := gossh.ParsePrivateKey(h.config.HostKey)
	if err != nil {
		return fmt.Errorf("%s: %w", db.Address(), err)
	}
	self := postgres.Leader{Secret: rand.Text()}
	if self.Address, err = h.peerAddress(db); err != nil {
		return err
	}
	// Twice the limit leaves it to the leader to tell players that the server is full.
	door := relay.New(relay.Door(listener, h.trusted, self.Secret), db, self, 2*h.config.Limits.Connections, h.config.Log)
	defer door.Close()
	h.standby.Store(door)
	fmt.Fprintln(env.Out, h.notice(gossh.FingerprintSHA256(signer.PublicKey())))
	context.AfterFunc(ctx, func() { time.AfterFunc(stopPatience, db.GiveUp) })
	if !door.StandBy(ctx) {
		h.config.Log.Info("stopped")
		return nil
	}
	shared := store.OpenShared(db, time.Now)
	defer shared.Close()
	s, err := h.start(shared)
	if err != nil {
		return err
	}
	return s.Serve(ctx, door)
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

// peerAddress returns where the other servers reach this one.
func (h *hosting) peerAddress(db *postgres.DB) (address string, err error) {
	if _, _, err := net.SplitHostPort(h.peer); err == nil {
		return h.peer, nil
	}
	host := cmp.Or(h.peer, h.address.IP.String())
	if h.peer == "" && h.address.IP.IsUnspecified() {
		// On the database's own machine, that sees an address that no other can use.
		if host, err = db.OwnAddress(); host == "" || net.ParseIP(host).IsLoopback() {
			host = ownAddress()
		}
	}
	return net.JoinHostPort(host, strconv.Itoa(h.address.Port)), err
}

// do carries out the owner's request. A standby can only drain, which waits for the connections that it passes on.
func (h *hosting) do(request admin.Request) (admin.Reply, error) {
	if s := h.server.Load(); s != nil {
		return s.Do(server.Owner, request)
	}
	door := h.standby.Load()
	switch {
	case door == nil:
		return admin.Reply{}, &game.Error{Code: admin.NoServer, Details: map[string]string{"folder": h.config.Folder}}
	case request.Verb != admin.Drain:
		return admin.Reply{}, &game.Error{Code: admin.Standby, Details: map[string]string{"address": cmp.Or(door.Leader(), "?")}}
	}
	h.config.Log.Info("host", "action", request.Verb, "by", server.Owner, "for", request.For.String(), "count", door.Count())
	_ = door.Close() // it may be draining already
	go func() {
		for deadline := time.Now().Add(request.For); door.Count() > 0 && time.Now().Before(deadline); {
			time.Sleep(time.Second)
		}
		h.stop()
	}()
	return admin.Reply{Count: door.Count()}, nil
}

func (h *hosting) status() server.Status {
	if s := h.server.Load(); s != nil {
		return s.Status()
	}
	if door := h.standby.Load(); door != nil {
		return server.Status{Relayed: door.Count(), Saving: door.Sound(), Draining: door.Closed()}
	}
	return server.Status{}
}
