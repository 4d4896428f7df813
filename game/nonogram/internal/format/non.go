package format

import (
	"cmp"
	"html"
	"slices"
	"strings"
	"unicode"

	"grille/game/internal/text"
)

// keyAndValue splits a line of a .non file. A clue has no key.
func keyAndValue(s source) (key, value string) {
	line := strings.TrimLeftFunc(s.text, isSeparator)
	if line == "" || line[0] >= '0' && line[0] <= '9' {
		return "", line
	}
	const trimming = " \t,;:=\"[]()|/"
	name := strings.TrimRight(line, trimming+digits)
	if side := sideOf(strings.TrimLeft(name, "[")); side != "" {
		return side, strings.Trim(line[len(name):], trimming)
	}
	if isSection(s) {
		return "section", ""
	}
	value = strings.TrimLeftFunc(line, unicode.IsLetter)
	switch key = strings.ToLower(line[:len(line)-len(value)]); key {
	case "colour":
		key = "color"
	case "author":
		key = "by"
	case "rows", "columns":
		key = "text" // a title that happens to begin so
	}
	return key, strings.Trim(value, " \t,:=\"")
}

// isSection recognises "[Description]".
func isSection(s source) bool {
	name, ok := strings.CutPrefix(s.bare(), "[")
	return ok && strings.HasSuffix(name, "]") && strings.ContainsFunc(name, unicode.IsLetter)
}

// isNonKey recognises the lines that only a .non file has.
func isNonKey(s source) bool {
	key, _ := keyAndValue(s)
	return key == "rows" || key == "columns"
}

func isGoalKey(s source) bool {
	key, value := keyAndValue(s)
	return key == "goal" && strings.Trim(value, `01;"`) == ""
}

func isWidthKey(s source) bool {
	key, value := keyAndValue(s)
	return key == "width" && isNumbers(source{text: value})
}

// isKeyed reports whether a file has headings. One alone, such as "Colonne", may
// be a title, unless it is the format's own word.
func isKeyed(lines []source) bool {
	first := ""
	return slices.ContainsFunc(lines, func(s source) bool {
		if !isNonKey(s) {
			return false
		}
		side, _ := keyAndValue(s)
		first = cmp.Or(first, side)
		return side != first || strings.HasPrefix(strings.ToLower(s.bare()), side)
	})
}

// A section is the lines under "rows" or "columns".
type section struct {
	header int
	begun  bool
	lines  []source
	size   source // the value of "height" or "width"
}

// A nonFile is one puzzle of a .non file, as far as it has been read.
type nonFile struct {
	draft         Draft
	rows, columns section
	open          *section
	closedBy      source
	goal          []string
	inGoal        bool // the next lines may hold more of it
	colours       palette
	seen          map[string]bool
	isINI         bool // under pynogram's "[clues]", where a comma ends a clue
	colourSection int  // the line of pynogram's "[colors]"
	ruledOff      bool
	err           error
}

// readNon reads one puzzle, or several in a row: a key that comes again after
// both sections begins the next, and so does a line of "====".
func readNon(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		var file *nonFile
		for _, s := range lines {
			key, value := keyAndValue(s)
			if file != nil && file.isWhole() && (file.seen[key] && !file.goesOn(key, value) || file.ruledOff && isPuzzleKey(key)) {
				if !yield(file.finish()) {
					return
				}
				file = nil
			}
			if file == nil {
				file = &nonFile{draft: Draft{Line: s.number}, seen: map[string]bool{}}
			}
			file.take(s, key, value)
		}
		yield(file.finish())
	}
}

// isWhole reports whether both sections have begun, and not only given a size.
func (f *nonFile) isWhole() bool {
	return f.rows.begun && f.columns.begun
}

// goesOn reports whether a heading is the next of "Column 1: …", "Column 2: …".
func (f *nonFile) goesOn(key, value string) bool {
	return isNumbered(value) && (key == "rows" && f.open == &f.rows || key == "columns" && f.open == &f.columns)
}

func isPuzzleKey(key string) bool {
	return slices.Contains([]string{"title", "by", "catalogue", "width", "height", "color", "rows", "columns"}, key)
}

func (f *nonFile) take(s source, key, value string) {
	switch {
	case strings.HasPrefix(s.text, "=="):
		f.ruledOff = f.isWhole()
		return
	case f.inGoal && f.continuesGoal(s):
		f.goal = append(f.goal, fields(s.text)...)
		return
	case text.IsComment(s.text):
		return
	case key == "" || f.colours.named(fields(s.text)[0]) > 0:
		f.takeClue(s)
		return
	}
	f.inGoal = key == "goal"
	if f.open != nil {
		f.open, f.closedBy = nil, s
	}
	quoted := func() string { return text.Printable(html.UnescapeString(strings.TrimLeft(value, `;"`))) }
	switch key {
	case "rows":
		f.begin(&f.rows, s, value)
	case "columns":
		f.begin(&f.columns, s, value)
	case "height":
		f.rows.size = source{text: value, number: s.number}
	case "width":
		f.columns.size = source{text: value, number: s.number}
	case "title":
		f.draft.Title = quoted()
	case "by":
		f.draft.Author = quoted()
	case "goal":
		f.goal = fields(value)
	case "catalogue":
	case "color":
		f.declare(fields(value), s.number)
		return
	case "section":
		f.closedBy = source{} // its numbers are no clues
		if f.isINI = strings.EqualFold(s.bare(), "[clues]"); strings.EqualFold(s.bare(), "[colors]") {
			f.colourSection = s.number
		}
		return
	default:
		return
	}
	f.seen[key] = true
}

// declare reads nonogram-db's "color a #ff0000" or Nonny's "color red FF0000 #".
func (f *nonFile) declare(words []string, line int) {
	if len(words) == 0 {
		return
	}
	if f.colours.named("black") == 0 && len(words[0]) > 1 {
		f.colours.use("black", line) // Nonny need not declare it
	}
	words = append(words, "", "")
	f.colours.declare(words[0], cmp.Or(words[2], words[0]), words[1], line)
}

func (f *nonFile) continuesGoal(s source) bool {
	return !strings.ContainsFunc(s.text, func(r rune) bool { return !isSeparator(r) && f.goalColour(r) < 0 })
}

// goalColour returns the colour of a character of the goal, or -1.
func (f *nonFile) goalColour(r rune) int {
	switch colour := f.colours.drawnAs(string(r)); {
	case colour > 0:
		return colour
	case r == '0' || r == '.':
		return 0
	case (r == '1' || r == '#') && len(f.colours.entries) == 0:
		return 1
	case r == '1':
		return max(f.colours.named("black"), 1)
	}
	return -1
}

// picture returns the goal's rows, or nil if it is no picture of this size.
func (f *nonFile) picture(width, height int) [][]uint8 {
	var cells []uint8
	for _, r := range strings.Join(f.goal, "") {
		colour := f.goalColour(r)
		if colour < 0 {
			return nil
		}
		cells = append(cells, uint8(colour))
	}
	if width == 0 || len(cells) != width*height {
		return nil
	}
	return slices.Collect(slices.Chunk(cells, width))
}

// begin opens a section. Its heading may be followed by a count, "rows 5", by
// all its clues, "rows: 1 3, 2", or by one of them, "Row 2: 1 3".
func (f *nonFile) begin(sec *section, s source, count string) {
	if !f.isINI && isNumbered(count) {
		f.open, sec.header = sec, cmp.Or(sec.header, s.number)
		f.takeClue(source{text: count, number: s.number})
		return
	}
	if !sec.begun {
		sec.lines = nil
	} else {
		f.fail(Fault(BadClue, s.number, "text", s.text))
	}
	f.open, sec.header, sec.begun = sec, s.number, count == ""
	if f.isINI = f.isINI && strings.Contains(s.text, "="); f.isINI {
		f.takeClue(source{text: count, number: s.number})
	} else if clues := splitClues(source{text: count, number: s.number}); len(clues) > 1 {
		sec.lines, sec.begun = clues, true
	} else if count != "" && sec.size.blank() {
		sec.size = source{text: count, number: s.number}
	}
}

func (f *nonFile) takeClue(s source) {
	switch {
	case f.open != nil && f.isINI:
		if comment := strings.IndexAny(s.text, "#;"); comment >= 0 {
			s.text = s.text[:comment]
		}
		s.text = strings.NewReplacer("'", "", `"`, "").Replace(s.text)
		f.open.lines, f.open.begun = append(f.open.lines, splitClues(s)...), true
	case f.open != nil:
		s.text = plainClue(s.text)
		f.open.lines, f.open.begun = append(f.open.lines, s), f.open.begun || !s.blank()
	case f.closedBy.number > 0 && isNumbers(s):
		// What looked like an unknown key was a mistyped clue.
		f.fail(Fault(BadClue, f.closedBy.number, "text", f.closedBy.text))
	}
}

func (f *nonFile) fail(err error) {
	if f.err == nil {
		f.err = err
	}
}

func (f *nonFile) finish() (Draft, error) {
	switch {
	case f.err != nil:
		return f.draft, f.err
	case f.rows.header == 0 && f.columns.header == 0 && f.goal != nil:
		return f.fromGoal()
	case f.rows.header == 0:
		return f.draft, Fault(NoRows, 0)
	case f.columns.header == 0:
		return f.draft, Fault(NoColumns, 0)
	}
	rows, rowDoubt, err := f.rows.pick(RowCount, f.open == &f.rows)
	if err != nil {
		return f.draft, err
	}
	columns, columnDoubt, err := f.columns.pick(ColumnCount, f.open == &f.columns)
	if err != nil {
		return f.draft, err
	}
	f.draft.Goal = f.picture(len(columns), len(rows))
	if err := f.colours.fill(&f.draft, rows, columns); err != nil && f.colourSection > 0 {
		return f.draft, Fault(ColourFormat, f.colourSection)
	} else if err != nil {
		return f.draft, err
	}
	switch excess := total(f.draft.Rows) - total(f.draft.Columns); {
	case excess < 0 && rowDoubt != nil:
		return f.draft, rowDoubt
	case excess > 0 && columnDoubt != nil:
		return f.draft, columnDoubt
	}
	return f.draft, nil
}

// fromGoal finishes a puzzle that has no clues, only its picture.
func (f *nonFile) fromGoal() (Draft, error) {
	width, height, err := dimensions(f.columns.size.bare(), f.rows.size.bare(), f.columns.size.number)
	if f.draft.Goal = f.picture(width, height); err != nil || f.draft.Goal == nil {
		return f.draft, Fault(NoRows, 0)
	}
	return f.draft, f.colours.finish(&f.draft)
}

// pick returns a section's clues. Where blank lines were taken for clues, doubt
// is the error to give if cells then turn out to be missing.
func (sec section) pick(code string, endsFile bool) (clues []source, doubt, err error) {
	if sec.size.number == 0 {
		clues = withoutLastBlanks(sec.lines)
		if blank := slices.IndexFunc(clues, source.blank); blank >= 0 {
			return nil, nil, Fault(UnclearBlank, clues[blank].number)
		}
		return clues, nil, nil
	}
	want, err := dimension(sec.size.bare(), sec.size.number)
	if err != nil {
		return nil, nil, err
	}
	lines := sec.lines
	if written := len(withoutBlanks(lines)); written < want {
		doubt = miscount(code, sec.header, written, want)
	}
	for endsFile && len(lines) < want {
		lines = append(lines, source{}) // editors drop a file's last blank lines
	}
	clues, err = exactly(lines, want, code, sec.header)
	return clues, doubt, err
}
