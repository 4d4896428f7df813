package boggle

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A slot is a word that an exercise asks for.
type slot struct {
	// from, if set, is the word that leads to it, and blank what stands for it until it is found.
	from, blank string
	// answers are the letters of the words that will do.
	answers []string
	found   boggle.Word
}

// A drill is the board of an exercise: a round of its own, over once its slots are filled.
type drill struct {
	round
	slots []slot
	// corner is lit while nothing else is.
	corner []game.Cell
}

// A stage is a board that exercises are set on.
type stage struct {
	solution
	state *boggle.State
}

func (s stage) board(corner []game.Cell, slots ...slot) func(*screen.Env) board.Board {
	return func(env *screen.Env) board.Board {
		r := newRound(env, match.View{State: s.state, Mine: []int{0}}).(round)
		r.solution, r.drilling = s.solution, true
		return drill{r, slots, corner}
	}
}

func (drill) Init() tea.Cmd        { return nil }
func (drill) Side(_, _ int) string { return "" }

func (d drill) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	if act, played := msg.(board.Act); played {
		cmd := d.judge(act)
		return d, cmd
	}
	updated, cmd := d.round.Update(msg)
	d.round = updated.(round)
	return d, cmd
}

// judge takes a word that the round has accepted. One that fills no slot is still a word, and no miss.
func (d *drill) judge(act board.Act) tea.Cmd {
	d.takeStock()
	word := d.found[slices.IndexFunc(d.found, func(w boggle.Word) bool { return boggle.PathMove(w.Path) == act.Moves[0] })]
	i := slices.IndexFunc(d.slots, func(s slot) bool { return s.found.Path == nil && slices.Contains(s.answers, word.Letters) })
	if i < 0 {
		return tea.Batch(d.keepMissed(nil), widget.Say(d.env.T("boggle-learn.other-word", "word", d.label(word))))
	}
	d.slots = slices.Clone(d.slots)
	if d.slots[i].found = word; slices.ContainsFunc(d.slots, func(s slot) bool { return s.found.Path == nil }) {
		return tea.Batch(d.keepMissed(nil), screen.Tell(act.Then))
	}
	return tea.Batch(d.keepMissed(nil), screen.Tell(board.Verdict{Right: true, Text: act.Then.Text}))
}

func (d drill) View() string {
	t, lit, under := d.env.Theme, d.hint, " "
	if lit.path == nil {
		lit = light{path: d.corner, tone: hinted, unnumbered: true}
	}
	if len(d.slots) > 0 {
		cells := make([]string, len(d.slots))
		for i, s := range d.slots {
			if cells[i] = t.Second.Render(s.blank); s.found.Path != nil {
				cells[i] = t.Good.Render(d.label(s.found))
			}
			if s.from != "" {
				cells[i] = s.from + t.Muted.Render(" › ") + cells[i]
			}
		}
		lit, under = d.entry.view(d.env, d.tray.board, lit, d.entryWidth(), len(d.found) == 0)
		under = widget.Column(lipgloss.Left, 0, under, widget.Flow(cells, 3, d.width))
	}
	return d.column(lit, under)
}

func (d drill) Speak() screen.Speech {
	var open []string
	for _, s := range d.slots {
		if s.found.Path == nil && s.from != "" {
			open = append(open, s.from)
		}
	}
	speech := screen.Speech{Intro: d.tray.speak(d.env), Lines: d.tray.speakLight(d.env, d.hint)}
	if len(open) > 0 {
		speech.Lines = append(speech.Lines, d.env.T("boggle-learn.still", "words", strings.Join(open, ", ")))
	}
	return speech
}
