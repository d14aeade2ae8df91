//go:build unix && !linux

package launch

import (
	"os/exec"
	"strconv"
	"strings"
)

// orphans are the processes that ranks leave behind in the group that the watchdog
// leads. One that leaves the group cannot be found on this system.
type orphans struct{ watchdog int }

// adopt has nothing to do, since orphans stay in their group.
func (orphans) adopt() {}

// remain reports whether any still runs.
func (o orphans) remain() (bool, error) {
	left, err := o.list()
	return len(left) > 0, err
}

// list gives the group's processes, except the watchdog.
func (o orphans) list() (all []process, err error) {
	out, err := exec.Command("/usr/bin/pgrep", "-l", "-g", strconv.Itoa(o.watchdog)).Output()
	for line := range strings.Lines(string(out)) {
		number, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if pid, err := strconv.Atoi(number); err == nil && pid != o.watchdog {
			all = append(all, process{pid, name})
		}
	}
	return all, err
}

// kill has nothing to do, since the whole group is killed with the watchdog.
func (orphans) kill() {}
