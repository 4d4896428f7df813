package sudoku

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"strconv"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/picker"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
	"grille/ui/internal/widget"
)

// fileArea holds the messages for what can be wrong with a sudoku file.
const fileArea = "sudoku-file"

// maxPuzzles is how many puzzles of a file, readable or not, are gone through.
const maxPuzzles = 50_000

// A Collection is the puzzles of a file or of a paste.
type Collection struct {
	name    string
	Records []sudoku.Record
	// fault is the first of the unreadable puzzles, which are left out.
	fault      error
	unreadable int
	cut        bool
}

// ReadCollection reads puzzles. It fails only if it can read none.
func ReadCollection(ctx context.Context, name string, r io.Reader) (Collection, error) {
	c := Collection{name: name}
	for record, err := range sudoku.ReadAll(r) {
		if ctx.Err() != nil {
			break
		}
		if c.cut = len(c.Records)+c.unreadable == maxPuzzles; c.cut {
			break
		}
		if err == nil {
			c.Records = append(c.Records, record)
		} else if c.unreadable++; c.fault == nil {
			c.fault = err
		}
	}
	if len(c.Records) == 0 && c.fault != nil {
		return c, c.fault
	}
	return c, ctx.Err()
}

// Lone reports whether there is one puzzle, and nothing to choose or to warn of.
func (c Collection) Lone() bool { return len(c.Records) == 1 && c.fault == nil }

// Open returns the command that plays a lone puzzle, or offers a choice of several.
func (c Collection) Open(env *screen.Env, progress board.Progress) tea.Cmd {
	if c.Lone() {
		return playOwn(c.Records[0])
	}
	return screen.Open(func() screen.Page { return chooser{Menu: widget.NewMenu(env), env: env, from: c, progress: progress} })
}

// filePage is the entry of the menu that opens a file.
func filePage() board.Page {
	page := picker.Page(id, fileArea, nil)
	page.Open = func(env *screen.Env, progress board.Progress) screen.Page {
		return picker.Page(id, fileArea, func(ctx context.Context, env *screen.Env, name string, r io.Reader) (tea.Cmd, error) {
			c, err := ReadCollection(ctx, name, r)
			return c.Open(env, progress), err
		}).Open(env, progress)
	}
	return page
}

// A chooser lists a collection, beside a picture of the puzzle under the cursor.
type chooser struct {
	widget.Menu
	env      *screen.Env
	from     Collection
	progress board.Progress
	solved   map[string]store.Solved
	verdict  widget.Notice
	// number is the puzzle's number being typed.
	number int
}

func (c *chooser) fill() {
	env, untitled := c.env, c.env.T("sudoku-board.choose.puzzle")
	items := make([]widget.Item, len(c.from.Records))
	for i, record := range c.from.Records {
		items[i] = widget.Item{
			Label: untitled + " " + strconv.Itoa(i+1), Loose: true, Choose: playOwn(record), Action: "key.play",
			Preview: func(width, height int) string {
				scene := picture.Scene{Givens: record.Puzzle(), Position: record.Position(), MarkClashes: true}
				return picture.Within(env.Theme, scene.Givens, board.Size{Width: width, Height: height}).Draw(env.Theme, scene)
			},
		}
		if record.Title() != "" {
			items[i].Label = strconv.Itoa(i+1) + " " + record.Title()
		}
		if _, done := c.solved[ownTag(record.Puzzle())]; done {
			items[i].Value = "✓"
		}
	}
	c.Fill(items)
}

// header keeps two lines for the verdict, so that the list stays still.
func (c *chooser) header() string {
	width := min(c.env.Width/2-4, 54)
	if c.env.Narrow() {
		width = c.env.Width - 4
	}
	verdict := cmp.Or(c.verdict, widget.Notice{Text: c.env.T("play.thinking")}).View(c.env, width)
	return lipgloss.NewStyle().Height(2).MaxHeight(2).Render(verdict)
}

// warning says what of the file is not listed.
func (c Collection) warning(l i18n.Lang) widget.Notice {
	switch {
	case c.fault != nil:
		return widget.Notice{Text: l.N("sudoku-board.choose.unreadable", c.unreadable, "fault", l.Error(fileArea, c.fault)), Tone: widget.Bad}
	case c.cut:
		return widget.Notice{Text: l.N("sudoku-board.choose.cut", maxPuzzles)}
	}
	return widget.Notice{}
}

func chooserCommands() command.Table[chooser] {
	return command.Table[chooser]{{
		ID: "sudoku.number", Keys: board.DigitKeys + " " + board.ZeroKeys, Family: "0-9", Label: "sudoku-board.key.number", In: command.HelpLine,
		With: func(c *chooser, key string) tea.Cmd {
			if c.number = 10*c.number + board.Digit(key); c.number > len(c.from.Records) {
				c.number = board.Digit(key)
			}
			c.Select(c.number - 1)
			return nil
		},
	}}
}

func (chooser) Init() tea.Cmd { return nil }

func (c chooser) Update(msg tea.Msg) (screen.Page, tea.Cmd) {
	before, progress := c.Index(), c.progress
	cmd, typed := chooserCommands().Run(&c, msg)
	if !typed && widget.IsInput(msg) {
		c.number = 0
	}
	switch msg := msg.(type) {
	case screen.Shown:
		before, cmd = -1, screen.Load("solved", func(context.Context) (map[string]store.Solved, error) { return progress.Solved(id), nil })
	case screen.Done[map[string]store.Solved]:
		c.solved, c.Header, c.Notice = msg.Value, c.header(), c.from.warning(c.env.Lang)
		c.fill()
	case screen.EnvChanged:
		c.Header = c.header()
		c.fill()
	case screen.Done[appraisal]:
		c.verdict = verdictOf(c.env, msg)
	default:
		var chosen tea.Cmd
		c.Menu, chosen = c.Menu.Update(msg)
		cmd = tea.Batch(cmd, chosen)
	}
	if c.Index() != before {
		c.verdict = widget.Notice{}
		cmd = tea.Batch(cmd, askVerdict(c.from.Records[c.Index()].Puzzle()))
	}
	c.Header = c.header()
	return c, cmd
}

func (c chooser) Commands() []command.Command {
	return append(c.Menu.Commands(), chooserCommands().Open(&c)...)
}

func (c chooser) Title() screen.Title {
	detail := c.env.N("sudoku-board.choose.count", len(c.from.Records))
	if c.from.name != "" {
		detail += " · " + i18n.Plain(filepath.Base(c.from.name))
	}
	return screen.Title{Name: c.env.T("sudoku.name"), Detail: detail}
}
