package binding

// This file turns a call from Fortran into one from C. The entry point has read the scalars, so what is left is the pointers.

import (
	"github.com/tutti-mpi/tutti/capi/internal/shared"
)

// A fortranCall says which of a call's words need more work. Each number is an index among those.
type fortranCall struct {
	words     int   // how many there are, without the descriptors
	pointers  []int // that may be sentinels
	callbacks []int // that Fortran calls in another way than C
	buffers   []choiceBuffer
	request   int // or 0 for a call whose buffers have none
}

// A choiceBuffer is an argument of any type.
type choiceBuffer struct {
	at, descriptorAt int
	name             string
	use              bufferUse
}

type bufferUse uint8

const (
	readOnly bufferUse = iota
	readAndWritten
	keptInPlace // beyond any request, so that no copy can stand for it
	addressOnly
)

func (f *frame) dispatchFortran() {
	given, c := &f.crossing.Call.Arguments, fortranCalls[f.origin.index()]
	if c == nil {
		f.dispatch(f.origin.index(), given)
		return
	}
	var a arguments
	copy(a[:], given[:c.words])
	for _, i := range c.pointers {
		a[i] = int(Address(a[i]).inC())
	}
	for _, i := range c.callbacks {
		if a[i] > MPI_COMM_DUP_FN { // and so no constant
			a[i] |= shared.FortranCallback
		}
	}
	if f.hasDescriptors() {
		f.readDescriptors(c, &a)
	}
	if f.sections != nil {
		f.dispatchWithSections(c, &a)
	} else {
		f.dispatch(f.origin.index(), &a)
	}
}

func (a Address) isFortranCallback() bool { return a&shared.FortranCallback != 0 }

// firstIndex is that of an array in the caller's language.
func (f *frame) firstIndex() int { return number(f.origin.inFortran()) }
