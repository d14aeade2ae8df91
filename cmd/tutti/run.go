package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tutti-mpi/tutti/internal/diag/outfile"
	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

func runCommand(name string) *cobra.Command {
	command := &cobra.Command{
		Use:   name + " [flags] PROGRAM [ARG...] [: [flags] PROGRAM [ARG...]]...",
		Short: "Run a program as the ranks of one job on this machine",
		Long: `Run a program as the ranks of one job on this machine.

PROGRAM is an executable, or a Go package or files to build as go run would.
A colon starts another program of the same job, with its own -n, -x and --wdir.
Long flags take one dash or two, as in -np 4.

Rank 0 reads standard input, unless --stdin says otherwise. If a rank fails, the
job ends with that rank's status, or with 128 plus its signal. With --restarts,
ranks find the number of the attempt in TUTTI_ATTEMPT, which counts from 1.`,
		Example: `  tutti run -n 4 ./prog input.dat
  tutti run -n 4 ./examples/lbm
  tutti run --drop-in -n 4 python solve.py
  tutti run -n 1 ./manager : -n 7 -x LEVEL=2 ./worker`,
		DisableFlagParsing:    true, // mpirun's syntax is not POSIX's
		DisableFlagsInUseLine: true,
		ValidArgsFunction:     completeRun,
		RunE:                  run,
	}
	command.Flags().AddFlagSet(new(options).flags(new(launch.Program)))
	command.Flags().SortFlags = false
	return command
}

func run(command *cobra.Command, args []string) error {
	// This comes first because a host file may be a pipe, which can be read only once.
	if done, err := launch.Relaunch(); done {
		return err
	}
	o, err := parse(args)
	switch {
	case err != nil:
		return err
	case o.help:
		return command.Help()
	case o.version:
		fmt.Fprintln(command.OutOrStdout(), "tutti version", version())
		return nil
	}
	o.countRanks()
	if size := o.Size(); o.Stdin >= size {
		return fmt.Errorf("--stdin %d: the job's last rank is %d", o.Stdin, size-1)
	}
	if !allLocal(o.hosts) {
		return &launch.Failure{Status: statusUsage, Text: clusterAdvice(o.Job, o.hosts)}
	}
	if size := o.Size(); size > launch.MaxRanks {
		return fmt.Errorf("%d ranks are too many for one machine: the limit is %d", size, launch.MaxRanks)
	}
	// Ranks write to pipes, so only the launcher can know this.
	if err := outfile.CheckNotOutput(tracePath(o.Programs[0])); err != nil {
		return fmt.Errorf("cannot write the trace: %w", err)
	}
	if err := vouchForFilters(); err != nil {
		return err
	}
	if o.DropIn {
		if err := o.dropIn(); err != nil {
			return err
		}
	}
	return launch.Run(o.Job)
}

// tracePath is the file that TUTTI_TRACE names for a program's ranks, from the launcher's directory.
func tracePath(p launch.Program) string {
	path := strings.TrimSpace(valueIn(append(os.Environ(), p.Env...), "TUTTI_TRACE"))
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(p.Dir, path)
}

// valueIn returns the last value that an environment gives a variable, which is the one that a rank gets.
func valueIn(environment []string, name string) (value string) {
	for _, variable := range environment {
		if text, found := strings.CutPrefix(variable, name+"="); found {
			value = text
		}
	}
	return value
}

// countRanks chooses a number of ranks where -n gave none.
func (o *options) countRanks() {
	usual := runtime.NumCPU()
	switch {
	case len(o.Programs) > 1:
		usual = 1
	case len(o.hosts) > 0:
		usual = 0
		for _, h := range o.hosts {
			usual += max(h.slots, 1)
		}
	}
	for i, p := range o.Programs {
		o.Programs[i].Ranks = cmp.Or(p.Ranks, usual)
	}
}

// completeRun offers a flag's values; cobra itself offers the flags' names.
func completeRun(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		switch strings.TrimLeft(args[len(args)-1], "-") {
		case "bind-to":
			return []cobra.Completion{"core", "none"}, cobra.ShellCompDirectiveNoFileComp
		case "stdin":
			return []cobra.Completion{"all", "none"}, cobra.ShellCompDirectiveNoFileComp
		case "wdir":
			return nil, cobra.ShellCompDirectiveFilterDirs
		}
	}
	return nil, cobra.ShellCompDirectiveDefault
}
