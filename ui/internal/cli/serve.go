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
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/admin"
	"grille/ui/internal/app"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/room"
	"grille/ui/internal/server"
	"grille/ui/internal/store"
)

const (
	defaultPort, defaultMetricsPort = "2222", "9222"
	// logName is the log's file in the data folder, when the host's terminal is taken by the game.
	logName = "serve.log"
)

// hosting is what the serve command was asked for, and what it has started.
type hosting struct {
	env                             *verb.Env
	listen, host, metrics, database string
	play, logJSON                   bool
	trusted                         networks
	config                          server.Config

	address *net.TCPAddr
}

func serveCommand(env *verb.Env) *cobra.Command {
	h := &hosting{env: env, config: server.Config{Games: env.Games, Limits: server.DefaultLimits(), Offensive: offensive}}
	cmd := &cobra.Command{
		Use: "serve", Short: "serve.short", Long: "serve.long", Args: env.Args(0, 0),
		Example: "  grille serve --play --listen 0.0.0.0:2222",
		RunE:    func(cmd *cobra.Command, _ []string) error { return h.run(cmd.Context()) },
	}
	flags, files := cmd.Flags(), &h.config.Files
	flags.SortFlags = false
	flags.StringVar(&h.listen, "listen", "127.0.0.1:"+defaultPort, "serve.flag.listen")
	flags.BoolVar(&h.play, "play", false, "serve.flag.play")
	flags.StringVar(&files.AuthorizedKeys, "authorized-keys", "", "serve.flag.authorized-keys")
	flags.StringVar(&files.AdminKeys, "admin-keys", "", "serve.flag.admin-keys")
	flags.StringVar(&files.Bans, "bans", "", "serve.flag.bans")
	flags.StringVar(&files.RefusedNames, "refused-names", "", "serve.flag.refused-names")
	flags.StringVar(&files.Motd, "motd", "", "serve.flag.motd")
	flags.StringVar(&h.host, "host", "", "serve.flag.host")
	flags.BoolVar(&h.logJSON, "json", false, "serve.flag.json")
	flags.StringVar(&h.metrics, "metrics", "", "serve.flag.metrics")
	flags.Var(&h.trusted, "proxy-protocol", "serve.flag.proxy-protocol")
	flags.StringVar(&h.database, "database", "", "store.flag.database")
	addLimitFlags(cmd, &h.config.Limits)
	return cmd
}

// offensive reports whether a word is one that Boggle holds back in any of its languages.
func offensive(word string) bool {
	return slices.ContainsFunc([]boggle.Language{boggle.English, boggle.French}, func(language boggle.Language) bool {
		found, listed := levels.Words(language).Lookup(word)
		return listed && found.Tier == boggle.Offensive
	})
}

func (h *hosting) run(ctx context.Context) error {
	env, url := h.env, databaseURL(h.env, h.database)
	switch {
	case h.play && url != "":
		return env.Usage("serve.play-shared")
	case h.play && !env.Plain && !verb.IsTerminal(env.Out):
		return env.Usage("cli.no-terminal")
	}
	if err := h.config.Check(); err != nil {
		return h.inFile(err)
	}
	release, err := store.Reserve(env.DataFolder())
	if err != nil {
		return env.InFile("store", "", err)
	}
	defer release()
	listener, err := h.open("listen", h.listen, defaultPort)
	if err != nil {
		return err
	}
	defer listener.Close()
	logs := env.Err
	if h.play {
		file, err := openLog(env.DataFolder())
		if err != nil {
			return err
		}
		defer file.Close()
		logs = file
	}
	h.address = listener.Addr().(*net.TCPAddr)
	h.config.Folder, h.config.Lang, h.config.Command, h.config.Log = env.DataFolder(), env.Overrides.Lang, h.command(h.address), h.logger(logs)
	hangUps := make(chan os.Signal, 1)
	ctx, stop := h.untilSignal(ctx, hangUps)
	defer stop()
	serve := func(db *store.Store) error { return h.serve(ctx, db, server.Door(listener, h.trusted), hangUps) }
	if url != "" {
		return h.withSharedStore(ctx, url, serve)
	}
	return env.WithStore(serve)
}

func (h *hosting) serve(ctx context.Context, db *store.Store, listener net.Listener, hangUps <-chan os.Signal) error {
	db.LogTo(h.config.Log)
	h.config.Store = db
	metrics, err := h.openMetrics()
	if err != nil {
		return err
	}
	s, err := server.New(h.config)
	if err != nil {
		return h.inFile(err)
	}
	tuneRuntime(h.env.Getenv)
	if metrics != nil {
		defer s.ServeMetrics(metrics)()
	}
	if stop, err := admin.Listen(h.config.Folder, func(r admin.Request) (admin.Reply, error) { return s.Do(server.Owner, r) }); err == nil {
		defer stop()
	} else {
		h.config.Log.Warn("grille host will not reach this server", "error", err)
	}
	go func() {
		for range hangUps {
			s.Reload()
		}
	}()
	notice := h.notice(s.Fingerprint())
	fmt.Fprintln(h.env.Out, notice)
	if h.play {
		return h.playToo(ctx, s, listener, db, notice)
	}
	return s.Serve(ctx, listener)
}

func (h *hosting) inFile(err error) error {
	if fault, ok := errors.AsType[*server.FileError](err); ok {
		return h.env.InFile("serve", fault.Path, fault.Err)
	}
	return err
}

// untilSignal passes SIGHUP on. For a host who plays too, it still means that their terminal has closed.
func (h *hosting) untilSignal(ctx context.Context, hangUps chan<- os.Signal) (context.Context, context.CancelFunc) {
	if h.play {
		return verb.UntilSignal(ctx)
	}
	signal.Notify(hangUps, syscall.SIGHUP)
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
}

// openMetrics returns nil if none were asked for.
func (h *hosting) openMetrics() (net.Listener, error) {
	if h.metrics == "" {
		return nil, nil
	}
	listener, err := h.open("metrics", h.metrics, defaultMetricsPort)
	if err == nil {
		h.config.Log.Info("metrics", "address", listener.Addr().String())
	}
	return listener, err
}

// open listens on a flag's address, which may be only a port, kept on loopback, or only a host.
func (h *hosting) open(flag, address, port string) (net.Listener, error) {
	if _, err := strconv.Atoi(address); err == nil {
		address = net.JoinHostPort("127.0.0.1", address)
	} else if _, _, err := net.SplitHostPort(address); err != nil && address != "" {
		address = net.JoinHostPort(address, port)
	}
	if address == "" {
		return nil, h.env.Usage("cli.needs-value", "name", flag)
	}
	listener, err := net.Listen("tcp", address)
	var failure *net.OpError
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, h.env.Usage("serve.in-use", "address", address, "flag", flag)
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
func (h *hosting) notice(fingerprint string) string {
	env, address, reach := h.env, h.address, "serve.open"
	switch {
	case address.IP.IsLoopback():
		reach = "serve.loopback"
	case h.config.AuthorizedKeys != "":
		reach = "serve.keys-only"
	}
	return env.T(reach, "address", address.String(), "port", strconv.Itoa(address.Port)) + "\n" +
		env.T("serve.welcome", "command", h.config.Command, "fingerprint", fingerprint)
}

// playToo serves for as long as the host plays.
func (h *hosting) playToo(ctx context.Context, s *server.Server, listener net.Listener, db *store.Store, notice string) error {
	config := h.env.Config(db)
	visitor, err := s.Hall().Enter(config.Player, cmp.Or(h.env.Getenv("USER"), h.env.Getenv("USERNAME"), "host"), room.Pass{})
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() {
		defer stop()
		served <- s.Serve(ctx, listener)
	}()
	root := app.New(ctx, config)
	root.Start(lobby.Enter(root.Env(), visitor, config.Player, config.Games, lobby.Route{
		Notice: notice + "\n" + h.env.T("serve.hosting"), Desk: s.OwnDesk(root.Env(), visitor).Items,
	}))
	err = h.env.Show(ctx, root)
	stop()
	return errors.Join(err, <-served)
}
