// Package gomocup speaks the Gomocup protocol, by which referees and
// five-in-a-row interfaces run an engine over its standard input and output.
//
// The protocol is for programs, so its words are never translated. A cell is
// "x,y": its column and then its row, from 0.
package gomocup

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/game/morpion"
)

// An Engine is the player that [Engine.Serve] puts at a referee's disposal.
type Engine struct {
	Level morpion.Level
	Seed  uint64
	// Version is what ABOUT gives.
	Version string
}

// Serve answers commands until END, the end of the input, or the end of ctx.
func (e Engine) Serve(ctx context.Context, in io.Reader, out io.Writer) error {
	s := session{Engine: e, lines: bufio.NewScanner(in), limits: defaultLimits}
	for ctx.Err() == nil && s.lines.Scan() {
		command, argument := cutWord(strings.TrimPrefix(s.lines.Text(), "\ufeff"))
		if command == "END" {
			return nil
		}
		answer, err := s.answer(ctx, command, argument)
		if err != nil {
			answer = "ERROR " + err.Error()
		}
		if answer == "" {
			continue
		}
		if _, err := fmt.Fprintln(out, answer); err != nil {
			return err
		}
	}
	if errors.Is(s.lines.Err(), bufio.ErrTooLong) {
		return &game.Error{Code: "line-too-long", Details: map[string]string{"limit": strconv.Itoa(bufio.MaxScanTokenSize)}}
	}
	return errors.Join(ctx.Err(), s.lines.Err())
}

// cutWord returns the first word, in capitals, and the rest.
func cutWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(strings.Join(strings.Fields(line), " "), " ")
	return strings.ToUpper(word), rest
}

type session struct {
	Engine
	lines    *bufio.Scanner
	limits   limits
	board    *board
	opponent *morpion.Opponent
	// effort is the memory and the nodes that opponent was made with.
	effort [2]int
}

func (s *session) answer(ctx context.Context, command, argument string) (string, error) {
	switch command {
	case "":
		return "", nil
	case "ABOUT":
		return fmt.Sprintf(`name="grille", version=%q`, s.Version), nil
	case "INFO":
		s.limits.set(cutWord(argument))
		return "", nil
	case "START":
		return s.start(argument + "," + argument)
	case "RECTSTART":
		return s.start(argument)
	case "BOARD":
		return s.setUp(ctx)
	case "SWAP2BOARD":
		return s.swap2(ctx)
	case "RESTART", "BEGIN", "TURN", "PLAY", "TAKEBACK":
		if s.board == nil {
			return "", errNotStarted
		}
		return s.play(ctx, command, argument)
	}
	return fmt.Sprintf("UNKNOWN command %+.40q", command), nil
}

var errNotStarted = errors.New("START must come first")

func (s *session) start(size string) (string, error) {
	sides, err := numbers(size, 2)
	if err != nil {
		return "", errors.New("the size of the board is missing or is not a number")
	}
	rules, err := morpion.NewRules(sides[0], sides[1], 0)
	if err != nil || rules.Align() != fiveInARow {
		return "", fmt.Errorf("each side of the board must be from %d to %d", fiveInARow, morpion.MaxSide)
	}
	s.board = newBoard(rules)
	return "OK", nil
}

const fiveInARow = 5

func (s *session) play(ctx context.Context, command, argument string) (string, error) {
	switch command {
	case "RESTART":
		s.board = newBoard(s.board.rules)
		return "OK", nil
	case "BEGIN":
		return s.think(ctx)
	}
	xy, err := numbers(argument, 2)
	if err != nil {
		return "", err
	}
	cell := game.Cell{Row: xy[1], Col: xy[0]}
	switch command {
	case "TAKEBACK":
		return "OK", s.board.takeBack(cell)
	case "PLAY":
		return name(cell), s.board.put(cell, ours)
	}
	if err := s.board.put(cell, theirs); err != nil {
		return "", err
	}
	return s.think(ctx)
}

func (s *session) setUp(ctx context.Context) (string, error) {
	next := newBoard(morpion.Rules{})
	if s.board != nil {
		next.rules = s.board.rules
	}
	if err := s.readBlock("BOARD", next.putLine); err != nil {
		return "", err
	}
	s.board = next
	return s.think(ctx)
}

// readBlock takes the lines of a command up to DONE, and reads that far even after a bad one.
func (s *session) readBlock(command string, take func(line string) error) (fault error) {
	if s.board == nil {
		fault = errNotStarted
	}
	for s.lines.Scan() {
		switch word, _ := cutWord(s.lines.Text()); {
		case word == "DONE":
			return fault
		case word != "" && fault == nil:
			fault = take(s.lines.Text())
		}
	}
	return fmt.Errorf("%s has no DONE", command)
}

func (s *session) think(ctx context.Context) (string, error) {
	rule, err := s.limits.playedRule()
	if err != nil {
		return "", err
	}
	state, err := s.board.state(rule)
	if err != nil {
		return "", err
	}
	move, err := s.move(ctx, state, s.limits.thinkingTime(freeCells(state)))
	if err != nil {
		return "", err
	}
	cell, _ := morpion.CellOf(move)
	return name(cell), s.board.put(cell, ours)
}

// move searches for at most so long.
func (s *session) move(ctx context.Context, state *morpion.State, thinking time.Duration) (game.Move, error) {
	ctx, cancel := context.WithTimeout(ctx, thinking)
	defer cancel()
	if effort := [2]int{s.limits.tableSize(), s.limits.nodes}; s.opponent == nil || effort != s.effort {
		opponent, err := morpion.NewOpponent(s.Level, s.Seed, morpion.WithMemory(effort[0]), morpion.WithNodes(effort[1]))
		if err != nil {
			return "", err
		}
		s.opponent, s.effort = opponent, effort
	}
	move, err := s.opponent.Move(ctx, state)
	if err != nil {
		return "", errGameOver
	}
	return move, nil
}

func freeCells(s *morpion.State) int { return s.Rules().Width()*s.Rules().Height() - s.Placed() }

func name(c game.Cell) string { return fmt.Sprintf("%d,%d", c.Col, c.Row) }

func numbers(text string, count int) ([]int, error) {
	bad := fmt.Errorf("expected %d numbers with commas between them, not %+.40q", count, text)
	var found []int
	for field := range strings.SplitSeq(text, ",") {
		n, err := strconv.Atoi(strings.TrimSpace(field))
		if err != nil {
			return nil, bad
		}
		found = append(found, n)
	}
	if len(found) != count {
		return nil, bad
	}
	return found, nil
}
