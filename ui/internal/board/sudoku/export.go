package sudoku

import (
	"errors"
	"io/fs"
	"strings"

	"charm.land/bubbles/v2/key"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/disk"
	"grille/ui/internal/screen"
)

// An export is the position in one format.
type export struct{ label, text, file string }

// exportPage copies the position, or writes it to a new file.
type exportPage struct {
	s       *screen.Session
	exports []export
	chosen  int
	scroll  screen.Scroll
	// name is the file's name while it is being typed.
	name   *screen.Input
	notice screen.Notice
}

func newExportPage(s *screen.Session, state *sudoku.State) *exportPage {
	givens, position := state.Givens(), state.Position()
	// A file has no strikes: a cell with nothing but strikes is marked with what they leave.
	marks := func(c game.Cell) []int {
		if notes := state.Notes(c); len(notes) > 0 || len(state.Struck(c)) == 0 {
			return notes
		}
		return state.Candidates(c)
	}
	return &exportPage{s: s, exports: []export{
		{"sudoku-board.export.game", sudoku.NewRecord(givens, position, marks).SadMan(), "sudoku.sdk"},
		{"sudoku-board.export.grid", position.Boxed(), "sudoku.txt"},
		{"sudoku-board.export.candidates", sudoku.NewRecord(givens, position, state.Candidates).PencilGrid(), "sudoku.txt"},
		{"sudoku-board.export.line", position.String() + "\n", "sudoku.txt"},
		{"sudoku-board.export.givens", givens.String() + "\n", "sudoku.txt"},
	}}
}

func (p *exportPage) Update(msg screen.Msg) bool {
	name := screen.KeyName(msg)
	if name != "" {
		p.notice = screen.Notice{}
	}
	switch {
	case p.name != nil && name == "enter":
		p.save(p.name.Value())
	case p.name != nil && name == "esc":
		p.name = nil
	case p.name != nil:
		return p.name.Update(msg)
	case name == "right", name == "l", name == "tab":
		p.choose(p.chosen + 1)
	case name == "left", name == "h", name == "shift+tab":
		p.choose(p.chosen + len(p.exports) - 1)
	case name == "enter", name == "c":
		p.s.Copy(p.exports[p.chosen].text)
		p.notice = screen.Good(p.s.T("sudoku-board.export.copied"))
	case name == "w" && !p.s.Remote:
		p.name = screen.NewInput(disk.MaxPath)
		p.name.SetValue(p.exports[p.chosen].file)
	default:
		return p.scroll.Update(msg)
	}
	return true
}

func (p *exportPage) choose(i int) {
	p.chosen, p.scroll, p.name, p.notice = i%len(p.exports), screen.Scroll{}, nil, screen.Notice{}
}

func (p *exportPage) save(path string) {
	switch err := disk.Create(disk.Expand(path), []byte(p.exports[p.chosen].text)); {
	case errors.Is(err, fs.ErrExist):
		p.notice = screen.Bad(p.s.T("sudoku-board.export.exists"))
	case err != nil:
		p.notice = screen.Bad(p.s.Error(id, err))
	default:
		p.name, p.notice = nil, screen.Good(p.s.T("sudoku-board.export.saved", "file", path))
	}
}

func (p *exportPage) Keys() screen.Keys {
	s := p.s
	if p.name != nil {
		return screen.Keys{Main: []key.Binding{s.Key("enter", "enter", "sudoku-board.key.save"), s.Key("esc", "esc", "key.cancel")}}
	}
	keys := []key.Binding{s.Key("right left", "←→", "sudoku-board.key.format"), s.Key("enter c", "enter", "sudoku-board.key.copy")}
	if !s.Remote {
		keys = append(keys, s.Key("w", "w", "sudoku-board.key.save"))
	}
	return screen.Keys{Main: append(append(keys, p.scroll.Keys(s)...), s.BackKey())}
}

func (p *exportPage) Draw(c screen.Canvas) {
	s := p.s
	c = s.Heading(c, s.T("sudoku.name"), s.T("sudoku-board.export.title"))
	c = c.Centre(min(c.W-2, 120), c.H).Below(1)
	x := 0
	for i, e := range p.exports {
		x = s.Button(c, x, 0, s.T(e.label), i == p.chosen, func() { p.choose(i) }) + 1
	}
	c.Text(0, 1, s.T(p.exports[p.chosen].label+".about"), s.Theme.Muted)
	text := strings.TrimSuffix(p.exports[p.chosen].text, "\n")
	p.scroll.Draw(s, c.Sub(0, 3, c.W, c.H-5), screen.TextRows(text, c.W-1, s.Theme.Text))
	if p.name != nil {
		p.name.Draw(s, c.Below(c.H-2))
	}
	p.notice.Text = screen.Fit(p.notice.Text, c.W-2)
	p.notice.Draw(s, c, c.H-1)
}
