package sudoku_test

import (
	"regexp"
	"strings"
	"testing"

	"grille/game/sudoku"
	"grille/ui/internal/app/apptest"
	"grille/ui/internal/app/menu"
	"grille/ui/internal/board"
	sudokuboard "grille/ui/internal/board/sudoku"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// The cursor starts on r1c3, where 1, 2 and 4 are possible and 4 is right.
const easyPuzzle = "53..7...96.819..75......8..2...8.....8..2..41.7...9....539.1.28......1...4..37.5."

var games = board.Games{sudokuboard.Game}

// openMenu opens the main menu, which keeps the session alive under other pages.
func openMenu(term *apptest.Terminal) { term.Open(menu.New(term.Env(), games, term.Player)) }

func openPage(term *apptest.Terminal, index int) {
	openMenu(term)
	term.Open(sudokuboard.Game.Pages[index].Open(term.Env(), term.Player))
}

// The game's own pages.
const entryPage, filePage = 0, 1

func deal(term *apptest.Terminal, options match.Options) {
	term.Do(screen.Tell(board.Launch{Game: "sudoku", Options: options, Seed: new(uint64(1))}))
}

func collection(t *testing.T, text string) sudokuboard.Collection {
	t.Helper()
	c, err := sudokuboard.ReadCollection(t.Context(), "paper.txt", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func open(t *testing.T, term *apptest.Terminal, text string) {
	t.Helper()
	openMenu(term)
	term.Do(collection(t, text).Open(term.Env(), term.Player))
}

// playing returns an English terminal with a file open, and some settings as names and values.
func playing(t *testing.T, text string, settings ...string) *apptest.Terminal {
	t.Helper()
	term := apptest.New(t, i18n.English, games...)
	for i := 0; i < len(settings); i += 2 {
		term.Player.Set("sudoku."+settings[i], settings[i+1])
	}
	open(t, term, text)
	return term
}

// saved returns the game as it would be resumed.
func saved(t *testing.T, term *apptest.Terminal) (*sudoku.State, match.Record) {
	t.Helper()
	record, _, err := term.Player.Resume(term.Player.Unfinished()[0])
	if err != nil {
		t.Fatal(err)
	}
	view, err := match.Replay(sudokuboard.Game.Rules, record)
	if err != nil {
		t.Fatal(err)
	}
	return view.State.(*sudoku.State), record
}

// goTo moves the cursor to a cell.
func goTo(term *apptest.Terminal, c sudoku.Candidate) {
	term.Press("home pgup" + strings.Repeat(" down", c.Row) + strings.Repeat(" right", c.Col))
}

// side returns the words beside or under the grid, whatever their line breaks.
func side(term *apptest.Terminal) string {
	var words []string
	for line := range strings.Lines(term.Screen()) {
		if edge := strings.LastIndexAny(line, "┃┨┫┓┛"); edge >= 0 {
			line = line[edge+len("┃"):]
		} else {
			line = gridLabels.ReplaceAllString(line, "")
		}
		words = append(words, strings.Fields(line)...)
	}
	return strings.Join(words, " ")
}

var gridLabels = regexp.MustCompile(`^ +(1( {2,}\d+)+|r\dc\d \(row \d, column \d\))`)

func expectSide(t *testing.T, term *apptest.Terminal, sentence string) {
	t.Helper()
	if !strings.Contains(side(term), strings.Join(strings.Fields(sentence), " ")) {
		t.Fatalf("%q is not on:\n%s", sentence, term.Screen())
	}
}
