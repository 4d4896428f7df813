package format

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"grille/game/internal/text"
)

var assignment = text.Pattern(`([\pL_]+)['"]?\s*(?::[ \w\[\]<>]+=|[=:])\s*([\[({])\s*[\[({]`)

func isAssigned(lines []source) bool {
	if !slices.ContainsFunc(lines, func(s source) bool { return strings.ContainsAny(s.text, "[({") }) {
		return false
	}
	all := assignment().FindAllStringSubmatch(documentOf(lines).text, maxDeclared)
	return slices.ContainsFunc(all, func(parts []string) bool { return sideOf(parts[1]) != "" })
}

// readAssigned reads lists as a program writes them, "rows = [[1, 2], [3]]",
// with any brackets, comments and a last comma.
func readAssigned(lines []source) Drafts {
	return func(yield func(Draft, error) bool) {
		comment, lastComma := regexp.MustCompile(`(#|//|%).*`), regexp.MustCompile(`,(\s*\])`)
		brackets := strings.NewReplacer("(", "[", ")", "]", "{", "[", "}", "]")
		lines = slices.Clone(lines)
		for i, s := range lines {
			lines[i].raw = brackets.Replace(comment.ReplaceAllString(s.raw, ""))
		}
		doc := documentOf(lines)
		doc.text = lastComma.ReplaceAllString(doc.text, " $1")
		var puzzle jsonPuzzle
		var draft Draft
		flush := func() bool {
			_, err := puzzle.fill(&draft)
			return yield(draft, err)
		}
		for _, at := range assignment().FindAllStringSubmatchIndex(doc.text, -1) {
			side := map[string]*json.RawMessage{"rows": &puzzle.rows, "columns": &puzzle.columns}[sideOf(doc.text[at[2]:at[3]])]
			if side == nil {
				continue
			}
			if *side != nil {
				if !flush() {
					return
				}
				puzzle, draft = jsonPuzzle{}, Draft{}
			}
			if draft.Line == 0 {
				draft.Line = doc.lineAt(at[0])
			}
			if json.NewDecoder(strings.NewReader(doc.text[at[4]:])).Decode(side) != nil {
				yield(draft, Fault(BadList, doc.lineAt(at[0])))
				return
			}
		}
		if draft.Line == 0 {
			yield(draft, Fault(Unrecognised, 0)) // the lists were all in comments
			return
		}
		flush()
	}
}
