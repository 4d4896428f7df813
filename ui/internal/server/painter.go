package server

import (
	"bytes"
	"fmt"
	"slices"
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
	next *app.Ticking

	// mu guards size and the rest, which the timer uses too.
	mu   sync.Mutex
	size tea.WindowSizeMsg
	// lines, title and mouse are what the client has. With no lines, its text is unknown.
	lines []string
	title string
	mouse tea.MouseMode
	// clocks, if set, run in that frame.
	clocks *clockwork
	timer  *time.Timer
}

// View is called after each event, and paints the frame itself.
func (p *painter) View() tea.View {
	p.mu.Lock()
	defer p.mu.Unlock()
	view := p.Model.View()
	var lines []string
	if p.rest(); p.next != nil {
		p.clocks = &clockwork{Ticking: p.next, readings: p.wind(p.next)}
		lines = p.next.Lines(p.clocks.readings)
	} else if view.Content != "" {
		lines = strings.Split(view.Content, "\n")
	}
	if !slices.Equal(lines, p.lines) && !p.out.t.server.showable() {
		lines, p.clocks = strings.Split(p.PausedView(), "\n"), nil
	}
	var changes bytes.Buffer
	p.setModes(&changes, view)
	p.paint(&changes, lines)
	p.out.write(changes.Bytes())
	return tea.View{}
}

func (p *painter) setModes(changes *bytes.Buffer, view tea.View) {
	if view.WindowTitle != p.title {
		changes.WriteString(ansi.SetWindowTitle(view.WindowTitle))
	}
	switch view.MouseMode {
	case p.mouse:
	case tea.MouseModeAllMotion:
		changes.WriteString(ansi.SetModeMouseAnyEvent)
	default:
		changes.WriteString(mouseOff + ansi.SetModeMouseButtonEvent)
	}
	p.title, p.mouse = view.WindowTitle, view.MouseMode
}

func (p *painter) paint(changes *bytes.Buffer, lines []string) {
	coloured, old := colorprofile.Writer{Forward: changes, Profile: p.profile}, p.lines
	if p.lines = lines; old == nil && lines != nil {
		changes.WriteString(ansi.EraseEntireScreen)
	}
	for row := range p.size.Height {
		line, before := lineAt(lines, row), lineAt(old, row)
		if line == before {
			continue
		}
		column, text, toEnd := difference(before, line)
		changes.WriteString(ansi.CursorPosition(column+1, row+1))
		_, _ = coloured.WriteString(text) // a buffer never fails
		// On a full line the cursor stays on the last cell, which this would erase.
		if toEnd && column+widget.Width(text) < p.size.Width {
			changes.WriteString(ansi.EraseLineRight)
		}
	}
}

func lineAt(lines []string, row int) string {
	if row < len(lines) {
		return lines[row]
	}
	return ""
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
			p.lines = nil
		}
	case tea.WindowSizeMsg:
		// The size that Bubble Tea sends at its start must not undo a later one.
		if size := *p.out.t.size.Load(); size != p.size {
			p.size, p.lines = size, nil // a terminal may do anything to its text as it is resized
		}
		return p.size
	default:
		if msg != tea.ClearScreen() {
			return msg
		}
		p.lines = nil
	}
	return repaint{}
}

type repaint struct{}
