package shape

import "slices"

const middle = side / 2

var motifs = []func(*canvas){
	creature, face, beast, fish, butterfly, bird, snail,
	rosette, plant, mushroom, boat, village, castle, rocket, car, teapot,
}

// smallestMotif is the side under which a motif would be a blot.
const smallestMotif = 9

func (c *canvas) drawMotif() {
	if min(c.width, c.height) < smallestMotif {
		glyph(c)
		return
	}
	motifs[c.IntN(len(motifs))](c)
	if c.chance(50) {
		for row := range slices.Chunk(c.ink, c.width) {
			slices.Reverse(row)
		}
	}
}

// glyph grows one connected figure, like a letter or a sprite. It mostly
// grows at its tips, so that it has limbs and holes rather than being a blot.
func glyph(c *canvas) {
	symmetric := c.chance(100 - c.hollow)
	inked := func(row, col int) int {
		if row >= 0 && row < c.height && col >= 0 && col < c.width && c.ink[row*c.width+col] {
			return 1
		}
		return 0
	}
	for want, first := len(c.ink)*(62-c.hollow/5)/100, true; want > 0; first = false {
		row, col := c.height/2, c.width/2
		if !first {
			row, col = c.IntN(c.height), c.IntN(c.width)
			sides := inked(row-1, col) + inked(row+1, col) + inked(row, col-1) + inked(row, col+1)
			if inked(row, col) == 1 || !c.chance([...]int{0, 100, 20, 8, 2}[sides]) {
				continue
			}
		}
		c.ink[row*c.width+col] = true
		want--
		if opposite := c.width - 1 - col; symmetric && opposite != col {
			c.ink[row*c.width+opposite] = true
			want--
		}
	}
}
