package npz

import (
	"bufio"
	"compress/flate"
	"errors"
	"fmt"
	"io"
)

// A Member is where an .npy lies in a file.
type Member struct {
	Offset, Stored int64
	Checksum       // of the .npy itself
	Deflated       bool
}

// Open reads the .npy from its start.
func (m Member) Open(file io.ReaderAt) io.Reader {
	const mostAtOnce = 64 << 10
	stored := io.NewSectionReader(file, m.Offset, m.Stored)
	if !m.Deflated {
		return stored
	}
	return &inflater{flate.NewReader(bufio.NewReaderSize(stored, int(min(m.Stored, mostAtOnce)))), m.Len}
}

// An inflater yields exactly the bytes that the directory claims, or an error.
type inflater struct {
	stream io.Reader
	left   int64
}

func (r *inflater) Read(p []byte) (int, error) {
	n, err := r.stream.Read(p)
	r.left -= int64(n)
	switch _, corrupt := errors.AsType[flate.CorruptInputError](err); {
	case corrupt || r.left < 0 || r.left > 0 && isEOF(err):
		return 0, errors.New("its compressed data are damaged")
	default:
		return n, err
	}
}

// Verify compares m's checksum with that of the bytes that were read.
func (m Member) Verify(read Checksum) error {
	if read != m.Checksum {
		return fmt.Errorf("it has been altered: its checksum is %08x, and should be %08x", read.CRC, m.CRC)
	}
	return nil
}

// Test reads all of m, only to Verify it.
func (m Member) Test(file io.ReaderAt) error {
	var read Checksum
	if _, err := io.Copy(&read, m.Open(file)); err != nil {
		return err
	}
	return m.Verify(read)
}
