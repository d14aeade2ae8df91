//go:build unix

package launch

import (
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// Under a real limit, Go's runtime might be the first to fail, for want of a thread.
func TestAFailedForkNamesTheLimitOnProcesses(t *testing.T) {
	got := new(supervisor).execFailure(command{}, "rank 7 of prog", unix.EAGAIN).Text
	if !strings.Contains(got, "rank 7 of prog") || !strings.Contains(got, "ulimit -u") {
		t.Error(got)
	}
}
