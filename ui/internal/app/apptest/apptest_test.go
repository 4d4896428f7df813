package apptest

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheGuardKnowsEveryKeyAndTakesNoWordsForOne(t *testing.T) {
	paths, _ := filepath.Glob("../../i18n/messages/*.json")
	known := 0
	for _, path := range paths {
		var messages map[string]json.RawMessage
		text, err := os.ReadFile(path)
		if err == nil {
			err = json.Unmarshal(text, &messages)
		}
		if err != nil {
			t.Fatal(err)
		}
		for key, words := range messages {
			if known++; Unworded("│ "+key+" │") != key || Unworded(strings.ToUpper(key[:1])+key[1:]) == "" {
				t.Errorf("the guard would not see %s", key)
			}
			if found := Unworded(strings.ReplaceAll(string(words), "{{", "")); found != "" {
				t.Errorf("the guard would take %s in %s for a key", found, key)
			}
		}
	}
	if known < 2000 {
		t.Errorf("only %d messages were found", known)
	}
}
