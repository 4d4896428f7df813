package play

import (
	"context"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/command"
	"grille/ui/internal/frame"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const hintJob screen.Job = "hint"

// hinting is the search for a hint.
type hinting struct {
	widget.Wait
	// asked is the stage to show once it is found: each press before then adds one.
	asked board.Stage
}

func (m *Local) coached() bool {
	_, ok := m.frame.Board.(board.Coach)
	return ok
}

func (m *Local) findHint(work func(context.Context) (board.Hint, error), stage board.Stage) tea.Cmd {
	m.hinting.asked = stage
	return tea.Batch(m.frame.Unlight(), m.hinting.Start(), screen.Think(hintJob, work))
}

func (m *Local) stopHinting() tea.Cmd {
	if !m.hinting.Going() {
		return nil
	}
	return tea.Batch(m.hinting.Stop(), hintJob.Cancel())
}

func (m *Local) closeHint() tea.Cmd { return tea.Batch(m.stopHinting(), m.frame.Unlight()) }

func hintCommands() command.Table[Local] {
	return command.Table[Local]{{
		ID: "hint.close", Keys: "esc", Label: "key.close", In: line | panel, Run: (*Local).closeHint,
		When: func(m *Local) bool { return m.hinting.Going() || m.frame.Stage != board.Hidden },
		Relabel: func(m *Local) string {
			return [...]string{board.Hidden: "key.cancel", board.Look: "key.try", board.Why: "key.try", board.Applied: ""}[m.frame.Stage]
		},
	}}
}

func (m *Local) updateHint(msg tea.Msg) (cmd tea.Cmd) {
	switch msg := msg.(type) {
	case screen.Hidden:
		return m.stopHinting() // a paused match could not note it
	case board.Ask:
		return m.findHint(msg, board.Why)
	case screen.Done[board.Hint]:
		stop := m.hinting.Stop()
		switch {
		case msg.Err != nil:
			m.playback.on = false
			m.fail(msg.Err)
		case m.playback.on:
			cmd = tea.Batch(m.frame.Light(msg.Value, board.Why), m.timeStep())
		default:
			cmd = m.reach(msg.Value, m.hinting.asked)
		}
		return tea.Batch(stop, cmd)
	case command.Msg:
		cmd, _ = hintCommands().Run(m, msg)
	default:
		m.hinting.Wait, cmd = m.hinting.Update(m.env, msg)
	}
	return cmd
}

func (m *Local) nextStage() tea.Cmd {
	switch stage := m.frame.Stage; {
	case m.hinting.Going():
		m.hinting.asked = min(m.hinting.asked+1, board.Applied)
		return nil
	case stage == board.Look, stage == board.Why && m.frame.Hint.Applied != "":
		return m.reach(m.frame.Hint, stage+1)
	case !m.view.Can(match.Play):
		return act(match.Play) // for its refusal
	}
	return m.findHint(m.frame.Board.(board.Coach).Coach(), board.Look)
}

// reach notes that the player has seen a stage, then shows it.
func (m *Local) reach(hint board.Hint, stage board.Stage) tea.Cmd {
	taken := match.Hint{Technique: hint.Technique, Stage: int(stage)}
	if taken.Technique == "" || hint.Mistake {
		taken.Technique = match.Mistake
	}
	if !m.do(m.seat, match.Action{Verb: match.Assist, Hint: taken}) || stage == board.Applied && !m.apply(hint) {
		return nil
	}
	// The board must have the new position before the lights that belong to it.
	cmd := m.follow()
	if m.view.Over() {
		return cmd
	}
	return tea.Batch(cmd, m.frame.Light(hint, stage))
}

func (m *Local) apply(hint board.Hint) (accepted bool) {
	switch {
	case hint.Mistake:
		return m.do(m.seat, match.Action{Verb: match.Seek, To: hint.Rewind})
	case len(hint.Moves) > 0:
		return m.do(m.mover(), match.Action{Verb: match.Play, Moves: hint.Moves})
	}
	return true
}

func (m *Local) hintLabel() string {
	switch hint, stage := m.frame.Hint, m.frame.Stage; {
	case stage == board.Hidden:
		return ""
	case stage == board.Applied, stage == board.Why && hint.Applied == "":
		return "key.another"
	case stage == board.Why && hint.Mistake:
		return "key.rewind"
	case stage == board.Why && len(hint.Moves) > 0:
		return "key.apply"
	}
	return "key.more"
}

func (m *Local) hintPanel() frame.Panel {
	stage := m.frame.Stage
	if stage == board.Hidden {
		return frame.Panel{}
	}
	p := frame.Panel{
		Title: m.env.T("play.hint", "stage", strconv.Itoa(int(stage))), Text: m.frame.HintText(),
		Commands: m.buttons(append(command.In(panel, localCommands().Open(m)), hintCommands().Open(m)...)),
	}
	switch hint := m.frame.Hint; {
	case hint.Look == "" && hint.Applied == "" && hint.Title != "": // the answer to a question has no stages
		p.Title = hint.Title
	case stage != board.Look:
		p.Subject = hint.Title
	}
	return p
}
