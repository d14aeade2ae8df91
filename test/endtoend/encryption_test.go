//go:build linux

package endtoend

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// secret is what the test program's verbs "secret" and "fail-with-secret" send.
const secret = "the results of the trial"

// capture gives the packets on a cluster's link while run runs.
func capture(t *testing.T, at *testCluster, link string, run func()) string {
	t.Helper()
	tcpdump := newJob(t, nil, nil, "nsenter", "-t", at.pid, "--net", "tcpdump", "-i", link, "-Z", "root", "-B", "65536", "--immediate-mode", "-U", "-w", "-")
	t.Cleanup(tcpdump.destroy)
	tcpdump.start().await("tcpdump listens", func() bool { return strings.Contains(tcpdump.err.String(), "listening on") })
	run()

	// Packets are captured in order, so once this one is there, all are.
	const last = "the end of the capture"
	to := map[string]string{"e0": "10.9.0.2", "lo": "127.0.0.1"}[link]
	tcpdump.must(exec.Command("nsenter", "-t", at.pid, "--net", "bash", "-c", fmt.Sprintf("echo %s >/dev/udp/%s/9", last, to)).Run())
	tcpdump.await("the capture is complete", func() bool { return strings.Contains(tcpdump.out.String(), last) })
	tcpdump.must(tcpdump.Process.Signal(syscall.SIGINT))
	if tcpdump.status(); !strings.Contains(tcpdump.err.String(), "\n0 packets dropped by kernel") {
		t.Fatal(tcpdump.err.String())
	}
	return tcpdump.out.String()
}

// shows runs a job, and checks whether a job's messages can be read on a link.
func (j *job) shows(at *testCluster, link string, want bool) {
	j.t.Helper()
	packets := capture(j.t.(*testing.T), at, link, func() { j.prints("") })
	if len(packets) < secretBytes || strings.Contains(packets, secret) != want {
		j.fatal(fmt.Sprintf("%d bytes were captured; want the messages to show: %v", len(packets), want))
	}
}

// sendSecrets sends short and long messages, of at least secretBytes bytes between any two ranks.
const (
	sendSecrets = "steps secret=1 secret=12000"
	secretBytes = 12000 * len(secret)
)

func TestCaptureShowsNothing(t *testing.T) {
	each(t, []launcher{inBlocks(), srun("srun", "--mpi=pmi2", "--nodes=2")}, func(t *testing.T, l launcher) {
		l = l.alone(t).with("TUTTI_INTERFACE=e0")
		l.job(t, 4, sendSecrets).shows(l.cluster, "e0", false)

		inTheClear := l.with("TUTTI_ENCRYPT=0")
		inTheClear.job(t, 4, sendSecrets).shows(l.cluster, "e0", true)
		// An error's text crosses between ranks in a control message. The launcher would carry it too, if it were printed.
		j := inTheClear.job(t, 4, "quiet 3:fail-with-secret barrier")
		if strings.Contains(capture(t, l.cluster, "e0", func() { j.prints(strings.Repeat("failed\n", 4)) }), secret) {
			j.fatal("its error can be read")
		}
	})
}

func TestRanksThatDifferEncrypt(t *testing.T) {
	t.Parallel()
	l := inBlocks().alone(t).with("TUTTI_INTERFACE=e0", "TUTTI_ENCRYPT=0")
	for _, last := range []string{"TUTTI_ENCRYPT=1", "TUTTI_ENCRYPT="} {
		l.job(t, 3, sendSecrets, ": -n 1 env", last, plain.path(t, "testprog"), sendSecrets).shows(l.cluster, "e0", false)
	}
}

func TestOneHostEncryptsOnlyIfAsked(t *testing.T) {
	t.Parallel()
	l := hydra("one-host", "10.9.0.1").alone(t).with("TUTTI_TRANSPORT=tcp")
	l.job(t, 2, sendSecrets).shows(l.cluster, "lo", true)
	l.with("TUTTI_ENCRYPT=1").job(t, 2, sendSecrets).shows(l.cluster, "lo", false)
}

func TestLibraryIsLeftOutIfAskedToEncrypt(t *testing.T) {
	t.Parallel()
	l := throughMPICH().alone(t).with("TUTTI_INTERFACE=e0", "TUTTI_ENCRYPT=1")
	l.job(t, 4, sendSecrets).shows(l.cluster, "e0", false)
}

func TestChangedByteIsAnError(t *testing.T) {
	each(t, []launcher{tuttiRun.with("TUTTI_TRANSPORT=tcp", "TUTTI_ENCRYPT=1"), roundRobin().with("TUTTI_INTERFACE=e0")}, func(t *testing.T, l launcher) {
		l.job(t, 2, "-flip 100000000", sendSecrets).prints("")
		for _, at := range []int{5000, 20_000, 250_000} {
			j := l.job(t, 2, fmt.Sprint("-flip ", at), sendSecrets)
			if j.failsOnce("mpi: rank lost: data between rank 0 and rank 1 were altered on the way"); strings.Contains(j.out.String(), "wrong") {
				j.fatal("wrong bytes were used")
			}
		}
	})
}

// Only control messages cross here: the answers of a rank that sleeps, and its heartbeats.
func TestChangedByteOfControlIsAnError(t *testing.T) {
	t.Parallel()
	roundRobin().with("TUTTI_INTERFACE=e0", "TUTTI_HOST_TIMEOUT=2s").job(t, 2, "-flip 1500 steps sleep=1h").
		fails("mpi: rank lost: data between rank 0 and rank 1 were altered on the way")
}
