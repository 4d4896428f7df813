package app

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"grille/ui/internal/theme"
)

const (
	bulletinTime  = 12 * time.Second
	bulletinLines = 6
)

// A Bulletin is a word from the server, as a message's key and its values. It
// shows for a while at the foot of whatever page is open, and takes no key.
type Bulletin struct {
	Key   string
	Pairs []string
}

type bulletinOver struct{}

// awaitBulletin waits for the next one, and for the end of the one on show.
func (m *Model) awaitBulletin() {
	news, shown, done := m.config.Bulletins, m.bulletin, m.ctx.Done()
	if news == nil {
		return
	}
	m.effects = append(m.effects, func() tea.Msg {
		var over <-chan time.Time
		if shown != nil {
			over = time.After(bulletinTime)
		}
		select {
		case next := <-news:
			return next
		case <-over:
			return bulletinOver{}
		case <-done:
			return nil
		}
	})
}

// Bulletin words the one on show, if any.
func (m *Model) Bulletin() string {
	if m.bulletin == nil {
		return ""
	}
	return m.env.T(m.bulletin.Key, m.bulletin.Pairs...)
}

func (m *Model) withBulletin(frame string) string {
	text, width := m.Bulletin(), m.env.Width
	if text == "" {
		return frame
	}
	lines := strings.Split(lipgloss.Wrap(text, width-2, ""), "\n")
	if len(lines) > bulletinLines {
		lines = append(lines[:bulletinLines-1], "…")
	}
	for i, line := range lines {
		lines[i] = m.env.Theme.Warn.Plus(theme.Reverse).Render(lipgloss.PlaceHorizontal(width, lipgloss.Center, line))
	}
	under := strings.Split(frame, "\n")
	return strings.Join(append(under[:max(len(under)-len(lines), 0)], lines...), "\n")
}
