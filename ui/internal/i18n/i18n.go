// Package i18n words the interface in English or French.
//
// Messages live in messages/AREA.LANG.json, where AREA is the part of a key
// before its first dot. An area is parsed when it is first needed.
package i18n

import (
	"strconv"
	"strings"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
)

// A Lang is a language, and words messages in it. It is safe for concurrent use.
type Lang string

// The languages that grille speaks.
const (
	English Lang = "en"
	French  Lang = "fr"
)

// T returns a message. Each pair of a name and a value fills its {{.name}}.
// A key with no message comes back as it is.
func (l Lang) T(key string, pairs ...string) string {
	return l.word(key, named(pairs), "")
}

// N is T for a message with plural forms; count also fills {{.count}}.
func (l Lang) N(key string, count int, pairs ...string) string {
	values := named(append([]string{"count", strconv.Itoa(count)}, pairs...))
	return l.word(key, values, values["count"])
}

// Has reports whether key has a message.
func (l Lang) Has(key string) bool { return l.area(key).messages[key].Other != "" }

func named(pairs []string) map[string]string {
	if len(pairs) == 0 {
		return nil
	}
	values := make(map[string]string, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		values[pairs[i]] = pairs[i+1]
	}
	return values
}

func (l Lang) word(key string, values map[string]string, count string) string {
	area := l.area(key)
	message := area.messages[key]
	if message.Other == "" {
		return key
	}
	if message.One == "" && !strings.Contains(message.Other, "{{") {
		return message.Other
	}
	config := goi18n.LocalizeConfig{MessageID: key, TemplateData: values}
	if message.One != "" && count != "" {
		config.PluralCount = count
	}
	// On a fault the library still returns its best wording.
	text, _ := area.localizer().Localize(&config)
	return text
}
