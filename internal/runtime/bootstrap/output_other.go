//go:build !linux

package bootstrap

import "os"

func awaitReader(*os.File) {}
