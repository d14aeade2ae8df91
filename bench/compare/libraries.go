package main

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
)

// A library is another MPI, as conda-forge builds it.
type library struct {
	name, title  string
	pkg, version string
}

// .ci/run installs the first two in the same folders, so it pins the same versions.
var (
	openMPI  = library{"openmpi", "Open MPI", "openmpi", "5.0.11"}
	mpich    = library{"mpich", "MPICH", "mpich", "5.0.2"}
	intelMPI = library{"intel", "Intel MPI", "impi_rt", "2021.17.0"}
	mvapich  = library{"mvapich", "MVAPICH", "mvapich", "4.1"}

	libraries = []library{openMPI, mpich, intelMPI, mvapich}
)

func (l library) String() string { return l.name }

// prefix is the library's folder, which the user nobody must be able to read.
func (l library) prefix() string { return filepath.Join(os.TempDir(), "tutti-peers", l.pkg) }

// install puts the pinned version into the prefix, unless it is there already. The report
// names that version.
func (l library) install() error {
	records, err := filepath.Glob(filepath.Join(l.prefix(), "conda-meta", l.pkg+"-"+l.version+"-*.json"))
	if err != nil || len(records) > 0 {
		return err
	}
	return runInRoot("micromamba", "create", "-y", "-q", "-p", l.prefix(), "-c", "conda-forge", l.pkg+"=="+l.version)
}

func (l library) build(out string) error {
	headers := l
	if l == intelMPI { // its package has none, and its ABI is MPICH's
		headers = mpich
	}
	for _, needed := range []library{l, headers} {
		if err := needed.install(); err != nil {
			return err
		}
	}
	lib := filepath.Join(l.prefix(), "lib")
	return runInRoot(slices.Concat(
		[]string{"cc", "-I" + filepath.Join(headers.prefix(), "include")},
		peerFlags(filepath.Join(out, l.name)),
		[]string{"-L" + lib, "-Wl,-rpath," + lib, "-lmpi"})...)
}

// peerFlags compile the C benchmark, alike for every library and for Tutti's.
func peerFlags(program string) []string {
	return []string{"-O3", "-march=native", "bench/c/peer.c", "-o", program}
}

func (l library) command(s scenario, out string) []string {
	return slices.Concat(l.launcher(s), []string{"-n", strconv.Itoa(s.ranks), filepath.Join(out, l.name)}, s.peerArgs())
}

// launcher is the command up to the flag -n. It keeps the job on this host.
func (l library) launcher(s scenario) []string {
	bin := filepath.Join(l.prefix(), "bin")
	switch l {
	case openMPI:
		btl := "self,sm"
		if s.tcp {
			btl = "self,tcp"
		}
		return []string{bin + "/mpirun", "--oversubscribe", "--mca", "pml", "ob1", "--mca", "btl", btl, "--mca", "btl_tcp_if_include", "lo"}
	case intelMPI:
		env := []string{"env", "I_MPI_ROOT=" + l.prefix(), "I_MPI_FABRICS=shm"}
		if s.ranks > runtime.NumCPU() { // or a waiting rank would keep its core
			env = append(env, "I_MPI_THREAD_YIELD=2", "I_MPI_SPIN_COUNT=1")
		}
		return append(env, bin+"/mpiexec.hydra", "-bootstrap", "fork", "-localhost", "127.0.0.1", "-hosts", "127.0.0.1")
	default: // MVAPICH is built on MPICH
		return []string{"env", "UCX_TLS=self,sm", bin + "/mpiexec", "-launcher", "fork", "-hosts", "127.0.0.1", "-bind-to", "core"}
	}
}
