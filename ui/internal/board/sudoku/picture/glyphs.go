package picture

import "strings"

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

func figureRow(digit, row int, heavy bool) string {
	figures := lightFigures
	if heavy {
		figures = heavyFigures
	}
	return string([]rune(figures[row])[4*(digit-1):][:3])
}

// rule returns a horizontal line of the frame, given its left end, its joints and its right end.
func (l Layout) rule(left, joint, right string) string {
	span := strings.Repeat("─", l.left(l.boxCols)-l.left(0)-1)
	return left + strings.Repeat(span+joint, l.size/l.boxCols-1) + span + right
}
