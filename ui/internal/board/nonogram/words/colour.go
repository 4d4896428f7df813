package words

import (
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/nonogram"
	"grille/ui/internal/i18n"
)

// Colour names a colour of a palette, or the background. Two or three that would
// have one name are told apart as light and dark, or failing that by their numbers.
func Colour(l i18n.Lang, palette []nonogram.Colour, colour int) string {
	name, own := nameOf(l, palette, colour)
	if own {
		return name
	}
	return keyed(l, palette, colour)
}

// keyed adds to a colour's name the number that takes it, since a terminal may show it as another, or not at all.
func keyed(l i18n.Lang, palette []nonogram.Colour, colour int) string {
	name, _ := nameOf(l, palette, colour)
	if colour == 0 || palette == nil {
		return name
	}
	return name + " (" + strconv.Itoa(colour) + ")"
}

// nameOf also reports whether the name is that colour's alone.
func nameOf(l i18n.Lang, palette []nonogram.Colour, colour int) (name string, own bool) {
	switch {
	case colour == 0:
		return l.T("nonogram-colour.empty"), true
	case palette == nil:
		return l.T("nonogram-colour.filled"), true
	}
	const visible = 8 // out of 255
	c := palette[colour-1]
	hue := hueOf(c)
	var darker, lighter, alike int
	for _, other := range palette {
		switch by := lightness(other) - lightness(c); {
		case hueOf(other) != hue:
		case by <= -visible:
			darker++
		case by >= visible:
			lighter++
		default:
			alike++
		}
	}
	name = l.T("nonogram-colour.name." + hue)
	switch extreme := hue == "black" || hue == "white"; {
	case alike > 1, darker+lighter > 2, extreme && darker+lighter > 1:
		return name, false
	case hue == "black" && darker > 0:
		name = l.T("nonogram-colour.name.charcoal")
	case hue == "white" && lighter > 0:
		name = l.T("nonogram-colour.name.off-white")
	case extreme:
	case darker > lighter:
		name = l.T("nonogram-colour.light", "name", name)
	case lighter > darker:
		name = l.T("nonogram-colour.dark", "name", name)
	}
	return name, true
}

func lightness(c nonogram.Colour) int { return (3*int(c.R) + 6*int(c.G) + int(c.B)) / 10 }

// hueOf returns the everyday word for a colour.
func hueOf(c nonogram.Colour) string {
	r, g, b := int(c.R), int(c.G), int(c.B)
	high, low := max(r, g, b), min(r, g, b)
	if high-low < 32 {
		return [...]string{"black", "grey", "grey", "white"}[min(high/72, 3)]
	}
	hue := 240 + 60*(r-g)/(high-low)
	switch high {
	case r:
		hue = (360 + 60*(g-b)/(high-low)) % 360
	case g:
		hue = 120 + 60*(b-r)/(high-low)
	}
	switch reddish := hue < 14 || hue >= 335; {
	case reddish && low < 130:
		return "red"
	case reddish, hue >= 295 && high > 180:
		return "pink"
	case hue < 65 && high < 180:
		return "brown"
	case hue < 50 && low > 140:
		return "beige"
	case hue < 42:
		return "orange"
	case hue < 68:
		return "yellow"
	case hue < 165:
		return "green"
	case hue < 195:
		return "turquoise"
	case hue < 258:
		return "blue"
	}
	return "purple"
}

// being words what a cell is, after "is" or "cannot be".
func being(l i18n.Lang, palette []nonogram.Colour, colour int) string {
	if colour == 0 || palette == nil {
		return Colour(l, palette, colour)
	}
	return l.T("nonogram-colour.being", "colour", keyed(l, palette, colour))
}

// byColour gathers places under their colours, in order of first mention.
func byColour(places, colours []int) (order []int, groups map[int][]int) {
	groups = map[int][]int{}
	for i, colour := range colours {
		if groups[colour] == nil {
			order = append(order, colour)
		}
		groups[colour] = append(groups[colour], places[i])
	}
	return order, groups
}

// clueOf words a step's clue: "3 1", or "3 red, 1 blue".
func clueOf(l i18n.Lang, step nonogram.Step) string {
	numbers := Numbers(step.Clue)
	if step.ClueColours == nil {
		return strings.Join(numbers, " ")
	}
	for i, colour := range step.ClueColours {
		numbers[i] += " " + Colour(l, step.Palette, colour)
	}
	return strings.Join(numbers, ", ")
}

func needs(l i18n.Lang, step nonogram.Step) string {
	var names []string
	for _, colour := range step.Needs {
		names = append(names, keyed(l, step.Palette, colour))
	}
	return l.And(names)
}

// bars words what the crossing lines rule out.
func bars(l i18n.Lang, step nonogram.Step) string {
	var at, colours []int
	for _, bar := range step.Bars {
		at, colours = append(at, bar.Place), append(colours, bar.Colour)
	}
	var parts []string
	order, groups := byColour(at, colours)
	for _, colour := range order {
		parts = append(parts, l.N("nonogram-colour.barred", len(groups[colour]),
			"cells", places(l, groups[colour]), "state", being(l, step.Palette, colour)))
	}
	return strings.Join(parts, l.T("nonogram-coach.then"))
}

// supposingColour is a contradiction in colour, where a cell had two values left.
func supposingColour(l i18n.Lang, step nonogram.Step, follows string) string {
	r, left := step.Refutation, slices.Concat(step.Colours, []int{0})[0]
	return l.T("nonogram-colour.suppose", "cell", l.Cell(r.Cell), "follows", follows,
		"state", being(l, step.Palette, r.Colour), "other", being(l, step.Palette, left))
}

// Answer words what [nonogram.WhyNot] said of a cell and a colour.
func Answer(l i18n.Lang, palette []nonogram.Colour, cell game.Cell, colour int, a nonogram.Answer) string {
	key, follows := "nonogram-colour.answer.search", ""
	if r := a.Refutation; r != nil {
		key, follows = "nonogram-colour.answer.proof", strings.Join(Links(l, nonogram.Step{Refutation: r, Palette: palette}), " ")
		if r.Limited {
			key += ".limited"
		}
	} else if a.Possible {
		key = "nonogram-colour.answer.possible"
	}
	return l.T(key, "cell", l.Cell(cell), "state", being(l, palette, colour), "follows", follows)
}
