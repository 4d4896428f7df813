package server

import (
	"context"
	"io"

	"grille/game"
	"grille/ui/internal/i18n"
	"grille/ui/internal/store"
)

// On a shared database another server may take over at any instant, knowing
// only what was committed. So nothing is shown to a player until all that led to
// it is committed, and while nothing can be, play stops.

var (
	// ErrDeposed ends a server that has lost the lease of a shared database.
	ErrDeposed = &game.Error{Code: "deposed"}
	errPaused  = &game.Error{Code: "paused"}
)

// showable waits until what was just drawn may be shown, and reports false if that cannot be now.
func (s *Server) showable() bool { return !s.config.Store.Remote() || s.config.Store.Saved() }

// pause returns why nobody can come in just now, if so.
func (s *Server) pause() error {
	if s.config.Store.Remote() && s.config.Store.Trouble() != "" {
		return errPaused
	}
	return nil
}

// followDatabase stops the hall's clocks for as long as a shared database is in trouble.
func (s *Server) followDatabase() {
	for db := s.config.Store; db.Remote(); {
		changed := db.TroubleChanged()
		switch db.Trouble() {
		case "":
			s.hall.Thaw()
		case store.Deposed:
			s.finish(ErrDeposed)
		default:
			s.hall.Freeze()
		}
		select {
		case <-changed:
		case <-s.serving.Done():
			return
		}
	}
}

// A cautiousWriter holds line mode's words back until they may be shown.
type cautiousWriter struct {
	io.Writer
	t    *terminal
	lang i18n.Lang
}

func (w cautiousWriter) Write(p []byte) (int, error) {
	s := w.t.server
	for told := false; ; told = true {
		changed := s.config.Store.TroubleChanged()
		if s.showable() {
			return w.Writer.Write(p)
		}
		if !told {
			_, _ = io.WriteString(w.Writer, w.lang.T("ui.trouble.unreachable")+"\n") // a channel that fails closes
		}
		select {
		case <-changed:
		case <-w.t.ctx.Done():
			return 0, context.Cause(w.t.ctx)
		}
	}
}

// A Status is how a server stands, for its metrics.
type Status struct {
	Terminals, Games, EnginesWaiting, Relayed int
	Arrivals, Refusals                        int64
	Leading, Saving, Draining                 bool
}

// Status returns how the server stands.
func (s *Server) Status() Status {
	return Status{
		Terminals: len(s.present.list()), Games: s.hall.Busy(), EnginesWaiting: s.engines.Waiting(), Arrivals: s.arrivals.Load(), Refusals: s.refusals.Load(),
		Leading: true, Saving: s.config.Store.Trouble() == "", Draining: s.draining.Load() != nil || s.serving.Err() != nil,
	}
}
