package exchange

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A square is one cell of the JSON's grid.
type square struct {
	Value loose `json:"value,omitempty"`
	Given bool  `json:"given,omitempty"`
	// Region is absent in the usual box, and null in none.
	Region  json.RawMessage `json:"region,omitempty"`
	Marks   []int           `json:"centerPencilMarks,omitempty"`
	Allowed []int           `json:"givenPencilMarks,omitempty"`
	Colour  loose           `json:"c,omitempty"`
}

// A clue is an item in the list of any field that has one.
type clue struct {
	Lines     [][]place `json:"lines,omitempty"`
	Cell      *place    `json:"cell,omitempty"`
	Cells     []place   `json:"cells,omitempty"`
	Clones    []place   `json:"cloneCells,omitempty"`
	Direction string    `json:"direction,omitempty"`
	Value     label     `json:"value,omitempty"`
	Values    []int     `json:"values,omitempty"`
	// The rest is how to draw it.
	Outline string  `json:"outlineC,omitempty"`
	Font    string  `json:"fontC,omitempty"`
	Width   float32 `json:"width,omitempty"`
	Size    float32 `json:"size,omitempty"`
	From    string  `json:"fromConstraint,omitempty"`
}

// A place is a cell written as R1C1.
type place game.Cell

func (p place) MarshalText() ([]byte, error) {
	return fmt.Appendf(nil, "R%dC%d", p.Row+1, p.Col+1), nil
}

func (p *place) UnmarshalText(text []byte) error {
	row, col, _ := strings.Cut(strings.TrimPrefix(strings.ToUpper(string(text)), "R"), "C")
	r, err := strconv.ParseInt(row, 10, 8)
	if err != nil {
		return err
	}
	c, err := strconv.ParseInt(col, 10, 8)
	*p = place{int(r) - 1, int(c) - 1}
	return err
}

func convert[To, From place | game.Cell](list []From) (converted []To) {
	for _, item := range list {
		converted = append(converted, To(item))
	}
	return converted
}

// A label is a string, which some tools write as a number.
type label string

func (l *label) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*json.Number)(l)); err == nil {
		return nil
	}
	return json.Unmarshal(data, (*string)(l))
}

// number returns the label as a number, the usual one if it is blank, or -1.
func (l label) number(usual int) int {
	text := strings.TrimSpace(string(l))
	if text == "" {
		return usual
	}
	if n, err := strconv.ParseFloat(text, 64); err == nil && n == float64(int16(n)) {
		return int(n)
	}
	return -1
}

// loose is a number, which some tools write as a string.
type loose label

func (l *loose) UnmarshalJSON(data []byte) error { return (*label)(l).UnmarshalJSON(data) }
func (l loose) MarshalJSON() ([]byte, error)     { return []byte(l), nil }

// A form is where a field's clues keep their cells.
type form uint8

const (
	inCell form = iota
	inCells
	inLines
	outside
)

// A field is a list of clues of one kind.
type field struct {
	name string
	kind grid.Kind
	form form
}

var fields = []field{
	{"extraregion", rule.ExtraRegion, inCells}, {"extraregion", rule.Windoku, inCells},
	{"killercage", rule.Killer, inCells}, {"thermometer", rule.Thermo, inLines}, {"arrow", rule.Arrow, inLines},
	{"difference", rule.WhiteDot, inCells}, {"ratio", rule.BlackDot, inCells}, {"xv", rule.XV, inCells},
	{"odd", rule.Odd, inCell}, {"even", rule.Even, inCell},
	{"minimum", rule.Minimum, inCell}, {"maximum", rule.Maximum, inCell},
	{"littlekillersum", rule.LittleKiller, outside}, {"sandwichsum", rule.Sandwich, outside},
	{"palindrome", rule.Palindrome, inLines}, {"renban", rule.Renban, inLines}, {"whispers", rule.Whispers, inLines},
	{"betweenline", rule.BetweenLine, inLines}, {"quadruple", rule.Quadruple, inCells}, {"clone", rule.Clone, inCells},
	{"line", rule.DrawnLine, inLines}, {"cage", rule.DrawnArea, inCells},
	{"text", rule.DrawnMark, inCells}, {"circle", rule.DrawnMark, inCells}, {"rectangle", rule.DrawnMark, inCells},
}

// switches are the fields that are true or false, beside the diagonals.
var switches = []field{
	{name: "antiknight", kind: rule.AntiKnight}, {name: "antiking", kind: rule.AntiKing},
	{name: "disjointgroups", kind: rule.DisjointGroups}, {name: "nonconsecutive", kind: rule.NonConsecutive},
}

// diagonals are in the order of [rule.Diagonals].
var diagonals = [2]string{"diagonal-", "diagonal+"}

// remarks are the fields that are known to hold no rule.
var remarks = []string{
	"author", "solution", "highlightConflicts", "disabledlogic", "truecandidatesoptions", "successMessage", "source",
}

var directions = map[string]game.Cell{
	"UL": {Row: -1, Col: -1}, "UR": {Row: -1, Col: 1}, "DL": {Row: 1, Col: -1}, "DR": {Row: 1, Col: 1},
}

// usualValue is what a clue of a kind means when it gives no value.
func usualValue(kind grid.Kind, size int) int {
	return map[grid.Kind]int{rule.WhiteDot: 1, rule.BlackDot: 2, rule.Whispers: (size + 1) / 2}[kind]
}
