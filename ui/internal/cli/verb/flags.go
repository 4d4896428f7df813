package verb

import (
	"iter"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// JSON adds --json to a command.
func JSON(cmd *cobra.Command) *bool { return cmd.Flags().Bool("json", false, "cli.flag.json") }

// Jobs adds --jobs to a command.
func Jobs(cmd *cobra.Command) *int { return Count(cmd, "jobs", "", 0, "cli.flag.jobs") }

func workers(jobs int) int {
	if jobs == 0 {
		return runtime.GOMAXPROCS(0)
	}
	return min(jobs, 256)
}

// Seed adds --seed to a command. The function returns it, or a random one if it was not given.
func Seed(cmd *cobra.Command) func() uint64 {
	cmd.Flags().Uint64("seed", 0, "cli.flag.seed")
	return func() uint64 { return SeedOf(cmd) }
}

// SeedOf returns a command's --seed, or a random one if it was not given.
func SeedOf(cmd *cobra.Command) uint64 {
	if seed, _ := cmd.Flags().GetUint64("seed"); cmd.Flags().Changed("seed") {
		return seed
	}
	return rand.Uint64()
}

// Seeds yields the seeds of count puzzles. They lie far apart, so that runs
// from close seeds share no puzzle.
func Seeds(first uint64, count int) iter.Seq[uint64] {
	const stride = 0x9e3779b97f4a7c15
	return func(yield func(uint64) bool) {
		for i := range count {
			if !yield(first + uint64(i)*stride) {
				return
			}
		}
	}
}

// Count adds a flag that takes a whole number from 1 up.
func Count(cmd *cobra.Command, name, short string, initial int, usage string) *int {
	value := count(initial)
	cmd.Flags().VarP(&value, name, short, usage)
	return (*int)(&value)
}

// CountVar is Count for a number that is kept elsewhere, and starts as it is there.
func CountVar(cmd *cobra.Command, value *int, name, usage string) {
	cmd.Flags().Var((*count)(value), name, usage)
}

type count int

func (c *count) String() string { return strconv.Itoa(int(*c)) }
func (c *count) Type() string   { return "int" }

func (c *count) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err == nil && n < 1 {
		err = strconv.ErrRange
	}
	*c = count(n)
	return err
}

// Choice adds a flag that takes one of some values, in any letter case. The
// help, the completions and the refusal of another value all list them.
func Choice(cmd *cobra.Command, name, initial string, values []string, usage string) *string {
	value := &Choices{Value: initial, Values: values}
	cmd.Flags().Var(value, name, usage)
	return &value.Value
}

// Choices is the value of a flag made by [Choice].
type Choices struct {
	Value  string
	Values []string
}

func (c *Choices) String() string { return c.Value }

// Type names the flag's kind for the help.
func (c *Choices) Type() string { return "string" }

// Set takes one of the values.
func (c *Choices) Set(text string) error {
	i := slices.IndexFunc(c.Values, func(value string) bool { return strings.EqualFold(value, text) })
	if i < 0 {
		return strconv.ErrSyntax
	}
	c.Value = c.Values[i]
	return nil
}

// Args returns a check that a command has from least to most arguments.
func (e *Env) Args(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return e.Usage("cli.too-few", "usage", cmd.Parent().CommandPath()+" "+cmd.Use)
		case len(args) > most && cmd.HasSubCommands() && most == 0:
			cmd.SuggestionsMinimumDistance = 2
			if near := cmd.SuggestionsFor(args[0]); len(near) > 0 && args[0] != "" {
				return e.Usage("cli.near-command", "name", args[0], "near", e.Or(near))
			}
			return e.Usage("cli.unknown-command", "name", args[0], "command", cmd.CommandPath())
		case len(args) > most:
			return e.Usage("cli.too-many", "name", args[most], "command", cmd.CommandPath())
		}
		return nil
	}
}
