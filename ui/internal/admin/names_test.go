package admin

import "testing"

func TestNamesAreJudgedByWholeWordsAndByTheirLooks(t *testing.T) {
	names := NewNames([]string{"Big Boss", "*troll*"}, func(word string) bool { return word == "ass" })
	for name, want := range map[string]bool{
		"Cassandra": true, "badminton": true, "boss": true, "Zoë": true,
		"admin": false, "ADM1N": false, "\u0430dmin": false, "the admin": false, "admin42": false, "a.d.m.i.n": false,
		"big_boss": false, "xXtrollXx": false, "ass 7": false, "10.0.0.1": false,
	} {
		if names.Allow(name) != want {
			t.Errorf("%q: want %v", name, want)
		}
	}
}
