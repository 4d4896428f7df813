package shape

func creature(c *canvas) {
	body := point{middle, c.between(560, 640)}
	rx, ry := c.between(190, 310), c.between(200, 260)
	foot := point{c.between(180, 380), 970}
	c.paint(mirrored(stroke(point{middle - rx/2, body.y}, foot, c.limb())))
	c.paint(mirrored(box(foot.x-c.between(80, 150), side-2*c.limb(), foot.x, side)))
	elbow := point{c.between(60, 150), c.between(480, 640)}
	c.paint(mirrored(stroke(point{middle, body.y - ry/2}, elbow, c.limb())))
	c.paint(mirrored(stroke(elbow, point{c.between(30, 110), c.between(220, 800)}, c.limb())))
	c.solid(ellipse(body, rx, ry))
	head, wide := point{middle, c.between(260, 320)}, c.between(210, 290)
	c.paint(mirrored(stroke(head, point{c.between(170, 380), 20}, c.limb())))
	c.solid(ellipse(head, wide, c.between(150, 190)))
	c.mark(mirrored(disc(point{middle - wide*2/5, head.y}, max(c.fine*5/4, 50))))
	if c.chance(60) {
		c.mark(ellipse(point{middle, body.y + 50}, rx/2, c.between(50, 110)))
	}
}

func face(c *canvas) {
	head := point{middle, c.between(570, 620)}
	rx := c.between(380, 480)
	switch c.IntN(3) {
	case 0:
		c.solid(mirrored(triangle(point{c.between(40, 200), -40}, point{middle - rx + 20, 520}, point{middle, 330})))
	case 1:
		c.solid(mirrored(disc(point{190, 190}, c.between(150, 190))))
	default:
		c.solid(mirrored(ellipse(point{c.between(240, 320), 200}, c.between(90, 130), 230)))
	}
	c.solid(ellipse(head, rx, side-head.y))
	c.mark(mirrored(ellipse(point{c.between(300, 350), head.y - 90}, c.between(65, 100), c.between(65, 110))))
	c.mark(triangle(point{410, head.y + 50}, point{590, head.y + 50}, point{middle, head.y + 150}))
	corner, lip := point{c.between(300, 380), head.y + c.between(170, 240)}, point{middle, head.y + 260}
	c.mark(mirrored(stroke(corner, lip, c.fine)))
}

func beast(c *canvas) {
	body, rx := point{c.between(540, 590), c.between(520, 620)}, c.between(270, 330)
	for _, x := range []int{body.x - rx*3/4, body.x + rx*3/4} {
		c.paint(stroke(point{x, body.y}, point{x - c.between(0, 110), side}, c.limb()))
		if c.width >= 15 {
			c.paint(stroke(point{x, body.y}, point{x + c.between(80, 150), side}, c.fine))
		}
	}
	c.paint(stroke(point{body.x + rx - 40, body.y}, point{980, c.between(150, 700)}, c.fine))
	head := point{c.between(170, 220), c.between(190, 330)}
	c.paint(stroke(point{body.x - rx/2, body.y}, point{head.x + 60, head.y}, c.limb()+30))
	c.paint(stroke(point{head.x + 60, head.y}, point{head.x + c.between(40, 220), c.between(0, 60)}, c.fine))
	c.solid(ellipse(body, rx, c.between(150, 200)))
	c.solid(ellipse(head, head.x, c.between(120, 150)))
	c.mark(disc(point{head.x, head.y - 20}, c.fine*5/4))
}

func fish(c *canvas) {
	body, ry := point{c.between(370, 410), middle}, c.between(230, 320)
	spread := c.between(230, 400)
	c.solid(triangle(point{640, middle}, point{side + 20, middle - spread}, point{side + 20, middle + spread}))
	c.solid(triangle(point{250, 320}, point{c.between(480, 700), -40}, point{600, 400}))
	c.solid(triangle(point{330, 680}, point{c.between(450, 680), side + 40}, point{580, 600}))
	c.solid(ellipse(body, body.x, ry))
	c.mark(disc(point{190, middle - ry/4}, max(c.fine*5/4, 55)))
	for x, lean := 380, c.between(-70, 70); x < 640; x += c.between(170, 260) {
		c.mark(stroke(point{x - lean, middle - ry/2}, point{x + lean, middle + ry/2}, c.fine))
	}
	c.paint(disc(point{c.between(60, 160), c.between(50, 110)}, max(c.fine*5/4, 50)))
}

func butterfly(c *canvas) {
	upper, lower := point{c.between(210, 250), c.between(290, 350)}, point{c.between(250, 310), c.between(750, 800)}
	c.solid(mirrored(ellipse(lower, c.between(150, 210), side-lower.y)))
	c.solid(mirrored(ellipse(upper, upper.x, c.between(210, 270))))
	c.paint(stroke(point{middle, 260}, point{middle, c.between(700, 880)}, c.limb()))
	c.paint(mirrored(stroke(point{middle, 260}, point{c.between(340, 420), 10}, c.fine)))
	c.mark(mirrored(disc(point{upper.x - 20, upper.y}, c.between(70, 120))))
	c.mark(mirrored(disc(lower, c.between(55, 85))))
}

func bird(c *canvas) {
	body, head := point{c.between(500, 560), c.between(530, 600)}, point{c.between(290, 350), c.between(160, 230)}
	for _, x := range []int{body.x - 110, body.x + 110} {
		c.paint(stroke(point{x, body.y}, point{x, side}, c.fine))
		c.paint(box(x-140, side-2*c.fine, x, side))
	}
	c.solid(triangle(point{body.x, body.y - 130}, point{side + 40, c.between(130, 420)}, point{body.x + 220, body.y + 150}))
	c.paint(stroke(point{body.x - 150, body.y}, head, c.limb()+40))
	c.paint(triangle(point{-40, head.y + 40}, point{head.x, head.y - 90}, point{head.x, head.y + 110}))
	c.solid(ellipse(body, c.between(290, 340), c.between(180, 230)))
	c.solid(disc(head, c.between(150, 180)))
	c.mark(disc(point{head.x - 20, head.y - 20}, c.fine*5/4))
	c.mark(stroke(point{body.x - 110, body.y + 40}, point{body.x + 150, body.y - c.between(0, 80)}, c.fine))
}

func snail(c *canvas) {
	head := point{c.between(130, 170), c.between(430, 560)}
	c.paint(stroke(point{200, 910}, point{side, 970}, c.limb()+30))
	c.paint(stroke(point{200, 880}, head, c.between(80, 110)))
	for _, x := range []int{40, c.between(230, 280)} {
		c.paint(stroke(head, point{x, head.y - c.between(280, 380)}, c.fine))
	}
	radius := c.between(300, 340)
	shell := point{side - radius - 20, 850 - radius}
	c.solid(disc(shell, radius))
	for step := max(3*c.fine, c.between(70, 110)); radius > step+c.fine; radius -= step {
		c.mark(disc(point{shell.x + radius/8, shell.y + 30}, radius-step))
	}
}
