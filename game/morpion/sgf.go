package morpion

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"grille/game"
	"grille/game/internal/text"
)

// SGF is a tree of nodes, each a list of properties: (;GM[4]SZ[15];B[hh];W[ii]).
// Its main line takes the first branch everywhere, so it is all that comes
// before the first closing bracket. Black is X. Three properties are this
// package's own, and other programs skip them: the length to align, the
// opening, and a choice in it.
const sgfAlign, sgfOpening, sgfChoice = "LEN", "OPEN", "PICK"

var (
	sgfStart = text.Pattern(`^[\s"]*\(\s*(?:;|$)`)
	sgfToken = text.Pattern(`(?s)^\s*([();]|[A-Za-z]+|\[(?:[^\\\]]|\\.)*\])`)
	sgfGame  = text.Pattern(`(?i)[;\]]\s*GM\s*\[\s*(\w*)`)
	sgfQuote = text.Pattern(`(?s)\\(.)`)
)

func (t *transcript) readSGF(lines []string) error {
	line := slices.IndexFunc(lines, sgfStart().MatchString) + 1
	rest := strings.TrimLeft(strings.Join(lines[line-1:], "\n"), " \t\"")
	t.width, t.height = clubSide, clubSide
	if !isFiveInARow(rest) {
		return &game.Error{Code: OtherGame, Line: line}
	}
	name, depth, onMainLine := "", 0, true
	for onMainLine || depth > 0 {
		found := sgfToken().FindStringSubmatch(rest)
		if found == nil {
			return badRecord(line, cmp.Or(strings.TrimSpace(rest), strings.TrimSpace(lines[line-1])))
		}
		token := found[1]
		line, rest = line+strings.Count(found[0], "\n"), rest[len(found[0]):]
		switch token[0] {
		case '(':
			depth++
		case ')':
			depth, onMainLine = depth-1, false
		case '[':
			if value := sgfQuote().ReplaceAllString(token[1:len(token)-1], "$1"); onMainLine {
				if err := t.setProperty(name, strings.TrimSpace(value), line); err != nil {
					return err
				}
			}
		default:
			name = strings.ToUpper(token)
		}
	}
	if strings.HasPrefix(strings.TrimSpace(rest), "(") {
		return &game.Error{Code: SeveralGames, Line: line}
	}
	return nil
}

// isFiveInARow also accepts go on 15×15: that is how players of renju use a go editor.
func isFiveInARow(tree string) bool {
	kind := sgfGame().FindStringSubmatch(tree)
	return kind == nil || kind[1] == "4" || kind[1] == "1" && strings.Contains(strings.ToUpper(tree), "SZ[15]")
}

func (t *transcript) setProperty(name, value string, line int) error {
	lower := strings.ToLower(value)
	switch name {
	case "SZ":
		width, height, _ := strings.Cut(value, ":")
		t.width, t.height = number(width), number(cmp.Or(height, width))
	case "RU":
		t.rule = ruleNamed(value)
	case "PB":
		t.players[X] = value
	case "PW":
		t.players[O] = value
	case "PL":
		if t.moves == nil {
			t.first = sgfMark(lower)
		}
	case sgfAlign:
		t.align = number(value)
	case sgfOpening:
		t.opening = Opening(printable(lower))
	case sgfChoice:
		t.moves = append(t.moves, writtenMove{game.Move(printable(lower)), Empty, line})
	case "B", "W", "AB", "AW", "AE":
		return t.place(name, lower, line)
	}
	return nil
}

func sgfMark(name string) int {
	if strings.HasSuffix(strings.ToLower(name), "w") {
		return O
	}
	return X
}

func (t *transcript) place(name, point string, line int) error {
	mark, given := sgfMark(name), name[0] == 'A'
	switch {
	case !given && (point == "" || point == "tt" && max(t.width, t.height) < MaxSide):
		return nil // a pass; a move after it is out of turn
	case len(point) != 2 || min(point[0], point[1]) < 'a' || name == "AE" || given && t.moves != nil:
		return badRecord(line, name+"["+point+"]")
	}
	c := game.Cell{Row: int(point[1] - 'a'), Col: int(point[0] - 'a')}
	if given {
		t.given[mark] = append(t.given[mark], c)
		return nil
	}
	if t.moves == nil {
		t.first = mark
	}
	t.moves = append(t.moves, writtenMove{MoveAt(c), mark, line})
	return nil
}

var sgfEscapes = strings.NewReplacer(`\`, `\\`, `]`, `\]`)

// sgf is given the start, and the position after each move.
func (r Record) sgf(states []*State) string {
	var b strings.Builder
	property := func(name, value string, needed bool) {
		if needed {
			b.WriteString(name + "[" + sgfEscapes.Replace(value) + "]")
		}
	}
	point := func(c game.Cell) string { return string([]rune{rune('a' + c.Col), rune('a' + c.Row)}) }
	rules, end, colours := r.Start.rules, states[len(r.Moves)], [2]string{X: "B", O: "W"}
	b.WriteString("(;FF[4]GM[4]CA[UTF-8]")
	property("SZ", fmt.Sprint(rules.width), rules.width == rules.height)
	property("SZ", fmt.Sprint(rules.width, ":", rules.height), rules.width != rules.height)
	property("RU", string(rules.Rule()), true)
	property(sgfAlign, fmt.Sprint(rules.align), rules.align != fiveInARow)
	property(sgfOpening, string(rules.Opening()), rules.Opening() != Free)
	property("RE", map[int]string{X: "B+", O: "W+", Empty: "0"}[end.winner()], end.Outcome().Over)
	for mark, colour := range colours {
		property("P"+colour, r.Players[mark], r.Players[mark] != "")
		name := "A" + colour
		for _, c := range r.Start.Marks(mark) {
			property(name, point(c), true)
			name = ""
		}
	}
	property("PL", colours[r.Start.mark], r.Start.placed > 0 || r.Start.mark != X)
	for i, move := range r.Moves {
		const movesPerLine = 12
		if i%movesPerLine == 0 {
			b.WriteByte('\n')
		}
		b.WriteByte(';')
		c, marks := CellOf(move)
		property(colours[states[i].mark], point(c), marks)
		property(sgfChoice, string(move), !marks)
	}
	return b.String() + ")\n"
}
