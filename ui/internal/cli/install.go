package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"grille/ui/internal/cli/verb"
)

// version is set by the linker in a release.
var version string

func addVersion(root *cobra.Command) {
	root.Annotations = map[string]string{"version": versionName()}
	root.Flags().Bool("version", false, "cli.flag.version")
	// Cobra's own --version would build a template engine to print one line.
	menu := root.RunE
	root.RunE = func(cmd *cobra.Command, args []string) error {
		if asked, _ := cmd.Flags().GetBool("version"); !asked {
			return menu(cmd, args)
		}
		_, err := fmt.Fprintln(cmd.OutOrStdout(), "grille", versionName())
		return err
	}
}

func versionName() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "devel"
}

func completionCommand(env *verb.Env, root *cobra.Command) *cobra.Command {
	root.CompletionOptions.DisableDefaultCmd = true
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion SHELL", Short: "cli.completion", Args: env.Args(1, 1), ValidArgs: shells,
		Example: "  source <(grille completion bash)",
		RunE: func(_ *cobra.Command, args []string) error {
			switch args[0] {
			case "bash":
				return root.GenBashCompletionV2(env.Out, true)
			case "zsh":
				return root.GenZshCompletion(env.Out)
			case "fish":
				return root.GenFishCompletion(env.Out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(env.Out)
			}
			return env.Usage("cli.bad-shell", "value", args[0], "choices", env.Or(shells))
		},
	}
}
