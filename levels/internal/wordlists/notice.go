package main

import (
	"fmt"
	"os"
	"strings"
)

const noticeText = `The word lists of grille's Boggle, and their meanings

Boggle is a trademark of Hasbro. grille is not affiliated with Hasbro, nor
endorsed by it.

These files are rebuilt from the sources below by levels/internal/wordlists,
which expands, filters, grades and shortens them. They remain under their own
licences. The files in that program's lists/ folder add some words, grades and
definitions, which a language model wrote for grille.


1. English words (en.words): SCOWL 2020.12.07, from Debian's package scowl

%s

2. English meanings (en.meanings): WordNet 3.0, from Debian's package
   wordnet-base

%s

3. French words and base forms (fr.words, fr.meanings): the Grammalecte
   dictionary by Olivier R. and its contributors, from Debian's package
   hunspell-fr-classical

Its source form is that package, also at https://grammalecte.net/.

%s

4. French definitions (fr.meanings)

Those not marked as dated are shortened from the French Wiktionary, by its
contributors (https://fr.wiktionary.org/), by way of DBnary and of Karl
Bartel's FreeDict+WikDict dictionaries 2022.11.18, Debian's packages
dict-freedict-fra-*. They are under the Creative Commons
Attribution-ShareAlike 3.0 Unported licence, as is this selection of them:
https://creativecommons.org/licenses/by-sa/3.0/

Those marked as dated are shortened from Émile Littré's Dictionnaire de la
langue française (1863-1877), which is in the public domain. The text is that
of François Gannaz's XMLittré, Debian's package stardict-xmlittre, without its
markup. Debian places that markup under the GPL, in case it has a copyright;
none of it is kept.

fr.meanings is a zip archive. Its folder forms/ is under the licence of
section 3, and its folder senses/ under that of this section.


5. Which words are common: commonWords.json, from the npm packages
   %s and %s

ODC-BY is at https://opendatacommons.org/licenses/by/1-0/.

%s

6. How often English words are spoken: the counts of SUBTLEXus, from the npm
   package %s

SUBTLEXus is by Marc Brysbaert and Boris New (Ghent University, 2009). Its
counts only help to decide which words are common, and none is in these files.
The licence below is the npm package's.

%s`

func notice(spoken frequencies) ([]byte, error) {
	// Debian's copyright file for SCOWL is older than the list's own README.
	readme, err := readGzip("/usr/share/doc/scowl/README.gz")
	if err != nil {
		return nil, err
	}
	_, scowl, _ := strings.Cut(readme, "COPYRIGHT, SOURCES, and CREDITS:\n")
	scowl, _, found := strings.Cut(scowl, "FUTURE PLANS:")
	if !found {
		return nil, fmt.Errorf("no copyright section in the README of %s", scowlFolder)
	}
	wordNet, err := os.ReadFile("/usr/share/doc/wordnet-base/copyright")
	if err != nil {
		return nil, err
	}
	grammalecte, err := os.ReadFile("/usr/share/doc/hunspell-fr-classical/copyright")
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, noticeText, strings.TrimSpace(scowl)+"\n", wordNet, grammalecte,
		englishPackage, frenchPackage, spoken.ranksNotice, countsPackage, spoken.countsNotice), nil
}
