package main

import (
	"errors"
	"fmt"
	"slices"

	"grille/game/nonogram"
)

// A picture is a finished level.
type picture struct {
	id, english, french string
	album               string
	puzzle              grid
	// revealed is what a solved puzzle shows. It covers every cell of puzzle.
	revealed grid
	rating   nonogram.Rating
}

// The styles. Each ends the ids of its pictures.
const (
	inColour = "colour" // an emoji in a few colours
	inInk    = "ink"    // an emoji as a woodcut
	inPixels = "mini"   // a pixel icon, as it was drawn
)

func (s *sources) build(c choice) (picture, error) {
	of, ok := s.subjects[c.subject]
	if !ok {
		return picture{}, fmt.Errorf("no emoji is called %q", c.subject)
	}
	p := picture{id: c.subject + "-" + c.style, english: of.english, french: of.french, album: albumOf(of.subgroup)}
	var err error
	if c.style == inPixels {
		err = s.copyIcon(&p, c)
	} else {
		err = s.traceEmoji(&p, c, of)
	}
	if err == nil && min(p.puzzle.width, p.puzzle.height) < minSide {
		err = errors.New("it is too thin")
	}
	return p, err
}

// coloursFor gives larger pictures more colours.
func coloursFor(side int) int { return min(3+side/10, 6) }

func (s *sources) traceEmoji(p *picture, c choice, of subject) error {
	art, err := s.emoji(c.art, of)
	if err != nil {
		return err
	}
	var drafts, colours []grid
	tracings := trace(posterise(art, coloursFor(c.side)), c.side)
	for _, t := range tracings {
		g := t.cropped().tidied()
		if t.loss > tolerance*tracings[0].loss || slices.ContainsFunc(colours, func(other grid) bool { return slices.Equal(g.cells, other.cells) }) {
			continue
		}
		if colours = append(colours, g); c.style == inInk {
			g = woodcut(g)
		}
		drafts = append(drafts, g)
	}
	var which int
	if which, p.puzzle, p.rating, err = solvable(drafts); err != nil {
		return err
	}
	if c.style == inInk {
		p.revealed = spread(colours[which], p.puzzle).tidied()
		return nil
	}
	if p.puzzle = p.puzzle.tidied(); len(p.puzzle.palette) < 2 {
		return errors.New("it has only one colour")
	}
	p.revealed = p.puzzle
	return nil
}

func (s *sources) copyIcon(p *picture, c choice) error {
	icon, err := s.icon(s.sets["dinkie"], c.art)
	if err != nil {
		return err
	}
	if _, p.puzzle, p.rating, err = solvable([]grid{pixels(icon, c.side)}); err != nil {
		return err
	}
	p.revealed, err = paint(p.puzzle, c.strokes)
	return err
}
