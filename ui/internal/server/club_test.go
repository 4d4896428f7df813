package server_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grille/game/sudoku"
)

// print runs a command that prints and exits.
func (h *host) print(user, command string) string {
	h.tb.Helper()
	output, err := must(h.dial(user).NewSession()).CombinedOutput(command)
	if err != nil {
		h.tb.Fatalf("%s: %v\n%s", command, err, output)
	}
	return string(output)
}

// arrive claims a name in line mode, and waits in the lobby.
func (h *host) arrive(name, flags string) *talker {
	return h.talk(name, "lobby "+flags).hears("?").say(name).hears("1. ")
}

func TestNoKeyTypedInTheChatPlays(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann := h.open(h.dial("ann"), "morpion t", 40, 20).expect("Waiting for an opponent")
	ann.send("/sal")
	bob := h.connect("bob", "morpion t --lang fr").expect("Au tour de ann")
	ann.send("ut q ?R 11", enter)
	bob.expect("ann : salut q ?R 11").lacks("a joué")
	ann.send("/", down, down, enter)
	bob.expect("ann : Bonne chance !").send("/\x1b[200~merci\x1b[41m\x1b[201~", enter)
	ann.expect("bob: merci").send(":mute", enter)
	ann.expect("bob is muted")
	bob.send("/psst", enter)
	bob.expect("bob : psst")
	ann.send("/")
	ann.expect("Good luck!", "Oops!").lacks("psst")
	if strings.Contains(ann.raw.String(), "\x1b[41m") {
		t.Error("an escape got through")
	}
}

func TestOffers(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann, bob := h.duel("bob", "")
	mark(ann, bob, "11")
	mark(bob, ann, "22")
	bob.send("u")
	ann.expect("bob asks to take").send("Y")
	bob.expect("X played r1c1", "Your turn", "was taken back")
	mark(bob, ann, "33")
	ann.send("=")
	bob.expect("ann offers a draw").send("N")
	ann.expect("The draw was declined")
	mark(ann, bob, "12")
	bob.send("=")
	ann.expect("bob offers a draw").send("Y")
	bob.expect("rematch").send("r")
	bob.expect("Review")
	ann.expect("rematch").send(enter)
	bob.expect("@ ann: rematch?").send("@")
	bob.expect("Your turn").send(esc)
	bob.expect("Abort the game").send(esc, ":abort", enter)
	ann.expect("Game aborted")
}

// Each seeker has been dealt a first game of their own, which must not keep them apart.
func TestTwoWhoAskForTheSameQuickMatchMeet(t *testing.T) {
	t.Parallel()
	for presses, start := range []string{"(you)", "Row 1", "Row 1", "Row 1"} {
		h := serve(t, nil)
		lines := slices.Concat([]string{"quick"}, slices.Repeat([]string{"game"}, presses), []string{"find"})
		ann := h.talk("guest-a", "").hears("1. Quick match").say(lines...).hears("Looking for a player")
		h.talk("guest-b", "").hears("1. Quick match").say(lines...).hears(start)
		ann.hears(start)
	}
}

func TestAQuickMatchCrossesLanguagesUnlessItsWordsDo(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	h.talk("guest-a", "").hears("1. ").say("1", "1").hears("Looking for a player")
	h.talk("guest-b", "lobby --lang fr").hears("1. ").say("1", "1").hears("(vous)")
	h.talk("guest-c", "").hears("1. ").say("1", "2", "2", "2", "1").hears("Looking for a player")
	h.talk("guest-d", "lobby --lang fr").hears("1. ").say("1", "2", "2", "2", "1").hears("Ne plus attendre")
	h.talk("guest-e", "").hears("Open tables, 2")
}

func TestARaceIsRunToItsEndInLineModeAndInFrench(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann := h.talk("guest-a", "sudoku t --size 4 --lang fr").hears("En attente de joueurs")
	bob := h.talk("guest-b", "sudoku t").hears("Type ready").say("ready")
	ann.hears("Tapez prêt").say("prêt").hears("Ligne 4")
	bob.hears("Row 4", "Type a cell")
	var cells, moves []string
	for _, row := range regexp.MustCompile(`Row \d: (.*)\.`).FindAllStringSubmatch(bob.said.String(), 4) {
		cells = append(cells, strings.Split(strings.ReplaceAll(row[1], "blank", "."), ", ")...)
	}
	_, solution := sudoku.Solve(t.Context(), must(sudoku.Parse(strings.Join(cells, ""))))
	for i, given := range cells {
		if given == "." {
			moves = append(moves, fmt.Sprintf("r%dc%d %c", i/4+1, i%4+1, solution.String()[i]))
		}
	}
	ann.say(moves...).hears("Gagné")
	bob.hears("guest-a has finished").say(moves...).hears("2. guest-b")
	if ann.hears("2. guest-b"); strings.Contains(ann.said.String(), "%") {
		t.Errorf("the winner hears each percent:\n%s", ann.said.String())
	}
}

func TestAPlayerWhoWaitsIsCalledFromAnotherGame(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann := h.connect("guest-a", "").expect("Quick match")
	ann.send(enter, down, down, right, right, enter)
	ann.expect("Looking for a player", "15×15").send(enter)
	ann.expect("Computer")
	bob := h.talk("guest-b", "").hears("Morpion, 15×15").say("morpion").hears("guest-a to come")
	if strings.Contains(bob.said.String(), "Your turn") {
		t.Errorf("a move is asked for too soon:\n%s", bob.said.String())
	}
	ann.expect("@ Your game is ready").send("@")
	ann.expect("guest-b").lacks("is ready")
	bob.say("/hi")
	ann.expect("guest-b: hi")
}

func TestABotTakesAChallengeAndACorrespondenceGameOutlivesARestart(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	robot, ann := h.arrive("robot", "--bot"), h.arrive("ann", "")
	if got, want := h.print("guest", "who --json"), `{"name":"robot","guest":false,"bot":true,"game":"","table":""}`; !strings.HasPrefix(got, want) {
		t.Errorf("who gives %s", got)
	}
	ann.say("/hi", "/hi")
	robot.hears("> ann: hi", "> ann: hi")
	ann.say("challenge robot").hears("Send the challenge").say("1").hears("Waiting for robot")
	robot.hears("ann challenges you").say("decline")
	ann.hears("robot has declined").say("quit")

	ann = h.talk("ann", "morpion slow --clock 3d").hears("Waiting")
	robot.say("join", "slow").hears("Waiting for ann")
	ann.hears("robot [bot]", "Your turn").say("2 2").hears("Waiting for robot")
	h.stop()
	h.start()
	h.talk("robot", "").hears("Your turn in 1 game", "3 days").say("against ann").hears("Your turn").say("1 1").hears("Waiting for ann")
	h.connect("ann", "lobby --lang fr").expect("À vous dans 1 partie").send(enter)
}

func TestAGuestIsOfferedTheirSeatBack(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann, guest := h.duel("guest", "")
	_ = guest.client.Close()
	ann.expect("guest is away")
	guest = h.connect("guest", "morpion t").expect("Your seat?")
	guest.send(enter)
	ann.expect("asks for that").send("Y") // they share an address here, so ann has to agree
	guest.expect("guest (you)")
	mark(ann, guest, "11")
	mark(guest, ann, "22")
}

func TestAnAccountIsLinkedRenamedExportedAndDeleted(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	ann := h.arrive("ann", "").say("account", "link another").hears("Give it to nobody")
	h.talk("phone", regexp.MustCompile(`link \S+-\S+`).FindString(ann.said.String())).hears("belongs to ann")
	phone := h.talk("phone", "").hears("Lobby, ann").say("account", "change my name", "Zoe\u0308", "back").hears("Lobby, Zoë")
	if data := h.print("ann", "export"); !json.Valid([]byte(data)) || !strings.Contains(data, "Zoë") {
		t.Errorf("the export is %s", data)
	}
	phone.say("account", "delete", "ann").hears("Your name is Zoë").say("Zoë").hears("has been deleted").say("back")
	must(0, phone.session.Wait())
	h.talk("ann", "").hears("What should the others call you?")
}

func TestTheUserGuestNeedsNoLogin(t *testing.T) {
	t.Parallel()
	h := serve(t, nil)
	if _, err := h.login("guest"); err != nil {
		t.Error(err)
	}
}
