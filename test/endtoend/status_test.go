//go:build linux

package endtoend

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// stuck leaves rank 1 at work, rank 2 waiting for its message, and the others in a Barrier.
const (
	stuck      = "steps barrier announce 1:sleep=1h 2:send=1,2,8,1 barrier"
	stuckTable = `A job of 4 ranks:
  ranks 0, 3 +Barrier +steps.go:\d+
  rank 1 +running; its latest collective is Barrier +steps.go:\d+
  rank 2 +Recv of 8 uint8 from rank 1, tag 0 +steps.go:\d+
`
)

func (j *job) startStuck() *job {
	j.t.Helper()
	j.t.Cleanup(func() {
		j.destroy()
		_ = j.Wait()
	})
	j.start().await("it runs", func() bool { return strings.Contains(j.out.String(), paused) })
	return j
}

// ask prepares tutti status, for where the job runs.
func (j *job) ask(at *testCluster, pid int) *job {
	return newJob(j.t, at, nil, plain.path(j.t, "tutti"), "status", strconv.Itoa(pid))
}

// awaitStatus asks until the ranks have come to where the pattern says.
func (j *job) awaitStatus(at *testCluster, pid int, pattern string) {
	j.t.Helper()
	want, last := regexp.MustCompile(`\A`+pattern+`\z`), ""
	defer func() {
		if j.t.Failed() {
			j.t.Log("the last answer was:\n" + last)
		}
	}()
	j.await("the status is\n"+pattern, func() bool {
		question := j.ask(at, pid)
		question.status()
		last = question.out.String() + question.err.String()
		return want.MatchString(last)
	})
}

func TestStatusShowsEveryRank(t *testing.T) {
	// Between hosts, the one that asks must be on that of the rank, which here is the first.
	each(t, append(onOneMachine(), inBlocks(), mpirun("mpirun"), throughMPICH()), func(t *testing.T, l launcher) {
		j := l.job(t, 4, stuck).startStuck()
		j.awaitStatus(l.cluster, j.Process.Pid, stuckTable)
		j.awaitStatus(l.cluster, j.rank(1), stuckTable)
	})
}

// Slurm's daemons start the ranks, so srun's own process does not lead to them.
func TestStatusUnderSlurm(t *testing.T) {
	each(t, []launcher{srun("srun", "--mpi=pmi2")}, func(t *testing.T, l launcher) {
		j := l.job(t, 4, stuck).startStuck()
		j.awaitStatus(l.cluster, j.rank(0), stuckTable)
		j.ask(l.cluster, j.Process.Pid).fails("give the PID of any rank")
	})
}

func TestStatusOfGoroutineRanks(t *testing.T) {
	t.Parallel()
	skipUnderRace(t, plain)
	j := newJob(t, nil, []string{"TUTTI_RANKS=4"}, append([]string{plain.path(t, "testprog")}, strings.Fields(stuck)...)...).startStuck()
	j.awaitStatus(nil, j.Process.Pid, stuckTable)
}

func TestStatusLeavesAJobAlone(t *testing.T) {
	t.Parallel()
	j := tuttiRun.job(t, 3, "steps pause alltoall=100000")
	resume := j.pause()
	j.awaitStatus(nil, j.Process.Pid, `(?s)A job of 3 ranks:\n  rank 0 +running.*\n  ranks 1-2 +Barrier .*`)
	if ports := j.loopbackPorts(); len(ports) > 0 {
		t.Errorf("the job listens on the ports %v", ports)
	}
	resume()
	j.prints(paused)
}

func TestAStoppedRankHidesNoOther(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a rank's timeout")
	}
	t.Parallel()
	// In the control tree, rank 1 has ranks below it.
	j := tuttiRun.job(t, 36, "steps barrier announce 1:sleep=1h barrier").startStuck()
	j.awaitStatus(nil, j.Process.Pid, `(?s).*ranks 0, 2-35 +Barrier.*`)
	for rank := range 2 {
		j.must(syscall.Kill(j.rank(rank), syscall.SIGSTOP))
	}
	j.awaitStatus(nil, j.Process.Pid, `A job of 36 ranks:\n  ranks 0-1 +not answering\n  ranks 2-35 +Barrier .*\n`)
	j.ask(nil, j.rank(0)).fails("is stopped", "another rank")
}

func TestStatusNamesRanksThatHaveNotJoined(t *testing.T) {
	t.Parallel()
	j := tuttiRun.job(t, 2, "steps : sleep 1000")
	t.Cleanup(j.destroy)
	j.start().awaitStatus(nil, j.Process.Pid, `A job of 3 ranks, which has not begun:\nThe others wait for rank 2 to call .*\n`)
}

// interrupted is a pattern for all that tutti run prints after a signal.
func interrupted(table string, sig syscall.Signal) string {
	return fmt.Sprintf(`\Atutti: ending the job, .*\n%stutti: the job was ended by signal %d .*\n\z`, table, sig)
}

func TestAnInterruptedJobSaysWhereItStood(t *testing.T) {
	t.Parallel()
	for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM} {
		j := tuttiRun.job(t, 4, stuck).startStuck()
		j.awaitStatus(nil, j.Process.Pid, stuckTable)
		j.must(j.Process.Signal(sig))
		want := interrupted(stuckTable, sig)
		if j.status() != 128+int(sig) || !regexp.MustCompile(want).MatchString(j.err.String()) {
			j.fatal("want " + want)
		}
	}
}

func TestATimeoutSaysWhereTheRanksStoodThoughNobodyReads(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for a timeout that lets the ranks start on a busy machine")
	}
	t.Parallel()
	j := tuttiRun.job(t, 2, "steps 0:lines=100000000 barrier")
	j.Args = slices.Insert(j.Args, 2, "--timeout", "8")
	j.Stdout = nil
	unread, err := j.StdoutPipe()
	j.must(err)
	defer unread.Close()
	if j.fails("  rank 0  running\n  rank 1  Barrier", "some of the ranks' output is lost", "past its timeout of 8s"); j.ProcessState.ExitCode() != 124 {
		j.fatal("want status 124")
	}
}

func TestStatusRefusals(t *testing.T) {
	t.Parallel()
	j := newJob(t, nil, nil, "sleep", "1000").start()
	j.ask(nil, j.Process.Pid).fails(`("sleep")`, "running job", "any rank")
	j.destroy()
	j.status()
	j.ask(nil, 1<<30).fails("there is no process 1073741824")
	j.ask(nil, 0).fails("not the id of a process")
}

func TestOnlyAJobsUserCanAsk(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root, to be two users")
	}
	t.Parallel()
	const owner, other, root = 65534, 65533, 0
	j := tuttiRun.job(t, 4, stuck)
	j.SysProcAttr, j.Dir = as(owner), scratch
	j.startStuck()
	for _, user := range []uint32{owner, other, root} {
		question := j.ask(nil, j.Process.Pid)
		if question.SysProcAttr, question.Dir = as(user), scratch; user != owner {
			question.fails("belongs to user 65534, who alone can ask")
		} else if !strings.HasPrefix(question.output(), "A job of 4 ranks") {
			question.fatal("want the job's status")
		}
	}
}
