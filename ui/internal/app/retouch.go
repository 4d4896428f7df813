package app

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/screen"
)

// Retouch takes the place of Update for a message that only moves a clock on, and
// reports false for any other. It changes the digits in the frame that is already
// drawn. Most of a server's frames are such, and drawing one costs over ten times more.
func (m *Model) Retouch(msg tea.Msg) (tea.Cmd, bool) {
	f, isResult := msg.(finished)
	if !isResult || m.stale || m.quitting || f.owner != m.shown || f.owner != m.top() || f.owner.jobs[f.job.Job] != f.job {
		return nil, false
	}
	retoucher, able := f.owner.page.(screen.Retoucher)
	if !able {
		return nil, false
	}
	page, cmd, swaps := retoucher.Retouch(f.result)
	if page == nil {
		return nil, false
	}
	frame, sure := swapped(m.view.Content, swaps)
	if !sure {
		return nil, false
	}
	f.job.cancel()
	delete(f.owner.jobs, f.job.Job)
	f.owner.page, m.view.Content = page, frame
	m.ask(f.owner, cmd)
	return m.settle(), true
}

// swapped reports false unless each old text shows exactly once, and its new one moves nothing.
func swapped(frame string, swaps []screen.Swap) (string, bool) {
	place := func(s screen.Swap) int { return strings.Index(frame, s.Old) }
	swaps = slices.DeleteFunc(swaps, func(s screen.Swap) bool { return s.Old == s.New })
	slices.SortFunc(swaps, func(a, b screen.Swap) int { return place(a) - place(b) })
	var parts []string
	for _, s := range swaps {
		before, after, found := strings.Cut(frame, s.Old)
		if !found || len(s.Old) != len(s.New) || strings.Contains(after, s.Old) {
			return "", false
		}
		parts, frame = append(parts, before, s.New), after
	}
	return strings.Join(append(parts, frame), ""), true
}
