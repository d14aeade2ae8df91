//go:build linux

package ctest

import (
	"errors"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
)

// underRace reports whether the tests were built with -race.
func underRace() bool {
	info, _ := debug.ReadBuildInfo()
	return slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// installRaceLibrary makes tutti cc link programs with a library that has the race
// detector. That library is static, and the programs are not position-independent,
// because the detector cannot map shadow memory for Go's globals at a high address.
//
// The detector sees only Go's memory, and so not a program's buffers. Go's runtime also
// orders each return to C before every later call from C. So two threads are seen to
// race only if their calls overlap in time.
func installRaceLibrary() error {
	lib := filepath.Join(prefix, "lib")
	archive, object := filepath.Join(lib, "go.a"), filepath.Join(lib, "go.o")
	return errors.Join(
		run("go", "build", "-race", "-buildmode=c-archive", "-buildvcs=false", "-ldflags=-X runtime.godebugDefault=asyncpreemptoff=1,gcshrinkstackoff=1", "-o", archive, root+"/capi"),
		// The runtime's calls must be redirected, and not the program's.
		run("ld", "-r", "--wrap=pthread_create", "--wrap=sigaction", "--wrap=mmap", "--whole-archive", archive, "-o", object),
		run("ar", "rcs", filepath.Join(lib, "libmpi_abi.a"), object),
		os.Remove(filepath.Join(lib, "libmpi_abi.so")), // the linker would prefer it
		os.Setenv("TUTTI_CC", "cc -no-pie"),
		os.Setenv("TUTTI_FC", "gfortran -no-pie -rdynamic"), // as the library looks for sentinels by name
		// A C program's exit skips the code by which Go turns a race into a status.
		os.Setenv("GORACE", "halt_on_error=1"),
	)
}
