package launch

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// orphans are the processes that ranks leave behind, in any group or session. The
// launcher becomes their parent.
type orphans struct {
	// spared are the children from before the ranks: the keeper, and those that a
	// shell leaves, as in tutti run prog > >(tee log).
	spared []int
}

func adoptOrphans(int) *orphans {
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	return &orphans{spared: new(orphans).adopted()}
}

// adopted lists those that are the launcher's own children. One that has exited
// is listed until it is reaped, so a fork and an exit cannot hide a process.
func (o *orphans) adopted() []int {
	return slices.DeleteFunc(allPids(), func(pid int) bool {
		const peek = unix.WEXITED | unix.WNOHANG | unix.WNOWAIT // only a child can be waited for
		return slices.Contains(o.spared, pid) || unix.Waitid(unix.P_PID, pid, new(unix.Siginfo), peek, nil) != nil
	})
}

// list gives the orphans and their descendants.
func (o *orphans) list() ([]process, error) {
	pids := o.adopted()
	if len(pids) == 0 {
		return nil, nil
	}
	names, children := map[int]string{}, map[int][]int{}
	for _, pid := range allPids() {
		if name, parent, ok := readStat(pid); ok {
			names[pid], children[parent] = name, append(children[parent], pid)
		}
	}
	var all []process
	for i := 0; i < len(pids); i++ {
		pid := pids[i]
		all, pids = append(all, process{pid, names[pid]}), append(pids, children[pid]...)
	}
	return all, nil
}

func (o *orphans) kill() {
	for more := true; more; { // each death may hand over more orphans
		more = false
		for _, pid := range o.adopted() {
			if unix.Kill(pid, unix.SIGKILL) == nil {
				_, _ = unix.Wait4(pid, nil, 0, nil)
				more = true
			}
		}
	}
}

func allPids() (pids []int) {
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}

// readStat parses "PID (NAME) STATE PARENT ...", in which NAME may be any text.
func readStat(pid int) (name string, parent int, ok bool) {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)) // the process may be gone
	_, rest, _ := strings.Cut(string(stat), "(")
	end := strings.LastIndexByte(rest, ')')
	if end < 0 {
		return "", 0, false
	}
	_, err := fmt.Sscan(rest[end+1:], new(string), &parent)
	return rest[:end], parent, err == nil
}
