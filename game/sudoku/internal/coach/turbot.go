package coach

// A strongLink is a unit whose homes for a digit are just near and far.
type strongLink struct{ unit, near, far int }

// strongLinks lists a digit's conjugate pairs, each in both directions.
func (b *Board) strongLinks(digit int, inLines bool, links []strongLink) []strongLink {
	units := len(b.Units)
	if inLines {
		units = b.firstBox()
	}
	for unit := range units {
		if x, y, ok := b.conjugates(unit, digit); ok {
			links = append(links, strongLink{unit, x, y}, strongLink{unit, y, x})
		}
	}
	return links
}

// twoStrongLinks finds two conjugate pairs whose near ends see each other, so
// that one of the far ends is true. Its shapes have their own names.
type twoStrongLinks struct {
	// inLines leaves out the pairs in boxes.
	inLines bool
	shaped  func(b *Board, p, q strongLink) bool
}

var (
	skyscraper = twoStrongLinks{true, level}
	kite       = twoStrongLinks{true, tiedInBox}
	turbotFish = twoStrongLinks{false, func(*Board, strongLink, strongLink) bool { return true }}
)

func (t twoStrongLinks) find(b *Board, found func(*Step) bool) {
	links := make([]strongLink, 0, 64)
	for digit := range b.freshDigits().All() {
		links = b.strongLinks(digit, t.inLines, links[:0])
		for i, p := range links {
			near := &b.peers[p.near]
			for _, q := range links[i+1:] {
				if !near.has(q.near) || p.far == q.far || p.far == q.near || p.near == q.far || !t.shaped(b, p, q) ||
					b.peers[p.far].and(b.peers[q.far]).and(b.homes[digit]).within(setOf(p.near, q.near)) {
					continue
				}
				s := b.singleDigit(digit, setOf(p.far), setOf(p.near), setOf(q.near), setOf(q.far))
				if s.Chain[2].Reason == RulePeer {
					continue // a chain words that better
				}
				s.Base = []int{p.unit, q.unit}
				s.Chain[1].Unit, s.Chain[3].Unit = p.unit, q.unit
				if !found(s) {
					return
				}
			}
		}
	}
}

// singleDigit returns the step for a chain of two strong links on one digit.
func (b *Board) singleDigit(digit int, start, second, third, end cellSet) *Step {
	s := b.alternating(b.seeingAll(start.or(end), digit),
		node{digit, start}, node{digit, second}, node{digit, third}, node{digit, end})
	s.Base, s.Cover = []int{s.Chain[1].Unit, s.Chain[3].Unit}, []int{s.Chain[2].Unit}
	return s
}

// level is two parallel lines whose near ends are level.
func level(b *Board, p, q strongLink) bool {
	kind := b.kind(p.unit)
	return kind == b.kind(q.unit) && b.UnitsOf[p.near][1-kind] == b.UnitsOf[q.near][1-kind]
}

// tiedInBox is a row and a column whose near ends share a box.
func tiedInBox(b *Board, p, q strongLink) bool {
	box := b.Box(p.near)
	return b.kind(p.unit) == rows && b.kind(q.unit) == columns &&
		b.Box(q.near) == box && b.Box(p.far) != box && b.Box(q.far) != box
}

// emptyRectangle finds a box whose homes for a digit lie on one row and one
// column, and a conjugate pair in a line that has an end on one of the two.
func emptyRectangle(b *Board, found func(*Step) bool) {
	links := make([]strongLink, 0, 64)
	for digit := range b.freshDigits().All() {
		links = b.strongLinks(digit, true, links[:0])
		for _, p := range links {
			if b.Box(p.near) != b.Box(p.far) && !b.hinges(digit, p, found) {
				return
			}
		}
	}
}

// hinges tries as victim each candidate that is level with a link's far end.
func (b *Board) hinges(digit int, p strongLink, found func(*Step) bool) bool {
	along := b.kind(p.unit)
	arm := b.UnitsOf[p.near][1-along]
	for victim := range b.homesIn(b.UnitsOf[p.far][1-along], digit).all {
		leg := b.UnitsOf[victim][along]
		box := b.UnitsOf[b.unitCells[arm].and(b.unitCells[leg]).first()][boxes]
		homes := b.homesIn(box, digit)
		inArm := homes.and(b.unitCells[arm])
		inLeg := homes.minus(inArm)
		if b.unitCells[box].has(p.near) || b.unitCells[box].has(victim) ||
			inArm.empty() || inLeg.empty() || !inLeg.within(b.unitCells[leg]) {
			continue
		}
		s := b.singleDigit(digit, setOf(p.far), setOf(p.near), inArm, inLeg)
		s.Base, s.Cover, s.Remove = []int{p.unit, box}, []int{arm, leg}, []Candidate{{victim, digit}}
		if !found(s) {
			return false
		}
	}
	return true
}
