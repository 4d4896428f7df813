package i18n

import (
	"bytes"
	"embed"
	"encoding/json"
	"io/fs"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed messages/*.json
var files embed.FS

// An area is the messages of one file. The library is handed them only once
// one needs a template or a plural, which the first frame does not.
type area struct {
	messages  map[string]message
	localizer func() *goi18n.Localizer
}

// A message is written as its text, or as its plural forms.
type message struct{ One, Other string }

func (m *message) UnmarshalJSON(data []byte) error {
	switch {
	case data[0] != '"':
		return json.Unmarshal(data, (*struct{ One, Other string })(m))
	case bytes.IndexByte(data, '\\') >= 0:
		return json.Unmarshal(data, &m.Other)
	}
	m.Other = string(data[1 : len(data)-1])
	return nil
}

type areaID struct {
	name string
	lang Lang
}

var (
	areasMu sync.Mutex
	areas   = map[areaID]*area{}
)

func (l Lang) area(key string) *area {
	name, _, _ := strings.Cut(key, ".")
	id := areaID{name, l}
	areasMu.Lock()
	defer areasMu.Unlock()
	if loaded := areas[id]; loaded != nil {
		return loaded
	}
	messages, err := readArea(id)
	if err != nil {
		return &area{}
	}
	areas[id] = &area{messages, sync.OnceValue(func() *goi18n.Localizer {
		tag := language.Make(string(l))
		bundle := goi18n.NewBundle(tag)
		all := make([]*goi18n.Message, 0, len(messages))
		for key, m := range messages {
			all = append(all, &goi18n.Message{ID: key, One: m.One, Other: m.Other})
		}
		bundle.MustAddMessages(tag, all...)
		return goi18n.NewLocalizer(bundle, string(l))
	})}
	return areas[id]
}

// Areas lists the first parts of all keys.
func Areas() []string {
	paths, _ := fs.Glob(files, "messages/*.en.json") // the pattern is sound
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(strings.TrimPrefix(path, "messages/"), ".en.json")
	}
	return paths
}

func readArea(id areaID) (messages map[string]message, err error) {
	data, err := files.ReadFile("messages/" + id.name + "." + string(id.lang) + ".json")
	if err == nil {
		err = json.Unmarshal(data, &messages)
	}
	return messages, err
}
