package theme

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

// ToASCII replaces each glyph of a frame by the nearest in ASCII, and keeps its width.
func ToASCII(frame string) string {
	var plain strings.Builder
	plain.Grow(len(frame))
	for frame != "" {
		if frame[0] < utf8.RuneSelf {
			plain.WriteByte(frame[0])
			frame = frame[1:]
			continue
		}
		cluster, width := ansi.FirstGraphemeCluster(frame, ansi.GraphemeWidth)
		if glyph, _ := utf8.DecodeRuneInString(cluster); width > 0 {
			plain.WriteString(string(plainGlyph(glyph)) + strings.Repeat(" ", width-1))
		}
		frame = frame[len(cluster):]
	}
	return plain.String()
}

// lookAlikes pairs an ASCII character with the glyphs that it stands for.
var lookAlikes = []string{
	"-─╌┄╍–—−╴╶⁻", "=━═", "|│┃║╎┆▏▕", ".·∙…░", ":▒", "#█▓■▌▐", "\"▀«»“”", "'‘’", "_▁▂▃▄▅▆▇▔", "x×✕✗✖",
	"v✓↓▼▾", "^↑▲▴", "<←◀◂‹", ">→▶▸›⇒", "*●•★◆", "o○◦◯◇□œ°", "OŒ", "aæ", "AÆ", "!⚠≠", "/╱↗↙", "\\╲↖↘", "X╳",
	"+✚±", "uµ",
}

// plainGlyph returns the ASCII character that is nearest to a glyph beyond ASCII.
func plainGlyph(glyph rune) rune {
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
