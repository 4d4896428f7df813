package boggle

import (
	"grille/ui/internal/screen"
	"grille/ui/internal/theme"
)

// largeLetters are the faces of a large die, thirteen to a sheet.
var largeLetters = [2][3]string{
	{
		"▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ █▀▀▀▄ █▀▀▀▀ █▀▀▀▀ ▄▀▀▀▀ █   █  ▀█▀    ▀█▀ █  ▄▀ █     █▄ ▄█",
		"█▀▀▀█ █▀▀▀▄ █     █   █ █▀▀▀  █▀▀▀  █  ▀█ █▀▀▀█   █   ▄  █  █▀▀▄  █     █ ▀ █",
		"▀   ▀ ▀▀▀▀   ▀▀▀▀ ▀▀▀▀  ▀▀▀▀▀ ▀      ▀▀▀  ▀   ▀  ▀▀▀   ▀▀   ▀   ▀ ▀▀▀▀▀ ▀   ▀",
	},
	{
		"█▄  █ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▄ █▀▀▀▄ ▄▀▀▀▀ ▀▀█▀▀ █   █ █   █ █   █ ▀▄ ▄▀ ▀▄ ▄▀ ▀▀▀█▀",
		"█ ▀▄█ █   █ █▀▀▀  █  ▄▀ █▀▀█   ▀▀▀▄   █   █   █ ▀▄ ▄▀ █▄▀▄█  ▄▀▄    █    ▄▀  ",
		"▀   ▀  ▀▀▀  ▀      ▀▀ ▀ ▀   ▀ ▀▀▀▀    ▀    ▀▀▀    ▀   ▀   ▀ ▀   ▀   ▀   ▀▀▀▀▀",
	},
}

var largeU = [3]string{"", "█ █", "▀▀▀"}

// drawLarge draws a face in the 9×3 cells inside a large die.
func drawLarge(c screen.Canvas, face string, style theme.Style) {
	const width, perSheet = 5, 13
	letter, x := int(face[0]-'A'), 2
	for y, row := range largeLetters[letter/perSheet] {
		if face == "Qu" {
			x = 0
			c.Text(width+1, y, largeU[y], style)
		}
		c.Text(x, y, string([]rune(row)[letter%perSheet*(width+1):][:width]), style)
	}
}
