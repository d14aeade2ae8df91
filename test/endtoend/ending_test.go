//go:build linux

package endtoend

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRanksThatLeftFinishTheirWork(t *testing.T) {
	each(t, onOneMachine(), func(t *testing.T, l launcher) {
		j := l.job(t, 3, "after 2:exit=3 0:sleep=1s 0:lines=1")
		if j.status() != 3 || j.out.String() != "rank 0 line 0 end\n" || !strings.HasSuffix(j.err.String(), "tutti: rank 2 exited with status 3\n") {
			j.fatal("want rank 0's line, and rank 2's status")
		}
	})
}

// Join waits for its rank's body, which here never returns on rank 0.
func TestAFailedJobEndsThoughItsRanksFinalize(t *testing.T) {
	t.Parallel()
	j := tuttiRun.job(t, 2, "join 0:sleep=1h 1:fail=spoilt")
	j.Args = append(j.Args[:4:4], "sh", "-c", strings.Join(j.Args[4:], " ")+"; exit 3")
	stays := j.start().rank(0)
	j.endsWith(3, fmt.Sprintf("tutti: the job has failed; killing the ranks' children, whose work may be incomplete: \"testprog\" (pid %d)\n"+
		"tutti: rank 1 exited with status 3\n", stays))
}

func TestARanksChildWritesAWholeFile(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "out")
	j := newJob(t, nil, nil, plain.path(t, "tutti"), "run", "-n", "1", "bash", "-c", `echo whole > >(exec >"$0" 2>&-; sleep 1; cat)`, path)
	status := j.status()
	if text, err := os.ReadFile(path); status != 0 || string(text) != "whole\n" {
		t.Errorf("status %d, and the file holds %q (%v)", status, text, err)
	}
}
