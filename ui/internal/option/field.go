package option

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"grille/ui/internal/i18n"
)

// A Field is an option or a setting with its present value, as a line of a menu or a flag sees it.
type Field struct {
	Area, Name string
	Values     []string
	Value      string
	Use        Use
	// Open is set if a flag may give other values.
	Open   bool
	Advice string

	labels bool
	word   func(l i18n.Lang, value string) string
}

// Setting is the name that the choice is stored under.
func (f Field) Setting() string { return f.Area + "." + f.Name }

// Label words the field's name.
func (f Field) Label(l i18n.Lang) string { return l.T(f.Area + ".option." + f.Name) }

// About returns what the menu says beside the field, if anything.
func (f Field) About(l i18n.Lang) string {
	if key := f.Area + ".about." + f.Name; f.Advice == "" && l.Has(key) {
		return l.T(key)
	}
	return f.Advice
}

// Help explains the field's flag, and what it takes.
func (f Field) Help(l i18n.Lang) string {
	about := strings.ToLower(f.Label(l))
	if key := f.Area + ".flag." + f.Name; l.Has(key) {
		about = l.T(key)
	}
	return l.T("error.at", "place", about, "cause", f.Allowed(l))
}

var size = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)x(\d+)$`) })

// Word words the field's value.
func (f Field) Word(l i18n.Lang) string { return f.WordOf(l, f.Value) }

// Words words each of the values on offer.
func (f Field) Words(l i18n.Lang) []string {
	words := make([]string, len(f.Values))
	for i, value := range f.Values {
		words[i] = f.WordOf(l, value)
	}
	return words
}

// WordOf words the field's value, or one of those on offer.
func (f Field) WordOf(l i18n.Lang, value string) string {
	if f.word != nil {
		return i18n.Plain(f.word(l, value))
	}
	for _, key := range []string{f.Area + ".option." + f.Name + "." + value, "ui.value." + value} {
		if l.Has(key) {
			return l.T(key)
		}
	}
	return size().ReplaceAllString(i18n.Plain(value), "$1×$2")
}

// Allowed words the values that the field takes.
func (f Field) Allowed(l i18n.Lang) string {
	if key := f.Area + ".allowed." + f.Name; f.Open && l.Has(key) {
		return l.T(key)
	}
	return l.Or(f.Values)
}

// Next returns the value that is steps after the present one, wrapping round.
func (f Field) Next(steps int) string {
	n := len(f.Values)
	return f.Values[((slices.Index(f.Values, f.Value)+steps)%n+n)%n]
}
