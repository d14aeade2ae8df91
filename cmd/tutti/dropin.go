package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

func dropInCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "drop-in PROGRAM [ARG...]",
		Short: "Run a program that was built for another MPI on Tutti, as one rank under any launcher",
		Long: `Run a program that was built for another MPI on Tutti, as one rank under any launcher.

The program, and whatever it starts, gets Tutti's library in place of one with
MPICH's ABI or the standard one. On one machine, use tutti run --drop-in.`,
		Example:               "  srun --mpi=pmi2 tutti drop-in ./solver",
		Args:                  cobra.MinimumNArgs(1),
		DisableFlagsInUseLine: true,
		RunE:                  func(_ *cobra.Command, args []string) error { return becomeProgram(args) },
	}
	command.Flags().SetInterspersed(false) // the flags after the program are its own
	return command
}

// becomeProgram returns only with an error. The process stays the one that the launcher has started.
func becomeProgram(args []string) error {
	audit, err := findAudit()
	if err != nil {
		return err
	}
	path, err := exec.LookPath(args[0])
	if err != nil {
		return &launch.Failure{Status: launch.StatusNotFound, Text: err.Error()}
	}
	for _, variable := range dropInVariables(audit, os.Environ()) {
		name, value, _ := strings.Cut(variable, "=")
		if err := os.Setenv(name, value); err != nil {
			return err
		}
	}
	return &launch.Failure{Status: launch.StatusCannotRun, Text: fmt.Sprintf("cannot run %q: %v", args[0], syscall.Exec(path, args, os.Environ()))}
}

func (o *options) dropIn() error {
	audit, err := findAudit()
	for i, p := range o.Programs {
		o.Programs[i].Env = slices.Concat(p.Env, dropInVariables(audit, slices.Concat(os.Environ(), p.Env)))
	}
	return err
}

// findAudit returns the path of the library that redirects the loader.
func findAudit() (string, error) {
	var prefix string
	library, err := newLocator()
	if err == nil {
		prefix, err = library.find()
	}
	if err != nil {
		return "", &launch.Failure{Status: 1, Text: err.Error()}
	}
	// The loader would only warn of either, and run the program on its own MPI.
	if !exists(prefix, auditFile) || !exists(prefix, mpichFile) {
		return "", &launch.Failure{Status: 1, Text: fmt.Sprintf("%s lacks %s or %s. Install Tutti again", prefix, auditFile, mpichFile)}
	} else if strings.Contains(prefix, ":") {
		return "", &launch.Failure{Status: 1, Text: fmt.Sprintf("the loader cannot take a path with a colon, such as %s. Move Tutti", prefix)}
	}
	return filepath.Join(prefix, auditFile), nil
}

// roomForThreadLocals is needed because under LD_AUDIT the loader sizes the threads' own storage before it has seen
// the program's libraries. Without more room than its default, jemalloc for one cannot be loaded.
const roomForThreadLocals = "glibc.rtld.optional_static_tls=8192"

// dropInVariables are to be set on top of an environment. They keep what that has, and its own tunables win.
func dropInVariables(audit string, environment []string) []string {
	prepend := func(name, first string) string {
		rest := slices.DeleteFunc(strings.Split(valueIn(environment, name), ":"), func(item string) bool { return item == "" || item == first })
		return name + "=" + strings.Join(append([]string{first}, rest...), ":")
	}
	return []string{prepend("LD_AUDIT", audit), prepend("GLIBC_TUNABLES", roomForThreadLocals)}
}
