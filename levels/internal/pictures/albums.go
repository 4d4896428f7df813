package main

import (
	"slices"
	"strings"
)

// An album gathers the subjects of some of Unicode's emoji subgroups.
type album struct {
	id, english, french string
	// subgroups are names, or what names start with.
	subgroups string
}

const classicAlbum, tinyAlbum = "classics", "tiny"

var albums = []album{
	{classicAlbum, "Classics", "Classiques", ""},
	{tinyAlbum, "Little ones", "Tout petits", ""},
	{"mammals", "Mammals", "Mammifères", "animal-mammal monkey-face"},
	{"wildlife", "Wings and fins", "Ailes et nageoires", "animal-"},
	{"garden", "Garden", "Jardin", "plant- food-fruit food-vegetable"},
	{"table", "At table", "À table", "food- drink dishware"},
	{"travel", "On the move", "En route", "transport-ground transport-water transport-air"},
	{"places", "Places", "Lieux", "place-"},
	{"sky", "Sky and weather", "Ciel et météo", "sky-weather"},
	{"sport", "Sport", "Sport", "sport award-medal person-sport"},
	{"play", "Games and parties", "Jeux et fêtes", "game event arts-crafts"},
	{"music", "Sound and screen", "Son et image", "music sound light-video phone computer"},
	{"wardrobe", "Wardrobe", "Garde-robe", "clothing"},
	{"home", "At home", "À la maison", "household hotel time lock other-object"},
	{"desk", "On the desk", "Au bureau", "office writing book-paper mail money"},
	{"workshop", "Workshop", "Atelier", "tool science medical"},
	{"faces", "Faces", "Visages", "face- cat-face"},
	{"people", "People", "Personnages", "person hand body-parts"},
	{"signs", "Signs", "Signes", ""},
}

// albumOf returns the first album that takes a subgroup. The last takes the rest.
func albumOf(subgroup string) string {
	for _, a := range albums {
		if slices.ContainsFunc(strings.Fields(a.subgroups), func(start string) bool { return strings.HasPrefix(subgroup, start) }) {
			return a.id
		}
	}
	return albums[len(albums)-1].id
}
