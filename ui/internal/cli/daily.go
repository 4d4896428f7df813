package cli

import (
	"time"

	"github.com/spf13/cobra"

	"grille/ui/internal/app/dailypage"
	"grille/ui/internal/catalog"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/daily"
	"grille/ui/internal/screen"
)

func dailyCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "daily [GAME]", Short: "cli.daily", Args: env.Args(0, 1)}
	for _, g := range catalog.Games() {
		if g.Daily != nil {
			cmd.ValidArgs = append(cmd.ValidArgs, g.ID)
		}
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
		return env.Interface(cmd, func(s *screen.Session) error {
			s.Push(dailypage.New(s, catalog.Games(), date))
			if len(args) > 0 {
				dailypage.Play(s, catalog.Find(args[0]), date)
			}
			return nil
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
