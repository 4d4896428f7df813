package server

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"grille/game"
	"grille/ui/internal/app"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/option"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// A request is the command that a client gave after the host's name. It is only ever read as words.
type request struct {
	route            lobby.Route
	overrides        app.Overrides
	help, plain, bot bool
	// report, if set, names one to print, perhaps as JSON, instead of playing.
	report string
	json   bool
}

// parseRequest reads [GAME [ROOM]] and flags. Which flags there are depends on
// the game, so a first reading skips those that it does not know to find the game.
func parseRequest(command string, games board.Games, lang i18n.Lang) (request, error) {
	var r request
	err := r.parse(command, games, lang)
	return r, err
}

func (r *request) parse(command string, games board.Games, lang i18n.Lang) error {
	args, flags := strings.Fields(command), r.commonFlags()
	flags.ParseErrorsAllowlist.UnknownFlags = true
	for _, name := range []string{"json", "watch", "rated"} { // an unknown flag would take the next word as its value
		flags.Bool(name, false, "")
	}
	_ = flags.Parse(args) // the second reading reports any fault
	words := flags.Args()
	if r.help = r.help || flags.Arg(0) == "help"; r.help {
		return nil
	}
	if r.overrides.Lang != "" {
		lang = r.overrides.Lang
	}
	flags = r.commonFlags()
	switch words = append(words, "", ""); words[0] {
	case "", "lobby":
		return parse(flags, args, 1, lang)
	case "tournament", "link":
		if words[1] == "" {
			return misuse("needs-word", words[0])
		}
		code := &r.route.Tournament
		if words[0] == "link" {
			code = &r.route.Link
		}
		*code = widget.Fit(i18n.Plain(words[1]), 32)
		return parse(flags, args, 2, lang)
	}
	if reports[words[0]] != nil {
		return r.parseReport(flags, args, games, lang)
	}
	g, alias := findGame(games, words[0])
	if g == nil {
		return misuse("unknown-game", words[0])
	}
	option.AddFlags(flags, g.Read(g.Form(lang, nil)).Fields)
	flags.BoolVar(&r.route.Watch, "watch", false, "")
	flags.BoolVar(&r.route.Rated, "rated", false, "")
	seed := flags.Uint64("seed", 0, "")
	if err := parse(flags, args, 2, lang); err != nil {
		return err
	}
	r.route.Game, r.route.Code, r.route.Options = g, flags.Arg(1), option.Given(flags)
	if alias.Options != nil {
		r.route.Options = alias.With(r.route.Options)
	}
	if flags.Changed("seed") {
		if r.route.Seed = seed; r.route.Code != "" { // whoever chose it would know the puzzle
			return misuse("unexpected", "--seed")
		}
	}
	if r.route.Rated && r.route.Code == "" {
		return misuse("unexpected", "--rated")
	}
	form := g.Form(lang, r.route.Options)
	form.AtTable = r.route.Code != ""
	return g.Read(form).Err
}

// parseReport reads REPORT [GAME].
func (r *request) parseReport(flags *pflag.FlagSet, args []string, games board.Games, lang i18n.Lang) error {
	flags.BoolVar(&r.json, "json", false, "")
	if err := parse(flags, args, 2, lang); err != nil {
		return err
	}
	r.report = flags.Arg(0)
	switch r.route.Game, _ = findGame(games, flags.Arg(1)); {
	case flags.NArg() < 2:
	case r.report == "who" || r.report == "export":
		return misuse("unexpected", flags.Arg(1))
	case r.route.Game == nil:
		return misuse("unknown-game", flags.Arg(1))
	}
	return nil
}

func (r *request) commonFlags() *pflag.FlagSet {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.BoolVarP(&r.help, "help", "h", false, "")
	flags.BoolVar(&r.bot, "bot", false, "")
	flags.BoolVar(&r.plain, "plain", false, "")
	flags.BoolVar(&r.overrides.ASCII, "ascii", false, "")
	flags.Func("lang", "", among([]string{string(i18n.English), string(i18n.French)}, (*string)(&r.overrides.Lang)))
	flags.Func("theme", "", among(screen.ThemeSetting.Values, &r.overrides.Theme))
	return flags
}

// notAmong is the fault of a flag's value, and lists those that it takes.
type notAmong []string

func (notAmong) Error() string { return "not an allowed value" }

func among(allowed []string, value *string) func(string) error {
	return func(text string) error {
		if text = strings.ToLower(text); !slices.Contains(allowed, text) {
			return notAmong(allowed)
		}
		*value = text
		return nil
	}
}

// parse reads flags and at most some words, and gives its faults as codes.
func parse(flags *pflag.FlagSet, args []string, mostWords int, lang i18n.Lang) error {
	err := flags.Parse(args)
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			return misuse("unexpected", "-"+short)
		}
		return misuse("unexpected", "--"+unknown.GetSpecifiedName())
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return misuse("needs-value", bare.GetFlag().Name)
	}
	invalid, refused := errors.AsType[*pflag.InvalidValueError](err)
	switch allowed, listed := errors.AsType[notAmong](err); {
	case refused:
		fault := &game.Error{Code: "bad-value", Details: map[string]string{"name": invalid.GetFlag().Name, "value": invalid.GetValue()}}
		if listed {
			fault.Code, fault.Details["allowed"] = option.Refused, lang.Or(allowed)
		}
		return fault
	case err != nil:
		return misuse("unexpected", strings.Join(args, " "))
	case flags.NArg() > mostWords:
		return misuse("unexpected", flags.Arg(mostWords))
	}
	return nil
}

func findGame(games board.Games, name string) (*board.Game, board.Alias) {
	name = strings.ToLower(name)
	for _, g := range games {
		if i := slices.IndexFunc(g.Aliases, func(a board.Alias) bool { return a.Name == name }); i >= 0 {
			return g, g.Aliases[i]
		}
	}
	return games.Find(name), board.Alias{}
}

func misuse(code, name string) error {
	return &game.Error{Code: code, Details: map[string]string{"name": widget.Fit(i18n.Plain(name), 32)}}
}

// area is where the codes of the request's faults are worded.
func (r request) area(err error) string {
	if coded, ok := errors.AsType[*game.Error](err); ok && r.route.Game != nil && !i18n.English.Has("serve.error."+coded.Code) {
		return r.route.Game.ID
	}
	return "serve"
}

func usage(lang i18n.Lang, config Config) string {
	var names []string
	for _, g := range config.Games {
		names = append(names, g.ID)
		for _, alias := range g.Aliases {
			names = append(names, alias.Name)
		}
	}
	return lang.T("serve.usage", "command", config.Command, "games", lang.Or(names))
}
