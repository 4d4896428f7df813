package morpion

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/i18n"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// An analysis is a board on which both sides can be played or set up, while the engine shows its best lines.
type analysis struct {
	pad
	// line holds the positions from the one that was set up; at is the one on show.
	line []*morpion.State
	at   int
	// placing is the mark that a choice puts down while setting up, or Empty while moves are tried.
	placing int
	found   morpion.Analysis
}

const analysisJob screen.Job = "analysis"

const (
	bestLines = 3
	// The engine stops at the first depth that takes longer than this.
	longestDepth, longestRemoteDepth = 8 * time.Second, time.Second
)

// openAnalysis opens the board that the menu's options name.
func openAnalysis(env *screen.Env, _ board.Progress) screen.Page {
	rules := ask(&option.Form{Area: ID, Lang: env.Lang, Remembered: env.Setting}).rules
	free, _ := rules.With(rules.Rule(), morpion.Free) // any rules allow it
	return newAnalysis(env, morpion.NewState(free))
}

func newAnalysis(env *screen.Env, state *morpion.State) screen.Page {
	a := analysis{pad: newPad(env, state), line: []*morpion.State{state}, placing: morpion.Empty}
	a.active = true
	return frame.NewPage(env, a, screen.Title{
		Name: env.T(ID + ".name"), Detail: env.T("morpion-board.analysis"), About: env.T("morpion-board.analysis.help"), Moves: env.T(ID + ".moves"),
	})
}

func (a analysis) Init() tea.Cmd { return a.deepen() }

// deepen searches one ply further than before.
func (a *analysis) deepen() tea.Cmd {
	state, depth, limit := a.state, a.found.Depth+1, longestDepth
	if a.env.Remote || a.env.Plain {
		limit = longestRemoteDepth
	}
	if a.env.Plain { // it is said once, so at its best
		depth = morpion.MaxSide * morpion.MaxSide
	}
	return screen.Ponder(analysisJob, func(ctx context.Context) (deepest morpion.Analysis, _ error) {
		ctx, cancel := context.WithTimeout(ctx, limit)
		defer cancel()
		for deepest = range morpion.Analyse(ctx, state, bestLines) {
			if deepest.Depth >= depth {
				break
			}
		}
		return deepest, nil
	})
}

func (a analysis) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	cmd, _ := analysisCommands().Run(&a, msg)
	switch msg := msg.(type) {
	case chosen:
		cmd = a.choose(msg.Cell)
	case tea.PasteMsg:
		cmd = a.paste(msg.Content)
	case screen.Done[morpion.Analysis]:
		if msg.Value.Depth > a.found.Depth {
			if a.take(msg.Value); !a.env.Plain {
				cmd = a.deepen()
			}
		}
	}
	cmd = tea.Batch(cmd, a.update(msg))
	return a, cmd
}

func (a *analysis) take(found morpion.Analysis) {
	a.found, a.lit = found, lit{lights: map[game.Cell]light{}}
	for i, line := range found.Lines {
		a.lit.lights[line.Cells[0]] = light{[]role{gained, proving, proving}[i], strconv.Itoa(i + 1)}
	}
}

func (a *analysis) goTo(at int) tea.Cmd {
	a.at = at
	a.show(a.line[at])
	a.take(morpion.Analysis{})
	return a.deepen()
}

// add shows a new position, in place of any that followed the present one.
func (a *analysis) add(state *morpion.State, err error) tea.Cmd {
	if err != nil {
		return screen.Tell(widget.Fault(a.env, ID, err))
	}
	a.line = append(a.line[:a.at+1:a.at+1], state)
	return a.goTo(a.at + 1)
}

func (a *analysis) choose(cell game.Cell) tea.Cmd {
	if a.placing == morpion.Empty {
		return a.add(a.state.Play(cell))
	}
	var marks [2][]game.Cell
	for mark := range marks {
		marks[mark] = slices.DeleteFunc(a.state.Marks(mark), func(c game.Cell) bool { return c == cell })
	}
	if a.state.At(cell) != a.placing {
		marks[a.placing] = append(marks[a.placing], cell)
	}
	return a.add(morpion.SetUp(a.state.Rules(), marks[morpion.X], marks[morpion.O], a.state.Mark()))
}

func (a *analysis) paste(text string) tea.Cmd {
	rules := a.state.Rules()
	record, err := morpion.ReadRecord(strings.NewReader(text), morpion.ReadOptions{})
	var state *morpion.State
	if err == nil {
		state, err = record.End()
	}
	if err == nil && board.SizeOf(state.Rules()) != board.SizeOf(rules) {
		return screen.Replace(newAnalysis(a.env, state))
	}
	return a.add(state, err)
}

func analysisCommands() command.Table[analysis] {
	const shown = command.HelpLine
	tool := func(word, key string, mark int) command.Of[analysis] {
		return command.Of[analysis]{ID: "analysis." + word, Keys: key, Label: "morpion-board.analysis." + word,
			Run: func(a *analysis) tea.Cmd { a.placing = mark; return nil }}
	}
	return command.Table[analysis]{
		{ID: "play.undo", Keys: "u ctrl+z", Label: "key.undo", In: shown, Run: func(a *analysis) tea.Cmd { return a.goTo(max(a.at-1, 0)) }},
		{ID: "play.redo", Keys: "ctrl+r ctrl+y", Label: "key.redo", Run: func(a *analysis) tea.Cmd { return a.goTo(min(a.at+1, len(a.line)-1)) }},
		{ID: "analysis.best", Keys: "b", Label: "morpion-board.analysis.best", In: shown, When: func(a *analysis) bool { return len(a.found.Lines) > 0 },
			Run: func(a *analysis) tea.Cmd { return a.add(a.state.Play(a.found.Lines[0].Cells[0])) }},
		tool("try", "t", morpion.Empty), tool("x", "x", morpion.X), tool("o", "o", morpion.O),
		{ID: "analysis.pass", Keys: "s", Label: "morpion-board.analysis.pass", Run: func(a *analysis) tea.Cmd {
			return a.add(morpion.SetUp(a.state.Rules(), a.state.Marks(morpion.X), a.state.Marks(morpion.O), 1-a.state.Mark()))
		}},
		{ID: "analysis.play", Keys: "p", Label: "review.key.play-on", When: func(a *analysis) bool { return !a.state.Outcome().Over }, Run: func(a *analysis) tea.Cmd {
			start, err := morpion.SetUp(a.state.Rules(), a.state.Marks(morpion.X), a.state.Marks(morpion.O), a.state.Mark())
			if err != nil {
				return a.add(nil, err)
			}
			deal := options{opponent: morpion.Hard}.against(start, start.Turn())
			deal.Assisted = true
			return board.Start(ID, deal)
		}},
		{ID: "morpion.export", Keys: "w", Label: "morpion-board.key.export", Run: func(a *analysis) tea.Cmd { return exportRecord(a.env, morpion.Record{Start: a.state}) }},
	}
}

func (a analysis) Commands() []command.Command {
	return slices.Concat(padCommands().Open(&a.pad), analysisCommands().Open(&a))
}

func wordEvaluation(l i18n.Lang, e morpion.Evaluation) string {
	winner := map[morpion.Value]string{morpion.XWins: letters[morpion.X], morpion.OWins: letters[morpion.O]}[e.Value]
	switch {
	case e.Value == morpion.Draw:
		return l.T("morpion-board.value.draw")
	case winner != "" && e.WinIn > 0:
		return l.T("morpion-board.value.wins-in", "mark", winner, "n", strconv.Itoa(e.WinIn))
	case winner != "":
		return l.T("morpion-board.value.wins", "mark", winner)
	}
	return l.T("morpion-board.value.chance", "percent", strconv.Itoa(int(100*e.Chance+0.5)))
}

// variation words one of the best lines: its rank and value, and its first moves.
func (a *analysis) variation(i int) (value, moves string) {
	line, names := a.found.Lines[i], []string(nil)
	for _, cell := range line.Cells[:min(len(line.Cells), 8)] {
		names = append(names, a.name(cell))
	}
	return strconv.Itoa(i+1) + ". " + wordEvaluation(a.env.Lang, line.Evaluation), strings.Join(names, " ")
}

func (a *analysis) status() string {
	if a.state.Outcome().Over {
		return a.env.T("play.over")
	}
	return a.env.T("morpion-board.turn", "mark", letters[a.state.Mark()])
}

func (a analysis) Side(width, height int) string {
	env, t := a.env, a.env.Theme
	var tools []string
	for i, word := range []string{"try", "x", "o"} {
		tools = append(tools, widget.Button(env, command.Msg{ID: "analysis." + word}, env.T("morpion-board.analysis."+word), a.placing == i-1))
	}
	blocks := []string{widget.Flow([]string{widget.Paragraph(t.Strong, cmp.Or(a.typedText(), a.status()), width),
		t.Muted.Render(env.T("morpion-board.analysis.depth", "n", strconv.Itoa(a.found.Depth)))}, 2, width)}
	for i := range a.found.Lines {
		value, moves := a.variation(i)
		blocks = append(blocks, widget.Flow([]string{t.Accent.Render(value), widget.Fit(moves, max(width-lipgloss.Width(value)-1, min(width, 30*min(height/8, 1))))}, 1, width))
	}
	if len(a.found.Lines) > 0 && height > 8 {
		blocks[0] += "\n" + widget.Bar(t, t.Accent, int(100*a.found.Lines[0].Chance), 100, min(width, 30))
	}
	return widget.Fitting(height, slices.Insert(blocks, min(len(blocks), 2+height/4), widget.Flow(tools, 1, width))...)
}

func (a analysis) Speak() screen.Speech {
	speech := screen.Speech{Intro: a.describe(), Lines: []string{a.lastMove(), a.status()}}
	for i := range a.found.Lines {
		value, moves := a.variation(i)
		speech.Lines = append(speech.Lines, value+": "+moves)
	}
	return speech
}
