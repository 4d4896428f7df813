package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"grille/ui/internal/app"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/server"
	"grille/ui/internal/store"
)

const (
	defaultPort = "2222"
	// logName is the log's file in the data folder, when the host's terminal is taken by the game.
	logName = "serve.log"
	// On a full server a collection delays the moves of a fifth of a second.
	// Half as many as usual keeps those under one in a hundred.
	garbagePercent = 200
)

// hosting is what the serve command was asked for.
type hosting struct {
	env           *verb.Env
	listen, host  string
	keys          string
	play, logJSON bool
	limits        server.Limits
}

func serveCommand(env *verb.Env) *cobra.Command {
	h := &hosting{env: env, limits: server.DefaultLimits()}
	cmd := &cobra.Command{
		Use: "serve", Short: "serve.short", Long: "serve.long", Args: env.Args(0, 0),
		Example: "  grille serve --play --listen 0.0.0.0:2222",
		RunE:    func(cmd *cobra.Command, _ []string) error { return h.run(cmd.Context()) },
	}
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVar(&h.listen, "listen", "127.0.0.1:"+defaultPort, "serve.flag.listen")
	flags.BoolVar(&h.play, "play", false, "serve.flag.play")
	flags.StringVar(&h.keys, "authorized-keys", "", "serve.flag.authorized-keys")
	flags.StringVar(&h.host, "host", "", "serve.flag.host")
	flags.BoolVar(&h.logJSON, "json", false, "serve.flag.json")
	addLimitFlags(cmd, &h.limits)
	return cmd
}

func (h *hosting) run(ctx context.Context) error {
	env := h.env
	if h.play && !env.Plain && !verb.IsTerminal(env.Out) {
		return env.Usage("cli.no-terminal")
	}
	release, err := store.Reserve(env.DataFolder())
	if err != nil {
		return env.InFile("store", "", err)
	}
	defer release()
	listener, err := h.open()
	if err != nil {
		return err
	}
	defer listener.Close()
	ctx, stop := verb.UntilSignal(ctx)
	defer stop()
	if env.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
	logs := env.Err
	if h.play {
		file, err := openLog(env.DataFolder())
		if err != nil {
			return err
		}
		defer file.Close()
		logs = file
	}
	return env.WithStore(func(db *store.Store) error {
		address := listener.Addr().(*net.TCPAddr)
		log := h.logger(logs)
		db.LogTo(log)
		s, err := server.New(server.Config{
			Games: env.Games, Store: db, Folder: env.DataFolder(), AuthorizedKeys: h.keys,
			Command: h.command(address), Limits: h.limits, Log: log,
		})
		if fault := (*server.FileError)(nil); errors.As(err, &fault) {
			return env.InFile("serve", fault.Path, fault.Err)
		}
		notice := h.notice(address, s)
		fmt.Fprintln(env.Out, notice)
		if h.play {
			return h.playToo(ctx, s, listener, db, notice)
		}
		return s.Serve(ctx, listener)
	})
}

// open listens on an address, which may be only a port, kept on loopback, or only a host.
func (h *hosting) open() (net.Listener, error) {
	address := h.listen
	if _, err := strconv.Atoi(address); err == nil {
		address = net.JoinHostPort("127.0.0.1", address)
	} else if _, _, err := net.SplitHostPort(address); err != nil && address != "" {
		address = net.JoinHostPort(address, defaultPort)
	}
	if address == "" {
		return nil, h.env.Usage("cli.needs-value", "name", "listen")
	}
	listener, err := net.Listen("tcp", address)
	var failure *net.OpError
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, h.env.Usage("serve.in-use", "address", address)
	case errors.As(err, &failure):
		return nil, h.env.Usage("serve.cannot-listen", "address", address, "cause", h.env.Error("serve", failure.Err))
	}
	return listener, err
}

func openLog(folder string) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(filepath.Join(folder, logName), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
}

func (h *hosting) logger(to io.Writer) *slog.Logger {
	if h.logJSON {
		return slog.New(slog.NewJSONHandler(to, nil))
	}
	return slog.New(slog.NewTextHandler(to, nil))
}

// command returns the line that takes a friend to the server.
func (h *hosting) command(address *net.TCPAddr) string {
	host, port := address.IP.String(), strconv.Itoa(address.Port)
	if address.IP.IsUnspecified() {
		host = ownAddress()
	}
	if named, namedPort, err := net.SplitHostPort(h.host); err == nil {
		host, port = named, namedPort
	} else {
		host = cmp.Or(h.host, host)
	}
	if port == "22" {
		return "ssh -t " + host
	}
	return "ssh -t -p " + port + " " + host
}

// ownAddress returns this machine's first address that others may reach, or else its name.
func ownAddress() string {
	addresses, _ := net.InterfaceAddrs() // with none, the name is the best guess
	for _, address := range addresses {
		if network, ok := address.(*net.IPNet); ok && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
			return network.IP.String()
		}
	}
	name, _ := os.Hostname()
	return cmp.Or(name, "localhost")
}

// notice is what the host needs to know, and to pass on.
func (h *hosting) notice(address *net.TCPAddr, s *server.Server) string {
	env, reach := h.env, "serve.open"
	switch {
	case address.IP.IsLoopback():
		reach = "serve.loopback"
	case h.keys != "":
		reach = "serve.keys-only"
	}
	return env.T(reach, "address", address.String(), "port", strconv.Itoa(address.Port)) + "\n" +
		env.T("serve.welcome", "command", s.Hall().Command(), "fingerprint", s.Fingerprint())
}

// playToo serves for as long as the host plays.
func (h *hosting) playToo(ctx context.Context, s *server.Server, listener net.Listener, db *store.Store, notice string) error {
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() {
		defer stop()
		served <- s.Serve(ctx, listener)
	}()
	config := h.env.Config(db)
	root := app.New(ctx, config)
	visitor := s.Hall().Enter(config.Player, cmp.Or(h.env.Getenv("USER"), h.env.Getenv("USERNAME"), "host"))
	root.Start(lobby.Enter(root.Env(), visitor, config.Player, config.Games, lobby.Route{Notice: notice + "\n" + h.env.T("serve.hosting")}))
	err := h.env.Show(ctx, root)
	stop()
	return errors.Join(err, <-served)
}
