package checkpoint

import "os"

// A writeBehind has the disk work while the ranks still exchange and copy. The kernel would
// otherwise leave most of a file to the fsync at the end.
type writeBehind struct {
	file   *os.File
	lo, hi int64 // what has been written, and not yet sent on its way
}

func (w *writeBehind) WriteAt(p []byte, offset int64) (int, error) {
	const batch = 8 << 20
	n, err := w.file.WriteAt(p, offset)
	if offset != w.hi {
		w.lo = offset
	}
	if w.hi = offset + int64(n); w.hi-w.lo >= batch {
		startWriteback(w.file, w.lo, w.hi-w.lo)
		w.lo = w.hi
	}
	return n, err
}
