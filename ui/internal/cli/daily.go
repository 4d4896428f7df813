package cli

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/spf13/cobra"

	"grille/ui/internal/app/dailypage"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/daily"
	"grille/ui/internal/screen"
	"grille/ui/internal/store"
)

func dailyCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "daily [GAME]", Short: "cli.daily", Args: env.Args(0, 1)}
	all := daily.SeriesOf(catalog.Games())
	for _, series := range all {
		cmd.ValidArgs = append(cmd.ValidArgs, series.ID())
	}
	given := cmd.Flags().String("date", "", "cli.flag.date")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		date, err := chosenDate(env, *given)
		if err != nil {
			return err
		}
		if err := checkGame(env, cmd, args); err != nil {
			return err
		}
		return env.Interface(cmd, func(s *screen.Env, player *store.Player) (tea.Cmd, error) {
			calendar := screen.Push(dailypage.New(s, catalog.Games(), player, date))
			if len(args) == 0 {
				return calendar, nil
			}
			return tea.Batch(calendar, dailypage.Play(s.Lang, all[slices.Index(cmd.ValidArgs, args[0])], date)), nil
		})
	}
	return cmd
}

func chosenDate(env *verb.Env, given string) (daily.Date, error) {
	today := daily.DateOf(time.Now())
	if given == "" {
		return today, nil
	}
	date, ok := daily.Parse(given)
	switch {
	case !ok || date < 0:
		return 0, env.Usage("cli.bad-date", "value", given)
	case date > today+1: // a friend further east may be in tomorrow already
		return 0, env.Usage("cli.future-date", "value", given)
	}
	return date, nil
}
