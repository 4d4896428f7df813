package ui_test

import (
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	markdownCode    = regexp.MustCompile("(?ms)^```.*?^```")
	markdownLink    = regexp.MustCompile(`\]\(([^)#:]*)(?:#([^)]*))?\)`) // no colon, so no web address
	markdownHeading = regexp.MustCompile(`(?m)^#+ (.*)`)
	notInAnchor     = regexp.MustCompile(`[^\pL\pN _-]`)
)

// The manual's links must hold in the repository, and in the packages too.
func TestManualLinks(t *testing.T) {
	pages, _ := filepath.Glob("../docs/*.md")
	if len(pages) == 0 {
		t.Fatal("the manual has no pages")
	}
	packaging := readProse(t, "../.goreleaser.yml")
	for _, page := range append(pages, "../README.md") {
		page = filepath.ToSlash(page)
		for _, link := range markdownLink.FindAllStringSubmatch(readProse(t, page), -1) {
			target, anchor := page, link[2]
			if link[1] != "" {
				target = path.Join(path.Dir(page), link[1])
			}
			name := strings.TrimPrefix(target, "../")
			switch _, err := os.Stat(target); {
			case err != nil:
				t.Errorf("%s links to %s, which does not exist", page, name)
			case anchor != "" && !slices.Contains(anchorsOf(readProse(t, target)), anchor):
				t.Errorf("%s links to #%s, which is no heading of %s", page, anchor, name)
			case !strings.HasPrefix(name, "docs/") && !strings.Contains(packaging, "/usr/share/doc/grille/"+name):
				t.Errorf("%s links to %s, which the packages leave out", page, name)
			}
		}
	}
}

// readProse returns a file without its blocks of code.
func readProse(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return markdownCode.ReplaceAllString(string(text), "")
}

func anchorsOf(prose string) []string {
	var anchors []string
	for _, heading := range markdownHeading.FindAllStringSubmatch(prose, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-"))
	}
	return anchors
}
