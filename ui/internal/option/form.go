// Package option declares the choices of a new game, and the player's settings.
//
// A game has one function that asks a [Form] for each of its options in turn,
// and gets typed values back. Running that function is how the menu learns its
// lines, the command line and SSH their flags, and a save its label.
package option

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"grille/game"
	"grille/ui/internal/i18n"
	"grille/ui/internal/match"
)

// Refused is the code of the error for a value that an option does not take.
// Its details are name, value and allowed.
const Refused = "bad-option"

// Of declares an option. A value is written, in flags and saves, as fmt.Sprint writes it.
type Of[T comparable] struct {
	// Name is its flag. Its label is the message GAME.option.NAME, and a value's
	// is GAME.option.NAME.VALUE if there is one. GAME.flag.NAME may say more in the help.
	Name string
	// Offer is what the menu offers, and Default, if not the first of them, what it starts on.
	Offer   []T
	Default T
	// Parse, if set, reads the values that a flag may give beyond those. The
	// message GAME.allowed.NAME describes them, unless the error has a code of its own.
	Parse func(text string) (T, error)
	// Word, if set, words a value instead of its message.
	Word func(i18n.Lang, T) string
	// Advice, if set, is shown beside it in the menu, instead of any message GAME.about.NAME.
	Advice string
	Use    Use
	// Label says when the value is part of a game's label.
	Label Labelling
}

// A Use is how an option is reached, given the choices before it.
type Use int

// The uses.
const (
	// Everywhere is in the menu, which remembers it, and a flag.
	Everywhere Use = iota
	// FlagOnly takes its default unless its flag is given.
	FlagOnly
	// Unused has no bearing on this game.
	Unused
	// Fact is set by a deal, as a title is. Nobody chooses it.
	Fact
)

// If returns Everywhere if a condition holds, and another use if not.
func If(condition bool, otherwise Use) Use {
	if condition {
		return Everywhere
	}
	return otherwise
}

// Labelling is when a value shows in a game's label.
type Labelling int

// The labellings.
const (
	Always Labelling = iota
	IfUnusual
	Never
)

// A Form is one reading of a game's options.
type Form struct {
	// Area is the game's id.
	Area string
	Lang i18n.Lang
	// AtTable is set when the game is for a remote table, which suits fewer values.
	AtTable bool
	// Given are the values chosen so far, by flags or by a deal.
	Given match.Options
	// Remembered, if set, reads the player's settings, where the menu keeps its choices.
	Remembered func(name string) string

	// Fields are the options that were asked for, and Err the first refusal.
	Fields []Field
	Err    error
}

// Has reports whether any of some options was given.
func (f *Form) Has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return f.Given[name] != "" })
}

// Refuse records a fault that lies between options, if it is the first.
func (f *Form) Refuse(err error) { f.Err = cmp.Or(f.Err, err) }

// Ask declares an option, and returns its value: the one given, or else the one remembered, or else its default.
func Ask[T comparable](f *Form, o Of[T]) T {
	field := Field{Area: f.Area, Name: o.Name, Use: o.Use, Open: o.Parse != nil, Advice: o.Advice}
	for _, offered := range o.Offer {
		field.Values = append(field.Values, fmt.Sprint(offered))
	}
	var zero T
	value := o.Default
	if len(o.Offer) > 0 && (value == zero || o.Parse == nil && !slices.Contains(o.Offer, value)) {
		value = o.Offer[0]
	}
	usual := fmt.Sprint(value)
	if f.Remembered != nil && o.Use == Everywhere {
		if i := slices.Index(field.Values, f.Remembered(field.Setting())); i >= 0 {
			value = o.Offer[i]
		}
	}
	field.Value = fmt.Sprint(value)
	if given := f.Given[o.Name]; given != "" {
		read, err := o.read(f.Lang, field, given)
		if field.Value = given; err == nil {
			value, field.Value = read, fmt.Sprint(read)
		} else if o.Use != Fact {
			f.Refuse(err)
		}
	}
	if o.Word != nil {
		field.word = func(l i18n.Lang, text string) string {
			if i := slices.Index(field.Values, text); i >= 0 {
				return o.Word(l, o.Offer[i])
			}
			return o.Word(l, value)
		}
	}
	field.labels = o.Label == Always || o.Label == IfUnusual && field.Value != usual
	f.Fields = append(f.Fields, field)
	return value
}

func (o Of[T]) read(l i18n.Lang, field Field, text string) (value T, err error) {
	if i := slices.IndexFunc(field.Values, func(offered string) bool { return strings.EqualFold(offered, text) }); i >= 0 {
		return o.Offer[i], nil
	}
	if o.Parse != nil {
		value, err = o.Parse(text)
		if _, coded := errors.AsType[*game.Error](err); err == nil || coded {
			return value, err
		}
	}
	return value, &game.Error{Code: Refused, Details: map[string]string{"name": o.Name, "value": text, "allowed": field.Allowed(l)}}
}

// Text is the Parse of an option that takes any text.
func Text(text string) (string, error) { return text, nil }

// Values returns the options that bear on the game, as a request and a save hold them.
func (f *Form) Values() match.Options {
	values := match.Options{}
	for _, field := range f.Fields {
		if field.Use != Unused && (field.Use != Fact || f.Has(field.Name)) {
			values[field.Name] = field.Value
		}
	}
	return values
}

// With returns the options that were given, and those of some other choices
// that they lack and that matter: an unusual one, or one that a label shows.
func (f *Form) With(choices match.Options) match.Options {
	all := match.Options{}
	for _, field := range f.Fields {
		if chosen := choices[field.Name]; chosen != "" && field.Use == Everywhere && (chosen != field.Value || field.labels) {
			all[field.Name] = chosen
		}
	}
	maps.Copy(all, f.Given)
	return all
}

// Label words the options that were given in a few words: "9×9 · Medium".
func (f *Form) Label() string {
	var parts []string
	for _, field := range f.Fields {
		if field.labels && field.Use != Unused && f.Has(field.Name) {
			parts = append(parts, field.Word(f.Lang))
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

// Choices is Values without the facts of a deal: what another game of the same kind asks for.
func (f *Form) Choices() match.Options {
	values := f.Values()
	for _, field := range f.Fields {
		if field.Use == Fact {
			delete(values, field.Name)
		}
	}
	return values
}
