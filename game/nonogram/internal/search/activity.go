package search

// activity ranks cells by their part in recent conflicts, in a heap.
type activity struct {
	score []float64
	heap  []int32
	place []int32 // in the heap, or -1
	bonus float64
}

func newActivity(count int) activity {
	a := activity{make([]float64, count), make([]int32, count), make([]int32, count), 1}
	for i := range int32(count) {
		a.heap[i], a.place[i] = i, i
	}
	return a
}

func (a *activity) insert(cell int32) {
	if a.place[cell] < 0 {
		a.heap = append(a.heap, cell)
		a.rise(cell, int32(len(a.heap)-1))
	}
}

func (a *activity) bump(cell int) {
	a.score[cell] += a.bonus
	if at := a.place[cell]; at >= 0 {
		a.rise(int32(cell), at)
	}
}

// age makes the next conflict count for more than those before it.
func (a *activity) age() {
	const decay, ceiling = 0.95, 1e100
	if a.bonus /= decay; a.bonus > ceiling {
		for i := range a.score {
			a.score[i] /= ceiling
		}
		a.bonus /= ceiling
	}
}

func (a *activity) put(cell, at int32) { a.heap[at], a.place[cell] = cell, at }

func (a *activity) rise(cell, at int32) {
	for at > 0 && a.score[a.heap[(at-1)/2]] < a.score[cell] {
		a.put(a.heap[(at-1)/2], at)
		at = (at - 1) / 2
	}
	a.put(cell, at)
}

func (a *activity) pop() int32 {
	size := int32(len(a.heap) - 1)
	top, last, at := a.heap[0], a.heap[size], int32(0)
	for child := int32(1); child < size; child = 2*at + 1 {
		if child+1 < size && a.score[a.heap[child+1]] > a.score[a.heap[child]] {
			child++
		}
		if a.score[a.heap[child]] <= a.score[last] {
			break
		}
		a.put(a.heap[child], at)
		at = child
	}
	a.put(last, at)
	a.heap, a.place[top] = a.heap[:size], -1
	return top
}

// mostActive returns the undecided cell that conflicts point to, with the
// value it last had.
func (s *solver) mostActive() literal {
	for {
		if cell := s.activity.pop(); s.truth[2*cell] == 0 {
			return literal(2*cell) + literal(s.cells[cell].phase)
		}
	}
}
