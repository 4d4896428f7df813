package boggle_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"grille/game"
	"grille/game/boggle"
)

var boardFiles = []struct{ file, want string }{
	{"tearsqinloedmate", "tearsqinloedmate"},
	{"TEARSQUINLOEDMATE", "tearsqinloedmate"},
	{"tear/squin/loed/mate", "tearsqinloedmate"},
	{"tear sqin loed maté", "tearsqinloedmate"},
	{"t,e,a,r,s,Qu,i,n,l,o,e,d,m,a,t,e", "tearsqinloedmate"},
	{"T E A R\nS Qu I N\nL O E D\nM A T E\n\nabc\ndef\nghi", "tearsqinloedmate abcdefghi"},
	{"squin\ntear\n\nloed\nmate", "sqintearloedmate"},
	{"My best boards\r\n\r\nt;e;a\r\ns;e;t\r\nr;a;t\r\n", "teasetrat"},
	{"```\nsep=;\na;b\nc;d\n```", "abcd"},
	{strings.Repeat("no boards at all\n", 4), "board-not-square@4"},
	{"Boggle\ntea\nset\nrat", "teasetrat"},
	{"board\nteasetrat", "teasetrat"},
	{"board\twords\tscore\nteasetrat\t10\t12\nab/cd\t0\t0", "teasetrat abcd"},
	{"2 3\nA B C\nD Qu F", "abc/dqf"},
	{"abcde/\na/b/c\nqu/ab", "abcde/ a/b/c quab"},
	{"a[q]/[qu]b", "a[q]qb"},
	{"tearsqinloedmat\nteasetrat", "board-not-square@1 teasetrat"},
	{"teasetrat\nabc/de\ntea5etrat", "teasetrat board-uneven@2 not-a-letter@3"},
	{"tear\nsin\nloed\nmate", "board-uneven@1"},
	{"tear\nsqin\nloed", "board-unfinished@1"},
	{"Défi\ntear\nsqin\nloed\nmate\n\nabc\ndef\nghi", "tearsqinloedmate abcdefghi"},
	{"BOX\nT E A\nS E T\nR A T", "teasetrat"},
	{"Wednesday\ntearsqinloedmate", "tearsqinloedmate"},
	{"2024-03-12\nteasetrat", "teasetrat"},
	{"12 mars 2024\n\ntea\nset\nrat", "teasetrat"},
	{"No. 3\ntea\nset\nrat", "teasetrat"},
	{"Tear\nsqin\nloed\nmate", "tearsqinloedmate"},
	{"Teasetrat\nabcdefghi", "teasetrat abcdefghi"},
	{"Tear\nsqin\nloed", "board-unfinished@1"},
	{"Teasetrats\nabcdefghi", "board-not-square@1 abcdefghi"},
	{"Board 1\ntea\nset\nrat\n\nBoard 2\nabc\ndef\nghi\nGame three\nteasetrat", "teasetrat abcdefghi teasetrat"},
	{"board,day\ntearsqinloedmate,Monday\nteasetrat,Tuesday\nfriday;tearsqinloedmate", "tearsqinloedmate teasetrat tearsqinloedmate"},
	{"teasetrat\nTear sqin loed mat", "teasetrat board-not-square@2"},
	{"tea5etrat\nteasetrat", "not-a-letter@1 teasetrat"},
	{"tea\nset\n\nabc\ndef\nghi\n\ntea\nset\nrat", "board-unfinished@1 abcdefghi teasetrat"},
	{"tea\n\nset\n\nrat\n\nabc\n\ndef\n\nghi", "teasetrat abcdefghi"},
	{"teasetrat" + strings.Repeat("\n", 100_002) + "abcdefghi", "teasetrat board-too-much-text@100002"},
	{"tearsqinloedmate: 412\nmatelrindosepack: 377", "tearsqinloedmate matelrindosepack"},
	{"Best boards: 2\nteasetrat : 12 words, 14 points\nab/cd:0", "teasetrat abcd"},
	{`{"board":[["A","Qu"],["C","D"]],"dice":["ABCDEF"]}` + "\n" + `{"board":"teasetrat","score":3}`, "aqcd teasetrat"},
	{"[\n {\"board\": [\"abc\", \"def\"]},\n \"teasetrat\"\n]", "abc/def teasetrat"},
	{`[["a","b"],["c","d"]] ["tea","set","rat"] ["teasetrat","abcdefghi"]`, "abcd teasetrat teasetrat abcdefghi"},
	{`{"boards":[[["a","b"],["c","d"]],"ab/cd"]} {"board":["t","e","a","s"]}`, "abcd abcd teas"},
	{`{"dice":[]}` + "\n" + `{"board":"abc"}` + "\n" + `{"board":`, "board-not-in-json@1 board-not-square@2 board-bad-json@3"},
	{`[["a","bc"],["d","e"]]`, "board-uneven@1"},
	{"```json\n// mine\n[\"ab/cd\"]\n```", "abcd"},
	{"t\ne\na\ns\ne\nt\nr\na\nQu", "teasetraq"},
	{"+---+---+\n| a | b |\n+---+---+\n| c | d |\n+---+---+\n┌─┬─┐\n│e│f│\n│g│h│\n└─┴─┘", "abcd efgh"},
	{"[['t', 'e', 'a'], ['s', 'e', 't'], ['r', 'a', 't']]", "teasetrat"},
	{"board = [('a', 'b'),\n ('c', 'qu')]", "abcq"},
	{`{"rows":3,"Letters":"teasetrat"} {"game":{"rows":["ab","cd"]}}`, "teasetrat abcd"},
	{"abcdefghijkl: 40", "board-not-square@1"},
	{"teasetrat\nbest:\nabcdefghi", "teasetrat abcdefghi"},
	{"a,b,c,d,e\nf,g,h\ni,j,k\nl,m,n\no,p,q", "board-uneven@1"},
	{"Title\nLevel: 3\ntear\nsqin\nloed\nmate", "tearsqinloedmate"},
	{"{easy}\nteasetrat", "teasetrat"},
	{"...\nTop 2 boards:\nteasetrat", "teasetrat"},
	{"a,b,c,d,e\nf,g,h", "board-uneven@1"},
	{"teasetrat\n...", "teasetrat not-a-letter@2"},
	{"[qu]bcdefghi", "qbcdefghi"},
	{"2 3\nab\ncd", "board-uneven@1"},
	{strings.Repeat("a", 101*101), "board-too-large@1"},
}

func TestReadBoards(t *testing.T) {
	for _, c := range boardFiles {
		var got []string
		for b, err := range boggle.ReadBoards(strings.NewReader(c.file), boggle.English) {
			got = append(got, b.Notation(boggle.English)+faults(err))
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%.40q gives %v, want %s", c.file, got, c.want)
		}
	}
}

func TestEndlessJSONIsRefused(t *testing.T) {
	var got []string
	for _, err := range boggle.ReadBoards(io.MultiReader(strings.NewReader("[\n"), endless(strings.Repeat(" ", 999)+"1,\n")), boggle.English) {
		code, _, _ := strings.Cut(faults(err), "@")
		got = append(got, code)
	}
	if !slices.Equal(got, []string{"board-json-too-large"}) {
		t.Errorf("got %v", got)
	}
}

func TestALoneQDependsOnTheLanguage(t *testing.T) {
	for language, want := range map[boggle.Language]string{boggle.English: "Qu", boggle.French: "Q"} {
		b, _ := boggle.ParseBoard("qabc", language)
		dice, _ := boggle.ReadDice(strings.NewReader(strings.Repeat("qqqqqq\n", 16)), language)
		if b.Face(game.Cell{}) != want || dice.Shake(1).Face(game.Cell{}) != want {
			t.Errorf("%s: q is not %s", language, want)
		}
	}
}

func FuzzReadBoards(f *testing.F) {
	for _, c := range boardFiles {
		f.Add(c.file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		for b, err := range boggle.ReadBoards(strings.NewReader(file), boggle.French) {
			if again, _ := boggle.ParseBoard(b.Notation(boggle.English), boggle.English); err == nil && again != b {
				t.Fatalf("%v comes back as %v", b, again)
			}
		}
	})
}

var fifteenDice = strings.Repeat("ABCDEF\n", 15)

var diceFiles = []struct{ file, first, faults string }{
	{file: "etukno\n" + fifteenDice, first: "ETUKNO"},
	{file: "\ufeffe t u\tk,n;o \r\n\r\n" + fifteenDice, first: "ETUKNO"},
	{file: "My dice\n1. ÉTUKNO\n" + fifteenDice, first: "ETUKNO"},
	{file: "Boggle\nETUKNO\n" + fifteenDice, first: "ETUKNO"},
	{file: "BOGGLE\nE T U K N O\n" + fifteenDice, first: "ETUKNO"},
	{file: "BOGGLE\nETUKNO\n" + fifteenDice, faults: "dice-count"},
	{file: "HIMNQU\n" + fifteenDice, first: "HIMNQU"},
	{file: "HIMNQuU\n" + fifteenDice, first: "HIMN[QU]U"},
	{file: "a b j m o qu\n" + fifteenDice, first: "ABJMO[QU]"},
	{file: strings.Repeat("AAAAAA\n", 25), first: "AAAAAA"},
	{file: fifteenDice, faults: "dice-count"},
	{file: "", faults: "dice-count"},
	{file: "ABCDE\n" + fifteenDice, faults: "die-faces@1"},
	{file: "ABCDEF\nABCDEFG\n\nAB3DEF\n", faults: "die-faces@2 not-a-letter@4 dice-count"},
	{file: strings.Repeat("ABCDEF\n", 10_000), faults: "file-too-large@9363"},
}

func TestReadDice(t *testing.T) {
	for _, c := range diceFiles {
		dice, err := boggle.ReadDice(strings.NewReader(c.file), boggle.French)
		if faults(err) != c.faults || err == nil && dice.Strings(boggle.French)[0] != c.first {
			t.Errorf("%.30q gives %v, %s", c.file, dice.Strings(boggle.French), faults(err))
		}
	}
}

func FuzzReadDice(f *testing.F) {
	for _, c := range diceFiles[:len(diceFiles)-1] {
		f.Add(c.file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		dice, err := boggle.ReadDice(strings.NewReader(file), boggle.French)
		if err != nil {
			return
		}
		again, err := boggle.ReadDice(strings.NewReader(strings.Join(dice.Strings(boggle.English), "\n")), boggle.English)
		if err != nil || again.Shake(1) != dice.Shake(1) {
			t.Fatalf("the dice do not come back: %v", err)
		}
	})
}

func TestShakingUsesEachDieOnceAndMovesIt(t *testing.T) {
	var file strings.Builder
	for _, letter := range "abcdefghijklmnop" {
		file.WriteString(strings.Repeat(string(letter), 6) + "\n")
	}
	dice, _ := boggle.ReadDice(strings.NewReader(file.String()), boggle.English)
	corners := map[byte]bool{}
	for seed := range uint64(200) {
		faces := []byte(dice.Shake(seed).Notation(boggle.English))
		corners[faces[0]] = true
		if slices.Sort(faces); string(faces) != "abcdefghijklmnop" {
			t.Fatalf("seed %d shows %s", seed, faces)
		}
	}
	if len(corners) != 16 {
		t.Errorf("%d dice reach the corner", len(corners))
	}
}

func TestRandomDiceRepeatNoLetter(t *testing.T) {
	for seed := range uint64(100) {
		side := 4 + int(seed%2)
		dice, err := boggle.RandomDice(side, boggle.French, seed)
		if err != nil || dice.Side() != side {
			t.Fatalf("side %d, %v", dice.Side(), err)
		}
		for _, die := range dice.Strings(boggle.French) {
			if len(slices.Compact(slices.Sorted(slices.Values([]byte(die))))) != 6 {
				t.Fatalf("seed %d makes %s", seed, die)
			}
		}
	}
}
