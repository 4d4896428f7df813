package engine

import (
	"math"
	"sync"
)

// A model turns shapes into two judgements: who stands better, and which moves
// deserve a search. Both are sums over the empty cells, so a move updates them
// with the few cells that it touches.
//
// A cell's four shapes make six pairs, and each pair has weights. The standing
// is a network with one small hidden layer, whose inputs are those sums; it is
// how a shape can count for more with the initiative than without. The appeal
// of a move is its own cell's weights for both sides, and how near it is to the
// last two moves. Five in a row has weights learned from self-play, in
// learned.go. Other lengths have the plain ones of weights.go.

//go:generate go test -run ^TestLearn$ -timeout 0 -learn

const (
	learnedAlign = 5
	hiddenUnits  = 8
	// pairCount is the unordered pairs of shapes short of a five.
	pairCount = int(Five) * (int(Five) + 1) / 2
	// placeCount is the ways to lie within four cells of a move, up to symmetry, and one for further.
	placeCount = 16
)

// The roles of a side, and the moods of the side to move.
const (
	moving, waiting  = 0, 1
	calm, threatened = 0, 1
)

// A network holds weights, in units of log odds.
type network struct {
	// inputs are by role and pair: straight to the standing, then to each hidden unit.
	inputs [2][pairCount][1 + hiddenUnits]float32
	// biases are in the same order. outputs has nothing first.
	biases, outputs [1 + hiddenUnits]float32
	// appeal is by mood, role and pair.
	appeal [2][2][pairCount]float32
	// nearness is by mood, by how many moves ago, and by place.
	nearness [2][2][placeCount]float32
}

// pairsOf lists the pairs among four shapes, weakest first. Two shapes that
// hold no mark yet count for nothing, so the size of the board does not matter.
func pairsOf(sorted [4]Shape) (pairs []int) {
	for i, high := range sorted {
		for _, low := range sorted[:i] {
			if high >= Two && high < Five {
				pairs = append(pairs, int(high)*int(high+1)/2+int(low))
			}
		}
	}
	return pairs
}

func placeOf(down, across int) int {
	far, near := max(abs(down), abs(across)), min(abs(down), abs(across))
	return min(far*(far+1)/2+near, placeCount-1)
}

// Integers for one unit of log odds.
const (
	scoreScale  = 200
	linearScale = 8 * scoreScale
	hiddenScale = 256
	appealScale = 64
)

// lanes holds a sum for each hidden unit, four to a word, so that one addition updates four.
type lanes [hiddenUnits / 4]uint64

func (l *lanes) add(unit, value int) { l[unit/4] += uint64(value) << (unit % 4 * 16) }

// A share is what a cell adds to the standing: to each hidden unit, and straight.
type share struct {
	hidden lanes
	linear int
}

// A worth is what four shapes mean to one side.
type worth struct {
	// shares are by the side's role, and appeal by mood and role.
	shares [2]share
	appeal [2][2]int16
}

// worths holds each part of a worth in a table of its own, by the index of a
// kind. Threat search ranks its moves by urges, which are never learned.
type worths struct {
	shares [2][kindLimit]share
	appeal [2][2][kindLimit]int16
	urges  [kindLimit]int16
}

// A model is a network in integers, or the plain weights in the same form.
type model struct {
	// worths are by freedom.
	worths   [2]worths
	biases   share
	outputs  [hiddenUnits]int
	nearness [2][2][2 * maxSide * spotStride]int16
}

// A spot numbers cells so that a difference of two tells the rows and the columns between them.
const (
	spotStride = 2 * maxSide
	sameSpot   = maxSide*spotStride + maxSide
)

var (
	plainModel   = sync.OnceValue(func() *model { return newModel(weigh) })
	learnedModel = sync.OnceValue(learned.model)
)

func newModel(weigh func(sorted [4]Shape) worth) *model {
	m := new(model)
	for freedom := range m.worths {
		table := &m.worths[freedom]
		for index, sorted := range combinations() {
			sorted, _ = countsAs(sorted, freedom)
			w := weigh(sorted)
			for role, share := range w.shares {
				table.shares[role][index] = share
				table.appeal[calm][role][index], table.appeal[threatened][role][index] = w.appeal[calm][role], w.appeal[threatened][role]
			}
			table.urges[index] = urgeOf(sorted)
		}
	}
	return m
}

func scaled(weight float32, scale float64) int { return int(math.Round(float64(weight) * scale)) }

func (n *network) model() *model {
	m := newModel(n.weigh)
	m.biases.linear = scaled(n.biases[0], linearScale)
	for unit := range hiddenUnits {
		m.biases.hidden.add(unit, scaled(n.biases[1+unit], hiddenScale))
		m.outputs[unit] = scaled(n.outputs[1+unit], linearScale)
	}
	for mood := range n.nearness {
		for ago, weights := range n.nearness[mood] {
			for spot := range m.nearness[mood][ago] {
				place := placeOf(spot/spotStride-maxSide, spot%spotStride-maxSide)
				m.nearness[mood][ago][spot] = int16(scaled(weights[place], appealScale))
			}
		}
	}
	return m
}

func (n *network) weigh(sorted [4]Shape) (w worth) {
	for role := range n.inputs {
		var inputs [1 + hiddenUnits]float32
		var appeal [2]float32
		for _, pair := range pairsOf(sorted) {
			for i, weight := range n.inputs[role][pair] {
				inputs[i] += weight
			}
			appeal[calm] += n.appeal[calm][role][pair]
			appeal[threatened] += n.appeal[threatened][role][pair]
		}
		w.shares[role].linear = scaled(inputs[0], linearScale)
		for unit, weight := range inputs[1:] {
			w.shares[role].hidden.add(unit, scaled(weight, hiddenScale))
		}
		for mood, weight := range appeal {
			w.appeal[mood][role] = int16(scaled(weight, appealScale))
		}
	}
	return w
}

func (b *Board) evaluate() int {
	sum, hidden := b.sumAt(len(b.past), b.turn), 0
	for i, word := range sum.hidden {
		// With half the range added to each lane, none borrows from the next.
		word += 0x8000_8000_8000_8000
		for lane := range 4 {
			hidden += max(int(uint16(word>>(16*lane)))-0x8000, 0) * b.model.outputs[4*i+lane]
		}
	}
	return min(max((sum.linear+hidden/hiddenScale)/(linearScale/scoreScale), -maxEval), maxEval)
}

func (b *Board) mood() int {
	if b.Can(b.turn^1, MakesOpenFour) {
		return threatened
	}
	return calm
}
