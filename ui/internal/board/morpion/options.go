package morpion

import (
	"cmp"
	"slices"
	"strconv"
	"time"

	"grille/game"
	"grille/game/morpion"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
)

// options are the choices of a new game.
type options struct {
	rules morpion.Rules
	// opponent is human, or a rung of the ladder.
	opponent       morpion.Level
	computerStarts bool
	clock          match.TimeControl
	// day, if set, is the date of a daily puzzle.
	day string
}

const human morpion.Level = "human"

// A size is a board's. The zero value is the menu's "custom".
type size board.Size

func (s size) String() string {
	if s == (size{}) {
		return "custom"
	}
	return board.Size(s).String()
}

// A preset is a board that the menu offers, with the length to align on it.
type preset struct {
	size
	align int
}

var presets = []preset{{size{3, 3}, 3}, {size{6, 5}, 4}, {size{15, 15}, 5}}

// A clock is a time control, or "none".
type clock match.TimeControl

func (c clock) String() string { return cmp.Or(match.TimeControl(c).String(), "none") }

func minutes(base, increment time.Duration) clock {
	return clock{base * time.Minute, increment * time.Second}
}

// days is a clock of so many days for each move.
func days(n time.Duration) clock { return clock{n * 24 * time.Hour, n * 24 * time.Hour} }

// ask declares the options.
func ask(f *option.Form) (o options) {
	o.rules = askRules(f)
	opponents := []morpion.Level{human}
	if !f.AtTable {
		opponents = append(opponents, morpion.Ladder()...)
	}
	opponent := option.Of[morpion.Level]{Name: "opponent", Offer: opponents, Default: morpion.Medium, Advice: nextRungAdvice(f, o.rules)}
	if f.AtTable {
		opponent.Label = option.Never
	}
	o.opponent = option.Ask(f, opponent)
	o.computerStarts = option.Ask(f, option.Of[string]{
		Name: "first", Offer: []string{"you", "computer"}, Use: option.If(o.opponent != human, option.Unused), Label: option.Never,
	}) == "computer"
	clocks := []clock{{}, minutes(1, 0), minutes(3, 2), minutes(5, 3), minutes(10, 5), minutes(30, 0)}
	if f.AtTable {
		clocks = append(clocks, days(1), days(3), days(7))
	}
	o.clock = match.TimeControl(option.Ask(f, option.Of[clock]{
		Name: "clock", Offer: clocks, Label: option.IfUnusual,
		Parse: func(text string) (clock, error) {
			control, err := match.ParseTimeControl(text)
			return clock(control), err
		},
	}))
	o.day = option.Ask(f, option.Of[string]{Name: "day", Parse: option.Text, Use: option.Fact, Label: option.Never})
	option.Ask(f, option.Of[string]{Name: "win-in", Parse: option.Text, Use: option.Fact,
		Word: func(l i18n.Lang, moves string) string { return l.T("morpion-learn.win-in", "n", moves) }})
	return o
}

func askRules(f *option.Form) morpion.Rules {
	sides := option.Of[size]{Name: "board", Offer: []size{presets[0].size, presets[1].size, presets[2].size, {}}, Parse: parseSize}
	// Another flag may call for a board, whatever the last one was.
	switch align, _ := strconv.Atoi(f.Given["align"]); {
	case f.Has("board"):
	case f.Has("width", "height"):
		sides.Offer = []size{{}}
	case align > 0:
		sides.Offer = []size{boardFor(align)}
	case f.Has("rule", "opening"):
		sides.Offer = []size{presets[2].size}
	}
	chosen := option.Ask(f, sides)
	custom := chosen == size{}
	side := func(name string) int {
		return option.Ask(f, option.Of[int]{
			Name: name, Offer: numbers(morpion.MaxSide), Default: 10, Use: option.If(custom, option.Unused), Label: option.Never,
		})
	}
	if width, height := side("width"), side("height"); custom {
		chosen = size{width, height}
	}
	align := option.Of[int]{
		Name: "align", Offer: numbers(max(chosen.Width, chosen.Height)), Default: usualAlign(chosen), Parse: strconv.Atoi,
		Use:  option.If(custom, option.FlagOnly),
		Word: func(l i18n.Lang, n int) string { return l.T("morpion.in-a-row", "n", strconv.Itoa(n)) },
	}
	if chosen == presets[0].size {
		align.Label = option.IfUnusual
	}
	length := option.Ask(f, align)
	rules, err := morpion.NewRules(chosen.Width, chosen.Height, cmp.Or(length, -1))
	if err != nil {
		f.Refuse(err)
		rules, _ = morpion.NewRules(3, 3, 3) // for the rest of the form to be read
	}
	return askClubRules(f, rules)
}

func askClubRules(f *option.Form, rules morpion.Rules) morpion.Rules {
	_, unfit := rules.With(morpion.Renju, morpion.Pro)
	use := func(name string) option.Use { return option.If(unfit == nil || f.Has(name), option.Unused) }
	rule := option.Ask(f, option.Of[morpion.Rule]{Name: "rule", Offer: morpion.AllRules(), Use: use("rule"), Label: option.IfUnusual})
	opening := option.Ask(f, option.Of[morpion.Opening]{Name: "opening", Offer: morpion.Openings(), Use: use("opening"), Label: option.IfUnusual})
	played, err := rules.With(rule, opening)
	if err != nil {
		f.Refuse(err)
		return rules
	}
	return played
}

func numbers(most int) (all []int) {
	for n := morpion.MinSide; n <= min(most, morpion.MaxSide); n++ {
		all = append(all, n)
	}
	return all
}

// boardFor returns a board that suits a length to align.
func boardFor(align int) size {
	if i := slices.IndexFunc(presets, func(p preset) bool { return align <= p.align }); i >= 0 {
		return presets[i].size
	}
	return size{morpion.MaxSide, morpion.MaxSide}
}

func usualAlign(s size) int {
	if i := slices.IndexFunc(presets, func(p preset) bool { return p.size == s }); i >= 0 {
		return presets[i].align
	}
	return min(s.Width, s.Height, 5)
}

func parseSize(text string) (size, error) {
	rules, err := ReadRules(text, 0)
	return size(board.SizeOf(rules)), err
}

// ReadRules reads a size, written WxH or as one side. For align, see [morpion.NewRules].
func ReadRules(size string, align int) (morpion.Rules, error) {
	sides, ok := board.ParseSize(size)
	if !ok {
		return morpion.Rules{}, &game.Error{Code: "bad-size", Details: map[string]string{"value": size}}
	}
	return morpion.NewRules(sides.Width, sides.Height, align)
}

// recorded returns the options as a record keeps them.
func (o options) recorded() match.Options {
	kept := match.Options{"board": board.SizeOf(o.rules).String(), "align": strconv.Itoa(o.rules.Align()), "opponent": string(o.opponent)}
	if rule := o.rules.Rule(); rule != morpion.Freestyle {
		kept["rule"] = string(rule)
	}
	if opening := o.rules.Opening(); opening != morpion.Free {
		kept["opening"] = string(opening)
	}
	if o.clock.Timed() {
		kept["clock"] = o.clock.String()
	}
	return kept
}
