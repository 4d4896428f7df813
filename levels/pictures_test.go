package levels

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"

	"grille/game"
	"grille/game/nonogram"
)

func allPictures() []*Picture {
	var pictures []*Picture
	for _, pack := range PicturePacks() {
		pictures = append(pictures, pack.Pictures()...)
	}
	return pictures
}

func TestPicturePacksGrowFrom5To25(t *testing.T) {
	var sides []int
	for _, pack := range PicturePacks() {
		side, _ := pack.Size()
		sides = append(sides, side)
		for _, picture := range pack.Pictures() {
			if p := picture.Puzzle(); p.Width() != side || p.Height() != side {
				t.Errorf("%s is %dx%d in the pack of side %d", picture.ID(), p.Width(), p.Height(), side)
			}
		}
	}
	if want := []int{5, 10, 15, 20, 25}; !slices.Equal(sides, want) {
		t.Errorf("sides are %v, want %v", sides, want)
	}
	if n := len(allPictures()); n < 80 {
		t.Errorf("%d pictures, want at least 80", n)
	}
}

func TestPicturesAreUniqueAndNeedNoGuess(t *testing.T) {
	for _, picture := range allPictures() {
		for _, method := range []nonogram.Method{nonogram.LineLogic, nonogram.Full} {
			result := nonogram.Solve(t.Context(), picture.Puzzle(), method)
			if result.Verdict != game.Unique || !result.LineSolvable {
				t.Errorf("%s is %v by method %s; line logic leaves\n%v", picture.ID(), result.Verdict, method, result.Partial)
			} else if result.Solution.String() != picture.Solution().String() {
				t.Errorf("%s solves by method %s to another drawing:\n%v", picture.ID(), method, result.Solution)
			}
		}
	}
}

func TestPicturesComeInOrderOfEffort(t *testing.T) {
	for _, pack := range PicturePacks() {
		previous := 0
		for _, picture := range pack.Pictures() {
			grade, _ := nonogram.Rate(t.Context(), picture.Puzzle())
			if !grade.Reasoned {
				t.Errorf("the coach cannot finish %s without a trial", picture.ID())
			}
			if grade.Effort < previous {
				t.Errorf("%s, of effort %d, comes after one of effort %d", picture.ID(), grade.Effort, previous)
			}
			previous = grade.Effort
		}
	}
}

func TestPicturesAreNamedAndDistinct(t *testing.T) {
	const longestName = 22
	validID := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`)
	validName := regexp.MustCompile(`^\p{Lu}[\pL ’-]*\pL$`)
	owners := map[string]string{}
	for _, picture := range allPictures() {
		id := picture.ID()
		if found, _ := PictureByID(id); found != picture || !validID.MatchString(id) {
			t.Errorf("id %q is malformed or taken", id)
		}
		traits := []string{picture.Solution().String()}
		for _, language := range []string{"en", "fr"} {
			name := picture.Name(language)
			if !validName.MatchString(name) || utf8.RuneCountInString(name) > longestName {
				t.Errorf("%s has the bad %s name %q", id, language, name)
			}
			traits = append(traits, language+" "+name)
		}
		for _, trait := range traits {
			if owner, taken := owners[trait]; taken {
				t.Errorf("%s and %s share\n%s", id, owner, trait)
			}
			owners[trait] = id
		}
	}
	if _, found := PictureByID("no-such-picture"); found {
		t.Error("found a picture that does not exist")
	}
}

func TestPicturePackFiles(t *testing.T) {
	read := func(text string) ([]*PicturePack, error) {
		return readPicturePacks(fstest.MapFS{"pictures/p.txt": {Data: []byte(text)}})
	}
	packs, err := read("a | A | À\r\n#.\r\n\r\nb | B | B\r\n.#\r\n")
	if err != nil || len(packs[0].Pictures()) != 2 {
		t.Errorf("a file with CRLF gives %v, %v", packs, err)
	}
	for _, text := range []string{"bad | Bad\n#", "bad | Bad | Mal", "bad | Bad | Mal\n##\n#"} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), `p.txt: picture "bad`) {
			t.Errorf("%q gives %v, want an error that names the file and the picture", text, err)
		}
	}
}

func ExamplePictureByID() {
	heart, _ := PictureByID("heart")
	fmt.Println(heart.Name("en"), heart.Name("fr"), heart.Puzzle().Row(0))
	fmt.Println(heart.Solution())
	// Output:
	// Heart Cœur [1 1]
	// .#.#.
	// #####
	// #####
	// .###.
	// ..#..
}
