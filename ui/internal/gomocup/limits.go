package gomocup

import (
	"errors"
	"math"
	"strconv"
	"time"
)

// limits are what the referee has said with INFO.
type limits struct {
	turn time.Duration
	// left is what remains of the match, if the match is timed.
	left    time.Duration
	untimed bool
	memory  int // in bytes; 0 for no limit
	nodes   int // 0 for no limit
}

var defaultLimits = limits{turn: time.Second, left: math.MaxInt64}

// set takes in one INFO. The protocol wants keys that an engine has no use for
// to be ignored.
func (l *limits) set(key, value string) error {
	number, err := strconv.ParseInt(value, 10, 64)
	if err != nil {
		return nil //nolint:nilerr // not a number, so none of the keys below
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
		if n != 0 {
			return errors.New("only rule 0 is played: five or more in a row")
		}
	}
	return nil
}

const (
	// movesToCome share what is left of a match.
	movesToCome = 15
	// margin covers the pipes and a busy machine.
	margin = 25 * time.Millisecond
	// leastTime lets an engine that must answer at once still see a short win.
	leastTime = 2 * time.Millisecond
)

func (l limits) thinkingTime() time.Duration {
	allowed := l.turn
	if !l.untimed {
		allowed = min(allowed, l.left/movesToCome)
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
