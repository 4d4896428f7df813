package play

import (
	"strconv"
	"time"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

// How long auto-solve shows a step at each speed.
var stepTimes = [...]time.Duration{4 * time.Second, 2 * time.Second, time.Second, 300 * time.Millisecond, 15 * time.Millisecond}

// playback is auto-solve: the hints, played one after another.
type playback struct {
	held  bool
	speed int
	// start is the cursor that stepping back stops at.
	start int
	timer screen.Job
}

func (p *page) askToSolve() {
	p.ask("play.ask-solve", func() {
		if p.Do(match.Action{Verb: match.Assist}) {
			p.replyJob.Cancel()
			p.playback = &playback{speed: 2, start: p.view.Cursor}
			p.cueStep()
		}
	})
}

func (p *page) cueStep() {
	p.playback.timer.Cancel()
	p.findHint(func() {
		p.showHint(board.Why, board.WholeProof)
		p.timeStep()
	})
}

func (p *page) timeStep() {
	if pb := p.playback; !pb.held && p.hint.stage == board.Why {
		p.s.After(&pb.timer, stepTimes[pb.speed], p.takeStep)
	}
}

func (p *page) takeStep() {
	if p.playback == nil || p.hint.stage != board.Why {
		return
	}
	before := p.view.Version
	switch p.applyHint(); {
	case p.playback == nil: // the game is over
	case p.view.Version == before:
		p.stopPlayback()
	default:
		p.playback.start = min(p.playback.start, p.view.Cursor)
		p.cueStep()
	}
}

func (p *page) holdPlayback() {
	p.playback.held = true
	p.playback.timer.Cancel()
}

func (p *page) stopPlayback() {
	p.holdPlayback()
	p.playback = nil
	p.closeHint()
	p.refresh()
}

func (p *page) steerPlayback(msg screen.Msg) bool {
	pb := p.playback
	switch name := screen.KeyName(msg); name {
	case "space", "p":
		if pb.held {
			pb.held = false
			p.timeStep()
		} else {
			p.holdPlayback()
		}
	case "right", "l":
		p.holdPlayback()
		p.takeStep()
	case "left", "h":
		p.holdPlayback()
		if p.view.Cursor > pb.start && p.Do(match.Action{Verb: match.Seek, To: p.view.Cursor - 1}) {
			p.cueStep()
		}
	case "+", "=", "up", "k":
		pb.speed = min(pb.speed+1, len(stepTimes)-1)
		p.timeStep()
	case "-", "down", "j":
		pb.speed = max(pb.speed-1, 0)
		p.timeStep()
	case "tab", "shift+tab":
		p.holdPlayback()
		p.steerHint(msg)
	case "esc", "enter":
		p.stopPlayback()
	case "q", "?":
		return false
	}
	return true
}

func (p *page) playbackKeys() []key.Binding {
	s, toggle := p.s, "key.pause"
	if p.playback.held {
		toggle = "key.play-on"
	}
	return []key.Binding{
		s.Key("space", "space", toggle), s.Key("right left", "←→", "key.step"),
		s.Key("+ -", "+ -", "key.speed"), s.Key("esc", "esc", "key.take-over"),
	}
}

func (p *page) playbackContent() content {
	c := content{title: p.s.T("play.solving", "speed", strconv.Itoa(p.playback.speed+1))}
	if p.playback.held {
		c.title = p.s.T("play.solving-held")
	}
	if p.hint.stage == board.Why {
		c.subject, c.text = p.hint.Title, p.hint.Why
		p.addLinks(&c)
	}
	return c
}
