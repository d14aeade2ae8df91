package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A source is the module that this program was built from, as it is now.
type source struct {
	folder string
	// digest is a hash of the contents of the files that go into the library.
	digest string
	// commit is a hash of a clone's commit and tags, from which Go makes its version.
	// It is empty if they are unknown.
	commit string
}

// name identifies the library that s builds. If the commit is unknown, the name is a
// prefix of those for all commits, and any such library will do: they differ only in
// the version that they report.
func (s *source) name() string { return s.digest + "-" + s.commit }

// toolCommand runs go or git without the variables by which git tells its hooks
// of their repository, which is another project's.
func toolCommand(tool string, args ...string) *exec.Cmd {
	command := exec.Command(tool, args...)
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains(repositoryVariables, name)
	})
	command.Env = append(command.Env, "GOWORK=off")
	return command
}

var repositoryVariables = []string{
	"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
	"GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_SHALLOW_FILE", "GIT_GRAFT_FILE",
}

var errNoSource = errors.New("the source that tutti was built from is not here")

// builtIn returns the folder that this program was built in: a clone, or a folder of Go's
// module cache. That is the only place for the source. It is not absolute after -trimpath.
func builtIn() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

// readSource checks who owns the source, and takes its digest.
func (l *locator) readSource() (*source, error) {
	if !filepath.IsAbs(l.builtIn) || !exists(l.builtIn, "capi") {
		return nil, errNoSource
	}
	folder, t, err := l.enterClone(l.builtIn)
	if err == nil {
		err = t.check(folder, ".git", "vendor")
	}
	if err != nil {
		return nil, err
	}
	hash := sha256.New()
	add := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (ignoredByBuild(entry.Name()) || exists(path, "go.mod")): // the module cache leaves out nested modules
			return fs.SkipDir
		case ignoredByBuild(entry.Name()):
			return nil
		}
		if err := t.check(filepath.Dir(path), entry.Name()); err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		fmt.Fprintf(hash, "%q %x\n", strings.TrimPrefix(path, folder), sha256.Sum256(content))
		return err
	}
	for _, name := range []string{"go.mod", "go.sum", "capi", "internal"} {
		if err := filepath.WalkDir(filepath.Join(folder, name), add); err != nil {
			return nil, err
		}
	}
	return &source{folder: folder, digest: fmt.Sprintf("%x", hash.Sum(nil)[:8]), commit: commitOf(folder)}, nil
}

// commitOf returns a digest of a clone's commit and tags. It is empty without git, and also
// without Go, where a library for a new commit could not be built.
func commitOf(folder string) string {
	if _, err := exec.LookPath("go"); err != nil || !exists(folder, ".git") {
		return ""
	}
	log, err := toolCommand("git", "-C", folder, "log", "-1", "--format=%H %D", "--decorate-refs=refs/tags").Output()
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%.8x", sha256.Sum256(log))
}

// ignoredByBuild covers tests, and the files that editors keep beside the ones they edit.
func ignoredByBuild(name string) bool {
	return name == "testdata" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, "~") || strings.ContainsAny(name[:1], "._#")
}
