package binding

// This file reads and writes arrays of integers, after a check of their lengths.

import "fmt"

// entries reads an array that has an entry for each of n things of some kind.
func (f *frame) entries(array ref, n int, each string) []int {
	f.checkEntries(array, n, each)
	return array.list(n)
}

func (f *frame) checkEntries(array ref, n int, each string) {
	array.needArray(n)
	f.checkLength(array.Address, array.name, n, array.width, "an entry for each "+each)
}

// fill stores as many values as the program says that an array has room for.
func (f *frame) fill(array ref, room int, values []int, each string) {
	values = values[:min(room, len(values))]
	f.checkEntries(array, len(values), each)
	array.setList(values)
}

// naturals is entries for numbers that cannot be negative.
func (f *frame) naturals(array ref, n int, each string) []int {
	values := f.entries(array, n, each)
	for i, value := range values {
		if value < 0 {
			panic(negative(MPI_ERR_ARG, fmt.Sprintf("%s[%d]", array.name, i), value))
		}
	}
	return values
}
