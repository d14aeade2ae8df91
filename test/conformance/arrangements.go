package conformance

import "github.com/tutti-mpi/tutti/mpi"

// A sequence is a View, or a slice under the same methods.
type sequence interface {
	Len() int
	Send(c *mpi.Comm, to, tag int) error
	Recv(c *mpi.Comm, from, tag int) (mpi.Status, error)
	Isend(c *mpi.Comm, to, tag int) *mpi.Request
	Irecv(c *mpi.Comm, from, tag int) *mpi.Request
	Bcast(c *mpi.Comm, root int) error
	Reduce(c *mpi.Comm, op mpi.Op[int32], root int) error
	Allreduce(c *mpi.Comm, op mpi.Op[int32]) error
	ReduceTo(c *mpi.Comm, dst []int32, op mpi.Op[int32], root int) error
}

type plain []int32

func (s plain) Len() int                                            { return len(s) }
func (s plain) Send(c *mpi.Comm, to, tag int) error                 { return mpi.Send(c, s, to, tag) }
func (s plain) Recv(c *mpi.Comm, from, tag int) (mpi.Status, error) { return mpi.Recv(c, s, from, tag) }
func (s plain) Isend(c *mpi.Comm, to, tag int) *mpi.Request         { return mpi.Isend(c, s, to, tag) }
func (s plain) Irecv(c *mpi.Comm, from, tag int) *mpi.Request       { return mpi.Irecv(c, s, from, tag) }
func (s plain) Bcast(c *mpi.Comm, root int) error                   { return mpi.Bcast(c, s, root) }
func (s plain) Allreduce(c *mpi.Comm, op mpi.Op[int32]) error       { return mpi.Allreduce(c, s, s, op) }

func (s plain) Reduce(c *mpi.Comm, op mpi.Op[int32], root int) error {
	return s.ReduceTo(c, s, op, root)
}

func (s plain) ReduceTo(c *mpi.Comm, dst []int32, op mpi.Op[int32], root int) error {
	return mpi.Reduce(c, dst, s, op, root)
}

// An arranged sequence has guards around and between its elements.
type arranged struct {
	sequence
	memory []int32
	at     func(i int) int // where element i lies in memory
}

// An arrangement lays n elements out in a way of its own. n is a multiple of 6.
type arrangement func(n int) arranged

func arrangements() []arrangement {
	return []arrangement{inASlice, inAField, inRows, inAColumn, inTwoBlocks, inABox, atListedPlaces}
}

func (a arranged) put(data, memory []int32) []int32 {
	for i, v := range data {
		memory[a.at(i)] = v
	}
	return memory
}

func (a arranged) holding(data []int32) arranged {
	equal(a.Len(), len(data))
	a.put(data, a.memory)
	return a
}

// holds checks that a starts with want, and that all else is still guards.
func (a arranged) holds(want []int32) {
	equalSlices(a.memory, a.put(want, repeat(guard, len(a.memory))))
}

func inASlice(n int) arranged {
	f := blank(n)
	return arranged{plain(f.data), f.memory, func(i int) int { return margin + i }}
}

func inAField(n int) arranged {
	type record struct {
		before int32
		wanted [3]int32
		after  int32
	}
	records := repeat(record{guard, [3]int32{guard, guard, guard}, guard}, n/3+2)
	view := mpi.Field[int32](records[1:n/3+1], func(r *record) *[3]int32 { return &r.wanted })
	return arranged{view, mpi.Flat[int32](records), func(i int) int { return (i/3+1)*5 + 1 + i%3 }}
}

// inRows has rows of many lengths, empty ones too, that run backwards through memory.
func inRows(n int) arranged {
	memory := repeat(guard, 3*n+2*margin)
	var rows []plain
	places := make([]int, 0, n)
	for end := len(memory) - margin; len(places) < n; {
		length := min([]int{1, 0, 5, 40, 2, 700}[len(rows)%6], n-len(places))
		rows = append(rows, memory[end-length:end])
		for i := range length {
			places = append(places, end-length+i)
		}
		end -= length + 1
	}
	return arranged{mpi.Rows(rows), memory, func(i int) int { return places[i] }}
}

// atListedPlaces has runs of one, two and three elements, which go backwards
// through memory. It overwrites the index afterwards, which the view must not mind.
func atListedPlaces(n int) arranged {
	f := blank(n / 6 * 9)
	place := func(i int) int { return (n/6-1-i/6)*9 + []int{7, 4, 5, 0, 1, 2}[i%6] }
	index := generate(n, place)
	view := mpi.Indexed(f.data, index)
	clear(index)
	return arranged{view, f.memory, func(i int) int { return margin + place(i) }}
}

func inAColumn(n int) arranged   { return inBlocks(n, 1, 2) }
func inTwoBlocks(n int) arranged { return inBlocks(2, n/2, n/2+3) }

// inBlocks views a slice that ends where its last block does.
func inBlocks(count, length, stride int) arranged {
	f := blank(max(0, (count-1)*stride+length))
	view := mpi.Strided(f.data, count, length, stride)
	return arranged{view, f.memory, func(i int) int { return margin + i/length*stride + i%length }}
}

func inABox(n int) arranged {
	rows := n / 6
	f := blank(3 * (rows + 2) * 4)
	view := mpi.Subarray(f.data, []int{3, rows + 2, 4}, []int{1, 1, 1}, []int{2, rows, 3})
	return arranged{view, f.memory, func(i int) int {
		plane, row, column := i/3/rows, i/3%rows, i%3
		return margin + ((plane+1)*(rows+2)+row+1)*4 + column + 1
	}}
}
