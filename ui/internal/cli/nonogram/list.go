package nonogram

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"grille/game/nonogram"
	"grille/levels"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/i18n"
)

func listCommand(env *verb.Env) *cobra.Command {
	cmd := &cobra.Command{Use: "list", Short: "nonogram-list.short", Long: "nonogram-list.long", Args: env.Args(0, 0)}
	asJSON := verb.JSON(cmd)
	cmd.RunE = func(*cobra.Command, []string) error {
		return env.One(func(reply *verb.Reply) {
			if !*asJSON {
				printPictures(reply, env.Lang)
				return
			}
			for _, record := range pictureRecords(env.Lang) {
				verb.Encode(reply, record)
			}
		})
	}
	return cmd
}

type pictureRecord struct {
	ID      string         `json:"id"`
	Title   string         `json:"title"`
	Width   int            `json:"width"`
	Height  int            `json:"height"`
	Colours int            `json:"colours"`
	Level   nonogram.Level `json:"level"`
	Album   string         `json:"album"`
}

func pictureRecords(l i18n.Lang) (records []pictureRecord) {
	for _, album := range levels.Albums() {
		for _, p := range album.Pictures() {
			width, height := p.Size()
			records = append(records, pictureRecord{p.ID(), p.Name(string(l)), width, height, p.Colours(), p.Level(), album.ID()})
		}
	}
	return records
}

func printPictures(reply *verb.Reply, l i18n.Lang) {
	table := tabwriter.NewWriter(reply, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%s\n", l.T("nonogram-list.id"), l.T("nonogram-list.title"),
		l.T("nonogram-list.size"), l.T("nonogram-list.colours"), l.T("nonogram-list.level"))
	for _, r := range pictureRecords(l) {
		fmt.Fprintf(table, "%s\t%s\t%dx%d\t%d\t%s\n", r.ID, r.Title, r.Width, r.Height, r.Colours, l.T("nonogram.option.level."+string(r.Level)))
	}
	table.Flush()
}
