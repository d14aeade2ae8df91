package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// measure builds every program, and then takes turns among them.
func (s scenario) measure(rounds int) (*results, error) {
	root, err := filepath.Abs("../..")
	if err != nil {
		return nil, err
	}
	out, err := os.MkdirTemp("", "tutti-bench")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	if err := os.Chmod(out, 0o755); err != nil {
		return nil, err
	}
	contestants := slices.Concat(s.libraries, s.modes)
	for _, who := range contestants {
		for _, step := range buildSteps(who, out) {
			if _, err := output(root, step); err != nil {
				return nil, err
			}
		}
	}

	r := &results{scenario: s, best: map[string]map[row]float64{}}
	work := append([]string{strings.Replace(s.rows, "forces", "forces,forces-packed", 1)}, s.sizes...)
	for round := range rounds {
		fmt.Fprintf(os.Stderr, "round %d of %d\r", round+1, rounds)
		for _, who := range contestants {
			argv := slices.Concat(s.command(who, out), work)
			if os.Geteuid() == 0 { // the C launchers open ports, and are not made for root
				argv = slices.Insert(argv, 0, filepath.Join(root, ".ci/cluster/isolated"))
			}
			text, err := output(out, argv)
			if err == nil {
				err = r.add(who, text)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return r, nil
}

func prefixOf(library string) string { return filepath.Join(os.TempDir(), "tutti-peers", library) }

func buildSteps(who, out string) (steps [][]string) {
	compile := []string{"-O3", "-march=native", "bench/c/peer.c", "-o", filepath.Join(out, who)}
	launcher := []string{"go", "build", "-o", out, "./cmd/tutti", "./bench/twin"}
	switch who {
	case "goroutines", "processes":
		return [][]string{launcher}
	case "c": // the library goes where any user can read it
		return [][]string{launcher, slices.Concat([]string{"sh", "-c", `GOCACHE=$(go env GOCACHE) XDG_CACHE_HOME=$0/cache "$0/tutti" cc "$@"`, out}, compile)}
	}
	prefix := prefixOf(who)
	if _, err := os.Stat(prefix + "/include/mpi.h"); err != nil {
		steps = append(steps, []string{"micromamba", "create", "-y", "-q", "-p", prefix, "-c", "conda-forge", who})
	}
	return append(steps, slices.Concat([]string{"gcc", "-I" + prefix + "/include"}, compile, []string{"-L" + prefix + "/lib", "-Wl,-rpath," + prefix + "/lib", "-lmpi"}))
}

func (s scenario) command(who, out string) []string {
	n, program, twin := strconv.Itoa(s.ranks), filepath.Join(out, who), filepath.Join(out, "twin")
	btl, transport := "self,sm", "auto"
	if s.tcp {
		btl, transport = "self,tcp", "tcp"
	}
	switch who {
	case "openmpi":
		return []string{
			prefixOf(who) + "/bin/mpirun", "--oversubscribe", "--mca", "pml", "ob1",
			"--mca", "btl", btl, "--mca", "btl_tcp_if_include", "lo", "-n", n, program,
		}
	case "mpich":
		return []string{
			"env", "UCX_TLS=self,sm", prefixOf(who) + "/bin/mpiexec",
			"-launcher", "fork", "-hosts", "127.0.0.1", "-bind-to", "core", "-n", n, program,
		}
	case "goroutines":
		return []string{"env", "TUTTI_RANKS=" + n, twin}
	case "processes":
		program = twin
	}
	return []string{"env", "TUTTI_TRANSPORT=" + transport, filepath.Join(out, "tutti"), "run", "-n", n, program}
}

func output(dir string, argv []string) (string, error) {
	command := exec.Command(argv[0], argv[1:]...)
	command.Dir, command.Stderr = dir, os.Stderr
	text, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w", strings.Join(argv, " "), err)
	}
	return string(text), nil
}
