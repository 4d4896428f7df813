package cli

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grille/ui/internal/cli/verb"
	"grille/ui/internal/disk"
)

// pdfOutput checks where a PDF is to go before any work is spent on it, and
// returns the function that puts it there.
func pdfOutput(env *verb.Env, name string, inputs []string) (save func([]byte) error, err error) {
	switch {
	case name == "":
		return nil, env.Usage("print.no-output")
	case name == "-" && verb.IsTerminal(env.Out):
		return nil, env.Usage("print.to-terminal")
	case name == "-":
		return func(pdf []byte) error {
			_, err := env.Out.Write(pdf)
			return err
		}, nil
	}
	named := func(err error) error {
		if err != nil {
			return env.InFile("print", name, err)
		}
		return nil
	}
	old, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		_, err = os.Stat(filepath.Dir(name))
	case err != nil:
	case !old.Mode().IsRegular() && !old.IsDir():
		// A pipe or a device is written to, not replaced.
		return func(pdf []byte) error { return named(os.WriteFile(name, pdf, 0o666)) }, nil
	case slices.ContainsFunc(inputs, func(input string) bool { return sameFile(input, old) }):
		return nil, env.Usage("print.is-input", "name", name)
	default:
		var replaceable bool
		if replaceable, err = holdsPDF(name); err == nil && !replaceable {
			return nil, env.Usage("print.not-pdf", "name", name)
		}
	}
	return func(pdf []byte) error { return named(replaceFile(name, pdf)) }, named(err)
}

func sameFile(name string, other fs.FileInfo) bool {
	info, err := os.Stat(name)
	return err == nil && os.SameFile(info, other)
}

// holdsPDF reports whether a file is named as a PDF, begins as one, or is
// empty. It fails if the file may not be written.
func holdsPDF(name string) (bool, error) {
	file, err := os.OpenFile(name, os.O_RDWR, 0)
	if err != nil {
		return false, err
	}
	defer file.Close()
	const magic = "%PDF-"
	head, err := io.ReadAll(io.LimitReader(file, int64(len(magic))))
	return len(head) == 0 || string(head) == magic || strings.EqualFold(filepath.Ext(name), ".pdf"), err
}

func replaceFile(name string, content []byte) error {
	// A signal in this instant would leave the draft behind.
	_, stop := verb.UntilSignal(context.Background())
	defer stop()
	return disk.Replace(name, content)
}
