package app

import (
	"sync"

	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

// Overrides are settings given on a command line, for one run. What is zero was not given.
type Overrides struct {
	Lang  i18n.Lang
	Theme string
	ASCII bool
}

// settings are the player's, under those of the command line. Jobs may read them too.
type settings struct {
	player    *store.Player
	overrides sync.Map
}

func newSettings(config Config) *settings {
	s, given := &settings{player: config.Player}, config.Overrides
	if given.Lang != "" {
		s.overrides.Store(screen.LanguageSetting.ID(), string(given.Lang))
	}
	if given.Theme != "" {
		s.overrides.Store(screen.ThemeSetting.ID(), given.Theme)
	}
	if given.ASCII {
		s.overrides.Store(screen.GlyphSetting.ID(), string(screen.ASCII))
	}
	return s
}

func (s *settings) Setting(name string) string {
	if value, overridden := s.overrides.Load(name); overridden {
		return value.(string)
	}
	return s.player.Setting(name)
}

func (m *Model) set(name, value string) {
	m.settings.overrides.Delete(name)
	m.config.Player.Set(name, value)
	m.restyle()
}
