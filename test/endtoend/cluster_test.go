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

// alone gives a launcher a site of its own, which the test may watch or break.
func (l launcher) alone(t *testing.T) launcher {
	l.site = &site{script: l.site.script}
	t.Cleanup(l.site.close)
	return l
}

// crossed is how many bytes have gone either way over one of the site's links.
func (j *job) crossed(at *site, link string) int {
	rows := j.table("/proc/" + at.pid + "/net/dev")
	row := rows[slices.IndexFunc(rows, func(row []string) bool { return row[0] == link+":" })]
	received, _ := strconv.Atoi(row[1])
	sent, _ := strconv.Atoi(row[9])
	return received + sent
}

// carries runs a job, and checks that a link carries so many MiB and their headers.
func (j *job) carries(at *site, link string, mebibytes int) {
	j.t.Helper()
	before := j.crossed(at, link)
	j.prints("")
	got := float64(j.crossed(at, link)-before) / (1 << 20)
	if j.t.Logf("%.2f MiB crossed %s", got, link); got < float64(mebibytes) || got > 1.25*float64(mebibytes)+0.25 {
		j.fatal(fmt.Sprintf("%.2f MiB crossed %s, want %d", got, link, mebibytes))
	}
}

func TestRanksKnowTheirHosts(t *testing.T) {
	const blocks, alternate = "[0 0 2 2]\n", "[0 1 0 1]\n"
	want := map[string]string{
		"srun": blocks, "mpiexec-blocks": blocks, "mpiexec-round-robin": alternate, "mpirun": "[0 0 0 0]\n",
		"systemmpi-mpich": blocks, "systemmpi-openmpi": alternate,
	}
	each(t, append(foreign(), libraries()...), func(t *testing.T, l launcher) { l.play(t, 4, "act hosts").prints(want[l.name]) })
}

// A launcher kills the others if a rank exits without taking leave of it.
func TestRanksOutliveTheJob(t *testing.T) {
	each(t, slices.Concat(foreign(), libraries(), []launcher{tuttiRun}), func(t *testing.T, l launcher) {
		l.play(t, 4, "linger").prints("still here\nstill here\n")
	})
}

func TestBytesCrossOnce(t *testing.T) {
	each(t, []launcher{inBlocks(), roundRobin()}, func(t *testing.T, l launcher) {
		l = l.alone(t)
		l.play(t, 4, "act bcast=8388608").carries(l.site, "e0", 8)
		l.play(t, 4, "act alltoall=1048576").carries(l.site, "e0", 8)
		if l.name == inBlocks().name { // the order of a sum leaves no such way round-robin
			l.play(t, 4, "act allreduce=8388608").carries(l.site, "e0", 16)
		}
	})
}

func TestInterface(t *testing.T) {
	t.Parallel()
	l := inBlocks().alone(t)
	const bcast = "act bcast=4194304"
	l.with("TUTTI_INTERFACE=e1").play(t, 4, bcast).carries(l.site, "e1", 4)
	l.with("TUTTI_INTERFACE=fd00:9::/64").play(t, 4, bcast).carries(l.site, "e0", 0)
	l.with("TUTTI_INTERFACE=10.9.0.0/24").play(t, 4, bcast).carries(l.site, "e0", 4)
	l.with("TUTTI_INTERFACE=docker0,e1").play(t, 4, bcast).carries(l.site, "e1", 4)
	l.with("TUTTI_INTERFACE=ib0").play(t, 4, "act").failsOnce(`TUTTI_INTERFACE="ib0" matches no interface`, "e0 (10.9.0.1/24)")
	l.with("TUTTI_INTERFACE=10.9.0.1").play(t, 4, "act").fails("on rank 2: TUTTI_INTERFACE", "e0 (10.9.0.2/24)")
	l.with("TUTTI_INTERFACE=docker0").play(t, 4, "act").fails("connecting to rank 0", "172.17.0.1", "TUTTI_INTERFACE")
}

func TestHydraPort(t *testing.T) {
	t.Parallel()
	l := inBlocks()
	l.start = append(l.start, "-pmi-port")
	l.play(t, 4, "act hosts").prints("[0 0 2 2]\n")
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
		refuses(newJob(t, nil, strings.Fields(variables), plain.path(t, "player"), "act", "hosts"), says...)
	}
	// So it is in a batch script, outside srun.
	newJob(t, nil, []string{"SLURM_PROCID=0", "SLURM_NTASKS=8"}, plain.path(t, "player"), "act", "hosts").prints("[0]\n")

	t.Run("srun", func(t *testing.T) {
		l := srun("none", "--mpi=none")
		refuses(l.play(t, 4, "act hosts"), "Use srun --mpi=pmi2.")
		l.play(t, 1, "act hosts").prints("[0]\n")
	})
	t.Run("mpirun", func(t *testing.T) {
		l := mpirun("two-hosts").across()
		refuses(l.play(t, 4, "act hosts"), "PMIx", "CC=mpicc go build -tags systemmpi")
	})
}

func TestBadVariableLeavesNoRankWaiting(t *testing.T) {
	each(t, foreign(), func(t *testing.T, l launcher) {
		l.with("TUTTI_TRANSPORT=udp").play(t, 4, "act").failsOnce("TUTTI_TRANSPORT is")
	})
}

// Without -K, srun lets the other ranks run on.
func TestKilledRankEndsTheJob(t *testing.T) {
	each(t, foreign(), func(t *testing.T, l launcher) {
		for _, victim := range []int{0, 3} {
			j := l.play(t, 4, "act pause 1:compute=1h churn")
			j.pause()()
			j.must(syscall.Kill(j.rank(victim), syscall.SIGKILL))
			start := time.Now()
			if l.site == slurm {
				j.failsOnce(fmt.Sprintf("mpi: rank lost: the process of rank %d ended", victim))
			} else {
				j.fails()
			}
			j.await("no process is left", func() bool { return len(j.processes()) == 0 })
			t.Logf("the job was gone %v after rank %d", time.Since(start), victim)
		}
	})
}

// cut takes a link down at the first host. The second hears nothing of it.
func (j *job) cut(at *site, link string) {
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
		j := l.play(t, 4, "join alltoall=8 pause churn")
		j.pause()()
		j.cut(l.site, "e1")
		if out := j.output(); strings.Count(out, "[mpi: rank lost] mpi: rank lost: the host of rank ") != 4 {
			j.fatal("want all to know")
		}
	})
	t.Run("the launcher is cut off too", func(t *testing.T) {
		t.Parallel()
		l := l.alone(t)
		j := l.play(t, 4, "act pause")
		j.pause()
		j.cut(l.site, "e0")
		j.cut(l.site, "e1")
		start := time.Now()
		j.failsOnce("has not answered for 2s", "TUTTI_HOST_TIMEOUT")
		t.Log("mpiexec ended after", time.Since(start))
	})
}

// Rank 0 usually tells the user, and rank 1 if it cannot.
func TestSilenceOfTheFirstHostIsTold(t *testing.T) {
	each(t, []launcher{srun("srun", "--mpi=pmi2"), inBlocks()}, func(t *testing.T, l launcher) {
		j := l.with("TUTTI_HOST_TIMEOUT=2s").play(t, 4, "act pause")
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
	l.play(t, 1) // skips the test
	manual, err := os.ReadFile(filepath.Join(root, "docs/clusters.md"))
	if err != nil {
		t.Fatal(err)
	}
	script := regexp.MustCompile("#!/bin/bash\n#SBATCH[^`]*").Find(manual)
	const submit = `cd "${SLURM_CONF%/*}" && cp "$0" . && cat >job.sh && sbatch --quiet --wait job.sh; cat lbm.out`
	j := newJob(t, l.site, nil, "sh", "-c", submit, plain.path(t, "lbm"))
	j.Stdin = bytes.NewReader(script)
	j.prints(onGoroutines(t, 1, "lbm", "-steps", "200"))
}

func TestComputingRankIsNotLost(t *testing.T) {
	t.Parallel()
	inBlocks().with("TUTTI_HOST_TIMEOUT=1s", "GOMAXPROCS=1").play(t, 4, "act barrier 2:compute=5s barrier").prints("")
}

func TestAnotherReleaseIsRefusedByName(t *testing.T) {
	ours := plain.path(t, "player")
	binary, err := os.ReadFile(ours)
	if err != nil {
		t.Fatal(err)
	}
	theirs := filepath.Join(scratch, "another-release")
	if err := writeProgram(theirs, bytes.ReplaceAll(binary, []byte("tutti\t(devel)"), []byte("tutti\tv0.99.0"))); err != nil {
		t.Fatal(err)
	}
	each(t, []launcher{tuttiRun, inBlocks(), mpirun("mpirun")}, func(t *testing.T, l launcher) {
		l.play(t, 2, "act barrier : -n 1", theirs, "act barrier").failsOnce(`rank 2 runs Tutti "v0.99.0"`, "the same release")
	})
}

// writeProgram leaves the writing to another process: a file cannot be run while
// a child that was forked at the wrong moment has it open.
func writeProgram(path string, binary []byte) error {
	cmd := exec.Command("install", "/dev/stdin", path)
	cmd.Stdin = bytes.NewReader(binary)
	return cmd.Run()
}
