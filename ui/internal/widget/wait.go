package widget

import (
	"strings"
	"time"

	"charm.land/bubbles/v2/spinner"
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
)

// Patience is how long work may take before the screen speaks of it, so that quick work does not flicker.
const Patience = 150 * time.Millisecond

const spinJob screen.Job = "spin"

// A Wait is a spinner that shows once work is slow. The zero value is at rest.
type Wait struct {
	model       spinner.Model
	going, slow bool
	// since is when it became slow, and lasted how long it has been so.
	since  time.Time
	lasted time.Duration
}

type lostPatience struct{}

// Start begins the wait.
func (w *Wait) Start() tea.Cmd {
	*w = Wait{going: true}
	return spinJob.After(Patience, lostPatience{})
}

// Stop ends it.
func (w *Wait) Stop() tea.Cmd {
	if !w.going {
		return nil
	}
	*w = Wait{}
	return spinJob.Cancel()
}

// Going reports whether the wait has begun, and not ended.
func (w Wait) Going() bool { return w.going }

// Update turns the spinner.
func (w Wait) Update(env *screen.Env, msg tea.Msg) (Wait, tea.Cmd) {
	var cmd tea.Cmd
	switch msg.(type) {
	case lostPatience:
		w.slow, w.model = true, spinner.New(spinner.WithSpinner(spinner.MiniDot))
		if w.since = env.Now(); env.Theme.ASCII {
			w.model.Spinner = spinner.Line
		}
		if screen.AnimationSetting.In(env) && !env.Plain {
			cmd = w.model.Tick
		}
	case spinner.TickMsg:
		w.model, cmd = w.model.Update(msg)
		w.lasted = env.Now().Sub(w.since)
	}
	return w, spinJob.Run(cmd)
}

// View draws the spinner and a message, or nothing yet.
func (w Wait) View(env *screen.Env, message string) string {
	if !w.slow {
		return ""
	}
	return env.Theme.Accent.Render(w.model.View()) + " " + env.Theme.Muted.Render(env.T(message))
}

// Bar draws, once the wait has lasted a second, the time so far and a bar that
// sweeps to and fro: a search cannot know how far it has to go.
func (w Wait) Bar(env *screen.Env, width int) string {
	lasted := w.lasted + Patience
	if !w.slow || lasted < time.Second {
		return ""
	}
	const lit, pace = 6, 60 * time.Millisecond
	t, clock := env.Theme, i18n.Clock(lasted)
	travel := max(width-len(clock)-1-lit, 1)
	before := int(lasted/pace) % (2 * travel)
	before = min(before, 2*travel-before)
	return t.Faint.Render(strings.Repeat("╌", before)) + t.Accent.Render(strings.Repeat("━", lit)) +
		t.Faint.Render(strings.Repeat("╌", travel-before)) + " " + t.Muted.Render(clock)
}
