package launch

import (
	"bytes"
	"context"
	"debug/elf"
	"os"
	"slices"
	"time"
)

// Open MPI's library looks for a launcher only through PMIx. Finding none, it makes each
// process a job of its own, and says nothing. So the launcher looks for that library.

const (
	openMPILibrary = "libmpi.so.40" // in every release since 3.0
	// minSearchPause is about as long as that library takes to start.
	minSearchPause = 20 * time.Millisecond
)

// linksOpenMPI reports whether the executable at path names that library itself.
func linksOpenMPI(path string) bool {
	file, err := elf.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	libraries, _ := file.ImportedLibraries() // the dynamic loader explains a damaged file
	return slices.Contains(libraries, openMPILibrary)
}

// awaitOpenMPI names the first of the job's processes that is seen to have loaded that
// library, as Python does for mpi4py, or a program behind a script. It looks ever less
// often, and gives up when ctx ends or a rank has joined.
func awaitOpenMPI(ctx context.Context, joined func() bool) (name string, found bool) {
	proc := os.DirFS("/proc")
	for start := time.Now(); ; {
		time.Sleep(max(minSearchPause, time.Since(start)/8))
		if ctx.Err() != nil || joined() {
			return "", false
		}
		processes, _ := readStatus(proc, "self").descendants(proc) // without /proc there is nothing to see
		for _, p := range processes {
			if maps, _ := os.ReadFile(p.dir() + "/maps"); bytes.Contains(maps, []byte("/"+openMPILibrary)) {
				return p.name, true
			}
		}
	}
}
