package main

// This file builds the modules mpi and mpi_f08. Only the compiler that has made a module can read it, so the cache
// has a folder for each compiler and each text of the modules. A folder is moved into place whole, and then never changes.

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
)

// modulesLibrary is static, so a program does not depend on the cache. It has only constants and the operators on handles.
const modulesLibrary = "mpi_modules"

// wideIntegerFlags make an INTEGER 8 bytes long, in gfortran and flang, and in Intel's and NVIDIA's compilers.
var wideIntegerFlags = []string{"-fdefault-integer-8", "-finteger-4-integer-8", "-i8"}

var gfortranVersion = regexp.MustCompile(`^GNU Fortran .*\) (\d+)\.`)

// addFortran adds what a Fortran compiler needs beyond C's flags.
func (l *locator) addFortran(b *buildFlags, prefix string, args []string) error {
	compiler := languageFortran.compiler()
	for _, arg := range slices.Concat(compiler, args) {
		if slices.Contains(wideIntegerFlags, arg) {
			return fmt.Errorf("%s makes an INTEGER 8 bytes long, but MPI's has 4. Leave it out, and declare the long integers with a kind", arg)
		}
	}
	identity, err := exec.Command(compiler[0], append(compiler[1:], "--version")...).Output()
	if err != nil {
		return fmt.Errorf("%s --version has failed: %s", compiler[0], err.Error())
	}
	folder, err := l.modulesFor(compiler, identity, filepath.Join(prefix, modulesFile))
	if err != nil {
		return fmt.Errorf("cannot build Fortran's modules with %s: %w", compiler[0], err)
	}
	b.includes, b.folders, b.libraries = append(b.includes, folder), append(b.folders, folder), []string{modulesLibrary}
	// With mpif.h, a file that sends both INTEGERs and REALs is an error from version 10 on.
	if m := gfortranVersion.FindSubmatch(identity); m != nil {
		if major, _ := strconv.Atoi(string(m[1])); major >= 10 {
			b.options = []string{"-fallow-argument-mismatch"}
		}
	}
	return nil
}

func (l *locator) modulesFor(compiler []string, identity []byte, source string) (string, error) {
	text, err := os.ReadFile(source)
	if err != nil {
		return "", err
	}
	cache, err := l.inUserCache("fortran")
	if err != nil {
		return "", advise(err, moveCache)
	}
	folder := filepath.Join(cache, fmt.Sprintf("%.8x", sha256.Sum256(fmt.Appendf(text, "%q%s", compiler, identity))))
	if !exists(folder) {
		if err := buildModules(compiler, source, folder); err != nil && !exists(folder) { // as another process may have been quicker
			return "", err
		}
	}
	if err := l.check("/", folder); err != nil {
		return "", advise(err, moveCache)
	}
	return folder, nil
}

func buildModules(compiler []string, source, folder string) error {
	temp, err := os.MkdirTemp(filepath.Dir(folder), "build")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	program, err := exec.LookPath(compiler[0])
	if err == nil {
		program, err = filepath.Abs(program)
	}
	if err != nil {
		return err
	}
	for _, command := range []*exec.Cmd{
		exec.Command(program, append(compiler[1:], "-O2", "-fPIC", "-c", source, "-o", "modules.o")...),
		exec.Command("ar", "rcs", "lib"+modulesLibrary+".a", "modules.o"),
	} {
		command.Dir = temp // where compilers put their modules
		if err := runQuietly(command); err != nil {
			return err
		}
	}
	return errors.Join(os.Chmod(temp, 0o755), os.Rename(temp, folder))
}
