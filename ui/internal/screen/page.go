package screen

import (
	"context"
	"slices"
)

// A Page is one screen of the interface.
type Page interface {
	// Update takes a key, a paste, a mouse event, [Shown] or [Hidden], and
	// reports whether it had a use for it. Left unused, Esc goes back, q quits
	// and ? opens the help.
	Update(Msg) bool
	// Draw draws all but the last line of the terminal, which shows the keys.
	Draw(Canvas)
	Keys() Keys
}

// Shown tells a page that it has come into view, for the first time or again.
// It is the moment to load data and start jobs.
type Shown struct{}

// Hidden tells a page that it is covered, about to close, or too big for the terminal.
type Hidden struct{}

// A Closer is a page with something to do when it is left, also when the program ends.
type Closer interface{ Close() }

// A Sizer is a page that needs another size than 80×23, which is what
// tmux leaves of an 80×24 terminal.
type Sizer interface{ MinSize() (width, height int) }

// An Explainer is a page with something to say under its keys in the help.
type Explainer interface{ Explain() (title, text string) }

type layer struct {
	page   Page
	ctx    context.Context
	cancel context.CancelFunc
}

// Push opens a page over the current one.
func (s *Session) Push(page Page) {
	ctx, cancel := context.WithCancel(s.ctx)
	s.stack = append(s.stack, &layer{page, ctx, cancel})
}

// Pop closes the top page and cancels its jobs. Closing the last page quits.
func (s *Session) Pop() {
	if top := s.top(); top != nil {
		s.Remove(top.page)
	}
}

// Replace closes the top page and opens another.
func (s *Session) Replace(page Page) {
	s.Pop()
	s.Push(page)
}

// Remove closes a page wherever it is in the stack.
func (s *Session) Remove(page Page) {
	i := slices.IndexFunc(s.stack, func(l *layer) bool { return l.page == page })
	if i < 0 {
		return
	}
	closing := s.stack[i]
	s.stack = slices.Delete(s.stack, i, i+1)
	if s.shown == closing {
		s.shown = nil
		s.tell(closing, Hidden{})
	}
	closing.cancel()
	if closer, ok := page.(Closer); ok {
		closer.Close()
	}
}

// Uncover closes the pages over one that is open.
func (s *Session) Uncover(page Page) {
	for slices.ContainsFunc(s.stack, func(l *layer) bool { return l.page == page && l != s.top() }) {
		s.Pop()
	}
}

// Home closes every page but the first.
func (s *Session) Home() {
	for len(s.stack) > 1 {
		s.Pop()
	}
}

// Close closes every page. Call it once the program has stopped, for any reason.
func (s *Session) Close() {
	s.Home()
	s.Pop()
}

func (s *Session) top() *layer {
	if len(s.stack) == 0 {
		return nil
	}
	return s.stack[len(s.stack)-1]
}

func (s *Session) tell(l *layer, msg Msg) (used bool) {
	s.actAs(l, func() { used = l.page.Update(msg) })
	return used
}

func (s *Session) actAs(l *layer, act func()) {
	before := s.acting
	s.acting = l
	act()
	s.acting = before
}

func minSize(page Page) (width, height int) {
	if sizer, ok := page.(Sizer); ok {
		return sizer.MinSize()
	}
	return 80, 23
}

// visible returns the top layer if the terminal has room for it.
func (s *Session) visible() *layer {
	top := s.top()
	if top == nil {
		return nil
	}
	if width, height := minSize(top.page); s.width < width || s.height < height {
		return nil
	}
	return top
}

// announce tells pages that they have left or come into view. One that is told
// may open or close others, hence the loop.
func (s *Session) announce() {
	for s.shown != s.visible() {
		if hidden := s.shown; hidden != nil {
			s.shown = nil
			s.tell(hidden, Hidden{})
			continue
		}
		s.shown = s.visible()
		s.tell(s.shown, Shown{})
	}
}
