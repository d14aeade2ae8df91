package mpiio

// This file reads and writes a rank's own bytes, without other ranks.

import (
	"errors"
	"io"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/data/scratch"
)

// bufferSize is the most that is packed or sieved at a time. It stays in the second-level cache between its two copies.
const bufferSize = 256 << 10

// longestHole is the mean gap between runs that costs less to read and drop than another system call does.
const longestHole = 8 << 10

// direct returns the bytes that it has moved.
func (t *transfer) direct() (n int, err error) {
	if t.place.Len() == 0 {
		return 0, nil
	}
	move := func() error {
		if t.Writes {
			t.dirty.Store(true)
			n, err = moveRuns(t.place, t.Memory, t.writeRun)
		} else {
			n, err = t.read()
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		return err
	}
	if lo, hi := t.place.Bounds(); t.settings.atomic || t.locksAlways {
		err = t.locked(lo, hi, t.Writes, move)
	} else {
		err = move()
	}
	return n, err
}

// moveRuns takes the runs of a place one by one. It never writes the gaps back as it has read them, as
// that would undo what another rank writes there meanwhile.
func moveRuns(place layout.Pattern, memory layout.Buffer, move func(run layout.Buffer, offset int) (int, error)) (done int, err error) {
	for offset, length := range place.Runs() {
		n, err := move(memory.Part(done, done+length), offset)
		if done += n; err != nil {
			return done, err
		}
	}
	return done, nil
}

func (f *File) writeRun(src layout.Buffer, offset int) (done int, err error) {
	if flat, contiguous := src.Bytes(); contiguous {
		return f.file.WriteAt(flat, int64(offset))
	}
	buffer := scratch.Get(min(src.Len(), bufferSize))
	defer buffer.Release()
	for n := 0; done < src.Len() && err == nil; done += n {
		packed := buffer.Bytes[:min(bufferSize, src.Len()-done)]
		layout.Copy(layout.Slice(packed), src.Part(done, done+len(packed)))
		n, err = f.file.WriteAt(packed, int64(offset+done))
	}
	return done, err
}

func (f *File) readRun(dst layout.Buffer, offset int) (int, error) {
	if flat, contiguous := dst.Bytes(); contiguous {
		return f.file.ReadAt(flat, int64(offset))
	}
	return inWindows(layout.Run(dst.Len()).Shifted(offset), dst, f.sieve)
}

func (t *transfer) read() (int, error) {
	if t.place.Contiguous() || !t.place.Ascends() {
		return moveRuns(t.place, t.Memory, t.readRun)
	}
	return inWindows(t.place, t.Memory, func(place layout.Pattern, dst layout.Buffer) (int, error) {
		if hasManyHoles(place) {
			return t.sieve(place, dst)
		}
		return moveRuns(place, dst, t.readRun)
	})
}

// inWindows cuts a place into parts that each span at most bufferSize.
func inWindows(place layout.Pattern, dst layout.Buffer, read func(layout.Pattern, layout.Buffer) (int, error)) (done int, err error) {
	for n := 0; done < place.Len() && err == nil; done += n {
		end := place.Before(place.Offset(done) + bufferSize)
		n, err = read(place.Part(done, end), dst.Part(done, end))
	}
	return done, err
}

func hasManyHoles(place layout.Pattern) bool {
	lo, hi := place.Bounds()
	unwanted := hi - lo - place.Len() + longestHole
	for range place.Runs() {
		if unwanted -= longestHole; unwanted < 0 {
			return true
		}
	}
	return false
}

// sieve reads all that a place spans, and keeps the place's bytes.
func (f *File) sieve(place layout.Pattern, dst layout.Buffer) (int, error) {
	lo, hi := place.Bounds()
	buffer := scratch.Get(hi - lo)
	defer buffer.Release()
	read, err := f.file.ReadAt(buffer.Bytes, int64(lo))
	n := place.Before(lo + read)
	layout.Copy(dst.Part(0, n), place.Shifted(-lo).Selection().In(layout.Slice(buffer.Bytes)).Part(0, n))
	return n, err
}
