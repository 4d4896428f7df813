package screen

import (
	"time"

	"grille/ui/internal/command"
	"grille/ui/internal/i18n"
	"grille/ui/internal/option"
	"grille/ui/internal/theme"
)

// The smallest terminal that is played on.
const (
	MinWidth  = 40
	MinHeight = 20
)

// An Env is one player's language, theme, room and settings. Pages only read
// it: the root changes it, and then sends [EnvChanged].
type Env struct {
	i18n.Lang
	option.Settings
	Theme *theme.Theme
	// Width and Height are the room for a page, between the title and the help line.
	Width, Height int
	// Remote is set for a player over SSH, who must never reach a file.
	Remote bool
	// Plain is set in line mode.
	Plain bool
	Now   func() time.Time
}

// Narrow reports whether there is room for one column only.
func (e *Env) Narrow() bool { return e.Width < 72 }

// InnerHeight is the height less a blank line above and below, where the window can spare them.
func (e *Env) InnerHeight() int {
	if e.Height < 22 {
		return e.Height
	}
	return e.Height - 2
}

// Bind is [command.Bind] for a page that takes no typing.
func (e *Env) Bind(commands []command.Command) []command.Command {
	return command.Bind(commands, e.Setting, func(string) bool { return false })
}

// Glyphs is a value of [GlyphSetting].
type Glyphs string

// The values of the settings that the terminal can decide.
const (
	Auto           = "auto"
	Unicode Glyphs = "unicode"
	ASCII   Glyphs = "ascii"
)

// The settings of the interface itself.
var (
	LanguageSetting   = option.Choice[i18n.Lang]{Area: "ui", Name: "lang", Values: []i18n.Lang{Auto, i18n.English, i18n.French}}
	ThemeSetting      = option.Choice[string]{Area: "ui", Name: "theme", Values: theme.Names()}
	BackgroundSetting = option.Choice[theme.Background]{Area: "ui", Name: "background", Values: []theme.Background{theme.Unknown, theme.Dark, theme.Light}}
	GlyphSetting      = option.Choice[Glyphs]{Area: "ui", Name: "glyphs", Values: []Glyphs{Auto, Unicode, ASCII}}
	BellSetting       = option.Switch{Area: "ui", Name: "bell", Default: true}
	ClockSetting      = option.Switch{Area: "ui", Name: "clock", Default: true}
	AnimationSetting  = option.Switch{Area: "ui", Name: "animation", Default: true}
)

// Settings lists them as the menu does.
func Settings() []option.Setting {
	return []option.Setting{LanguageSetting, ThemeSetting, BackgroundSetting, GlyphSetting, BellSetting, ClockSetting, AnimationSetting}
}
