//go:build linux

package endtoend

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// alone gives a launcher a cluster of its own, which the test may watch or break.
func (l launcher) alone(t *testing.T) launcher {
	l.cluster = &testCluster{script: l.cluster.script}
	t.Cleanup(l.cluster.close)
	return l
}

// crossed returns how many bytes have gone either way over some of the cluster's links.
func (j *job) crossed(at *testCluster, links []string) (total int) {
	rows := j.table("/proc/" + at.pid + "/net/dev")
	for _, link := range links {
		row := rows[slices.IndexFunc(rows, func(row []string) bool { return row[0] == link+":" })]
		received, _ := strconv.Atoi(row[1])
		sent, _ := strconv.Atoi(row[9])
		total += received + sent
	}
	return total
}

// carries runs a job, and checks that the links together carry the given number of MiB and their headers.
func (j *job) carries(at *testCluster, mebibytes int, links ...string) {
	j.t.Helper()
	before := j.crossed(at, links)
	j.prints("")
	got := float64(j.crossed(at, links)-before) / (1 << 20)
	if j.t.Logf("%.2f MiB crossed %s", got, links); got < float64(mebibytes) || got > 1.25*float64(mebibytes)+0.25 {
		j.fatal(fmt.Sprintf("%.2f MiB crossed %s, want %d", got, links, mebibytes))
	}
}

func TestRanksKnowTheirHosts(t *testing.T) {
	const blocks, alternate = "[0 0 2 2]\n", "[0 1 0 1]\n"
	want := map[string]string{
		"srun": blocks, "mpiexec-blocks": blocks, "mpiexec-round-robin": alternate, "mpirun": "[0 0 0 0]\n",
		"systemmpi-mpich": blocks, "systemmpi-openmpi": alternate,
	}
	each(t, append(foreign(), libraries()...), func(t *testing.T, l launcher) { l.job(t, 4, "steps hosts").prints(want[l.name]) })
}

// A launcher kills the other ranks if one exits without finalizing its PMI connection.
func TestRanksOutliveTheJob(t *testing.T) {
	each(t, slices.Concat(foreign(), libraries(), []launcher{tuttiRun}), func(t *testing.T, l launcher) {
		l.job(t, 4, "outlive").prints("still here\nstill here\n")
	})
}

// Without TUTTI_INTERFACE, two ranks may connect over either link.
func TestBytesCrossOnce(t *testing.T) {
	each(t, []launcher{inBlocks(), roundRobin()}, func(t *testing.T, l launcher) {
		l = l.alone(t)
		l.job(t, 4, "steps bcast=8388608").carries(l.cluster, 8, "e0", "e1")
		l.job(t, 4, "steps alltoall=1048576").carries(l.cluster, 8, "e0", "e1")
		if l.name == inBlocks().name { // the order of a sum leaves no such way round-robin
			l.job(t, 4, "steps allreduce=8388608").carries(l.cluster, 16, "e0", "e1")
		}
	})
}

func TestInterface(t *testing.T) {
	t.Parallel()
	l := inBlocks().alone(t)
	const bcast = "steps bcast=4194304"
	l.with("TUTTI_INTERFACE=e1").job(t, 4, bcast).carries(l.cluster, 4, "e1")
	l.with("TUTTI_INTERFACE=fd00:9::/64").job(t, 4, bcast).carries(l.cluster, 0, "e0")
	l.with("TUTTI_INTERFACE=10.9.0.0/24").job(t, 4, bcast).carries(l.cluster, 4, "e0")
	l.with("TUTTI_INTERFACE=docker0,e1").job(t, 4, bcast).carries(l.cluster, 4, "e1")
	l.with("TUTTI_INTERFACE=ib0").job(t, 4, "steps").failsOnce(`TUTTI_INTERFACE="ib0" matches no interface`, "e0 (10.9.0.1/24)")
	l.with("TUTTI_INTERFACE=10.9.0.1").job(t, 4, "steps").fails("on rank 2: TUTTI_INTERFACE", "e0 (10.9.0.2/24)")
	l.with("TUTTI_INTERFACE=docker0").job(t, 4, "steps").fails("connecting to rank 0", "172.17.0.1", "TUTTI_INTERFACE")
}

func TestHydraPort(t *testing.T) {
	t.Parallel()
	l := inBlocks()
	l.start = append(l.start, "-pmi-port")
	l.job(t, 4, "steps hosts").prints("[0 0 2 2]\n")
}

func TestRefusalsNameWhatWorks(t *testing.T) {
	t.Parallel()
	refuses := func(j *job, says ...string) {
		t.Helper()
		if j.fails(says...); j.out.String() != "" {
			j.fatal("ranks ran")
		}
	}
	// These are the variables that each launcher sets, where it cannot be run here.
	for variables, says := range map[string][]string{
		"SLURM_STEP_NUM_TASKS=4 SLURM_PROCID=1":                           {"--mpi=pmi2"},
		"SLURM_STEP_NUM_TASKS=4 SLURM_PROCID=1 PMIX_RANK=1":               {"PMIx", "--mpi=pmi2", "-tags systemmpi"},
		"OMPI_COMM_WORLD_SIZE=4 OMPI_COMM_WORLD_LOCAL_SIZE=2 PMIX_RANK=1": {"PMIx", "mpiexec", "-tags systemmpi"},
		"PMIX_RANK=0": {"-tags systemmpi"},
		"PMI_SIZE=2":  {"PMI_FD"},
	} {
		refuses(newJob(t, nil, strings.Fields(variables), plain.path(t, "testprog"), "steps", "hosts"), says...)
	}
	// A batch script has these variables outside srun, and a program there runs alone.
	newJob(t, nil, []string{"SLURM_PROCID=0", "SLURM_NTASKS=8"}, plain.path(t, "testprog"), "steps", "hosts").prints("[0]\n")

	t.Run("srun", func(t *testing.T) {
		l := srun("none", "--mpi=none")
		refuses(l.job(t, 4, "steps hosts"), "Use srun --mpi=pmi2.")
		l.job(t, 1, "steps hosts").prints("[0]\n")
	})
	t.Run("mpirun", func(t *testing.T) {
		l := mpirun("two-hosts").across()
		refuses(l.job(t, 4, "steps hosts"), "PMIx", "CC=mpicc go build -tags systemmpi")
	})
}

func TestBadVariableLeavesNoRankWaiting(t *testing.T) {
	each(t, foreign(), func(t *testing.T, l launcher) {
		l.with("TUTTI_TRANSPORT=udp").job(t, 4, "steps").failsOnce("TUTTI_TRANSPORT is")
	})
}

// Without -K, srun lets the other ranks run on.
func TestKilledRankEndsTheJob(t *testing.T) {
	each(t, foreign(), func(t *testing.T, l launcher) {
		for _, victim := range []int{0, 3} {
			j := l.job(t, 4, "steps pause 1:compute=1h churn")
			j.pause()()
			j.must(syscall.Kill(j.rank(victim), syscall.SIGKILL))
			start := time.Now()
			if l.cluster == slurm {
				j.failsOnce(fmt.Sprintf("mpi: rank lost: the process of rank %d ended", victim))
			} else {
				j.fails()
			}
			j.await("no process is left", func() bool { return len(j.processes()) == 0 })
			t.Logf("the job was gone %v after rank %d", time.Since(start), victim)
		}
	})
}

// cut takes a link down at the first host, without notice to the second.
func (j *job) cut(at *testCluster, link string) {
	if out, err := exec.Command("nsenter", "-t", at.pid, "--net", "ip", "link", "set", link, "down").CombinedOutput(); err != nil {
		j.fatal(fmt.Sprint(err, string(out)))
	}
}

func TestSilentHost(t *testing.T) {
	t.Parallel()
	l := inBlocks().with("TUTTI_HOST_TIMEOUT=2s", "TUTTI_INTERFACE=e1")
	t.Run("every rank learns of it", func(t *testing.T) {
		t.Parallel()
		l := l.alone(t)
		j := l.job(t, 4, "join alltoall=8 pause churn")
		j.pause()()
		j.cut(l.cluster, "e1")
		if out := j.output(); strings.Count(out, "[mpi: rank lost] mpi: rank lost: the host of rank ") != 4 {
			j.fatal("want all to know")
		}
	})
	t.Run("the launcher is cut off too", func(t *testing.T) {
		t.Parallel()
		l := l.alone(t)
		j := l.job(t, 4, "steps pause")
		j.pause()
		j.cut(l.cluster, "e0")
		j.cut(l.cluster, "e1")
		start := time.Now()
		j.failsOnce("has not answered for 2s", "TUTTI_HOST_TIMEOUT")
		t.Log("mpiexec ended after", time.Since(start))
	})
}

// Rank 0 usually tells the user, and rank 1 if it cannot.
func TestSilenceOfTheFirstHostIsTold(t *testing.T) {
	each(t, []launcher{srun("srun", "--mpi=pmi2"), inBlocks()}, func(t *testing.T, l launcher) {
		j := l.with("TUTTI_HOST_TIMEOUT=2s").job(t, 4, "steps pause")
		j.pause()
		for rank := range 2 {
			j.must(syscall.Kill(j.rank(rank), syscall.SIGSTOP))
		}
		j.failsOnce("the host of rank 0 has not answered for 2s")
	})
}

func TestBatchScriptOfTheManual(t *testing.T) {
	t.Parallel()
	l := srun("sbatch").alone(t)
	l.job(t, 1) // skips the test if the launcher is not available
	manual, err := os.ReadFile(filepath.Join(root, "docs/clusters.md"))
	if err != nil {
		t.Fatal(err)
	}
	script := regexp.MustCompile("#!/bin/bash\n#SBATCH[^`]*").Find(manual)
	const submit = `cd "${SLURM_CONF%/*}" && cp "$0" . && cat >job.sh && sbatch --quiet --wait job.sh; cat lbm.out`
	j := newJob(t, l.cluster, nil, "sh", "-c", submit, plain.path(t, "lbm"))
	j.Stdin = bytes.NewReader(script)
	j.prints(onGoroutines(t, 1, "lbm", "-steps", "200"))
}

func TestComputingRankIsNotLost(t *testing.T) {
	t.Parallel()
	inBlocks().with("TUTTI_HOST_TIMEOUT=1s", "GOMAXPROCS=1").job(t, 4, "steps barrier 2:compute=5s barrier").prints("")
}

func TestAnotherReleaseIsRefusedByName(t *testing.T) {
	ours := plain.path(t, "testprog")
	binary, err := os.ReadFile(ours)
	if err != nil {
		t.Fatal(err)
	}
	theirs := filepath.Join(scratch, "another-release")
	if err := writeProgram(theirs, bytes.ReplaceAll(binary, []byte("tutti\t(devel)"), []byte("tutti\tv0.99.0"))); err != nil {
		t.Fatal(err)
	}
	each(t, []launcher{tuttiRun, inBlocks(), mpirun("mpirun")}, func(t *testing.T, l launcher) {
		l.job(t, 2, "steps barrier : -n 1", theirs, "steps barrier").failsOnce(`rank 2 runs Tutti "v0.99.0"`, "the same release")
	})
}

// writeProgram leaves the writing to another process: a file cannot be run while
// a child that was forked at the wrong moment has it open.
func writeProgram(path string, binary []byte) error {
	cmd := exec.Command("install", "/dev/stdin", path)
	cmd.Stdin = bytes.NewReader(binary)
	return cmd.Run()
}
