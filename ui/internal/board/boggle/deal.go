package boggle

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"grille/game"
	"grille/game/boggle"
	"grille/levels"
	"grille/ui/internal/board"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// A sprint starts short, and each point buys time.
const sprintSeconds, sprintBonus = 45, 4

// Custom is what a player brings to a round. Whatever is nil follows the options.
type Custom struct {
	Dice  *boggle.Dice
	Board *boggle.Board
	Words *boggle.Dictionary
}

// FindDice returns the set of dice that has a name.
func FindDice(name string) (set levels.DiceSet, found bool) {
	sets := levels.DiceSets()
	if i := slices.IndexFunc(sets, func(set levels.DiceSet) bool { return set.Name == name }); i >= 0 {
		return sets[i], true
	}
	return set, false
}

// UsualDice returns the dice of a language for the size "5", or else for 4×4.
func UsualDice(language boggle.Language, size string) levels.DiceSet {
	sets := levels.DiceSets()
	return sets[slices.IndexFunc(sets, func(set levels.DiceSet) bool {
		return set.Language == language && (set.Side == 5) == (size == "5")
	})]
}

// Language returns the language of a round: the one chosen, or else that of
// its dice, or else the player's.
func Language(options match.Options, l i18n.Lang) boggle.Language {
	if chosen := boggle.Language(options["dict"]); chosen == boggle.English || chosen == boggle.French {
		return chosen
	}
	set, _ := FindDice(options["dice"])
	return cmp.Or(set.Language, boggle.Language(l), boggle.English)
}

// Shake returns the board that a seed names, and the dice that made it.
func (c Custom) Shake(ctx context.Context, options match.Options, l i18n.Lang, seed uint64) (boggle.Board, boggle.Dice, error) {
	language := Language(options, l)
	usual := UsualDice(language, options["size"])
	if c.Dice != nil {
		return c.Dice.Shake(seed), *c.Dice, nil
	}
	if options["dice"] == RandomDice {
		dice, err := boggle.RandomDice(usual.Side, language, seed)
		return dice.Shake(seed), dice, err
	}
	dice, named := levels.Dice(options["dice"])
	if !named {
		dice, _ = levels.Dice(usual.Name)
	}
	b := dice.Shake(seed)
	if options["boards"] == AnyBoard {
		return b, dice, nil
	}
	words := c.Words
	if words == nil {
		words = levels.Words(language)
	}
	b, err := dice.ShakeLively(ctx, seed, words, boggle.ClassicRules(b, language).MinLength)
	return b, dice, err
}

// Deal makes a round.
func (c Custom) Deal(ctx context.Context, r board.Request) (board.Deal, error) {
	form := *r.Form // so that the request can be dealt again
	chosen := ask(&form)
	if form.Err != nil {
		return board.Deal{}, form.Err
	}
	state, err := c.start(ctx, r, chosen)
	if err != nil {
		return board.Deal{}, err
	}
	deal := board.Deal{State: state, Options: form.Choices()}
	maps.Copy(deal.Options, optionsOf(state))
	if c == (Custom{}) {
		deal.Mode = modeOf(deal.Options)
		return deal, nil
	}
	if c.Dice != nil || c.Board != nil {
		deal.Options["dice"] = own
	}
	deal.Next = board.Prepare(ID, func(ctx context.Context) (board.Deal, error) {
		return Custom{Dice: c.Dice, Words: c.Words}.Deal(ctx, board.Request{Form: r.Form, Seed: rand.Uint64()})
	})
	return deal, nil
}

func (c Custom) start(ctx context.Context, r board.Request, chosen options) (state *boggle.State, err error) {
	var b boggle.Board
	if c.Board != nil {
		b = *c.Board
	} else if b, _, err = c.Shake(ctx, r.Given, r.Lang, r.Seed); err != nil {
		return nil, err
	}
	rules := boggle.ClassicRules(b, Language(r.Given, r.Lang))
	rules.MinLength = cmp.Or(chosen.least, rules.MinLength)
	switch chosen.mode {
	case untimed:
		rules.Seconds = 0
	case sprint:
		rules.Seconds, rules.Bonus = sprintSeconds, sprintBonus
	default:
		rules.Seconds = int(chosen.time)
	}
	if state, err = boggle.NewState(b, rules); err != nil || c.Words == nil {
		return state, err
	}
	words, err := c.Words.Solve(ctx, b, rules.MinLength)
	if err != nil {
		return nil, err
	}
	return state.WithWords(words)
}

// optionsOf returns the options that a round itself tells.
func optionsOf(state *boggle.State) match.Options {
	rules := state.Rules()
	rows, cols := state.Board().Size()
	options := match.Options{"dict": string(rules.Language), "size": strconv.Itoa(rows)}
	if options["min"] = auto; rules.MinLength != boggle.ClassicRules(state.Board(), rules.Language).MinLength {
		options["min"] = strconv.Itoa(rules.MinLength)
	}
	if rows != cols {
		options["shape"] = fmt.Sprintf("%dx%d", cols, rows)
	}
	if _, carried := state.OwnWords(); carried {
		options["words"] = own
	}
	switch {
	case rules.Seconds == 0:
		options["mode"] = untimed
	case rules.Bonus > 0:
		options["mode"] = sprint
	default:
		options["mode"], options["time"] = classic, seconds(rules.Seconds).String()
	}
	return options
}

// modeOf groups the rounds whose scores can be compared: "en/4/3m".
func modeOf(options match.Options) string {
	parts := []string{options["dict"], options["size"], options["mode"]}
	if options["mode"] == classic {
		parts[2] = options["time"]
	}
	if options["dice"] == RandomDice {
		parts = append(parts, RandomDice)
	}
	if options["min"] != auto {
		parts = append(parts, "min"+options["min"])
	}
	return strings.Join(parts, "/")
}

func adopt(_ context.Context, state game.State, _ i18n.Lang) (board.Deal, error) {
	return board.Deal{State: state, Options: optionsOf(state.(*boggle.State))}, nil
}
