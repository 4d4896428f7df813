package rule

import "grille/game/sudoku/internal/grid"

// A Leftover is some lines, and as many regions that nearly cover them. Both
// hold each digit equally often, so the innies, which are in the lines alone,
// hold the same digits as the outies, which are in the regions alone.
type Leftover struct {
	Lines, Regions []int
	Innies, Outies []int
}

// Leftovers returns those of a jigsaw that have up to most innies, fewest lines first.
func Leftovers(shape *grid.Shape, most int) (list []*Leftover) {
	if !shape.Irregular || shape.Boxless {
		return nil
	}
	met := map[[2]grid.CellMask]bool{}
	for _, lines := range bands(shape.Size, 1, shape.Size-1) {
		var area, covered grid.CellMask
		for _, line := range lines {
			area = area.Or(grid.MaskOf(shape.Units[line]))
		}
		var regions []int
		for unit := 2 * shape.Size; unit < 3*shape.Size; unit++ {
			if region := grid.MaskOf(shape.Units[unit]); 2*region.And(area).Count() > shape.Size {
				regions, covered = append(regions, unit), covered.Or(region)
			}
		}
		innies, outies := area.Minus(covered), covered.Minus(area)
		if count := innies.Count(); len(regions) == len(lines) && count > 0 && count <= most && !met[[2]grid.CellMask{outies, innies}] {
			met[[2]grid.CellMask{innies, outies}] = true
			list = append(list, &Leftover{lines, regions, innies.List(), outies.List()})
		}
	}
	return list
}

// Narrow keeps on each side only the digits that the other can hold.
func (l *Leftover) Narrow(candidates []grid.Digits) (grid.Digits, bool) {
	var inside, outside grid.Digits
	for i, cell := range l.Innies {
		inside, outside = inside|candidates[cell], outside|candidates[l.Outies[i]]
	}
	for _, side := range [2][]int{l.Innies, l.Outies} {
		for _, cell := range side {
			if candidates[cell] &= inside & outside; candidates[cell] == 0 {
				return 0, false
			}
		}
	}
	return 0, true
}
