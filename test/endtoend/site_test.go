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

// A site is what a script in .ci/cluster brings up: namespaces with no way out,
// in which jobs run as the user nobody. It stays up for all tests.
type site struct {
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
	isolated = &site{script: "isolated"}
	slurm    = &site{script: "slurm", within: []string{"salloc", "--quiet", "--nodes=2", "--exclusive"}}
	twoHosts = &site{script: "two-hosts"}
)

func closeSites() {
	for _, s := range []*site{isolated, slurm, twoHosts} {
		s.close()
	}
}

func (s *site) close() {
	if s.hold != nil {
		s.hold.Close()
		_ = s.process.Wait()
	}
}

func (s *site) open() (err error) {
	// The shell prints its environment, since a read of /proc is cut short by an exec.
	const report = `echo $$; env -0; printf '\0'; exec cat`
	s.process = exec.Command(filepath.Join(root, ".ci/cluster", s.script), append(s.within, "sh", "-c", report)...)
	// Launchers read many variables, so a site gets the same ones whoever runs the tests.
	s.process.Env = []string{"PATH=" + os.Getenv("PATH")}
	s.process.Stderr = os.Stderr
	if s.hold, err = s.process.StdinPipe(); err != nil {
		return err
	}
	out, err := s.process.StdoutPipe()
	if err != nil {
		return err
	}
	if err := s.process.Start(); err != nil {
		return err
	}
	reader := bufio.NewReader(out)
	if _, err := fmt.Fscanln(reader, &s.pid); err != nil {
		return fmt.Errorf("%s did not come up: %w", s.script, err)
	}
	for {
		variable, err := reader.ReadString(0)
		if err != nil || variable == "\x00" {
			return err
		}
		s.env = append(s.env, strings.TrimSuffix(variable, "\x00"))
	}
}

// command runs at the site, or if that is nil, here.
func (s *site) command(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	env := os.Environ()
	if s != nil {
		s.once.Do(func() { s.err = s.open() })
		if s.err != nil {
			t.Fatal(s.err)
		}
		env = s.env
		args = append([]string{"nsenter", "-t", s.pid, "--net", "--uts", "--mount", "--wd=" + scratch, "--setuid=65534", "--setgid=65534"}, args...)
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append([]string(nil), env...)
	return cmd
}
