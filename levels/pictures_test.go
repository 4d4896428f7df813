package levels

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"grille/game"
	"grille/game/nonogram"
)

func classicPictures() []*Picture {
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
	if n := len(classicPictures()); n < 80 {
		t.Errorf("%d pictures, want at least 80", n)
	}
}

func TestPicturesAreUniqueAndNeedNoGuess(t *testing.T) {
	for _, picture := range classicPictures() {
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

// The digest is of the first release's ids, names and drawings, in order.
func TestClassicsAreAsReleased(t *testing.T) {
	digest := sha256.New()
	for _, picture := range classicPictures() {
		fmt.Fprintf(digest, "%s | %s | %s\n%v\n", picture.ID(), picture.Name("en"), picture.Name("fr"), picture.Solution())
		if found, _ := PictureByID(picture.ID()); found != picture {
			t.Errorf("%s is not found by its id", picture.ID())
		}
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "840851ad1d728205"; got != want {
		t.Errorf("the digest is %s, want %s", got, want)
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

// Programs could compare pictures in the first release, so they always can.
var _ map[Picture]bool
