package main

import (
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

// The C library's folder holds it, a link to it for the linker, and mpi.h.
const libraryName = "libmpi_abi.so.1"

func exists(path ...string) bool {
	_, err := os.Stat(filepath.Join(path...))
	return err == nil
}

func installedFolder(program string) string {
	return filepath.Join(program, "..", "..", "lib", "tutti")
}

// findLibrary is the library's folder beside this program, or else in the cache,
// where each build of tutti has its own.
func findLibrary() (string, error) {
	program, err := os.Executable()
	if err != nil {
		return "", err
	}
	if folder := installedFolder(program); exists(folder, libraryName) {
		return folder, nil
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
	folder := filepath.Join(cache, "tutti", fmt.Sprintf("%x", sum[:8]))
	if exists(folder, libraryName) {
		return folder, nil
	}
	return folder, buildLibrary(folder)
}

func installLibrary() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	return buildLibrary(installedFolder(program))
}

// buildLibrary may run in several processes at once, as under make -j: each
// moves whole files into the folder, and the library last.
func buildLibrary(folder string) error {
	if runtime.GOOS != "linux" {
		return errors.New("the C library is only for Linux")
	}
	source, err := findSource()
	if err == nil {
		err = os.MkdirAll(folder, 0o755)
	}
	if err != nil {
		return fmt.Errorf("cannot build the C library: %w", err)
	}
	temp, err := os.MkdirTemp(folder, "build")
	if err != nil {
		return fmt.Errorf("cannot build the C library: %w", err)
	}
	defer os.RemoveAll(temp)

	build := exec.Command("go", "build", "-C", source, "-buildmode=c-shared", "-buildvcs=false",
		"-ldflags=-w -extldflags=-Wl,-soname,"+libraryName, "-o", filepath.Join(temp, libraryName), "./capi")
	build.Env = append(os.Environ(), "CGO_ENABLED=1", "GOWORK=off", "GOOS=", "GOARCH=", "CC="+strings.Join(languageC.compiler(), " "))
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("cannot build the C library, which takes Go and a C compiler: %s", strings.TrimSpace(err.Error()+"\n"+string(output)))
	}
	header, err := os.ReadFile(filepath.Join(source, "capi", "include", "mpi.h"))
	if err != nil {
		return err
	}
	err = errors.Join(os.WriteFile(filepath.Join(temp, "mpi.h"), header, 0o644), os.Symlink(libraryName, filepath.Join(temp, "libmpi_abi.so")))
	for _, name := range []string{"mpi.h", "libmpi_abi.so", libraryName} {
		if err == nil {
			err = os.Rename(filepath.Join(temp, name), filepath.Join(folder, name))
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
