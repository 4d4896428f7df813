package ui_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"grille/game/nonogram"
	"grille/levels"
)

const apple = "green-apple-colour"

func appleSolution(t *testing.T) *nonogram.Picture {
	t.Helper()
	picture, found := levels.PictureByID(apple)
	if !found || picture.Colours() != 3 {
		t.Fatal("no such picture in three colours")
	}
	return picture.Solution()
}

// filledCells calls paint with each cell of a picture that has a colour.
func filledCells(p *nonogram.Picture, paint func(row, col, colour int)) {
	for row := range p.Height() {
		for col := range p.Width() {
			if p.Filled(row, col) {
				paint(row, col, p.Colour(row, col))
			}
		}
	}
}

func TestAColourPictureByLettersAndDigitsInAnyColours(t *testing.T) {
	t.Parallel()
	var keys strings.Builder
	atRow, atCol, solution := 0, 0, appleSolution(t)
	filledCells(solution, func(row, col, colour int) {
		keys.WriteString(strings.Repeat("j", row-atRow) + strings.Repeat("l", (col-atCol+solution.Width())%solution.Width()) + strconv.Itoa(colour) + "f")
		atRow, atCol = row, col
	})
	for _, c := range []struct {
		name, env, swatch string
		width, height     int
		// forbidden matches the colours that the terminal lacks.
		forbidden string
	}{
		{"true colour", "COLORTERM=truecolor", "[1] 2  3", 80, 24, `^$`},
		{"256 on a phone", "TERM=xterm-256color", "[1] 2  3", 40, 20, `[34]8;2;`},
		{"16", "TERM=xterm", "[1a] 2b  3c", 80, 24, `[34]8;[25];`},
		{"none", "NO_COLOR=1", "[1a] 2b  3c", 80, 24, `[\[;]([349]|10)[0-8][;m]`},
	} {
		t.Run(c.name, func(t *testing.T) {
			cmd := command(t.TempDir(), "nonogram", "--picture", apple)
			cmd.Env = append(cmd.Env, c.env)
			term := attach(t, cmd)
			term.resize(c.width, c.height)
			term.expect(c.swatch)
			term.send(keys.String())
			term.expect("Solved!")
			term.expect("Green apple")
			if found := regexp.MustCompile(c.forbidden).FindString(term.sent()); found != "" {
				t.Errorf("%q was sent", found)
			}
		})
	}
}

func TestAColourPictureByClicksOnAPhone(t *testing.T) {
	t.Parallel()
	term := start(t, t.TempDir(), "nonogram", "--picture", apple)
	term.resize(40, 20)
	term.until("the swatches under the grid", func(screen string) bool { return strings.Contains(screen, "\n [1] 2  3") })
	left, top := term.find("[·]")
	swatch, swatchRow := term.find("[1] 2  3")
	tap := func(x, y int) {
		term.mouse(0, x, y, 'M')
		term.mouse(0, x, y, 'm')
	}
	inHand := 1
	filledCells(appleSolution(t), func(row, col, colour int) {
		if colour != inHand {
			inHand = colour
			tap(swatch+3*(colour-1), swatchRow)
		}
		tap(left+3*col, top+row)
	})
	term.expect("Solved!")
}

func TestAColourPictureThroughAPipe(t *testing.T) {
	t.Parallel()
	lines := []string{"clues", "row 3", "column 99", "fill r1 c1 mauve", "fill r1 c1-2", "why r1 c1", "clear r1 c1-2", "cross 1 1"}
	filledCells(appleSolution(t), func(row, col, colour int) {
		lines = append(lines, "fill r"+strconv.Itoa(row+1)+" c"+strconv.Itoa(col+1)+" "+strconv.Itoa(colour))
	})
	cmd := command(t.TempDir(), "nonogram", "--picture", apple, "--plain")
	cmd.Stdin = strings.NewReader(strings.Join(lines, "\n"))
	said, err := cmd.Output()
	for _, want := range []string{"The colours are 1 ", "Column 9: ", "The columns go from 1 to 9", "cells 1-2", "crossed, cell 1", "The picture: Green apple.", "Solved!"} {
		if err != nil || !strings.Contains(string(said), want) {
			t.Fatalf("%v: no %q in:\n%s", err, want, said)
		}
	}
}

func TestAColourRaceOverSSH(t *testing.T) {
	t.Parallel()
	f := newFriends(t)
	f.serve(t.TempDir())
	ann := f.ssh("ann", "nonogram", "den", "--size", "5x5", "--colours", "2")
	ann.expect("nonogram den")
	bob := f.ssh("bob", "nonogram", "den")
	ann.expect("bob")
	ann.send(enter)
	bob.expect("✓ ann")
	bob.send(enter)
	for _, racer := range []*terminal{ann, bob} {
		racer.expect("2 colours")
		racer.expect("[1] 2")
	}
	bob.send("2f")
	bob.expect("1 [2]")
	bob.expect("[■]")
	if screen := ann.expect("[·]"); strings.Contains(screen, "[■]") {
		t.Errorf("ann's grid has bob's mark:\n%s", screen)
	}
}
