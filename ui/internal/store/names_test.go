package store

import (
	"testing"
	"time"
)

func TestANameOfTheFirstFormatIsKeptAndGuarded(t *testing.T) {
	s := Open(firstFormat(t), time.Now)
	defer s.Close()
	ann, eve := s.Player(must(s.Holder("ANN"))), s.Player("eve")
	for _, when := range []string{"before", "after"} {
		if ann.Name() != "ann" || !ann.NameIsFree("Ann") || eve.NameIsFree("\u0430nn") {
			t.Errorf("%s its skeleton is stored, the name is %q, or can be copied", when, ann.Name())
		}
		if err := eve.Claim("eve"); err != nil || !s.Flush() {
			t.Fatal(err, s.Trouble())
		}
	}
}
