package exchange

import (
	"encoding/json"
	"slices"
	"strconv"

	"grille/game/sudoku/internal/grid"
	"grille/game/sudoku/internal/rule"
)

// inks draw the lines that f-puzzles knows only through an extension.
var inks = map[grid.Kind]clue{
	rule.Renban:   {Outline: "#F067F0", Width: 0.4, From: "Renban"},
	rule.Whispers: {Outline: "#67F067", Width: 0.3, From: "Whispers"},
}

// An object is JSON in the making, with its fields in the order of writing.
type object []byte

func (o *object) put(name string, value any) {
	// No type of this package fails to encode.
	encoded, _ := json.Marshal(value)
	*o = append(append(*o, `,"`+name+`":`...), encoded...)
}

// JSON returns the puzzle as an f-puzzles object, on one line.
func (p Puzzle) JSON() string {
	shape := p.Givens.Shape
	o := object(`{"size":` + strconv.Itoa(shape.Size))
	if p.Title != "" {
		o.put("title", p.Title)
	}
	if shape.Text != "" {
		o.put("ruleset", shape.Text)
	}
	o.put("grid", slices.Collect(slices.Chunk(p.squares(), shape.Size)))
	var names, negatives []string
	clues := map[string][]clue{}
	add := func(name string, c clue) {
		if clues[name] == nil {
			names = append(names, name)
		}
		clues[name] = append(clues[name], c)
	}
	for _, r := range shape.Rules {
		same := func(f field) bool { return f.kind == r.Kind }
		switch listed, switched := slices.IndexFunc(fields, same), slices.IndexFunc(switches, same); {
		case listed >= 0:
			c := clueOf(fields[listed], r, shape.Size)
			add(fields[listed].name, c)
			if ink, ok := inks[r.Kind]; ok {
				ink.Lines = c.Lines
				add("line", ink)
			}
		case switched >= 0:
			o.put(switches[switched].name, true)
		case r.Kind == rule.Diagonal:
			o.put(diagonals[min(r.Cells[0].Col, 1)], true)
		case r.Kind == rule.NegativeRatio:
			negatives = append(negatives, "ratio")
		case r.Kind == rule.NegativeXV:
			negatives = append(negatives, "xv")
		}
	}
	for _, name := range names {
		o.put(name, clues[name])
	}
	if negatives != nil {
		o.put("negative", slices.Compact(negatives))
	}
	return string(o) + "}"
}

func (p Puzzle) squares() []square {
	shape := p.Givens.Shape
	squares := make([]square, shape.Cells)
	for cell, digit := range p.Position.Cells {
		s := &squares[cell]
		if digit != 0 {
			s.Value, s.Given = loose(strconv.Itoa(int(digit))), p.Givens.Cells[cell] != 0
		} else if p.Marks != nil {
			s.Marks = slices.Collect(p.Marks[cell].All())
		}
		if shape.Boxless && shape.Irregular {
			s.Region = []byte("null")
		} else if shape.Box(cell) != rule.UsualBox(shape.Size, cell) {
			s.Region = []byte(strconv.Itoa(shape.Box(cell)))
		}
	}
	for _, r := range shape.Rules {
		if r.Kind == rule.PencilMarks {
			squares[shape.Index(r.Cells[0])].Allowed = r.Digits
		}
	}
	return squares
}
