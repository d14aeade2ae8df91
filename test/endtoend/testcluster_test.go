//go:build linux

package endtoend

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// A testCluster is a set of network namespaces, cut off from the real network, that a
// script in .ci/cluster brings up. Jobs run in it as the user nobody. It comes up on
// first use, and stays up until it is closed.
type testCluster struct {
	script string
	within []string // runs the rest of a command line

	once    sync.Once
	err     error
	process *exec.Cmd
	hold    io.Closer
	pid     string // of a process inside
	env     []string
}

var (
	isolated = &testCluster{script: "isolated"}
	slurm    = &testCluster{script: "slurm", within: []string{"salloc", "--quiet", "--nodes=2", "--exclusive"}}
	twoHosts = &testCluster{script: "two-hosts"}
)

func closeClusters() {
	for _, c := range []*testCluster{isolated, slurm, twoHosts} {
		c.close()
	}
}

func (c *testCluster) close() {
	if c.hold != nil {
		c.hold.Close()
		_ = c.process.Wait()
	}
}

func (c *testCluster) open() (err error) {
	// The shell prints its environment, since a read of /proc is cut short by an exec.
	const report = `echo $$; env -0; printf '\0'; exec cat`
	c.process = exec.Command(filepath.Join(root, ".ci/cluster", c.script), append(c.within, "sh", "-c", report)...)
	// Launchers read many variables, so a cluster gets the same ones whoever runs the tests.
	c.process.Env = []string{"PATH=" + os.Getenv("PATH")}
	c.process.Stderr = os.Stderr
	if c.hold, err = c.process.StdinPipe(); err != nil {
		return err
	}
	out, err := c.process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := c.process.Start(); err != nil {
		return err
	}
	reader := bufio.NewReader(out)
	if _, err := fmt.Fscanln(reader, &c.pid); err != nil {
		return fmt.Errorf("%s did not come up: %w", c.script, err)
	}
	for {
		variable, err := reader.ReadString(0)
		if err != nil || variable == "\x00" {
			return err
		}
		c.env = append(c.env, strings.TrimSuffix(variable, "\x00"))
	}
}

// command makes a command that runs in the cluster or, on a nil cluster, on this machine.
func (c *testCluster) command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	env := os.Environ()
	if c != nil {
		c.once.Do(func() { c.err = c.open() })
		if c.err != nil {
			t.Fatal(c.err)
		}
		env = c.env
		args = append([]string{"nsenter", "-t", c.pid, "--net", "--uts", "--mount", "--wd=" + scratch, "--setuid=65534", "--setgid=65534"}, args...)
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append([]string(nil), env...)
	return cmd
}
