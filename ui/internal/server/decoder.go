package server

import (
	"bytes"
	"strings"
	"unicode/utf8"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// A decoder gives the library's decoder whole sequences, however the network has cut them.
type decoder struct {
	uv.EventDecoder
	// unread may be the start of a sequence.
	unread []byte
	// paste is not nil while one goes on.
	paste []byte
}

// held returns how many bytes wait for the rest of their event.
func (d *decoder) held() int { return len(d.unread) + len(d.paste) }

// decode passes on the events that some more bytes complete. After a lull
// nothing more is awaited, which is how Esc is told from the start of an arrow.
func (d *decoder) decode(more []byte, lull bool, take func(uv.Event)) {
	for d.unread = append(d.unread, more...); len(d.unread) > 0; {
		if d.paste != nil {
			d.readPaste(take)
			continue
		}
		n, event := d.Decode(d.unread)
		if !lull && unfinished(d.unread, n, event) {
			return
		}
		switch d.unread = d.unread[n:]; event := event.(type) {
		case uv.PasteStartEvent:
			d.paste = []byte{}
		case uv.MultiEvent:
			for _, each := range event {
				take(each)
			}
		default:
			take(event)
		}
	}
}

// unfinished reports whether more input may change an event, which was read from the first n bytes.
func unfinished(input []byte, n int, event uv.Event) bool {
	if n < len(input) {
		return !utf8.FullRune(input)
	}
	_, unknown := event.(uv.UnknownEvent)
	return unknown || input[n-1] == ansi.ESC || n == 2 && input[0] == ansi.ESC
}

func (d *decoder) readPaste(take func(uv.Event)) {
	const end = ansi.BracketedPasteEnd
	searched := max(len(d.paste)-len(end), 0)
	d.paste, d.unread = append(d.paste, d.unread...), nil
	if at := bytes.Index(d.paste[searched:], []byte(end)); at >= 0 {
		take(uv.PasteEvent{Content: strings.ToValidUTF8(string(d.paste[:searched+at]), "")})
		d.paste, d.unread = nil, d.paste[searched+at+len(end):]
	}
}
