package kernel

import "unsafe"

// Runs locates equally spaced runs of bytes.
type Runs struct {
	Base   unsafe.Pointer // the first run
	Stride int            // bytes from the start of one run to the next
}

func oneRun(b []byte) Runs { return Runs{Base: unsafe.Pointer(unsafe.SliceData(b))} }

// at is the address of a byte, which must exist: Go allows no pointer past the
// end of an object.
func (r Runs) at(run, offset int) unsafe.Pointer { return unsafe.Add(r.Base, run*r.Stride+offset) }

// from drops the runs before run, and the first offset bytes of the others.
func (r Runs) from(run, offset int) Runs { return Runs{r.at(run, offset), r.Stride} }

// CopyRuns copies count runs of length bytes each. It neither reads nor writes
// the memory between runs. dst may be src, but their runs may not otherwise
// overlap.
func CopyRuns(dst, src Runs, length, count int) {
	if dst.Stride == length && src.Stride == length {
		length, count = length*count, 1
	}
	switch {
	case length == 8:
		copyWords[uint64](dst, src, count)
	case length == 4:
		copyWords[uint32](dst, src, count)
	case length == 16:
		copyWords[[16]byte](dst, src, count)
	case length > longestInlineRun:
		copyEach(dst, src, length, count)
	case length >= 64:
		copyLines(dst, src, length, count)
	case length > 32:
		copyEnds[halves](dst, src, length, count)
	case length > 16:
		copyEnds[[16]byte](dst, src, length, count)
	case length > 8:
		copyEnds[uint64](dst, src, length, count)
	case length > 4:
		copyEnds[uint32](dst, src, length, count)
	case length >= 2:
		copyEnds[uint16](dst, src, length, count)
	case length == 1:
		copyWords[uint8](dst, src, count)
	}
}

// longestInlineRun is the length up to which a call for each run costs more than the
// runtime's wider moves gain.
const longestInlineRun = 256

// The loops below are not inlined, so that CopyRuns keeps its arguments in registers.

// copyEach does not use Copy, whose string move starts too slowly for a run, and keeps the next from overlapping it.
//
//go:noinline
func copyEach(dst, src Runs, length, count int) {
	for r := range count {
		copy(unsafe.Slice((*byte)(dst.at(r, 0)), length), unsafe.Slice((*byte)(src.at(r, 0)), length))
	}
}

// copyWords copies runs of one Word each.
//
//go:noinline
func copyWords[Word any](dst, src Runs, count int) {
	to, from := 0, 0
	for ; count >= 4; to, from, count = to+4*dst.Stride, from+4*src.Stride, count-4 {
		d, s := unsafe.Add(dst.Base, to), unsafe.Add(src.Base, from)
		*(*Word)(d) = *(*Word)(s)
		*(*Word)(unsafe.Add(d, dst.Stride)) = *(*Word)(unsafe.Add(s, src.Stride))
		d, s = unsafe.Add(d, 2*dst.Stride), unsafe.Add(s, 2*src.Stride)
		*(*Word)(d) = *(*Word)(s)
		*(*Word)(unsafe.Add(d, dst.Stride)) = *(*Word)(unsafe.Add(s, src.Stride))
	}
	for ; count > 0; to, from, count = to+dst.Stride, from+src.Stride, count-1 {
		*(*Word)(unsafe.Add(dst.Base, to)) = *(*Word)(unsafe.Add(src.Base, from))
	}
}

// copyLines covers each run with moves of 64 bytes. The last may overlap the one before.
//
//go:noinline
func copyLines(dst, src Runs, length, count int) {
	type line struct{ lo, hi halves }
	last := length - sizeOf[line]()
	for to, from := 0, 0; count > 0; to, from, count = to+dst.Stride, from+src.Stride, count-1 {
		d, s := unsafe.Add(dst.Base, to), unsafe.Add(src.Base, from)
		for at := 0; at < last; at += sizeOf[line]() {
			*(*line)(unsafe.Add(d, at)) = *(*line)(unsafe.Add(s, at))
		}
		*(*line)(unsafe.Add(d, last)) = *(*line)(unsafe.Add(s, last))
	}
}

// halves is 32 bytes that the compiler moves without a call.
type halves struct{ lo, hi [16]byte }

// copyEnds covers each run with a word at either end. The words may overlap,
// so a short run needs neither a loop nor a call.
//
//go:noinline
func copyEnds[Word any](dst, src Runs, length, count int) {
	last := length - int(unsafe.Sizeof(*new(Word)))
	for to, from := 0, 0; count > 0; to, from, count = to+dst.Stride, from+src.Stride, count-1 {
		d, s := unsafe.Add(dst.Base, to), unsafe.Add(src.Base, from)
		*(*Word)(d) = *(*Word)(s)
		*(*Word)(unsafe.Add(d, last)) = *(*Word)(unsafe.Add(s, last))
	}
}
