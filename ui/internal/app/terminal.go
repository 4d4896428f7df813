package app

import (
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/i18n"
	"grille/ui/internal/narrow"
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// The most of a terminal that is drawn on, which bounds a frame's memory.
const (
	MaxWidth  = 500
	MaxHeight = 200
)

// terminal is what is known of the player's.
type terminal struct {
	width, height int
	profile       colorprofile.Profile
	background    theme.Background
	// colourless is set when the environment asks for no colour, and ascii when Unicode would not show straight.
	colourless, ascii bool
}

// guessTerminal holds until, and unless, the terminal tells better.
func guessTerminal(getenv func(string) string) terminal {
	t := terminal{width: 80, height: 24, profile: colorprofile.ANSI256, background: theme.Unknown}
	if colours := getenv("COLORFGBG"); strings.HasSuffix(colours, ";15") || strings.HasSuffix(colours, ";7") {
		t.background = theme.Light
	} else if colours != "" {
		t.background = theme.Dark
	}
	wide, _ := strconv.ParseBool(getenv(narrow.Variable)) // false when unset
	t.colourless = Colourless(getenv)
	t.ascii = antique(getenv("TERM")) || !i18n.Unicode(getenv) || wide
	return t
}

// antique reports whether TERM names one of DEC's terminals, such as vt100.
func antique(name string) bool {
	return strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte")
}

// Colourless reports whether an environment asks for no colour.
func Colourless(getenv func(string) string) bool {
	name := getenv("TERM")
	return getenv("NO_COLOR") != "" || getenv("CLICOLOR") == "0" && getenv("CLICOLOR_FORCE") == "" ||
		antique(name) || strings.HasSuffix(name, "-mono") || strings.HasSuffix(name, "-m")
}

// resize ignores a terminal that reports no size.
func (t *terminal) resize(width, height int) {
	if width > 0 && height > 0 {
		t.width, t.height = min(width, MaxWidth), min(height, MaxHeight)
	}
}

// update takes what the terminal says of itself, and reports whether that is news.
func (t *terminal) update(msg tea.Msg) (changed bool) {
	before := *t
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		t.resize(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		if t.background = theme.Light; msg.IsDark() {
			t.background = theme.Dark
		}
	case tea.ColorProfileMsg:
		t.profile = msg.Profile
	case tea.CursorPositionMsg:
		t.ascii = t.ascii || msg.X > 1
	}
	return *t != before
}

// probeWidth writes a line-drawing glyph and asks where the cursor is. An East
// Asian terminal makes it two cells wide, and a Latin-1 one three characters.
func (m *Model) probeWidth() tea.Cmd {
	if m.terminal.ascii || screen.GlyphSetting.In(m.env) != screen.Auto {
		return nil
	}
	return tea.Sequence(tea.Raw("\r─"+ansi.RequestCursorPositionReport+"\r"+ansi.EraseLineRight), tea.ClearScreen)
}

func (t terminal) depth() theme.Depth {
	switch {
	case t.colourless, t.profile < colorprofile.ANSI:
		return theme.NoColour
	case t.profile == colorprofile.ANSI:
		return theme.Colours16
	case t.profile == colorprofile.ANSI256:
		return theme.Colours256
	}
	return theme.TrueColour
}

func (m *Model) tooSmall() bool {
	return !m.config.Plain && (m.terminal.width < screen.MinWidth || m.terminal.height < screen.MinHeight)
}

// restyle brings the env up to date with the terminal and the settings, and tells the pages.
func (m *Model) restyle() {
	env, t := m.env, m.terminal
	if env.Lang = screen.LanguageSetting.In(env); env.Lang == screen.Auto {
		env.Lang = i18n.Detect(m.config.Getenv)
	}
	if chosen := screen.BackgroundSetting.In(env); chosen != theme.Unknown {
		t.background = chosen
	}
	if chosen := screen.GlyphSetting.In(env); chosen != screen.Auto {
		t.ascii = chosen == screen.ASCII
	}
	if env.Theme != nil && t.ascii && !env.Theme.ASCII {
		m.effects = append(m.effects, tea.ClearScreen) // wide glyphs have spilled where the renderer does not know
	}
	env.Theme = theme.New(screen.ThemeSetting.In(env), t.background, t.depth(), t.ascii)
	env.Width, env.Height = max(t.width, screen.MinWidth), max(t.height, screen.MinHeight)-2
	m.stale, m.help = true, drawnHelp{}
	for _, l := range m.stack {
		m.tell(l, screen.EnvChanged{})
	}
}
