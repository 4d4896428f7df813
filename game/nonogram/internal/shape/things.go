package shape

func rosette(c *canvas) {
	centre := point{middle, middle}
	corner := c.between(90, 220)
	c.paint(eightfold(stroke(centre, point{corner, corner}, c.limb())))
	c.solid(eightfold(disc(point{corner, corner}, c.between(70, 130))))
	if wide := c.between(90, 170); c.chance(50) {
		c.solid(eightfold(ellipse(point{middle, 220}, wide, 230)))
	} else {
		c.solid(eightfold(triangle(point{middle, -80}, point{middle - wide, 330}, point{middle + wide, 330})))
	}
	radius := c.between(170, 260)
	c.solid(disc(centre, radius))
	c.mark(disc(centre, radius/2))
}

func plant(c *canvas) {
	bloom := point{c.between(380, 620), c.between(240, 280)}
	c.paint(stroke(point{middle, 800}, bloom, c.limb()))
	for _, x := range []int{c.between(70, 200), c.between(800, 930)} {
		tip := point{x, c.between(480, 640)}
		c.paint(stroke(point{middle, 770}, tip, c.fine))
		c.solid(ellipse(tip, c.between(100, 150), c.between(60, 100)))
	}
	if c.chance(50) {
		c.solid(box(c.between(250, 330), 790, c.between(670, 750), side))
	} else {
		c.solid(ellipse(point{middle, side + 40}, 600, c.between(160, 230)))
	}
	petal := c.between(105, 135)
	for _, to := range []point{{0, -165}, {-190, -50}, {190, -50}, {-120, 130}, {120, 130}} {
		c.solid(disc(point{bloom.x + to.x, bloom.y + to.y}, petal))
	}
	c.mark(disc(bloom, c.between(70, 100)))
}

func boat(c *canvas) {
	deck, mast := c.between(660, 740), c.between(400, 580)
	c.solid(triangle(point{mast, -20}, point{mast, deck - 3*c.fine}, point{c.between(850, side), deck - 3*c.fine}))
	fore := mast - 3*c.fine
	c.solid(triangle(point{fore, c.between(60, 260)}, point{fore, deck - 3*c.fine}, point{c.between(20, 160), deck - 3*c.fine}))
	c.paint(stroke(point{mast, 0}, point{mast, deck}, c.fine))
	hull := ellipse(point{middle, deck}, c.between(440, 520), c.between(210, 260))
	c.solid(func(p point) bool { return p.y > deck && hull(p) })
	for x, step := c.between(240, 300), c.between(200, 260); x < 800; x += step {
		c.mark(disc(point{x, deck + 100}, c.fine*6/5))
	}
	for x := c.between(-100, 60); x < side; x += c.between(330, 450) {
		c.paint(box(x, side-2*c.fine, x+240, side))
	}
	c.solid(disc(point{c.between(60, 130), c.between(70, 130)}, c.between(80, 120)))
}

func village(c *canvas) {
	ground := c.between(880, 940)
	c.solid(disc(point{c.between(760, 900), c.between(90, 140)}, c.between(90, 130)))
	trunk := c.between(800, 860)
	c.paint(stroke(point{trunk, 600}, point{trunk, ground}, c.fine))
	if c.chance(50) {
		c.solid(ellipse(point{trunk, 540}, 160, c.between(150, 210)))
	} else {
		c.solid(triangle(point{trunk, 260}, point{trunk - 180, 760}, point{trunk + 180, 760}))
	}
	left, right, eaves := c.between(50, 110), c.between(540, 610), c.between(400, 490)
	c.paint(box(left+30, c.between(60, 160), left+150, eaves))
	c.solid(box(left, eaves, right, ground))
	c.solid(triangle(point{left - 120, eaves}, point{right + 120, eaves}, point{(left + right) / 2, c.between(0, 150)}))
	c.mark(box(left+90, eaves+100, left+210, eaves+240))
	c.mark(box(right-200, eaves+c.between(100, 200), right-80, ground))
	c.paint(box(0, ground, side, side))
}

func mushroom(c *canvas) {
	rim, stem := c.between(450, 600), c.between(110, 180)
	c.solid(stroke(point{middle, rim}, point{c.between(420, 580), 900}, stem))
	dome := ellipse(point{middle, rim}, c.between(440, 520), rim)
	c.solid(func(p point) bool { return p.y < rim && dome(p) })
	for _, spot := range []point{{250, rim - 150}, {c.between(450, 550), rim / 3}, {740, rim - 170}} {
		c.mark(disc(spot, c.between(60, 105)))
	}
	c.paint(box(c.between(0, 150), side-2*c.fine, c.between(850, side), side))
	c.paint(mirrored(stroke(point{170, side}, point{c.between(60, 200), c.between(760, 860)}, c.fine)))
}

func castle(c *canvas) {
	wall, tower, keep := c.between(540, 660), c.between(280, 420), c.between(220, 340)
	c.solid(box(380, keep, 620, side))
	c.solid(triangle(point{middle, -60}, point{320, keep}, point{680, keep}))
	c.solid(box(100, wall, 900, side))
	c.solid(mirrored(box(0, tower, 270, side)))
	if c.chance(50) {
		c.solid(mirrored(triangle(point{135, tower - 300}, point{-40, tower}, point{310, tower})))
	} else {
		c.paint(mirrored(box(0, tower-110, 90, tower)))
		c.paint(mirrored(box(180, tower-110, 270, tower)))
	}
	c.mark(mirrored(box(90, tower+110, 180, tower+c.between(230, 330))))
	c.mark(ellipse(point{middle, side}, c.between(100, 160), c.between(210, 300)))
	c.mark(box(middle-c.fine, keep+90, middle+c.fine, keep+220))
}

func rocket(c *canvas) {
	wide, tail := c.between(170, 240), c.between(720, 800)
	c.solid(mirrored(triangle(point{middle - wide + 60, c.between(350, 520)}, point{c.between(30, 160), side}, point{middle - 80, tail})))
	hull := ellipse(point{middle, 520}, wide, 540)
	c.solid(func(p point) bool { return p.y < tail && hull(p) })
	c.paint(triangle(point{390, tail + 2*c.fine}, point{610, tail + 2*c.fine}, point{middle, side + 120}))
	c.mark(disc(point{middle, c.between(300, 400)}, c.between(70, 105)))
	c.mark(box(middle-wide/2, 580, middle+wide/2, 580+2*c.fine))
	c.solid(disc(point{c.between(80, 140), c.between(80, 250)}, c.between(70, 120)))
	c.paint(disc(point{c.between(830, 930), c.between(60, 380)}, c.fine*3/2))
}

func car(c *canvas) {
	roof, belt, front, back := c.between(150, 280), c.between(470, 540), c.between(200, 330), c.between(760, 960)
	c.solid(box(front, roof, back, belt+100))
	c.solid(stroke(point{130, belt + 130}, point{870, belt + 130}, 140))
	post := (front + back) / 2
	c.mark(box(front+2*c.fine, roof+2*c.fine, post-c.fine, belt-30))
	c.mark(box(post+c.fine, roof+2*c.fine, back-2*c.fine, belt-30))
	hub, radius := point{c.between(220, 280), belt + 300}, c.between(130, 170)
	c.paint(mirrored(disc(hub, radius)))
	c.mark(mirrored(disc(hub, radius/2)))
	c.paint(box(0, side-2*c.fine, side, side))
}

func teapot(c *canvas) {
	belly, ry := point{middle, c.between(620, 680)}, c.between(270, 320)
	handle := point{810, belly.y - 40}
	c.paint(ellipse(handle, 190, 220))
	c.mark(ellipse(handle, 190-2*c.limb(), 220-2*c.limb()))
	c.paint(stroke(point{280, belly.y + 80}, point{40, c.between(300, 450)}, c.limb()))
	c.paint(box(300, 900, 700, side))
	c.paint(disc(point{middle, belly.y - ry - 50}, c.between(60, 90)))
	c.solid(ellipse(belly, c.between(270, 310), ry))
	c.mark(box(330, belly.y-ry*2/3, 670, belly.y-ry*2/3+2*c.fine))
	c.mark(disc(point{middle, belly.y + 60}, c.between(70, 130)))
	c.paint(stroke(point{c.between(60, 160), 200}, point{c.between(150, 330), 30}, c.fine))
}
