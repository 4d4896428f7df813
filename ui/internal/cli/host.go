package cli

import (
	"cmp"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"grille/ui/internal/admin"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

// maxWords is more than any reason or announcement has.
const maxWords = 1 << 10

func hostCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{
		Use: "host", Short: "host.short", Long: "host.long", Args: env.Args(0, 0),
		Example: "  grille host who\n  grille host ban NAME --for 24h\n  grille host drain",
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(
		hostTool(env, "who", 0, 0), hostTool(env, "kick PLAYER [REASON]", 1, maxWords),
		hostTool(env, "ban PLAYER [REASON]", 1, maxWords), hostTool(env, "unban PLAYER", 1, 1),
		hostTool(env, "mute PLAYER [REASON]", 1, maxWords), hostTool(env, "unmute PLAYER", 1, 1), hostTool(env, "bans", 0, 0),
		hostTool(env, "rename PLAYER NAME", 2, 2), hostTool(env, "announce TEXT", 1, maxWords),
		hostTool(env, "reports", 0, 0), hostTool(env, "drain", 0, 0))
	return cmd
}

func hostTool(env *verb.Env, use string, least, most int) *cobra.Command {
	cmd := &cobra.Command{Use: use, Args: env.Args(least, most)}
	request, asJSON := admin.Request{Verb: admin.Verb(cmd.Name())}, verb.JSON(cmd)
	cmd.Short = "host." + cmd.Name()
	switch request.Verb {
	case admin.Ban, admin.Mute:
		cmd.Flags().Var((*duration)(&request.For), "for", "host.flag.for")
	case admin.Drain:
		request.For = admin.DrainTime
		cmd.Flags().Var((*duration)(&request.For), "within", "host.flag.within")
	case admin.Reports:
		cmd.Flags().BoolVar(&request.Clear, "clear", false, "host.flag.clear")
	}
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) > 0 && request.Verb != admin.Announce {
			request.Target, args = args[0], args[1:]
		}
		request.Text = strings.Join(args, " ")
		reply, err := admin.Ask(env.DataFolder(), request)
		if err != nil {
			return err
		}
		return env.One(func(r *verb.Reply) { printHostReply(r, env.Lang, request, reply, *asJSON) })
	}
	return cmd
}

func printHostReply(r *verb.Reply, lang i18n.Lang, request admin.Request, reply admin.Reply, asJSON bool) {
	switch request.Verb {
	case admin.Who:
		printRows(r, reply.People, asJSON, func(p admin.Person) []string {
			return []string{p.Name, p.Address, cmp.Or(p.Game, "-"), i18n.Clock(time.Since(p.Since)), p.Identity(lang)}
		})
	case admin.Bans:
		printRows(r, reply.Sanctions, asJSON, func(s admin.Sanction) []string {
			return []string{cmp.Or(s.Name, "-"), s.Target, s.Term(lang), s.Reason}
		})
	case admin.Reports:
		printRows(r, reply.Reports, asJSON, func(c admin.Report) []string {
			return []string{admin.Stamp(c.At), c.Name, cmp.Or(c.Target, "-"), c.Complaint(lang)}
		})
	default:
		if !asJSON {
			fmt.Fprintln(r, reply.Done(lang, request))
			return
		}
		verb.Encode(r, struct {
			Action admin.Verb `json:"action"`
			Target string     `json:"target"`
			Count  int        `json:"count"`
		}{request.Verb, reply.Target, reply.Count})
		return
	}
	if r.Len() == 0 && !asJSON {
		fmt.Fprintln(r, lang.T("host.nothing"))
	}
}

// printRows prints a line for each row, of JSON or of columns.
func printRows[T any](r *verb.Reply, rows []T, asJSON bool, columns func(T) []string) {
	table := tabwriter.NewWriter(r, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		if asJSON {
			verb.Encode(r, row)
			continue
		}
		cells := columns(row)
		for i, cell := range cells {
			cells[i] = i18n.Plain(cell)
		}
		fmt.Fprintln(table, strings.TrimRight(strings.Join(cells, "\t"), "\t"))
	}
	_ = table.Flush() // into a buffer
}
