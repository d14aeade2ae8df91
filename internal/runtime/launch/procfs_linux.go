package launch

import (
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// A procStatus is a part of /proc/PID/status.
type procStatus struct {
	name    string
	stopped bool  // by a signal or a debugger
	user    int   // the effective one
	parent  int   // in the PID namespace of /proc
	pids    []int // in that namespace, and then in each one nested in it
}

func (p procStatus) dir() string { return "/proc/" + strconv.Itoa(p.pids[0]) }

// descendants lists the descendants of the calling process, parents first, leaving out
// the child except. /proc may belong to an outer PID namespace, as under unshare -pf.
// Its numbers then mean other processes to the caller, so they are translated.
func descendants(proc fs.FS, caller, except int) ([]process, error) {
	self := readStatus(proc, "self")
	below, err := self.descendants(proc)
	if err != nil {
		return nil, err
	}
	depth := len(self.pids) - 1
	if depth < 0 || self.pids[depth] != caller {
		return nil, errors.New("/proc does not show the launcher")
	}
	var all []process
	for _, p := range below {
		if len(p.pids) > depth && p.pids[depth] != except {
			all = append(all, process{p.pids[depth], p.name})
		}
	}
	return all, nil
}

// descendants lists those of p, parents first. A process that is gone or hidden has none.
func (p procStatus) descendants(proc fs.FS) ([]procStatus, error) {
	entries, err := fs.ReadDir(proc, ".")
	if err != nil {
		return nil, fmt.Errorf("cannot read /proc: %w", err)
	}
	if len(p.pids) == 0 {
		return nil, nil
	}
	children := map[int][]procStatus{}
	for _, entry := range entries {
		if _, err := strconv.Atoi(entry.Name()); err != nil {
			continue
		}
		if child := readStatus(proc, entry.Name()); len(child.pids) > 0 {
			children[child.parent] = append(children[child.parent], child)
		}
	}
	all := children[p.pids[0]]
	for i := 0; i < len(all); i++ {
		all = append(all, children[all[i].pids[0]]...)
	}
	return all, nil
}

// readStatus gives no pids for a process that is gone or hidden.
func readStatus(proc fs.FS, dir string) (p procStatus) {
	text, _ := fs.ReadFile(proc, dir+"/status")
	for line := range strings.SplitSeq(string(text), "\n") {
		switch key, value, _ := strings.Cut(line, ":\t"); key {
		case "Name":
			p.name = value
		case "State":
			p.stopped = strings.HasPrefix(value, "T") || strings.HasPrefix(value, "t")
		case "Uid":
			_, _ = fmt.Sscan(value, new(int), &p.user) // the kernel always gives four numbers
		case "PPid":
			p.parent, _ = strconv.Atoi(value)
		case "Pid", "NSpid": // the second is missing from a kernel without PID namespaces
			p.pids = nil
			for field := range strings.FieldsSeq(value) {
				// A process that is being reaped has the number 0, which kill(2) takes for a whole group.
				if pid, _ := strconv.Atoi(field); pid > 0 {
					p.pids = append(p.pids, pid)
				}
			}
		}
	}
	return p
}
