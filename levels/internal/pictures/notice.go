package main

import (
	"fmt"
	"os"
	"strings"
)

const noticeText = `The pictures of grille's nonograms

The classics and the little ones are grille's own.
The others are adapted from the art below by
levels/internal/pictures, whose selection.txt names the source of each. It
reduces the art to cells and to a few colours or to black and white, changes a
few cells, and colours the pixel icons. The art remains under its own licences,
and its authors do not endorse grille.


1. Twemoji, from the npm package %s

Copyright Twitter, Inc. and other contributors, https://github.com/jdecked/twemoji.
Licensed under Creative Commons Attribution 4.0 International (CC BY 4.0), which
gives no warranty: https://creativecommons.org/licenses/by/4.0/


2. Fluent Emoji, from the npm package %s

Copyright (c) Microsoft Corporation, https://github.com/microsoft/fluentui-emoji.
Under the MIT licence, below.


3. Dinkie Icons, from the npm package %s

Copyright (c) 2021-2024 atelierAnchor, https://github.com/atelier-anchor/dinkie-icons.
Under the MIT licence, below.


4. The titles, some of them reworded, from the npm package %s

%s. Under the MIT licence, below.
Emojibase takes them from the Unicode CLDR, copyright Unicode, Inc., under the
Unicode licence: https://www.unicode.org/license.txt


The MIT licence

%s`

// notice takes the MIT licence's terms from the one package that ships them.
func (s *sources) notice() ([]byte, error) {
	licence, err := os.ReadFile(s.path(titlePackage, "LICENSE"))
	if err != nil {
		return nil, err
	}
	parts := strings.SplitN(string(licence), "\n\n", 3)
	if len(parts) != 3 {
		return nil, fmt.Errorf("%s: want a heading, a copyright and terms in its licence", titlePackage)
	}
	return fmt.Appendf(nil, noticeText, twemojiPackage, fluentPackage, dinkiePackage, titlePackage, parts[1], parts[2]), nil
}
