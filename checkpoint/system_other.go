//go:build !linux

package checkpoint

import "os"

func startWriteback(*os.File, int64, int64) {}

// identify proves nothing, so the root reads for all ranks.
func identify(*os.File) string { return "" }
