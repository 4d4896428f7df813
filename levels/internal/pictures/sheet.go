package main

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

const (
	sheetColumns = 12
	sheetRows    = 10
	tileSide     = 100
)

// drawSheet draws a contact sheet. Its pictures have numbers and no titles, so
// that whoever looks has to name them.
func drawSheet(path string, first int, tiles []grid) error {
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">`,
		sheetColumns*tileSide, (len(tiles)+sheetColumns-1)/sheetColumns*tileSide)
	svg.WriteString(`<rect width="100%" height="100%" fill="#b4c4bc"/>`)
	for i, g := range tiles {
		x, y := i%sheetColumns*tileSide, i/sheetColumns*tileSide
		fmt.Fprintf(&svg, `<text x="%d" y="%d">%d</text>`, x+2, y+12, first+i)
		scale := min(6, float64(tileSide-18)/float64(max(g.width, g.height)))
		for place, colour := range g.palette {
			fmt.Fprintf(&svg, `<path transform="translate(%d %d) scale(%g)" shape-rendering="crispEdges" fill="#%s" d="`, x+8, y+15, scale, hex(colour))
			for cell, value := range g.cells {
				if int(value) == place+1 {
					fmt.Fprintf(&svg, "M%d %dh1v1h-1z", cell%g.width, cell/g.width)
				}
			}
			svg.WriteString(`"/>`)
		}
	}
	svg.WriteString("</svg>")
	return drawSVG(svg.String(), path)
}

func hex(c color.NRGBA) string { return fmt.Sprintf("%02x%02x%02x", c.R, c.G, c.B) }

// writeSheets draws every picture as it is solved and as it is revealed, in an
// order that gives no theme away, with the ids apart in key.txt.
func writeSheets(folder string, pictures []picture) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	var key []byte
	var solved, revealed []grid
	for i, p := range slices.SortedFunc(slices.Values(pictures), func(p, q picture) int { return byHash(p.id, q.id) }) {
		key = fmt.Appendln(key, i, p.id)
		solved, revealed = append(solved, p.puzzle), append(revealed, p.revealed)
	}
	const perSheet = sheetColumns * sheetRows
	for name, tiles := range map[string][]grid{"solved": solved, "revealed": revealed} {
		for first := 0; first < len(tiles); first += perSheet {
			path := filepath.Join(folder, fmt.Sprintf("%s-%02d.png", name, first/perSheet))
			if err := drawSheet(path, first, tiles[first:min(first+perSheet, len(tiles))]); err != nil {
				return err
			}
		}
	}
	return os.WriteFile(filepath.Join(folder, "key.txt"), key, 0o644)
}
