package screen

import tea "charm.land/bubbletea/v2"

// What a page asks of the root. Any other message comes back to the page itself.
type (
	// PushMsg opens a page over the others.
	PushMsg struct{ Page Page }
	// PopMsg closes the page, and cancels its jobs. Closing the last one quits.
	PopMsg struct{}
	// RaiseMsg closes the pages over it.
	RaiseMsg struct{}
	// HomeMsg closes all pages but the first.
	HomeMsg struct{}
	// QuitMsg ends the program.
	QuitMsg struct{}
	// SetMsg stores a setting.
	SetMsg struct{ Name, Value string }
	// CopyMsg puts text on the player's clipboard, through the terminal, so it works over SSH too.
	CopyMsg struct{ Text string }
	// BellMsg rings the terminal's bell, unless the player has silenced it.
	BellMsg struct{}
)

// Tell returns the command that yields a message. It is how a child tells its parent.
func Tell(msg tea.Msg) tea.Cmd { return func() tea.Msg { return msg } }

// Push returns the command of a [PushMsg].
func Push(page Page) tea.Cmd { return Tell(PushMsg{page}) }

// Open is Push for a page that is made only if the command runs.
func Open(page func() Page) tea.Cmd { return func() tea.Msg { return PushMsg{page()} } }

// Replace closes the page and opens another.
func Replace(page Page) tea.Cmd { return tea.Batch(Pop, Push(page)) }

// Set returns the command of a [SetMsg].
func Set(name, value string) tea.Cmd { return Tell(SetMsg{name, value}) }

// Copy returns the command of a [CopyMsg].
func Copy(text string) tea.Cmd { return Tell(CopyMsg{text}) }

// Pop is the command of a [PopMsg].
func Pop() tea.Msg { return PopMsg{} }

// Raise is the command of a [RaiseMsg].
func Raise() tea.Msg { return RaiseMsg{} }

// Home is the command of a [HomeMsg].
func Home() tea.Msg { return HomeMsg{} }

// Quit is the command of a [QuitMsg].
func Quit() tea.Msg { return QuitMsg{} }

// Bell is the command of a [BellMsg].
func Bell() tea.Msg { return BellMsg{} }
