package screen

import (
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/command"
)

// Area makes a block of text answer the mouse, with a [Pointer] that has its name.
//
// An area is a hyperlink, which Lip Gloss and Bubbles carry through joining,
// scrolling and layering. So a view needs no coordinates, and areas do not nest.
func Area(name, block string) string {
	begin, end := ansi.SetHyperlink(name), ansi.ResetHyperlink()
	return begin + strings.ReplaceAll(block, "\n", end+"\n"+begin) + end
}

const commandArea = "command "

// Button makes a block of text send a command when it is clicked.
func Button(msg command.Msg, block string) string {
	return Area(commandArea+msg.ID+" "+msg.Argument, block)
}

// A Gesture is what the mouse does.
type Gesture int

// The gestures. A drag and a release go to the area that was pressed, wherever they are.
const (
	Press Gesture = iota
	Drag
	Release
	Hover
)

// A Pointer is the mouse on an area. X and Y count from the area's corner.
// A press or a hover on no area has an empty name.
type Pointer struct {
	Area string
	tea.Mouse
	Gesture Gesture
}

// Clicks reports whether the left button has gone down on an area.
func (p Pointer) Clicks(area string) bool {
	return p.Area == area && p.Gesture == Press && p.Button == tea.MouseLeft
}

// A Hit is an area, and where it lies in a frame.
type Hit struct {
	Area   string
	Corner image.Point
}

// Command returns the command of a [Button].
func (h Hit) Command() (msg command.Msg, isButton bool) {
	rest, isButton := strings.CutPrefix(h.Area, commandArea)
	msg.ID, msg.Argument, _ = strings.Cut(rest, " ")
	return msg, isButton
}

// Locate returns the area at a place in a frame, as Lip Gloss composes it.
func Locate(frame string, x, y int) Hit {
	canvas := lipgloss.NewCanvas(lipgloss.Size(frame)).Compose(lipgloss.NewLayer(frame))
	areaAt := func(x, y int) string {
		cell := canvas.CellAt(x, y)
		if cell != nil && cell.Width == 0 { // the right half of a wide glyph
			cell = canvas.CellAt(x-1, y)
		}
		if cell == nil {
			return ""
		}
		return cell.Link.URL
	}
	hit := Hit{areaAt(x, y), image.Pt(x, y)}
	for hit.Area != "" && areaAt(hit.Corner.X-1, y) == hit.Area {
		hit.Corner.X--
	}
	for hit.Area != "" && areaAt(x, hit.Corner.Y-1) == hit.Area {
		hit.Corner.Y--
	}
	return hit
}

// WithoutAreas returns a frame as the terminal should get it.
func WithoutAreas(frame string) string {
	var bare strings.Builder
	bare.Grow(len(frame))
	for frame != "" {
		before, link, _ := strings.Cut(frame, "\x1b]8;")
		bare.WriteString(before)
		_, frame, _ = strings.Cut(link, "\a")
	}
	return bare.String()
}
