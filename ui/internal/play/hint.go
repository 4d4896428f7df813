package play

import (
	"strconv"

	"charm.land/bubbles/v2/key"

	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
)

type hintState struct {
	board.Hint
	stage board.Stage
	link  int
	job   screen.Job
	// asked counts the presses that came before the hint was found.
	asked int
}

func (p *page) hintKey(action string) key.Binding {
	if p.game.Typed {
		return p.s.Key("!", "!", action)
	}
	return p.s.Key("i", "i", action)
}

func (p *page) findHint(found func()) {
	p.closeHint()
	screen.Run(p.s, &p.hint.job, p.board.(board.Coach).Coach(), func(hint board.Hint, err error) {
		if err != nil {
			p.playback = nil
			p.fail(err)
			return
		}
		p.hint.Hint = hint
		found()
	})
}

func (p *page) closeHint() {
	p.hint.job.Cancel()
	if p.hint.stage != board.Hidden {
		p.showHint(board.Hidden, board.WholeProof)
	}
}

func (p *page) showHint(stage board.Stage, link int) {
	p.hint.stage, p.hint.link, p.panel.page = stage, link, 0
	if p.hint.Show != nil {
		p.hint.Show(stage, link)
	}
}

func (p *page) nextStage() {
	h := &p.hint
	switch {
	case h.job.Running():
		h.asked = min(h.asked+1, int(board.Applied))
	case h.stage == board.Look, h.stage == board.Why:
		p.reach(h.stage + 1)
	case !p.view.Can(match.Play):
		p.Play() // words the refusal
	default:
		p.findHint(func() {
			for stage := range h.asked {
				p.reach(board.Stage(stage + 1))
			}
		})
		h.asked = 1
	}
}

// reach notes that the player has seen a stage, then shows it.
func (p *page) reach(stage board.Stage) {
	taken := match.Hint{Technique: p.hint.Technique, Stage: int(stage)}
	if taken.Technique == "" || p.hint.Mistake {
		taken.Technique = match.Mistake
	}
	if !p.Do(match.Action{Verb: match.Assist, Hint: taken}) {
		return
	}
	if stage != board.Applied || p.applyHint() && !p.view.Over() {
		p.showHint(stage, board.WholeProof)
	}
}

func (p *page) applyHint() bool {
	switch h := p.hint; {
	case h.Mistake:
		return p.Do(match.Action{Verb: match.Seek, To: h.Rewind})
	case len(h.Moves) > 0:
		return p.doAt(p.mover(), match.Action{Verb: match.Play, Moves: h.Moves})
	}
	return true
}

// steerHint takes the keys of a hint on show, and leaves the others to the board.
func (p *page) steerHint(msg screen.Msg) bool {
	h, name := &p.hint, screen.KeyName(msg)
	switch {
	case h.stage == board.Hidden && !h.job.Running():
		return false
	case name == "esc":
		p.closeHint()
		return true
	case name != "tab" && name != "shift+tab":
		return false
	case h.stage != board.Why || len(h.Links) == 0:
		return p.panel.turn(name == "tab")
	}
	// Tab reads on: through the pages of a long text, then to the next link.
	step, onPage := 1, p.panel.page < p.panel.pages-1
	if name != "tab" {
		step, onPage = -1, p.panel.page > 0
	}
	if onPage {
		return p.panel.turn(step > 0)
	}
	places := len(h.Links) + 1
	p.showHint(board.Why, (h.link+1+step+places)%places-1)
	return true
}

func (p *page) hintContent() content {
	s, h := p.s, &p.hint
	c := content{title: s.T("play.hint", "stage", strconv.Itoa(int(h.stage)))}
	dismiss := s.Key("esc", "esc", "key.try")
	switch h.stage {
	case board.Hidden:
		return content{title: s.T("play.thinking"), keys: []key.Binding{s.Key("esc", "esc", "key.cancel")}}
	case board.Look:
		c.text, c.keys = h.Look, []key.Binding{p.hintKey("key.more"), dismiss}
		return c
	case board.Why:
		action := "key.apply"
		if h.Mistake {
			action = "key.rewind"
		} else if len(h.Moves) == 0 {
			action = "key.more"
		}
		c.text, c.keys = h.Why, []key.Binding{p.hintKey(action), dismiss}
	case board.Applied:
		c.text, c.keys = h.Applied, []key.Binding{p.hintKey("key.another"), s.Key("esc", "esc", "key.close")}
	}
	c.subject = h.Title
	p.addLinks(&c)
	return c
}

func (p *page) addLinks(c *content) {
	h := &p.hint
	if h.stage != board.Why || len(h.Links) == 0 {
		return
	}
	c.keys = append([]key.Binding{p.s.Key("tab", "tab", "key.link")}, c.keys...)
	if h.link != board.WholeProof {
		c.text = p.s.T("play.link", "n", strconv.Itoa(h.link+1), "of", strconv.Itoa(len(h.Links))) + "\n" + h.Links[h.link]
	}
}
