package lanes

// Masks of the first two of every three boxes across, and down.
const (
	firstStacks = 0o333333333
	firstBands  = 0o077077077
	firstNine   = 0o777
	everyNinth  = 0o001001001
)

// sweepPortable sweeps the active lanes one by one. It returns, a bit a lane,
// those that met a contradiction and those that gained no single, or
// have no cell left to decide.
func sweepPortable(b *board, active uint8) (dead, stalled uint8) {
	for lane := range width {
		if active>>lane&1 == 0 {
			continue
		}
		alive := b.sweepDigits(lane)
		filled, changed := b.sweepCells(lane)
		if !alive || !filled {
			dead |= 1 << lane
		}
		if !changed || b.isFull(lane) {
			stalled |= 1 << lane
		}
	}
	return dead, stalled
}

// sweepDigits narrows each digit's places, and reports whether every digit
// still has one in every box.
func (b *board) sweepDigits(lane int) bool {
	lane &= width - 1
	var taken0, taken1, taken2, last0, last1, last2 uint32
	boxes := uint32(allCells)
	for i := 0; i < digits*words-2; i += words {
		x0, x1, x2 := b.places[i][lane]&^taken0, b.places[i+1][lane]&^taken1, b.places[i+2][lane]&^taken2
		x0, x1, x2 = narrow(x0, x1, x2, b.singles[0][lane], b.singles[1][lane], b.singles[2][lane])

		// The cells that the previous digit took come off late, so that the
		// processor can start on this digit before it has finished that one.
		taken0, taken1, taken2 = taken0|last0, taken1|last1, taken2|last2
		x0, x1, x2 = x0&^taken0, x1&^taken1, x2&^taken2
		b.places[i][lane], b.places[i+1][lane], b.places[i+2][lane] = x0, x1, x2

		shared, present := crowded(x0, x1, x2)
		boxes &= present
		last0, last1, last2 = x0&^shared, x1&^shared, x2&^shared
		b.forced[i][lane], b.forced[i+1][lane], b.forced[i+2][lane] = last0, last1, last2
	}
	return boxes == allCells
}

// narrow returns what is left of one digit's places.
func narrow(x0, x1, x2, singles0, singles1, singles2 uint32) (_, _, _ uint32) {
	// A cell with no other candidate takes the digit from the rest of its box.
	s0, s1, s2 := x0&singles0, x1&singles1, x2&singles2
	settled := s0 | s1 | s2
	settled |= otherRows(settled)
	x0, x1, x2 = x0&^settled|s0, x1&^settled|s1, x2&^settled|s2

	// In a band, the digit pairs off three rows with three boxes.
	rows := nextNine(matchable(x0|x1|x2, 1, firstStacks))
	x0, x1, x2 = x0&rows, x1&rows, x2&rows

	// In a stack, three columns with three boxes.
	columns := (x0|x0>>9|x0>>18)&firstNine | (x1<<9|x1|x1>>9)&(firstNine<<9) | (x2<<18|x2<<9|x2)&(firstNine<<18)
	columns = matchable(columns, 3, firstBands)
	x0 &= (columns >> 9 & firstNine) * everyNinth
	x1 &= (columns >> 18) * everyNinth
	x2 &= (columns & firstNine) * everyNinth
	return x0, x1, x2
}

// crowded returns where a digit's places are not alone in their box, and the
// boxes where it has any. After narrow, a hidden single of any unit is alone.
func crowded(x0, x1, x2 uint32) (shared, boxes uint32) {
	present := x0 | x1 | x2
	others := otherRows(present)
	return others | x0&x1 | (x0|x1)&x2, present | others
}

// sweepCells takes the cells that a digit was forced into from the digits
// before it, and counts the candidates of all cells at once.
func (b *board) sweepCells(lane int) (filled, changed bool) {
	lane &= width - 1
	filled = true
	for word := range words {
		var taken, once, twice, thrice uint32
		for i := (digits-1)*words + word; i >= 0; i -= words {
			x := b.places[i][lane] &^ taken
			b.places[i][lane] = x
			taken |= b.forced[i][lane]
			thrice |= twice & x
			twice |= once & x
			once |= x
		}
		filled = filled && once == allCells
		changed = changed || b.singles[word][lane] != once&^twice
		b.singles[word][lane], b.pairs[word][lane] = once&^twice, twice&^thrice
	}
	return filled, changed
}

// matchable takes 3×3 matrices of lines by boxes, with lines 9 bits apart and
// boxes step bits apart. An entry can be part of a one-to-one pairing only if
// the four outside its line and box hold a diagonal: this is pointing and
// claiming at once. The answer for a line is left in the next line's bits.
func matchable(m uint32, step uint, firstTwo uint32) uint32 {
	beside := nextBox(m, step, firstTwo)
	return nextBox(m&nextNine(beside)|beside&nextNine(m), step, firstTwo)
}

func nextBox(m uint32, step uint, firstTwo uint32) uint32 {
	return m>>step&firstTwo | m<<(2*step)&(allCells&^firstTwo)
}

// nextNine rotates by nine bits. Like otherRows, it leaves junk above bit 26.
func nextNine(m uint32) uint32 { return m>>9 | m<<18 }

// otherRows spreads each bit to the two other rows of its box.
func otherRows(m uint32) uint32 { return m>>9 | m>>18 | m<<9 | m<<18 }
