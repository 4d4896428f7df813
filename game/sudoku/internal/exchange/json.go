package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// A document is the JSON's fields that have yet to be read. Whatever is left at
// the end is a rule that nothing here knows.
type document struct {
	fields map[string]json.RawMessage
	size   int
	rules  []grid.Rule
	text   string
	// err is the first fault.
	err error
}

func (d *document) take(name string, into any) {
	if raw, ok := d.fields[name]; ok && json.Unmarshal(raw, into) != nil {
		d.fail(badField(name))
	}
	delete(d.fields, name)
}

func (d *document) fail(err error) { d.err = cmp.Or(d.err, err) }

func badField(name string) error {
	return &game.Error{Code: BadField, Details: map[string]string{"field": name}}
}

func unknownRule(names ...string) error {
	const longest = 120
	return &game.Error{Code: UnknownRule, Details: map[string]string{
		"rule": rule.Clean(strings.Join(names, ", "), longest, false), "count": strconv.Itoa(len(names)),
	}}
}

// ReadJSON reads an f-puzzles object. An error's Line, if any, counts from 1 within it.
func ReadJSON(object string) (p Puzzle, err error) {
	if len(object) > MaxJSON {
		return p, tooLarge()
	}
	d := &document{}
	if err := json.Unmarshal([]byte(object), &d.fields); err != nil {
		fault := &game.Error{Code: BadJSON}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			fault.Line = 1 + strings.Count(object[:max(syntax.Offset-1, 0)], "\n")
		}
		return p, fault
	}
	var rows [][]square
	d.take("grid", &rows)
	var size label
	d.take("size", &size)
	if d.size = size.number(len(rows)); d.size < 0 {
		d.fail(badField("size"))
	}
	if d.err != nil || rows == nil || d.size != len(rows) || slices.ContainsFunc(rows, func(row []square) bool { return len(row) != d.size }) {
		return p, cmp.Or(d.err, badField("grid"))
	}
	if err := rule.CheckSize(d.size); err != nil {
		return p, err
	}
	squares := slices.Concat(rows...)
	d.take("title", &p.Title)
	d.take("ruleset", &d.text)
	d.readRegions(squares)
	d.readSwitches()
	for _, f := range fields {
		var clues []clue
		d.take(f.name, &clues)
		for _, c := range clues {
			d.readClue(f, c)
		}
	}
	d.readNegatives()
	d.readSquares(squares)
	d.findWindows()
	if err := cmp.Or(d.leftOver(), d.err); err != nil {
		return p, err
	}
	shape, err := rule.Build(d.size, d.rules, rule.Clean(d.text, rule.MaxText, true))
	if err != nil {
		return p, err
	}
	return p, p.fill(shape, squares)
}

func (d *document) leftOver() error {
	var names []string
	for _, name := range slices.Sorted(maps.Keys(d.fields)) {
		value := string(bytes.Join(bytes.Fields(d.fields[name]), nil))
		if !slices.Contains(remarks, name) && !slices.Contains([]string{"false", "null", "[]", "{}", `""`}, value) {
			names = append(names, name)
		}
	}
	if names == nil {
		return nil
	}
	return unknownRule(names...)
}

func (p *Puzzle) fill(shape *grid.Shape, squares []square) error {
	p.Givens, p.Position = grid.New(shape), grid.New(shape)
	for cell, s := range squares {
		digit := label(s.Value).number(0)
		if digit < 0 || digit > shape.Size || slices.ContainsFunc(s.Marks, func(mark int) bool { return mark < 1 || mark > shape.Size }) {
			return badField("grid")
		}
		if p.Position.Cells[cell] = uint8(digit); s.Given {
			p.Givens.Cells[cell] = uint8(digit)
		}
		for _, mark := range s.Marks {
			if p.Marks == nil {
				p.Marks = make([]grid.Digits, shape.Cells)
			}
			if digit == 0 {
				p.Marks[cell] |= grid.Only(mark)
			}
		}
	}
	return nil
}

func (d *document) readRegions(squares []square) {
	regions := make([]int, len(squares))
	for cell, s := range squares {
		if regions[cell] = rule.UsualBox(d.size, cell); s.Region != nil {
			// A null leaves the number as it is.
			if regions[cell] = -1; json.Unmarshal(s.Region, &regions[cell]) != nil {
				d.fail(badField("region"))
			}
		}
	}
	rules, err := rule.Regions(d.size, regions)
	d.rules = rules
	d.fail(err)
}

func (d *document) readSwitches() {
	on := func(name string) (set bool) {
		d.take(name, &set)
		return set
	}
	for i, r := range rule.Diagonals(d.size) {
		if on(diagonals[i]) {
			d.rules = append(d.rules, r)
		}
	}
	for _, f := range switches {
		if on(f.name) {
			d.rules = append(d.rules, grid.Rule{Kind: f.kind})
		}
	}
}

func (d *document) readNegatives() {
	var names []string
	d.take("negative", &names)
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		switch name {
		case "xv":
			d.rules = append(d.rules, grid.Rule{Kind: rule.NegativeXV})
		case "ratio":
			// It is about the ratios that the puzzle's dots show.
			var ratios []int
			for _, r := range d.rules {
				if r.Kind == rule.BlackDot && !slices.Contains(ratios, r.Value) {
					ratios = append(ratios, r.Value)
				}
			}
			if ratios == nil {
				ratios = []int{usualValue(rule.BlackDot, d.size)}
			}
			for _, ratio := range ratios {
				d.rules = append(d.rules, grid.Rule{Kind: rule.NegativeRatio, Value: ratio})
			}
		default:
			d.fail(unknownRule("negative " + name))
		}
	}
}

// readSquares takes the rules that the grid itself holds. A cell's colour is
// only ornament, unless there is a text to give it a meaning.
func (d *document) readSquares(squares []square) {
	areas := map[loose]int{}
	for i, s := range squares {
		cell := game.Cell{Row: i / d.size, Col: i % d.size}
		if len(s.Allowed) > 0 {
			d.rules = append(d.rules, grid.Rule{Kind: rule.PencilMarks, Cells: []game.Cell{cell}, Digits: s.Allowed})
		}
		if d.text == "" || s.Colour == "" || s.Colour == "0" || strings.EqualFold(string(s.Colour), "#FFFFFF") {
			continue
		}
		if _, met := areas[s.Colour]; !met {
			areas[s.Colour], d.rules = len(d.rules), append(d.rules, grid.Rule{Kind: rule.DrawnArea})
		}
		area := &d.rules[areas[s.Colour]]
		area.Cells = append(area.Cells, cell)
	}
}

// findWindows names the extra regions of a windoku, which the format does not.
func (d *document) findWindows() {
	windows := rule.Windows(d.size)
	found := make([]int, len(windows))
	for i, window := range windows {
		found[i] = slices.IndexFunc(d.rules, func(r grid.Rule) bool {
			return r.Kind == rule.ExtraRegion && slices.Equal(inReadingOrder(r.Cells), window.Cells)
		})
	}
	if !slices.Contains(found, -1) {
		for i, at := range found {
			d.rules[at] = windows[i]
		}
	}
}

func inReadingOrder(cells []game.Cell) []game.Cell {
	return slices.SortedFunc(slices.Values(cells), func(a, b game.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
}
