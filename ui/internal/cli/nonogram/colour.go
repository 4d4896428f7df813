package nonogram

import (
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grille/game/nonogram"
	"grille/ui/internal/board/nonogram/words"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

// colourCount is the value of a --colours flag.
type colourCount int

func coloursFlag(cmd *cobra.Command) *colourCount {
	colours := colourCount(1)
	cmd.Flags().Var(&colours, "colours", "nonogram-colour.flag.colours")
	return &colours
}

func (c *colourCount) Type() string   { return "1-" + strconv.Itoa(nonogram.MaxColours) }
func (c *colourCount) String() string { return strconv.Itoa(int(*c)) }

func (c *colourCount) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 || n > nonogram.MaxColours {
		return strconv.ErrRange
	}
	*c = colourCount(n)
	return nil
}

// formatFlag adds --format, and returns what prints a puzzle in it.
func formatFlag(env *verb.Env, cmd *cobra.Command) func(*nonogram.Puzzle) error {
	format := verb.Choice(cmd, "format", "non", []string{"non", "xml"}, "nonogram-colour.flag.format")
	return func(p *nonogram.Puzzle) error {
		write := p.Non
		if *format == "xml" {
			write = p.XML
		}
		_, err := io.WriteString(env.Out, write())
		return err
	}
}

type colourRecord struct {
	Char string `json:"char"`
	RGB  string `json:"rgb"`
}

func colourRecords(p *nonogram.Puzzle) (records []colourRecord) {
	for _, c := range p.Palette() {
		records = append(records, colourRecord{string(rune(c.Char)), c.Hex()})
	}
	return records
}

// symbols returns the character of each colour, the background first.
func symbols(p *nonogram.Puzzle) string {
	if p.Palette() == nil {
		return ".#"
	}
	all := []byte{'.'}
	for _, c := range p.Palette() {
		all = append(all, c.Char)
	}
	return string(all)
}

// legend is a line that says what each character of a colour grid stands for.
func legend(l i18n.Lang, p *nonogram.Puzzle) string {
	var keys []string
	for i, c := range p.Palette() {
		keys = append(keys, string(rune(c.Char))+" = "+words.Colour(l, p.Palette(), i+1))
	}
	if keys == nil {
		return ""
	}
	return strings.Join(keys, ", ") + "\n"
}
