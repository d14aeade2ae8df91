//go:build linux

package endtoend

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// The builds that carry messages through an MPI library.
var (
	openMPIBuild = sync.OnceValue(func() *build { return linkedWith(*openMPIDir) })
	mpichBuild   = sync.OnceValue(func() *build { return linkedWith(*mpichDir) })
)

func linkedWith(dir string) *build {
	return &build{flags: []string{"-tags", "systemmpi"}, env: []string{
		"CGO_ENABLED=1", "CC=" + filepath.Join(dir, "bin/mpicc"), "OMPI_CC=gcc", "MPICH_CC=gcc",
		"CGO_LDFLAGS=-Wl,-rpath," + filepath.Join(dir, "lib"),
	}}
}

func (l launcher) through(name string, b *build) launcher {
	l.name, l.build, l.ranks, l.mistakes = name, b, 5, 10
	return l
}

// Both libraries run on two hosts, and must be told which link leads somewhere.

func throughOpenMPI() launcher {
	return mpirun("").across().through("systemmpi-openmpi", openMPIBuild()).with("OMPI_MCA_pml=ob1", "OMPI_MCA_btl=self,sm,tcp", "OMPI_MCA_btl_tcp_if_include=e0")
}

func throughMPICH() launcher {
	return inBlocks().through("systemmpi-mpich", mpichBuild()).with("UCX_NET_DEVICES=e0", "UCX_TLS=self,tcp")
}

func libraries() []launcher { return []launcher{throughOpenMPI(), throughMPICH()} }

func eachLibrary(t *testing.T, test func(*testing.T, launcher)) { each(t, libraries(), test) }

func TestSystemMPITransport(t *testing.T) {
	eachLibrary(t, func(t *testing.T, l launcher) {
		l.job(t, 1) // skips the test if the launcher is not available
		tests := filepath.Join(scratch, l.name+".test")
		cmd := exec.Command("go", "test", "-c", "-tags", "systemmpi", "-o", tests, "./internal/transport/systemmpi")
		cmd.Dir, cmd.Env = root, append(os.Environ(), l.build.env...)
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
		newJob(t, isolated, nil, tests).prints("PASS\n")
	})
}

// Tutti's own connections are on e1 here, and the library's on e0.
func TestSystemMPICarriesTheMessages(t *testing.T) {
	eachLibrary(t, func(t *testing.T, l launcher) {
		l = l.alone(t).with("TUTTI_INTERFACE=e1")
		const bcast = "steps bcast=8388608"
		l.job(t, 4, bcast).carries(l.cluster, 8, "e0")
		l.with("TUTTI_TRANSPORT=tcp").job(t, 4, bcast).carries(l.cluster, 8, "e1")
	})
}

func TestSystemMPIUnderOtherLaunchers(t *testing.T) {
	eachLibrary(t, func(t *testing.T, l launcher) {
		l.job(t, 1) // skips the test if the launcher is not available
		testprog := l.build.path(t, "testprog")
		newJob(t, isolated, []string{"TUTTI_RANKS=3"}, testprog, "steps", "hosts").prints("[0 0 0]\n")

		j := srun("srun", "--mpi=none").through("", l.build).job(t, 2, "steps hosts")
		if j.fails(); j.out.String() != "" {
			j.fatal("ranks ran")
		}
	})
}

// Nothing but Tutti ends these jobs: the launcher is told to let survivors be.
func TestSystemMPIWaitsForNoKilledRank(t *testing.T) {
	t.Parallel()
	l := srun("", "--mpi=pmi2").through("", mpichBuild()).with(throughMPICH().env...)
	if l.missing == "" {
		l.missing = throughMPICH().missing
	}
	for _, victim := range []int{0, 3} {
		j := l.job(t, 4, "steps pause 1:compute=1h churn")
		j.pause()()
		j.must(syscall.Kill(j.rank(victim), syscall.SIGKILL))
		start := time.Now()
		j.failsOnce(fmt.Sprintf("mpi: rank lost: the process of rank %d ended", victim))
		t.Logf("the job ended %v after rank %d", time.Since(start), victim)
	}
}

func TestSystemMPIKilledRank(t *testing.T) {
	eachLibrary(t, func(t *testing.T, l launcher) {
		j := l.job(t, 4, "steps pause 1:compute=1h churn")
		j.pause()()
		ranks := []int{j.rank(0), j.rank(1), j.rank(2), j.rank(3)}
		j.must(syscall.Kill(ranks[3], syscall.SIGKILL))
		start := time.Now()
		j.await("every rank has ended", func() bool {
			return !slices.ContainsFunc(j.processes(), func(pid int) bool { return slices.Contains(ranks, pid) })
		})
		if l.name == throughOpenMPI().name {
			// When that library aborts on several hosts at once, its mpirun now and
			// then waits on for ranks that are all gone.
			defer time.AfterFunc(5*time.Second, j.destroy).Stop()
		}
		if j.fails(); strings.Count(j.err.String(), "mpi: rank lost") > 1 {
			j.fatal("want the cause at most once, since the launcher gives it too")
		}
		j.await("no process is left", func() bool { return len(j.processes()) == 0 })
		t.Log("the job was gone after", time.Since(start))
	})
}
