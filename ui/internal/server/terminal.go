package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"github.com/charmbracelet/colorprofile"
	gossh "golang.org/x/crypto/ssh"

	"grille/game"
	"grille/ui/internal/app"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/i18n"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

// The exit statuses of a terminal, as those of the commands.
const (
	statusDone uint32 = iota
	statusCut
	statusUsage
)

// resizeLull spaces out redraws while a window is being dragged.
const resizeLull = 40 * time.Millisecond

// queryRate is how many times a second, after an event, Bubble Tea looks for
// output of its own. With no renderer, that is only its queries and what is copied.
const queryRate = 10

// run serves a terminal from its start to its last words.
func (t *terminal) run(login ssh.Context) {
	s := t.server
	// The lock is refused once the server has begun to wait for its last players.
	if s.playing.TryRLock() {
		defer s.playing.RUnlock()
	}
	defer t.end(hungUp)
	t.preferLanguage(s.config.Lang)
	lang := i18n.Detect(t.getenv)
	request, err := parseRequest(t.command, s.config.Games, lang)
	lang = cmp.Or(request.overrides.Lang, lang)
	switch {
	case request.help:
		t.exit(statusDone, t.channel, usage(lang, s.config))
	case err != nil:
		t.exit(statusUsage, t.channel.Stderr(), "grille: "+lang.Error(request.area(err), err), usage(lang, s.config))
	default:
		t.admit(login, request, lang)
	}
}

// preferLanguage puts the host's language after those that the client asks for.
func (t *terminal) preferLanguage(lang i18n.Lang) {
	if lang != "" {
		t.env["LANGUAGE"] += ":" + cmp.Or(t.env["LC_ALL"], t.env["LC_MESSAGES"], t.env["LANG"]) + ":" + string(lang)
	}
}

func (t *terminal) admit(login ssh.Context, request request, lang i18n.Lang) {
	s := t.server
	log := s.config.Log.With("address", t.link.RemoteAddr().String())
	release, err := s.terminals.take(t.link.address)
	if err == nil {
		defer release()
		err = cmp.Or(context.Cause(t.ctx), s.pause())
	}
	var here *presence
	if err == nil {
		here, err = s.identify(t, login)
	}
	if err == nil && request.report == "" {
		err = s.arrive(t, here)
	}
	if err != nil {
		s.refusals.Add(1)
		log.Warn("refused", "reason", err)
		t.exit(statusCut, t.channel.Stderr(), "grille: "+lang.Error("serve", err))
		return
	}
	player := here.player
	if request.report != "" {
		t.print(report{server: s, player: player, lang: lang, request: request})
		return
	}
	visitor := here.visitor
	defer s.depart(here)
	if request.bot {
		visitor.MarkBot()
	}
	name, _ := visitor.Name()
	log, since := log.With("name", name, "player", player.ID()), time.Now()
	log.Info("arrived")
	root := app.New(t.ctx, app.Config{
		Player: player, Games: s.config.Games, Getenv: t.getenv, Overrides: request.overrides, Now: player.Now, Admit: s.engines.Account(),
		MayStart: func() error { return s.mayStart(player) }, Bulletins: here.bulletins, Cautious: s.config.Store.Remote(),
		Remote: true, Plain: request.plain || request.bot || !t.pty || t.env["TERM"] == "dumb",
	})
	request.route.Desk = s.deskOf(here, root.Env()).Items
	err = t.play(root, visitor, player, request.route)
	log.Info("left", "reason", reasonOf(err), "after", time.Since(since).Round(time.Second).String())
	t.bidFarewell(root.Env().Lang, visitor, err)
}

func (t *terminal) print(r report) {
	if store.IsGuest(r.player.ID()) {
		defer r.player.Forget()
	}
	if r.out = (&display{t: t}); t.pty {
		r.out = ssh.NewPtyWriter(r.out)
	}
	if err := reports[r.report](r); err != nil {
		t.exit(statusCut, t.channel.Stderr(), "grille: "+r.lang.Error("serve", err))
		return
	}
	t.exit(statusDone, t.channel)
}

// play runs the interface, and returns why it ended, or nil if the player quit.
func (t *terminal) play(root *app.Model, visitor *room.Visitor, player *store.Player, route lobby.Route) error {
	if visitor.Guest() {
		defer player.Forget()
	}
	defer visitor.Leave()
	root.Start(lobby.Enter(root.Env(), visitor, player, t.server.config.Games, route))
	if root.Env().Plain {
		return t.converse(root)
	}
	defer root.Close()
	size := t.size.Load()
	root.SetSize(size.Width, size.Height)
	screen := &painter{Model: root, out: &display{t: t}, profile: t.profile(), size: *size}
	screen.out.write([]byte(takeScreen))
	defer screen.out.write([]byte(giveScreenBack))
	program := tea.NewProgram(t.guard(screen),
		tea.WithContext(t.ctx), tea.WithoutSignalHandler(), tea.WithEnvironment([]string{}), tea.WithColorProfile(screen.profile),
		tea.WithInput(nil), tea.WithOutput(screen.out), tea.WithoutRenderer(), tea.WithFPS(queryRate), tea.WithFilter(screen.filter))
	screen.send = program.Send
	defer screen.stopClocks()
	t.server.spawn(t.link, func() { t.readInput(program) })
	t.server.spawn(t.link, func() { t.followSize(program, size) })
	if _, err := program.Run(); errors.Is(err, tea.ErrProgramPanic) {
		t.end(crashed)
	} else if err != nil {
		t.end(hungUp)
	}
	return context.Cause(t.ctx)
}

// profile keeps bold, underline and reverse where there is no colour.
func (t *terminal) profile() colorprofile.Profile {
	if app.Colourless(t.getenv) {
		return colorprofile.ASCII
	}
	return max(colorprofile.Env([]string{"TERM=" + t.env["TERM"], "COLORTERM=" + t.env["COLORTERM"]}), colorprofile.ASCII)
}

func (t *terminal) followSize(program *tea.Program, shown *tea.WindowSizeMsg) {
	for {
		select {
		case <-t.ctx.Done():
			return
		case <-t.resized:
		}
		if size := t.size.Load(); size != shown {
			shown = size
			program.Send(*size)
			time.Sleep(resizeLull)
		}
	}
}

func reasonOf(err error) string {
	var coded *game.Error
	if errors.As(err, &coded) {
		return coded.Code
	}
	return "quit"
}

// bidFarewell says why the terminal has ended, and how to get back to any game under way.
func (t *terminal) bidFarewell(lang i18n.Lang, visitor *room.Visitor, cause error) {
	if errors.Is(cause, hungUp) || errors.Is(cause, stalled) {
		return
	}
	status, lines := statusDone, []string(nil)
	if cause != nil {
		status, lines = statusCut, []string{"grille: " + lang.Error("serve", cause)}
	}
	for _, held := range visitor.Held() {
		switch {
		case errors.Is(cause, stopping) && !t.server.saved.Load():
			lines = append(lines, lang.T("serve.game-not-saved"), "  "+held.Command)
		case errors.Is(cause, stopping), errors.Is(cause, ErrOutdated), errors.Is(cause, dropped):
			lines = append(lines, lang.T("serve.game-saved"), "  "+held.Command)
		case held.Away && !held.Correspondence():
			lines = append(lines, lang.T("serve.seat-kept", "time", i18n.Clock(t.server.config.Limits.Grace)), "  "+held.Command)
		}
	}
	t.exit(status, t.channel, lines...)
}

func (t *terminal) exit(status uint32, to io.Writer, lines ...string) {
	t.end(hungUp) // from here on, a client that does not read is cut off
	if t.pty {
		to = ssh.NewPtyWriter(to)
	}
	// The client may be gone, and then there is nobody to tell of an error.
	for _, line := range lines {
		_, _ = io.WriteString(to, line+"\n")
	}
	_, _ = t.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{status}))
	_ = t.channel.Close()
}
