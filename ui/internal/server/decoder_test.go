package server

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	uv "github.com/charmbracelet/ultraviolet"
)

func TestInputReadsAsTheLibraryReadsItWhereverItIsCut(t *testing.T) {
	const input = "aé€\r\x1b[A\x1bOP\x1b[3~\x1b[1;5C\x1bx\x1b[<0;12;7M\x1b[<32;13;7M\x1b]11;rgb:ffff/ffff/ffff\x1b\\\x1b]11;rgb:0000/0000/0000\a" +
		"\x1b[5;1R\x1b[1;2R\x1b[200~déjà\r\x1b[Avu\x1b[201~z\x1b"
	events := make(chan uv.Event, len(input))
	if err := uv.NewTerminalReader(strings.NewReader(input), "xterm").StreamEvents(t.Context(), events); err != nil {
		t.Fatal(err)
	}
	var want []uv.Event
	for range len(events) {
		if event := <-events; event != (uv.PasteStartEvent{}) && event != (uv.PasteEndEvent{}) {
			want = append(want, event)
		}
	}
	for size := 1; size <= len(input); size++ {
		var keys decoder
		var got []uv.Event
		take := func(event uv.Event) { got = append(got, event) }
		for chunk := range slices.Chunk([]byte(input), size) {
			keys.decode(chunk, false, take)
		}
		if keys.decode(nil, true, take); !reflect.DeepEqual(got, want) {
			t.Fatalf("in chunks of %d:\ngot  %v\nwant %v", size, got, want)
		}
	}
}
