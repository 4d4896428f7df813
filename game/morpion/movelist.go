package morpion

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/internal/text"
)

// Neither a list of moves nor a Piskvork file has a place for the rule, so one
// that is not the default goes in a comment: "# board=9x7 align=4 rule=exact".
var setting = text.Pattern(`\b(?:board=(\d+)x(\d+)|align=(\d+)|rule=([a-z-]+))`)

func (t *transcript) readSettings(comment string) {
	for _, found := range setting().FindAllStringSubmatch(comment, -1) {
		t.width, t.height = cmp.Or(number(found[1]), t.width), cmp.Or(number(found[2]), t.height)
		t.align, t.rule = cmp.Or(number(found[3]), t.align), cmp.Or(Rule(found[4]), t.rule)
	}
}

// ruleNamed returns a rule by its name here or in other programs, and otherwise nothing.
func ruleNamed(name string) Rule {
	switch rule := Rule(strings.ToLower(name)); {
	case slices.Contains(AllRules(), rule):
		return rule
	case rule == "standard", rule == "1":
		return Exact
	case rule == "rif", rule == "4":
		return Renju
	}
	return ""
}

// number reads digits. Too many give the largest number, which no board holds.
func number(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 16)
	return int(n)
}

// settings returns the comment for what differs from five in a row on a board of some size.
func (r Rules) settings(width, height int) string {
	var words []string
	if r.width != width || r.height != height {
		words = append(words, fmt.Sprintf("board=%dx%d", r.width, r.height))
	}
	if r.align != min(r.width, r.height, fiveInARow) {
		words = append(words, "align="+strconv.Itoa(r.align))
	}
	if r.Rule() != Freestyle {
		words = append(words, "rule="+string(r.Rule()))
	}
	if words == nil {
		return ""
	}
	return "# " + strings.Join(words, " ") + "\n"
}

var (
	namedCell = text.Pattern(`(?i)[a-z]\d{1,2}`)
	// A line of moves in this package's own notation has a separator between them.
	rowColCell = text.Pattern(`(?i)\br\d{1,2}c\d{1,2}\b`)
	// listFiller is what may lie between moves: separators, their numbers and a result.
	listFiller = text.Pattern(`^(?:[\s,;"|]|\d+[.)]+|1-0|0-1|1/2-1/2|\*)*$`)
)

// movesOn returns the cells named on a line, and whether it holds nothing else.
func movesOn(line string) (names []string, ok bool) {
	for _, cell := range []func() *regexp.Regexp{rowColCell, namedCell} {
		if listFiller().MatchString(cell().ReplaceAllString(line, " ")) {
			return cell().FindAllString(line, -1), true
		}
	}
	return nil, false
}

// isMoveLine also accepts the comment that is all there is of a game with no moves.
func isMoveLine(line string) bool {
	names, _ := movesOn(line)
	return names != nil || text.IsComment(line) && strings.Contains(line, "board=")
}

func (t *transcript) readMoveList(lines []string, options ReadOptions) error {
	t.width, t.height = cmp.Or(options.Width, clubSide), cmp.Or(options.Height, clubSide)
	if line := secondGame(lines); line > 0 {
		return &game.Error{Code: SeveralGames, Line: line}
	}
	for i, line := range lines {
		names, ok := movesOn(line)
		switch {
		case text.IsComment(line):
			t.readSettings(line)
		case !ok && (t.moves != nil || len(namedCell().FindAllString(line, 2)) > 1):
			return badRecord(i+1, namedCell().ReplaceAllString(line, ""))
		}
		for _, name := range names {
			c, ok := ParseCell(name)
			if !ok {
				return badRecord(i+1, name)
			}
			t.moves = append(t.moves, writtenMove{MoveAt(c), Empty, i + 1})
		}
	}
	return nil
}

// secondGame returns the line of a book's second opening, or 0. A book has each
// in one word, whereas a word of a single game ends only where its line is full.
func secondGame(lines []string) int {
	const fullLine, shortestOpening = 60, 3
	ended := false
	for i, line := range lines {
		word := strings.TrimFunc(line, isSeparator)
		if names, _ := movesOn(word); len(names) >= shortestOpening && strings.Join(names, "") == word {
			if ended {
				return i + 1
			}
			ended = len(word) < fullLine
		}
	}
	return 0
}

// numberPairs is a move written "7,7", or several such on a line.
var numberPairs = text.Pattern(`^\s*(?:[(\[]?-?\d+, ?-?\d+[)\]]?(?:[,;]? +|;|,?\s*$))+$`)

func (r Record) moveList(cells []game.Cell) string {
	var names strings.Builder
	for _, c := range cells {
		names.WriteString(CellName(c))
	}
	switch list := names.String(); {
	case list == "":
		return r.Start.rules.settings(0, 0)
	case rowColCell().MatchString(list):
		return r.Start.rules.settings(clubSide, clubSide) + strings.Replace(list, "c", " c", 1) + "\n"
	default:
		return r.Start.rules.settings(clubSide, clubSide) + list + "\n"
	}
}
