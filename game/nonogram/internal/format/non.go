package format

import (
	"html"
	"slices"
	"strings"
	"unicode"
)

// keyAndValue splits a line of a .non file. A clue has no key.
func keyAndValue(s source) (key, value string) {
	line := strings.TrimLeftFunc(s.text, isSeparator)
	value = strings.TrimLeftFunc(line, unicode.IsLetter)
	key = strings.ToLower(line[:len(line)-len(value)])
	switch key {
	case "cols":
		key = "columns"
	case "colour":
		key = "color"
	case "author":
		key = "by"
	}
	if (key == "rows" || key == "columns") && strings.ContainsFunc(value, unicode.IsLetter) {
		return "text", "" // a title that happens to begin so
	}
	return key, strings.Trim(value, " \t,:=\"")
}

// isNonKey recognises the lines that only a .non file has.
func isNonKey(s source) bool {
	key, _ := keyAndValue(s)
	return key == "rows" || key == "columns"
}

// A section is the lines under "rows" or "columns".
type section struct {
	header int
	lines  []source
	size   source // the value of "height" or "width"
}

// A nonFile is one puzzle of a .non file, as far as it has been read.
type nonFile struct {
	draft         Draft
	rows, columns section
	open          *section
	closedBy      source
	goal          string
	colours       palette
	seen          map[string]bool
	err           error
}

// readNon reads one puzzle, or several in a row: a key that comes again after
// both sections begins the next.
func readNon(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		var file *nonFile
		for _, s := range lines {
			key, value := keyAndValue(s)
			if file != nil && file.seen[key] && file.rows.header > 0 && file.columns.header > 0 {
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

func (f *nonFile) take(s source, key, value string) {
	switch {
	case strings.HasPrefix(s.bare(), "#"), strings.HasPrefix(s.text, "=="):
		return
	case key == "" || f.colours.knows(key):
		f.takeClue(s)
		return
	}
	if f.open != nil {
		f.open, f.closedBy = nil, s
	}
	quoted := func() string { return Printable(html.UnescapeString(strings.TrimLeft(value, `;"`))) }
	switch key {
	case "rows":
		f.begin(&f.rows, s, value)
	case "columns":
		f.begin(&f.columns, s, value)
	case "height":
		f.rows.size = source{value, s.number}
	case "width":
		f.columns.size = source{value, s.number}
	case "title":
		f.draft.Title = quoted()
	case "by":
		f.draft.Author = quoted()
	case "goal":
		f.goal = strings.Join(fields(value), "")
	case "catalogue":
	case "color":
		if words := fields(value); len(words) > 0 {
			f.colours.declare(words[0])
		}
		return
	default:
		return
	}
	f.seen[key] = true
}

func (f *nonFile) begin(sec *section, s source, count string) {
	if sec.header > 0 {
		f.fail(Fault(BadClue, s.number, "text", s.text))
	}
	f.open, sec.header = sec, s.number
	if count != "" && sec.size.blank() {
		sec.size = source{count, s.number}
	}
}

func (f *nonFile) takeClue(s source) {
	switch {
	case f.open != nil:
		f.open.lines = append(f.open.lines, s)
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
	if err := f.colours.fill(&f.draft, rows, columns); err != nil {
		return f.draft, err
	}
	switch excess := total(f.draft.Rows) - total(f.draft.Columns); {
	case excess < 0 && rowDoubt != nil:
		return f.draft, rowDoubt
	case excess > 0 && columnDoubt != nil:
		return f.draft, columnDoubt
	}
	if len(f.goal) == len(rows)*len(columns) && len(columns) > 0 {
		cells := strings.NewReplacer("0", ".", "1", "#").Replace(f.goal)
		for at := 0; at < len(cells); at += len(columns) {
			f.draft.Goal = append(f.draft.Goal, cells[at:at+len(columns)])
		}
	}
	return f.draft, nil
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
