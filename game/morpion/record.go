package morpion

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"grille/game"
)

// A Record is a game: where it started, and what was played.
type Record struct {
	Start *State
	Moves []game.Move
	// Players are the names of X and O, if they are known.
	Players [2]string
	// Foul is the forbidden move with which a renju game was lost. It is not in Moves.
	Foul *ForbiddenPoint
}

// The codes of the errors of [ReadRecord] and [Record.Export]. That of a move
// which the rules refuse is "record-" and the code of the refusal, or
// "record-out-of-turn", with the details number and move.
const (
	BadRecord     = "bad-record"     // detail: text, which is not what the format has there
	NoBoardField  = "no-board-field" // JSON with no "board" or "moves" made of strings
	OtherGame     = "other-game"     // an SGF file of another game
	SeveralGames  = "several-games"  // the file holds more than one
	UnknownFormat = "unknown-format" // detail: name
	NeedsSGF      = "needs-sgf"      // the start is one that no list of moves reaches
)

// A Format is a way to write a [Record]. It is also the file's extension.
type Format string

// The formats. Only SGF keeps an opening's choices; the others keep the marks placed.
const (
	SGF Format = "sgf"
	// PSQ is Piskvork's.
	PSQ Format = "psq"
	// MoveList is the names of the cells, as in h8i9g7.
	MoveList Format = "pos"
)

// Formats returns the formats, the most faithful first.
func Formats() []Format { return []Format{SGF, PSQ, MoveList} }

// End returns the position after the last move, or the error of an illegal one.
func (r Record) End() (*State, error) {
	states, err := replay(r.Start, r.Moves)
	if err != nil {
		return nil, err
	}
	return states[len(r.Moves)], nil
}

// Export returns the record as the text of a file.
func (r Record) Export(format Format) (string, error) {
	states, err := replay(r.Start, r.Moves)
	if err != nil {
		return "", err
	}
	for mark, name := range r.Players {
		r.Players[mark] = printable(name)
	}
	switch format {
	case SGF:
		return r.sgf(states), nil
	case PSQ, MoveList:
		cells, ok := r.placements()
		if !ok {
			return "", &game.Error{Code: NeedsSGF}
		}
		if format == PSQ {
			return r.psq(cells), nil
		}
		return r.moveList(cells), nil
	}
	return "", &game.Error{Code: UnknownFormat, Details: map[string]string{"name": string(format)}}
}

// placements returns cells that, marked in turn from the empty board, give the same end.
func (r Record) placements() (cells []game.Cell, ok bool) {
	given := [2][]game.Cell{r.Start.Marks(X), r.Start.Marks(O)}
	if len(given[X])-len(given[O]) != r.Start.mark {
		return nil, false
	}
	for i := range r.Start.placed {
		cells = append(cells, given[i%2][i/2])
	}
	for _, move := range r.Moves {
		if c, ok := CellOf(move); ok {
			cells = append(cells, c)
		}
	}
	rules := r.Start.rules
	rules.opening = 0
	s := NewState(rules)
	for _, c := range cells {
		var err error
		if s, err = s.Play(c); err != nil {
			return nil, false
		}
	}
	return cells, true
}

// printable keeps a name to one line, and keeps escapes out of terminals.
func printable(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return ' '
	}, name))
}

// A transcript is a game as a file gives it, before the rules have been asked.
type transcript struct {
	width, height, align int
	rule                 Rule
	opening              Opening
	given                [2][]game.Cell
	first                int
	moves                []writtenMove
	players              [2]string
}

type writtenMove struct {
	move game.Move
	// mark is the side that the file gives it to, or Empty.
	mark int
	line int
}

const clubSide = 15

func (t *transcript) record(options ReadOptions) (Record, error) {
	rules, err := NewRules(t.width, t.height, cmp.Or(options.Align, t.align))
	if err == nil {
		rules, err = rules.With(cmp.Or(options.Rule, t.rule), t.opening)
	}
	if err != nil {
		return Record{}, err
	}
	r := Record{Players: [2]string{printable(t.players[X]), printable(t.players[O])}}
	if r.Start, err = SetUp(rules, t.given[X], t.given[O], t.first); err != nil {
		return Record{}, err
	}
	s := r.Start
	for i, written := range t.moves {
		next, err := s.apply(written.move)
		if err == nil && written.mark != Empty && written.mark != s.mark {
			err = &game.Error{Code: "out-of-turn"}
		}
		refusal := new(game.Error)
		switch {
		case !errors.As(err, &refusal):
			s, r.Moves = next, append(r.Moves, written.move)
		case i == len(t.moves)-1 && slices.Contains(foulNames[:], Foul(refusal.Code)):
			r.Foul = &ForbiddenPoint{refusal.Cells[0], Foul(refusal.Code)}
		default:
			return Record{}, written.illegal(i+1, refusal.Code)
		}
	}
	return r, nil
}

func (w writtenMove) illegal(number int, cause string) error {
	name := string(w.move)
	if c, ok := CellOf(w.move); ok && c.Col < 26 {
		name = CellName(c)
	}
	return &game.Error{Code: "record-" + cause, Line: w.line, Details: map[string]string{"number": strconv.Itoa(number), "move": name}}
}

func badRecord(line int, text string) error {
	return &game.Error{Code: BadRecord, Line: line, Details: map[string]string{"text": fmt.Sprintf("%.20s", printable(text))}}
}
