package engine

import (
	"iter"
	"slices"
)

// An operationTable holds the operations that are in use, and after them the spare ones.
// So one slice is both a pool and the list that reports need.
type operationTable struct {
	all  []*operation
	used int
}

// take returns a spare operation, which is in use from now on.
func (t *operationTable) take(e *Engine) *operation {
	if t.used == len(t.all) {
		if t.used == cap(t.all) { // append's smaller steps would leave several times the table as garbage
			t.all = slices.Grow(t.all, t.used)
		}
		t.all = append(t.all, &operation{engine: e, index: int32(t.used)})
	}
	t.used++
	return t.all[t.used-1]
}

// giveBack makes an operation a spare one.
func (t *operationTable) giveBack(op *operation) {
	t.used--
	if last := t.all[t.used]; last != op {
		t.all[op.index], t.all[t.used] = last, op
		last.index, op.index = op.index, last.index
	}
}

// tooManySpares reports whether a burst of requests has left more than a loop would reuse.
func (t *operationTable) tooManySpares() bool { return len(t.all)-t.used > mostResting }

// dropSpare leaves the spare that was last given back to the collector.
func (t *operationTable) dropSpare() {
	last := len(t.all) - 1
	t.all[t.used], t.all[last].index = t.all[last], int32(t.used)
	t.all[last], t.all = nil, t.all[:last]
}

// requests yields the operations of the requests that the program has yet to see done.
func (t *operationTable) requests() iter.Seq[*operation] {
	return func(yield func(*operation) bool) {
		for _, op := range t.all[:t.used] {
			if op.isOpenRequest && !yield(op) {
				return
			}
		}
	}
}

// countRequests is less than t.used while a goroutine is in a blocking call.
func (t *operationTable) countRequests() (n int) {
	for range t.requests() {
		n++
	}
	return n
}
