package main

import (
	"fmt"
	"os"
)

const noticeText = `The word lists of grille's Boggle

They are rebuilt from the sources below by levels/internal/wordlists, which
expands, filters and grades them. They remain under their own licences.


1. English (en.words): SCOWL, from Debian's package scowl

%s

2. French (fr.words): the Grammalecte dictionary by Olivier R. and its
   contributors, from Debian's package hunspell-fr-classical

Its source form is that package, also at https://grammalecte.net/.

%s

3. Which French words are common: commonWords.json, from the npm package
   %s

%s`

func notice(frequencyNotice string) ([]byte, error) {
	english, err := os.ReadFile("/usr/share/doc/scowl/copyright")
	if err != nil {
		return nil, err
	}
	french, err := os.ReadFile("/usr/share/doc/hunspell-fr-classical/copyright")
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, noticeText, english, french, frequencyPackage, frequencyNotice), nil
}
