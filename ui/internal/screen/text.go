package screen

import (
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
	"golang.org/x/text/unicode/norm"
)

func glyphWidth(glyph rune) int {
	switch {
	case glyph < ' ', glyph >= 0x7f && glyph < 0xa0:
		return 0
	case glyph < 0x7f:
		return 1
	}
	return displaywidth.Rune(glyph)
}

// Width returns the number of cells that text takes.
func Width(text string) int {
	width := 0
	for _, glyph := range text {
		width += glyphWidth(glyph)
	}
	return width
}

// Fit shortens text to a width, with an ellipsis. It is for outside text, such
// as a name: grille's own wording is written to fit.
func Fit(text string, width int) string {
	if Width(text) <= width {
		return text
	}
	if width < 1 {
		return ""
	}
	head, _ := cutAt(text, width-1)
	return head + "…"
}

func cutAt(text string, width int) (head, tail string) {
	for i, glyph := range text {
		if width -= glyphWidth(glyph); width < 0 {
			return text[:i], text[i:]
		}
	}
	return text, ""
}

// Wrap breaks text into lines at its newlines and plain spaces, so a
// no-break space holds French punctuation to its word.
func Wrap(text string, width int) []string {
	width = max(width, 2)
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		for {
			head, tail := cutAt(paragraph, width)
			if space := strings.LastIndexByte(head, ' '); tail != "" && tail[0] != ' ' && space > 0 {
				head, tail = head[:space], paragraph[space:]
			}
			lines = append(lines, head)
			if paragraph = strings.TrimLeft(tail, " "); paragraph == "" {
				break
			}
		}
	}
	return lines
}

// lookAlikes pairs an ASCII character with the glyphs that it stands for.
var lookAlikes = []string{
	"-─╌┄╍–—−╴╶", "=━═", "|│┃║╎┆▏▕", ".·∙…░", ":▒", "#█▓■▌▐", "\"▀«»“”", "'‘’", "_▁▂▃▄", "x×✕✗✖",
	"v✓↓▼▾", "^↑▲▴", "<←◀◂‹", ">→▶▸›⇒", "*●•★◆", "o○◦◯◇□œ", "OŒ", "aæ", "AÆ", "!⚠≠", "/╱", "\\╲", "X╳",
}

// plainGlyph returns the ASCII character that is nearest to a glyph.
func plainGlyph(glyph rune) rune {
	if glyph == rightHalf {
		return ' '
	}
	if glyph < utf8.RuneSelf {
		return glyph
	}
	for _, alike := range lookAlikes {
		if strings.ContainsRune(alike[1:], glyph) {
			return rune(alike[0])
		}
	}
	// Accented letters, superscripts and odd spaces decompose to plain ones.
	if base := norm.NFKD.String(string(glyph))[0]; base < utf8.RuneSelf {
		return rune(base)
	}
	switch {
	case glyph >= '─' && glyph <= '╿':
		return '+'
	case glyph >= '▀' && glyph <= '▟', glyph >= '⠁' && glyph <= '⣿':
		return '#'
	}
	return '?'
}
