package engine

// shapeValue is what an empty cell adds to a side's standing for each shape
// that it would make there. Fives never reach the evaluation.
var shapeValue = [shapeCount]int16{
	Two: 1, OpenTwo: 3, WideTwo: 4,
	Three: 4, OpenThree: 12, WideThree: 15,
	Four: 14, OpenFour: 30,
}

// shapeUrge and threatUrge add up to a cell's rank among the moves.
var (
	shapeUrge = [shapeCount]int16{
		One: 1, OpenOne: 2,
		Two: 4, OpenTwo: 12, WideTwo: 16,
		Three: 14, OpenThree: 40, WideThree: 48,
		Four: 36, OpenFour: 400, Five: 2000,
	}
	threatUrge = [threatCount]int16{MakesDoubleThree: 100, MakesFourPlus: 20, MakesFourThree: 200, MakesOpenFour: 400}
)

// weigh values a cell by its four shapes, weakest first. Games are won where
// lines cross, so each pair of shapes adds its product; and shapes are worth
// more to the side that gets to use them first.
func weigh(sorted [4]Shape) worth {
	w := worth{threat: threatOf(sorted)}
	w.urge = threatUrge[w.threat]
	for i, shape := range sorted {
		value := shapeValue[shape]
		w.urge += shapeUrge[shape]
		w.toMove += value * 3 / 2
		w.toWait += value
		for _, other := range sorted[:i] {
			w.toMove += value * shapeValue[other] / 5
			w.toWait += value * shapeValue[other] / 10
		}
	}
	return w
}
