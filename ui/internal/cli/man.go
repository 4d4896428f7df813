package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"grille/ui/internal/cli/verb"
	"grille/ui/internal/store"
)

// manCommand prints one page for all the commands, in either language, which
// Cobra's generator cannot do.
func manCommand(env *verb.Env, root *cobra.Command) *cobra.Command {
	return &cobra.Command{
		Use: "man", Short: "cli.man", Args: env.Args(0, 0), Example: "  grille man | man -l -",
		RunE: func(*cobra.Command, []string) error {
			localise(env, root)
			_, err := io.WriteString(env.Out, manPage(env, root))
			return err
		},
	}
}

func manPage(env *verb.Env, root *cobra.Command) string {
	var b strings.Builder
	section := func(name, text string) { fmt.Fprintf(&b, ".SH %s\n%s", env.T("cli.man."+name), text) }
	fmt.Fprintf(&b, ".TH GRILLE 6 \"\" \"grille %s\"\n", versionName())
	section("name", roff("grille - "+root.Short))
	section("synopsis", roffSynopsis(root))
	section("description", roff(root.Long))
	section("options", roffTable(flagRows(env, root.LocalFlags())))
	section("commands", roffCommands(env, root))
	section("environment", roffTable([][2]string{
		{"GRILLE_HOME", env.T("cli.man.home")}, {"LANGUAGE, LC_ALL, LC_MESSAGES, LANG", env.T("cli.man.lang")}, {"NO_COLOR", env.T("cli.man.colour")},
	}))
	section("files", roffTable([][2]string{
		{"~/.local/share/grille/" + store.FileName, env.T("cli.man.database")}, {"~/.local/share/grille/" + store.HostKeyName, env.T("cli.man.host-key")},
	}))
	section("status", roffTable([][2]string{{"0", env.T("cli.man.done")}, {"1", env.T("cli.man.unsolved")}, {"2", env.T("cli.man.unreadable")}}))
	return b.String()
}

func roffSynopsis(root *cobra.Command) string {
	lines := []string{root.Use + " [OPTION...]"}
	for _, cmd := range root.Commands() {
		if !cmd.Hidden {
			lines = append(lines, root.Use+" "+cmd.Use)
		}
	}
	return ".nf\n" + roff(strings.Join(lines, "\n")) + ".fi\n"
}

func roffCommands(env *verb.Env, parent *cobra.Command) string {
	var b strings.Builder
	for _, cmd := range parent.Commands() {
		if cmd.Hidden {
			continue
		}
		b.WriteString(".SS\n" + roff(parent.CommandPath()+" "+cmd.Use) + roff(cmd.Short))
		if cmd.Long != "" {
			b.WriteString(".PP\n" + roff(cmd.Long))
		}
		if cmd.Example != "" {
			b.WriteString(".PP\n.nf\n" + roff(cmd.Example) + ".fi\n")
		}
		b.WriteString(roffTable(flagRows(env, cmd.LocalNonPersistentFlags())) + roffCommands(env, cmd))
	}
	return b.String()
}

func roffTable(rows [][2]string) string {
	var b strings.Builder
	for _, row := range rows {
		b.WriteString(".TP\n.B\n" + roff(row[0]) + roff(row[1]))
	}
	return b.String()
}

// roff returns text as lines that cannot be taken for requests.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n", "\n"+`\&`).Replace(text) + "\n"
}
