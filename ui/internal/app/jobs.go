package app

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/fair"
	"grille/ui/internal/screen"
)

// A job is a task under way.
type job struct {
	screen.Task
	cancel  context.CancelFunc
	started time.Time
}

// finished brings a job's result back to the loop.
type finished struct {
	owner  *layer
	job    *job
	result tea.Msg
}

// run has Bubble Tea do a task's work, in place of any in the same slot.
func (m *Model) run(owner *layer, task screen.Task) {
	if old := owner.jobs[task.Job]; old != nil {
		old.cancel()
		delete(owner.jobs, task.Job)
	}
	if task.Work == nil || owner.ctx.Err() != nil {
		return
	}
	ctx, cancel := context.WithCancel(owner.ctx)
	j, admit := &job{task, cancel, time.Now()}, m.config.Admit
	owner.jobs[task.Job] = j
	m.effects = append(m.effects, func() tea.Msg {
		if task.Refused == nil || admit == nil {
			return finished{owner, j, task.Work(ctx)}
		}
		admitted, release, err := admit(laneOf(ctx, task))
		if err != nil {
			return finished{owner, j, task.Refused(err)}
		}
		defer release()
		return finished{owner, j, task.Work(admitted)}
	})
}

func laneOf(ctx context.Context, task screen.Task) context.Context {
	if task.Elastic {
		return fair.Elastic(ctx)
	}
	return ctx
}

// finish gives a page its result, unless the job has since been cancelled or replaced.
func (m *Model) finish(f finished) {
	if f.owner.jobs[f.job.Job] != f.job || f.owner.ctx.Err() != nil || m.quitting {
		return
	}
	f.job.cancel()
	delete(f.owner.jobs, f.job.Job)
	if f.result == nil {
		return
	}
	if f.job.Repeats {
		m.run(f.owner, f.job.Task)
	}
	m.tell(f.owner, f.result)
}

// awaited returns a job without which the top page cannot take keys, if there is one.
func (m *Model) awaited() *job {
	if top := m.top(); top != nil {
		for _, j := range top.jobs {
			if j.Awaited {
				return j
			}
		}
	}
	return nil
}

// Waiting reports whether the top page is still being prepared.
func (m *Model) Waiting() bool { return m.awaited() != nil }

// Working reports whether a page waits for an engine or for the store.
func (m *Model) Working() bool {
	for _, l := range m.stack {
		for _, j := range l.jobs {
			if j.Awaited || j.Refused != nil {
				return !m.quitting
			}
		}
	}
	return false
}
