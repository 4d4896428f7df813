package sudoku_test

import (
	"strings"
	"testing"

	"grille/game/sudoku"
	"grille/ui/internal/app"
	sudokuboard "grille/ui/internal/board/sudoku"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/play"
	"grille/ui/internal/screen/screentest"
)

// The cursor starts on r1c3, where 1, 2 and 4 are possible and 4 is right.
const easyPuzzle = "53..7...96.819..75......8..2...8.....8..2..41.7...9....539.1.28......1...4..37.5."

// menu opens sudoku's own menu, which keeps the session alive under other pages.
func menu(term *screentest.Terminal) play.Launcher {
	term.Push(app.NewSetup(term.Session, sudokuboard.Game))
	return play.NewLauncher(term.Session, sudokuboard.Game)
}

func open(t *testing.T, term *screentest.Terminal, text string) {
	t.Helper()
	c, err := sudokuboard.ReadCollection(t.Context(), "paper.txt", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	c.Open(menu(term))
	term.Send(nil)
}

// playing returns an English terminal with a file open, and some settings as names and values.
func playing(t *testing.T, text string, settings ...string) *screentest.Terminal {
	t.Helper()
	term := screentest.New(t, i18n.English)
	for i := 0; i < len(settings); i += 2 {
		term.Player.Set("sudoku."+settings[i], settings[i+1])
	}
	open(t, term, text)
	return term
}

// saved returns the game as it would be resumed.
func saved(t *testing.T, term *screentest.Terminal) (*sudoku.State, match.Record) {
	t.Helper()
	record, _, err := term.Player.Resume(term.Player.Unfinished()[0])
	if err != nil {
		t.Fatal(err)
	}
	m, err := match.New(sudokuboard.Game.Rules, record, term.Now, func(match.Record) {})
	if err != nil {
		t.Fatal(err)
	}
	return m.Seat(0).View().State.(*sudoku.State), record
}

// goTo moves the cursor to a cell.
func goTo(term *screentest.Terminal, c sudoku.Candidate) {
	term.Press("home pgup" + strings.Repeat(" down", c.Row) + strings.Repeat(" right", c.Col))
}

// expectSide waits for a sentence in the column of words, wherever its lines break.
func expectSide(t *testing.T, term *screentest.Terminal, sentence string) {
	t.Helper()
	var words []string
	for line := range strings.Lines(term.Screen()) {
		if edge := strings.LastIndexAny(line, "│┤╮╯"); edge >= 0 {
			words = append(words, strings.Fields(line[edge+len("│"):])...)
		}
	}
	if !strings.Contains(strings.Join(words, " "), sentence) {
		t.Fatalf("%q is not on:\n%s", sentence, term.Screen())
	}
}
