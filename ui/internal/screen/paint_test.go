package screen_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"

	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/screen/screentest"
	"grille/ui/internal/theme"
)

// scribble is a page of words in random places and styles, a few of which change at a time.
type scribble struct {
	words [40]struct {
		x     int
		text  string
		style theme.Style
	}
}

func (*scribble) Update(screen.Msg) bool { return false }
func (*scribble) Keys() screen.Keys      { return screen.Keys{} }

func (p *scribble) Draw(c screen.Canvas) {
	for i, word := range p.words {
		c.Text(i%2*40+word.x, i/2, word.text, word.style)
	}
}

func TestPaintingChangesGivesTheWholeFrame(t *testing.T) {
	term, page, random := screentest.New(t, i18n.English), &scribble{}, rand.New(rand.NewPCG(1, 2))
	term.Push(page)
	term.Send(nil)
	texts := []string{"", "a", "a  b", "╭─╮é", "漢字x", "          "}
	styles := []theme.Style{{}, term.Theme.Title, term.Theme.Cursor, term.Theme.Selected, term.Theme.Bad}
	var painter screen.Painter
	painted, whole := vt.NewEmulator(80, 24), vt.NewEmulator(80, 24)
	for range 100 {
		for range 8 {
			word := &page.words[random.IntN(len(page.words))]
			word.text, word.style = texts[random.IntN(len(texts))], styles[random.IntN(len(styles))]
			word.x = min(random.IntN(50), 40-screen.Width(word.text))
		}
		_, _ = painted.Write(painter.Paint(term.Session))
		_, _ = whole.WriteString("\x1b[2J\x1b[H" + strings.ReplaceAll(term.Render(), "\n", "\r\n"))
		if painted.Render() != whole.Render() {
			t.Fatalf("painted:\n%s\nwant:\n%s", painted.Render(), whole.Render())
		}
	}
	if again := painter.Paint(term.Session); len(again) > 0 {
		t.Errorf("an unchanged frame sends %q", again)
	}
}
