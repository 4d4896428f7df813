package server

import (
	"context"
	"errors"
	"io"
	"strings"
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
	"grille/ui/internal/screen"
)

// The exit statuses of a terminal, as those of the commands.
const (
	statusDone uint32 = iota
	statusCut
	statusUsage
)

// resizeLull spaces out redraws while a window is being dragged.
const resizeLull = 40 * time.Millisecond

// run serves a terminal from its start to its last words.
func (t *terminal) run(login ssh.Context) {
	s := t.server
	// The lock is refused once the server has begun to wait for its last players.
	if s.playing.TryRLock() {
		defer s.playing.RUnlock()
	}
	defer t.end(hungUp)
	lang := i18n.Detect(t.getenv)
	request, err := parseRequest(t.command, s.config.Games)
	if chosen, given := request.overrides[screen.LanguageSetting.ID()]; given {
		lang = i18n.Lang(chosen)
	}
	switch {
	case request.help:
		t.exit(statusDone, t.channel, usage(lang, s.config))
	case !t.pty || t.env["TERM"] == "dumb":
		t.exit(statusUsage, t.channel.Stderr(), "grille: "+lang.T("serve.no-terminal", "command", strings.TrimSpace(s.config.Command+" "+request.words)))
	case err != nil:
		t.exit(statusUsage, t.channel.Stderr(), "grille: "+lang.Error("serve", err), usage(lang, s.config))
	default:
		t.admit(login, request, lang)
	}
}

func (t *terminal) admit(login ssh.Context, request request, lang i18n.Lang) {
	s := t.server
	log := s.config.Log.With("address", t.link.RemoteAddr().String())
	release, err := s.terminals.take(t.link.RemoteAddr())
	if err == nil {
		defer release()
		err = context.Cause(t.ctx)
	}
	if err != nil {
		log.Warn("refused", "reason", err)
		t.exit(statusCut, t.channel.Stderr(), "grille: "+lang.Error("serve", err))
		return
	}
	player := s.playerOf(login)
	player.SetZone(zoneOf(t.env["TZ"]))
	visitor := s.hall.Enter(player, t.conn.User())
	name, _ := visitor.Name()
	log, since := log.With("name", name, "player", player.ID()), time.Now()
	log.Info("arrived")
	session := screen.NewSession(t.ctx, screen.Config{
		Player: player, Getenv: t.getenv, Overrides: request.overrides, Remote: true, Now: player.Now, Admit: s.admitWork,
	})
	err = t.play(session, visitor, request.route)
	log.Info("left", "reason", reasonOf(err), "after", time.Since(since).Round(time.Second).String())
	t.bidFarewell(session.Lang, visitor, err)
}

// play runs the interface, and returns why it ended, or nil if the player quit.
func (t *terminal) play(session *screen.Session, visitor *room.Visitor, route lobby.Route) error {
	if visitor.Guest() {
		defer session.Player.Forget()
	}
	defer visitor.Leave()
	defer session.Close()
	size := t.size.Load()
	session.SetSize(size.Width, size.Height)
	session.SetProfile(t.profile())
	lobby.Enter(session, visitor, t.server.config.Games, route)
	d := &display{t: t, session: session}
	d.write([]byte(takeScreen))
	defer d.write([]byte(giveScreenBack))
	program := tea.NewProgram(guarded{app.New(session), d},
		tea.WithContext(t.ctx), tea.WithoutSignalHandler(), tea.WithEnvironment([]string{}), tea.WithColorProfile(t.profile()),
		tea.WithInput(nil), tea.WithOutput(d), tea.WithoutRenderer(), tea.WithFPS(clipboardRate), tea.WithFilter(d.filter))
	t.server.spawn(t.link, func() { t.readInput(program) })
	t.server.spawn(t.link, func() { t.followSize(program, size) })
	if _, err := program.Run(); errors.Is(err, tea.ErrProgramPanic) {
		t.end(crashed)
	} else if err != nil {
		t.end(hungUp)
	}
	return context.Cause(t.ctx)
}

func (t *terminal) profile() colorprofile.Profile {
	return colorprofile.Env([]string{"TERM=" + t.env["TERM"], "COLORTERM=" + t.env["COLORTERM"]})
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
			program.Send(resize(*size))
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
		case errors.Is(cause, stopping):
			lines = append(lines, lang.T("serve.game-saved"), "  "+held.Command)
		case held.Away:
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
