package morpion

import (
	"errors"
	"io"
	"os"
	"strconv"
	"strings"
	"unicode"

	"grille/game"
	"grille/game/morpion"
	duel "grille/ui/internal/board/morpion"
	"grille/ui/internal/cli/verb"
)

// A source is what the flags of solve say of the position.
type source struct {
	size    string
	options morpion.ReadOptions
}

// position returns the position that an argument, or else a pipe, gives. With
// neither, it is the empty board.
func (s source) position(env *verb.Env, args []string) (*morpion.State, error) {
	var board morpion.Rules
	if s.size != "" {
		var err error
		if board, err = duel.ReadRules(s.size, s.options.Align); err != nil {
			return nil, err
		}
		s.options.Width, s.options.Height = board.Width(), board.Height()
	}
	state, err := s.given(env, args)
	switch {
	case err != nil:
		return nil, err
	case state == nil:
		return s.emptyBoard()
	}
	if width, height := state.Rules().Width(), state.Rules().Height(); s.size != "" && (width != board.Width() || height != board.Height()) {
		return nil, env.Usage("morpion-cli.other-board", "width", strconv.Itoa(width), "height", strconv.Itoa(height), "board", s.size)
	}
	return state, nil
}

// given returns nil when there is no argument, and nothing on standard input.
func (s source) given(env *verb.Env, args []string) (*morpion.State, error) {
	if len(args) == 0 {
		if terminal, ok := env.In.(io.Writer); env.In == nil || ok && verb.IsTerminal(terminal) {
			return nil, nil
		}
		return verb.Read(env, duel.ID, "-", func(r io.Reader) (*morpion.State, error) {
			state, err := s.read(r)
			if errors.Is(err, &game.Error{Code: morpion.NoPosition}) {
				return nil, nil
			}
			return state, err
		})
	}
	state, err := s.read(strings.NewReader(inRows(args[0], s.options.Width)))
	if isFile(args[0]) && !isPosition(args[0]) || err != nil && (isFile(args[0]) || looksLikeName(args[0])) {
		return verb.Read(env, duel.ID, args[0], s.read)
	}
	if coded := new(game.Error); errors.As(err, &coded) {
		coded.Line = 0
	}
	return state, err
}

func (s source) read(r io.Reader) (*morpion.State, error) {
	record, err := morpion.ReadRecord(r, s.options)
	if err != nil {
		return nil, err
	}
	return record.End()
}

func (s source) emptyBoard() (*morpion.State, error) {
	switch {
	case s.size != "":
	case s.options.Rule == "", s.options.Rule == morpion.Freestyle:
		s.size = "3x3"
	default:
		s.size = "15x15"
	}
	rules, err := duel.ReadRules(s.size, s.options.Align)
	if err == nil {
		rules, err = rules.With(s.options.Rule, morpion.Free)
	}
	if err != nil {
		return nil, err
	}
	if s.options.OBegan {
		return morpion.SetUp(rules, nil, nil, morpion.O)
	}
	return morpion.NewState(rules), nil
}

func isFile(arg string) bool {
	info, err := os.Stat(arg)
	return arg == "-" || err == nil && !info.IsDir()
}

func isPosition(arg string) bool { return strings.Trim(arg, "XOxo./ ") == "" }

// looksLikeName reports whether an argument is too unlike a position or moves to be mistyped ones.
func looksLikeName(arg string) bool {
	foreign := 0
	for i, r := range arg {
		namesCell := i+1 < len(arg) && unicode.IsDigit(rune(arg[i+1]))
		if unicode.IsLetter(r) && !strings.ContainsRune("XOxo", r) && !namesCell {
			foreign++
		}
	}
	return foreign > 2
}

// inRows cuts a position written in one word into rows: of a width, or square if that is 0.
func inRows(position string, width int) string {
	if strings.Trim(position, "XOxo._-") != "" {
		return position
	}
	for side := morpion.MinSide; width == 0 && side <= morpion.MaxSide; side++ {
		if side*side == len(position) {
			width = side
		}
	}
	var rows []string
	for ; width > 0 && len(position) > width; position = position[width:] {
		rows = append(rows, position[:width])
	}
	return strings.Join(append(rows, position), "/")
}
