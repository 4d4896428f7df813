package server

import (
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"grille/ui/internal/admin"
	"grille/ui/internal/catalog"
	"grille/ui/internal/i18n"
	"grille/ui/internal/zone"
)

func FuzzRequest(f *testing.F) {
	for _, seed := range []string{
		"", "help", "morpion den --board 15x15 --clock=5m --watch", "nonogram --level hard", "boggle --dict ../words", "sudoku --", "morpion \x1b[2J",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, command string) {
		r, err := parseRequest(command, catalog.Games(), i18n.English)
		for name, value := range r.route.Options {
			if err == nil && strings.ContainsAny(value, `/\~`) {
				t.Errorf("--%s took %q, which may be a path", name, value)
			}
		}
	})
}

const aKey = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8g"

func TestKeysAreReadFromOrdinaryFiles(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(aKey + "\r\n" + aKey)
	for _, text := range []string{
		wide, "\ufeff" + aKey + "\r" + aKey, "\n\t" + aKey + " Zo\xe9 \n\n# two\n" + strings.Replace(aKey, " ", "\u00a0", 1),
	} {
		if keys, err := parseKeys(strings.NewReader(text)); len(keys) != 2 || err != nil {
			t.Errorf("%q: %d keys, %v", text, len(keys), err)
		}
	}
}

func FuzzAuthorizedKeys(f *testing.F) {
	for _, seed := range []string{aKey, `from="a,b",restrict ` + aKey, "\xff\xfe", "ssh-rsa AAAA"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if keys, err := parseKeys(strings.NewReader(text)); err == nil && len(keys) == 0 && strings.HasPrefix(text, "ssh-") {
			t.Errorf("%q is neither read nor refused", text)
		}
	})
}

func TestACommandMeansWhatTheLocalOneDoes(t *testing.T) {
	for command, want := range map[string]string{
		"morpion --align 5":                 "15×15",
		"--clock 3+2 RENJU den":             "Renju",
		"morpion den --clock=5m":            "5+0",
		"morpion den --opponent easy":       `--opponent is human, not "easy"`,
		"lobby --lang de":                   `--lang is en or fr, not "de"`,
		"morpion --board":                   "--board needs a value",
		"morpion den --seed 1":              `"--seed" has no meaning here`,
		"morpion --rule sumo --board 15x15": "renju",
	} {
		r, err := parseRequest(command, catalog.Games(), i18n.English)
		var got string
		if g := r.route.Game; err != nil {
			got = i18n.English.Error(r.area(err), err)
		} else {
			got = g.Describe(i18n.English, g.Read(g.Form(i18n.English, r.route.Options)).Values())
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s gives %q, without %q", command, got, want)
		}
	}
}

func TestZonesAreNamedOrGivenAsRules(t *testing.T) {
	july := time.Date(2026, time.July, 1, 12, 0, 0, 0, time.UTC)
	for tz, hour := range map[string]int{"Asia/Tokyo": 21, "UTC+11": 1, "CET-1CEST,M3.5.0,M10.5.0/3": 14, "../nowhere": july.Local().Hour()} {
		if got := july.In(zone.Named(tz)).Hour(); got != hour {
			t.Errorf("noon is %d o'clock in %s, want %d", got, tz, hour)
		}
	}
}

func FuzzAHostsLists(f *testing.F) {
	f.Add("10.0.0.0/8 # spam\r\n::1\n")
	f.Add("\ufeffwelcome\x1b[2J\n")
	f.Fuzz(func(t *testing.T, text string) {
		bans, _ := parseBans(strings.NewReader(text))
		if again, err := parseBans(strings.NewReader(strings.Join(bans, "\n"))); err != nil || len(again) != len(bans) {
			t.Errorf("%q reads back as %q: %v", bans, again, err)
		}
		if motd, _ := parseMotd(strings.NewReader(text)); strings.ContainsAny(strings.Join(motd, ""), "\x1b\r\a") {
			t.Errorf("the message of the day is %q", motd)
		}
		if names, err := parseNames(strings.NewReader(text)); err == nil && admin.NewNames(names, nil).Allow("admin") {
			t.Error("a list lets a reserved name in")
		}
	})
}
