package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// root is the project's folder, seen from this program's.
const root = "../.."

// measure builds every program, and then takes turns among them.
func (s scenario) measure() (*results, error) {
	out, err := os.MkdirTemp("", "tutti-bench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	for _, who := range s.contestants() {
		if err := who.build(out); err != nil {
			return nil, err
		}
	}
	if err := runInRoot("chmod", "-R", "a+rX", out); err != nil {
		return nil, err
	}

	if err := os.Chmod(out, os.ModeSticky|0o777); err != nil { // for the rows that write a file
		return nil, err
	}

	r := newResults(s)
	for round := range s.rounds {
		start := time.Now()
		for _, who := range s.contestants() {
			text, err := runJob(out, who.command(s, out))
			if err != nil {
				return nil, err
			}
			if err := r.add(who, text); err != nil {
				return nil, err
			}
		}
		fmt.Fprintf(os.Stderr, "round %d of %d took %.1f s\n", round+1, s.rounds, time.Since(start).Seconds())
	}
	return r, nil
}

// runJob gives a job five minutes, so that one that hangs cannot spin for ever.
func runJob(dir string, argv []string) (string, error) {
	argv = slices.Concat([]string{"timeout", "--verbose", "--kill-after=2", "300"}, argv)
	if os.Geteuid() == 0 { // the C launchers open ports, and are not made for root
		isolated, err := filepath.Abs(filepath.Join(root, ".ci/cluster/isolated"))
		if err != nil {
			return "", err
		}
		argv = slices.Insert(argv, 0, isolated)
	}
	return output(dir, argv...)
}

func runInRoot(argv ...string) error {
	_, err := output(root, argv...)
	return err
}

func output(dir string, argv ...string) (string, error) {
	command := exec.Command(argv[0], argv[1:]...)
	command.Dir, command.Stderr = dir, os.Stderr
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", strings.Join(argv, " "), err)
	}
	return string(text), nil
}
