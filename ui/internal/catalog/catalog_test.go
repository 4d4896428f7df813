package catalog

import (
	"testing"

	"grille/ui/internal/i18n"
)

func TestEveryGameHasWhatTheInterfaceCallsOn(t *testing.T) {
	letters := map[byte]string{}
	for _, g := range Games() {
		if other, taken := letters[g.Letter]; taken || Games().Find(g.ID) != g {
			t.Errorf("%s shares its id, or its letter with %q", g.ID, other)
		}
		letters[g.Letter] = g.ID
		for part, present := range map[string]bool{
			"Letter": g.Letter != 0, "Open": g.Open != nil, "Options": g.Options != nil, "Deal": g.Deal != nil,
			"Adopt": g.Adopt != nil, "Commands": g.Commands != nil, "Preview": g.Preview != nil, "NewBoard": g.NewBoard != nil,
			"Technique, for its drills": g.Course == nil || g.Technique != nil,
			"message name":              i18n.English.Has(g.ID + ".name"), "message about": i18n.English.Has(g.ID + ".about"),
			"message rules": i18n.English.Has(g.ID + ".rules"), "message moves": i18n.English.Has(g.ID + ".moves"),
		} {
			if !present {
				t.Errorf("%s has no %s", g.ID, part)
			}
		}
	}
}
