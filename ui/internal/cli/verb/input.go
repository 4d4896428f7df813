package verb

import (
	"io"
	"iter"
	"os"
)

// An Input is a file named on the command line.
type Input struct {
	// Name is how errors refer to it.
	Name string
	io.Reader
	// Err is why it could not be opened.
	Err error
}

// Files opens each named file in turn, and closes it when the loop moves on.
// The name "-", or no name at all, is standard input.
func (e *Env) Files(names []string) iter.Seq[Input] {
	if len(names) == 0 {
		names = []string{"-"}
	}
	return func(yield func(Input) bool) {
		e.input.expect(names)
		for _, name := range names {
			if !e.with(name, yield) {
				return
			}
		}
	}
}

func (e *Env) with(name string, use func(Input) bool) bool {
	if name == "-" {
		return use(Input{Name: e.T("cli.stdin"), Reader: e.In})
	}
	file, err := os.Open(name)
	if err != nil {
		return use(Input{Name: name, Err: err})
	}
	defer file.Close()
	return use(Input{Name: name, Reader: counted{file, &e.input.read}})
}

// Read reads one file, or "-", and names it in any error. Codes are looked up in area.
func Read[T any](e *Env, area, name string, read func(io.Reader) (T, error)) (value T, err error) {
	e.with(name, func(in Input) bool {
		if err = in.Err; err == nil {
			value, err = read(in.Reader)
		}
		if err != nil {
			err = e.InFile(area, in.Name, err)
		}
		return true
	})
	return value, err
}
