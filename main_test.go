package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// forbidden says which imports the packages under a folder must do without.
var forbidden = []struct{ folder, imports, why string }{
	{`^game`, `^grille/(ui|levels)`, "imports point from ui to levels to game"},
	{`^levels`, `^grille/ui`, "imports point from ui to levels to game"},
	{`^game`, `^(os|time|net|log|syscall|embed|io/fs|path|database|math/rand|crypto/rand)(/|$)`, "an engine knows no file, clock or chance"},
	{`^game`, `^(charm\.land|github\.com|modernc\.org|codeberg\.org)/|^golang\.org/x/text/(language|message)`, "an engine knows no terminal or language"},
	{`^ui/internal/(match|room|club|store)(/|$)`, `^charm\.land/|^grille/ui/internal/(catalog|screen|widget|board|play|app)`, "it is handed its games, and has no interface"},
	{`^ui/internal/(command|option|screen|widget|frame|play|review|learn|plain|board|picker|export)$`, `^grille/(game/|levels|ui/internal/(catalog|board/))`, "the spine knows no particular game"},
	{`^ui/internal/(app|daily|stats|match|room|club|server|store|cli/verb)(/|$)`, `^grille/(game/|levels|ui/internal/board/)`, "it meets games only through the catalog"},
	{`^ui/internal/board/`, `^grille/ui/internal/(catalog|room|club|server|play|review|learn|app)`, "a board knows nothing of the page that shows it"},
	{`^ui/internal/(command|option|screen|widget|frame)$`, `^grille/ui/internal/store`, "only a page reads the store, through an interface of its own"},
}

var engine = regexp.MustCompile(`^(?:grille/)?game/(\w+)`)

func TestImportsPointOneWay(t *testing.T) {
	checked := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		folder := filepath.ToSlash(filepath.Dir(path))
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") || folder == "game/internal/corpus" {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range file.Imports {
			checked++
			if why := objection(folder, strings.Trim(spec.Path.Value, `"`)); why != "" {
				t.Errorf("%s imports %s: %s", path, spec.Path.Value, why)
			}
		}
		return nil
	})
	if err != nil || checked == 0 {
		t.Fatalf("checked %d imports: %v", checked, err)
	}
}

func objection(folder, imported string) string {
	if imported == "net/url" { // it only parses
		return ""
	}
	if own, other := engine.FindStringSubmatch(folder), engine.FindStringSubmatch(imported); own != nil && other != nil && other[1] != own[1] && other[1] != "internal" {
		return "no engine imports another"
	}
	for _, rule := range forbidden {
		if inside, _ := regexp.MatchString(rule.folder, folder); inside && regexp.MustCompile(rule.imports).MatchString(imported) {
			return rule.why
		}
	}
	return ""
}
