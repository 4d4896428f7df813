package board

import (
	"strconv"

	"grille/ui/internal/screen"
)

// DrillsDone returns how many drills of a game's technique the player has finished.
func DrillsDone(s *screen.Session, game, technique string) int {
	done, _ := strconv.Atoi(s.Player.Setting(game + ".drills." + technique)) // none when unset
	return max(done, 0)
}

// CountDrill adds one to [DrillsDone].
func CountDrill(s *screen.Session, game, technique string) {
	s.Player.Set(game+".drills."+technique, strconv.Itoa(DrillsDone(s, game, technique)+1))
}
