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
	name   string
	parent int   // in the PID namespace of /proc
	pids   []int // in that namespace, and then in each one nested in it
}

// descendants lists the descendants of the calling process, parents first, leaving out
// the child except. /proc may belong to an outer PID namespace, as under unshare -pf.
// Its numbers then mean other processes to the caller, so they are translated.
func descendants(proc fs.FS, caller, except int) ([]process, error) {
	entries, err := fs.ReadDir(proc, ".")
	if err != nil {
		return nil, fmt.Errorf("cannot read /proc: %w", err)
	}
	self := readStatus(proc, "self")
	depth := len(self.pids) - 1
	if depth < 0 || self.pids[depth] != caller {
		return nil, errors.New("/proc does not show the launcher")
	}
	children := map[int][]procStatus{}
	for _, entry := range entries {
		if _, err := strconv.Atoi(entry.Name()); err != nil {
			continue
		}
		if p := readStatus(proc, entry.Name()); len(p.pids) > depth && p.pids[depth] != except {
			children[p.parent] = append(children[p.parent], p)
		}
	}
	var all []process
	for queue := children[self.pids[0]]; len(queue) > 0; queue = queue[1:] {
		p := queue[0]
		all, queue = append(all, process{p.pids[depth], p.name}), append(queue, children[p.pids[0]]...)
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
