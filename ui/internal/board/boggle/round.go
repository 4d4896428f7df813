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
	prepared
	// found are the player's words with their spellings and tiers, oldest first.
	found []boggle.Word
	// progress is kept only while the aim is to find them all.
	progress boggle.Progress
	// meaning is that of the word on show.
	meaning meaning
	// party has the players of a finished party, and lessons what the player missed.
	party   []player
	lessons []boggle.Lesson
	// lists has no tab until the round is over.
	lists lists
	// browsing is set on the page that has only the lists.
	browsing bool
	// drilling is set in an exercise, which ends by its own rule.
	drilling bool
}

// prepared is what a round works out off the loop.
type prepared struct {
	solution
	rivals []rival
}

func newRound(env *screen.Env, view match.View) board.Board {
	state := view.State.(*boggle.State)
	return round{env: env, view: view, state: state, tray: tray{board: state.Board()}}
}

func (r round) Init() tea.Cmd {
	family := familySetting.In(r.env)
	if r.words != nil && r.family == family {
		return nil
	}
	return screen.Load("solve", func(ctx context.Context) (prepared, error) {
		solved, err := solve(ctx, r.state, family)
		return prepared{solved, rivalsOf(r.state, r.view.Options)}, err
	})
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
	r.lookUp()
	return r, cmd
}

func (r *round) update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case board.Room:
		r.room = msg
	case board.Changed:
		ended := msg.Over() && !r.view.Over() && len(msg.Mine) > 0
		changed := msg.State != game.State(r.state) || msg.Over() != r.view.Over() || running(msg.View) != running(r.view)
		if r.view, r.state = msg.View, msg.State.(*boggle.State); changed || msg.Moved {
			r.takeStock()
		}
		if ended {
			return r.rememberMissed()
		}
	case screen.EnvChanged:
		if r.meaning = (meaning{}); !r.drilling {
			r.takeStock()
			return r.Init()
		}
	case screen.Done[prepared]:
		r.prepared = msg.Value // the work fails only when the page has closed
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
	r.found, r.party, r.lessons = r.spelt(r.state.Found()), nil, nil
	if r.findingAll() {
		r.progress = r.state.Progress(r.possible)
	}
	switch r.lists.env = r.env; {
	case r.view.Over():
		r.party, r.lessons = r.compare(), r.state.Review(r.possible)
		r.lists.show(r.tabs())
	case r.browsing:
		r.lists.show([]tab{r.byLength("found", r.found)})
	default:
		r.lists.show(nil)
	}
}

// lookUp defines the word under the cursor, or where there is time to read it, the last one found.
func (r *round) lookUp() {
	selected := r.lists.selected()
	w := selected.Word
	if len(r.lists.tabs) == 0 && r.findingAll() && len(r.found) > 0 {
		w = r.found[len(r.found)-1]
	}
	if w.Spelling == "" || selected.masked || r.env.Plain {
		r.meaning = meaning{}
	} else if w.Spelling != r.meaning.spelling {
		r.meaning = r.define(r.env.Lang, r.state.Rules().Language, w)
	}
}

// label returns a word as it is shown.
func (r *round) label(w boggle.Word) string { return label(w, r.env.Theme.ASCII) }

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
	act := board.Act{Action: match.Action{Verb: match.Play, Moves: []game.Move{move}}}
	if next, err := r.state.Apply(move); err == nil {
		r.state = next.(*boggle.State) // the next word of a paste comes before the match answers
	}
	if r.cleared(r.state) && r.mayEnd() {
		act.Moves = append(act.Moves, boggle.End)
	} else {
		act.Then = r.praise(word)
	}
	return screen.Tell(act)
}

// cleared reports whether nothing is left to find. With no clock, that is once the common words are found.
func (s solution) cleared(state *boggle.State) bool {
	common, _ := totals(s.possible)
	rareCount := state.Seconds() > 0 || common.words == 0
	return s.words != nil && !slices.ContainsFunc(s.possible, func(w boggle.Word) bool {
		return (w.Tier == boggle.Common || w.Tier == boggle.Rare && rareCount) && !state.Has(w.Letters)
	})
}

// mayEnd reports whether the player can stop early: at a table, a timed round ends for all at once.
func (r *round) mayEnd() bool {
	return r.playing() && !r.drilling && (r.view.Table == nil || r.findingAll())
}

// praise greets the word that has just been found.
func (r *round) praise(w boggle.Word) widget.Notice {
	text := widget.Fit(r.label(w), 20) + "  +" + r.env.N("play.points", w.Points())
	if bonus := r.state.Rules().Bonus; bonus > 0 {
		text += ", +" + strconv.Itoa(bonus*w.Points()) + "\u00a0s"
	}
	if w.Tier == boggle.Rare {
		text += " · " + r.env.T("boggle-board.bonus")
	} else if r.findingAll() {
		if rank := r.state.Progress(r.possible).Rank; rank > r.progress.Rank {
			text += " · " + r.env.T("boggle-board.promoted", "rank", rankName(r.env, rank))
		}
	}
	return widget.Notice{Text: text, Tone: widget.Good}
}
