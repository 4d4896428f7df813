package gomocup

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"grille/game/morpion"
)

// limits are what the referee has said with INFO.
type limits struct {
	turn time.Duration
	// left is what remains of the match, if the match is timed.
	left    time.Duration
	untimed bool
	memory  int // in bytes; 0 for no limit
	nodes   int // 0 for no limit
	rule    int
}

var defaultLimits = limits{turn: time.Second, left: math.MaxInt64}

// set takes in one INFO. The protocol wants it to get no answer, and keys that
// an engine has no use for to be ignored.
func (l *limits) set(key, value string) {
	number, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return // not a number, so none of the keys below
	}
	n := int(min(max(number, 0), math.MaxInt32))
	milliseconds := time.Duration(n) * time.Millisecond
	switch key {
	case "TIMEOUT_TURN":
		l.turn = milliseconds
	case "TIMEOUT_MATCH":
		if l.untimed = n == 0; !l.untimed {
			l.left = milliseconds
		}
	case "TIME_LEFT":
		l.left = milliseconds
	case "MAX_MEMORY":
		l.memory = n
	case "MAX_NODE":
		l.nodes = n
	case "RULE":
		l.rule = n
	}
}

// rules are by their number, a sum of 1 for exactly five, 4 for renju and 8 for caro.
var rules = map[int]morpion.Rule{
	0: morpion.Freestyle, 1: morpion.Exact, 4: morpion.Renju, 5: morpion.Renju, 8: morpion.Caro, 9: morpion.ExactCaro,
}

// playedRule is asked when a move is due: better no move than one under another rule.
func (l limits) playedRule() (morpion.Rule, error) {
	rule, ok := rules[l.rule]
	if !ok {
		return "", fmt.Errorf("rule %d is not played: choose 0, 1, 4, 8 or 9", l.rule)
	}
	return rule, nil
}

const (
	// movesToCome share what is left of a match.
	movesToCome = 15
	// margin covers the pipes and a busy machine.
	margin = 25 * time.Millisecond
	// upkeep is kept back for each move that the board still has room for. Even an
	// answer given at once takes some time, and a drawn game needs a hundred.
	upkeep = 10 * time.Millisecond
	// leastTime lets an engine that must answer at once still see a short win.
	leastTime = 2 * time.Millisecond
)

// thinkingTime is for a move on a board with so many free cells.
func (l limits) thinkingTime(free int) time.Duration {
	allowed := l.turn
	if !l.untimed {
		allowed = min(allowed, (l.left-upkeep*time.Duration(free/2))/movesToCome)
	}
	return max(allowed-allowed/50-min(margin, allowed/2), leastTime)
}

// largestTable keeps the whole process well under 64 MB.
const largestTable = 8 << 20

func (l limits) tableSize() int {
	if l.memory == 0 {
		return largestTable
	}
	return min(l.memory/8, largestTable)
}
