package sudoku

import (
	"context"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/screen"
)

// freshPatience is how long a new drill may take before a stored one is played again.
const freshPatience = time.Second

// drillPage asks for one step by a technique, and checks the answer.
type drillPage struct {
	exercise
	attempt
	layout picture.Layout
}

// An attempt is how far the player is with one drill.
type attempt struct {
	cursor game.Cell
	// pinned is the highlighted digit, or 0.
	pinned int
	// helped is how much of the hint has been asked for.
	helped board.Stage
	// proof is on show once the drill is solved, or its answer given; at is the view of it.
	proof  []caption
	at     int
	solved bool
	notice screen.Notice
}

func newDrillPage(l board.Launcher, technique string) screen.Page {
	if !slices.ContainsFunc(sudoku.Techniques(), func(t sudoku.Technique) bool { return t.Code == technique }) {
		return nil
	}
	return &drillPage{exercise: exercise{l: l, s: l.Session(), technique: technique}}
}

// drillPuzzle returns a player's next puzzle: the stored ones, of which the
// first is the lesson's, then new ones bred from them.
func drillPuzzle(technique string, done int) func(context.Context, []sudoku.Puzzle) sudoku.Puzzle {
	return func(ctx context.Context, stored []sudoku.Puzzle) sudoku.Puzzle {
		if done+1 >= len(stored) {
			ctx, cancel := context.WithTimeout(ctx, freshPatience)
			defer cancel()
			recipe := sudoku.Recipe{Size: stored[0].Size(), Technique: technique, Models: stored, Seed: uint64(done)}
			if fresh, err := sudoku.Generate(ctx, recipe); err == nil {
				return fresh
			}
		}
		return stored[(done+1)%len(stored)]
	}
}

func (p *drillPage) start() {
	p.load(drillPuzzle(p.technique, board.DrillsDone(p.s, id, p.technique)), func() {
		middle := p.state.Givens().Size() / 2
		p.attempt, p.scroll = attempt{cursor: game.Cell{Row: middle, Col: middle}}, screen.Scroll{}
	})
}

// places reports whether the answer is a digit to place, rather than a candidate to strike.
func (p *drillPage) places() bool { return len(p.drill.Step().Place) > 0 }

func (p *drillPage) Update(msg screen.Msg) bool {
	if _, shown := msg.(screen.Shown); shown {
		p.start()
	}
	name := screen.KeyName(msg)
	if p.drill == nil {
		return false
	}
	if name != "" {
		p.notice = screen.Notice{}
	}
	switch {
	case name == "L":
		p.s.Replace(newLessonPage(p.l, p.technique))
	case name == "tab" && p.proof != nil:
		p.at, p.scroll = (p.at+1)%len(p.proof), screen.Scroll{}
	case name == "shift+tab" && p.proof != nil:
		p.at, p.scroll = (p.at+len(p.proof)-1)%len(p.proof), screen.Scroll{}
	case !p.solved:
		return p.work(msg) || p.scroll.Update(msg)
	case name == "enter":
		p.drill = nil
		p.start()
	default:
		return p.scroll.Update(msg)
	}
	return true
}

// work takes the keys and clicks of a drill that is not solved yet.
func (p *drillPage) work(msg screen.Msg) bool {
	size := p.state.Givens().Size()
	if at, _, ok := clicked(msg, p.layout); ok {
		if p.notice = (screen.Notice{}); at.Cell == p.cursor && at.Digit != 0 && p.state.Automatic() {
			p.answer(at.Digit)
		}
		p.cursor = at.Cell
		return true
	}
	digit, typed := typedDigit(msg, size)
	switch name := screen.KeyName(msg); {
	case typed && digit > size:
		p.notice = screen.Bad(beyondGrid(p.s.Lang, size))
	case typed && digit > 0:
		p.answer(digit)
	case name == "v":
		p.pinned = (p.pinned + 1) % (size + 1)
	case name == "i":
		if p.helped = min(p.helped+1, board.Why); p.helped == board.Why {
			p.proof = proofOf(p.s, p.drill.Step())
		}
	default:
		return board.MoveCursor(&p.cursor, msg, size, size)
	}
	return true
}

func (p *drillPage) answer(digit int) {
	s, c := p.s, sudoku.Candidate{Cell: p.cursor, Digit: digit}
	say := func(key string) screen.Notice {
		return screen.Bad(s.T(key, "digit", picture.Symbol(digit), "cell", s.Cell(c.Cell)))
	}
	if p.state.Position().Digit(c.Cell) != 0 {
		p.notice = say("sudoku-learn.filled")
		return
	}
	if p.state.Status(c) != sudoku.Possible {
		if p.notice = screen.Bad(clash(s.Lang, p.state.Position(), c)); p.notice.Text == "" {
			p.notice = say("sudoku-learn.no-candidate")
		}
		return
	}
	switch verdict, step := p.drill.Judge(c, p.places()); {
	case verdict == sudoku.Right:
		p.solved, p.proof, p.at, p.scroll = true, proofOf(s, step), 0, screen.Scroll{}
		p.proof[0].text += "\n\n" + explain.Applied(s.Lang, step)
		board.CountDrill(s, id, p.technique)
	case verdict == sudoku.Unrelated:
		p.notice = say("sudoku-learn.unrelated")
	case p.places():
		p.notice = say("sudoku-learn.wrong-digit")
	default:
		p.notice = say("sudoku-learn.wrong-strike")
	}
}

func (p *drillPage) Keys() screen.Keys {
	s := p.s
	lesson := s.Key("L", "L", "sudoku-learn.key.lesson")
	switch {
	case p.drill == nil:
		return screen.Keys{Main: []key.Binding{s.BackKey()}}
	case p.solved:
		return screen.Keys{Main: append(p.offers(), lesson, s.BackKey())}
	}
	action := "sudoku-board.key.strike"
	if p.places() {
		action = "sudoku-board.key.digit"
	}
	keys := append([]key.Binding{digitKeys(s, p.state.Givens().Size(), action)}, p.offers()...)
	return screen.Keys{Main: append(keys, lesson, s.BackKey()), More: board.CursorKeys(s)}
}

// offers are the keys shown under the words.
func (p *drillPage) offers() (keys []key.Binding) {
	s := p.s
	if len(p.proof) > 1 {
		keys = append(keys, s.Key("tab", "tab", "key.link"))
	}
	switch {
	case p.solved:
		return append(keys, s.Key("enter", "enter", "sudoku-learn.key.another"))
	case p.helped == board.Hidden:
		return []key.Binding{s.Key("v", "v", "sudoku-board.key.highlight"), s.Key("i", "i", "key.hint")}
	case p.helped == board.Look:
		return []key.Binding{s.Key("i", "i", "key.more")}
	}
	return keys
}

func (p *drillPage) caption() caption {
	s, step := p.s, p.drill.Step()
	now := caption{title: s.T("sudoku-learn.your-turn"), text: s.T("sudoku-learn.task-strike")}
	switch {
	case p.proof != nil:
		return p.proof[p.at]
	case p.helped == board.Look:
		return caption{s.T("sudoku-learn.where"), explain.Look(s.Lang, step), picture.Where(step)}
	case p.places():
		now.text = s.T("sudoku-learn.task-place")
	}
	return now
}

func (p *drillPage) Draw(c screen.Canvas) {
	s := p.s
	c, ready := p.frame(c, "sudoku-learn.drill")
	if !ready {
		return
	}
	now, scene := p.caption(), picture.Of(p.state)
	scene.Lights, scene.Pinned, scene.Glow = now.lights, p.pinned, picture.Glow(s.Setting(glowSetting))
	if !p.solved {
		scene.Cursor = &p.cursor
	}
	var side screen.Canvas
	p.layout, side = picture.Split(s.Theme, c, scene.Givens)
	p.layout.Draw(scene)
	side = side.Below(1)

	title := screen.TextRows(now.title, side.W-1, s.Theme.Title)
	switch {
	case p.solved && p.at == 0:
		title = screen.Good(s.T("sudoku-learn.right")).Rows(s, side.W-1)
	case p.notice.Text != "":
		title = p.notice.Rows(s, side.W-1)
	}
	if !p.solved && p.state.Automatic() {
		side = p.drawCandidates(side)
	}
	p.words(drawLegend(s, side, now.lights), title, now.text, p.offers()...)
}

// drawCandidates offers the cursor's candidates as buttons on the last rows of c, and returns the room above.
func (p *drillPage) drawCandidates(c screen.Canvas) screen.Canvas {
	s, rows := p.s, c.Below(c.H-3)
	rows.Text(0, 0, s.Cell(p.cursor), s.Theme.Muted)
	perRow := c.W / 3
	for i, digit := range p.state.Candidates(p.cursor) {
		if i < 2*perRow {
			s.Button(rows, i%perRow*3, 1+i/perRow, picture.Symbol(digit), false, func() { p.answer(digit) })
		}
	}
	return c.Sub(0, 0, c.W, c.H-3)
}
