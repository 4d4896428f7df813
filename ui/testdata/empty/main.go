// Empty is the least that a full-screen Bubble Tea program can be. The
// start-up benchmark measures grille against it.
package main

import tea "charm.land/bubbletea/v2"

type model struct{}

func (model) Init() tea.Cmd                         { return nil }
func (m model) Update(tea.Msg) (tea.Model, tea.Cmd) { return m, nil }

func (model) View() tea.View {
	view := tea.NewView("all keys")
	view.AltScreen = true
	return view
}

func main() {
	_, _ = tea.NewProgram(model{}).Run()
}
