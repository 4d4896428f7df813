package disk

import (
	"errors"
	"io/fs"
	"os"
	"testing"
)

func TestWritingDestroysNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(Create("file", []byte("old")), os.Chmod("file", 0o660), os.Symlink("file", "link")); err != nil {
		t.Fatal(err)
	}
	if err := Create("file", nil); !errors.Is(err, fs.ErrExist) {
		t.Errorf("creating it again: %v", err)
	}
	if err := Replace("link", []byte("new")); err != nil {
		t.Fatal(err)
	}
	if info, err := os.Stat("file"); err != nil || info.Mode() != 0o660 {
		t.Errorf("the permissions changed: %v, %v", info, err)
	}
	if err := errors.Join(os.Chmod("file", 0o440), Replace("file", nil)); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("replacing a read-only file: %v", err)
	}
	content, _ := os.ReadFile("file")
	if entries, _ := os.ReadDir("."); string(content) != "new" || len(entries) != 2 {
		t.Errorf("the file holds %q, in %v", content, entries)
	}
}

func TestExpandKeepsTheRestAsTyped(t *testing.T) {
	t.Setenv("HOME", "/home")
	for typed, want := range map[string]string{"~/a/": "/home/a/", "~/": "/home/", "~a": "~a", "a/~/": "a/~/"} {
		if got := Expand(typed); got != want {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}
