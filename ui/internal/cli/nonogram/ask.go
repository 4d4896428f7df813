package nonogram

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

// cellName is the value of a --cell flag: r4c7, or L4C7 as French writes it.
type cellName struct {
	game.Cell
	text string
}

func (c *cellName) Type() string   { return "rNcN" }
func (c *cellName) String() string { return c.text }

func (c *cellName) Set(text string) error {
	rowText, colText, _ := strings.Cut(strings.TrimLeft(strings.ToLower(text), "rl"), "c")
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	if rowErr != nil || colErr != nil || min(row, col) < 1 {
		return strconv.ErrSyntax
	}
	*c = cellName{game.Cell{Row: row - 1, Col: col - 1}, text}
	return nil
}

// answers is what "explain --cell" says of each value of a cell.
type answers struct {
	Puzzle  string         `json:"puzzle"`
	Colours []colourRecord `json:"colours,omitempty"`
	Cell    verb.Cell      `json:"cell"`
	Answers []answerRecord `json:"answers"`
}

type answerRecord struct {
	Char     string `json:"char"`
	Possible bool   `json:"possible"`
	Text     string `json:"text"`
}

func ask(ctx context.Context, l i18n.Lang, it item, cell game.Cell, asJSON bool, reply *verb.Reply) {
	p := it.puzzle
	if cell.Row >= p.Height() || cell.Col >= p.Width() {
		outside := &game.Error{Code: "no-such-cell", Details: map[string]string{"cell": l.Cell(cell), "size": board.SizeOf(p).String()}}
		reply.Unreadable(asJSON, area, it.file, outside)
		return
	}
	all := answers{Puzzle: oneLine(p), Colours: colourRecords(p), Cell: verb.CellOf(cell), Answers: []answerRecord{}}
	for colour, char := range symbols(p) {
		answer, err := nonogram.WhyNot(ctx, nonogram.NewState(p), cell, colour)
		if err != nil {
			reply.Warn(verb.Unsolved, area, it.file, err)
			break
		}
		all.Answers = append(all.Answers, answerRecord{string(char), answer.Possible, words.Answer(l, p.Palette(), cell, colour, answer)})
	}
	if asJSON {
		verb.Encode(reply, all)
		return
	}
	fmt.Fprintln(reply, it.label())
	for _, answer := range all.Answers {
		fmt.Fprintln(reply, answer.Text)
	}
	reply.WriteByte('\n')
}
