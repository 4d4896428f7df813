package ui_test

import "testing"

func TestSettingsAreKept(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	first := start(t, home)
	first.click("Settings")
	first.expect("Language")
	first.send(left)
	first.expect("Réglages")
	first.send(ctrlC)
	if status := first.wait(); status != 0 {
		t.Fatalf("exit status %d", status)
	}
	start(t, home).expect("Quitter")
	start(t, home, "--lang", "en").expect("Settings")
}
