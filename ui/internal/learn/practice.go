package learn

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game"
	"grille/ui/internal/board"
	"grille/ui/internal/match"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

const practiceTime = 5 * time.Minute

// practice is a spell of drills on the topics that are nearest to being forgotten. The zero value is none.
type practice struct {
	begun time.Time
	// queue has the card on show first.
	queue []card
	// done counts the drills solved, and clean those with no help or miss.
	done, clean int
}

func newPractice(env *screen.Env, games board.Games, past Store) screen.Page {
	s, snapshot := study{env: env}, *env
	s.start = tea.Batch(s.wait.Start(), screen.Prepare(exerciseJob, func(ctx context.Context) ([]card, error) {
		return dealDeck(ctx, snapshot, games, past)
	}))
	return s
}

// urgency is low for what is due: a topic that went wrong in play, then the
// least likely to be recalled tomorrow, and last a new one.
func (c card) urgency(now time.Time) float64 {
	if c.memory.stability == 0 {
		return 1
	}
	return c.memory.recall(now.Add(24*time.Hour)) - float64(min(len(c.own), 1))
}

func (s *study) beginPractice(deck screen.Done[[]card]) tea.Cmd {
	if deck.Err != nil || len(deck.Value) == 0 {
		s.notice = widget.Fault(s.env, "ui", cmp.Or[error](deck.Err, &game.Error{Code: match.NotNow}))
		return s.wait.Stop()
	}
	now := s.env.Now()
	slices.SortStableFunc(deck.Value, func(a, b card) int { return cmp.Compare(a.urgency(now), b.urgency(now)) })
	s.practice = practice{begun: now, queue: deck.Value}
	return tea.Batch(s.dealCard(), s.tick())
}

// second redraws the time left.
type second struct{}

func (s *study) tick() tea.Cmd {
	if !s.practising() || s.env.Plain || s.env.Now().Sub(s.practice.begun) >= practiceTime {
		return nil
	}
	return screen.Job("clock").After(time.Second, second{})
}

func (s *study) practising() bool { return len(s.practice.queue) > 0 }

// dealCard drills the first card, on a position of the player's own if it has one left.
func (s *study) dealCard() tea.Cmd {
	s.practice.queue = slices.Clone(s.practice.queue)
	first := &s.practice.queue[0]
	s.game, s.topic = first.game, first.topic
	var own game.State
	if len(first.own) > 0 {
		own, first.own = first.own[0], first.own[1:]
	}
	return s.loadDrill(own)
}

// soon is how many other cards come before one that was failed.
const soon = 2

// nextCard puts the card on show back, soon if it was failed, and deals another while there is time.
func (s *study) nextCard() tea.Cmd {
	p := &s.practice
	if s.env.Now().Sub(p.begun) >= practiceTime {
		s.notice = widget.Notice{Text: s.env.T("learn.practised", "clean", strconv.Itoa(p.clean), "done", strconv.Itoa(p.done)), Tone: widget.Good}
		s.exercise, s.game, s.practice = nil, nil, practice{}
		return nil
	}
	shown, rest := p.queue[0], slices.Clone(p.queue[1:])
	place := len(rest)
	if s.exercise != nil && (solved{s.exercise.misses, s.exercise.helped}).grade() == again {
		place = min(soon, place)
	}
	p.queue = slices.Insert(rest, place, shown)
	return s.dealCard()
}

// remember notes a drill that was solved, and how well its topic is now known.
func (s *study) remember(how solved) tea.Cmd {
	known := memoryOf(s.env.Setting, s.game, s.topic.Code)
	if s.practising() {
		if dealt := s.practice.queue[0].memory; dealt.reviewed.After(known.reviewed) {
			known = dealt // it has the slips of recent games too
		}
		if s.practice.done++; how.grade() == good {
			s.practice.clean++
		}
	}
	done := drillsDone(s.env, s.game, s.topic.Code) + 1
	return tea.Batch(screen.Set(drillsSetting(s.game, s.topic.Code), strconv.Itoa(done)), known.after(how.grade(), s.env.Now()).store(s.game, s.topic.Code))
}
