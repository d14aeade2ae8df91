//go:build linux

package endtoend

import (
	"cmp"
	"flag"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
)

var (
	withSlurm  = flag.Bool("slurm", false, "run jobs on a two-node Slurm; needs root, slurmctld, slurmd and srun")
	mpichDir   = flag.String("mpich", "", "run jobs under the mpiexec of the MPICH in this `directory`; needs root")
	openMPIDir = flag.String("openmpi", "", "run jobs under the mpirun of the Open MPI in this `directory`; needs root")
)

// A launcher is one way to start a job.
type launcher struct {
	name string
	// missing is the flag without which the launcher is skipped, if it was not given.
	missing string
	cluster *testCluster
	// start is the command line up to the flag -n. Empty means tutti run.
	start []string
	env   []string
	build *build // nil is plain
	tiny  bool
	// To save time, the suite runs only programs of up to this many ranks under the
	// launcher, and only this many mistakes. Zero means no limit.
	ranks, mistakes int
}

var tuttiRun = launcher{name: "shm"}

// launchers is the table that the suite runs on.
func launchers() []launcher {
	return []launcher{
		tuttiRun,
		{name: "tcp", env: []string{"TUTTI_TRANSPORT=tcp"}, mistakes: 60},
		{name: "strict", env: []string{strict}, ranks: 8, mistakes: 60},
		{name: "tiny", tiny: true, ranks: 5, mistakes: 60},
		{name: "tiny-tcp", tiny: true, env: []string{"TUTTI_TRANSPORT=tcp", "TUTTI_ENCRYPT=1"}, ranks: 3, mistakes: 20},
		{name: "race", missing: unless(underRace(), "-race"), build: racy, env: []string{"GORACE=atexit_sleep_ms=0"}, ranks: 4, mistakes: 20},
		srun("srun", "--mpi=pmi2"),
		inBlocks(),
		roundRobin(),
		mpirun("mpirun"),
		throughOpenMPI(),
		throughMPICH(),
	}
}

// foreign are the launchers of other projects.
func foreign() []launcher {
	return slices.DeleteFunc(launchers(), func(l launcher) bool { return l.cluster == nil || l.build != nil })
}

const strict = "TUTTI_STRICT=1"

func unless(given bool, flag string) string {
	if given {
		return ""
	}
	return flag
}

// srun spreads the ranks over both of Slurm's nodes.
func srun(name string, flags ...string) launcher {
	return launcher{
		name: name, missing: unless(*withSlurm, "-slurm"), cluster: slurm, ranks: 33, mistakes: 20,
		start: append([]string{"srun", "--quiet", "--overcommit", "--overlap"}, flags...),
	}
}

// hydra is MPICH's mpiexec, on two hosts.
func hydra(name, hosts string) launcher {
	return launcher{
		name: name, missing: unless(*mpichDir != "", "-mpich"), cluster: twoHosts, mistakes: 60,
		start: []string{filepath.Join(*mpichDir, "bin/mpiexec"), "-hosts", hosts},
	}
}

func inBlocks() launcher   { return hydra("mpiexec-blocks", "10.9.0.1:2,10.9.0.2:2") }
func roundRobin() launcher { return hydra("mpiexec-round-robin", "10.9.0.1,10.9.0.2") }

// mpirun is Open MPI's, on one host.
func mpirun(name string) launcher {
	return launcher{
		name: name, missing: unless(*openMPIDir != "", "-openmpi"), cluster: isolated, ranks: 8, mistakes: 20,
		start: []string{filepath.Join(*openMPIDir, "bin/mpirun"), "--oversubscribe"},
	}
}

// across puts Open MPI's mpirun on two hosts.
func (l launcher) across() launcher {
	l.cluster, l.start = twoHosts, slices.Concat(l.start, []string{"--host", "10.9.0.1:2,10.9.0.2:2", "--map-by", "node", "--prtemca", "prte_if_include", "e0"})
	return l
}

// each runs a test on each of the launchers, side by side.
func each(t *testing.T, launchers []launcher, test func(*testing.T, launcher)) {
	t.Parallel()
	for _, l := range launchers {
		t.Run(l.name, func(t *testing.T) {
			t.Parallel()
			test(t, l)
		})
	}
}

// with adds variables to the ranks' environment.
func (l launcher) with(env ...string) launcher {
	l.env = slices.Concat(l.env, env)
	return l
}

// skipped holds the flags whose absence has made tests skip.
var skipped sync.Map

// launch prepares a job of the program "testprog" or "lbm".
func (l launcher) launch(t testing.TB, ranks int, program string, args ...string) *job {
	t.Helper()
	if l.missing != "" {
		skipped.Store(l.missing, true)
		t.Skipf("needs the flag %s, which .ci/run gives", l.missing)
	}
	skipUnderRace(t, l.build)
	start := l.start
	if start == nil {
		start = []string{plain.path(t, "tutti"), "run"}
	}
	if l.cluster == slurm && ranks == 1 {
		start = append(slices.Clone(start), "--nodes=1")
	}
	path := cmp.Or(l.build, plain).path(t, program)
	return newJob(t, l.cluster, l.env, slices.Concat(start, []string{"-n", strconv.Itoa(ranks), path}, args)...)
}

// job prepares a job of the test program. The words are its arguments.
func (l launcher) job(t testing.TB, ranks int, words ...string) *job {
	t.Helper()
	if l.tiny {
		words = append([]string{"-tiny"}, words...)
	}
	return l.launch(t, ranks, "testprog", strings.Fields(strings.Join(words, " "))...)
}
