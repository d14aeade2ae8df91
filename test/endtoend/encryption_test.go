//go:build linux

package endtoend

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// confidential is what the player's verbs "confide" and "betray" send.
const confidential = "the results of the trial"

// capture gives the packets on a site's link while run runs.
func capture(t *testing.T, at *site, link string, run func()) string {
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

// shows checks whether a job's messages can be read on a link.
func (j *job) shows(at *site, link string, want bool) {
	j.t.Helper()
	packets := capture(j.t.(*testing.T), at, link, func() { j.prints("") })
	if len(packets) < confided || strings.Contains(packets, confidential) != want {
		j.fatal(fmt.Sprintf("%d bytes were captured; want the messages to show: %v", len(packets), want))
	}
}

// confide sends short and long messages, of at least confided bytes between any two ranks.
const (
	confide  = "act confide=1 confide=12000"
	confided = 12000 * len(confidential)
)

func TestCaptureShowsNothing(t *testing.T) {
	each(t, []launcher{inBlocks(), srun("srun", "--mpi=pmi2", "--nodes=2")}, func(t *testing.T, l launcher) {
		l = l.alone(t).with("TUTTI_INTERFACE=e0")
		l.play(t, 4, confide).shows(l.site, "e0", false)

		inTheClear := l.with("TUTTI_ENCRYPT=0")
		inTheClear.play(t, 4, confide).shows(l.site, "e0", true)
		// An error's text crosses between ranks as control. The launcher would carry it too, if it were printed.
		j := inTheClear.play(t, 4, "quiet 3:betray barrier")
		if strings.Contains(capture(t, l.site, "e0", func() { j.prints(strings.Repeat("failed\n", 4)) }), confidential) {
			j.fatal("its error can be read")
		}
	})
}

func TestRanksThatDifferEncrypt(t *testing.T) {
	t.Parallel()
	l := inBlocks().alone(t).with("TUTTI_INTERFACE=e0", "TUTTI_ENCRYPT=0")
	for _, last := range []string{"TUTTI_ENCRYPT=1", "TUTTI_ENCRYPT="} {
		l.play(t, 3, confide, ": -n 1 env", last, plain.path(t, "player"), confide).shows(l.site, "e0", false)
	}
}

func TestOneHostEncryptsOnlyIfAsked(t *testing.T) {
	t.Parallel()
	l := hydra("one-host", "10.9.0.1").alone(t).with("TUTTI_TRANSPORT=tcp")
	l.play(t, 2, confide).shows(l.site, "lo", true)
	l.with("TUTTI_ENCRYPT=1").play(t, 2, confide).shows(l.site, "lo", false)
}

func TestLibraryIsLeftOutIfAskedToEncrypt(t *testing.T) {
	t.Parallel()
	l := throughMPICH().alone(t).with("TUTTI_INTERFACE=e0", "TUTTI_ENCRYPT=1")
	l.play(t, 4, confide).shows(l.site, "e0", false)
}

func TestChangedByteIsAnError(t *testing.T) {
	each(t, []launcher{tuttiRun.with("TUTTI_TRANSPORT=tcp", "TUTTI_ENCRYPT=1"), roundRobin().with("TUTTI_INTERFACE=e0")}, func(t *testing.T, l launcher) {
		l.play(t, 2, "-flip 100000000", confide).prints("")
		for _, at := range []int{5000, 20_000, 250_000} {
			j := l.play(t, 2, fmt.Sprint("-flip ", at), confide)
			if j.failsOnce("mpi: rank lost: data between rank 0 and rank 1 were altered on the way"); strings.Contains(j.out.String(), "wrong") {
				j.fatal("wrong bytes were used")
			}
		}
	})
}

// Only notes of control cross here: the answers of a rank that sleeps, and its heartbeats.
func TestChangedByteOfControlIsAnError(t *testing.T) {
	t.Parallel()
	roundRobin().with("TUTTI_INTERFACE=e0", "TUTTI_HOST_TIMEOUT=2s").play(t, 2, "-flip 1500 act sleep=1h").
		fails("mpi: rank lost: data between rank 0 and rank 1 were altered on the way")
}
