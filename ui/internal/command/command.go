// Package command declares what a player can do, as data.
//
// A model lists its commands in one [Table]. Keys, clicks, the help line, the
// help page, the pause menu, the palette and typed lines all read that table,
// and all end in the same [Msg].
package command

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// A Place is where a command shows beside the help and the palette, and a set of them when or-ed.
type Place uint8

// The places.
const (
	// HelpLine is the last line of the screen.
	HelpLine Place = 1 << iota
	// PauseMenu is the menu over a game.
	PauseMenu
	// Panel is under the words of a hint, a question or a result.
	Panel
	// Side is among a board's buttons.
	Side
	// LinesOnly keeps a command for line mode, and ScreenOnly keeps it out of there.
	LinesOnly
	ScreenOnly
	// Nowhere is for what no list should offer, such as a key that only says why it does nothing here.
	Nowhere
)

// Of declares a command of the model M.
type Of[M any] struct {
	// ID is AREA.WORD. WORD is typed in line mode, and a player's own key is stored under the whole.
	ID string
	// Keys are Bubble Tea's names, with spaces between.
	Keys string
	// Family, if set, is shown for keys that differ in meaning, as "1-9" and
	// "↑↓" do. A family cannot be rebound, and is not in the palette.
	Family string
	// Label is a message's key. Relabel, if set, may return another that suits the moment.
	Label   string
	Relabel func(*M) string
	In      Place
	// When, if set, reports whether the command is available.
	When func(*M) bool
	// Run carries it out. With does instead, and is given the key of a family,
	// or what follows the command's word in line mode.
	Run  func(*M) tea.Cmd
	With func(m *M, argument string) tea.Cmd
}

// A Command is a declaration as the rest of the interface sees it.
type Command struct {
	ID            string
	Keys          []string
	Family, Label string
	In            Place
	TakesArgument bool
}

// Equal reports whether two commands read the same.
func (c Command) Equal(other Command) bool {
	return c.ID == other.ID && c.Label == other.Label && c.Family == other.Family && slices.Equal(c.Keys, other.Keys)
}

// MovesCursor reports whether it is one of those that every grid has for its cursor.
func (c Command) MovesCursor() bool { return strings.HasPrefix(c.ID, "cursor.") }

// Word returns what is typed for the command in line mode.
func (c Command) Word() string { return c.ID[strings.LastIndexByte(c.ID, '.')+1:] }

// Msg asks the top page to carry out a command.
type Msg struct{ ID, Argument string }

// Send returns the effect of choosing a command.
func Send(id string) tea.Cmd { return func() tea.Msg { return Msg{ID: id} } }

// A Table is all the commands of a model. Where two claim a key, the first has it.
type Table[M any] []Of[M]

func (c Of[M]) open(m *M) bool { return c.When == nil || c.When(m) }

func (c Of[M]) command() Command {
	return Command{c.ID, strings.Fields(c.Keys), c.Family, c.Label, c.In, c.With != nil}
}

// All returns every command, available or not.
func (t Table[M]) All() []Command {
	all := make([]Command, len(t))
	for i, c := range t {
		all[i] = c.command()
	}
	return all
}

// Open returns the commands that are available now.
func (t Table[M]) Open(m *M) []Command {
	open := make([]Command, 0, len(t))
	for _, c := range t {
		if !c.open(m) {
			continue
		}
		if c.Relabel != nil {
			if label := c.Relabel(m); label != "" {
				c.Label = label
			}
		}
		open = append(open, c.command())
	}
	return open
}

// Run carries out msg if it is a [Msg] for an available command, and reports whether it was.
func (t Table[M]) Run(m *M, msg tea.Msg) (cmd tea.Cmd, found bool) {
	chosen, ok := msg.(Msg)
	if !ok {
		return nil, false
	}
	for _, c := range t {
		switch {
		case c.ID != chosen.ID || !c.open(m):
		case c.With != nil:
			return c.With(m, chosen.Argument), true
		default:
			return c.Run(m), true
		}
	}
	return nil, false
}

// Does returns the Run of a command whose effect does not depend on its model.
func Does[M any](cmd tea.Cmd) func(*M) tea.Cmd { return func(*M) tea.Cmd { return cmd } }

// LabelIf returns the Relabel of a command that has another label while a condition holds.
func LabelIf[M any](holds func(*M) bool, label string) func(*M) string {
	return func(m *M) string {
		if holds(m) {
			return label
		}
		return ""
	}
}

// In returns the commands that show in a place.
func In(place Place, commands []Command) []Command {
	var there []Command
	for _, c := range commands {
		if c.In&place != 0 {
			there = append(there, c)
		}
	}
	return there
}
