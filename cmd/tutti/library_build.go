package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/term"
)

// install builds the library into the prefix of this program.
func (l *locator) install() error {
	prefix := prefixOf(l.program)
	if err := l.checkPrefix(prefix); err != nil {
		return fmt.Errorf("cannot install the C library: %w", advise(err, moveTutti))
	}
	if ourHeader(prefix) == nil && (exists(prefix, headerFile) || exists(prefix, libraryFile)) {
		return fmt.Errorf("another MPI is installed in %s. Move tutti to a bin folder of its own", prefix)
	}
	s, err := l.readSource()
	if err != nil {
		return fmt.Errorf("cannot build the C library: %w", advise(err, moveSource))
	}
	return l.build(s, prefix)
}

// build may run in several processes at once, as under make -j: each moves whole
// files into place, and last the header, whose stamp vouches for the library.
func (l *locator) build(s *source, prefix string) error {
	lib := filepath.Join(prefix, "lib")
	if err := makeFolders(func() error { return l.checkPrefix(prefix) }, prefixed(prefix+"/", prefixFolders)...); err != nil {
		return fmt.Errorf("cannot build the C library: %w", err)
	}
	temp, err := os.MkdirTemp(lib, "build")
	if err != nil {
		return fmt.Errorf("cannot build the C library: %w", err)
	}
	defer os.RemoveAll(temp)

	if term.IsTerminal(int(os.Stderr.Fd())) { // a build system may take any other output for a failure
		fmt.Fprintf(os.Stderr, "tutti: building the C library in %s, which takes a minute or two\n", prefix)
	}
	if err := s.compile(temp); err != nil {
		return fmt.Errorf("cannot build the C library, which takes Go and a C compiler: %w", err)
	}
	header, err := os.ReadFile(filepath.Join(s.folder, "capi", headerFile))
	if err != nil {
		return err
	}
	if now, err := l.readSource(); err != nil {
		return err
	} else if now.digest != s.digest {
		return fmt.Errorf("the source in %s changed while the C library was built. Try again", s.folder)
	}
	err = errors.Join(
		os.Symlink(libraryName, filepath.Join(temp, filepath.Base(linkFile))),
		os.WriteFile(filepath.Join(temp, filepath.Base(headerFile)), fmt.Appendf(header, "%s */\n", stamp(s.name())), 0o644),
	)
	var names []string
	for name, places := range sharedFiles {
		text, reading := os.ReadFile(filepath.Join(s.folder, "capi", name))
		for _, place := range places {
			if isAnothers(prefix, place) {
				continue
			}
			err, names = errors.Join(err, reading, os.WriteFile(filepath.Join(temp, filepath.Base(place)), text, 0o644)), append(names, place)
		}
	}
	for _, name := range append(names, mpichFile, auditFile, libraryFile, linkFile, headerFile) {
		if err == nil {
			err = os.Rename(filepath.Join(temp, filepath.Base(name)), filepath.Join(prefix, name))
		}
	}
	return err
}

// isAnothers reports whether a prefix has a file of that name that is not Tutti's.
func isAnothers(prefix, name string) bool {
	text, err := os.ReadFile(filepath.Join(prefix, name))
	return err == nil && !bytes.Contains(text, []byte("Tutti"))
}

// These variables tell the library its source's digest, and its version where Go
// cannot learn that from git.
const (
	sourceVariable  = "github.com/tutti-mpi/tutti/internal/transport/network.linkedSource"
	versionVariable = "github.com/tutti-mpi/tutti/internal/transport/network.linkedVersion"
)

// runtimeSettings keep Go from sending SIGURG to the program's threads, and from shrinking the stacks
// that its signal handlers may run on. A go:debug line cannot set these two.
const runtimeSettings = "runtime.godebugDefault=asyncpreemptoff=1,gcshrinkstackoff=1"

// compile builds the library for each ABI into a folder, and what leads programs to them.
func (s *source) compile(folder string) error {
	in := func(file string) string { return filepath.Join(folder, filepath.Base(file)) }
	cc := languageC.compiler()
	for _, step := range []struct {
		file    string
		command *exec.Cmd
	}{
		{libraryFile, s.buildCommand(in(libraryFile), "")},
		{mpichFile, s.buildCommand(in(mpichFile), "mpich")},
		{auditFile, exec.Command(cc[0], append(cc[1:], "-O2", "-shared", "-fPIC", filepath.Join(s.folder, "capi/dropin/audit.c"), "-o", in(auditFile), "-ldl")...)},
	} {
		if err := runQuietly(step.command); err != nil {
			return err
		}
		if err := os.Chmod(in(step.file), 0o755); err != nil { // whatever the umask
			return err
		}
	}
	return nil
}

// runQuietly shows a command's output only as part of its error.
func runQuietly(command *exec.Cmd) error {
	if output, err := command.CombinedOutput(); err != nil {
		return errors.New(strings.TrimSpace(err.Error() + "\n" + string(output)))
	}
	return nil
}

func (s *source) buildCommand(library, tags string) *exec.Cmd {
	vcs, linking := "auto", "-w -extldflags=-Wl,-soname,"+filepath.Base(library)+" -X "+sourceVariable+"="+s.digest+" -X "+runtimeSettings
	if s.commit == "" {
		vcs, linking = "false", linking+" -X "+versionVariable+"="+release()
	}
	build := toolCommand("go", "build", "-C", s.folder, "-buildmode=c-shared", "-tags="+tags, "-trimpath", "-buildvcs="+vcs, "-ldflags="+linking, "-o", library, "./capi")
	build.Env = append(build.Env, "CGO_ENABLED=1", "GOOS=", "GOARCH=", "CC="+strings.Join(languageC.compiler(), " "))
	return build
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
