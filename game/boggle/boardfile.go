package boggle

import (
	"cmp"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"grille/game"
	"grille/game/internal/text"
)

// longestRow is the most faces that a line can hold and still be taken for a
// row of a grid: nine are a board of three by three.
const longestRow = 8

// longestTitle is the most lines that are skipped at the top of a file.
const longestTitle = 3

// ReadBoards yields the boards of a file, in flat memory. A board is one line
// in the notation of [ParseBoard], or a square grid with a line for each row,
// or a grid of any shape under a line that gives its rows and columns. Blank
// lines, comments, titles and other columns are skipped. An unreadable
// board yields its error, and reading goes on.
//
// A file may also be JSON: boards, lists of them, or objects with a "board",
// each as its notation or as a list of rows.
func ReadBoards(r io.Reader, language Language) iter.Seq2[Board, error] {
	return func(yield func(Board, error) bool) {
		reader := boardReader{language: language, yield: yield, atTop: true}
		lines := text.NewScanner(r)
		head := headWithoutTitle(lines, language)
		if start := slices.IndexFunc(head, func(l numberedLine) bool { return !isFiller(l.text) }); start >= 0 && opensJSON(head[start].text) {
			readJSON(&jsonLines{head: head[start:], lines: lines}, language, yield)
			return
		}
		for _, line := range head {
			reader.read(line.text, line.number)
		}
		for !reader.stopped && lines.Scan() {
			reader.read(lines.Text(), lines.Line())
		}
		reader.end()
		if err := lines.Err(); err != nil && !reader.stopped {
			yield(Board{}, err)
		}
	}
}

type boardReader struct {
	language Language
	yield    func(Board, error) bool
	stopped  bool
	atTop    bool // nothing was yielded yet, so a title is possible
	titles   int
	gap      text.Gap
	grid     grid
	column   []numberedLine // lines of one face, which may be a board's or titles
}

// A grid is a board whose rows are still arriving.
type grid struct {
	line       int
	rows       []string
	want, cols int
	sized      bool // its size was given, not inferred from its first row
	// parted is how many rows came before a blank line, and resumed the line of
	// the next. Only what follows the last row tells a stray blank line from the
	// end of a grid that lacks rows.
	parted, resumed int
}

func (r *boardReader) emit(b Board, err *game.Error, line int) {
	r.atTop, r.grid = false, grid{}
	switch {
	case r.stopped:
	case err != nil:
		err.Line = line
		r.stopped = !r.yield(Board{}, err)
	default:
		r.stopped, r.gap = !r.yield(b, nil), text.Gap{}
	}
}

func (r *boardReader) read(line string, number int) {
	if !r.gap.Add(line) {
		r.emit(Board{}, fault(TooMuchText, 0, nil), number)
		r.stopped = true
		return
	}
	if r.grid.line == 0 && len(r.column) < MaxFaces && isLoneFace(line) {
		r.column = append(r.column, numberedLine{line, number})
		return
	}
	r.endColumn()
	if line, drawn := undrawn(line); !drawn {
		r.readPlain(line, number)
	}
}

func isLoneFace(line string) bool {
	if line = strings.TrimFunc(line, isSeparator); len(line) > len("qu") {
		return false
	}
	_, letters := Fold(line)
	return letters && isFace(line)
}

func isSpacedRow(row string) bool {
	faces := strings.Fields(row)
	return len(faces) > 1 && !slices.ContainsFunc(faces, func(face string) bool { return !isLoneFace(face) })
}

// endColumn reads lines of one face as a square board, if they are enough for one.
func (r *boardReader) endColumn() {
	column := r.column
	r.column = nil
	if len(column) <= longestRow {
		for _, line := range column {
			r.readPlain(line.text, line.number)
		}
		return
	}
	var faces strings.Builder
	for _, line := range column {
		faces.WriteString(line.text + " ")
	}
	b, err := parseBoard(faces.String(), r.language)
	r.emit(b, err, column[0].number)
}

func (r *boardReader) end() {
	r.endColumn()
	r.endGrid()
}

// undrawn takes away a frame, or the brackets and quotes of a program's list.
// It reports a line that was nothing else, such as a rule between two rows.
func undrawn(line string) (plain string, drawn bool) {
	if isLetters(line) {
		return line, false
	}
	if open := strings.IndexAny(line, "[("); open >= 0 && strings.HasPrefix(strings.TrimLeft(line[open:], "[( "), "'") {
		return strings.NewReplacer("[", " ", "]", " ", "(", " ", ")", " ", "'", " ").Replace(line[open:]), false
	}
	plain = strings.Map(func(r rune) rune {
		if r >= '─' && r <= '╿' {
			return '|'
		}
		return r
	}, line)
	return plain, strings.Trim(plain, " \t|+-=:") == "" && (plain != line || strings.ContainsAny(line, "-="))
}

func (r *boardReader) readPlain(line string, number int) {
	if len(line) > longestRow && isLetters(line) && !r.atTop && r.grid.line == 0 {
		b, err := parseBoard(line, r.language) // the usual line of a large file
		r.emit(b, err, number)
		return
	}
	line = withoutScore(line)
	tokens := strings.FieldsFunc(line, isSeparator)
	if len(tokens) == 0 || text.IsComment(line) {
		if g := &r.grid; len(g.rows) < g.want {
			g.parted, g.resumed = len(g.rows), 0
		} else {
			r.endGrid()
		}
		return
	}
	if text.IsTitle(line) {
		if r.atTop && len(r.grid.rows) <= 1 && !r.grid.sized {
			r.grid = grid{} // a one-word title
		}
		if !r.grid.sized || len(r.grid.rows) > 0 {
			r.endGrid()
		}
		return
	}
	if rows, cols, ok := parseSize(tokens); ok {
		r.endGrid()
		r.grid = grid{line: number, want: rows, cols: cols, sized: true}
		return
	}
	if board, ok := labelledBoard(line, tokens, r.language); ok && !r.grid.sized {
		tokens = []string{board}
	}
	if g := r.grid; !r.atTop && len(g.rows) == g.want && isHeading(line, tokens) {
		r.endGrid()
		return
	}
	if r.atTop && r.grid.line == 0 && r.titles < longestTitle && isTitle(tokens) {
		r.titles++
		return
	}
	if words := slices.DeleteFunc(slices.Clone(tokens), isNumber); len(words) > 0 && isOneBoard(words) {
		tokens = words
	}
	line = strings.Join(tokens, " ")
	if !r.grid.sized && (strings.Contains(line, "/") || r.countFaces(line) > longestRow) {
		if r.atTop && len(r.grid.rows) == 1 {
			r.grid = grid{} // a one-word title
		}
		r.endGrid()
		b, err := parseBoard(line, r.language)
		r.emit(b, err, number)
		return
	}
	r.addRow(line, number)
}

func (r *boardReader) countFaces(row string) int {
	if faces, err := parseFaces(row, r.language, false); err == nil {
		return len(faces)
	}
	return utf8.RuneCountInString(strings.Join(strings.Fields(row), ""))
}

func (r *boardReader) addRow(row string, number int) {
	count, joined := r.countFaces(row), r.countFaces(strings.ReplaceAll(strings.ToLower(row), "qu", "q"))
	g := &r.grid
	if full := *g; full.line != 0 && len(full.rows) == full.want {
		g.rows = g.rows[:g.parted]
		r.endGrid()
		for i, earlier := range full.rows[full.parted:] {
			r.addRow(earlier, full.resumed+i)
		}
	}
	if g.line != 0 && !g.sized && len(g.rows) == 1 && count != g.cols && joined != g.cols {
		if first := r.countFaces(strings.ReplaceAll(strings.ToLower(g.rows[0]), "qu", "q")); first == count || first == joined {
			g.want, g.cols = first, first // the first row had spelt its Qu out
		} else if r.atTop && !isSpacedRow(g.rows[0]) && (g.cols > count+1 || g.cols < count-1) {
			*g = grid{} // a one-word title: too unlike a row to be a mistyped one
		}
	}
	if g.line == 0 {
		*g = grid{line: number, want: max(count, 2), cols: count}
	}
	if g.resumed == 0 {
		g.resumed = number
	}
	if g.rows = append(g.rows, row); len(g.rows) == g.want && (g.parted == 0 || g.sized) {
		r.endGrid()
	}
}

// endGrid yields the grid, if one was begun, or reports that it lacks rows.
func (r *boardReader) endGrid() {
	g := r.grid
	if g.line == 0 {
		return
	}
	if len(g.rows) < g.want {
		_, err := parseBoard(strings.Join(g.rows, "/")+"/", r.language)
		r.emit(Board{}, cmp.Or(err, fault(BoardUnfinished, 0, details{"count": strconv.Itoa(len(g.rows)), "want": strconv.Itoa(g.want)})), g.line)
		return
	}
	b, err := parseBoard(strings.Join(g.rows, "/")+"/", r.language)
	if err == nil && g.sized && b.cols != g.cols {
		err = unevenRow(1, b.cols, g.cols)
	}
	r.emit(b, err, g.line)
}

// withoutScore drops what follows the board in "board: 412" and in
// "board: 98 words, 412 points".
func withoutScore(line string) string {
	board, score, found := strings.Cut(line, ":")
	if !found {
		return line
	}
	tokens := strings.FieldsFunc(score, isSeparator)
	if len(tokens) == 0 || !isNumber(tokens[0]) || styleOf(board).capitalised {
		return line
	}
	if _, err := parseBoard(board, English); err != nil && (err.Code != BoardNotSquare || !isLetters(strings.ToLower(board))) || len(strings.TrimSpace(board)) <= longestRow && !strings.Contains(board, "/") {
		return line
	}
	return board
}

// parseSize reads a line such as "4 4" or "4x4".
func parseSize(tokens []string) (rows, cols int, ok bool) {
	if len(tokens) == 1 {
		tokens = strings.Split(strings.ToLower(tokens[0]), "x")
	}
	if len(tokens) != 2 {
		return 0, 0, false
	}
	rows, _ = strconv.Atoi(tokens[0])
	cols, _ = strconv.Atoi(tokens[1])
	return rows, cols, rows > 0 && cols > 0 && rows <= MaxFaces && cols <= MaxFaces/rows
}

// isOneBoard reports whether tokens are one word, or hold a slash: numbers
// beside such a board are other columns, not mistyped faces.
func isOneBoard(tokens []string) bool {
	return len(tokens) == 1 && len(tokens[0]) > longestRow || strings.Contains(strings.Join(tokens, ""), "/")
}
