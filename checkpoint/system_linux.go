package checkpoint

import (
	"fmt"
	"os"

	"golang.org/x/sys/unix"
)

// startWriteback does not wait. Any error of the disk comes again from fsync.
func startWriteback(f *os.File, offset, length int64) {
	_ = unix.SyncFileRange(int(f.Fd()), offset, length, unix.SYNC_FILE_RANGE_WRITE)
}

// The file systems on which all hosts see one inode number for a file, by their numbers in statfs.
const (
	beeGFS  = 0x19830326
	cephFS  = unix.CEPH_SUPER_MAGIC
	gpfs    = 0x47504653
	lustre  = 0x0bd00bd0
	nfs     = unix.NFS_SUPER_MAGIC
	panasas = 0xaad7aaea
)

// identify is equal for two open files only if they are one, or empty if nothing can be proved. No copy has
// its original's inode and change time. Hosts that were cloned from one image do, so a local file is also tied to the kernel.
func identify(f *os.File) string {
	var file unix.Stat_t
	var system unix.Statfs_t
	if unix.Fstat(int(f.Fd()), &file) != nil || unix.Fstatfs(int(f.Fd()), &system) != nil {
		return ""
	}
	identity := fmt.Sprint(system.Type, file.Ino, file.Size, file.Mtim, file.Ctim)
	switch uint32(system.Type) {
	case beeGFS, cephFS, gpfs, lustre, nfs, panasas:
		return identity
	}
	boot, err := os.ReadFile("/proc/sys/kernel/random/boot_id")
	if err != nil {
		return ""
	}
	return fmt.Sprintln(identity, file.Dev, string(boot))
}
