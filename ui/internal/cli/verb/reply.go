package verb

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"charm.land/lipgloss/v2"
	"grille/game"

	"grille/ui/internal/i18n"
)

// A Reply collects what the work on an item prints. Writing to it is writing
// to standard output.
type Reply struct {
	bytes.Buffer
	lang     i18n.Lang
	warnings []string
	status   int
}

// Raise makes the exit status at least status.
func (r *Reply) Raise(status int) { r.status = max(r.status, status) }

// Warn words a fault in a file on standard error, and raises the exit status.
func (r *Reply) Warn(status int, area, file string, err error) {
	r.warnings = append(r.warnings, r.lang.Faults(area, file, err)...)
	r.Raise(status)
}

// Unreadable reports a puzzle that could not be read, and keeps its line of output.
func (r *Reply) Unreadable(asJSON bool, area, file string, err error) {
	r.Warn(Unreadable, area, file, err)
	if !asJSON {
		r.WriteString("error\n")
		return
	}
	type fault struct {
		Code string `json:"code"`
		Line int    `json:"line"`
	}
	coded := &game.Error{Code: "unreadable"}
	errors.As(err, &coded)
	Encode(r, map[string]fault{"error": {coded.Code, coded.Line}})
}

// Encode prints a value as one line of JSON.
func Encode[T any](r *Reply, value T) {
	encoder := json.NewEncoder(r)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		r.Warn(Unreadable, "cli", "", err)
	}
}

// A Cell is a [game.Cell] as JSON gives it, counted from 1.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// CellOf converts a cell for JSON.
func CellOf(c game.Cell) Cell { return Cell{c.Row + 1, c.Col + 1} }

// Paragraph wraps text to 80 columns, and hangs it from its label.
func (r *Reply) Paragraph(label, text string) {
	const width = 80
	for line := range strings.SplitSeq(lipgloss.Wrap(text, max(width-len(label), width/2), ""), "\n") {
		r.WriteString(label + line + "\n")
		label = strings.Repeat(" ", len(label))
	}
}

// One does a single piece of work that prints through a Reply.
func (e *Env) One(work func(*Reply)) error {
	r := Reply{lang: e.Lang}
	work(&r)
	_, err := e.Out.Write(r.Bytes())
	e.Warn(r.warnings...)
	e.Raise(r.status)
	return err
}
