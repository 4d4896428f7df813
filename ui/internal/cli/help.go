package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"grille/ui/internal/cli/verb"
	"grille/ui/internal/option"
)

const helpWidth = 80

// addHelp replaces Cobra's help and errors, which speak only English.
func addHelp(env *verb.Env, root *cobra.Command) {
	cobra.EnableCommandSorting = false
	cobra.MousetrapHelpText = "" // started from the Windows Explorer, grille opens its menu
	root.PersistentFlags().BoolP("help", "h", false, "cli.flag.help")
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return flagError(env, cmd, err) })
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		localise(env, root)
		if _, err := fmt.Fprint(env.Out, helpText(env, cmd)); err != nil {
			env.Fail("cli", err)
		}
	})
	root.SetHelpCommand(&cobra.Command{
		Use: "help [COMMAND]", Short: "cli.help",
		ValidArgsFunction: func(_ *cobra.Command, args []string, typed string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
			cmd, rest, _ := root.Find(args)
			for _, sub := range cmd.Commands() {
				if len(rest) == 0 && sub.IsAvailableCommand() && strings.HasPrefix(sub.Name(), typed) {
					names = append(names, cobra.CompletionWithDesc(sub.Name(), sub.Short))
				}
			}
			return names, cobra.ShellCompDirectiveNoFileComp
		},
		RunE: func(_ *cobra.Command, args []string) error {
			cmd, rest, _ := root.Find(args)
			if len(rest) > 0 {
				return env.Usage("cli.unknown-command", "name", rest[0], "command", cmd.CommandPath())
			}
			return cmd.Help()
		},
	})
}

// fileFlags are those that may name a file. The shell offers none for any other.
var fileFlags = []string{"output", "dice", "dict", "authorized-keys", "admin-keys", "bans", "motd", "refused-names"}

// localise turns the message keys of a command and of all below it into words,
// and lets the shell complete the flags that have choices.
func localise(env *verb.Env, cmd *cobra.Command) {
	cmd.Short, cmd.Long = env.T(cmd.Short), env.T(cmd.Long)
	files := cobra.FixedCompletions(nil, cobra.ShellCompDirectiveDefault)
	cmd.CompletionOptions.SetDefaultShellCompDirective(cobra.ShellCompDirectiveNoFileComp)
	if strings.Contains(cmd.Use, "FILE") || strings.Contains(cmd.Use, "PICTURE") {
		cmd.ValidArgsFunction = files
	}
	cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if slices.Contains(fileFlags, flag.Name) {
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, files) // as below
		}
		if declared, ok := flag.Value.(*option.Flag); ok {
			flag.Usage = declared.Help(env.Lang)
			// It fails only for a flag that is unknown or already registered.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(declared.Values, cobra.ShellCompDirectiveNoFileComp))
		}
		if !env.Has(flag.Usage) {
			return
		}
		flag.Usage = env.T(flag.Usage)
		if choices, ok := flag.Value.(*verb.Choices); ok {
			if len(choices.Values) <= 12 {
				flag.Usage = env.T("error.at", "place", flag.Usage, "cause", env.Or(choices.Values))
			}
			// It fails only for a flag that is unknown or already registered.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(choices.Values, cobra.ShellCompDirectiveNoFileComp))
		}
	})
	for _, sub := range cmd.Commands() {
		localise(env, sub)
	}
}

func helpText(env *verb.Env, cmd *cobra.Command) string {
	var b strings.Builder
	for _, text := range []string{cmd.Short, cmd.Long} {
		if text != "" {
			b.WriteString(wrap(text, helpWidth) + "\n\n")
		}
	}
	use := cmd.Use
	if cmd.HasParent() {
		use = cmd.Parent().CommandPath() + " " + use
	}
	fmt.Fprintf(&b, "%s\n  %s\n", env.T("cli.heading.usage"), use)
	if cmd.Example != "" {
		fmt.Fprintf(&b, "\n%s\n%s\n", env.T("cli.heading.examples"), cmd.Example)
	}
	var commands [][2]string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			commands = append(commands, [2]string{sub.Name(), sub.Short})
		}
	}
	writeTable(&b, env.T("cli.heading.commands"), commands)
	writeTable(&b, env.T("cli.heading.flags"), flagRows(env, cmd.LocalNonPersistentFlags()))
	writeTable(&b, env.T("cli.heading.common"), flagRows(env, cmd.Root().PersistentFlags()))
	return b.String()
}

// wrap breaks lines at spaces only. Lip Gloss would also break after a hyphen, and cut a flag in two.
func wrap(text string, width int) string {
	const nonBreaking = "\u2011"
	return strings.ReplaceAll(lipgloss.Wrap(strings.ReplaceAll(text, "-", nonBreaking), width, ""), nonBreaking, "-")
}

func flagRows(env *verb.Env, flags *pflag.FlagSet) [][2]string {
	var rows [][2]string
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		value, usage := pflag.UnquoteUsage(flag)
		if value == "string" {
			value = flag.Name
		} else if strings.Contains(value, "int") {
			value = "N"
		}
		switch flag.DefValue {
		case "", "0", "0s", "false":
		default:
			usage += " " + env.T("cli.default", "value", flag.DefValue)
		}
		if !flag.Hidden {
			rows = append(rows, [2]string{strings.TrimSpace(name + " " + strings.ToUpper(value)), usage})
		}
	})
	return rows
}

func writeTable(b *strings.Builder, heading string, rows [][2]string) {
	if len(rows) == 0 {
		return
	}
	width := 0
	for _, row := range rows {
		width = max(width, len(row[0]))
	}
	b.WriteString("\n" + heading + "\n")
	for _, row := range rows {
		name := row[0]
		for line := range strings.SplitSeq(wrap(row[1], helpWidth-width-5), "\n") {
			fmt.Fprintf(b, "  %-*s   %s\n", width, name, line)
			name = ""
		}
	}
}

func flagError(env *verb.Env, cmd *cobra.Command, err error) error {
	var (
		unknown *pflag.NotExistError
		bare    *pflag.ValueRequiredError
		invalid *pflag.InvalidValueError
		syntax  *pflag.InvalidSyntaxError
	)
	switch {
	case errors.As(err, &unknown):
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return env.Usage("cli.unknown-flag", "name", dashes+unknown.GetSpecifiedName(), "command", cmd.CommandPath())
	case errors.As(err, &syntax):
		return env.Usage("cli.unknown-flag", "name", syntax.GetSpecifiedFlag(), "command", cmd.CommandPath())
	case errors.As(err, &bare):
		return env.Usage("cli.needs-value", "name", bare.GetFlag().Name)
	case errors.As(err, &invalid):
		flag := invalid.GetFlag()
		if choices, ok := flag.Value.(*verb.Choices); ok {
			return env.Usage("cli.bad-choice", "name", flag.Name, "value", invalid.GetValue(), "choices", env.Or(choices.Values))
		}
		return env.Usage("cli.bad-value", "name", flag.Name, "value", invalid.GetValue(), "command", cmd.CommandPath())
	}
	return err
}
