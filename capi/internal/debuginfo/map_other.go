//go:build !linux

package debuginfo

import "errors"

// The C library is only for Linux.
func mapFile(string) ([]byte, error) { return nil, errors.ErrUnsupported }
