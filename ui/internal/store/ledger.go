package store

import (
	"errors"

	"grille/ui/internal/club"
	"grille/ui/internal/store/engine"
)

// A Page is one part of a hall that several servers share.
type Page = engine.Page

// News is what has happened to a shared hall since this server last looked.
type News struct {
	engine.News
	// Rooms and Tournaments were saved by a lone server, and moved in. The turn deletes them, so they must become pages.
	Rooms       []Room
	Tournaments []club.Tournament
}

// A Writing is what a turn commits: all of it, or none.
type Writing struct {
	Pages   []Page
	Endings []Ending
}

// A Ledger is where several servers keep one hall. Unlike a player's, its changes are never queued:
// a turn that fails is not tried again, since another server may have played on.
type Ledger struct {
	store *Store
	db    engine.Remote
}

// Ledger returns that of a store that is [Store.Remote].
func (s *Store) Ledger() Ledger { return Ledger{s, s.db.(engine.Remote)} }

// Server returns this one's id.
func (l Ledger) Server() string { return l.db.Server() }

// Bell yields when there may be news.
func (l Ledger) Bell() <-chan struct{} { return l.db.Bell() }

// Read passes on the pages that are new.
func (l Ledger) Read(take func(News)) error {
	news, err := l.db.Read()
	if err == nil {
		take(News{News: news})
	}
	return err
}

// Turn commits what work returns, with no other server's turn in between. Its fault is the store's trouble.
func (l Ledger) Turn(work func(News) Writing) error {
	var c commit
	err := l.db.Turn(func(found engine.News, tx engine.Tx) ([]Page, error) {
		c.Tx = tx
		news, err := handOver(found, tx)
		if err != nil {
			return nil, err
		}
		writing := work(news)
		for _, ending := range writing.Endings {
			for _, change := range ending.changes() {
				if err := change.apply(&c); err != nil {
					return nil, err
				}
			}
		}
		return writing.Pages, nil
	})
	l.store.reportIn(&l.store.turnFault, err)
	if err == nil {
		c.finish()
	}
	return err
}

// handOver adds to a server's first news what a lone server has left.
func handOver(found engine.News, tx engine.Tx) (news News, err error) {
	if news.News = found; !found.Whole {
		return news, nil
	}
	rooms, roomsErr := tx.Rooms()
	news.Tournaments, err = tx.Tournaments()
	for _, r := range rooms {
		if err = errors.Join(err, tx.DeleteRoom(r.ID)); playable(r) {
			news.Rooms = append(news.Rooms, r)
		}
	}
	for _, t := range news.Tournaments {
		err = errors.Join(err, tx.DeleteTournament(t.ID))
	}
	return news, errors.Join(err, roomsErr)
}
