package command

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
)

// SettingOf names the setting that holds a player's own key for a command.
func SettingOf(id string) string { return "keys." + id }

// Rebindable reports whether a player may give the command a key.
func (c Command) Rebindable() bool { return c.Family == "" && c.In&(LinesOnly|Nowhere) == 0 }

// Rebound returns the command with the player's own key, if there is one. That
// key replaces the characters; arrows, Enter and their like stay.
func (c Command) Rebound(setting func(name string) string) Command {
	if own := setting(SettingOf(c.ID)); own != "" && c.Rebindable() {
		kept := slices.DeleteFunc(slices.Clone(c.Keys), func(key string) bool { return key == own || IsCharacter(key) })
		c.Keys = append([]string{own}, kept...)
	}
	return c
}

// Bind gives commands the keys that reach them: the player's own, less those
// that a page takes as typing, and those that an earlier command has. A command
// that loses its main key to another is left out, as that one stands for it.
func Bind(commands []Command, setting func(name string) string, types func(key string) bool) []Command {
	bound, taken := make([]Command, 0, len(commands)), make(map[string]bool, 2*len(commands))
	lost := func(key string) bool { return taken[key] || types(key) }
	for _, c := range commands {
		c = c.Rebound(setting)
		if len(c.Keys) > 0 && taken[c.Keys[0]] {
			continue
		}
		c.Keys = slices.DeleteFunc(slices.Clone(c.Keys), lost)
		for _, key := range c.Keys {
			taken[key] = true
		}
		bound = append(bound, c)
	}
	return bound
}

// Clash returns another command that has a key, among some that are offered together.
func Clash(together []Command, id, key string, setting func(name string) string) (other Command, found bool) {
	for _, c := range together {
		if c.ID != id && c.In&Nowhere == 0 && slices.Contains(c.Rebound(setting).Keys, key) {
			return c, true
		}
	}
	return other, false
}

// IsCharacter reports whether a key's name is the one character that it types.
func IsCharacter(key string) bool { return utf8.RuneCountInString(key) == 1 }

// IsLetter reports whether a key types a letter.
func IsLetter(key string) bool {
	first, _ := utf8.DecodeRuneInString(key)
	return IsCharacter(key) && unicode.IsLetter(first)
}

// Normal returns the plain key for the ways that terminals have of sending it.
func Normal(press tea.KeyPressMsg) tea.KeyPressMsg {
	switch press.String() {
	case "ctrl+h", "shift+backspace":
		return tea.KeyPressMsg{Code: tea.KeyBackspace}
	case "shift+enter":
		return tea.KeyPressMsg{Code: tea.KeyEnter}
	case "shift+space":
		return tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
	}
	return press
}

// Match returns the message of the command that a key belongs to. A capital
// that is no command acts as its small letter, so Caps Lock disables nothing.
func Match(bound []Command, press tea.KeyPressMsg) (msg Msg, found bool) {
	name := press.String()
	names := []string{name, strings.ToLower(name)}
	if press.Mod.Contains(tea.ModCapsLock) && !press.Mod.Contains(tea.ModShift) {
		slices.Reverse(names)
	}
	for _, key := range names {
		for _, c := range bound {
			if slices.Contains(c.Keys, key) {
				if msg.ID = c.ID; c.Family != "" {
					msg.Argument = key
				}
				return msg, true
			}
		}
	}
	return msg, false
}
