package levels

import (
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"grille/game"
	"grille/game/nonogram"
)

func allPictures() (pictures []*Picture) {
	for _, album := range Albums() {
		pictures = append(pictures, album.Pictures()...)
	}
	return pictures
}

// sampleStep is how far apart the pictures that a test solves are.
func sampleStep() int {
	if os.Getenv("GRILLE_EXHAUSTIVE") == "1" {
		return 1
	}
	return 4
}

func TestAlbumsHoldAThousandPictures(t *testing.T) {
	inColour, sides := 0, []int{}
	for _, picture := range allPictures() {
		width, height := picture.Size()
		if sides = append(sides, width, height); picture.Colours() > 1 {
			inColour++
		}
	}
	if n := len(allPictures()); n < 1000 || inColour < 400 {
		t.Errorf("%d pictures and %d in colour, want 1000 and 400", n, inColour)
	}
	if least, most := slices.Min(sides), slices.Max(sides); least != 5 || most != 40 {
		t.Errorf("sides go from %d to %d, want 5 to 40", least, most)
	}
	size := len(dailyPictures) + len(pictureNotice)
	for _, path := range albumPaths() {
		size += len(embedded(albumFiles.ReadFile(path)))
	}
	if size >= 1_000_000 {
		t.Errorf("the pictures add %d bytes to the program", size)
	}
}

func TestEveryPictureHasOneSolution(t *testing.T) {
	for _, picture := range allPictures() {
		result := nonogram.Solve(t.Context(), picture.Puzzle(), nonogram.Full)
		if result.Verdict != game.Unique || result.Solution.String() != picture.Solution().String() {
			t.Errorf("%s is %v; line logic leaves\n%v", picture.ID(), result.Verdict, result.Partial)
		}
	}
}

func TestAlbumsRiseAndNeedNoTrial(t *testing.T) {
	for _, album := range Albums() {
		var previous nonogram.Rating
		for group := range slices.Chunk(album.Pictures(), sampleStep()) {
			picture := group[0]
			rating, _ := nonogram.Rate(t.Context(), picture.Puzzle())
			if !rating.Reasoned || rating.Level != picture.Level() {
				t.Errorf("%s is stored as %s, and rated %+v: run go generate", picture.ID(), picture.Level(), rating)
			}
			climb := slices.Index(nonogram.Levels(), rating.Level) - slices.Index(nonogram.Levels(), previous.Level)
			// The effort of a supposition depends on which one the coach finds first.
			if climb == 0 && rating.Level != nonogram.Expert {
				climb = rating.Effort - previous.Effort
			}
			if album != classics() && climb < 0 {
				t.Errorf("%s, rated %+v, comes after %+v: run go generate", picture.ID(), rating, previous)
			}
			previous = rating
		}
	}
}

func TestPicturesAreNamedAndDistinct(t *testing.T) {
	const longestName = 22
	validID := regexp.MustCompile(`^[a-z0-9]+(-[a-z0-9]+)*$`)
	validName := regexp.MustCompile(`^\p{Lu}[\pL ’-]*\pL$`)
	check := func(id string, name func(language string) string) {
		for _, language := range []string{"en", "fr"} {
			if name := name(language); !validID.MatchString(id) || !validName.MatchString(name) || utf8.RuneCountInString(name) > longestName {
				t.Errorf("%q has a bad id, or the bad %s name %q", id, language, name)
			}
		}
	}
	for _, album := range Albums() {
		check(album.ID(), album.Name)
	}
	owners := map[string]string{}
	for _, picture := range allPictures() {
		id, drawing := picture.ID(), picture.Solution().String()
		check(id, picture.Name)
		if found, _ := PictureByID(id); found != picture {
			t.Errorf("the id %q is taken", id)
		}
		if owner, taken := owners[drawing]; taken {
			t.Errorf("%s and %s are the same drawing", id, owner)
		}
		owners[drawing] = id
	}
	if _, found := PictureByID("no-such-picture"); found {
		t.Error("found a picture that does not exist")
	}
}

func TestFilledCellsAreRevealedInColour(t *testing.T) {
	for _, picture := range allPictures() {
		solution, used := picture.Solution(), map[int]bool{0: true}
		palette := solution.Palette()
		for cell := range solution.Width() * solution.Height() {
			row, col := cell/solution.Width(), cell%solution.Width()
			colour, shown := picture.Revealed(row, col)
			value := solution.Colour(row, col)
			if used[value] = true; value > 0 && !shown {
				t.Fatalf("%s hides its cell %d,%d", picture.ID(), row, col)
			}
			if palette != nil && shown && (value == 0 || palette[value-1].Hex() != colour.Hex()) {
				t.Fatalf("%s changes its cell %d,%d once solved", picture.ID(), row, col)
			}
		}
		if len(used)-1 != picture.Colours() {
			t.Errorf("%s claims %d colours and uses %d", picture.ID(), picture.Colours(), len(used)-1)
		}
	}
}

func TestAlbumFiles(t *testing.T) {
	album, err := parseAlbum("x | X | X\r\n\r\na | A | À | easy | plain | ff0000 00ff00\r\nAb.B\r\n")
	if err != nil {
		t.Fatal(err)
	}
	picture := album.pictures[0]
	if colour, _ := picture.Revealed(0, 1); picture.Solution().String() != "#..#" || colour.Hex() != "00FF00" {
		t.Errorf("a file with CRLF gives %v, revealed with %v", picture.Solution(), colour)
	}
	for _, text := range []string{"bad | Bad\nA", "bad | B | B | easy | plain | ff0000", "bad | B | B | easy | plain | red\nA"} {
		if _, err := parseAlbum("x | X | X\n\n" + text); err == nil || !strings.Contains(err.Error(), `album x: picture "bad`) {
			t.Errorf("%q gives %v, want an error that names the album and the picture", text, err)
		}
	}
}

func TestPictureNoticeCreditsEverySource(t *testing.T) {
	for _, credit := range []string{"Twitter", "CC BY 4.0", "Microsoft", "atelierAnchor", "Unicode", "Permission is hereby granted"} {
		if !strings.Contains(PictureNotice(), credit) {
			t.Errorf("the notice lacks %q", credit)
		}
	}
}

var firstDaily = time.Date(2027, time.March, 1, 0, 0, 0, 0, time.UTC)

func dailyOn(t *testing.T, days int) *Picture {
	t.Helper()
	picture, ok := DailyPicture(firstDaily.AddDate(0, 0, days))
	if !ok {
		t.Fatalf("day %d has no picture", days)
	}
	return picture
}

// If this fails, a released daily has changed. Put it back; never change the digest.
func TestDailyPicturesAreFrozen(t *testing.T) {
	const withoutRepeat = 2 * 365
	digest, seen := sha256.New(), map[*Picture]bool{}
	for days := range 2 * withoutRepeat {
		picture := dailyOn(t, days)
		if seen[picture] && days < withoutRepeat {
			t.Errorf("%s is back on day %d", picture.ID(), days)
		}
		seen[picture] = true
		fmt.Fprintln(digest, picture.ID(), picture.Solution(), picture.Solution().Palette())
	}
	if got, want := fmt.Sprintf("%.8x", digest.Sum(nil)), "da62b2661b362bd3"; got != want {
		t.Errorf("the digest is %s, want %s", got, want)
	}
}

// The dailies are frozen and the coach is not, so this compares whole seasons.
func TestDailyPicturesGrowHarderThroughTheWeek(t *testing.T) {
	var efforts [7]int
	for days := range 7 * 52 / sampleStep() {
		rating, _ := nonogram.Rate(t.Context(), dailyOn(t, days).Puzzle())
		efforts[days%7] += rating.Effort
	}
	if !slices.IsSorted(efforts[:]) || efforts[6] < 3*efforts[0] {
		t.Errorf("the efforts from Monday to Sunday are %v", efforts)
	}
}

func TestDailyPictureGoesByTheLocalDate(t *testing.T) {
	east, west := time.FixedZone("", 14*60*60), time.FixedZone("", -12*60*60)
	for _, date := range []time.Time{time.Date(2027, 3, 1, 0, 0, 0, 0, east), time.Date(2027, 3, 1, 23, 59, 0, 0, west)} {
		if picture, _ := DailyPicture(date); picture != dailyOn(t, 0) {
			t.Errorf("%v has another picture", date)
		}
	}
	for _, date := range []time.Time{time.Date(2027, 2, 28, 23, 59, 0, 0, west), {}} {
		if _, ok := DailyPicture(date); ok {
			t.Errorf("%v has a picture", date)
		}
	}
	if _, ok := DailyPicture(time.Date(9999, 12, 31, 0, 0, 0, 0, time.UTC)); !ok {
		t.Error("the dailies run out")
	}
}

func BenchmarkReadAlbums(b *testing.B) {
	for b.Loop() {
		for _, path := range albumPaths() {
			readAlbum(path)
		}
	}
}
