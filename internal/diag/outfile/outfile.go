// Package outfile opens the files that users name for Tutti's output. A slip on a
// command line must not cost a file that Tutti did not make.
package outfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
)

// A Format is a kind of file that Tutti writes.
type Format struct {
	Name      string // as in "a trace"
	Signature string // how each such file starts
}

// A File is open for output, and still has its old contents.
type File struct {
	*os.File
	// Stream is set for a pipe, or a device such as /dev/null. It has no contents
	// to lose, and can only be written in order.
	Stream bool
}

// Open opens path for output in the format f, and creates it if need be. It
// refuses a file that holds anything else.
func (f Format) Open(path string) (File, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return openStream(path, info)
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o666)
	if err != nil {
		return File{}, err
	}
	// A file that holds only the start of the signature is accepted: the new contents
	// begin with the same bytes.
	start := make([]byte, len(f.Signature))
	n, err := file.ReadAt(start, 0)
	switch {
	case err != nil && !errors.Is(err, io.EOF):
	case !strings.HasPrefix(f.Signature, string(start[:n])):
		err = fmt.Errorf("%s exists and is not %s that Tutti wrote, so it is left as it is", path, f.Name)
	default:
		return File{File: file}, nil
	}
	file.Close()
	return File{}, err
}

func openStream(path string, info fs.FileInfo) (File, error) {
	stdin, _ := os.Stdin.Stat() // on an error it is nil, which SameFile matches with nothing
	switch {
	case info.Mode().Type() == fs.ModeDevice:
		return File{}, fmt.Errorf("%s is a block device, so it is left as it is", path)
	case info.Mode().Type() == fs.ModeNamedPipe && os.SameFile(info, stdin):
		return File{}, fmt.Errorf("%s is this process's standard input", path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	return File{File: file, Stream: true}, err
}

// CheckNotOutput refuses the file to which this process's standard output or error has
// been redirected. Open would accept it while it is empty, and then the two writers would
// overwrite each other.
func CheckNotOutput(path string) error {
	info, err := os.Stat(path)
	for _, stream := range []*os.File{os.Stdout, os.Stderr} {
		if output, _ := stream.Stat(); err == nil && info.Mode().IsRegular() && os.SameFile(info, output) {
			return fmt.Errorf("%s also takes the job's output", path)
		}
	}
	return nil
}

// Clear drops the old contents.
func (f File) Clear() error {
	if f.Stream {
		return nil
	}
	return f.Truncate(0)
}

// WriteFile is os.WriteFile with the checks of Open.
func (f Format) WriteFile(path string, data []byte) error {
	file, err := f.Open(path)
	if err != nil {
		return err
	}
	if err = file.Clear(); err == nil {
		_, err = file.Write(data)
	}
	return errors.Join(err, file.Close())
}
