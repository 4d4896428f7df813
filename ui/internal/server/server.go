// Package server lets people play over SSH. It says who they are, holds them
// to limits, gives each terminal a session of its own, and offers nothing else:
// no shell, no forwarding and no files.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"grille/ui/internal/admin"
	"grille/ui/internal/app"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/board"
	"grille/ui/internal/fair"
	"grille/ui/internal/i18n"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

// HostKeyName is the name of the host's private key in the data folder.
const HostKeyName = store.HostKeyName

// lastWords is how long a client is given to take its last bytes before it is cut off.
const lastWords = 2 * time.Second

// A Config is what a server is made of.
type Config struct {
	Games board.Games
	Store *store.Store
	// Folder is where the host key is kept.
	Folder string
	// HostKey, if set, is used in place of the folder's.
	HostKey []byte
	Files
	// Offensive, if set, reports whether a word is unfit for a name.
	Offensive func(word string) bool
	// Lang, if set, is for the players who ask for no language that there is.
	Lang i18n.Lang
	// Command is how a player reaches the server, such as "ssh -t example.org".
	Command string
	Limits  Limits
	Log     *slog.Logger
}

// A Server is a hall, and the way into it.
type Server struct {
	config Config
	ssh    *ssh.Server
	hall   *room.Hall
	// serving ends when the server is to stop, and ctx once its hall has closed.
	serving context.Context
	finish  context.CancelCauseFunc
	ctx     context.Context
	stop    context.CancelCauseFunc
	// admitting ends with serving, or sooner to send newcomers to another server.
	admitting context.Context
	shut      context.CancelFunc

	// sockets are counted from the first byte, and terminals once they ask to play.
	sockets, terminals *quota
	arrivals, refusals atomic.Int64
	engines            *fair.Pool
	present            register
	book               *admin.Book
	rules              atomic.Pointer[rules]
	// draining is the players' warning, once there is one.
	draining atomic.Pointer[app.Bulletin]
	// playing is held for reading by each connection and each terminal.
	playing sync.RWMutex
	// saved is set once the games of a server that stops are on the disk.
	saved atomic.Bool
}

// New makes the host key if there is none, and reopens the games that were under way.
func New(config Config) (*Server, error) {
	limits := config.Limits
	s := &Server{
		config: config,
		// The spare sockets carry refusals to those over the limit.
		sockets:   newQuota(limits.Connections+spareSockets, limits.PerAddress+spareSockets/4),
		terminals: newQuota(limits.Connections, limits.PerAddress),
		engines:   fair.NewPool(limits.EngineJobs, limits.EngineTime),
		present:   register{all: map[int]*presence{}},
		book:      openBook(config.Store),
	}
	if err := cmp.Or(s.readRules()...); err != nil {
		return nil, err
	}
	keyFile := filepath.Join(config.Folder, HostKeyName)
	hostKey := wish.WithHostKeyPEM(config.HostKey)
	err := os.MkdirAll(config.Folder, 0o700)
	if config.HostKey == nil {
		hostKey = wish.WithHostKeyPath(keyFile)
	}
	if err == nil {
		s.ssh, err = wish.NewServer(hostKey, wish.WithVersion("grille"),
			wish.WithPublicKeyAuth(s.admitKey), wish.WithKeyboardInteractiveAuth(s.admitGuest))
	}
	if err != nil {
		return nil, &FileError{keyFile, err}
	}
	s.ssh.HandshakeTimeout = limits.Handshake
	s.ssh.ConnCallback, s.ssh.ServerConfigCallback = s.accept, s.loginConfig
	// With these three tables, whatever is not a terminal is refused.
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.serveChannel}
	s.ssh.RequestHandlers = map[string]ssh.RequestHandler{}
	s.ssh.SubsystemHandlers = map[string]ssh.SubsystemHandler{}

	s.ctx, s.stop = context.WithCancelCause(context.Background())
	s.serving, s.finish = context.WithCancelCause(context.Background())
	s.admitting, s.shut = context.WithCancel(s.serving)
	hall := room.Config{
		Games: lobby.Games(config.Games, s.engines.Admit), Store: config.Store, Log: config.Log, Now: time.Now,
		Command: config.Command, Rooms: limits.Rooms, Grace: limits.Grace,
		NameAllowed: func(name string) bool { return s.rules.Load().judge.Allow(name) }, Silenced: s.muted, Obey: s.obey,
	}
	if config.Store.Remote() {
		hall.Ledger = config.Store.Ledger()
		config.Log.Info("joining", "database", config.Store.Path(), "server", hall.Ledger.Server())
	} else {
		config.Store.ForgetGuests()
	}
	s.hall = room.Open(hall)
	s.book.Reread() // for a ban that came before the hall could hear of it
	return s, nil
}

// A FileError is a fault in one of the host's files.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return fmt.Sprintf("%s: %v", e.Path, e.Err) }
func (e *FileError) Unwrap() error { return e.Err }

// Fingerprint returns what a player's ssh shows the first time that it connects.
func (s *Server) Fingerprint() string {
	return gossh.FingerprintSHA256(s.ssh.HostSigners[0].PublicKey())
}

// Hall returns the hall, for a host who plays too.
func (s *Server) Hall() *room.Hall { return s.hall }

// Serve takes players until ctx ends or a drain is over. It then saves their games, tells them, and lets them go.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	defer context.AfterFunc(ctx, func() { s.finish(stopping) })()
	context.AfterFunc(s.admitting, func() { _ = listener.Close() })
	go s.followDatabase()
	s.config.Log.Info("listening", "address", listener.Addr().String(), "fingerprint", s.Fingerprint())
	err := s.ssh.Serve(listener)
	if s.admitting.Err() != nil && errors.Is(err, net.ErrClosed) {
		err = nil
		<-s.serving.Done()
	}
	s.finish(stopping)
	// The hall closes first, so that nobody forfeits by being sent away.
	s.hall.Close()
	s.saved.Store(s.config.Store.Flush())
	s.stop(context.Cause(s.serving))
	s.playing.Lock()
	defer s.playing.Unlock()
	s.config.Store.Flush()
	s.config.Log.Info("stopped")
	if errors.Is(context.Cause(s.serving), ErrOutdated) {
		return ErrOutdated
	}
	return err
}
