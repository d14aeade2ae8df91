package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"time"
)

// A trust says whose files may go into the user's programs: those of the user, of
// root, and of anyone who could replace tutti itself.
type trust struct {
	users map[int]bool
	// groups may write to tutti's installation. Their members are known by what
	// they have made in a folder that only the group can write to.
	groups map[int]bool
	// anyone may write to tutti, as on a file system that has no permissions.
	anyone bool
	// built is when tutti was put in its place.
	built time.Time
}

const (
	groupWrites = 0o020
	othersWrite = 0o002
)

func newTrust(program string) (*trust, error) {
	t := &trust{users: map[int]bool{0: true, os.Geteuid(): true}, groups: map[int]bool{}}
	if caller, err := strconv.Atoi(os.Getenv("SUDO_UID")); err == nil && os.Geteuid() == 0 {
		t.users[caller] = true
	}
	for _, path := range []string{program, filepath.Dir(program), prefixOf(program)} {
		file, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		uid, gid := ownerOf(file)
		if path == program {
			t.users[uid], t.anyone, t.built = true, file.Mode()&othersWrite != 0, changeTime(file)
		}
		if belongsToGroup(file) {
			t.groups[gid] = true
		}
	}
	return t, nil
}

// belongsToGroup reports whether any member of a folder's group, and nobody else,
// can replace what is in it.
func belongsToGroup(folder fs.FileInfo) bool {
	return folder.Mode()&(groupWrites|othersWrite|fs.ModeSticky) == groupWrites
}

// isPublic reports whether users who need not trust each other make files in a folder.
func isPublic(folder fs.FileInfo) bool {
	return folder.Mode()&(groupWrites|othersWrite) != 0 && !belongsToGroup(folder)
}

// checkEntry refuses a file, folder or link that an untrusted user owns or can change.
func (t *trust) checkEntry(path string, entry, parent fs.FileInfo) error {
	uid, _ := ownerOf(entry)
	if _, gid := ownerOf(parent); belongsToGroup(parent) && t.groups[gid] {
		t.users[uid] = true
	}
	switch {
	case !t.users[uid]:
		return fmt.Errorf("%s belongs to %s, who could put any code in your programs", path, userName(uid))
	case entry.Mode()&othersWrite != 0 && entry.Mode()&fs.ModeSymlink == 0 && !t.anyone:
		return fmt.Errorf("%s belongs to %s, but any user can write to it, and so put any code in your programs", path, userName(uid))
	}
	return nil
}

// checkAncestor is checkEntry for what only leads to Tutti's files. That may be
// anyone's, as a project's folder is, unless just anyone could have made it.
func (t *trust) checkAncestor(path string, entry, parent fs.FileInfo) error {
	uid, _ := ownerOf(entry)
	if _, gid := ownerOf(parent); !t.users[uid] && (isPublic(parent) || t.groups[gid] && belongsToGroup(parent)) {
		return t.checkEntry(path, entry, parent)
	}
	return nil
}

// checkClone is checkEntry for the source's folder. If that is as it was when tutti
// was built, its owner has supplied tutti's own code, as a container's host does.
func (t *trust) checkClone(path string, entry, parent fs.FileInfo) error {
	if uid, _ := ownerOf(entry); !isPublic(parent) && !changeTime(entry).After(t.built) {
		t.users[uid] = true
	}
	return t.checkEntry(path, entry, parent)
}

// check looks at the entries that some paths lead to from a folder, and at the way
// there. A missing entry is no error.
func (t *trust) check(folder string, paths ...string) error {
	for _, path := range paths {
		if _, err := t.follow(folder, path, t.checkEntry, 0); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// mostLinks is how deep Linux follows links.
const mostLinks = 40

// follow resolves a path from a folder as the kernel would, and returns it without
// links. It applies last to the final entry, and to where that leads.
func (t *trust) follow(folder, path string, last func(string, fs.FileInfo, fs.FileInfo) error, links int) (string, error) {
	if links > mostLinks {
		return "", fmt.Errorf("%s leads through too many links", path)
	}
	if filepath.IsAbs(path) {
		folder = "/"
	}
	names := strings.Split(strings.TrimRight(path, "/"), "/")
	for i, name := range names {
		check, next := t.checkAncestor, filepath.Join(folder, name)
		if i == len(names)-1 {
			check = last
		}
		entry, err := os.Lstat(next)
		if err != nil {
			return "", err
		}
		parent, err := os.Stat(filepath.Dir(next))
		if err == nil {
			err = check(next, entry, parent)
		}
		if err == nil && entry.Mode()&fs.ModeSymlink != 0 {
			var target string
			if target, err = os.Readlink(next); err == nil {
				next, err = t.follow(folder, target, check, links+1)
			}
		}
		if err != nil {
			return "", err
		}
		folder = next
	}
	return folder, nil
}

func userName(uid int) string {
	if known, err := user.LookupId(strconv.Itoa(uid)); err == nil {
		return "user " + known.Username
	}
	return fmt.Sprint("user ", uid)
}
