package boggle

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// readDocument reads JSON values, or lines if it only began like one.
func (l *wordList) readDocument(document string) {
	var values []json.RawMessage
	for decoder := json.NewDecoder(strings.NewReader(document)); decoder.More() && len(values) <= maxWords; {
		values = append(values, nil)
		if decoder.Decode(&values[len(values)-1]) != nil {
			for i, line := range strings.Split(document, "\n") {
				l.read(line, i+1)
			}
			return
		}
	}
	for _, value := range values {
		l.readJSON(value, maxJSONDepth)
	}
}

func (l *wordList) readJSON(value json.RawMessage, depth int) {
	var (
		word   string
		object map[string]json.RawMessage
	)
	switch {
	case depth == 0 || l.isFull():
	case value[0] == '"' && json.Unmarshal(value, &word) == nil:
		l.take(word)
	case value[0] == '[':
		// One item at a time, since a list may have millions.
		items := json.NewDecoder(bytes.NewReader(value))
		_, _ = items.Token()
		for item := (json.RawMessage{}); !l.isFull() && items.More() && items.Decode(&item) == nil; {
			l.readJSON(item, depth-1)
		}
	case value[0] == '{' && json.Unmarshal(value, &object) == nil:
		keys := slices.Sorted(maps.Keys(object))
		holders := wordHolders(object, keys)
		for _, key := range holders {
			l.readJSON(object[key], depth-1)
		}
		if len(holders) == 0 {
			for _, key := range keys {
				l.take(key)
			}
		}
	}
}

// wordHolders returns the keys under which an object has its words: one such
// as "word", or else those of lists. An object with none is a set of words, and
// so is one with many keys, of which "word" may be one.
func wordHolders(object map[string]json.RawMessage, keys []string) []string {
	if len(keys) > widestHeading {
		return nil
	}
	if at := slices.IndexFunc(keys, isWordHeading); at >= 0 {
		return keys[at : at+1]
	}
	return slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return object[key][0] != '[' })
}
