package screen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A Job is a slot for work that runs off the interface's loop. Starting new
// work in it, cancelling it or closing its page drops the result of the old,
// so a stale result is never seen. The zero value is idle.
type Job struct {
	ctx    context.Context
	cancel context.CancelFunc
}

// Running reports whether a result is awaited.
func (j *Job) Running() bool { return j.ctx != nil }

// Cancel stops the work, if any.
func (j *Job) Cancel() {
	if j.cancel != nil {
		j.cancel()
	}
	*j = Job{}
}

type finished struct {
	job    *Job
	ctx    context.Context
	owner  *layer
	engine bool
	done   func()
}

// Run does engine work in the background, then calls done on the loop. The work
// must touch neither the session nor the page. Call Run from Update, or from
// another job's done, never from a constructor or Draw.
func Run[T any](s *Session, job *Job, work func(context.Context) (T, error), done func(T, error)) {
	admit := s.Admit
	s.working++
	s.start(job, true, func(ctx context.Context) func() {
		if admit != nil {
			admitted, release, err := admit(ctx)
			if err != nil {
				var nothing T
				return func() { done(nothing, err) }
			}
			defer release()
			ctx = admitted
		}
		result, err := work(ctx)
		return func() { done(result, err) }
	})
}

// After calls done on the loop after a delay.
func (s *Session) After(job *Job, delay time.Duration, done func()) {
	s.start(job, false, func(ctx context.Context) func() {
		timer := time.NewTimer(delay)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-ctx.Done():
		}
		return done
	})
}

// Watch calls changed on the loop each time that signal yields, until it is closed.
func (s *Session) Watch(job *Job, signal <-chan struct{}, changed func()) {
	s.start(job, false, func(ctx context.Context) func() {
		open := false
		select {
		case _, open = <-signal:
		case <-ctx.Done():
		}
		return func() {
			if open {
				s.Watch(job, signal, changed)
			}
			changed()
		}
	})
}

// Working reports whether any engine work is under way.
func (s *Session) Working() bool { return s.working > 0 }

func (s *Session) start(job *Job, engine bool, work func(context.Context) (done func())) {
	job.Cancel()
	owner := s.acting
	if owner == nil {
		owner = s.top()
	}
	job.ctx, job.cancel = context.WithCancel(owner.ctx)
	ctx := job.ctx
	s.Do(func() tea.Msg { return finished{job, ctx, owner, engine, work(ctx)} })
}

func (s *Session) finish(f finished) {
	if f.engine {
		s.working--
	}
	if f.ctx.Err() == nil && !s.quit {
		f.job.Cancel()
		s.actAs(f.owner, f.done)
	}
}
