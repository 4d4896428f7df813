package option

import (
	"github.com/spf13/pflag"

	"grille/ui/internal/match"
)

// A Flag is an option on a command line, here or over SSH. It takes any text:
// a [Form] judges the values together, as one may depend on another.
type Flag struct {
	Field
	text string
}

func (f *Flag) String() string { return f.text }

// Type names the flag's kind for the help.
func (f *Flag) Type() string { return "string" }

// Set implements [pflag.Value].
func (f *Flag) Set(text string) error {
	f.text = text
	return nil
}

// AddFlags adds a flag for each field that a player can choose.
func AddFlags(flags *pflag.FlagSet, fields []Field) {
	for _, field := range fields {
		if field.Use != Fact {
			flags.Var(&Flag{Field: field}, field.Name, "")
		}
	}
}

// Given returns the options whose flags were given.
func Given(flags *pflag.FlagSet) match.Options {
	given := match.Options{}
	flags.Visit(func(flag *pflag.Flag) {
		if value, ok := flag.Value.(*Flag); ok {
			given[flag.Name] = value.text
		}
	})
	return given
}
