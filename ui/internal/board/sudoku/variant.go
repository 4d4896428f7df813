package sudoku

import (
	"context"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/game"
	"grille/game/sudoku"
	"grille/ui/internal/board"
	"grille/ui/internal/board/sudoku/explain"
	"grille/ui/internal/board/sudoku/picture"
	"grille/ui/internal/daily"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const classic = "classic"

func variantName(l i18n.Lang, name string) string {
	if name == classic {
		return l.T("sudoku.classic")
	}
	return explain.VariantName(l, name)
}

// dailyVariant goes round a list that never changes, so that past days keep their puzzles.
// With eight, each comes on every day of the week in turn.
func dailyVariant(day time.Time, l i18n.Lang) match.Options {
	variants := [...]string{"killer", "thermo", "jigsaw", "kropki", "diagonal", "arrow", "windoku", "anti-knight"}
	options := dailyClassic(day, l)
	options[variantKey] = variants[uint(daily.DateOf(day))%uint(len(variants))]
	return options
}

// samples are a puzzle of each variant at each size, for the menu to show.
//
//go:generate sh -c "for v in killer jigsaw diagonal windoku thermo arrow kropki anti-knight; do for n in 4 6 9 12; do [ $DOLLAR{v} = windoku -a $DOLLAR{n} != 9 ] || go run grille sudoku generate --variant $DOLLAR{v} --size $DOLLAR{n} --level easy --seed 1; done; done > samples.jsonl"
//go:embed samples.jsonl
var samples string

var samplePuzzles = sync.OnceValue(func() (puzzles []sudoku.Puzzle) {
	for record := range sudoku.ReadAll(strings.NewReader(samples)) {
		puzzles = append(puzzles, record.Puzzle())
	}
	return puzzles
})

func variantSample(r sudoku.Recipe) sudoku.Puzzle {
	for _, p := range samplePuzzles() {
		if p.Size() == r.Size && slices.Contains(p.RuleNames(), r.Variant) {
			return p
		}
	}
	return sample(r.Size)
}

// signatures are the techniques that each variant's lesson shows. Its drills are on the first.
var signatures = map[string][]string{
	"killer": {"cage-combination", "innie"}, "jigsaw": {"leftovers"}, "diagonal": {"common-peer"}, "windoku": {"common-peer"},
	"thermo": {"thermo-bounds"}, "arrow": {"arrow-bounds"}, "kropki": {"dot-elimination"}, "anti-knight": {"knight-elimination"},
}

// firstSize is that of the game that a lesson leads into.
const firstSize = 6

func variantTopics(l i18n.Lang) (list []board.Topic) {
	for _, name := range sudoku.Variants() {
		size := max(sudoku.VariantSizes(name)[0], firstSize)
		list = append(list, board.Topic{
			Code: name, Title: variantName(l, name), Group: l.T("sudoku-learn.variants"), About: explain.VariantLesson(l, name), HasLesson: true, HasDrills: true,
			FirstGame: match.Options{variantKey: name, sizeKey: strconv.Itoa(size), levelKey: string(sudoku.Easy)},
		})
	}
	return list
}

// dealsPerDrill is how many puzzles are dealt in search of one that calls for a technique.
const dealsPerDrill = 100

// variantDrill returns a variant's nth drill on a technique.
func variantDrill(ctx context.Context, variant, technique string, n int) (d *sudoku.Drill, err error) {
	all := sudoku.VariantTechniques()
	r := sudoku.Recipe{Variant: variant, Level: all[slices.IndexFunc(all, func(t sudoku.Technique) bool { return t.Code == technique })].Level}
	for try := range dealsPerDrill {
		r.Seed = uint64(n*dealsPerDrill + try)
		p, err := sudoku.Generate(ctx, r)
		if err != nil {
			return nil, err
		}
		// Filling the last cell of a cage or of a line teaches nothing, whereas an innie always fills one.
		if d, err = sudoku.NewDrill(ctx, p, technique); err == nil && (len(d.Step().Place) == 0 || technique == "innie") {
			return d, nil
		}
	}
	return nil, &game.Error{Code: "no-drill"}
}

// ruleLines are a puzzle's rules, then what its setter wrote.
func (g *grid) ruleLines() []string {
	return slices.Concat(explain.Rules(g.env.Lang, g.Givens), explain.Text(g.env.Lang, g.Givens))
}

func (g *grid) openRules() tea.Cmd {
	env, lines, key := g.env, g.ruleLines(), g.ruleKey()
	title := screen.Title{Name: env.T("sudoku.name"), Detail: env.T("sudoku-learn.rules")}
	return screen.Push(widget.NewTextPage(env, title, func(width int) string {
		blocks := []string{widget.Flow(key, 3, width)}
		for _, line := range lines {
			blocks = append(blocks, widget.Paragraph(env.Theme.Text, line, min(width, 72)))
		}
		return widget.Column(lipgloss.Left, 1, blocks...)
	}))
}

// ruleKey names the looks that could be taken for one another.
func (g *grid) ruleKey() (entries []string) {
	for _, r := range g.Givens.Rules() {
		look := picture.Sample(g.env.Theme, r)
		if look == "" {
			continue
		}
		name := explain.VariantName(g.env.Lang, string(r.Kind))
		if key := "sudoku-board.look." + string(r.Kind); g.env.Has(key) {
			name = g.env.T(key, "value", strconv.Itoa(r.Value))
		}
		if entry := look + " " + g.env.Theme.Muted.Cell(name); !slices.Contains(entries, entry) {
			entries = append(entries, entry)
		}
	}
	return entries
}

// rulesHere spells out the rules on the cursor's cell, or else the puzzle's, as far as there is room.
func (g *grid) rulesHere(width, height int) string {
	sentences, ink := explain.RulesAt(g.env.Lang, g.State, g.cursor.Cell), g.env.Theme.Text
	if len(sentences) > 0 && height == 1 { // the last has a cage's combinations
		return ink.Render(widget.Fit(sentences[len(sentences)-1], width))
	}
	if sentences == nil {
		sentences, ink = explain.Rules(g.env.Lang, g.Givens), g.env.Theme.Muted
	}
	var blocks []string
	for _, sentence := range sentences {
		if block := widget.Paragraph(ink, sentence, width); widget.Height(block) <= height {
			blocks, height = append(blocks, block), height-widget.Height(block)
		}
	}
	return widget.Column(lipgloss.Left, 0, blocks...)
}

// sayRules is the rules, then every clue with its cells.
func (g *grid) sayRules() string {
	lines := g.ruleLines()
	for _, r := range g.Givens.Rules() {
		if len(r.Cells) > 0 {
			lines = append(lines, g.sayRule(r))
		}
	}
	return strings.Join(lines, "\n")
}

// sayRule adds the cells, which an eye would get from the picture.
func (g *grid) sayRule(r sudoku.Rule) string {
	words := explain.Rule(g.env.Lang, r)
	if slices.ContainsFunc(r.Cells, func(c game.Cell) bool { return !strings.Contains(words, g.env.Cell(c)) }) {
		words += " " + g.env.T("sudoku-board.say.cells", "cells", g.env.Cells(r.Cells))
	}
	return words
}
