package binding

import (
	"math"
	"slices"
	"unsafe"

	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// An Address is a pointer of C. It may hold a small integer, which a pointer of Go may not.
type Address uintptr

// Pointer is a for Go to follow.
func (a Address) Pointer() unsafe.Pointer { return unsafe.Pointer(layout.Address[byte](a).Pointer()) }

func addressOf(b []byte) Address { return Address(unsafe.Pointer(unsafe.SliceData(b))) }

func (a Address) plus(offset int) Address { return a + Address(offset) }

// firstPage is never mapped.
const firstPage = 4096

// need is a, which the argument of that name must give.
func (a Address) need(name string) unsafe.Pointer {
	if a < firstPage {
		panic(notAPointer(a, name))
	}
	return a.Pointer()
}

func notAPointer(a Address, name string) *mistake {
	if a == 0 {
		return wrong(MPI_ERR_ARG, "%s is NULL", name).advise("Give the address of a variable or an array.")
	}
	return wrong(MPI_ERR_ARG, "%s is %d, which is not an address", name, a).advise("Pass &x, not x.")
}

// A ref is an argument that points to integers or handles.
type ref struct {
	Address
	width int
	name  string
}

// wordWidth is the size of something that has 8 bytes in C, and is an INTEGER in Fortran.
func (f *frame) wordWidth() int {
	if f.origin.inFortran() {
		return 4
	}
	return 8
}

func (f *frame) handleWidth() int { return min(handleSize, f.wordWidth()) }

// pointerAt is a ref to a void pointer.
func pointerAt(a Address, name string) ref { return ref{a, 8, name} }

func (r ref) index(i int) ref {
	r.need(r.name)
	return ref{r.plus(i * r.width), r.width, r.name}
}

func (r ref) at(i int) int {
	p := unsafe.Add(r.need(r.name), i*r.width)
	if r.width == 4 {
		return int(*(*int32)(p))
	}
	return *(*int)(p)
}

// skip is the first index from i on, below n, whose value is not the given one, or else n.
func (r ref) skip(value, i, n int) int {
	switch {
	case i >= n:
		return i
	case r.width == 4:
		return skipIn(unsafe.Slice((*int32)(r.need(r.name)), n), value, i)
	}
	return skipIn(unsafe.Slice((*int)(r.need(r.name)), n), value, i)
}

func skipIn[T int32 | int](values []T, value, i int) int {
	for i < len(values) && int(values[i]) == value {
		i++
	}
	return i
}

func (r ref) get() int { return r.at(0) }

func (r ref) list(n int) []int {
	var values []int
	for i := range n {
		values = append(values, r.at(i))
	}
	return values
}

// appendTo appends the first n values of r's array. It makes room for all at once, since
// growing a list of millions step by step leaves several times its size as garbage.
func (r ref) appendTo(values []int, n int) []int {
	r.needArray(n)
	values = slices.Grow(values, n)
	for i := range n {
		values = append(values, r.at(i))
	}
	return values
}

// needArray reports a null pointer to n values, before any memory is taken for them.
func (r ref) needArray(n int) {
	if n > 0 {
		r.need(r.name)
	}
}

// set stores MPI_UNDEFINED for a value that does not fit.
func (r ref) set(value int) {
	switch p := r.need(r.name); {
	case r.width == 8:
		*(*int)(p) = value
	case value > math.MaxInt32:
		*(*int32)(p) = MPI_UNDEFINED
	default:
		*(*int32)(p) = int32(value)
	}
}

// setTruncated keeps the low half of an address that Fortran takes as an INTEGER, so differences stay right.
func (r ref) setTruncated(value int) {
	if r.width == 4 {
		value = int(int32(value))
	}
	r.set(value)
}

func (r ref) setList(values []int) {
	for i, value := range values {
		r.index(i).set(value)
	}
}

func (r ref) setFlag(b bool) { r.set(number(b)) }

func number(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (r ref) handle() handle     { return handle(r.get()) }
func (r ref) setHandle(h handle) { r.set(int(h)) }

func notNegative(class int, name string, n int) int {
	if n < 0 {
		panic(negative(class, name, n))
	}
	return n
}

func negative(class int, name string, n int) *mistake {
	return wrong(class, "%s is %d", name, n).advise("It cannot be negative. Check that it is set on every rank, and that no product overflows 32 bits.")
}
