//go:build linux

package endtoend

import (
	"bytes"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// sockets are the job's own rows in one of the tables of /proc/net.
func (j *job) sockets(table string) (rows [][]string) {
	for _, pid := range j.processes() {
		rows = append(rows, j.socketsOf(pid, table)...)
	}
	return rows
}

func (j *job) socketsOf(pid int, table string) (rows [][]string) {
	inodeColumn := 9
	if table == "unix" {
		inodeColumn = 6
	}
	all := j.table(proc(pid, "net/"+table))
	descriptors, _ := filepath.Glob(proc(pid, "fd/*"))
	for _, descriptor := range descriptors {
		target, _ := os.Readlink(descriptor)
		if i := slices.IndexFunc(all, func(row []string) bool { return target == "socket:["+row[inodeColumn]+"]" }); i >= 0 {
			rows = append(rows, all[i])
		}
	}
	return rows
}

// loopbackPorts are those at which the job listens. It must have no socket on
// any other address.
func (j *job) loopbackPorts() (ports []string) {
	const loopback, listening = "0100007F:", "0A"
	for _, table := range []string{"tcp", "tcp6", "udp", "udp6"} {
		if _, err := os.Stat("/proc/net/" + table); err != nil {
			continue
		}
		for _, row := range j.sockets(table) {
			hex, local := strings.CutPrefix(row[1], loopback)
			if !local {
				j.fatal("it has a socket on the network: " + strings.Join(row, " "))
			}
			if port, _ := strconv.ParseUint(hex, 16, 16); row[3] == listening {
				ports = append(ports, strconv.FormatUint(port, 10))
			}
		}
	}
	return ports
}

func TestOneHostOpensNoPort(t *testing.T) {
	t.Parallel()
	j := tuttiRun.job(t, 4, "steps alltoall=8 pause")
	resume := j.pause()
	if ports := j.loopbackPorts(); len(ports) > 0 {
		t.Errorf("the job listens on the ports %v", ports)
	}
	resume()
	j.prints(paused)
}

func TestUnauthenticatedPeersOnLoopbackCostNothing(t *testing.T) {
	t.Parallel()
	const ranks = 6 // a Barrier leaves some of them to connect later
	j := tuttiRun.with("TUTTI_TRANSPORT=tcp").job(t, ranks, "steps pause alltoall=100000")
	resume := j.pause()
	ports := j.loopbackPorts()
	if len(ports) != ranks {
		t.Errorf("the job listens on the ports %v, want one for each rank", ports)
	}
	for _, port := range ports {
		for _, words := range [][]byte{nil, []byte("GET / HTTP/1.1\r\n\r\n"), bytes.Repeat([]byte{0xff}, 1000)} {
			conn, err := net.Dial("tcp", "127.0.0.1:"+port)
			j.must(err)
			defer conn.Close()
			_, err = conn.Write(words)
			j.must(err)
		}
	}
	resume()
	j.prints(paused)
}

func as(user uint32) *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: user, Gid: user}}
}

func TestAnotherUserIsKeptOut(t *testing.T) {
	if os.Geteuid() != 0 {
		t.Skip("needs root, to be two users")
	}
	t.Parallel()
	const owner, other = 65534, 65533
	j := tuttiRun.job(t, 3, "steps pause alltoall=100000")
	j.SysProcAttr, j.Dir = as(owner), scratch
	resume := j.pause()

	var sockets []string
	for _, row := range j.sockets("unix") {
		if len(row) > 7 && !slices.Contains(sockets, row[7]) {
			sockets = append(sockets, row[7])
		}
	}
	if len(sockets) != 3+4 {
		t.Errorf("the job has the local sockets %q, want one for each rank, and one for tutti status in each rank and the launcher", sockets)
	}
	for _, path := range append(sockets, proc(j.rank(0), "mem"), proc(j.rank(0), "map_files"), proc(j.rank(0), "fd")) {
		for user, admitted := range map[uint32]bool{owner: true, other: false} {
			connect := exec.Command(plain.path(t, "testprog"), "connect", path)
			connect.SysProcAttr, connect.Dir = as(user), scratch
			// Some systems keep even the owner out of a process's memory.
			mayFail := !admitted || strings.HasSuffix(path, "/mem")
			if out, err := connect.CombinedOutput(); err == nil && !admitted || err != nil && !mayFail {
				t.Errorf("user %d at %s: %v %s", user, path, err, out)
			}
		}
	}
	resume()
	j.prints(paused)
}
