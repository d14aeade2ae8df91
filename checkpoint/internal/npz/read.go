package npz

import (
	"archive/zip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
)

// An Archive is an .npz whose directory has been read.
type Archive struct {
	// Names are those of its arrays, in the order of the directory.
	Names []string

	file    *io.SectionReader
	files   []*zip.File
	members map[string]*zip.File // by the array's name
}

// Open reads the directory of an archive. Members that are not named as arrays are left out.
func Open(file *io.SectionReader) (*Archive, error) {
	if err := checkStart(file); err != nil {
		return nil, err
	}
	const slack = 1 << 20 // for the search for the directory's end
	limited := &limitedReader{file, MaxDirectory + slack}
	directory, err := zip.NewReader(limited, file.Size())
	switch {
	case errors.Is(err, zip.ErrFormat) || isEOF(err):
		return nil, errors.New("it is cut short, or the zip directory at its end is damaged")
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // no name is used as a path
		return nil, err
	}
	limited.left = math.MaxInt64
	a := &Archive{file: file, files: directory.File, members: make(map[string]*zip.File, len(directory.File))}
	for _, f := range directory.File {
		name, isArray := strings.CutSuffix(f.Name, Suffix)
		if !isArray {
			continue
		}
		if a.Has(name) {
			return nil, fmt.Errorf("it has two arrays named %q", name)
		}
		a.Names, a.members[name] = append(a.Names, name), f
	}
	return a, nil
}

func isEOF(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }

// checkStart knows an archive as NumPy does.
func checkStart(file io.ReaderAt) error {
	buf := make([]byte, len(localSignature))
	n, err := file.ReadAt(buf, 0)
	switch start := string(buf[:n]); {
	case err != nil && !isEOF(err):
		return err
	case strings.HasPrefix(localSignature, start) || strings.HasPrefix(endSignature, start):
		return nil
	default:
		return fmt.Errorf("it starts with %q, and an .npz starts with %q; only a name that ends in .npy is read as a single array", start, localSignature)
	}
}

// A limitedReader bounds the directory, all of which package zip keeps in memory.
type limitedReader struct {
	file io.ReaderAt
	left int64
}

func (r *limitedReader) ReadAt(p []byte, offset int64) (int, error) {
	if r.left -= int64(len(p)); r.left < 0 {
		return 0, fmt.Errorf("its zip directory passes the limit of %d bytes", MaxDirectory)
	}
	return r.file.ReadAt(p, offset)
}

// Has reports whether the archive holds an array.
func (a *Archive) Has(name string) bool { return a.members[name] != nil }

// Member finds an array that the archive Has.
func (a *Archive) Member(name string) (Member, error) {
	// A match of 258 bytes takes at least two bits.
	const mostInflation = 1032
	f := a.members[name]
	offset, err := a.locate(f)
	stored, size := f.CompressedSize64, f.UncompressedSize64
	switch {
	case err != nil:
		return Member{}, err
	case f.Flags&encryptedFlag != 0:
		return Member{}, errors.New("it is encrypted")
	case f.Method != zip.Store && f.Method != zip.Deflate:
		return Member{}, fmt.Errorf("it is compressed by zip's method %d, which NumPy does not use", f.Method)
	case stored > uint64(a.file.Size()-offset):
		return Member{}, fmt.Errorf("it claims %d bytes from offset %d on, in a file of %d", stored, offset, a.file.Size())
	case f.Method == zip.Store && size != stored || size/mostInflation > stored:
		return Member{}, fmt.Errorf("it claims %d bytes, which cannot come from the %d that are stored", size, stored)
	}
	return Member{offset, int64(stored), Checksum{f.CRC32, int64(size)}, f.Method == zip.Deflate}, nil
}

// CheckNames holds each name in the directory against the other copy of it, as no checksum covers names.
func (a *Archive) CheckNames() error {
	for _, f := range a.files {
		if _, err := a.locate(f); err != nil {
			return err
		}
	}
	return nil
}

// locate is where a member's bytes start, after a local header that has its name.
func (a *Archive) locate(f *zip.File) (int64, error) {
	damaged := fmt.Errorf("the zip directory lists %q, but no such member is in its place", f.Name)
	offset, err := f.DataOffset()
	switch {
	case errors.Is(err, zip.ErrFormat) || isEOF(err) || offset > a.file.Size():
		return 0, damaged
	case err != nil:
		return 0, err
	}
	// Package zip does not tell where the header starts. That depends on its extra field, which is mostly short.
	fixed := localBytes + len(f.Name)
	for _, mostExtra := range []int{64, math.MaxUint16} {
		before := make([]byte, min(int64(fixed+mostExtra), offset))
		if _, err := a.file.ReadAt(before, offset-int64(len(before))); err != nil {
			return 0, err
		}
		for start := len(before) - fixed; start >= 0; start-- {
			if isLocalHeader(before[start:], f.Name) {
				return offset, nil
			}
		}
	}
	return 0, damaged
}

func isLocalHeader(b []byte, name string) bool {
	nameBytes, extraBytes := int(binary.LittleEndian.Uint16(b[localBytes-4:])), int(binary.LittleEndian.Uint16(b[localBytes-2:]))
	return string(b[:len(localSignature)]) == localSignature && localBytes+nameBytes+extraBytes == len(b) && string(b[localBytes:][:nameBytes]) == name
}
