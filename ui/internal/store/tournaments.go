package store

import (
	"slices"

	"grille/ui/internal/club"
)

type (
	tournamentState club.Tournament
	tournamentEnd   string
)

func (t tournamentState) key() key              { return key{kind: "tournament", name: t.ID} }
func (t tournamentState) apply(c *commit) error { return c.PutTournament(club.Tournament(t)) }
func (id tournamentEnd) key() key               { return key{kind: "tournament", name: string(id)} }
func (id tournamentEnd) apply(c *commit) error  { return c.DeleteTournament(string(id)) }

// SaveTournament stores a tournament as it now stands.
func (s *Store) SaveTournament(t club.Tournament) { s.enqueue(tournamentState(t)) }

// DeleteTournament forgets a tournament. Its games stay in their players' histories.
func (s *Store) DeleteTournament(id string) { s.enqueue(tournamentEnd(id)) }

// Tournaments returns all those that are stored, the first to start first.
func (s *Store) Tournaments() ([]club.Tournament, error) {
	pending := s.overlay()
	all, err := s.db.Tournaments()
	all = slices.DeleteFunc(all, func(t club.Tournament) bool {
		return slices.ContainsFunc(pending, func(q queued) bool { return q.key == tournamentEnd(t.ID).key() })
	})
	for _, t := range changesIn[tournamentState](pending) {
		all = append(all, club.Tournament(t))
	}
	slices.SortStableFunc(all, func(a, b club.Tournament) int { return a.Starts.Compare(b.Starts) })
	return all, s.noticed(err)
}
