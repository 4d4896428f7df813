package sudoku

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/cli/verb"
)

// variantFields end every JSON result. A classic puzzle has neither.
type variantFields struct {
	Rules []string `json:"rules,omitempty"`
	Text  string   `json:"rules_text,omitempty"`
}

func variantOf(p sudoku.Puzzle) variantFields {
	if p.Classic() {
		return variantFields{Text: p.Text()}
	}
	return variantFields{p.RuleNames(), p.Text()}
}

func variantFlag(cmd *cobra.Command) *string {
	return verb.Choice(cmd, "variant", "", sudoku.Variants(), "sudoku-rule.flag")
}

// isInlineVariant reports whether an argument was meant as JSON, a link, an
// f-puzzles string or a Solo id.
func isInlineVariant(arg string) bool {
	// The pattern is sound, and is compiled only for an argument that is no file.
	meant, _ := regexp.MatchString(`^(\{|https?://|(www\.)?(f-puzzles\.com|sudokupad\.app)/|(fpuz\w*)?N4[IK]\S{12}|\d+[jkx]\w*[:#])`, arg)
	return meant
}

// writeRules names a variant's rules, and shows what its setter wrote.
func (it item) writeRules(env *verb.Env, reply *verb.Reply) {
	if names := it.Puzzle().RuleNames(); names != nil {
		reply.WriteString(env.T("sudoku-rule.list", "names", explain.VariantNames(env.Lang, names)) + "\n")
	}
	it.writeText(env, reply)
}

// writeText writes each line as a remark, so that the output reads back as a file of puzzles.
func (it item) writeText(env *verb.Env, reply *verb.Reply) {
	lines, rules := explain.Text(env.Lang, it.Puzzle()), it.Puzzle().Rules()
	drawn := slices.IndexFunc(rules, func(r sudoku.Rule) bool { return strings.HasPrefix(string(r.Kind), "drawn-") })
	if lines == nil && drawn >= 0 {
		lines = []string{explain.Rule(env.Lang, rules[drawn])}
	}
	for _, line := range lines {
		reply.WriteString("# " + strings.TrimSpace(line) + "\n")
	}
}

// faults returns an error that names the digits that break any rule, or nil.
func faults(env *verb.Env, p sudoku.Puzzle, line int) error {
	list, breaches := []error{conflicts(p, line)}, p.Breaches()
	for _, b := range breaches[:min(len(breaches), maxNamedConflicts)] {
		list = append(list, &game.Error{Code: "breach", Line: line, Details: map[string]string{"cause": explain.Breach(env.Lang, b)}})
	}
	return errors.Join(list...)
}
