package server_test

import (
	"fmt"
	"net"
	"net/netip"
	"path/filepath"
	"strings"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"grille/ui/internal/admin"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/room"
	"grille/ui/internal/server"
	"grille/ui/internal/store"
)

func (h *host) do(verb admin.Verb, target, text string) admin.Reply {
	return must(h.server.Do(server.Owner, admin.Request{Verb: verb, Target: target, Text: text}))
}

// talker connects in line mode, where a menu's item is chosen by its name.
func (h *host) talker(user string) *player { return h.open(h.dial(user), "--plain", 200, 100) }

func TestABanOutlivesARestartUntilItIsLiftedOrOver(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) { c.AdminKeys = write(filepath.Join(t.TempDir(), "admins"), keyLine("ada")) })
	ann, guest := h.duel("guest1", "")
	h.do(admin.Kick, "GUEST1", "calm down")
	guest.exits(1, "the host has disconnected you: calm down")
	h.do(admin.Ban, "ann", "spam")
	ann.exits(1, "you are banned from this server: spam")
	h.stop()
	h.start()
	h.connect("ann", "").exits(1, "you are banned from this server: spam")
	h.do(admin.Unban, "ann", "")
	ann = h.connect("ann", "sudoku").expect("Sudoku")

	guest, ada := h.connect("guest2", "sudoku").expect("Sudoku"), h.connect("ada", "sudoku").expect("Sudoku")
	if reply := h.do(admin.Ban, "guest2", ""); reply.Count != 2 || reply.Target != "guest2 (127.0.0.1/32)" {
		t.Errorf("the guest's address: %+v", reply)
	}
	guest.exits(1, "banned")
	ann.exits(1, "banned")
	h.do(admin.Announce, "", "still here")
	ada.expect("still here")
	must(h.server.Do(server.Owner, admin.Request{Verb: admin.Ban, Target: "127.0.0.1", For: time.Nanosecond}))
	if h.connect("guest3", "sudoku").expect("Sudoku"); len(h.do(admin.Bans, "", "").Sanctions) > 0 {
		t.Error("a ban that is over is listed")
	}
}

func TestAReportedMessageReachesAnAdminWhoMutesItsAuthor(t *testing.T) {
	t.Parallel()
	admins := write(filepath.Join(t.TempDir(), "admins"), keyLine("ada"))
	h := serve(t, func(c *server.Config) { c.AdminKeys = admins })
	for _, name := range []string{"ada", "mal"} {
		must(0, h.config.Store.Player(fingerprint(name)).Claim(name))
	}
	guest := h.talker("guest1").expect("Report")
	guest.lacks("Host's tools")
	mal := must(h.server.Hall().Enter(h.config.Store.Player(fingerprint("mal")), "mal", room.Pass{}))
	h.talker("mal").expect("Report")
	must(0, mal.Say("buy my pills"))
	guest.send("Report\r")
	guest.expect("1. mal: buy my pills").send("1\r")
	guest.expect("The host has your report")

	ada := h.talker("ada")
	ada.expect("Host's tools").send("Host's tools\rReports\r")
	ada.expect("1. mal").send("1\rMute\r")
	if ada.expect("is muted"); mal.Say("again") == nil {
		t.Error("a muted player is heard")
	}
	h.expectLog("action=mute by=" + fingerprint("ada"))
	if reports := h.do(admin.Reports, "", "").Reports; len(reports) != 1 || reports[0].Message != "buy my pills" || reports[0].By != "guest1" {
		t.Errorf("got %+v", reports)
	}
	write(admins)
	h.server.Reload()
	ada.send("Ban\r")
	ada.expect("no longer an admin's")
	if h.do(admin.Unmute, "mal", ""); mal.Say("sorry") != nil {
		t.Error("the player is still muted")
	}
}

func TestTheHostsLanguageAndMessageOfTheDay(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) {
		c.Lang, c.Motd = i18n.French, write(filepath.Join(t.TempDir(), "motd"), "\ufeffTournoi vendredi\r", "20 h")
	})
	h.connect("guest", "", "LANG=de_DE.UTF-8").expect("Tournoi vendredi", "20 h", "Message du jour")
	h.connect("guest", "", "LANG=en_GB.UTF-8").expect("Message of the day")
}

func TestAPlayerOverTheQuotaStartsNoGameUntilTheyDeleteOne(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) { c.Limits.Quota = 1 })
	ann := h.config.Store.Player(fingerprint("ann"))
	for range 11 {
		ann.AddResult(store.Result{Game: "boggle", Hints: []match.Hint{{Technique: strings.Repeat("a", 100_000)}}})
	}
	h.connect("ann", "morpion").expect("Your games fill the 1 MB")
	for _, result := range must(ann.Results())[:1] {
		ann.Delete(result.ID)
	}
	h.connect("ann", "morpion").expect("Your turn")
}

func TestOnlyATrustedBalancerGivesAnAddress(t *testing.T) {
	t.Parallel()
	for network, want := range map[string]string{"127.0.0.0/8": "192.0.2.7", "192.0.2.0/24": "127.0.0.1"} {
		h := serve(t, nil)
		h.stop()
		h.trusted = []netip.Prefix{netip.MustParsePrefix(network)}
		h.start()
		conn := must(net.Dial("tcp", h.address))
		fmt.Fprint(conn, "PROXY TCP4 192.0.2.7 192.0.2.1 4000 22\r\n")
		// With no method, this is a client that has no key and may ask nothing.
		client, channels, requests, err := gossh.NewClientConn(conn, "", &gossh.ClientConfig{User: "guest", HostKeyCallback: gossh.InsecureIgnoreHostKey()})
		must(0, err)
		h.open(gossh.NewClient(client, channels, requests), "morpion", 80, 24).expect("Your turn")
		if got := h.do(admin.Who, "", "").People[0].Address; got != want {
			t.Errorf("trusting %s, the address is %s", network, got)
		}
		conn.Close()
	}
}

func TestAFaultInAHostsFileNamesItsLine(t *testing.T) {
	path := write(filepath.Join(t.TempDir(), "bans"), "# spam", "10.0.0.0/8", "mallory")
	fault, _ := server.Files{Bans: path}.Check().(*server.FileError) //nolint:errorlint // it is not wrapped
	if got := i18n.English.Faults("serve", fault.Path, fault.Err); len(got) != 1 || !strings.Contains(got[0], "bans, line 3") {
		t.Errorf("got %q", got)
	}
}
