package screen

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A Job names a page's slot for work that runs off the loop. Starting new work
// in it, cancelling it or closing the page drops the result of the old, so a
// stale result is never seen.
type Job string

// Done is the result of [Think], [Prepare] and [Load].
type Done[T any] struct {
	Value T
	Err   error
}

// A Task asks the root to do work in a job's slot, or with no work to cancel it.
type Task struct {
	Job  Job
	Work func(context.Context) tea.Msg
	// Refused is set for an engine's work, which a busy server may turn down.
	Refused func(error) tea.Msg
	// Awaited is set if the page can do nothing without the result. Keys typed meanwhile wait for it.
	Awaited bool
	// Elastic is set for an engine's work that fills whatever time it is given.
	Elastic bool
	// Repeats starts the work again after each result.
	Repeats bool
}

func taskOf[T any](job Job, work func(context.Context) (T, error), engine, awaited bool) tea.Cmd {
	task := Task{Job: job, Awaited: awaited, Work: func(ctx context.Context) tea.Msg {
		value, err := work(ctx)
		return Done[T]{value, err}
	}}
	if engine {
		task.Refused = func(err error) tea.Msg { return Done[T]{Err: err} }
	}
	return Tell(task)
}

// Think does an engine's work while play goes on. The work must not touch the model or its [Env].
func Think[T any](job Job, work func(context.Context) (T, error)) tea.Cmd {
	return taskOf(job, work, true, false)
}

// Ponder is Think for work that gives its best answer so far when its context ends. A busy server gives it less time.
func Ponder[T any](job Job, work func(context.Context) (T, error)) tea.Cmd {
	task := Think(job, work)().(Task)
	task.Elastic = true
	return Tell(task)
}

// Prepare is Think for what a page needs before it can take keys.
func Prepare[T any](job Job, work func(context.Context) (T, error)) tea.Cmd {
	return taskOf(job, work, true, true)
}

// Load is Prepare for reading the store or a file.
func Load[T any](job Job, work func(context.Context) (T, error)) tea.Cmd {
	return taskOf(job, work, false, true)
}

// After sends a message after a delay.
func (j Job) After(delay time.Duration, msg tea.Msg) tea.Cmd {
	return Tell(Task{Job: j, Work: func(ctx context.Context) tea.Msg {
		select {
		case <-time.After(delay):
		case <-ctx.Done():
		}
		return msg
	}})
}

// Watch sends a message each time that signal yields, until it is closed.
func (j Job) Watch(signal <-chan struct{}, msg tea.Msg) tea.Cmd {
	return Tell(Task{Job: j, Repeats: true, Work: func(ctx context.Context) tea.Msg {
		select {
		case _, open := <-signal:
			if open {
				return msg
			}
		case <-ctx.Done():
		}
		return nil
	}})
}

// Run runs a command of one of the Bubbles, which may block. A nil one leaves the job alone.
func (j Job) Run(cmd tea.Cmd) tea.Cmd {
	if cmd == nil {
		return nil
	}
	return Tell(Task{Job: j, Work: func(context.Context) tea.Msg { return cmd() }})
}

// Cancel stops the job's work, if any.
func (j Job) Cancel() tea.Cmd { return Tell(Task{Job: j}) }
