// Package screen is the contract between the root model and its pages: what a
// page is, the messages that it gets, and the commands that it may return.
//
// The root runs a page's command at once, before the next key, so that keys
// typed quickly never overtake the message that opens a page or plays a move.
// A command therefore only names an effect. Whatever takes time is a [Job].
package screen

import (
	tea "charm.land/bubbletea/v2"

	"grille/ui/internal/command"
)

// A Page is one screen of the interface, and a Bubble Tea model.
type Page interface {
	Init() tea.Cmd
	// Update gets a [command.Msg] for each of the page's commands, the keys that
	// are no command, the results of its own commands and jobs, and this package's events.
	Update(tea.Msg) (Page, tea.Cmd)
	// View fills at most the [Env]'s width and height. The root centres it.
	View() string
	Title() Title
	// Commands returns those that are available now.
	Commands() []command.Command
	// Speak is the page's view in line mode.
	Speak() Speech
}

// A Title is the first line of the screen.
type Title struct {
	Name, Detail string
	// Corner is drawn at the right, as it is.
	Corner string
	// About, if set, is what the help says under the keys, and Moves what it adds in line mode.
	About, Moves string
}

// Speech is a page in sentences.
type Speech struct {
	// Intro is said when the page comes into view, and when its Topic changes.
	Intro, Topic string
	// Lines are how things stand. Each is said when it first appears.
	Lines []string
	// Answer replies to the last line typed.
	Answer string
	// Talk is what people have said. Each is said once, even if it repeats another.
	Talk []Remark
}

// A Remark is a line of talk. Serial grows from one to the next.
type Remark struct {
	Serial int
	Text   string
}

// A Call is news from a page that others cover. The zero value is none.
type Call struct {
	// Text is a few words, for the help line.
	Text string
	// Answer is the page's own command, for when the player takes the call.
	Answer tea.Cmd
}

// A Caller is a page that may have news while it is covered.
type Caller interface{ Call() Call }

// A Listener is a page with work to start as soon as it is opened, in view or not.
type Listener interface{ Listen() tea.Cmd }

// A Typist is a page that takes some keys as typing, which are then no command's.
type Typist interface{ Types(key string) bool }

// A Claimant is a page that takes some lines as input, even if they name a command.
type Claimant interface{ Claims(line string) bool }

// A Floater is a page that opens over another, which stays in view.
type Floater interface{ Floats() }

// A Hoverer is a page that follows the mouse when no button is down.
type Hoverer interface{ Hovers() bool }

// The events that the root sends to a page.
type (
	// Shown comes when the page comes into view, for the first time or again.
	Shown struct{}
	// Hidden comes when it is covered, suspended, about to close, or the window is too small.
	Hidden struct{}
	// Closed is its last message, also when the program ends.
	Closed struct{}
	// EnvChanged comes after the size, the theme, the language or a setting has changed.
	EnvChanged struct{}
	// Beneath is a click on the button of a command that is not the page's own.
	Beneath struct{ command.Msg }
	// Line is typed in line mode, and names no command.
	Line struct{ Text string }
)
