package editor

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"grille/game/nonogram"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/screen"
	"grille/ui/internal/widget"
)

// Each window keeps its draft in a setting of its own, so that two on one
// drawing never write over each other. Whoever opens the drawing next takes
// the latest over, and is offered the others.
const (
	// draftSetting is followed by "-", when its window opened, ":" and the file's path.
	// Without the dash and the time, it is a draft from before windows had their own.
	draftSetting = "nonogram.draft"
	// lastSetting is the path of the draft that was last worked on.
	lastSetting = "nonogram.last-draft"
)

func newDraftSetting(path string) string {
	return draftSetting + "-" + strconv.FormatInt(time.Now().UnixNano(), 10) + ":" + path
}

// A draft is a drawing that is in no file, and the setting that holds it.
type draft struct {
	setting string
	drawing
}

// opened is a document and its drafts, the latest first.
type opened struct {
	Document
	drafts []draft
}

// draftsOf reads those of a file as they stand, whichever window wrote them. It runs off the loop.
func draftsOf(ctx context.Context, stored board.Progress, path string) (drafts []draft) {
	all := stored.Reread(draftSetting)
	age := func(setting string) string {
		return strings.TrimPrefix(setting[len(draftSetting):strings.Index(setting, ":")], "-")
	}
	maps.DeleteFunc(all, func(setting, _ string) bool { _, of, _ := strings.Cut(setting, ":"); return of != path })
	for _, setting := range slices.SortedFunc(maps.Keys(all), func(a, b string) int { return strings.Compare(age(b), age(a)) }) {
		if d, err := readDrawing(ctx, strings.NewReader(all[setting])); err == nil {
			drafts = append(drafts, draft{setting, withWholePalette(d, all[setting])})
		}
	}
	return drafts
}

var paletteOrGoal = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^color (.) (#\w{6})$|^goal "(.*)"$`) })

// withWholePalette gives a draft back the colours that no cell has yet, which the reader of puzzles leaves out.
func withWholePalette(d drawing, text string) drawing {
	var palette []nonogram.Colour
	var chars, goal string
	for _, line := range paletteOrGoal().FindAllStringSubmatch(text, -1) {
		if colour, err := readColour(i18n.English, line[2]); err == nil {
			colour.Char = line[1][0]
			palette, chars = append(palette, colour), chars+line[1]
		}
		goal = line[3]
	}
	if palette == nil || len(palette) > nonogram.MaxColours || len(goal) != d.Width()*d.Height() {
		return d
	}
	return d.repainted(board.SizeOf(d), palette, func(row, col int) int { return strings.IndexByte(chars, goal[row*d.Width()+col]) + 1 })
}

func (c *canvas) open(o opened) tea.Cmd {
	c.doc, c.history, c.at, c.setting = o.Document, []drawing{o.original()}, 0, newDraftSetting(o.path)
	c.result, c.stroke, c.others, c.Cursor.Row, c.Cursor.Col = result{}, stroke{}, nil, 0, 0
	if len(o.drafts) == 0 {
		return c.moveTo(0)
	}
	latest, message := o.drafts[0], "nonogram-editor.restored"
	cmds := []tea.Cmd{c.change(latest.drawing)}
	for _, d := range o.drafts {
		if d.text() == latest.text() {
			cmds = append(cmds, screen.Set(d.setting, ""))
		} else {
			c.others, message = append(c.others, d), "nonogram-editor.several-drafts"
		}
	}
	return tea.Batch(append(cmds, widget.Praise(c.env.T(message)))...)
}

// draftText returns what there is to keep, if anything.
func (c *canvas) draftText() string {
	if text := c.drawing().text(); text != c.doc.original().text() {
		return text
	}
	return ""
}

func (c *canvas) keepDraft() tea.Cmd {
	text := c.draftText()
	c.unsaved = text != ""
	return tea.Batch(screen.Set(c.setting, text), screen.Set(lastSetting, c.doc.path))
}

// swapDraft brings another window's draft in, and puts this one by in a new setting.
func (c *canvas) swapDraft() tea.Cmd {
	other, mine, text := c.others[0], draft{c.setting, c.drawing()}, c.draftText()
	if c.others, c.setting = slices.Clone(c.others[1:]), newDraftSetting(c.doc.path); text != "" {
		c.others = append(c.others, mine)
	}
	return tea.Batch(c.change(other.drawing), screen.Set(other.setting, ""))
}
