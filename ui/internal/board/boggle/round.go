package boggle

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A round is the board: the word being entered, and afterwards the lists.
type round struct {
	env   *screen.Env
	view  match.View
	room  board.Room
	state *boggle.State
	tray  tray
	// width is that of the dice's column.
	width int
	entry entry
	hint  light
	// ending is set by the first press of the key that ends the round.
	ending bool
	solution
	// found are the player's words with their spellings and tiers, oldest first.
	found []boggle.Word
	// lists has no tab until the round is over.
	lists lists
	// browsing is set on the page that has only the lists.
	browsing bool
}

// A solution is the dictionary that judges a round, and the words of its board. It is zero until they are known.
type solution struct {
	words    *boggle.Dictionary
	possible []boggle.Word
}

func solve(ctx context.Context, state *boggle.State) (s solution, err error) {
	s.words = wordsFor(state)
	s.possible, err = s.words.Solve(ctx, state.Board(), state.Rules().MinLength)
	return s, err
}

func newRound(env *screen.Env, view match.View) board.Board {
	state := view.State.(*boggle.State)
	return round{env: env, view: view, state: state, tray: tray{board: state.Board()}}
}

func (r round) Init() tea.Cmd {
	if r.words != nil {
		return nil
	}
	return screen.Load("solve", func(ctx context.Context) (solution, error) { return solve(ctx, r.state) })
}

func (r round) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	if chosen, _ := msg.(command.Msg); widget.IsInput(msg) && chosen.ID != endCommand {
		r.ending = false
	}
	cmd, found := roundCommands().Run(&r, msg)
	if !found {
		cmd = r.update(msg)
	}
	r.fit()
	return r, cmd
}

func (r *round) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case board.Room:
		r.room = msg
	case board.Changed:
		changed := msg.State != game.State(r.state) || msg.Over() != r.view.Over() || running(msg.View) != running(r.view)
		if r.view, r.state = msg.View, msg.State.(*boggle.State); changed || msg.Moved {
			r.takeStock()
		}
	case screen.Done[solution]:
		r.solution = msg.Value // the work fails only when the page has closed
		r.takeStock()
	case light:
		r.hint = msg
		r.entry.set("") // half a word would hide the hint's dice
	case board.Unlit:
		r.hint = light{}
	case screen.Line:
		if !r.playing() {
			return widget.Refuse(r.env.T("boggle-board.not-playing"))
		}
		return r.write(msg.Text + " ")
	case tea.PasteMsg:
		return r.write(msg.Content)
	case tea.KeyPressMsg:
		return r.write(msg.Text)
	case tea.MouseWheelMsg:
		r.lists.moveByLines(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button])
	case screen.Pointer:
		if r.lists.click(msg); r.playing() && r.entry.point(msg, r.tray) {
			return r.submit()
		}
	}
	return nil
}

func running(v match.View) bool { return v.Table != nil && v.Table.Running }

func (r *round) playing() bool {
	return len(r.view.Mine) > 0 && !r.view.Over() && !r.browsing && r.words != nil
}

// takeStock follows a new position.
func (r *round) takeStock() {
	if r.words == nil {
		return
	}
	r.found, r.lists = r.spelt(r.state.Found()), lists{env: r.env}
	if r.view.Over() {
		r.lists.show(r.tabs())
	}
}

// spelt gives a state's words their spellings and tiers.
func (s solution) spelt(words []boggle.Word) []boggle.Word {
	for i, w := range words {
		if known, ok := s.words.Lookup(w.Letters); ok {
			words[i].Spelling, words[i].Tier = known.Spelling, known.Tier
		}
	}
	return words
}

// label returns a word as it is shown.
func (r *round) label(w boggle.Word) string { return label(w, r.env.Theme.ASCII) }

func label(w boggle.Word, ascii bool) string {
	if ascii {
		return strings.ToUpper(w.Letters)
	}
	return strings.ToUpper(w.Spelling)
}

// longestPaste is the most characters taken at once.
const longestPaste = 1000

// write takes typed text, in which a space submits a word.
func (r *round) write(text string) tea.Cmd {
	var cmds []tea.Cmd
	for i, glyph := range text {
		letters, ok := boggle.Fold(string(glyph))
		switch {
		case i >= longestPaste || !r.playing():
			return tea.Batch(cmds...)
		case ok:
			r.entry.add(letters)
		case strings.ContainsRune(" \t\r\n", glyph):
			cmds = append(cmds, r.submit())
		case r.env.Plain:
			r.entry.set("")
			return tea.Batch(append(cmds, widget.Refuse(r.env.T("boggle-board.letters-only")))...)
		default:
			cmds = append(cmds, widget.Refuse(r.env.T("boggle-board.letters-only")))
		}
	}
	return tea.Batch(cmds...)
}

// submit is the referee: it checks the word list, which the state does not.
func (r *round) submit() tea.Cmd {
	letters, chain := r.entry.take()
	if letters == "" {
		return nil
	}
	word, known := r.words.Lookup(letters)
	move, err := r.state.Judge(letters, r.words)
	if refusal, refused := errors.AsType[*game.Error](err); refused {
		if refusal.Details["word"] = strings.ToUpper(refusal.Details["word"]); known {
			refusal.Details["word"] = r.label(word)
		}
		return screen.Tell(widget.Fault(r.env, ID, refusal))
	}
	if chain != nil {
		move = boggle.PathMove(chain)
	}
	act := board.Act{Action: match.Action{Verb: match.Play, Moves: []game.Move{move}}, Then: r.praise(word)}
	if next, err := r.state.Apply(move); err == nil {
		r.state = next.(*boggle.State) // the next word of a paste comes before the match answers
	}
	if r.cleared() && r.mayEnd() {
		act.Moves, act.Then = append(act.Moves, boggle.End), widget.Notice{}
	}
	return screen.Tell(act)
}

// cleared reports whether no word is left to find.
func (r *round) cleared() bool {
	return r.words != nil && !slices.ContainsFunc(r.possible, func(w boggle.Word) bool {
		return w.Tier != boggle.Offensive && !r.state.Has(w.Letters)
	})
}

// mayEnd reports whether the player can stop early: at a table, a timed round ends for all at once.
func (r *round) mayEnd() bool { return r.playing() && (r.view.Table == nil || r.state.Seconds() == 0) }

func (r *round) praise(w boggle.Word) widget.Notice {
	text := widget.Fit(r.label(w), 20) + "  +" + r.env.N("play.points", w.Points())
	if bonus := r.state.Rules().Bonus; bonus > 0 {
		text += ", +" + strconv.Itoa(bonus*w.Points()) + "\u00a0s"
	}
	return widget.Notice{Text: text, Tone: widget.Good}
}
