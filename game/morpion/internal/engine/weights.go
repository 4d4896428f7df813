package engine

// shapeValue is what an empty cell adds to a side's standing for each shape
// that it would make there. Fives never reach the evaluation.
var shapeValue = [shapeCount]int{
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

func urgeOf(sorted [4]Shape) int16 {
	urge := threatUrge[threatOf(sorted)]
	for _, shape := range sorted {
		urge += shapeUrge[shape]
	}
	return urge
}

// weigh values a cell by its four shapes, weakest first. Games are won where
// lines cross, so each pair of shapes adds its product; and shapes are worth
// more to the side that gets to use them first.
func weigh(sorted [4]Shape) (w worth) {
	const point = linearScale / scoreScale
	for i, shape := range sorted {
		value := shapeValue[shape]
		w.shares[moving].linear += value * 3 / 2 * point
		w.shares[waiting].linear -= value * point
		for _, other := range sorted[:i] {
			w.shares[moving].linear += value * shapeValue[other] / 5 * point
			w.shares[waiting].linear -= value * shapeValue[other] / 10 * point
		}
	}
	w.appeal[calm] = [2]int16{moving: 3 * urgeOf(sorted), waiting: 2 * urgeOf(sorted)}
	w.appeal[threatened] = w.appeal[calm]
	return w
}
