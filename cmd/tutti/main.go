// Tutti runs MPI programs as processes on one machine:
//
//	tutti run -n 4 ./prog
//
// Under the name mpirun or mpiexec it is tutti run, under mpicc tutti cc, under
// mpicxx tutti c++, and under mpifort tutti fortran. See tutti --help.
package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tutti-mpi/tutti/internal/runtime/launch"
	_ "github.com/tutti-mpi/tutti/internal/runtime/limits"
)

const statusUsage = 2

func main() {
	var command *cobra.Command
	switch name := strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"); name {
	case launch.WatchdogName:
		launch.RunWatchdog()
		return
	case readerName:
		readParent()
		return
	case "mpirun", "mpiexec":
		command = runCommand(name)
		command.CompletionOptions.DisableDefaultCmd = true
	case "mpicc":
		command = compileCommand(name, languageC)
	case "mpicxx", "mpic++", "mpiCC":
		command = compileCommand(name, languageCxx)
	case "mpifort", "mpif90", "mpif77":
		command = compileCommand(name, languageFortran)
	default:
		command = rootCommand()
	}
	command.Version = version()
	command.SilenceErrors, command.SilenceUsage = true, true
	if failed, err := command.ExecuteC(); err != nil {
		os.Exit(report(failed, err))
	}
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{Use: "tutti", Short: "Tutti runs MPI programs"}
	root.AddCommand(runCommand("run"), dropInCommand(), statusCommand(), traceCommand(), infoCommand(),
		compileCommand("cc", languageC), compileCommand("c++", languageCxx), compileCommand("fortran", languageFortran))
	return root
}

// report prints an error and gives the exit status. Any error but a Failure is a
// mistake on the command line.
func report(command *cobra.Command, err error) int {
	failure, ok := errors.AsType[*launch.Failure](err)
	if !ok {
		failure = &launch.Failure{
			Status: statusUsage,
			Text:   fmt.Sprintf("%s\nSee '%s --help'.", strings.TrimSpace(err.Error()), command.CommandPath()),
		}
	}
	if failure.Text != "" {
		fmt.Fprintln(os.Stderr, "tutti:", failure.Text)
	}
	return failure.Status
}
