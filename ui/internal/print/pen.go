package print

import (
	"strings"
	"time"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"grille/ui/internal/i18n"
)

type box struct{ x, y, w, h float64 }

func (b box) right() float64       { return b.x + b.w }
func (b box) bottom() float64      { return b.y + b.h }
func (b box) below(by float64) box { return box{b.x, b.y + by, b.w, b.h - by} }
func (b box) after(by float64) box { return box{b.x + by, b.y, b.w - by, b.h} }
func (b box) inset(by float64) box { return box{b.x + by, b.y + by, b.w - 2*by, b.h - 2*by} }

// cell returns a square of the grid that starts at the box's corner.
func (b box) cell(row, col int, side float64) box {
	return box{b.x + float64(col)*side, b.y + float64(row)*side, side, side}
}

// A grey is an ink. Only a colour nonogram has others, so that any printer does the pages justice.
type grey int

const (
	black grey = 0
	soft  grey = 95
	faint grey = 165
	wash  grey = 238
)

type face struct {
	size float64
	bold bool
	ink  grey
}

// An anchor is the share of a text's width that lies before its point.
type anchor float64

const (
	left   anchor = 0
	middle anchor = 0.5
	right  anchor = 1
)

// capHeight is that of Helvetica's capitals and digits, for a size of 1.
const capHeight = 0.71

// A pen draws on the current page. It writes in Helvetica, which every reader
// of PDF has, so that no font need be embedded.
type pen struct {
	pdf           *fpdf.Fpdf
	width, height float64
	current       face
	// window, unless empty, is the only part of the page that shows.
	window box
}

func newPen(paper Paper, title string, date time.Time) *pen {
	pdf := fpdf.New("P", "mm", string(paper), "")
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetTitle(i18n.Plain(title), true)
	pdf.SetCreator("grille", false)
	pdf.AliasNbPages("\x01pages\x01") // or a title that holds "{nb}" would have it replaced
	pdf.SetCatalogSort(true)
	pdf.SetCreationDate(date)
	pdf.SetModificationDate(date)
	pdf.SetLineCapStyle("square")
	p := &pen{pdf: pdf}
	p.width, p.height = pdf.GetPageSize()
	return p
}

func (p *pen) addPage(wide bool) {
	orientation := "P"
	if wide {
		orientation = "L"
	}
	p.pdf.AddPageFormat(orientation, fpdf.SizeType{Wd: p.width, Ht: p.height})
}

// within shows only what draw puts in a window, with the lines along its edge.
func (p *pen) within(window box, draw func()) {
	p.window = window.inset(-0.25)
	p.pdf.ClipRect(p.window.x, p.window.y, p.window.w, p.window.h, false)
	draw()
	p.pdf.ClipEnd()
	p.window, p.current = box{}, face{} // the end of a clip restores the font
}

func (p *pen) stroke(width float64, ink grey) {
	p.pdf.SetLineWidth(width)
	p.pdf.SetDrawColor(int(ink), int(ink), int(ink))
}

func (p *pen) line(x1, y1, x2, y2, width float64, ink grey) {
	p.stroke(width, ink)
	p.pdf.Line(x1, y1, x2, y2)
}

func (p *pen) frame(b box, radius, width float64, ink grey) {
	p.stroke(width, ink)
	if radius == 0 {
		p.pdf.Rect(b.x, b.y, b.w, b.h, "D")
	} else {
		p.pdf.RoundedRect(b.x, b.y, b.w, b.h, radius, "1234", "D")
	}
}

func (p *pen) fill(b box, ink grey) {
	p.pdf.SetFillColor(int(ink), int(ink), int(ink))
	p.pdf.Rect(b.x, b.y, b.w, b.h, "F")
}

// lattice draws the lines inside a box, one every so many cells across and down.
func (p *pen) lattice(b box, cell float64, across, down int, width float64, ink grey) {
	p.stroke(width, ink)
	for x := b.x + float64(across)*cell; x < b.right()-cell/2; x += float64(across) * cell {
		p.pdf.Line(x, b.y, x, b.bottom())
	}
	for y := b.y + float64(down)*cell; y < b.bottom()-cell/2; y += float64(down) * cell {
		p.pdf.Line(b.x, y, b.right(), y)
	}
}

func (p *pen) use(f face) {
	if f == p.current {
		return
	}
	style := ""
	if f.bold {
		style = "B"
	}
	p.current = f
	p.pdf.SetFont("Helvetica", style, p.pdf.UnitToPointConvert(f.size))
	p.pdf.SetTextColor(int(f.ink), int(f.ink), int(f.ink))
}

func (p *pen) measure(text string, f face) float64 {
	p.use(f)
	return p.pdf.GetStringWidth(encode(text))
}

// write puts text on the baseline y.
func (p *pen) write(x, y float64, text string, f face, at anchor) {
	if text != "" {
		x -= float64(at) * p.measure(text, f)
		p.pdf.Text(x, y, encode(text))
	}
}

// centre puts digits or capitals in the middle of a box.
func (p *pen) centre(b box, text string, f face) {
	x, y := b.x+b.w/2, b.y+b.h/2
	if w := p.window; w == (box{}) || x > w.x && x < w.right() && y > w.y && y < w.bottom() {
		p.write(x, y+f.size*capHeight/2, text, f, middle)
	}
}

// shorten cuts text to a width, with an ellipsis.
func (p *pen) shorten(text string, f face, width float64) string {
	if p.measure(text, f) <= width {
		return text
	}
	width -= p.measure("…", f)
	for i, r := range text {
		if width -= p.measure(string(r), f); width < 0 {
			return strings.TrimSpace(text[:i]) + "…"
		}
	}
	return text
}

// encode returns text in Helvetica's character set, which serves the languages
// of western Europe. Any other letter loses its accent, or becomes "?".
func encode(text string) string {
	var encoded []byte
	for _, r := range norm.NFC.String(i18n.Plain(text)) {
		b, found := charmap.Windows1252.EncodeRune(r)
		if !found {
			b, found = charmap.Windows1252.EncodeRune([]rune(norm.NFKD.String(string(r)))[0])
		}
		if found {
			encoded = append(encoded, b)
		} else if !unicode.IsMark(r) {
			encoded = append(encoded, '?')
		}
	}
	return string(encoded)
}
