package room

import (
	"crypto/rand"
	"strconv"
	"strings"
	"unicode"

	"github.com/clipperhouse/displaywidth"

	"grille/ui/internal/club"
)

// The width of the longest name, in cells, and the length of the longest table's code.
const (
	MaxName = club.MaxName
	MaxCode = 24
)

// CleanName makes a name of outside text. It may come out empty.
func CleanName(text string) string { return club.CleanName(text) }

func shorten(name string, width int) string {
	return strings.TrimSpace(displaywidth.TruncateString(name, width, ""))
}

// distinct numbers a name until it is not in use. No chosen name holds a #.
func distinct(name string, used func(string) bool) string {
	candidate := name
	for n := 2; used(candidate); n++ {
		suffix := "#" + strconv.Itoa(n)
		candidate = shorten(name, MaxName-len(suffix)) + suffix
	}
	return candidate
}

// validCode reports whether a table's code is safe to show in a command that others will paste.
func validCode(code string) bool {
	runes := []rune(code)
	for i, r := range runes {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) && (i == 0 || !strings.ContainsRune("-_.", r)) {
			return false
		}
	}
	return len(runes) > 0 && len(runes) <= MaxCode
}

// randomCode has five bits a character, and none that is taken for another.
func randomCode(length int) string {
	const alphabet = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"
	code := make([]byte, length)
	_, _ = rand.Read(code) // it never fails
	for i, b := range code {
		code[i] = alphabet[b%32]
	}
	return string(code)
}

// newTicket begins with a 0, so that it cannot be taken for a word that names a table.
func newTicket() string { return "0" + randomCode(4) + "-" + randomCode(4) }

func isTicket(code string) bool { return len(code) == 10 && code[0] == '0' && code[5] == '-' }

var ticketAsRead = strings.NewReplacer("-", "", " ", "", "O", "0")

func sameTicket(ticket, typed string) bool {
	return ticket != "" && ticketAsRead.Replace(ticket) == ticketAsRead.Replace(strings.ToUpper(typed))
}
