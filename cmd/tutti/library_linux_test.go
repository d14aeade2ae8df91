package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// fakeGo stands in for go build. It copies one source file as the library, and logs each run for the standard ABI.
const fakeGo = `#!/bin/sh
case "$*" in *-tags=mpich*) ;; *) echo "$GIT_DIR$GIT_INDEX_FILE" >>"$0.runs" ;; esac
source=$3
while [ "$1" != -o ]; do shift; done
cp "$source/internal/core/engine/engine.go" "$2"
`

// fakeCC stands in for the C compiler, and only makes its output.
const fakeCC = `#!/bin/sh
while [ "$1" != -o ]; do shift; done
touch "$2"
`

// A sandbox is a temporary folder with a tutti in prefix/bin, its clone and a cache.
type sandbox struct {
	*testing.T
	root string
}

func newSandbox(t *testing.T) sandbox {
	t.Helper()
	root, err := filepath.EvalSymlinks(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	s := sandbox{t, root}
	t.Setenv("XDG_CACHE_HOME", filepath.Join(root, "cache"))
	t.Setenv("PATH", filepath.Join(root, "tools")+":"+os.Getenv("PATH"))
	t.Setenv("SUDO_UID", "")
	t.Setenv("FAKE_GO", fakeGo)
	t.Setenv("FAKE_CC", fakeCC)
	t.Setenv("TUTTI_CC", filepath.Join(root, "fake-cc"))
	s.sh(`chmod 755 . ..
		mkdir -p tools cache prefix/bin clone/capi/include clone/capi/share clone/internal/core/engine
		printf %s "$FAKE_GO" >tools/go && chmod +x tools/go
		printf %s "$FAKE_CC" >fake-cc && chmod +x fake-cc
		touch clone/go.mod clone/go.sum
		echo TUTTI_MPI_H >clone/capi/include/mpi.h
		touch clone/capi/share/tutti.pc clone/capi/share/tutti.supp clone/capi/include/mpif.h clone/capi/include/mpi_modules.f90
		echo first >clone/internal/core/engine/engine.go
		echo program >prefix/bin/tutti`)
	return s
}

// sh runs a script in the sandbox. The script may call "later", which waits until the file system's clock has moved on.
func (s sandbox) sh(script string) string {
	s.Helper()
	const later = `later() { touch then now; until [ now -nt then ]; do touch now; done; }`
	shell := exec.Command("sh", "-ec", "umask 022\n"+later+"\n"+script)
	shell.Dir = s.root
	out, err := shell.CombinedOutput()
	if err != nil {
		s.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

func (s sandbox) tutti() *locator {
	s.Helper()
	program := filepath.Join(s.root, "prefix/bin/tutti")
	trust, err := newTrustPolicy(program)
	if err != nil {
		s.Fatal(err)
	}
	return &locator{program, filepath.Join(s.root, "clone"), trust}
}

func (s sandbox) install() {
	s.Helper()
	if err := s.tutti().install(); err != nil {
		s.Fatal(err)
	}
}

// finds checks where the library is and what it was built from, and returns its prefix.
func (s sandbox) finds(folder, engine string) string {
	s.Helper()
	prefix, err := s.tutti().find()
	if err != nil {
		s.Fatal(err)
	}
	if got, _ := os.ReadFile(filepath.Join(prefix, linkFile)); string(got) != engine+"\n" || !strings.HasPrefix(prefix, filepath.Join(s.root, folder)) {
		s.Errorf("found %q in %s, want %q in %s", got, prefix, engine, folder)
	}
	return prefix
}

func (s sandbox) fails(err error, want string) {
	s.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		s.Errorf("got %v, want an error with %q", err, want)
	}
}

func (s sandbox) findFails(want string) {
	s.Helper()
	_, err := s.tutti().find()
	s.fails(err, want)
}

const edit = "echo second >clone/internal/core/engine/engine.go"

func TestCachedLibraryFollowsTheSource(t *testing.T) {
	s := newSandbox(t)
	first := s.finds("cache", "first")
	s.sh("cd clone/internal/core/engine && touch engine.go engine_test.go .engine.go.swp")
	s.finds("cache", "first")
	s.sh(edit)
	s.finds("cache", "second")
	if kept := s.sh("cat " + filepath.Join(first, libraryFile)); kept != "first\n" {
		t.Errorf("programs that were linked before now get %q", kept)
	}
	s.sh("echo first >clone/internal/core/engine/engine.go")
	s.finds("cache", "first")
	s.sh("rm -r clone")
	s.finds("cache", "first")
	if runs := len(s.sh("cat tools/go.runs")); runs != 2 {
		t.Errorf("go ran %d times, want 2", runs)
	}
	s.sh("echo another >prefix/bin/tutti")
	s.findFails("the source that tutti was built from is not here")
}

func TestSourceThatChangesInABuildIsNotCached(t *testing.T) {
	s := newSandbox(t)
	s.sh(`sed -i '/^cp/i echo second >"$source/internal/core/engine/engine.go"' tools/go`)
	s.findFails("changed while the C library was built")
}

func TestStaleInstalledLibraryIsNotUsed(t *testing.T) {
	s := newSandbox(t)
	s.install()
	s.finds("prefix", "first")
	s.sh(edit)
	s.finds("cache", "second")
	s.install()
	s.sh("rm -r clone cache")
	s.finds("prefix", "second")
	s.sh("sed -i 's/by tutti [^,]*/by tutti v0.0.1/' prefix/include/mpi.h")
	s.findFails("is out of date")
}

// commit makes a folder a repository if it is none, and commits what is in it.
func (s sandbox) commit(folder string) {
	s.Helper()
	if _, err := exec.LookPath("git"); err != nil {
		s.Skip("there is no git")
	}
	s.sh(`unset $(git rev-parse --local-env-vars)
		export GIT_CONFIG_GLOBAL=/dev/null
		mkdir -p ` + folder + ` && cd ` + folder + ` && git init -q && git add .
		git -c user.name=Tutti -c user.email=tutti@example.invalid commit -q --allow-empty -m Commit`)
}

func TestBuiltLibraryNeedsNeitherGitNorGo(t *testing.T) {
	for name, tools := range map[string]string{
		"neither":      "",
		"only git":     `ln -s "$(command -v git)" few`,
		"only go":      "ln -s /bin/false few/go",
		"git, failing": "ln -s /bin/false few/go && ln -s /bin/false few/git",
	} {
		for _, folder := range []string{"prefix", "cache"} {
			t.Run(name+" for "+folder, func(t *testing.T) {
				s := newSandbox(t)
				if s.commit("clone"); folder == "prefix" {
					s.install()
				}
				built := s.finds(folder, "first")
				s.sh(edit)
				s.finds("cache", "second") // so that the first is not the latest
				s.sh("echo first >clone/internal/core/engine/engine.go && mkdir few\n" + tools)
				s.commit("clone")
				t.Setenv("PATH", filepath.Join(s.root, "few"))
				if found := s.finds(folder, "first"); found != built {
					t.Errorf("found %s, want %s", found, built)
				}
			})
		}
	}
}

func TestLibraryFollowsOnlyItsOwnCommit(t *testing.T) {
	s := newSandbox(t)
	s.commit("clone")
	s.commit("project")
	first := s.finds("cache", "first")
	t.Setenv("GIT_DIR", filepath.Join(s.root, "project/.git"))
	t.Setenv("GIT_INDEX_FILE", filepath.Join(s.root, "project/.git/index"))
	if s.finds("cache", "first") != first {
		t.Error("a hook of another project gets another library")
	}
	if s.commit("clone"); s.finds("cache", "first") == first {
		t.Error("a new commit keeps the library, and so its version")
	}
	if runs := s.sh("cat tools/go.runs"); runs != "\n\n" {
		t.Errorf("go ran with %q, want twice with no repository", runs)
	}
}

func needRoot(t *testing.T) {
	t.Helper()
	if os.Geteuid() != 0 {
		t.Skip("only root can give files away")
	}
}

// In these tests, users 4001 and 4002 and group 4000 have no names.
func TestWhoseInstallationIsUsed(t *testing.T) {
	needRoot(t)
	for name, test := range map[string]struct{ script, refusal string }{
		"one user's for all":          {"chmod 1777 . && chown -Rh 4001 prefix", ""},
		"root's library":              {"chown -R 4001 prefix/bin", ""},
		"a group's":                   {"chown -R 4001 prefix/bin && chown -Rh 4002 prefix/lib prefix/include && chgrp 4000 prefix && chmod 2775 prefix", ""},
		"mine in a public one":        {"chmod 1777 prefix", ""},
		"linked to a project's":       {"mkdir project && mv prefix/lib project && chown 4001 project && ln -s ../project/lib prefix", ""},
		"linked to mine in another's": {"chmod 1777 . && mkdir way && mv prefix/lib way && chown 4001 way && ln -s ../way/lib prefix", ""},
		"open, in a private folder":   {"chmod -R 777 prefix/lib && chmod 700 .", ""},
		"without permissions":         {"chmod -R 777 prefix", ""},

		"another's in a public one": {"chmod 1777 prefix && chown -Rh 4001 prefix/lib prefix/include", "prefix/lib belongs to user 4001"},
		"the same, not sticky":      {"chmod 777 prefix && chown -Rh 4001 prefix/include", "prefix/include belongs to user 4001"},
		"the same, and theirs":      {"chmod 777 prefix && chown -Rh 4001 prefix/lib && chown 4001 prefix", "prefix/lib belongs to user 4001"},
		"a group's sticky one":      {"chmod 1775 prefix && chown -Rh 4001 prefix/lib", "prefix/lib belongs to user 4001"},
		"another's header":          {"chown 4001 prefix/include/mpi.h", "mpi.h belongs to user 4001"},
		"another's link":            {"chmod 1777 prefix && mv prefix/lib . && ln -s ../lib prefix && chown -h 4001 prefix/lib", "prefix/lib belongs to user 4001"},
		"a link to another's":       {"cp prefix/lib/*.1 theirs && chown 4001 theirs && ln -sf ../../theirs prefix/lib/libmpi_abi.so", "theirs belongs to user 4001"},
		"a link through another's":  {"chmod 1777 . && mkdir way && mv prefix/lib . && ln -s ../lib way && chown -Rh 4001 way && ln -s ../way/lib prefix", "way/lib belongs to user 4001"},
		"a library for any to edit": {"chmod 777 prefix/lib/*.1", "any user can write to it"},
		"a lib for any to add to":   {"chmod 1777 prefix/lib", "run chmod -R o-w "},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			s.install()
			if s.sh(test.script); test.refusal == "" {
				s.finds("prefix", "first")
				return
			}
			s.findFails(test.refusal)
			s.fails(s.tutti().install(), test.refusal)
		})
	}
}

func TestWhoseCacheAndSourceAreUsed(t *testing.T) {
	needRoot(t)
	const lab = "chmod 1777 . && mkdir -p lab/users && chown -R 4001 lab && "
	for name, test := range map[string]struct{ script, refusal string }{
		"a cache in a public folder":    {"chmod 1777 cache", ""},
		"the clone of tutti's owner":    {"later && chown -R 4001 clone prefix", ""},
		"the clone that was built":      {"chown -R 4001 clone && touch prefix/bin/tutti", ""},
		"a public folder of another":    {"chmod 1777 . && chown 4001 cache", "cache belongs to user 4001"},
		"another's cache":               {"mkdir cache/tutti && chown 4001 cache/tutti", "cache/tutti belongs to user 4001"},
		"a clone that changed hands":    {"later && chown -R 4001 clone", "clone belongs to user 4001"},
		"a clone in a public folder":    {"chmod 1777 . && chown -R 4001 clone && touch prefix/bin/tutti", "clone belongs to user 4001"},
		"another's file in the clone":   {"chown 4001 clone/internal/core/engine/engine.go", "engine.go belongs to user 4001"},
		"my clone without permissions":  {"chmod -R 777 clone", ""},
		"another's file in that":        {"chmod -R 777 clone && touch clone/capi/new.go && chown 4001 clone/capi/new.go", "new.go belongs to user 4001"},
		"another's for any to add to":   {"chown -R 4001 clone prefix && chmod 777 clone/capi", "run chmod -R o-w "},
		"my cache in a colleague's":     {lab + "mv cache lab/users/me && ln -s lab/users/me cache", ""},
		"my clone in a colleague's":     {lab + "mv clone lab && ln -s lab/clone .", ""},
		"no cache yet in a colleague's": {lab + "rmdir cache && ln -s lab/users cache", "lab belongs to user 4001, who could put any code in your programs. Make a folder of your own in it"},
		"an old clone in a colleague's": {lab + "mv clone lab && ln -s lab/clone . && chown -R 4001 lab && touch prefix/bin/tutti", "clone belongs to user 4001"},
		"another's link to a cache":     {"chmod 1777 . && mv cache mine && ln -s mine cache && chown -h 4001 cache", "Use the path that this link leads to"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSandbox(t)
			if s.sh(test.script); test.refusal == "" {
				s.finds("cache", "first")
				return
			}
			s.findFails(test.refusal)
			s.sh("test ! -e tools/go.runs")
		})
	}
	t.Run("another's library in the cache", func(t *testing.T) {
		s := newSandbox(t)
		s.sh("chown 4001 " + filepath.Join(s.finds("cache", "first"), libraryFile))
		s.findFails(libraryName + " belongs to user 4001")
	})
	t.Run("another's clone after mine has gone", func(t *testing.T) {
		s := newSandbox(t)
		s.finds("cache", "first")
		s.sh(edit + " && later && chown -R 4001 clone")
		s.finds("cache", "first")
	})
	t.Run("the clone of the user of sudo", func(t *testing.T) {
		s := newSandbox(t)
		s.sh("later && chown -R 4001 clone")
		t.Setenv("SUDO_UID", "4001")
		s.install()
	})
}

func TestInstallationOutlastsItsOwnersEdits(t *testing.T) {
	needRoot(t)
	s := newSandbox(t)
	s.install()
	s.sh(edit + " && chown -Rh 4001 clone prefix")
	s.finds("prefix", "first")
	s.sh("later && touch prefix/bin/tutti")
	s.finds("cache", "second")
}
