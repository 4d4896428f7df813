package theme

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestEveryGlyphOfTheInterfaceHasALookAlike(t *testing.T) {
	seen := map[rune]bool{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if kind := filepath.Ext(path); err != nil || kind != ".go" && kind != ".json" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		text, err := os.ReadFile(path)
		for _, glyph := range string(text) {
			if glyph >= utf8.RuneSelf && !seen[glyph] {
				if seen[glyph] = true; plainGlyph(glyph) == '?' {
					t.Errorf("%s has %c, which would show as a question mark", path, glyph)
				}
			}
		}
		return err
	})
	if err != nil || len(seen) == 0 {
		t.Fatal(len(seen), err)
	}
}
