//go:build unix && !linux

package launch

import (
	"os/exec"
	"strconv"
	"strings"
)

// orphans are the processes that ranks leave behind in the job's group. One that
// leaves the group cannot be found here.
type orphans struct{ group int }

func adoptOrphans(group int) *orphans { return &orphans{group} }

// list leaves out the keeper, which leads the group.
func (o *orphans) list() (all []process, err error) {
	out, err := exec.Command("/usr/bin/pgrep", "-l", "-g", strconv.Itoa(o.group)).Output()
	for line := range strings.Lines(string(out)) {
		number, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		if pid, err := strconv.Atoi(number); err == nil && pid != o.group {
			all = append(all, process{pid, name})
		}
	}
	return all, err
}

// kill has nothing to do, since the group ends with its keeper.
func (*orphans) kill() {}
