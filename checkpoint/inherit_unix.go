//go:build unix

package checkpoint

import (
	"io/fs"
	"os"
	"syscall"
)

// inherit gives f the owner, the group and the permissions of an old file, as far as the user and
// the file system allow. No checkpoint is worth losing over them.
func inherit(f *os.File, old fs.FileInfo) {
	const unchanged, group = -1, 0o070
	mode, ids := old.Mode().Perm(), old.Sys().(*syscall.Stat_t)
	if f.Chown(int(ids.Uid), int(ids.Gid)) != nil && f.Chown(unchanged, int(ids.Gid)) != nil {
		mode = mode&^group | mode<<3&group // another group gets only what everybody had
	}
	_ = f.Chmod(mode)
}
