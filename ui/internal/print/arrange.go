package print

import (
	"math"
	"strconv"
)

// A figure is a drawing made of square cells, which may be of any size.
type figure interface {
	shape() shape
	// draw fills a box, of which the figure's cells take all unless it is roomy.
	draw(p *pen, at box, cell float64)
}

// A shape is what a figure asks of the page.
type shape struct {
	cols, rows float64
	// A cell is comfortable from one size, and gains nothing past the largest.
	// Under the least size, if there is one, the figure spreads over several sheets.
	least, comfortable, largest float64
	// most is how many such figures share a page, unless the user decides.
	most int
	// roomy is set when the figure has a use for the rest of its slot.
	roomy bool
}

// Counts returns the numbers of figures that a page can hold, in order.
func Counts() []int { return []int{1, 2, 3, 4, 6, 9, 12} }

// A layout divides a page into slots.
type layout struct {
	cols, rows int
	wide       bool
}

const gutter = 9

func (l layout) slot(room box, i int) box {
	w, h := (room.w+gutter)/float64(l.cols), (room.h+gutter/2)/float64(l.rows)
	return box{room.x + float64(i%l.cols)*w, room.y + float64(i/l.cols)*h, w - gutter, h - gutter/2}
}

func (sh shape) cellIn(slot box) float64 {
	return min(slot.w/sh.cols, (slot.h-captionHeight)/sh.rows, sh.largest)
}

// fit returns the layout of n slots that best suits the first n cards, and its
// ease, which is 1 when the most cramped of them is just comfortable.
func (s section) fit(cards []card, n int) (best layout, ease float64) {
	try := func(l layout) {
		least := math.Inf(1)
		for _, c := range cards[:min(n, len(cards))] {
			least = min(least, c.shape().cellIn(l.slot(s.room(l.wide), 0))/c.shape().comfortable)
		}
		if least > ease {
			best, ease = l, least
		}
	}
	for cols := 1; cols <= n; cols++ {
		if n%cols == 0 {
			try(layout{cols: cols, rows: n / cols})
		}
	}
	if n == 1 && ease < 1 {
		try(layout{cols: 1, rows: 1, wide: true})
	}
	return best, ease
}

// comfortable returns how many of the cards share the next page. The only
// page of a section has no more slots than it needs.
func (s section) comfortable(cards []card, first bool) int {
	chosen := 1
	for _, n := range Counts() {
		if n > cards[0].shape().most || first && chosen >= len(cards) {
			break
		}
		if _, ease := s.fit(cards, n); ease >= 1 {
			chosen = n
		}
	}
	return chosen
}

// arrange fills pages with cards, perPage at a time unless that is 0.
func (s section) arrange(cards []card, perPage int) {
	for first := true; len(cards) > 0; first = false {
		n := perPage
		if n == 0 {
			n = s.comfortable(cards, first)
		}
		l, _ := s.fit(cards, n)
		page := cards[:min(n, len(cards))]
		cards = cards[len(page):]
		if sh := page[0].shape(); perPage == 0 && sh.cellIn(l.slot(s.room(l.wide), 0)) < sh.least {
			s.spread(page[0])
			continue
		}
		room := s.newPage(l.wide)
		for i, c := range page {
			s.place(c, l.slot(room, i))
		}
	}
}

// place draws a card at the top of a slot, in the middle.
func (s section) place(c card, slot box) {
	sh := c.shape()
	cell, at := sh.cellIn(slot), slot.below(captionHeight)
	if !sh.roomy {
		at = box{at.x + (at.w-sh.cols*cell)/2, at.y, sh.cols * cell, sh.rows * cell}
	}
	w := min(max(at.w, 50), slot.w) // a narrow figure still needs its caption
	s.caption(c, box{slot.x + (slot.w-w)/2, slot.y, w, captionHeight})
	c.draw(s.pen, at, cell)
}

// spread draws a card over several sheets, cut between cells, to be joined.
func (s section) spread(c card) {
	sh, room := c.shape(), s.room(false).below(captionHeight)
	across, down := math.Ceil(sh.cols/math.Floor(room.w/sh.least)), math.Ceil(sh.rows/math.Floor(room.h/sh.least))
	cols, rows := math.Ceil(sh.cols/across), math.Ceil(sh.rows/down)
	cell := min(room.w/cols, room.h/rows, sh.comfortable)
	s.foot = s.lang.T("print.join")
	for i := range int(across * down) {
		col, row := i%int(across), i/int(across)
		s.aside = s.lang.T("print.sheet", "n", strconv.Itoa(i+1), "total", strconv.Itoa(int(across*down)))
		s.caption(c, s.newPage(false))
		s.locator(room.right()-42, margin+6, int(across), int(down), i)
		whole := box{room.x - float64(col)*cols*cell, room.y - float64(row)*rows*cell, sh.cols * cell, sh.rows * cell}
		s.within(box{room.x, room.y, cols * cell, rows * cell}, func() { c.draw(s.pen, whole, cell) })
	}
}

// locator draws the sheets of a spread in miniature, above and after a point, with one filled.
func (s section) locator(x, y float64, across, down, current int) {
	h := 8 / float64(max(across, down))
	for i := range across * down {
		sheet := box{x + float64(i%across)*h*0.75, y - float64(down-i/across)*h, h * 0.75, h}
		if i == current {
			s.fill(sheet, soft)
		}
		s.frame(sheet, 0, 0.15, soft)
	}
}
