package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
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

// hasOurHeader tells Tutti from another MPI, whose files have the same names.
func hasOurHeader(prefix string) bool {
	header, _ := os.ReadFile(filepath.Join(prefix, headerFile)) // none is not ours
	return bytes.Contains(header, []byte("TUTTI_MPI_H"))
}

// findLibrary is the library's prefix: that of this program, or else one in the
// cache, where each build of tutti has its own.
func findLibrary() (string, error) {
	program, err := os.Executable()
	if err != nil {
		return "", err
	}
	if prefix := prefixOf(program); hasOurHeader(prefix) && exists(prefix, libraryFile) {
		return prefix, nil
	}
	content, err := os.ReadFile(program)
	if err != nil {
		return "", err
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache for the C library: %w. Use tutti cc -install", err)
	}
	sum := sha256.Sum256(content)
	prefix := filepath.Join(cache, "tutti", fmt.Sprintf("%x", sum[:8]))
	if exists(prefix, libraryFile) {
		return prefix, nil
	}
	return prefix, buildLibrary(prefix)
}

func installLibrary() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	prefix := prefixOf(program)
	if !hasOurHeader(prefix) && (exists(prefix, headerFile) || exists(prefix, libraryFile)) {
		return fmt.Errorf("another MPI is installed in %s. Move tutti to a bin folder of its own", prefix)
	}
	return buildLibrary(prefix)
}

// buildLibrary may run in several processes at once, as under make -j: each
// moves whole files into place, and the library last.
func buildLibrary(prefix string) error {
	if runtime.GOOS != "linux" {
		return errors.New("the C library is only for Linux")
	}
	source, err := findSource()
	if err == nil {
		err = errors.Join(os.MkdirAll(filepath.Join(prefix, "lib"), 0o755), os.MkdirAll(filepath.Join(prefix, "include"), 0o755))
	}
	if err != nil {
		return fmt.Errorf("cannot build the C library: %w", err)
	}
	temp, err := os.MkdirTemp(filepath.Join(prefix, "lib"), "build")
	if err != nil {
		return fmt.Errorf("cannot build the C library: %w", err)
	}
	defer os.RemoveAll(temp)

	build := exec.Command("go", "build", "-C", source, "-buildmode=c-shared", "-trimpath", "-buildvcs=false",
		"-ldflags=-w -extldflags=-Wl,-soname,"+libraryName, "-o", filepath.Join(temp, libraryName), "./capi")
	build.Env = append(os.Environ(), "CGO_ENABLED=1", "GOWORK=off", "GOOS=", "GOARCH=", "CC="+strings.Join(languageC.compiler(), " "))
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the C library, which takes Go and a C compiler: %s", strings.TrimSpace(err.Error()+"\n"+string(output)))
	}
	header, err := os.ReadFile(filepath.Join(source, "capi", headerFile))
	if err != nil {
		return err
	}
	err = errors.Join(os.WriteFile(filepath.Join(temp, "mpi.h"), header, 0o644), os.Symlink(libraryName, filepath.Join(temp, "libmpi_abi.so")))
	for _, name := range []string{headerFile, linkFile, libraryFile} {
		if err == nil {
			err = os.Rename(filepath.Join(temp, filepath.Base(name)), filepath.Join(prefix, name))
		}
	}
	return err
}

// findSource is the folder of the module that this program was built from.
func findSource() (string, error) {
	if _, file, _, _ := runtime.Caller(0); filepath.IsAbs(file) && exists(file) {
		return filepath.Join(file, "..", "..", ".."), nil
	}
	info, ok := debug.ReadBuildInfo()
	if !ok || info.Main.Sum == "" {
		return "", errors.New("the source that tutti was built from is not here. Build tutti again, and run tutti cc -install")
	}
	download := exec.Command("go", "mod", "download", "-json", info.Main.Path+"@"+info.Main.Version)
	download.Dir = os.TempDir()
	var module struct{ Dir, Error string }
	if output, err := download.Output(); json.Unmarshal(output, &module) != nil || module.Dir == "" {
		return "", fmt.Errorf("go cannot download the source: %w", errors.Join(err, errors.New(module.Error)))
	}
	return module.Dir, nil
}
