//go:build !linux

package mpiio

// The C library exists only on Linux. This file lets the rest of the module build elsewhere.

import (
	"errors"
	"io/fs"
	"os"
)

func identityOf(info fs.FileInfo) identity { return identity{Modified: info.ModTime().UnixNano()} }

func underLock(*os.File, int, int, bool, func() error) error { return errors.ErrUnsupported }

func allocate(*os.File, int) error { return errors.ErrUnsupported }

func isOnNFS(*os.File) bool { return false }

func fileInMemory() (*os.File, string) { return nil, "" }
