package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tutti-mpi/tutti/internal/runtime/launch"
)

// A language says which compiler to wrap. CC and CXX will not do for that: a
// Makefile sets them to the wrapper itself.
type language struct{ name, command, extension, variable, usual string }

var (
	languageC   = language{"C", "cc", ".c", "TUTTI_CC", "cc"}
	languageCxx = language{"C++", "c++", ".cpp", "TUTTI_CXX", "c++"}

	languageFortran = language{"Fortran", "fortran", ".f90", "TUTTI_FC", "gfortran"}
)

func (l language) compiler() []string {
	return strings.Fields(cmp.Or(strings.TrimSpace(os.Getenv(l.variable)), l.usual))
}

func compileCommand(name string, l language) *cobra.Command {
	return &cobra.Command{
		Use:   name + " [-show] COMPILER-ARG...",
		Short: "Compile and link a " + l.name + " program that uses MPI",
		Long: fmt.Sprintf(`Compile and link a %s program that uses MPI.

It runs %s, or what %s names, with Tutti's headers and library. Unless
there is -g0 it adds -g, so that buffers are checked against their
variables, and errors can name the source line.

  -show            print the command and do not run it
  -showme:compile  print only the flags for compiling
  -showme:link     print only the flags for linking
  -showme:incdirs  print the folders of the headers and modules
  -showme:libdirs  print the folder of the library
  -showme:version  print the versions of MPI and of Tutti
  -install         build the library into ../lib and ../include, beside this program

Without an up-to-date library there, it builds one with go, and keeps it in the cache.`, l.name, l.usual, l.variable),
		Example:               fmt.Sprintf("  tutti %s -O2 prog%s -o prog && tutti run -n 4 ./prog", l.command, l.extension),
		DisableFlagParsing:    true, // the flags are the compiler's
		DisableFlagsInUseLine: true,
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 || slices.Equal(args, []string{"--help"}) {
				return command.Help()
			}
			err := l.compile(args)
			if exit, ok := errors.AsType[*exec.ExitError](err); ok {
				return &launch.Failure{Status: max(exit.ExitCode(), 1)} // the compiler has said why
			} else if err != nil {
				return &launch.Failure{Status: 1, Text: err.Error()}
			}
			return nil
		},
	}
}

func (l language) compile(args []string) error {
	// has takes one of the wrapper's own flags out of args.
	has := func(flag string) bool {
		before := len(args)
		args = slices.DeleteFunc(args, func(arg string) bool { return arg == "-"+flag || arg == "--"+flag })
		return len(args) < before
	}
	if has("showme:version") { // Meson takes the first three numbers for the version
		_, err := fmt.Printf("MPI 5.0.0, from Tutti %s\n", version())
		return err
	}
	library, err := newLocator()
	if err != nil {
		return err
	}
	if has("install") {
		return library.install()
	}
	compiler := l.compiler()
	if _, err := exec.LookPath(compiler[0]); err != nil {
		return fmt.Errorf("there is no %s compiler %s. Install one, or name it in %s", l.name, compiler[0], l.variable)
	}
	prefix, err := library.find()
	if err != nil {
		return err
	}
	b := buildFlags{includes: []string{filepath.Join(prefix, "include")}, folders: []string{filepath.Join(prefix, "lib")}}
	if l == languageFortran {
		if err := library.addFortran(&b, prefix, args); err != nil {
			return err
		}
	}
	compiling, linking := b.compiling(), b.linking()
	switch {
	case has("showme:compile"):
		_, err := fmt.Println(shellLine(compiling), debugFlag())
		return err
	case has("showme:link"):
		return show(linking)
	case has("showme:incdirs"):
		return show(b.includes)
	case has("showme:libdirs"):
		return show(b.folders)
	case slices.ContainsFunc(args, stopsBeforeLinking), slices.Equal(args, []string{"-v"}):
		linking = nil
	}
	if !slices.Contains(args, "-g0") { // any other level overrides this one, as it comes later
		compiling = append(compiling, "-g")
	}
	if has("show") || has("showme") {
		return show(slices.Concat(compiler, compiling, args, linking))
	}
	run := exec.Command(compiler[0], slices.Concat(compiler[1:], compiling, args, linking)...)
	run.Stdin, run.Stdout, run.Stderr = os.Stdin, os.Stdout, os.Stderr
	return run.Run()
}

// buildFlags are what a compiler needs for MPI. The first of the folders has the library itself.
type buildFlags struct{ includes, options, folders, libraries []string }

func prefixed(flag string, values []string) (flags []string) {
	for _, value := range values {
		flags = append(flags, flag+value)
	}
	return flags
}

func (b buildFlags) compiling() []string { return append(prefixed("-I", b.includes), b.options...) }

func (b buildFlags) linking() []string {
	return slices.Concat(prefixed("-L", b.folders), []string{"-Wl,-rpath," + b.folders[0]}, prefixed("-l", b.libraries), []string{"-lmpi_abi"})
}

// debugFlag is -g, in a form that reaches the compiler. CMake's FindMPI keeps only the options
// that start with -f, splits those at semicolons, and drops -fPIC. It shows itself by the
// variables that it sets for the wrappers of Intel and MPICH while it asks.
func debugFlag() string {
	if os.Getenv("I_MPI_DEBUG_INFO_STRIP") != "" && os.Getenv("I_MPI_FORT_BIND") != "" && os.Getenv("MPICH_CC")+os.Getenv("MPICH_CXX")+os.Getenv("MPICH_FC") != "" {
		return "-fPIC;-g"
	}
	return "-g"
}

func stopsBeforeLinking(arg string) bool {
	return slices.Contains([]string{"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only"}, arg)
}

func show(words []string) error {
	_, err := fmt.Println(shellLine(words))
	return err
}
