package binding

import (
	"cmp"
	"os"
	"runtime"
	"strings"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// adoptEnvironment makes Go see what the program has set or unset. Its runtime has read the variables
// that the process started with. Each change is passed on to C, where it changes nothing.
func adoptEnvironment() {
	stale, seen := map[string]bool{}, map[string]bool{}
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		stale[name] = true
	}
	for _, variable := range host.Environment() {
		name, value, _ := strings.Cut(variable, "=")
		if old, set := os.LookupEnv(name); !seen[name] && (!set || old != value) {
			_ = os.Setenv(name, value) // it fails only for a name that no setting has
		}
		seen[name] = true
		delete(stale, name)
	}
	for name := range stale {
		_ = os.Unsetenv(name)
	}
}

// environmentHints describe a process that has some arguments. They are the same before and after it has joined its job.
func environmentHints(arguments []string) []hint {
	var hints []hint
	add := func(key, value string) {
		if value != "" {
			hints = append(hints, hint{key, value[:min(len(value), MPI_MAX_INFO_VAL)]})
		}
	}
	if len(arguments) > 0 {
		add("command", arguments[0])
		add("argv", strings.Join(arguments[1:], " "))
	}
	add("maxprocs", os.Getenv("PMI_SIZE"))
	name, _ := os.Hostname() // a hint that is not known is left out
	add("host", name)
	add("arch", cmp.Or(map[string]string{"amd64": "x86_64", "arm64": "aarch64"}[runtime.GOARCH], runtime.GOARCH))
	folder, _ := os.Getwd()
	add("wdir", folder)
	add("mpi_initial_errhandler", "mpi_errors_are_fatal")
	return append(hints, memoryKinds)
}

func (f *frame) InfoCreateEnv(n int, argv Address, out ref) {
	arguments := os.Args
	if n > 0 && argv != 0 {
		arguments = nil
		for _, argument := range pointerAt(argv, "argv").list(n) {
			arguments = append(arguments, Address(argument).chars().text("an element of argv"))
		}
	}
	out.setInfo(environmentHints(arguments)...)
}

func (f *frame) GetVersion(version, subversion ref) {
	version.set(MPI_VERSION)
	subversion.set(MPI_SUBVERSION)
}

func (f *frame) GetLibraryVersion(text chars, length ref) {
	version := "Tutti " + network.Version() + ", built with " + runtime.Version()
	length.set(text.setText("version", version, MPI_MAX_LIBRARY_VERSION_STRING))
}

func (f *frame) GetProcessorName(text chars, length ref) {
	name, err := os.Hostname()
	if err != nil {
		panic(wrong(MPI_ERR_OTHER, "this machine has no name: %v", err))
	}
	length.set(text.setText("name", name, MPI_MAX_PROCESSOR_NAME))
}

func (f *frame) AllocMem(size int, _ handle, out Address) {
	out.need("baseptr")
	memory := host.Allocate(max(notNegative(MPI_ERR_SIZE, "size", size), 1))
	if memory == 0 {
		panic(wrong(MPI_ERR_NO_MEM, "there is no room for %d bytes", size).advise("Check the size, which is in bytes."))
	}
	pointerAt(out, "baseptr").set(int(memory))
}

func (f *frame) FreeMem(memory Address) {
	for _, w := range windows.all() {
		if w.base == memory && memory != 0 && w.Kind != call.WinCreate {
			panic(wrong(MPI_ERR_BASE, "base is the memory of the %v", w.made).advise("MPI_Win_free frees that."))
		}
	}
	host.Free(memory)
}
