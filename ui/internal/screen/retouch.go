package screen

import tea "charm.land/bubbletea/v2"

// A Swap is some text of a frame, and the text that takes its place.
type Swap struct{ Old, New string }

// A Retoucher is a page that knows when a message changes only some digits of its frame.
type Retoucher interface {
	// Retouch is Update for such a message, and returns a nil page for any other.
	// Its result may be thrown away, and the message then goes to Update.
	Retouch(tea.Msg) (Page, tea.Cmd, []Swap)
}
