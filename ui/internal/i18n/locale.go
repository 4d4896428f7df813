package i18n

import (
	"cmp"
	"runtime"
	"strings"

	"github.com/jeandeaual/go-locale"
)

// Detect returns the language that an environment asks for. As in gettext,
// LANGUAGE lists preferences, and counts for nothing in the C locale.
func Detect(getenv func(string) string) Lang {
	name := cmp.Or(getenv("LC_ALL"), getenv("LC_MESSAGES"), getenv("LANG"))
	wanted := []string{name}
	if name != "C" && name != "POSIX" {
		wanted = append(strings.Split(getenv("LANGUAGE"), ":"), name)
	}
	for _, each := range wanted {
		code, _, _ := strings.Cut(strings.NewReplacer("_", ".", "-", ".", "@", ".").Replace(strings.ToLower(each)), ".")
		if lang := Lang(code); lang == English || lang == French {
			return lang
		}
	}
	return English
}

// Unicode reports whether a locale can show more than ASCII. One that names
// no character set is trusted to, because containers have those.
func Unicode(getenv func(string) string) bool {
	_, charset, named := strings.Cut(strings.ToLower(cmp.Or(getenv("LC_ALL"), getenv("LC_CTYPE"), getenv("LANG"))), ".")
	return !named || strings.HasPrefix(strings.ReplaceAll(charset, "-", ""), "utf8")
}

// WithSystemLocale gives an environment the LANG that Windows keeps in its settings instead.
func WithSystemLocale(getenv func(string) string) func(string) string {
	if runtime.GOOS != "windows" {
		return getenv
	}
	system, _ := locale.GetLocale() // none means English
	return func(name string) string {
		if name == "LANG" {
			return cmp.Or(getenv(name), strings.ReplaceAll(system, "-", "_"))
		}
		return getenv(name)
	}
}
