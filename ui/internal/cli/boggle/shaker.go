package boggle

import (
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"grille/game/boggle"
	"grille/levels"
	round "grille/ui/internal/board/boggle"
	"grille/ui/internal/cli/verb"
	"grille/ui/internal/match"
)

// A shaker is the flags that choose dice and words, for playing and for "roll".
type shaker struct {
	env              *verb.Env
	dice, size, dict *string
	allowDull        *bool
	seed             func() uint64
}

func addShaker(env *verb.Env, cmd *cobra.Command) shaker {
	s := shaker{
		env:       env,
		dice:      cmd.Flags().String("dice", "", "boggle-cli.flag.dice"),
		size:      verb.Choice(cmd, "size", "", []string{"4", "5"}, "boggle-cli.flag.size"),
		dict:      addDict(cmd, ""),
		allowDull: cmd.Flags().Bool("allow-dull", false, "boggle-cli.flag.allow-dull"),
		seed:      verb.Seed(cmd),
	}
	suggest(cmd, "dice", diceNames())
	return s
}

func addDict(cmd *cobra.Command, initial string) *string {
	dict := cmd.Flags().String("dict", initial, "boggle-cli.flag.dict")
	suggest(cmd, "dict", []string{string(boggle.English), string(boggle.French)})
	return dict
}

// suggest completes a flag that takes a name or a file.
func suggest(cmd *cobra.Command, flag string, names []string) {
	// It fails only for a flag that does not exist.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(names, cobra.ShellCompDirectiveDefault))
}

func diceNames() []string {
	var names []string
	for _, set := range levels.DiceSets() {
		names = append(names, set.Name)
	}
	return append(names, round.RandomDice)
}

// read reads the files that the flags name. It prints the faults of all of
// them, and reports whether there was none.
func (s shaker) read() (custom round.Custom, options match.Options, ok bool) {
	options, ok = match.Options{}, true
	check := func(err error) {
		if err != nil {
			s.env.Fail(round.ID, err)
			ok = false
		}
	}
	if *s.size != "" {
		options["size"] = *s.size
	}
	if *s.allowDull {
		options["boards"] = round.AnyBoard
	}
	if language, named := languageNamed(*s.dict); named {
		options["dict"] = string(language)
	} else if *s.dict != "" {
		var err error
		custom.Words, err = readWords(s.env, *s.dict)
		check(err)
	}
	if *s.dice != "" {
		check(s.readDice(&custom, options))
	}
	return custom, options, ok
}

func (s shaker) readDice(custom *round.Custom, options match.Options) error {
	name := strings.ToLower(*s.dice)
	if language, named := languageNamed(name); named {
		name = round.UsualDice(language, *s.size).Name
	}
	set, named := round.FindDice(name)
	switch {
	case name == round.RandomDice:
		options["dice"] = name
		return nil
	case named:
		options["dice"] = name
		options["dict"] = string(round.Language(options, s.env.Lang))
	case !isPath(*s.dice):
		return s.env.Usage("boggle-cli.no-dice", "name", *s.dice, "choices", strings.Join(diceNames(), ", "))
	default:
		dice, err := verb.Read(s.env, round.ID, *s.dice, func(r io.Reader) (boggle.Dice, error) {
			return boggle.ReadDice(r, round.Language(options, s.env.Lang))
		})
		if err != nil {
			return err
		}
		custom.Dice, set.Side = &dice, dice.Side()
	}
	if options["size"] = strconv.Itoa(set.Side); *s.size != "" && *s.size != options["size"] {
		return s.env.Usage("boggle-cli.dice-and-size", "name", *s.dice, "side", options["size"], "size", *s.size)
	}
	return nil
}
