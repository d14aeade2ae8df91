//go:build linux

package endtoend

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// onBothHosts runs a command as root in the network of each of a cluster's hosts.
func (j *job) onBothHosts(at *testCluster, args ...string) {
	j.t.Helper()
	for _, host := range []string{"10.9.0.1", "10.9.0.2"} {
		pid, err := os.ReadFile("/proc/" + at.pid + "/cwd/" + host)
		j.must(err)
		if out, err := exec.Command("nsenter", append([]string{"-t", strings.TrimSpace(string(pid)), "--net"}, args...)...).CombinedOutput(); err != nil {
			j.fatal(fmt.Sprint(err, string(out)))
		}
	}
}

// drop has both hosts lose the packets that match, as they come in or go out. A sender's
// kernel knows of the second and not of the first, and tries again in different ways.
func (j *job) drop(at *testCluster, hook, match string) (heal func()) {
	j.t.Helper()
	j.onBothHosts(at, "nft", fmt.Sprintf("table inet test { chain loss { type filter hook %s priority 0; %s drop; }; }", hook, match))
	return func() { j.onBothHosts(at, "nft", "delete table inet test") }
}

// reset has both hosts answer the packets that match as if they had no such connection.
func (j *job) reset(at *testCluster, match string) {
	j.t.Helper()
	j.onBothHosts(at, "nft", "table inet test { chain resets { type filter hook input priority 0; tcp flags & rst == 0 "+match+" reject with tcp reset; }; }")
}

var hooks = []string{"input", "output"}

// betweenHosts matches all packets on link e0, which the launcher uses too. onSecondLink
// matches the TCP packets on e1, which only ranks use.
const (
	betweenHosts = "ip saddr 10.9.0.0/24"
	onSecondLink = "ip6 saddr fd00:9::/64 meta l4proto tcp"
)

// portsBetween lists the pairs of ports, in both directions and in nft's syntax, of the
// connections between two ranks on different hosts.
func (j *job) portsBetween(a, b int) (ports []string) {
	const established = "01"
	of := func(rank int) [][]string { return j.socketsOf(j.rank(rank), "tcp") }
	theirs := of(b)
	for _, row := range of(a) {
		if row[3] == established && slices.ContainsFunc(theirs, func(other []string) bool { return other[1] == row[2] && other[2] == row[1] }) {
			var pair []string
			for _, end := range row[1:3] {
				port, _ := strconv.ParseUint(end[len(end)-4:], 16, 16)
				pair = append(pair, strconv.FormatUint(port, 10))
			}
			ports = append(ports, pair[0]+" . "+pair[1], pair[1]+" . "+pair[0])
		}
	}
	if len(ports) == 0 {
		j.fatal(fmt.Sprintf("ranks %d and %d are not connected", a, b))
	}
	return ports
}

// between matches the packets of the connections that two ranks have now.
func (j *job) between(a, b int) string {
	return "tcp sport . tcp dport { " + strings.Join(j.portsBetween(a, b), ", ") + " }"
}

// sideBySide runs tests that mostly wait, however few may run in parallel.
func sideBySide(t *testing.T, tests map[string]func(*testing.T, launcher)) {
	t.Parallel()
	var running sync.WaitGroup
	for name, test := range tests {
		running.Go(func() {
			t.Run(name, func(t *testing.T) { test(t, inBlocks().alone(t).with("TUTTI_INTERFACE=e0")) })
		})
	}
	running.Wait()
}

// TCP tries again after 12.6 s, and next when more than the timeout has passed.
func TestJobSurvivesAPartition(t *testing.T) {
	const length = 18 * time.Second // of a default timeout of 20
	type cut func(*job, *testCluster) (heal func())
	dropping := func(hook string) cut {
		return func(j *job, at *testCluster) func() { return j.drop(at, hook, betweenHosts) }
	}
	ip := func(change, undo string) cut {
		run := func(j *job, at *testCluster, words string) {
			j.must(exec.Command("nsenter", append([]string{"-t", at.pid, "--net", "ip"}, strings.Fields(words)...)...).Run())
		}
		return func(j *job, at *testCluster) func() {
			run(j, at, change)
			return func() { run(j, at, undo) }
		}
	}
	survives := func(cut cut, steps string) func(*testing.T, launcher) {
		return func(t *testing.T, l launcher) {
			j := l.job(t, 4, "steps", steps)
			resume := j.pause()
			heal := cut(j, l.cluster)
			resume()
			time.Sleep(length)
			heal()
			j.prints(paused)
		}
	}
	const streams, connects = "alltoall=1000 pause alltoall=3000000", "announce sleep=3s send=1,3,8,1"
	sideBySide(t, map[string]func(*testing.T, launcher){
		"with long messages under way": survives(dropping("input"), streams),
		"that the sender sees":         survives(dropping("output"), streams),
		"of a link that is down":       survives(ip("link set e0 down", "link set e0 up"), streams),
		"while ranks first connect":    survives(dropping("input"), connects),
		"of a route, while they do":    survives(ip("route add blackhole 10.9.0.2", "route delete blackhole 10.9.0.2"), connects),
		"while the job ends":           survives(dropping("input"), "announce sleep=3s"),
		"beside a network that works": func(t *testing.T, l launcher) {
			survives(dropping("input"), streams)(t, l.with("TUTTI_INTERFACE=e0,e1"))
		},
		"of long packets": func(t *testing.T, l launcher) {
			if _, err := os.Stat("/proc/sys/net/ipv4/tcp_rto_max_ms"); err != nil {
				t.Skip("needs Linux 6.15")
			}
			// Left to itself, TCP would try after 12.6 s and 25.4 s, which is past any limit.
			j := l.with("TUTTI_HOST_TIMEOUT=14500ms").job(t, 4, "steps send=1,3,8,1 pause send=1,3,100000,1")
			resume := j.pause()
			heal := j.drop(l.cluster, "input", betweenHosts+" meta length > 1200")
			resume()
			time.Sleep(14 * time.Second)
			heal()
			j.prints(paused)
		},
		"of one connection": func(t *testing.T, l launcher) {
			j := l.job(t, 4, "steps send=1,3,8,1 pause send=1,3,8,1")
			resume := j.pause()
			heal := j.drop(l.cluster, "input", j.between(1, 3))
			resume()
			time.Sleep(length)
			heal()
			j.prints(paused)
		},
	})
}

var stuckFor = regexp.MustCompile(`has been stuck for (\S+),`)

// isStuck checks that a job names two ranks' connection, having waited between one and two timeouts.
func (j *job) isStuck(a, b int, timeout time.Duration) {
	j.t.Helper()
	start := time.Now()
	j.fails(fmt.Sprintf("mpi: rank lost: the connection between rank %d and rank %d has been stuck", a, b), "MTU")
	j.t.Log("the job ended after", time.Since(start))
	if waited, _ := time.ParseDuration(stuckFor.FindStringSubmatch(j.err.String())[1]); waited < timeout || waited > 2*timeout {
		j.fatal(fmt.Sprint("want it to wait between one and two times ", timeout))
	}
}

func TestStuckConnectionIsNamed(t *testing.T) {
	const timeout = 4 * time.Second
	tests := map[string]func(*testing.T, launcher){}
	for _, hook := range hooks {
		for _, setting := range []string{"TUTTI_ENCRYPT=0", "TUTTI_ENCRYPT=1"} {
			stuck := func(match func(*job) string, a, b int, steps string) func(*testing.T, launcher) {
				return func(t *testing.T, l launcher) {
					j := l.with(setting, fmt.Sprint("TUTTI_HOST_TIMEOUT=", timeout)).job(t, 4, "steps", steps)
					j.onBothHosts(l.cluster, "ip", "link", "set", "e0", "mtu", "9000")
					resume := j.pause()
					j.drop(l.cluster, hook, match(j))
					resume()
					j.isStuck(a, b, timeout)
				}
			}
			long := func(*job) string { return betweenHosts + " meta length > 1500" }
			tests["long packets vanish on "+hook+" with "+setting] = stuck(long, 1, 2, "pause send=2,1,100000,1")
			if setting == "TUTTI_ENCRYPT=1" {
				tests["data go silent on "+hook] = stuck(func(j *job) string { return j.between(1, 3) }, 1, 3, "send=1,3,8,1 pause send=1,3,8,1")
				tests["control goes silent on "+hook] = stuck(func(j *job) string { return j.between(0, 2) }, 0, 2, "announce sleep=1h")
			}
		}
	}
	sideBySide(t, tests)
}

func TestTrueCauseIsTold(t *testing.T) {
	const timeout = "TUTTI_HOST_TIMEOUT=2s"
	tests := map[string]func(*testing.T, launcher){
		"a firewall resets control": func(t *testing.T, l launcher) {
			j := l.with(timeout).job(t, 4, "steps announce sleep=1h")
			j.pause()
			j.reset(l.cluster, j.between(0, 3))
			j.fails("mpi: rank lost: the connection between rank 0 and rank 3 was reset")
		},
		"a firewall resets data": func(t *testing.T, l launcher) {
			j := l.with(timeout).job(t, 4, "steps send=1,3,8,1 pause send=1,3,8,1")
			resume := j.pause()
			j.reset(l.cluster, j.between(1, 3))
			resume()
			j.failsOnce("mpi: rank lost: the connection between rank 1 and rank 3 was reset")
		},
		"the kernel gives up": func(t *testing.T, l launcher) {
			j := l.with("TUTTI_INTERFACE=e1").job(t, 4, "join announce sleep=6s")
			j.onBothHosts(l.cluster, "sh", "-c", "echo 2 >/proc/sys/net/ipv4/tcp_retries2")
			j.pause()
			j.drop(l.cluster, "output", onSecondLink)
			if out := j.output(); strings.Count(out, "has given up its connection") != 4 {
				j.fatal("want every rank to say so")
			}
		},
		"a rank fails during a partition": func(t *testing.T, l launcher) {
			j := l.with("TUTTI_INTERFACE=e1").job(t, 4, "join announce sleep=2s 0:fail=spoilt barrier")
			j.pause()
			heal := j.drop(l.cluster, "input", onSecondLink)
			time.Sleep(5 * time.Second)
			heal()
			if out := j.output(); strings.Count(out, "rank 0: spoilt") != 4 {
				j.fatal("want every rank to say so")
			}
		},
		"two ranks cannot connect": func(t *testing.T, l launcher) {
			j := l.with(timeout).job(t, 4, "steps announce sleep=3s send=1,3,8,1")
			j.pause()
			j.drop(l.cluster, "input", betweenHosts+" tcp flags syn")
			j.failsOnce("rank 1 cannot reach rank 3", "10.9.0.2", "does not answer")
		},
		"a slow reader is not lost": func(t *testing.T, l launcher) {
			l.with(timeout).job(t, 4, "steps send=1,3,8,1 3:sleep=9s send=1,3,100000,300").prints("")
		},
	}
	// One end may give up just before the partition ends, and the other not.
	for _, length := range []time.Duration{2300 * time.Millisecond, 2400 * time.Millisecond, 3 * time.Second} {
		tests[fmt.Sprint("a partition of ", length)] = func(t *testing.T, l launcher) {
			j := l.with(timeout, "TUTTI_INTERFACE=e1").job(t, 4, "join announce sleep=8s barrier")
			j.pause()
			heal := j.drop(l.cluster, "input", onSecondLink)
			time.Sleep(length)
			heal()
			out := j.output()
			survived := length < 3*time.Second && strings.Count(out, "[] <nil>") == 4
			if !survived && (strings.Count(out, "[mpi: rank lost]") != 4 || strings.Contains(out, "process")) {
				j.fatal("want every rank to blame the network")
			}
		}
	}
	sideBySide(t, tests)
}
