package server_test

import (
	"context"
	"regexp"
	"strings"
	"testing"
	"time"

	"grille/game/boggle"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/catalog"
	"grille/ui/internal/match"
	"grille/ui/internal/server"
)

// rigged serves one game, changed.
func rigged(id string, change func(*board.Game)) func(*server.Config) {
	return func(config *server.Config) {
		g := *catalog.Games().Find(id)
		change(&g)
		config.Games = []*board.Game{&g}
	}
}

func dealing(deal board.Deal) func(*board.Game) {
	return func(g *board.Game) {
		g.Deal = func(context.Context, board.Request) (board.Deal, error) { return deal, nil }
	}
}

// gather seats players at a table, and has them all say that they are ready.
func (h *host) gather(command string, names ...string) []*player {
	var players []*player
	for _, name := range names {
		players = append(players, h.connect(name, command).expect(name+" (you)"))
	}
	for _, p := range players {
		p.send(enter)
	}
	return players
}

func TestABoggleParty(t *testing.T) {
	t.Parallel()
	dice := must(boggle.ParseBoard("tear/sqin/loed/mate", boggle.English))
	// With no time limit the round ends when everyone is done, however slow the machine.
	round := must(boggle.NewState(dice, boggle.Rules{Language: boggle.English, MinLength: 3}))
	h := serve(t, rigged("boggle", dealing(board.Deal{State: round, Options: match.Options{"size": "4"}})))
	players := h.gather("boggle t", "ann", "bob", "guest")
	eve := h.connect("eve", "boggle t --watch")
	for i, words := range []string{"rained\rtear\rmate\r", "rained\rlot\r", "lot\r"} {
		players[i].expect("type a word").send(words)
	}
	players[0].expect("MATE")
	players[1].expect("LOT", "ann 3", "guest 1").lacks("MATE")
	players[1].send("/toes\r")
	players[0].expect("bob: toes", "bob 2")
	eve.expect("You are watching", "ann 3").lacks("RAINED")
	const done = "\x04\x04"
	players[1].send(done)
	players[1].expect("still playing").lacks("MATE")
	players[0].send(done)
	players[2].send(done)
	players[0].expect("You win!", "You keep 2 points")
	for _, p := range append(players, eve) {
		p.expect("1. ann", "✕RAINED", "✕LOT", "MATE")
	}
}

func TestASudokuRace(t *testing.T) {
	t.Parallel()
	puzzle := must(sudoku.NewState(must(sudoku.Parse("..34341221434321"))))
	h := serve(t, rigged("sudoku", dealing(board.Deal{State: puzzle, Options: match.Options{"size": "4"}})))
	players := h.gather("sudoku t", "ann", "bob")
	ann, bob := players[0].expect("0%"), players[1]
	eve := h.connect("eve", "sudoku t --watch").expect("You are watching")
	ones := strings.Count(eve.screen(), " 1 ")
	ann.send("1i")
	ann.expect("No hints")
	bob.expect("50%")
	ann.send(right, "2")
	ann.expect("You win!", "1. ann ✓")
	if eve.expect("✓"); strings.Count(eve.screen(), " 1 ") != ones {
		t.Errorf("the spectator sees a player's digit:\n%s", eve.screen())
	}
	bob.send("1", right, "2")
	bob.expect("ann wins", "2. bob ✓").send(enter)
	ann.expect("bob wants to play again").send(enter)
	eve.expect("0%")
}

var returnCode = regexp.MustCompile(`morpion (0\w{4}-\w{4})`)

func TestAMatchGoesOnAfterARestart(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann, guest := h.duel("guest", "--board 7x6 --align 3 --clock 5m")
	mark(ann, guest, "11")
	mark(guest, ann, "21")
	mark(ann, guest, "12")
	h.stop()
	ann.exits(1, "the server is stopping", "Your game is saved", "ssh -t host morpion t")
	guest.exits(1, "the server is stopping", "ssh -t host morpion 0")

	h.start()
	ann = h.connect("ann", "").expect("7×6", "X played r1c2", "Play was interrupted")
	guest = h.connect("guest-again", returnCode.FindString(guest.screen())).expect("Your turn")
	mark(guest, ann, "22")
	ann.send("13", enter)
	guest.expect("ann wins")
}

func TestAGuestWhoQuitsIsToldTheWayBack(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann, guest := h.duel("guest", "")
	guest.send("q")
	guest.exits(0, "Your seat is kept for 02:00", "ssh -t host morpion 0")
	ann.expect("guest is away")
	back := h.connect("guest-again", "").expect("Join by code")
	back.send(down, down, enter, "\x1b[200~ssh -t host ", strings.ToLower(returnCode.FindString(guest.screen())), "\x1b[201~", enter)
	mark(ann, back, "11")
	mark(back, ann, "22")
}

func TestACommandChoosesTheGame(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	for command, heading := range map[string]string{
		"nonogram --size=15x10 --level medium": "15×10 · Medium",
		"Sudoku --size 6 --lang fr":            "6×6 · Facile",
		"boggle t --dict fr --time 1m":         "French · 4×4 · 1 min",
		"morpion t --board 99x99":              "99",
	} {
		h.connect("guest", command).expect(heading)
	}
}

func TestAPlayerWhoStaysAwayForfeits(t *testing.T) {
	t.Parallel()
	h := serve(t, func(c *server.Config) { c.Limits.Grace = 100 * time.Millisecond })
	ann, bob := h.duel("bob", "")
	bob.send("q")
	ann.expect("You win!", "bob did not come back", "1 won")
}

func TestEachKeyHasItsOwnGamesAndAGuestLeavesNone(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	for _, name := range []string{"ann", "guest"} {
		p := h.connect(name, "morpion --opponent human").expect("X to play")
		p.send(enter)
		p.expect("O to play").send("q")
		p.exits(0)
	}
	for name, saved := range map[string]bool{"ann": true, "bob": false, "guest": false} {
		p := h.connect(name, "")
		if name != "guest" {
			p.expect("What should the others call you?").send(enter)
		}
		p.expect("Play alone").send(down, down, down, enter)
		if p.expect("Statistics"); saved {
			p.expect("Continue")
		} else {
			p.send("?")
			p.expect("Help").send(esc)
			p.expect("Statistics").lacks("Continue")
		}
	}
	guest := regexp.MustCompile(`guest:\w+`).FindString(h.log.String())
	if saves := h.config.Store.Player(guest).Unfinished(); guest == "" || len(saves) > 0 {
		t.Errorf("%q left %d saves", guest, len(saves))
	}
}

func TestLanguageColoursAndCalendarFollowTheClient(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	coloured := h.connect("guest", "", "LANG=fr_FR.UTF-8").expect("Partie rapide")
	plain := h.connect("guest", "--ascii", "NO_COLOR=1").expect("Quick match", "+---")
	if !strings.Contains(coloured.raw.String(), "38;5;") || strings.Contains(plain.raw.String(), "38;5;") {
		t.Error("colours do not follow NO_COLOR")
	}
	// At any hour these two are on different days.
	for _, name := range []string{"Pacific/Kiritimati", "Pacific/Pago_Pago"} {
		zone, err := time.LoadLocation(name)
		if err != nil {
			t.Skip("this machine has no time zones")
		}
		p := h.connect("ann"+name, "morpion --opponent human", "TZ="+name).expect("X to play")
		before := time.Now().In(zone).Format(time.DateOnly)
		p.send("11\r21\r12\r22\r13\r")
		p.expect("wins").send("q")
		p.exits(0)
		results := must(h.config.Store.Player(fingerprint("ann" + name)).Results())
		if day := results[0].Day; day != before && day != time.Now().In(zone).Format(time.DateOnly) {
			t.Errorf("in %s the game was played on %s, not %s", name, day, before)
		}
	}
}

func TestClocksRunBetweenKeysAndAfterThem(t *testing.T) {
	t.Parallel()
	ann, bob := serve(t, nil).duel("bob", "--clock 10m")
	runs := func(on *player, name string) {
		clock, readings := regexp.MustCompile(name+`.* (\d\d:\d\d)`), map[string]bool{}
		eventually(t, func() bool {
			if found := clock.FindStringSubmatch(on.screen()); found != nil {
				readings[found[1]] = true
			}
			return len(readings) > 3
		}, on.screen)
	}
	runs(bob, "X ann")
	mark(ann, bob, "11")
	runs(ann, "O bob")
	bob.send(right)
	runs(bob, "O bob")
}
