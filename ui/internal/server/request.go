package server

import (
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
	g := r.route.Game
	if g == nil {
		return nil
	}
	offered := everyOption(g, r.route.Options)
	for name, value := range r.route.Options {
		i := slices.IndexFunc(offered, func(o screen.Option) bool { return o.Name == name })
		if i < 0 {
			return misuse("unexpected", "--"+name, "")
		}
		values := offered[i].Values
		if narrowed, found := g.AtTable[name]; found && r.route.Code != "" {
			values = narrowed
		}
		if !slices.Contains(values, value) && (!numeric(value) || !slices.ContainsFunc(values, numeric)) {
			return misuse("bad-value", name, value)
		}
	}
	return nil
}

// everyOption lists a game's options, then those that another choice would open.
func everyOption(g *board.Game, chosen match.Options) []screen.Option {
	all := g.Options(g.Defaults(chosen))
	for _, option := range slices.Clone(all) {
		for _, value := range option.Values {
			all = append(all, g.Options(g.Defaults(match.Options{option.Name: value}))...)
		}
	}
	return all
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
