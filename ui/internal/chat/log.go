package chat

import (
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// Name is a player's, with a program's mark. No name can hold brackets.
func Name(name string, bot bool) string {
	if bot {
		return name + " [bot]"
	}
	return name
}

func parts(l i18n.Lang, m match.Message) (speaker, text string) {
	if speaker, text = Name(m.Name, m.Bot), i18n.Plain(m.Text); m.Spectator {
		speaker = l.T("chat.spectator", "name", speaker)
	}
	if m.Phrase != "" {
		text = l.T("phrase." + m.Phrase)
	}
	return speaker, text
}

// Line words a message on one line.
func Line(l i18n.Lang, m match.Message) string {
	speaker, text := parts(l, m)
	return l.T("error.at", "place", speaker, "cause", text)
}

// Log draws the end of a talk within a size. A wrapped line is indented, so that none can pass for another's message.
func Log(env *screen.Env, messages []match.Message, width, height int) string {
	var lines []string
	for _, m := range messages[max(len(messages)-height, 0):] {
		speaker, text := parts(env.Lang, m)
		whole := env.T("error.at", "place", env.Theme.Second.With(env.Theme.Strong).Render(speaker), "cause", text)
		lines = append(lines, strings.Split(strings.ReplaceAll(lipgloss.Wrap(whole, width-2, ""), "\n", "\n  "), "\n")...)
	}
	return strings.Join(lines[max(len(lines)-height, 0):], "\n")
}

// mostSpoken is how much of a talk is read to someone who has just come.
const mostSpoken = 10

// Speak is the talk in line mode. The sign that leads each line keeps it from passing for grille's own words.
func Speak(l i18n.Lang, messages []match.Message) (talk []screen.Remark) {
	for _, m := range messages[max(len(messages)-mostSpoken, 0):] {
		talk = append(talk, screen.Remark{Serial: m.Serial, Text: "> " + Line(l, m)})
	}
	return talk
}

// News returns the last message, if it has come since an earlier look at a talk.
func News(before, now []match.Message) (last match.Message, fresh bool) {
	if len(now) == 0 {
		return last, false
	}
	last = now[len(now)-1]
	return last, len(before) == 0 || before[len(before)-1].Serial < last.Serial
}
