//go:build linux

package endtoend

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// under has a shell run commands before it starts the words of j's command line from the given one on.
func (j *job) under(commands string, from int) *job {
	if j.Args = slices.Insert(j.Args, from, "sh", "-c", commands+`; exec "$@"`, "sh"); from == 0 {
		j.Path = "/bin/sh"
	}
	return j
}

func TestTheLauncherNamesALimitOnFilesThatWillDo(t *testing.T) {
	t.Parallel()
	// The first limit is reached before any rank starts.
	for _, limit := range []string{"12", "20", "40"} {
		j := tuttiRun.job(t, 12, "steps alltoall=8").under("ulimit -n "+limit, 0)
		j.failsOnce("cannot start the job", "ulimit -n, is "+limit)
		advice := regexp.MustCompile(`Raise it to (\d+)`).FindStringSubmatch(j.err.String())
		if advice == nil {
			j.fatal("it gives no limit")
		}
		tuttiRun.job(t, 12, "steps alltoall=8").under("ulimit -n "+advice[1], 0).prints("")
	}
}

func TestRanksNameTheirLimitOnFiles(t *testing.T) {
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		const program = 4 // its place in the command line
		j := l.job(t, 12, "steps alltoall=8").under("ulimit -n 20", program)
		if j.fails("too many open files", "ulimit -n, is 20"); strings.Contains(j.err.String(), "TUTTI_") {
			j.fatal("it gives advice that cannot help")
		}
	})
}

// Rank 0 has room for its control connections, but not for one more from each rank.
func TestARankThatCannotAcceptSaysSo(t *testing.T) {
	t.Parallel()
	steps := []string{"steps"}
	for from := 1; from < 20; from++ {
		steps = append(steps, fmt.Sprintf("send=%d,0,8,1", from))
	}
	j := tuttiRun.with("TUTTI_TRANSPORT=tcp").job(t, 20, strings.Join(steps, " ")).under("[ $PMI_RANK != 0 ] || ulimit -n 45", 4)
	t.Cleanup(j.destroy)
	j.start().await("it names the limit", func() bool { return strings.Contains(j.err.String(), "ulimit -n, is 45") })
}
