package nonogram

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
)

// Non returns the puzzle as a .non file, with its goal if it has one. Colours
// are spelled as nonogram-db does, each with a letter.
func (p *Puzzle) Non() string {
	var b strings.Builder
	escape := strings.NewReplacer("&", "&amp;", `"`, "&quot;")
	for _, note := range [][2]string{{"title", p.title}, {"by", p.author}} {
		if note[1] != "" {
			fmt.Fprintf(&b, "%s \"%s\"\n", note[0], escape.Replace(note[1]))
		}
	}
	fmt.Fprintf(&b, "width %d\nheight %d\n", p.width, p.height)
	symbols := []byte("0")
	for _, c := range p.lettered() {
		fmt.Fprintf(&b, "color %c #%s\n", c.Char, c.Hex())
		symbols = append(symbols, c.Char)
	}
	symbols = append(symbols, '1') // the only colour of black and white
	b.WriteString("\nrows\n")
	for i, clue := range p.clues {
		if i == p.height {
			b.WriteString("\ncolumns\n")
		}
		if len(clue) == 0 {
			b.WriteByte('0')
		}
		for j, length := range clue {
			if j > 0 {
				b.WriteByte(',')
			}
			if b.WriteString(itoa(length)); p.palette != nil {
				b.WriteByte(symbols[p.inks[i][j].Colour()])
			}
		}
		b.WriteByte('\n')
	}
	if p.goal != nil {
		b.WriteString("\ngoal \"")
		for _, v := range p.goal.cells {
			b.WriteByte(symbols[v.Colour()])
		}
		b.WriteString("\"\n")
	}
	return b.String()
}

// lettered returns the palette with a letter for each character that is none.
func (p *Puzzle) lettered() []Colour {
	palette := p.Palette()
	for i, c := range palette {
		if lower := c.Char | ('a' - 'A'); lower < 'a' || lower > 'z' {
			palette[i].Char = 0
		}
	}
	palette, _ = checkPalette(palette, p.width, p.height) // it passed before
	return palette
}

// XML returns the puzzle in webpbn's format, with its goal if it has one.
func (p *Puzzle) XML() string {
	palette, names := p.palette, []string{"white"}
	for i := range palette {
		names = append(names, "colour"+itoa(i+1))
	}
	if palette == nil {
		palette, names = []Colour{{Char: '#'}}, append(names, "black")
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s<puzzleset>\n<puzzle type=\"grid\" defaultcolor=%q>\n", xml.Header, names[1])
	for _, note := range [][2]string{{"title", p.title}, {"author", p.author}} {
		if note[1] != "" {
			fmt.Fprintf(&b, "<%s>%s</%[1]s>\n", note[0], escapeXML(note[1]))
		}
	}
	for i, c := range slices.Concat([]Colour{{'.', 255, 255, 255}}, palette) {
		fmt.Fprintf(&b, "<color name=%q char=\"%s\">%s</color>\n", names[i], escapeXML(string(rune(c.Char))), c.Hex())
	}
	for _, side := range []string{"columns", "rows"} {
		fmt.Fprintf(&b, "<clues type=%q>\n", side)
		for index := range p.Len(Line{Column: side == "rows"}) {
			b.WriteString("<line>")
			for _, block := range p.Blocks(Line{side == "columns", index}) {
				fmt.Fprintf(&b, "<count color=%q>%d</count>", names[block.Colour], block.Length)
			}
			b.WriteString("</line>\n")
		}
		b.WriteString("</clues>\n")
	}
	if p.goal != nil {
		b.WriteString("<solution type=\"goal\"><image>\n")
		for _, row := range p.goal.Rows() {
			fmt.Fprintf(&b, "|%s|\n", escapeXML(row))
		}
		b.WriteString("</image></solution>\n")
	}
	b.WriteString("</puzzle>\n</puzzleset>\n")
	return b.String()
}

func escapeXML(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
