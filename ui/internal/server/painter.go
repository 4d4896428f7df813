package server

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"grille/ui/internal/app"
	"grille/ui/internal/widget"
)

// What a session does to the client's terminal, and undoes.
const (
	takeScreen     = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste + ansi.SetModeMouseExtSgr
	giveScreenBack = mouseOff + ansi.ResetModeMouseExtSgr + ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap +
		ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor + "\x1b]2;\a"
	mouseOff = ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseButtonEvent
)

// A painter takes the place of Bubble Tea's renderer, which parses each frame
// into cells and keeps screens of them for each player. A frame is text
// already, so this keeps that text and sends the parts of lines that differ.
type painter struct {
	*app.Model
	out     *display
	profile colorprofile.Profile
	send    func(tea.Msg)
	// tick, if set, is kept from the root, and next is then the root's latest frame.
	tick tea.Msg
	next app.Ticking

	// mu guards size and the rest, which the timer uses too.
	mu   sync.Mutex
	size tea.WindowSizeMsg
	// shown is what the client has. With no content, that is unknown.
	shown tea.View
	// ticking, if set, is that frame with its clocks running.
	ticking app.Ticking
	timer   *time.Timer
}

// View is called after each event, and paints the frame itself.
func (p *painter) View() tea.View {
	p.mu.Lock()
	defer p.mu.Unlock()
	view := p.Model.View()
	if p.ticking = p.next; p.ticking != nil {
		view.Content = cmp.Or(p.wind(), view.Content)
	}
	if view.Content != p.shown.Content && !p.out.t.server.showable() {
		view.Content, p.ticking = p.PausedView(), nil
	}
	p.show(view)
	return tea.View{}
}

func (p *painter) show(view tea.View) {
	var changes bytes.Buffer
	if view.WindowTitle != p.shown.WindowTitle {
		changes.WriteString(ansi.SetWindowTitle(view.WindowTitle))
	}
	switch view.MouseMode {
	case p.shown.MouseMode:
	case tea.MouseModeAllMotion:
		changes.WriteString(ansi.SetModeMouseAnyEvent)
	default:
		changes.WriteString(mouseOff + ansi.SetModeMouseButtonEvent)
	}
	if view.Content != p.shown.Content {
		p.paint(&changes, view.Content)
	}
	p.shown = view
	p.out.write(changes.Bytes())
}

func (p *painter) paint(changes *bytes.Buffer, frame string) {
	coloured, old := colorprofile.Writer{Forward: changes, Profile: p.profile}, p.shown.Content
	if old == "" {
		changes.WriteString(ansi.EraseEntireScreen)
	}
	for row := 1; row <= p.size.Height; row++ {
		var line, before string
		line, frame, _ = strings.Cut(frame, "\n")
		if before, old, _ = strings.Cut(old, "\n"); line == before {
			continue
		}
		column, text, toEnd := difference(before, line)
		changes.WriteString(ansi.CursorPosition(column+1, row))
		_, _ = coloured.WriteString(text) // a buffer never fails
		// On a full line the cursor stays on the last cell, which this would erase.
		if toEnd && column+widget.Width(text) < p.size.Width {
			changes.WriteString(ansi.EraseLineRight)
		}
	}
}

// difference returns the text that turns one line into another, the column where
// it goes, and whether nothing follows it. It cuts only where no style is in force.
func difference(before, line string) (column int, text string, toEnd bool) {
	same := 0
	for same < min(len(before), len(line)) && before[same] == line[same] {
		same++
	}
	if reset := strings.LastIndex(line[:same], ansi.ResetStyle); reset >= 0 {
		start := reset + len(ansi.ResetStyle)
		column, before, line = widget.Width(line[:start]), before[start:], line[start:]
	}
	for same = 0; same < min(len(before), len(line)) && before[len(before)-1-same] == line[len(line)-1-same]; {
		same++
	}
	if _, tail, found := strings.Cut(line[len(line)-same:], ansi.ResetStyle); found {
		if text = line[:len(line)-len(tail)]; widget.Width(text) == widget.Width(before[:len(before)-len(tail)]) {
			return column, text, false
		}
	}
	return column, strings.TrimRight(line, " "), true
}

// filter does the renderer's part of an event.
func (p *painter) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	p.mu.Lock()
	defer p.mu.Unlock()
	switch msg := msg.(type) {
	case tea.RawMsg:
		raw := fmt.Append(nil, msg.Msg)
		if p.out.write(raw); string(raw) != "\a" {
			p.shown.Content = ""
		}
	case tea.WindowSizeMsg:
		// The size that Bubble Tea sends at its start must not undo a later one.
		if size := *p.out.t.size.Load(); size != p.size {
			p.size, p.shown.Content = size, "" // a terminal may do anything to its text as it is resized
		}
		return p.size
	default:
		if msg != tea.ClearScreen() {
			return msg
		}
		p.shown.Content = ""
	}
	return repaint{}
}

type repaint struct{}
