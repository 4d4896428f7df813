package option

import "slices"

// Settings are where a player's choices are read.
type Settings interface{ Setting(name string) string }

// A Setting is a choice that can change at any time. Its messages are named as an option's are.
type Setting interface{ Field(Settings) Field }

// A Choice is a setting among a few values, the first of them its default.
type Choice[T ~string] struct {
	Area, Name string
	Values     []T
}

// ID is the name that the setting is stored under.
func (c Choice[T]) ID() string { return c.Area + "." + c.Name }

// In returns the player's choice.
func (c Choice[T]) In(s Settings) T {
	return c.Values[max(slices.Index(c.Values, T(s.Setting(c.ID()))), 0)]
}

// Field implements [Setting].
func (c Choice[T]) Field(s Settings) Field {
	field := Field{Area: c.Area, Name: c.Name, Value: string(c.In(s))}
	for _, value := range c.Values {
		field.Values = append(field.Values, string(value))
	}
	return field
}

// A Switch is a setting that is on or off.
type Switch struct {
	Area, Name string
	Default    bool
}

func (w Switch) choice() Choice[string] {
	if w.Default {
		return Choice[string]{w.Area, w.Name, []string{"on", "off"}}
	}
	return Choice[string]{w.Area, w.Name, []string{"off", "on"}}
}

// In reports whether the player has it on.
func (w Switch) In(s Settings) bool { return w.choice().In(s) == "on" }

// Field implements [Setting].
func (w Switch) Field(s Settings) Field { return w.choice().Field(s) }
