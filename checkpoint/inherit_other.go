//go:build !unix

package checkpoint

import (
	"io/fs"
	"os"
)

// inherit leaves a file with the permissions that it got from its folder.
func inherit(*os.File, fs.FileInfo) {}
