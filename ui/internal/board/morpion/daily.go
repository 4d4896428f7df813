package morpion

import (
	"strconv"
	"time"

	"grille/game/morpion"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// The daily is a forced win, played out against master.

func dailyOptions(day time.Time, _ i18n.Lang) match.Options {
	return match.Options{"board": "15x15", "opponent": string(morpion.Master), "day": strconv.FormatInt(day.Unix()/(24*60*60), 10)}
}

func (o options) daily() board.Deal {
	day, _ := strconv.Atoi(o.day) // dailyOptions wrote it
	problem := levels.MorpionDaily(day)
	// A defence ends no game, so its day takes a win from far enough ahead.
	for problem.Goal != morpion.Win {
		day += 1009
		problem = levels.MorpionDaily(day)
	}
	d := o.against(problem.Start, problem.Start.Turn())
	d.Options["win-in"] = strconv.Itoa(problem.Moves)
	return d
}
