package screen

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// Dials are the running clocks of a page.
type Dials struct {
	// Drawn are their readings in the frame.
	Drawn []string
	// Read returns their readings now, and how long those hold. It returns none
	// once more than digits would change. Any goroutine may call it.
	Read func() (readings []string, wait time.Duration)
}

// A Timekeeper is a page whose ticks can be done without for a while.
type Timekeeper interface {
	// Dials returns nil unless a message is a tick that would change only their digits.
	Dials(tea.Msg) *Dials
}
