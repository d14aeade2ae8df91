package main

import (
	"io/fs"
	"syscall"
	"time"
)

func ownerOf(file fs.FileInfo) (uid, gid int) {
	stat := file.Sys().(*syscall.Stat_t)
	return int(stat.Uid), int(stat.Gid)
}

// changeTime is when a file was last written, moved or given away. No user can set it.
func changeTime(file fs.FileInfo) time.Time {
	return time.Unix(file.Sys().(*syscall.Stat_t).Ctim.Unix())
}
