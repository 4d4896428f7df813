package server

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"grille/game"
	"grille/ui/internal/app/lobby"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// A request is the command that a client gave after the host's name. It is only ever read as words.
type request struct {
	route     lobby.Route
	overrides map[string]string
	help      bool
	// words are its game and room, once known to be harmless.
	words string
}

// numeric reports whether a value is like 5 or 15x15, which a command may give beyond those on offer.
func numeric(value string) bool {
	return value != "" && len(value) <= len("100x100") && strings.Trim(value, "0123456789x") == ""
}

// parseRequest reads [GAME [ROOM]] and flags.
func parseRequest(command string, games []*board.Game) (request, error) {
	r := request{overrides: map[string]string{}, route: lobby.Route{Options: match.Options{}}}
	var words []string
	var flags [][2]string
	for args := strings.Fields(command); len(args) > 0; args = args[1:] {
		name, value, joined := strings.Cut(args[0], "=")
		switch {
		case name == "help" && len(words) == 0, name == "--help", name == "-h":
			r.help = true
		case !strings.HasPrefix(name, "--"):
			words = append(words, args[0])
		case name == "--ascii":
			r.overrides[screen.GlyphSetting.ID()] = "ascii"
		case name == "--watch":
			r.route.Watch = true
		default:
			if !joined && len(args) > 1 {
				value, args = args[1], args[1:]
			}
			flags = append(flags, [2]string{name[2:], strings.ToLower(value)})
		}
	}
	if err := r.takeWords(words, games); err != nil {
		return r, err
	}
	for _, flag := range flags {
		if err := r.takeFlag(flag[0], flag[1]); err != nil {
			return r, err
		}
	}
	return r, r.checkOptions()
}

func (r *request) takeWords(words []string, games []*board.Game) error {
	if len(words) == 0 {
		return nil
	}
	i := slices.IndexFunc(games, func(g *board.Game) bool { return strings.EqualFold(g.ID, words[0]) })
	if i < 0 {
		return misuse("unknown-game", words[0], "")
	}
	r.route.Game, r.words = games[i], games[i].ID
	if len(words) > 2 {
		return misuse("unexpected", words[2], "")
	}
	if len(words) == 2 {
		r.route.Code = words[1]
		r.words += " " + i18n.Plain(words[1])
	}
	return nil
}

func (r *request) takeFlag(name, value string) error {
	for _, setting := range []screen.Option{screen.LanguageSetting, screen.ThemeSetting} {
		if name == setting.Name {
			if value == "auto" || !slices.Contains(setting.Values, value) {
				return misuse("bad-value", name, value)
			}
			r.overrides[setting.ID()] = value
			return nil
		}
	}
	switch {
	case r.route.Game == nil:
		return misuse("unexpected", "--"+name, "")
	case name == "clock" && r.route.Game.Duel && r.route.Code != "":
		clock, err := time.ParseDuration(value)
		if r.route.Clock = clock; err != nil || clock < time.Second || clock > 24*time.Hour {
			return misuse("bad-value", name, value)
		}
	default:
		r.route.Options[name] = value
	}
	return nil
}

// checkOptions lets through only what a game offers, and numbers, so never the name of a file.
func (r *request) checkOptions() error {
	for _, name := range slices.Sorted(maps.Keys(r.route.Options)) {
		option, found := r.findOption(name)
		if !found {
			return misuse("unexpected", "--"+name, "")
		}
		value := r.route.Options[name]
		allowed := slices.Contains(option.Values, value) || numeric(value) && slices.ContainsFunc(option.Values, numeric)
		if narrowed, found := r.route.Game.AtTable[name]; found && r.route.Code != "" {
			allowed = slices.Contains(narrowed, value)
		}
		if !allowed {
			return misuse("bad-value", name, value)
		}
	}
	return nil
}

// findOption also finds one that another choice opens, as an endless nonogram
// has a level, and makes that choice unless the command has made its own.
func (r *request) findOption(name string) (option screen.Option, found bool) {
	g := r.route.Game
	among := func(chosen match.Options) bool {
		options := g.Options(g.Defaults(chosen))
		i := slices.IndexFunc(options, func(o screen.Option) bool { return o.Name == name })
		if found = i >= 0; found {
			option = options[i]
		}
		return found
	}
	if among(r.route.Options) {
		return option, true
	}
	for _, other := range g.Options(g.Defaults(nil)) {
		for _, value := range other.Values {
			if among(match.Options{other.Name: value}) {
				r.route.Options[other.Name] = cmp.Or(r.route.Options[other.Name], value)
				return option, true
			}
		}
	}
	return option, false
}

func misuse(code, name, value string) error {
	return &game.Error{Code: code, Details: map[string]string{"name": screen.Fit(name, 32), "value": screen.Fit(value, 32)}}
}

func usage(lang i18n.Lang, config Config) string {
	var names []string
	for _, g := range config.Games {
		names = append(names, g.ID)
	}
	return lang.T("serve.usage", "command", config.Command, "games", lang.Or(names))
}

// zoneOf returns the time zone that TZ names, such as Europe/Paris, or the host's own.
func zoneOf(tz string) *time.Location {
	// LoadLocation refuses a path that leads out of the zones' folder.
	if name := strings.TrimPrefix(tz, ":"); name != "" {
		if zone, err := time.LoadLocation(name); err == nil {
			return zone
		}
	}
	return time.Local
}
