package main

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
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
)

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

// prefixOf is the folder above a program's bin.
func prefixOf(program string) string { return filepath.Join(program, "..", "..") }

// ourHeader is nil for another MPI's, whose files have the same names.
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
	return l.check(prefix, "lib", "include", libraryFile, linkFile, headerFile)
}

// These are ways around a library, a cache and a source that cannot be used.
const (
	moveTutti  = "move tutti to a bin folder under one of your own"
	moveCache  = "set XDG_CACHE_HOME to another folder that you have made"
	moveSource = "build tutti again from a clone of your own"
)

// find is the library's prefix: that of this program, or else one in the cache.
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
	} else if isDownload() {
		return true
	}
	s, err := l.findSource()
	if err != nil || bytes.Contains(header, []byte(stamp(s.wanted()))) {
		return true // without a source to compare, the version must do
	}
	// An installation for all goes on working while its owner edits the source.
	folder, err1 := os.Stat(s.folder)
	program, err2 := os.Stat(l.program)
	library, err3 := os.Stat(filepath.Join(prefix, libraryFile))
	if errors.Join(err1, err2, err3) != nil {
		return false
	}
	owner, _ := ownerOf(folder)
	return owner != os.Geteuid() && !program.ModTime().After(library.ModTime())
}

// latestLink leads to the library that a tutti used last, for when its source has gone.
const latestLink = "latest"

// cached is a prefix in the cache. That has a folder for each build of tutti, with
// one for each state of its source. Old ones stay for the programs that use them.
func (l *locator) cached() (string, error) {
	folder, err := l.cacheFolder()
	if err != nil {
		return "", fmt.Errorf("there is no cache for the C library: %w", advise(err, moveCache+", or use tutti cc -install"))
	}
	latest, _ := os.Readlink(filepath.Join(folder, latestLink)) // none leads to no library
	isBuilt := func(name string) bool { return name != "" && exists(folder, name, headerFile) }
	if isDownload() && isBuilt(latest) {
		return l.inCache(folder, latest)
	}
	s, err := l.findSource()
	switch {
	case err != nil && !isBuilt(latest):
		return "", fmt.Errorf("cannot build the C library: %w", advise(err, moveSource))
	case err != nil:
		if !errors.Is(err, errNoSource) {
			fmt.Fprintf(os.Stderr, "tutti: warning: using the C library that was built before, as %v\n", err)
		}
		return l.inCache(folder, latest)
	}
	names := []string{latest}
	entries, _ := os.ReadDir(folder) // none leads to a build
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	name, wanted := s.name(), s.wanted()
	if i := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(name, wanted) && isBuilt(name) }); i >= 0 {
		name = names[i]
	}
	prefix, err := l.inCache(folder, name)
	if err == nil && !isBuilt(name) {
		err = l.build(s, prefix)
	}
	if err == nil && latest != name {
		_ = replaceLink(name, filepath.Join(folder, latestLink)) // a cache that is only for reading still serves
	}
	return prefix, err
}

// cacheFolder makes this program's folder in the cache.
func (l *locator) cacheFolder() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	program, err := os.Open(l.program)
	if err != nil {
		return "", err
	}
	defer program.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, program); err != nil {
		return "", err
	}
	cache, err = filepath.Abs(filepath.Join(cache, "tutti"))
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, fmt.Sprintf("%x", hash.Sum(nil)[:8]))
	return folder, makeFolders(func() error { return l.check("/", cache, folder) }, folder)
}

func (l *locator) inCache(folder, name string) (string, error) {
	prefix := filepath.Join(folder, name)
	if err := cmp.Or(l.check("/", prefix), l.checkPrefix(prefix)); err != nil {
		return "", fmt.Errorf("the C library in the cache is refused: %w", advise(err, moveCache))
	}
	return prefix, nil
}

// makeFolders checks before, so as to make nothing in another user's folder, and
// after, since another user may have been quicker.
func makeFolders(check func() error, folders ...string) error {
	if err := check(); err != nil {
		return err
	}
	for _, folder := range folders {
		if err := os.MkdirAll(folder, 0o755); err != nil {
			return err
		}
	}
	return check()
}

func replaceLink(target, link string) error {
	temp := link + rand.Text()
	if err := os.Symlink(target, temp); err != nil {
		return err
	}
	return os.Rename(temp, link)
}

func (l *locator) install() error {
	prefix := prefixOf(l.program)
	if err := l.checkPrefix(prefix); err != nil {
		return fmt.Errorf("cannot install the C library: %w", advise(err, moveTutti))
	}
	if ourHeader(prefix) == nil && (exists(prefix, headerFile) || exists(prefix, libraryFile)) {
		return fmt.Errorf("another MPI is installed in %s. Move tutti to a bin folder of its own", prefix)
	}
	s, err := l.findSource()
	if err != nil {
		return fmt.Errorf("cannot build the C library: %w", advise(err, moveSource))
	}
	return l.build(s, prefix)
}
