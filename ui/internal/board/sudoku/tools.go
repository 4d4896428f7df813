package sudoku

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/command"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// extends reports whether a message moves the cursor in order to select.
func (m *model) extends(msg tea.Msg) bool {
	chosen, _ := msg.(command.Msg)
	_, pointed := msg.(screen.Pointer)
	return pointed || chosen.ID == "sudoku.extend"
}

// reach moves the cursor, and selects both where it was and where it is.
func (m *model) reach(cell game.Cell) {
	for _, c := range []game.Cell{m.cursor.Cell, cell} {
		if !slices.Contains(m.Selected, c) {
			m.flip(c)
		}
	}
	m.cursor.Cell = cell
}

func (m *model) flip(cell game.Cell) {
	if i := slices.Index(m.Selected, cell); i >= 0 {
		m.Selected = slices.Concat(m.Selected[:i], m.Selected[i+1:])
	} else {
		m.Selected = append(slices.Clip(m.Selected), cell)
	}
	m.gathering = m.gathering && len(m.Selected) > 0
}

func (m *model) extend(key string) tea.Cmd {
	step := map[string]game.Cell{"shift+up": {Row: -1}, "shift+down": {Row: 1}, "shift+left": {Col: -1}, "shift+right": {Col: 1}}[key]
	if next := (game.Cell{Row: m.cursor.Row + step.Row, Col: m.cursor.Col + step.Col}); m.cursor.Size.Contains(next) {
		m.reach(next)
	}
	return nil
}

func (m *model) toggleSelected() tea.Cmd {
	m.gathering = true
	m.flip(m.cursor.Cell)
	return nil
}

// selectDigit selects where the highlighted digit is noted, or else where the cursor's is placed. With a selection, it drops that.
func (m *model) selectDigit() tea.Cmd {
	if len(m.Selected) > 0 {
		return m.cancel()
	}
	digit := m.Position.Digit(m.cursor.Cell)
	for cell := range picture.Cells(m.size()) {
		noted := slices.Concat(m.State.Notes(cell), m.State.Corners(cell))
		if m.Filter == picture.OneDigit {
			noted = m.State.Candidates(cell)
		}
		if slices.Contains(noted, m.Pinned) || m.Pinned == 0 && digit != 0 && m.Position.Digit(cell) == digit {
			m.flip(cell)
		}
	}
	if len(m.Selected) == 0 {
		return widget.Refuse(m.env.T("sudoku-board.nothing-to-select"))
	}
	return nil
}

func (m *model) filter(f picture.Filter) tea.Cmd {
	if m.Filter == f {
		f, m.awaits = picture.AllNotes, nothing
	}
	if m.Filter = f; f == picture.OneDigit && m.Pinned == 0 {
		m.awaits = pinning
		return widget.Say(m.env.T("sudoku-board.which-digit"))
	}
	return nil
}

// bookmarksSetting keeps the bookmarks of the game that last had any, after that game's id.
const bookmarksSetting = "sudoku.bookmarks"

func storedBookmarks(env *screen.Env, view match.View) (bookmarks []int) {
	cursors, found := strings.CutPrefix(env.Setting(bookmarksSetting), view.ID+":")
	for text := range strings.FieldsSeq(cursors) {
		if cursor, err := strconv.Atoi(text); found && len(view.Mine) > 0 && err == nil && cursor >= 0 && cursor <= view.Cursor {
			bookmarks = append(bookmarks, cursor)
		}
	}
	return bookmarks
}

func (m *model) setBookmarks(bookmarks []int) tea.Cmd {
	if slices.Equal(m.bookmarks, bookmarks) {
		return nil
	}
	text := m.view.ID + ":"
	for _, cursor := range bookmarks {
		text += " " + strconv.Itoa(cursor)
	}
	m.bookmarks = bookmarks
	return screen.Set(bookmarksSetting, text)
}

// dropStaleBookmarks forgets those that an undo has gone back past.
func (m *model) dropStaleBookmarks() tea.Cmd {
	return m.setBookmarks(slices.DeleteFunc(slices.Clone(m.bookmarks), func(cursor int) bool { return cursor > m.view.Cursor }))
}

func (m *model) onTrial() bool { return m.playing() && len(m.bookmarks) > 0 }

// firm returns the position at the first bookmark, if there is one.
func (m *model) firm() *sudoku.Puzzle {
	if !m.onTrial() {
		return nil
	}
	return new(m.view.History[m.bookmarks[0]].(*sudoku.State).Position())
}

func (m *model) bookmark() tea.Cmd {
	set := m.setBookmarks(slices.Compact(append(slices.Clip(m.bookmarks), m.view.Cursor)))
	return tea.Batch(set, widget.Say(m.env.T("sudoku-board.bookmarked", "key", m.keyOf("sudoku.return"))))
}

func (m *model) returnToBookmark() tea.Cmd {
	to := m.bookmarks[len(m.bookmarks)-1]
	back := widget.Notice{Text: m.env.N("sudoku-board.returned", m.view.Cursor-to)}
	return tea.Batch(m.keepTrial(), screen.Tell(board.Act{Action: match.Action{Verb: match.Seek, To: to}, Then: back}))
}

func (m *model) keepTrial() tea.Cmd { return m.setBookmarks(m.bookmarks[:len(m.bookmarks)-1]) }
