package checkpoint

// This file finds the arrays in a file. Only the root does so.

import (
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/tutti-mpi/tutti/checkpoint/internal/npy"
	"github.com/tutti-mpi/tutti/checkpoint/internal/npz"
)

// A source is a file that is open for reading.
type source struct {
	sharedFile
	size    int64
	archive *npz.Archive // nil for an .npy
}

// An input is an array in a source.
type input struct {
	Member  npz.Member // in an .npy this is the whole file, and has no CRC
	Header  npy.Header
	Encoded npz.Checksum // of the header
}

func (s *source) open(name string, single bool) error {
	t, err := find(name)
	if err != nil {
		return err
	}
	if t.info == nil {
		return &trouble{kind: fs.ErrNotExist, cause: fs.ErrNotExist}
	}
	if s.File, err = os.Open(name); err != nil {
		return err
	}
	info, err := s.Stat()
	if err != nil {
		return err
	}
	if s.size = info.Size(); !single {
		s.archive, err = npz.Open(io.NewSectionReader(s, 0, s.size))
	}
	return unreadable("", err)
}

// names are those of the arrays in the file.
func (s *source) names() []string {
	if s.archive == nil {
		return []string{""}
	}
	return s.archive.Names
}

// read finds an array, and checks that the file has room for what its header claims.
func (s *source) read(name string) (in input, err error) {
	if s.archive == nil {
		in.Member.Stored, in.Member.Len = s.size, s.size
	} else if in.Member, err = s.archive.Member(name); err != nil {
		return in, unreadable(name, err)
	}
	header, encoded, err := npy.Read(in.Member.Open(s))
	in.Header, in.Encoded = header, npz.ChecksumOf(encoded)
	if err == nil && !header.Pickled() {
		err = in.checkSize(s.archive != nil)
	}
	return in, unreadable(name, err)
}

// checkSize allows more bytes after an .npy's items, as np.save can write several arrays to one open file.
func (in *input) checkSize(exact bool) error {
	needed, found := int64(in.Header.Bytes()), in.Member.Len-in.Encoded.Len
	switch {
	case found < needed:
		return fmt.Errorf("it is cut short: shape %s needs %d bytes, and there are %d", npy.Tuple(in.Header.Shape), needed, found)
	case found > needed && exact:
		return fmt.Errorf("it has been altered: shape %s needs %d bytes, and there are %d", npy.Tuple(in.Header.Shape), needed, found)
	case in.Member.Offset > npy.MaxBytes-in.Encoded.Len-needed:
		return fmt.Errorf("it ends beyond the limit of %d bytes", npy.MaxBytes)
	}
	return nil
}
