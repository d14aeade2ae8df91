package checkpoint

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// A target is the file that a name leads to, which need not exist.
type target struct {
	path string      // which is no symbolic link
	info fs.FileInfo // nil if the folder has no such file
}

// find follows a name to a regular file, or to a free place in a folder that exists.
func find(name string) (t target, err error) {
	if name == "" {
		return t, errors.New("the file's name is empty")
	}
	// This also has the kernel refuse a loop of links, and any link that it would not follow.
	switch t.info, err = os.Stat(name); {
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return t, err
	case err == nil && t.info.IsDir():
		return t, errors.New("it is a folder")
	case err == nil && !t.info.Mode().IsRegular():
		return t, errors.New("it is not a regular file")
	}
	t.path = followLinks(name)
	if _, err := os.Stat(t.folder()); errors.Is(err, fs.ErrNotExist) {
		return t, fmt.Errorf("there is no folder %s", t.folder())
	}
	return t, nil
}

// followLinks differs from filepath.EvalSymlinks in that the last link may point to nothing yet.
// No path is cleaned, since a ".." after a link does not undo it.
func followLinks(path string) string {
	const most = 255
	for range most {
		next, err := os.Readlink(path)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(path); !filepath.IsAbs(next) {
			next = folder + next
		}
		path = next
	}
	return path
}

func (t target) folder() string {
	folder, _ := filepath.Split(t.path)
	return cmp.Or(folder, ".")
}
