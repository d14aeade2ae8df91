//go:build unix

package launch

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"
)

// build compiles Go files or a package, and returns the executable's path. It builds
// each source only once in a job.
func (s *supervisor) build(source []string) (string, error) {
	what := strings.Join(source, " ")
	if path, ok := s.built[what]; ok {
		return path, nil
	}
	path, err := s.compile(source)
	switch {
	case s.interrupted:
		return "", s.result.err()
	case err != nil && isImportPath(source[0]):
		return "", failure(StatusNotFound, "cannot run %s: it is no file, and no Go package that builds (%v)", what, err)
	case err != nil:
		return "", failure(statusFailed, "cannot build %s: %v", what, err)
	}
	s.built[what] = path
	return path, nil
}

func (s *supervisor) compile(source []string) (string, error) {
	temp, err := s.watchdog.tempDir()
	if err != nil {
		return "", err
	}
	bin, err := os.MkdirTemp(temp, "bin")
	if err != nil {
		return "", err
	}
	// Like go run, it leaves out the version control stamp, which costs time and can fail.
	args := []string{"build", "-buildvcs=false", "-o", bin + "/", "--"}
	if strings.Contains(source[0], "@") && notGoFile(source[0]) && isImportPath(source[0]) {
		args = []string{"install", "--"} // build takes no version
	}
	compiler := exec.Command("go", append(args, source...)...)
	compiler.Env = append(os.Environ(), "GOBIN="+bin, "GOTMPDIR="+temp, "TMPDIR="+temp)
	compiler.Stdout, compiler.Stderr = os.Stderr, os.Stderr
	compiler.SysProcAttr = inProcessGroup(s.watchdog.group)
	if err := compiler.Start(); err != nil {
		return "", err
	}
	if err := s.awaitCompiler(compiler); err != nil {
		return "", err
	}
	built, err := os.ReadDir(bin)
	if err != nil || len(built) != 1 {
		return "", errors.New("it is not one main package")
	}
	return filepath.Join(bin, built[0].Name()), nil
}

func (s *supervisor) awaitCompiler(compiler *exec.Cmd) error {
	done := make(chan error)
	go func() { done <- compiler.Wait() }()
	for {
		select {
		case err := <-done:
			return err
		case sig := <-s.signals:
			s.forwardSignal(sig.(unix.Signal))
		case <-s.deadline:
			_ = compiler.Process.Kill()
		}
	}
}
