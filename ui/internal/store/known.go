package store

import (
	"crypto/sha256"
	"encoding/base64"
	"slices"

	"grille/ui/internal/match"
)

// A lesson notes that a player has seen a puzzle's answer, by finishing it or
// by taking help. Playing it again sets no record.
type lesson struct {
	player, game string
	// names are the puzzle's tag and its digest, where it has them.
	names []string
}

func lessonOf(player string, r match.Record) lesson {
	l := lesson{player: player, game: r.Game}
	if r.Tag != "" {
		l.names = append(l.names, r.Tag)
	}
	// A duel's puzzle is only its empty board.
	if r.Puzzle != nil && len(r.Players) == 1 {
		l.names = append(l.names, digest(r.Puzzle))
	}
	return l
}

func digest(puzzle []byte) string {
	sum := sha256.Sum256(puzzle)
	return "#" + base64.RawStdEncoding.EncodeToString(sum[:12])
}

func (l lesson) key() key { return key{player: l.player} }

func (l lesson) apply(c *commit) error {
	for _, name := range l.names {
		if err := c.Learn(l.player, l.game, name); err != nil {
			return err
		}
	}
	return nil
}

// Knows reports whether the player has finished a tagged puzzle, or had help with it.
func (p *Player) Knows(gameID, tag string) bool {
	// Format 1 kept the second case as a setting.
	return p.Setting(gameID+".helped."+tag) != "" || p.knows(gameID, tag)
}

// KnowsPuzzle is Knows for any puzzle played alone, such as one that a seed deals again.
func (p *Player) KnowsPuzzle(gameID string, puzzle []byte) bool {
	return p.knows(gameID, digest(puzzle))
}

func (p *Player) knows(gameID, name string) bool {
	queued, forgotten := p.overlay()
	lessons := changesIn[lesson](queued)
	for _, f := range changesIn[finishing](queued) {
		lessons = append(lessons, f.lesson())
	}
	if slices.ContainsFunc(lessons, func(l lesson) bool { return l.game == gameID && slices.Contains(l.names, name) }) {
		return true
	}
	known, err := p.store.db.Knows(p.id, gameID, name)
	return p.store.noticed(err) == nil && known && !forgotten
}
