package play

import (
	"context"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// How long auto-solve shows a step at each speed.
var stepTimes = [...]time.Duration{4 * time.Second, 2 * time.Second, time.Second, 300 * time.Millisecond, 15 * time.Millisecond}

const stepJob screen.Job = "step"

// playback is auto-solve: the hints, played one after another.
type playback struct {
	on, held bool
	speed    int
	// start is the cursor that stepping back stops at.
	start int
}

type (
	solveAgreed struct{}
	stepDue     struct{}
)

func (m *Local) askToSolve() tea.Cmd {
	return tea.Batch(m.stopHinting(), m.ask("play.ask-solve", screen.Tell(solveAgreed{})))
}

func playbackCommands() command.Table[Local] {
	on := func(m *Local) bool { return m.playback.on }
	return command.Table[Local]{
		{ID: "solve.hold", Keys: "space p", Label: "key.pause", In: line, When: on, Run: (*Local).togglePlayback,
			Relabel: command.LabelIf(func(m *Local) bool { return m.playback.held }, "key.play-on")},
		{ID: "solve.step", Keys: "right left l h", Family: "←→", Label: "key.step", In: line, When: on, With: (*Local).stepPlayback},
		{ID: "solve.speed", Keys: "+ - = up down k j", Family: "+ -", Label: "key.speed", In: line, When: on, With: (*Local).changeSpeed},
		{ID: "solve.stop", Keys: "esc enter", Label: "key.take-over", In: line, When: on, Run: (*Local).stopPlayback},
	}
}

func (m *Local) updatePlayback(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case solveAgreed:
		if m.do(m.seat, match.Action{Verb: match.Assist}) {
			m.playback, m.replying = playback{on: true, speed: 2, start: m.view.Cursor}, false
			return tea.Batch(replyJob.Cancel(), m.cueStep())
		}
	case stepDue, screen.Done[stepDue]:
		return m.takeStep()
	case screen.Shown:
		if m.playback.on && m.frame.Stage == board.Hidden { // its search was cut short
			return m.cueStep()
		}
	case screen.Hidden:
		return m.hold()
	case command.Msg:
		if cmd, found := playbackCommands().Run(m, msg); found {
			return cmd
		}
		return m.hold() // the player is reading on in a proof
	}
	return nil
}

func (m *Local) cueStep() tea.Cmd {
	followed := m.follow()
	if !m.playback.on { // the game is over
		return followed
	}
	return tea.Batch(followed, stepJob.Cancel(), m.findHint(m.frame.Board.(board.Coach).Coach(), board.Why))
}

func (m *Local) timeStep() tea.Cmd {
	switch {
	case m.playback.held || m.hinting.Going():
		return nil
	case m.frame.Stage != board.Why:
		return m.cueStep()
	case m.env.Plain: // each step is a line to read at leisure, and the next line typed waits for the last
		return screen.Think(stepJob, func(context.Context) (stepDue, error) { return stepDue{}, nil })
	}
	return stepJob.After(stepTimes[m.playback.speed], stepDue{})
}

func (m *Local) takeStep() tea.Cmd {
	if !m.playback.on || m.frame.Stage != board.Why {
		return nil
	}
	if m.apply(m.frame.Hint); m.seat.View().Version == m.view.Version {
		return m.stopPlayback()
	}
	m.playback.start = min(m.playback.start, m.seat.View().Cursor)
	return m.cueStep()
}

func (m *Local) hold() tea.Cmd {
	if !m.playback.on {
		return nil
	}
	m.playback.held = true
	return stepJob.Cancel()
}

func (m *Local) togglePlayback() tea.Cmd {
	if !m.playback.held {
		return m.hold()
	}
	m.playback.held = false
	return m.timeStep()
}

func (m *Local) stepPlayback(key string) tea.Cmd {
	held := m.hold()
	if widget.Direction(key) > 0 {
		return tea.Batch(held, m.takeStep())
	}
	if m.view.Cursor > m.playback.start && m.do(m.seat, match.Action{Verb: match.Seek, To: m.view.Cursor - 1}) {
		return m.cueStep()
	}
	return held
}

func (m *Local) changeSpeed(key string) tea.Cmd {
	change := 1
	if key == "-" || key == "down" || key == "j" {
		change = -1
	}
	m.playback.speed = max(min(m.playback.speed+change, len(stepTimes)-1), 0)
	return m.timeStep()
}

func (m *Local) stopPlayback() tea.Cmd {
	m.playback.on = false
	return tea.Batch(stepJob.Cancel(), m.closeHint())
}

func (m *Local) playbackPanel() frame.Panel {
	p := frame.Panel{Title: m.env.T("play.solving", "speed", strconv.Itoa(m.playback.speed+1)), Subject: m.frame.Hint.Title, Text: m.frame.HintText()}
	if m.playback.held {
		p.Title = m.env.T("play.solving-held")
	}
	return p
}
