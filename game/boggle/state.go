package boggle

import (
	"slices"
	"strconv"

	"grille/game"
)

// The limits of a round.
const (
	// MaxSide is the side of the largest board that can be played.
	MaxSide = 6
	// MaxSeconds is the longest time that a round can start with.
	MaxSeconds = 24 * 60 * 60

	maxMinLength = 15
	maxBonus     = 60
)

// Rules are the terms of a round.
type Rules struct {
	// Language names the word list, unless the round carries its own.
	Language Language
	// MinLength is the number of letters in the shortest word allowed.
	MinLength int
	// Seconds is the time to start with, or 0 for an untimed round.
	Seconds int
	// Bonus is the seconds that each point buys, in a sprint.
	Bonus int
}

// ClassicRules returns the rules in the box: three minutes, and words of three
// letters at least, or four on a board of 25 dice or more.
func ClassicRules(b Board, language Language) Rules {
	rules := Rules{Language: language, MinLength: 3, Seconds: 180}
	if len(b.faces) >= 25 {
		rules.MinLength = 4
	}
	return rules
}

func (r Rules) valid() bool {
	return (r.Language == English || r.Language == French) &&
		r.MinLength >= 1 && r.MinLength <= maxMinLength &&
		r.Seconds >= 0 && r.Seconds <= MaxSeconds &&
		r.Bonus >= 0 && r.Bonus <= maxBonus && (r.Bonus == 0 || r.Seconds > 0)
}

// End is the move that ends a round, because time is up or the player is done.
// Every other move is a path, as a column letter and a row number for each
// die: "a1b2b3".
const End game.Move = "end"

// PathMove returns the move that plays the word along a path.
func PathMove(path []game.Cell) game.Move {
	var move []byte
	for _, c := range path {
		move = append(move, 'a'+byte(c.Col), '1'+byte(c.Row))
	}
	return game.Move(move)
}

// A State is one player's round: a board, its rules and the words found.
type State struct {
	board Board
	rules Rules
	own   []string // sorted spellings; nil unless the round carries its words
	found []Word
	score int
	over  bool
}

// NewState starts a round.
func NewState(b Board, rules Rules) (*State, error) {
	switch {
	case b.rows > MaxSide || b.cols > MaxSide:
		return nil, fault(BoardTooLarge, 0, details{"limit": strconv.Itoa(MaxSide * MaxSide)})
	case b.rows == 0 || !rules.valid():
		return nil, fault(BadRules, 0, nil)
	}
	return &State{board: b, rules: rules}, nil
}

// Board returns the board.
func (s *State) Board() Board { return s.board }

// Rules returns the rules.
func (s *State) Rules() Rules { return s.rules }

// Found returns the words found, oldest first. A state knows their letters and
// paths; their spelling and tier are a dictionary's to tell.
func (s *State) Found() []Word {
	found := slices.Clone(s.found)
	for i := range found {
		found[i].Path = slices.Clone(found[i].Path)
	}
	return found
}

// Has reports whether the word with these letters was found.
func (s *State) Has(letters string) bool {
	return slices.ContainsFunc(s.found, func(w Word) bool { return w.Letters == letters })
}

// Score returns the points of the words found.
func (s *State) Score() int { return s.score }

// Seconds returns the whole time allowed, with what was bought so far, or 0
// for an untimed round.
func (s *State) Seconds() int { return s.rules.Seconds + s.rules.Bonus*s.score }

// Outcome says whether the round has ended. Alone, a player always wins.
func (s *State) Outcome() game.Outcome { return game.Outcome{Over: s.over} }

// Apply plays a path or [End]. It checks the path, the length and repeats, but
// not that the letters are a word: see [State.Judge].
func (s *State) Apply(move game.Move) (game.State, error) {
	if s.over {
		return nil, fault(game.GameOver, 0, nil)
	}
	next := *s
	if move == End {
		next.over = true
		return &next, nil
	}
	word, err := s.wordOf(move)
	if err == nil {
		err = s.admit(word.Letters)
	}
	if err != nil {
		return nil, err
	}
	next.found = append(slices.Clip(s.found), word)
	next.score += word.Points()
	return &next, nil
}

// wordOf returns the letters and the path of a move.
func (s *State) wordOf(move game.Move) (Word, error) {
	if move == "" || len(move)%2 != 0 || len(move) > 2*len(s.board.faces) {
		return Word{}, fault(game.BadMove, 0, nil)
	}
	path := make([]game.Cell, len(move)/2)
	for i := range path {
		path[i] = game.Cell{Row: int(move[2*i+1]) - '1', Col: int(move[2*i]) - 'a'}
	}
	letters, ok := s.board.Spell(path)
	if !ok {
		return Word{}, fault(game.BadMove, 0, nil)
	}
	return Word{Spelling: letters, Letters: letters, Path: path}, nil
}

func (s *State) admit(letters string) error {
	switch {
	case len(letters) < s.rules.MinLength:
		return fault(TooShort, 0, details{"word": letters, "min": strconv.Itoa(s.rules.MinLength)})
	case s.Has(letters):
		return fault(AlreadyFound, 0, details{"word": letters})
	}
	return nil
}

// Judge returns the move that plays a typed word, or says why it is refused:
// [TooShort], [AlreadyFound], [NotOnBoard], [OutOfReach] or [NotAWord].
func (s *State) Judge(typed string, words *Dictionary) (game.Move, error) {
	letters, ok := Fold(typed)
	if !ok {
		return "", fault(NotAWord, 0, details{"word": excerpt(typed)})
	}
	if err := s.admit(letters); err != nil {
		return "", err
	}
	_, listed := words.Lookup(letters)
	path, traced := s.board.Trace(letters)
	code := NotOnBoard
	switch {
	case listed && traced:
		return PathMove(path), nil
	case listed:
		code = OutOfReach
	case traced:
		code = NotAWord
	}
	return "", fault(code, 0, details{"word": excerpt(letters)})
}
