package checkpoint

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"syscall"
)

// A replacement is a new file that takes the place of its target in one step, once it is whole
// and on the disk. Only the root has a target.
type replacement struct {
	sharedFile
	target
	created fs.FileInfo // of the new file, until it is renamed
}

func (r *replacement) partial() string { return r.path + ".partial" }

// begin creates the new file.
func (r *replacement) begin(name string) (err error) {
	if r.target, err = find(name); err != nil {
		return err
	}
	mode := fs.FileMode(0o666)
	if r.info != nil {
		// A rename would replace even a file that its owner has protected.
		old, err := os.OpenFile(r.path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		old.Close()
		mode = 0o600 // until it gets the old file's, which may be private
	}
	// What has that name may be read-only, a link to another file, or still open in a job that is being killed.
	if err := os.Remove(r.partial()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if r.File, err = os.OpenFile(r.partial(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode); err != nil {
		return err
	}
	r.created, err = r.Stat()
	return err
}

// flush puts what this rank has written on the disk, and closes its file.
func (r *replacement) flush() error {
	if r.File == nil {
		return nil
	}
	if r.info != nil {
		inherit(r.File, r.info)
	}
	return cmp.Or(r.Sync(), r.close())
}

// commit renames the new file, once all ranks have flushed it.
func (r *replacement) commit() error {
	if !r.isOurs() {
		return fmt.Errorf("%s was removed or replaced meanwhile, perhaps by another Save of the same file", r.partial())
	}
	if err := os.Rename(r.partial(), r.path); err != nil {
		return err
	}
	r.created = nil
	return syncFolder(r.folder())
}

func (r *replacement) isOurs() bool {
	found, err := os.Lstat(r.partial())
	return err == nil && os.SameFile(found, r.created)
}

// abandon removes the new file, unless it has been committed.
func (r *replacement) abandon() {
	_ = r.close() // the error that led here is the one to report
	if r.created != nil && r.isOurs() {
		os.Remove(r.partial())
	}
}

// syncFolder makes a rename outlast a crash, where the file system has a way to ask for that.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := folder.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}
