package nonogram

import (
	"fmt"
	"strings"
)

// Non returns the puzzle as a .non file, with its goal if it has one.
func (p *Puzzle) Non() string {
	var b strings.Builder
	escape := strings.NewReplacer("&", "&amp;", `"`, "&quot;")
	for _, note := range [][2]string{{"title", p.title}, {"by", p.author}} {
		if note[1] != "" {
			fmt.Fprintf(&b, "%s \"%s\"\n", note[0], escape.Replace(note[1]))
		}
	}
	fmt.Fprintf(&b, "width %d\nheight %d\n\nrows\n", p.width, p.height)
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
			b.WriteString(itoa(length))
		}
		b.WriteByte('\n')
	}
	if p.goal != nil {
		bits := strings.NewReplacer("#", "1", ".", "0", "?", "0", "\n", "")
		fmt.Fprintf(&b, "\ngoal \"%s\"\n", bits.Replace(p.goal.String()))
	}
	return b.String()
}
