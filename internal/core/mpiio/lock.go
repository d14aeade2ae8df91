package mpiio

// This file holds the locks on ranges of a file. They make accesses atomic. On NFS they also make a
// host drop what it has cached and send what it has written, which it otherwise does only at open and close.

// locked runs use under a lock on the offsets from lo up to hi, or on all of them if both are 0.
func (f *File) locked(lo, hi int, exclusive bool, use func() error) error {
	f.locking.Lock()
	defer f.locking.Unlock()
	return underLock(f.file, lo, hi-lo, exclusive, use)
}

// coherently is locked where the file system needs that.
func (f *File) coherently(lo, hi int, exclusive bool, use func() error) error {
	if f.locksAlways {
		return f.locked(lo, hi, exclusive, use)
	}
	return use()
}

// A coherentFile is the file as an aggregator uses it.
type coherentFile struct{ *File }

func (f coherentFile) ReadAt(dst []byte, offset int64) (n int, err error) {
	err = f.coherently(int(offset), int(offset)+len(dst), false, func() error {
		n, err = f.file.ReadAt(dst, offset)
		return err
	})
	return n, err
}

func (f coherentFile) WriteAt(src []byte, offset int64) (n int, err error) {
	f.dirty.Store(true)
	err = f.coherently(int(offset), int(offset)+len(src), true, func() error {
		n, err = f.file.WriteAt(src, offset)
		return err
	})
	return n, err
}
