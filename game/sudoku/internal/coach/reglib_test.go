package coach

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"grille/game/internal/corpus"
	"grille/game/sudoku/internal/grid"
)

// reglibCodes maps the codes of HoDoKu's regression library to techniques.
// The codes left out are of techniques that the coach does not have.
var reglibCodes = map[string]string{
	"0000": "full-house", "0002": "hidden-single", "0003": "naked-single",
	"0100": "pointing", "0101": "claiming", "0110": "naked-pair", "0111": "naked-triple",
	"0200": "naked-pair", "0201": "naked-triple", "0202": "naked-quad",
	"0210": "hidden-pair", "0211": "hidden-triple", "0212": "hidden-quad",
	"0300": "x-wing", "0301": "swordfish", "0302": "jellyfish",
	"0310": "finned-x-wing", "0311": "finned-swordfish", "0312": "finned-jellyfish",
	"0320": "sashimi-x-wing", "0321": "sashimi-swordfish", "0322": "sashimi-jellyfish",
	"0400": "skyscraper", "0401": "two-string-kite", "0402": "empty-rectangle", "0403": "turbot-fish",
	"0404": "two-string-kite", "0405": "empty-rectangle",
	"0500": "simple-colouring", "0501": "simple-colouring",
	"0600": "unique-rectangle-1", "0601": "unique-rectangle-2", "0602": "unique-rectangle-3",
	"0603": "unique-rectangle-4", "0604": "unique-rectangle-5", "0605": "unique-rectangle-6",
	"0606": "hidden-rectangle", "0610": "bug-plus-one",
	"0701": "x-chain", "0702": "xy-chain", "0703": "remote-pairs", "0708": "aic", "0711": "aic",
	"0800": "xy-wing", "0801": "xyz-wing", "0803": "w-wing", "0901": "als-xz",
	"0331": "franken-fish", "0332": "franken-fish", "0340": "franken-fish", "0341": "franken-fish", "0342": "franken-fish",
	"0362": "mutant-fish", "0607": "avoidable-rectangle", "0608": "avoidable-rectangle", "1101": "sue-de-coq",
	"0902": "als-xy-wing", "0903": "als-chain", "0904": "death-blossom",
	"0706": "continuous-loop", "0709": "continuous-loop", "0709-2": "als-aic",
	"0707": "aic", "0707-1": "discontinuous-loop", "0710": "aic", "0710-1": "discontinuous-loop",
	"0710-3": "als-aic", "0710-4": "als-aic", "0711-3": "als-aic", "0711-4": "als-aic",
}

// twoInOne are the cases that HoDoKu counts as one step and the coach as two:
// locked subsets, Siamese fish, and dual kites and rectangles.
var twoInOne = []string{"0110-1", "0111-1", "03111", "03121", "03211", "03221", "03411", "03421", "03621", "0404", "0405"}

// takesAll are the techniques that take all that the shortest proof between two
// ends gives. HoDoKu may go another way round, to other eliminations.
var takesAll = []*Technique{continuousLoop, alsXYWing, alsChain, alsAIC, Named("death-blossom")}

type outcome [grid.MaxCells]grid.Digits

func parseCandidates(text string) (list []Candidate) {
	for _, c := range strings.Fields(text) {
		list = append(list, Candidate{int(c[1]-'1')*9 + int(c[2]-'1'), int(c[0] - '0')})
	}
	return list
}

// outcomeOf returns what a step eliminates, a placement counting as the loss
// of its cell's other digits.
func outcomeOf(b *Board, s *Step) (lost outcome) {
	for _, c := range s.Remove {
		lost[c.Cell] |= grid.Only(c.Digit)
	}
	for _, c := range s.Place {
		lost[c.Cell] |= b.candidates[c.Cell] &^ grid.Only(c.Digit)
	}
	return lost
}

func TestRegressionLibrary(t *testing.T) {
	data, err := os.ReadFile(corpus.Path(t, "sudoku", "reglib.txt"))
	if err != nil {
		t.Fatal(err)
	}
	same, wider, placed := 0, 0, regexp.MustCompile(`\+.`)
	for number, line := range strings.Split(string(data), "\n") {
		fields := strings.Split(strings.TrimSpace(line), ":")
		if len(fields) < 7 || fields[0] != "" || reglibCodes[fields[1][:4]] == "" {
			continue
		}
		code := fields[1]
		g, _ := grid.Parse(strings.ReplaceAll(fields[3], "+", ""))
		b := NewBoard(t.Context(), g)
		givens, _ := grid.Parse(placed.ReplaceAllString(fields[3], "."))
		b.SetGivens(givens)
		b.unique = true
		b.Apply(&Step{Remove: parseCandidates(fields[4])})
		want := &Step{Remove: parseCandidates(fields[5]), Place: parseCandidates(fields[6])}
		technique := Named(cmp.Or(reglibCodes[code], reglibCodes[code[:4]]))
		steps := slices.Collect(technique.Steps(b))
		if strings.HasPrefix(code, "031") && len(code) == 5 {
			// The twin of a finned fish may be a sashimi.
			steps = slices.AppendSeq(steps, Techniques[Index(reglibCodes[code[:4]])+1].Steps(b))
		}
		switch got := reproduces(b, steps, want, slices.Contains(twoInOne, code)); {
		case got != strings.HasSuffix(code, "-x"):
			same++
		case slices.Contains(takesAll, technique) && covers(b, steps, want):
			wider++
		case slices.Contains(takesAll, technique):
			t.Logf("line %d, case %s: missed", number+1, code)
		default:
			t.Errorf("line %d, case %s: found is %v among %d steps", number+1, code, got, len(steps))
		}
	}
	t.Logf("%d cases reproduced, and %d more by a step that removes more", same, wider)
	if same < 840 {
		t.Fail()
	}
}

// covers reports whether one step removes all that is wanted.
func covers(b *Board, steps []*Step, want *Step) bool {
	return slices.ContainsFunc(steps, func(s *Step) bool {
		lost := outcomeOf(b, s)
		return !slices.ContainsFunc(want.Remove, func(c Candidate) bool { return !lost[c.Cell].Has(c.Digit) })
	})
}

func reproduces(b *Board, steps []*Step, want *Step, inTwo bool) bool {
	if want.Remove == nil && want.Place == nil {
		return steps != nil
	}
	for _, s := range steps {
		if want.Place != nil && slices.Equal(s.Place, want.Place) || want.Place == nil && outcomeOf(b, s) == outcomeOf(b, want) {
			return true
		}
		if inTwo && slices.ContainsFunc(steps, func(other *Step) bool {
			return outcomeOf(b, &Step{Remove: slices.Concat(s.Remove, other.Remove)}) == outcomeOf(b, want)
		}) {
			return true
		}
	}
	return false
}
