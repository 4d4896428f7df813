package boggle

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

var largeU = [3]string{"    ", " █ █", " ▀▀▀"}

// largeRow returns one of the three rows of a capital letter.
func largeRow(capital byte, row int) string {
	const width, perSheet = 5, 13
	letter := int(capital - 'A')
	return string([]rune(largeLetters[letter/perSheet][row])[letter%perSheet*(width+1):][:width])
}
