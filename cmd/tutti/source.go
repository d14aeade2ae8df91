package main

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

// A source is the module that this program was built from, as it is now.
type source struct {
	folder string
	// digest stands for the content of the files that go into the library.
	digest string
	// commit stands for a clone's commit and tags, from which Go makes its version.
	// It is empty if git cannot tell.
	commit string
}

// name is that of the library that s builds.
func (s *source) name() string { return s.digest + "-" + s.commit }

// wanted is how the name of a library for s begins. Another commit of the same files
// changes only the version, which takes git to learn and Go to put right.
func (s *source) wanted() string {
	if _, err := exec.LookPath("go"); err != nil {
		return s.digest
	}
	return s.name()
}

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

// isDownload reports whether this program was built from a module that Go
// downloaded. Such a source never changes.
func isDownload() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && info.Main.Sum != ""
}

// builtIn is the folder that this program was built in. It is not absolute after -trimpath.
func builtIn() string {
	_, file, _, _ := runtime.Caller(0)
	return filepath.Join(file, "..", "..", "..")
}

// findSource may download the source, if that is where it came from.
func (l *locator) findSource() (*source, error) {
	if filepath.IsAbs(l.builtIn) && exists(l.builtIn, "capi") {
		return readSource(l.trustPolicy, l.builtIn)
	} else if !isDownload() {
		return nil, errNoSource
	}
	info, _ := debug.ReadBuildInfo()
	download := toolCommand("go", "mod", "download", "-json", info.Main.Path+"@"+info.Main.Version)
	download.Dir = "/" // so that nobody's go.mod applies
	var module struct{ Dir, Error string }
	if output, err := download.Output(); json.Unmarshal(output, &module) != nil || module.Dir == "" {
		return nil, fmt.Errorf("go cannot download the source: %w", errors.Join(err, errors.New(module.Error)))
	}
	return readSource(l.trustPolicy, module.Dir)
}

func readSource(t *trustPolicy, folder string) (*source, error) {
	folder, t, err := t.enterClone(folder)
	if err == nil {
		err = t.check(folder, ".git", "vendor")
	}
	if err != nil {
		return nil, err
	}
	s := &source{folder: folder}
	if exists(folder, ".git") {
		if log, err := toolCommand("git", "-C", folder, "log", "-1", "--format=%H %D", "--decorate-refs=refs/tags").Output(); err == nil {
			s.commit = fmt.Sprintf("%.8x", sha256.Sum256(log))
		}
	}
	hash := sha256.New()
	add := func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (ignoredByBuild(entry.Name()) || exists(path, "go.mod")): // a download has no nested module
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
	s.digest = fmt.Sprintf("%x", hash.Sum(nil)[:8])
	return s, nil
}

// ignoredByBuild covers tests, and the files that editors keep beside the ones they edit.
func ignoredByBuild(name string) bool {
	return name == "testdata" || strings.HasSuffix(name, "_test.go") || strings.HasSuffix(name, "~") || strings.ContainsAny(name[:1], "._#")
}
