package morpion

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// A review steps through a finished game.
type review struct {
	host board.Host
	s    *screen.Session
	// view is the game as it ended, kept because a table may go on to the next.
	view match.View
	// shown is how many moves are on the board; moved is set once the player has chosen it.
	shown   int
	moved   bool
	picture picture

	job      screen.Job
	analysed bool
	fault    error
	mistakes []morpion.Mistake
}

func newReview(host board.Host) *review {
	v := host.View()
	return &review{host: host, s: host.Session(), view: v, shown: v.Cursor}
}

func (r *review) stateAt(moves int) *morpion.State { return r.view.History[moves].(*morpion.State) }

func (r *review) analyse() {
	start := r.stateAt(0)
	var moves []game.Move
	for _, entry := range r.view.Entries[:r.view.Cursor] {
		moves = append(moves, entry.Moves...)
	}
	screen.Run(r.s, &r.job,
		func(ctx context.Context) ([]morpion.Mistake, error) { return morpion.Review(ctx, start, moves) },
		func(mistakes []morpion.Mistake, err error) {
			r.analysed, r.mistakes, r.fault = err == nil, mistakes, err
			if len(mistakes) > 0 && !r.moved {
				r.shown = mistakes[0].Index + 1
			}
		})
}

// mistakeAt returns what was wrong with the last of so many moves, if anything.
func (r *review) mistakeAt(moves int) (morpion.Mistake, bool) {
	i := slices.IndexFunc(r.mistakes, func(m morpion.Mistake) bool { return m.Index == moves-1 })
	if i < 0 {
		return morpion.Mistake{}, false
	}
	return r.mistakes[i], true
}

func (r *review) show(moves int) { r.shown, r.moved = min(max(moves, 0), r.view.Cursor), true }

// jump shows the next mistake in a direction, going round the game.
func (r *review) jump(direction int) {
	positions := r.view.Cursor + 1
	for i := 1; i <= positions; i++ {
		moves := (r.shown + direction*i + positions) % positions
		if _, found := r.mistakeAt(moves); found {
			r.show(moves)
			return
		}
	}
}

func (r *review) Update(msg screen.Msg) bool {
	switch msg := msg.(type) {
	case screen.Shown:
		if !r.analysed && !r.job.Running() {
			r.analyse()
		}
		return true
	case tea.MouseClickMsg:
		cell, onBoard := r.picture.locate(msg.Mouse())
		for moves := 1; onBoard && moves <= r.view.Cursor; moves++ {
			if last, _ := r.stateAt(moves).Last(); last == cell {
				r.show(moves)
			}
		}
		return onBoard
	case tea.MouseWheelMsg:
		r.show(r.shown + map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button])
		return true
	}
	switch screen.KeyName(msg) {
	case "left", "h":
		r.show(r.shown - 1)
	case "right", "l", "space":
		r.show(r.shown + 1)
	case "home", "pgup":
		r.show(0)
	case "end", "pgdown":
		r.show(r.view.Cursor)
	case "down", "j", "tab":
		r.jump(1)
	case "up", "k", "shift+tab":
		r.jump(-1)
	case "enter":
		r.playOn()
	default:
		return false
	}
	return true
}

// origin returns how many moves to keep when playing on: those on show, unless
// they end with the player's own mistake, or end the game.
func (r *review) origin() int {
	mistake, found := r.mistakeAt(r.shown)
	if !r.stateAt(r.shown).Outcome().Over && (!found || !r.plays(mistake.Seat)) {
		return r.shown
	}
	moves := r.shown - 1
	if moves > 0 && !r.plays(r.stateAt(moves).Turn()) {
		moves--
	}
	return moves
}

// plays reports whether the player would hold a seat; a spectator may take either.
func (r *review) plays(seat int) bool { return r.view.Holds(seat) || len(r.view.Mine) == 0 }

// playOn starts a game of its own from the review. A remote opponent gives way to the computer.
func (r *review) playOn() {
	v, moves := r.view, r.origin()
	opponent, seat := v.Options["opponent"], r.stateAt(moves).Turn()
	if v.Table != nil {
		opponent = string(morpion.Hard)
	}
	if !r.plays(seat) {
		seat = 1 - seat
	}
	d := against(opponent, r.stateAt(0), seat)
	d.Entries, d.Assisted = slices.Clone(v.Entries[:moves]), true
	for i := range d.Entries {
		d.Entries[i].At = 0
	}
	r.s.Remove(r)
	r.host.Start(d)
}

func (r *review) Keys() screen.Keys {
	s, action := r.s, "morpion-board.key.play-on"
	if r.origin() != r.shown {
		action = "morpion-board.key.retry"
	}
	main := []key.Binding{s.Key("right left", "←→", "key.step")}
	if len(r.mistakes) > 0 {
		main = append(main, s.Key("down up", "↓↑", "morpion-board.key.mistake"))
	}
	return screen.Keys{
		Main: append(main, s.Key("enter", "enter", action), s.BackKey()),
		More: []key.Binding{s.Key("", "edges", "morpion-board.key.ends")},
	}
}

func (r *review) Explain() (title, text string) {
	return r.s.T("morpion-board.review"), r.s.T("morpion-board.review.about")
}
