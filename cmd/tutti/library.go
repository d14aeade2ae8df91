package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

const libraryName = "libmpi_abi.so.1"

// The C library's files under a prefix. The second is a link for the linker.
const (
	headerFile  = "include/mpi.h"
	linkFile    = "lib/libmpi_abi.so"
	libraryFile = "lib/" + libraryName
	modulesFile = "include/mpi_modules.f90"

	// These two are for tutti drop-in, and lie where no RPATH leads. capi/dropin/audit.c knows their places too.
	mpichFile = "lib/tutti/libmpi.so.12"
	auditFile = "lib/tutti/libdropin.so"
)

// prefixFolders hold all those files.
var prefixFolders = []string{"lib", "lib/pkgconfig", "lib/valgrind", "lib/tutti", "include"}

// sharedFiles are copied from the source's capi, each to these places under a prefix.
// pkg-config knows the library by its own names, and by those that Debian gives any MPI.
var sharedFiles = map[string][]string{
	"share/tutti.pc": {
		"lib/pkgconfig/tutti.pc", "lib/pkgconfig/mpi_abi.pc", "lib/pkgconfig/mpi.pc", "lib/pkgconfig/mpi-c.pc", "lib/pkgconfig/mpi-cxx.pc",
	},
	"share/tutti.supp": {"lib/valgrind/tutti.supp"},
	"include/mpif.h":   {"include/mpif.h"},
	modulesFile:        {modulesFile},
}

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

// prefixOf is the folder above a program's bin.
func prefixOf(program string) string { return filepath.Join(program, "..", "..") }

// ourHeader returns the mpi.h under a prefix, or nil if that is missing or is another MPI's.
func ourHeader(prefix string) []byte {
	if header, _ := os.ReadFile(filepath.Join(prefix, headerFile)); bytes.Contains(header, []byte("TUTTI_MPI_H")) {
		return header
	}
	return nil
}

// A locator finds and builds the C library for a tutti.
type locator struct {
	program, builtIn string
	*trustPolicy
}

func newLocator() (*locator, error) {
	if runtime.GOOS != "linux" {
		return nil, errors.New("the C library is only for Linux")
	}
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	t, err := newTrustPolicy(program)
	return &locator{program, builtIn(), t}, err
}

// checkPrefix covers the folders too, since the compiler looks in them for any
// header and library.
func (l *locator) checkPrefix(prefix string) error {
	return l.check(prefix, slices.Concat(prefixFolders, []string{libraryFile, linkFile, headerFile, modulesFile, "include/mpif.h", mpichFile, auditFile})...)
}

// These are the workarounds for a library, a cache and a source that cannot be used.
const (
	moveTutti  = "move tutti to a bin folder under one of your own"
	moveCache  = "set XDG_CACHE_HOME to another folder that you have made"
	moveSource = "build tutti again from a clone of your own, without -trimpath"
)

// find returns the library's prefix: this program's own if the library there is current,
// or else one in the cache.
func (l *locator) find() (string, error) {
	prefix := prefixOf(l.program)
	if !exists(prefix, libraryFile) || ourHeader(prefix) == nil {
		return l.cached()
	}
	if err := l.checkPrefix(prefix); err != nil {
		return "", fmt.Errorf("the C library beside tutti is refused: %w", advise(err, moveTutti))
	}
	if l.isCurrent(prefix) {
		return prefix, nil
	}
	cached, err := l.cached()
	if err != nil {
		return "", fmt.Errorf("the C library in %s is out of date, or is another tutti's: install both from one release, or run tutti cc -install.\n%w", prefix, err)
	}
	return cached, nil
}

// stamp is the last line of a library's header, which says what it was built from.
func stamp(name string) string {
	return fmt.Sprintf("/* Built by tutti %s, from source %s", release(), name)
}

// release is the version without Go's mark for files that are not committed.
func release() string { return strings.TrimSuffix(version(), "+dirty") }

// isCurrent reports whether the installed library is the one that this program would build.
func (l *locator) isCurrent(prefix string) bool {
	header := ourHeader(prefix)
	if !bytes.Contains(header, []byte(stamp(""))) {
		return false
	}
	s, err := l.readSource()
	if err != nil || bytes.Contains(header, []byte(stamp(s.name()))) {
		return true // without a source to compare, the version must do
	}
	// Another user's installation stays in use while that user edits the source, unless
	// tutti itself was installed after the library.
	folder, err1 := os.Stat(s.folder)
	program, err2 := os.Stat(l.program)
	library, err3 := os.Stat(filepath.Join(prefix, libraryFile))
	if errors.Join(err1, err2, err3) != nil {
		return false
	}
	owner, _ := ownerOf(folder)
	return owner != os.Geteuid() && !program.ModTime().After(library.ModTime())
}
