package boggle

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/screen"
)

// A round is the board: the word being entered, and afterwards the review.
type round struct {
	host  board.Host
	s     *screen.Session
	state *boggle.State
	tray  tray
	entry entry
	hint  light
	// ending is set by the first press of the key that ends the round.
	ending bool

	words *boggle.Dictionary // nil until first needed
	// possible are the words of the board, once solved is set.
	possible []boggle.Word
	solved   bool
	solving  screen.Job
	review   *review
}

func newRound(host board.Host) board.Board {
	r := &round{host: host, s: host.Session()}
	r.follow()
	return r
}

// follow takes the host's position, which at a table may be a new board.
func (r *round) follow() {
	state := r.host.View().State.(*boggle.State)
	if r.state != nil && (state.Board() != r.state.Board() || state.Rules() != r.state.Rules()) {
		r.solving.Cancel()
		*r = round{host: r.host, s: r.s}
	}
	r.state, r.tray.board = state, state.Board()
	if !r.host.View().Over() {
		r.review = nil
	}
}

func (r *round) dictionary() *boggle.Dictionary {
	if r.words == nil {
		r.words = wordsFor(r.state)
	}
	return r.words
}

func possibleWords(ctx context.Context, state *boggle.State) ([]boggle.Word, error) {
	return wordsFor(state).Solve(ctx, state.Board(), state.Rules().MinLength)
}

// solve finds the board's words, during the countdown if there is one.
func (r *round) solve() {
	if r.solved || r.solving.Running() {
		return
	}
	state := r.state
	work := func(ctx context.Context) ([]boggle.Word, error) { return possibleWords(ctx, state) }
	screen.Run(r.s, &r.solving, work, func(words []boggle.Word, err error) {
		r.possible, r.solved, r.review = words, err == nil, nil // after a failure, the next event tries again
	})
}

// found returns the words of a state with their spellings and tiers, oldest first.
func (r *round) found(state *boggle.State) []boggle.Word { return r.spelt(state.Found()) }

func (r *round) spelt(words []boggle.Word) []boggle.Word {
	for i, w := range words {
		if known, ok := r.dictionary().Lookup(w.Letters); ok {
			words[i].Spelling, words[i].Tier = known.Spelling, known.Tier
		}
	}
	return words
}

// label returns a word as it is shown.
func (r *round) label(w boggle.Word) string { return label(w, r.s.Theme.ASCII) }

func label(w boggle.Word, ascii bool) string {
	if ascii {
		return strings.ToUpper(w.Letters)
	}
	return strings.ToUpper(w.Spelling)
}

func (r *round) Update(msg screen.Msg) bool {
	if _, changed := msg.(board.Changed); changed {
		r.follow()
		r.solve()
		return true
	}
	r.solve()
	view, name := r.host.View(), screen.KeyName(msg)
	if view.Over() {
		return r.reviewed().update(msg)
	}
	confirmed := r.ending
	r.ending = r.ending && name == ""
	switch {
	case name == "tab":
		r.tray.rotate()
	case len(view.Mine) == 0:
		return false
	case name == "ctrl+d" && r.mayEnd() && confirmed:
		r.host.Play(boggle.End)
	case name == "ctrl+d" && r.mayEnd():
		r.ending = true
		r.host.Say(r.s.T("boggle-board.end-sure"))
	default:
		return r.enter(msg)
	}
	return true
}

// mayEnd reports whether the player can stop early: at a table, a timed round ends for all at once.
func (r *round) mayEnd() bool { return r.host.View().Table == nil || r.state.Seconds() == 0 }

func (r *round) enter(msg screen.Msg) bool {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		r.typeText(msg.Content)
	case tea.KeyPressMsg:
		switch msg.String() {
		case "enter":
			r.submit()
		case "backspace", "ctrl+h":
			r.entry.erase(r.tray.board)
		case "delete", "ctrl+u", "ctrl+w", "alt+backspace", "ctrl+backspace", "down":
			r.entry.set("")
		case "up":
			r.entry.set(r.entry.previous)
		case "!", "?":
			return false
		default:
			r.typeText(msg.Text)
			return msg.Text != ""
		}
	case tea.MouseMsg:
		if r.entry.point(msg, &r.tray) {
			r.submit()
		}
	default:
		return false
	}
	return true
}

// longestPaste is the most characters taken at once.
const longestPaste = 1000

func (r *round) typeText(text string) {
	for i, glyph := range text {
		letters, ok := boggle.Fold(string(glyph))
		switch {
		case i >= longestPaste || r.host.View().Over():
			return
		case ok:
			r.entry.add(letters)
		case strings.ContainsRune(" \t\r\n", glyph):
			r.submit()
		default:
			r.host.Refuse(r.s.T("boggle-board.letters-only"))
		}
	}
}

// submit is the referee: it checks the word list, which the state does not.
func (r *round) submit() {
	letters, chain := r.entry.take()
	if letters == "" {
		return
	}
	move, err := r.state.Judge(letters, r.dictionary())
	if refusal := (*game.Error)(nil); errors.As(err, &refusal) {
		refusal.Details["word"] = strings.ToUpper(refusal.Details["word"])
		if word, known := r.dictionary().Lookup(letters); known {
			refusal.Details["word"] = r.label(word)
		}
		r.host.Refuse(r.s.Sentence(r.s.Error(ID, refusal)))
		return
	}
	if chain != nil {
		move = boggle.PathMove(chain)
	}
	moves := []game.Move{move}
	if r.isLastWord(letters) && r.mayEnd() {
		moves = append(moves, boggle.End)
	}
	word, _ := r.dictionary().Lookup(letters)
	if r.host.Play(moves...) && !r.host.View().Over() {
		r.host.Say(r.praise(word))
	}
}

func (r *round) isLastWord(letters string) bool {
	return r.solved && !slices.ContainsFunc(r.possible, func(w boggle.Word) bool {
		return w.Tier != boggle.Offensive && w.Letters != letters && !r.state.Has(w.Letters)
	})
}

func (r *round) praise(w boggle.Word) string {
	text := "✓ " + screen.Fit(r.label(w), 20) + "  +" + r.s.N("play.points", w.Points())
	if bonus := r.state.Rules().Bonus; bonus > 0 {
		text += ", +" + strconv.Itoa(bonus*w.Points()) + "\u00a0s"
	}
	return text
}

func (r *round) Keys() screen.Keys {
	s, view := r.s, r.host.View()
	if view.Over() {
		return r.reviewed().keys()
	}
	rotate := s.Key("tab", "tab", "boggle-board.key.rotate")
	if len(view.Mine) == 0 {
		return screen.Keys{Main: []key.Binding{rotate}}
	}
	keys := screen.Keys{
		Main: []key.Binding{s.Key("enter", "enter", "boggle-board.key.submit"), rotate},
		More: []key.Binding{
			s.Key("", "a-z", "boggle-board.key.type"),
			s.Key("", s.T("boggle-board.key.mouse"), "boggle-board.key.drag"),
			s.Key("space", "space", "boggle-board.key.submit"),
			s.Key("backspace", "backspace", "boggle-board.key.erase"),
			s.Key("ctrl+u", "ctrl+u", "boggle-board.key.clear"),
			s.Key("up", "↑", "boggle-board.key.recall"),
		},
	}
	if end := s.Key("ctrl+d", "ctrl+d", "boggle-board.key.end"); r.state.Seconds() == 0 || r.ending {
		keys.Main = append([]key.Binding{end}, keys.Main...)
	} else if r.mayEnd() {
		keys.More = append(keys.More, end)
	}
	return keys
}
