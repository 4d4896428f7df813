package morpion

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"grille/game"
	"grille/game/internal/text"
)

// A Piskvork file is a header, a line "column,row,milliseconds" for each move,
// counted from 1, then the names of the players and a status. Gomocup adds the
// winner and the league, which names the rule: "1,Standard2".
var (
	psqHeader = text.Pattern(`(?i)^\W*Piskvorky\s+(\d+)x(\d+)`)
	psqMove   = text.Pattern(`^[\s"]*(\d+)[\s",;]+(\d+)(?:[\s",;]+-?\d+)?[\s",;]*$`)
	psqLeague = text.Pattern(`(?i)^[\s"]*\d[\s",;]+(freestyle|fast|standard|renju|caro)`)
	// psqSlip starts as a move does.
	psqSlip = text.Pattern(`^\s*(?:\d+\s*[,;]|.{0,3},\d+,\d+\s*$)`)
)

func (t *transcript) readPSQ(lines []string) error {
	at := slices.IndexFunc(lines, psqHeader().MatchString)
	size := psqHeader().FindStringSubmatch(lines[at])
	t.width, t.height = number(size[1]), number(size[2])
	var trailer []string
	for i := at + 1; i < len(lines); i++ {
		line := lines[i]
		switch move, league := psqMove().FindStringSubmatch(line), psqLeague().FindStringSubmatch(line); {
		case league != nil:
			t.rule = ruleNamed(league[1])
		case psqHeader().MatchString(line):
			return &game.Error{Code: SeveralGames, Line: i + 1}
		case text.IsComment(line):
			t.readSettings(line)
		case move != nil && trailer == nil:
			c := game.Cell{Row: number(move[2]) - 1, Col: number(move[1]) - 1}
			t.moves = append(t.moves, writtenMove{MoveAt(c), Empty, i + 1})
		case psqSlip().MatchString(line) && (trailer == nil || strings.Count(line, ",") == 2):
			return badRecord(i+1, line)
		case strings.TrimFunc(line, isSeparator) != "":
			trailer = append(trailer, strings.TrimFunc(line, isSeparator))
		}
	}
	if len(trailer) > len(t.players) && trailer[0] != "-1" {
		copy(t.players[:], trailer)
	}
	return nil
}

func (r Record) psq(cells []game.Cell) string {
	var b strings.Builder
	rules := r.Start.rules
	fmt.Fprintf(&b, "Piskvorky %dx%d, %d:%d, 0\n", rules.width, rules.height, rules.width/2+1, rules.height/2+1)
	for _, c := range cells {
		fmt.Fprintf(&b, "%d,%d,0\n", c.Col+1, c.Row+1)
	}
	for mark, name := range r.Players {
		// A name must not pass for a move, the status or a comment.
		if name = strings.NewReplacer(",", " ", ";", " ").Replace(name); strings.IndexFunc(name, unicode.IsLetter) != 0 {
			name = strings.TrimSpace(symbols[mark+1:mark+2] + " " + name)
		}
		fmt.Fprintln(&b, name)
	}
	return b.String() + "-1\n" + rules.settings(rules.width, rules.height)
}
