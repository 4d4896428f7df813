package picture

// Symbol returns how a digit is written: A to G from 10.
func Symbol(digit int) string { return ".123456789ABCDEFG"[digit : digit+1] }

var superscripts = []rune(" ¹²³⁴⁵⁶⁷⁸⁹ᵃᵇᶜᵈᵉᶠᵍ")

// The figures 1 to 9, three cells square, for large cells. A given is heavy, like print.
var (
	lightFigures = [3]string{
		"╶╮  ╭─╮ ╶─╮ ╷ ╷ ╭─╴ ╭─╴ ╶─╮ ╭─╮ ╭─╮",
		" │  ╭─╯  ─┤ ╰─┤ ╰─╮ ├─╮   │ ├─┤ ╰─┤",
		"╶┴╴ ╰─╴ ╶─╯   ╵ ╶─╯ ╰─╯   ╵ ╰─╯ ╶─╯",
	}
	heavyFigures = [3]string{
		"╺┓  ┏━┓ ╺━┓ ╻ ╻ ┏━╸ ┏━╸ ╺━┓ ┏━┓ ┏━┓",
		" ┃  ┏━┛  ━┫ ┗━┫ ┗━┓ ┣━┓   ┃ ┣━┫ ┗━┫",
		"╺┻╸ ┗━╸ ╺━┛   ╹ ╺━┛ ┗━┛   ╹ ┗━┛ ╺━┛",
	}
)

func figureRow(digit, row int, given bool) string {
	figures := lightFigures
	if given {
		figures = heavyFigures
	}
	return string([]rune(figures[row])[4*(digit-1):][:3])
}

// A weight is that of a line: none, light or heavy.
type weight uint8

const (
	none weight = iota
	light
	heavy
)

var joints = []rune(" ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋")

// joint returns the glyph in which four lines meet.
func joint(up, right, down, left weight) rune { return joints[27*up+9*right+3*down+left] }
