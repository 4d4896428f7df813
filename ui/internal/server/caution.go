package server

import (
	"context"
	"io"

	"grille/game"
	"grille/ui/internal/admin"
	"grille/ui/internal/i18n"
	"grille/ui/internal/room"
	"grille/ui/internal/store"
)

// On a shared database a player may go on with another server, which knows only what was committed.
// So nothing is shown until all that led to it is committed, and while nothing can be, play stops.

var (
	// ErrOutdated ends a server whose database a newer grille has brought to its own format.
	ErrOutdated = &game.Error{Code: "outdated"}
	errPaused   = &game.Error{Code: room.Paused}
)

// showable waits until what was just drawn may be shown, and reports false if that cannot be now.
func (s *Server) showable() bool {
	return !s.config.Store.Remote() || s.config.Store.Saved() && s.pause() == nil
}

// pause returns why nobody can come in just now, if so.
func (s *Server) pause() error {
	if s.config.Store.Remote() && s.config.Store.Trouble() != "" {
		return errPaused
	}
	return nil
}

// followDatabase acts on the changes in a shared one's trouble.
func (s *Server) followDatabase() {
	for db, troubled := s.config.Store, false; db.Remote(); {
		changed := db.TroubleChanged()
		trouble := db.Trouble()
		if trouble == store.Newer {
			s.finish(ErrOutdated)
		}
		if troubled && trouble == "" {
			_ = s.order(admin.Request{Verb: admin.Bans}, nil) // the book may have changed with no order; if this fails, trouble comes again
		}
		troubled = trouble != ""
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
