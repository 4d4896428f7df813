package boggle

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"grille/game"
	"grille/game/boggle"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/option"
)

// The values of options. The command line also gives those that are exported.
const (
	RandomDice = "random"
	AnyBoard   = "any"

	classic, sprint, untimed = "classic", "sprint", "untimed"
	realDice, auto           = "real", "auto"
	// own stands, in a record's options, for what came from a file or a code.
	own = "own"
)

// options are a round's, but for those that choose its dice, which [Custom.Shake] reads.
type options struct {
	dict, mode string
	time       seconds
	// least is the length of the shortest word, or 0 for the board's usual one.
	least int
}

var errNotAllowed = errors.New("not allowed")

func ask(f *option.Form) (o options) {
	option.Ask(f, option.Of[string]{Name: "words", Offer: []string{own}, Use: option.Fact})
	o.dict = option.Ask(f, option.Of[string]{
		Name: "dict", Offer: []string{auto, string(boggle.English), string(boggle.French)}, Label: labelled(!f.Has("words")),
	})
	option.Ask(f, option.Of[string]{Name: "shape", Parse: option.Text, Use: option.Fact})
	size := option.Ask(f, option.Of[string]{
		Name: "size", Offer: []string{"4", "5"}, Label: labelled(!f.Has("shape")),
		Word: func(_ i18n.Lang, side string) string {
			side = cmp.Or(f.Given["size"], side) // a player's own board has any
			return side + "×" + side
		},
	})
	o.mode, o.time = askTime(f)
	o.least, _ = strconv.Atoi(option.Ask(f, option.Of[string]{ // auto is 0
		Name: "min", Offer: []string{auto, "3", "4", "5"}, Parse: parseLeast, Label: option.IfUnusual, Word: wordLeast,
	}))
	option.Ask(f, option.Of[string]{
		Name: "rivals", Offer: slices.Concat([]string{noRivals}, strengths, []string{allRivals}), Label: option.IfUnusual,
		Use: option.If(o.mode != untimed, option.Unused),
	})
	dice := []string{realDice, map[string]string{"4": "en-classic", "5": "en-master"}[size], RandomDice}
	if o.dict == string(boggle.French) {
		dice = []string{realDice, RandomDice}
	}
	chosen := option.Ask(f, option.Of[string]{Name: "dice", Offer: dice, Parse: parseDice, Label: labelled(f.Given["dice"] == RandomDice)})
	option.Ask(f, option.Of[string]{Name: "boards", Offer: []string{"lively", AnyBoard}, Use: option.If(chosen != RandomDice, option.Unused), Label: option.Never})
	return o
}

func labelled(is bool) option.Labelling {
	if is {
		return option.Always
	}
	return option.Never
}

// askTime asks for the mode and the time. A time that is given decides the mode.
func askTime(f *option.Form) (mode string, length seconds) {
	modes, implied := []string{classic, sprint, untimed}, classic
	if given, err := parseSeconds(f.Given["time"]); err == nil && given == 0 && !f.AtTable {
		implied = untimed
	}
	if f.AtTable {
		modes = modes[:1]
	}
	label := option.IfUnusual
	if implied != classic {
		label = option.Always
	}
	mode = option.Ask(f, option.Of[string]{Name: "mode", Offer: modes, Default: implied, Use: option.If(!f.Has("time") && !f.AtTable, option.FlagOnly), Label: label})
	length = option.Ask(f, option.Of[seconds]{
		Name: "time", Offer: []seconds{60, 120, 180, 300, 600}, Default: 180, Parse: parseSeconds, Use: option.If(mode == classic, option.Unused),
		Word: func(_ i18n.Lang, s seconds) string {
			return strings.NewReplacer("m", " min", "s", " s").Replace(s.String())
		},
	})
	if f.Has("time") && (mode != implied || mode == classic && length == 0) {
		f.Refuse(&game.Error{Code: "time-and-mode", Details: map[string]string{"mode": mode}})
	}
	return mode, length
}

// longestLeast is the most that the shortest word can be made.
const longestLeast = 15

func parseLeast(text string) (string, error) {
	letters, err := strconv.Atoi(text)
	if err != nil || letters < 1 || letters > longestLeast {
		return "", errNotAllowed
	}
	return strconv.Itoa(letters), nil
}

func wordLeast(l i18n.Lang, value string) string {
	if value == auto {
		return l.T("boggle.option.min.auto")
	}
	return l.T("boggle.least", "n", value)
}

func parseDice(name string) (string, error) {
	if _, found := FindDice(name); !found {
		return "", errNotAllowed
	}
	return name, nil
}

// seconds are the length of a round.
type seconds int

func (s seconds) String() string {
	if s%60 == 0 {
		return strconv.Itoa(int(s/60)) + "m"
	}
	return strconv.Itoa(int(s)) + "s"
}

// parseSeconds reads a duration, minutes and seconds as on a clock, or a number of seconds.
func parseSeconds(text string) (seconds, error) {
	text = strings.Replace(strings.ReplaceAll(strings.ToLower(text), "min", "m"), ":", "m", 1)
	if strings.TrimRight(text, "0123456789") != text {
		text += "s"
	}
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 || d%time.Second != 0 || d > boggle.MaxSeconds*time.Second {
		return 0, errNotAllowed
	}
	return seconds(d / time.Second), nil
}

// daily shortens the round from Monday to Friday, and brings out the large
// board, whose words need four letters, at the weekend.
func daily(date time.Time, l i18n.Lang) match.Options {
	day := date.Weekday()
	options := match.Options{"dict": string(l), "size": "4", "mode": classic, "dice": realDice, "boards": "lively", "min": auto, "rivals": noRivals}
	options["time"] = [...]string{"3m", "5m", "4m", "3m", "3m", "2m", "4m"}[day]
	if day == time.Saturday || day == time.Sunday {
		options["size"] = "5"
	}
	return options
}
