package sudoku

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"grille/ui/internal/board"
	"grille/ui/internal/theme"
	"grille/ui/internal/widget"
)

// A script is the sentences of a chain, which a large window lists beside it.
type script struct {
	links []string
	// at is the link on show, or [board.WholeProof].
	at int
}

// leastScript is the fewest lines worth listing.
const leastScript = 8

// view numbers the links as the grid does. Of a long chain it shows the page with the link on show.
func (s script) view(t *theme.Theme, width, height int) string {
	if height < leastScript {
		return ""
	}
	var page []string
	paged := false
	for i, link := range s.links {
		number, ink := t.Title, t.Text
		if i == s.at {
			number, ink = t.Selected, t.Strong
		} else if s.at != board.WholeProof {
			ink = t.Muted
		}
		entry := lipgloss.JoinHorizontal(lipgloss.Top, number.Render(fmt.Sprintf("%3d", i+1))+" ", widget.Paragraph(ink, link, width-4))
		if len(page)+lipgloss.Height(entry) >= height {
			if paged = true; i > s.at {
				page = append(page, t.Muted.Render("  …"))
				break
			}
			page = nil
		}
		page = append(page, strings.Split(entry, "\n")...)
	}
	if !paged {
		height = len(page)
	}
	return lipgloss.PlaceVertical(height, lipgloss.Top, strings.Join(page, "\n"))
}
