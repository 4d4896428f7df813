package theme

const terminalPalette = "terminal"

// Names lists the themes, the default first.
func Names() []string { return []string{"grille", "forest", "dusk", "contrast", terminalPalette} }

// A palette is a theme in 256 colours, the depth of tmux and of most SSH clients.
type palette struct {
	muted, faint, accent, second, good, bad, warn uint8
	shade, line, same, cursor                     uint8
	look, proof, proof2, gain, loss               uint8
	button, onAccent                              uint8
}

// The default opposes blue and orange, which every common colour blindness
// tells apart. The other themes change a few of its colours.
func paletteNamed(name string, dark bool) palette {
	if dark {
		return darkPalette(name)
	}
	return lightPalette(name)
}

func darkPalette(name string) palette {
	p := palette{
		muted: 247, faint: 241, accent: 75, second: 215, good: 79, bad: 204, warn: 221,
		shade: 234, line: 237, same: 240, cursor: 25,
		look: 58, proof: 24, proof2: 94, gain: 29, loss: 89, button: 236, onAccent: 16,
	}
	switch name {
	case "forest":
		p.accent, p.second, p.good, p.cursor, p.muted = 114, 180, 150, 22, 108
	case "dusk":
		p.accent, p.second, p.cursor, p.muted, p.faint = 183, 216, 55, 146, 60
	case "contrast":
		p.muted, p.faint, p.accent, p.second, p.good, p.bad, p.warn = 254, 249, 51, 226, 48, 213, 226
		p.cursor, p.proof, p.proof2, p.gain, p.loss = 21, 18, 58, 22, 88
	}
	return p
}

func lightPalette(name string) palette {
	p := palette{
		muted: 241, faint: 246, accent: 26, second: 166, good: 29, bad: 161, warn: 130,
		shade: 255, line: 189, same: 153, cursor: 117,
		look: 229, proof: 159, proof2: 223, gain: 158, loss: 218, button: 254, onAccent: 231,
	}
	switch name {
	case "forest":
		p.accent, p.second, p.good, p.cursor = 28, 94, 22, 151
	case "dusk":
		p.accent, p.second, p.cursor, p.muted, p.faint = 91, 130, 183, 60, 146
	case "contrast":
		p.muted, p.faint, p.accent, p.second, p.good, p.bad, p.warn = 234, 239, 19, 88, 22, 124, 52
		p.cursor = 226
	}
	return p
}

// eitherPalette is the light one with inks that also read on black.
func eitherPalette(name string) palette {
	p := lightPalette(name)
	p.muted, p.faint, p.accent, p.second, p.good, p.bad, p.warn = 244, 244, 32, 166, 29, 197, 166
	switch name {
	case "forest":
		p.accent, p.second = 28, 130
	case "dusk":
		p.accent = 98
	}
	return p
}

func (p palette) theme() Theme {
	return Theme{
		Washes: true,
		Strong: Style{Attr: Bold}, Muted: ink(p.muted), Faint: ink(p.faint),
		Accent: ink(p.accent), Second: ink(p.second), Title: ink(p.accent).Plus(Bold),
		Good: ink(p.good).Plus(Bold), Bad: ink(p.bad).Plus(Bold), Warn: ink(p.warn),
		Shade: wash(p.shade), Line: wash(p.line), Same: wash(p.same), Cursor: wash(p.cursor),
		Look: wash(p.look), Proof: wash(p.proof), Proof2: wash(p.proof2), Gain: wash(p.gain), Loss: wash(p.loss),
		Selected: ink(p.onAccent).With(wash(p.accent)).Plus(Bold), Button: wash(p.button),
	}
}
