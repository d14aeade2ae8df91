//go:build !linux

package main

import (
	"io/fs"
	"time"
)

// Only the C library asks for these, and it is only for Linux.

func ownerOf(fs.FileInfo) (uid, gid int) { return 0, 0 }
func changeTime(fs.FileInfo) time.Time   { return time.Time{} }
