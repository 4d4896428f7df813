package i18n

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"grille/game"
)

// Cell names a cell as players do: r4c2 in English, L4C2 in French.
func (l Lang) Cell(c game.Cell) string {
	if l == French {
		return "L" + strconv.Itoa(c.Row+1) + "C" + strconv.Itoa(c.Col+1)
	}
	return "r" + strconv.Itoa(c.Row+1) + "c" + strconv.Itoa(c.Col+1)
}

// Cells names several cells: "r1c1, r1c2 and r3c4".
func (l Lang) Cells(cells []game.Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = l.Cell(c)
	}
	return l.And(names)
}

// And joins items: "a, b and c".
func (l Lang) And(items []string) string { return list(items, l.T("ui.and")) }

// Or joins items: "a, b or c".
func (l Lang) Or(items []string) string { return list(items, l.T("ui.or")) }

func list(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Clock shows a time as 04:12, or as 1:04:12 from an hour up.
func Clock(d time.Duration) string {
	seconds := int(max(d, 0) / time.Second)
	m, s := byte(seconds/60%60), byte(seconds%60)
	text := string([]byte{'0' + m/10, '0' + m%10, ':', '0' + s/10, '0' + s%10})
	if seconds >= 3600 {
		return strconv.Itoa(seconds/3600) + ":" + text
	}
	return text
}

// Countdown is Clock rounded up, so that 00:00 shows only when time is out.
func Countdown(left time.Duration) string { return Clock(left + time.Second - 1) }

// Plain makes outside text safe for a terminal: it drops control and
// formatting characters, and turns every kind of white space into a space.
func Plain(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return -1
		}
		return r
	}, text)
}

// Sentence gives a capital to a message that is written to follow a colon,
// unless it begins with a name that holds digits, as a cell's does.
func (l Lang) Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if word, _, _ := strings.Cut(text, " "); text == "" || strings.ContainsAny(word, "0123456789./") {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Month names a month.
func (l Lang) Month(m time.Month) string { return strings.Fields(l.T("date.months"))[m-1] }

// ShortMonth abbreviates a month's name.
func (l Lang) ShortMonth(m time.Month) string { return strings.Fields(l.T("date.short-months"))[m-1] }

// Weekday names a day of the week.
func (l Lang) Weekday(d time.Weekday) string { return strings.Fields(l.T("date.weekdays"))[d] }

// LongDate words a date: "Monday 2 March 2026".
func (l Lang) LongDate(t time.Time) string {
	day := strconv.Itoa(t.Day())
	if l == French && t.Day() == 1 {
		day = "1er"
	}
	return l.Weekday(t.Weekday()) + " " + day + " " + l.Month(t.Month()) + " " + strconv.Itoa(t.Year())
}
