package screen

import (
	"slices"
	"strings"

	"grille/ui/internal/i18n"
	"grille/ui/internal/theme"
)

// An Option is a choice among a few values, the first of them its default.
type Option struct {
	// Area is the message area, a game's id or "ui". The label is the message
	// AREA.option.NAME, and a value's is AREA.option.NAME.VALUE if there is one.
	Area, Name string
	Values     []string
	// Default replaces the first value as the default.
	Default string
}

// The settings of the interface itself.
var (
	LanguageSetting   = Option{Area: "ui", Name: "lang", Values: []string{"auto", "en", "fr"}}
	ThemeSetting      = Option{Area: "ui", Name: "theme", Values: theme.Names()}
	BackgroundSetting = Option{Area: "ui", Name: "background", Values: []string{"auto", "dark", "light"}}
	GlyphSetting      = Option{Area: "ui", Name: "glyphs", Values: []string{"unicode", "ascii"}}
	BellSetting       = Option{Area: "ui", Name: "bell", Values: []string{"on", "off"}}
)

// ID is the name that the option is stored under.
func (o Option) ID() string { return o.Area + "." + o.Name }

// Or returns value if the option offers it, and its default otherwise.
func (o Option) Or(value string) string {
	switch {
	case slices.Contains(o.Values, value):
		return value
	case slices.Contains(o.Values, o.Default):
		return o.Default
	}
	return o.Values[0]
}

// Next returns the value that is steps after another, wrapping round.
func (o Option) Next(value string, steps int) string {
	n := len(o.Values)
	return o.Values[((slices.Index(o.Values, value)+steps)%n+n)%n]
}

// Label words the option's name.
func (o Option) Label(l i18n.Lang) string { return l.T(o.Area + ".option." + o.Name) }

// Word words one of the option's values.
func (o Option) Word(l i18n.Lang, value string) string {
	for _, key := range []string{o.Area + ".option." + o.Name + "." + value, "ui.value." + value} {
		if l.Has(key) {
			return l.T(key)
		}
	}
	return strings.ReplaceAll(i18n.Plain(value), "x", "×")
}

// Setting returns the player's choice for an option.
func (s *Session) Setting(o Option) string {
	if value, overridden := s.Overrides[o.ID()]; overridden {
		return o.Or(value)
	}
	return o.Or(s.Player.Setting(o.ID()))
}

// Set stores the player's choice for an option.
func (s *Session) Set(o Option, value string) {
	delete(s.Overrides, o.ID())
	s.Player.Set(o.ID(), value)
	s.restyle()
}

// SettingItem returns a line of a list that changes a setting.
func (s *Session) SettingItem(o Option) Item {
	value := s.Setting(o)
	return Item{
		Label:  o.Label(s.Lang),
		Value:  o.Word(s.Lang, value),
		Change: func(steps int) { s.Set(o, o.Next(value, steps)) },
	}
}

func (s *Session) restyle() {
	if s.Lang = i18n.Lang(s.Setting(LanguageSetting)); s.Lang == "auto" {
		s.Lang = i18n.Detect(s.Getenv)
	}
	dark, known, depth := s.dark, s.backgroundKnown, s.depth
	if chosen := s.Setting(BackgroundSetting); chosen != "auto" {
		dark, known = chosen == "dark", true
	}
	if s.Getenv("NO_COLOR") != "" {
		depth = theme.NoColour
	}
	s.Theme = theme.New(s.Setting(ThemeSetting), dark, depth, s.Setting(GlyphSetting) == "ascii")
	if !known {
		s.Theme = s.Theme.Hedged()
	}
}

// lightByEnvironment is the guess until, and unless, the terminal tells its colour.
func lightByEnvironment(getenv func(string) string) bool {
	colours := getenv("COLORFGBG")
	return strings.HasSuffix(colours, ";15") || strings.HasSuffix(colours, ";7")
}
