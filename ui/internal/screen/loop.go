package screen

import (
	"strconv"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"grille/ui/internal/theme"
)

// Msg is an event for a page.
type Msg = tea.Msg

// The most of a terminal that is drawn on, which bounds a frame's memory.
const (
	MaxWidth  = 500
	MaxHeight = 200
)

// SetSize takes the size of the terminal. One that reports no size keeps the last, at first 80×24.
func (s *Session) SetSize(width, height int) {
	if width > 0 && height > 0 {
		s.width, s.height = min(width, MaxWidth), min(height, MaxHeight)
	}
}

// Update routes an event, and returns the commands that it gave rise to.
func (s *Session) Update(msg Msg) tea.Cmd {
	s.announce()
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.SetSize(msg.Width, msg.Height)
	case tea.BackgroundColorMsg:
		s.dark, s.backgroundKnown = msg.IsDark(), true
		s.restyle()
	case tea.ColorProfileMsg:
		s.SetProfile(msg.Profile)
	case finished:
		s.finish(msg)
	case tea.KeyPressMsg:
		s.press(msg)
	case tea.MouseMsg, tea.PasteMsg:
		s.point(msg)
	}
	s.announce()
	if len(s.stack) == 0 && !s.quit {
		s.Quit()
	}
	cmds := s.cmds
	s.cmds = nil
	return tea.Batch(cmds...)
}

// SetProfile takes the colours that the terminal has.
func (s *Session) SetProfile(profile colorprofile.Profile) {
	s.depth = depthOf(profile)
	s.restyle()
}

func depthOf(profile colorprofile.Profile) theme.Depth {
	switch profile {
	case colorprofile.TrueColor, colorprofile.ANSI256:
		return theme.Colours256
	case colorprofile.ANSI:
		return theme.Colours16
	default:
		return theme.NoColour
	}
}

func (s *Session) press(msg tea.KeyPressMsg) {
	name, shown := msg.String(), s.shown
	switch {
	case s.quit:
	case name == "ctrl+c":
		s.Quit()
	case shown == nil && name == "esc": // the page is out of sight, and cannot ask first
	case shown != nil && s.tell(shown, msg):
	case name == "q":
		s.Quit()
	case name == "esc":
		s.Pop()
	case name == "?" && shown != nil:
		s.Help()
	}
}

func (s *Session) point(msg Msg) {
	shown := s.shown
	if shown == nil || s.quit {
		return
	}
	clicked := false
	if click, ok := msg.(tea.MouseClickMsg); ok && click.Button == tea.MouseLeft {
		s.actAs(shown, func() { clicked = s.sheet.click(click.Mouse()) })
	}
	if !clicked {
		s.tell(shown, msg)
	}
}

// Render draws a frame.
func (s *Session) Render() string {
	s.draw()
	return s.sheet.render()
}

func (s *Session) draw() {
	c := s.sheet.blank(s.width, s.height)
	switch top := s.top(); {
	case top == nil:
	case top != s.shown:
		s.drawTooSmall(c, top.page)
	default:
		top.page.Draw(c.Sub(0, 0, c.W, c.H-1))
		s.drawKeyLine(c.Sub(1, c.H-1, c.W-2, 1), top.page.Keys().Main)
		s.drawWarning(c)
	}
	s.sheet.adapt(s.Theme)
}

// Clipped returns the text that did not fit in the last frame.
func (s *Session) Clipped() []string { return s.sheet.clipped }

func (s *Session) drawTooSmall(c Canvas, page Page) {
	size := func(w, h int) string { return strconv.Itoa(w) + "×" + strconv.Itoa(h) }
	lines := Wrap(s.T("ui.too-small", "need", size(minSize(page)), "have", size(c.W, c.H)), c.W)
	for y, line := range lines {
		c.Middle(max(c.H-len(lines), 0)/2+y, line, s.Theme.Text)
	}
	if quit := s.Key("", "q", "key.quit"); c.H >= len(lines)+4 && c.W > KeyWidth(quit) {
		s.DrawKey(c, (c.W-KeyWidth(quit))/2, c.H-1, quit)
	}
}

// drawWarning says on every page that saving has failed. It leaves room for a clock.
func (s *Session) drawWarning(c Canvas) {
	if trouble := s.Player.Trouble(); trouble != "" {
		text := " " + s.T("ui.not-saved."+string(trouble)) + " "
		c.Sub(0, 0, c.W-9, 1).Right(0, text, s.Theme.Warn.Plus(theme.Reverse|theme.Bold))
	}
}

// Heading draws the title line of a page, and returns the room below it.
func (s *Session) Heading(c Canvas, title, detail string) Canvas {
	x := c.Text(1, 0, title, s.Theme.Title)
	if detail != "" {
		c.Text(x, 0, Fit(" · "+detail, c.W-x-10), s.Theme.Muted)
	}
	return c.Below(1)
}

// TypeAhead gives the top page keys that were pressed before it opened.
func (s *Session) TypeAhead(keys []tea.KeyPressMsg) {
	for _, press := range keys {
		s.announce()
		s.press(press)
	}
}
