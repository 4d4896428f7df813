package sudoku

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// draftSetting keeps a grid that is being typed, so that leaving the page loses nothing.
const draftSetting = "sudoku.draft"

// maxDrafts is how far undo goes back.
const maxDrafts = 1000

func newEntryPage(env *screen.Env, progress board.Progress) screen.Page {
	draft, err := sudoku.Parse(env.Setting(draftSetting))
	if err != nil {
		draft = emptyGrid(usualSize)
	}
	return frame.NewPage(env, entry{grid: draftGrid(env, draft), progress: progress}, screen.Title{
		Name: env.T("sudoku.name"), Detail: env.T("sudoku.page.enter"), About: env.T("sudoku-board.entry.how"), Moves: env.T("sudoku-board.entry.lines"),
	})
}

// An entry takes a grid as it is typed or pasted, and judges it at every change.
type entry struct {
	grid
	progress board.Progress
	earlier  []sudoku.Puzzle
	verdict  widget.Notice
}

func draftGrid(env *screen.Env, p sudoku.Puzzle) grid {
	g := newGrid(env, picture.Scene{Givens: p, Position: p, MarkClashes: true})
	g.cursor.Cell = game.Cell{}
	return g
}

func emptyGrid(size int) sudoku.Puzzle {
	p, _ := sudoku.Parse(strings.Repeat(".", size*size))
	return p
}

func entryCommands(size int) command.Table[entry] {
	const line = command.HelpLine
	sizes := sudoku.Sizes()
	return slices.Concat(gridCommands(size, nil, (*entry).typed), command.Table[entry]{
		{ID: "entry.blank", Keys: "space . " + board.ZeroKeys, Label: "sudoku-board.key.blank", In: line | onScreen, Run: func(e *entry) tea.Cmd { return e.typed(0) }},
		{ID: "entry.play", Keys: "enter", Label: "key.play", In: line, Run: (*entry).play},
		{ID: "entry.rub", Keys: "backspace", Label: "sudoku-board.key.rub", In: onScreen, Run: func(e *entry) tea.Cmd {
			if e.Givens.Digit(e.cursor.Cell) == 0 {
				e.advance(-1)
			}
			return e.put(0)
		}},
		{ID: "sudoku.erase", Keys: "x delete", Label: "sudoku-board.key.erase", In: side, With: func(e *entry, cell string) tea.Cmd {
			if cell == "" {
				return e.put(0)
			}
			return e.hear(cell, func([]int) tea.Cmd { return e.put(0) })
		}},
		{ID: "play.undo", Keys: "u ctrl+z", Label: "key.undo", In: side, Run: (*entry).undo},
		{ID: "entry.size", Keys: "tab", Label: "sudoku-board.key.size", In: side,
			Run: func(e *entry) tea.Cmd { return e.replace(emptyGrid(sizes[(slices.Index(sizes, size)+1)%len(sizes)])) }},
		{ID: "entry.clear", Keys: "R", Label: "sudoku-board.key.clear", In: side, Run: func(e *entry) tea.Cmd { return e.replace(emptyGrid(size)) }},
		{ID: "entry.board", Label: "plain.key.board", In: command.LinesOnly, Run: func(e *entry) tea.Cmd { return widget.Say(e.grid.Speak().Intro) }},
	})
}

func (e entry) Init() tea.Cmd { return askVerdict(e.Givens) }

func (e entry) Update(msg tea.Msg) (board.Board, tea.Cmd) {
	cmd, _ := entryCommands(e.size()).Run(&e, msg)
	switch msg := msg.(type) {
	case tea.PasteMsg:
		cmd = readPaste(msg.Content)
	case screen.Line:
		if _, _, isCell := board.CutCell(msg.Text); isCell && len(msg.Text) < 16 {
			cmd = e.hearMove(msg.Text, e.put)
		} else {
			cmd = readPaste(msg.Text)
		}
	case screen.Done[Collection]:
		cmd = e.take(msg)
	case screen.Done[appraisal]:
		if e.verdict = (widget.Notice{}); e.Givens.Filled() > 0 {
			e.verdict = verdictOf(e.env, msg)
		}
	case screen.Pointer:
		if at, found := e.pointed(msg); found && msg.Gesture == screen.Press {
			e.cursor.Cell = at.Cell
		}
	}
	e.follow(msg)
	return e, cmd
}

// advance moves the cursor in reading order.
func (e *entry) advance(steps int) {
	size := e.size()
	at := min(max(e.cursor.Row*size+e.cursor.Col+steps, 0), size*size-1)
	e.cursor.Cell = game.Cell{Row: at / size, Col: at % size}
}

func (e *entry) typed(digit int) tea.Cmd {
	defer e.advance(1)
	return e.put(digit)
}

func (e *entry) put(digit int) tea.Cmd {
	line, at := e.Givens.String(), e.cursor.Row*e.size()+e.cursor.Col
	p, _ := sudoku.Parse(line[:at] + picture.Symbol(digit) + line[at+1:]) // the digit is one of the grid's
	return e.change(p)
}

// replace takes a whole new grid, and says how to get the old one back.
func (e *entry) replace(p sudoku.Puzzle) (cmd tea.Cmd) {
	if e.cursor.Cell = (game.Cell{}); e.Givens.Filled() > 0 {
		cmd = widget.Say(e.env.T("sudoku-board.entry.replaced"))
	}
	return tea.Batch(cmd, e.change(p))
}

func (e *entry) change(p sudoku.Puzzle) tea.Cmd {
	if p.String() == e.Givens.String() {
		return nil
	}
	e.earlier = append(slices.Clip(e.earlier[max(len(e.earlier)-maxDrafts, 0):]), e.Givens)
	return e.draft(p)
}

func (e *entry) undo() tea.Cmd {
	last := len(e.earlier) - 1
	if last < 0 {
		return widget.Refuse(e.env.Sentence(e.env.T("error.nothing-to-undo")))
	}
	p := e.earlier[last]
	e.earlier = e.earlier[:last]
	return e.draft(p)
}

func (e *entry) draft(p sudoku.Puzzle) tea.Cmd {
	if p.Size() != e.size() {
		e.cursor = draftGrid(e.env, p).cursor
	}
	e.Givens, e.Position, e.verdict = p, p, widget.Notice{}
	return tea.Batch(screen.Set(draftSetting, p.String()), askVerdict(p))
}

func readPaste(text string) tea.Cmd {
	return screen.Prepare("paste", func(ctx context.Context) (Collection, error) { return ReadCollection(ctx, "", strings.NewReader(text)) })
}

func (e *entry) take(pasted screen.Done[Collection]) tea.Cmd {
	switch c := pasted.Value; {
	case pasted.Err != nil:
		return screen.Tell(widget.Fault(e.env, fileArea, pasted.Err))
	case c.Lone() && !inProgress(c.Records[0]) && c.Records[0].Puzzle().Classic() && c.Records[0].Puzzle().Text() == "":
		return e.replace(c.Records[0].Puzzle())
	}
	return pasted.Value.Open(e.env, e.progress)
}

func (e *entry) play() tea.Cmd {
	switch {
	case e.Givens.Filled() == 0:
		return widget.Refuse(e.env.T("sudoku-board.entry.empty"))
	case e.Givens.Conflicts() != nil, e.verdict.Tone == widget.Bad:
		return widget.Refuse(e.env.T("sudoku-board.entry.mend"))
	}
	return playOwn(sudoku.NewRecord(e.Givens, e.Givens, nil))
}

func (e entry) Commands() []command.Command { return entryCommands(e.size()).Open(&e) }

func (e entry) Side(width, height int) string {
	env := e.env
	return widget.Fitting(height, e.verdict.View(env, width), e.keyRow(width), widget.Keys(env, command.In(command.Side, env.Bind(e.Commands())), width),
		env.Theme.Title.Render(env.N("sudoku-board.entry.givens", e.Givens.Filled())), widget.Paragraph(env.Theme.Muted, env.T("sudoku-board.entry.how"), width))
}

func (e entry) Speak() screen.Speech {
	return screen.Speech{Intro: e.env.T("sudoku-board.entry.lines"), Lines: []string{e.env.N("sudoku-board.entry.givens", e.Givens.Filled()), e.verdict.Text}}
}
