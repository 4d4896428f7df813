package board

import "testing"

func TestParseSize(t *testing.T) {
	for _, text := range []string{"15x10", "15X10", " 15 × 10 ", "15*10", "15, 10", "15 10"} {
		if size, ok := ParseSize(text); !ok || size.String() != "15x10" {
			t.Errorf("%q: got %v, %v", text, size, ok)
		}
	}
	if size, ok := ParseSize("7"); !ok || size != (Size{7, 7}) {
		t.Errorf("one side: got %v, %v", size, ok)
	}
	for _, text := range []string{"", "big", "15x", "x10", "1x2x3", "1 2 3"} {
		if size, ok := ParseSize(text); ok {
			t.Errorf("%q: got %v", text, size)
		}
	}
}

func FuzzParseSize(f *testing.F) {
	f.Add(" 15 × 10 ")
	f.Add("7")
	f.Fuzz(func(t *testing.T, text string) {
		if size, ok := ParseSize(text); ok {
			if again, _ := ParseSize(size.String()); again != size {
				t.Errorf("%v reads back as %v", size, again)
			}
		}
	})
}
