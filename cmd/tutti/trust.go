package main

import (
	"cmp"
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

// A trustPolicy says whose files may go into the user's programs: those of the user, of
// root, and of anyone who could replace tutti itself.
type trustPolicy struct {
	users map[int]bool
	// groups may write to tutti's installation. A user counts as a member if they own
	// an entry in a folder that only the group can write to.
	groups map[int]bool
	// ignoreMode accepts files that any user may write to. It is set if they may also
	// write to tutti or to its source, so that refusing would protect nothing.
	ignoreMode bool
	// caller is the user, or the one who ran sudo.
	caller int
	// built is the change time of tutti's own file.
	built time.Time
}

const (
	groupWrites = 0o020
	othersWrite = 0o002
	othersEnter = 0o001
)

func newTrustPolicy(program string) (*trustPolicy, error) {
	t := &trustPolicy{users: map[int]bool{0: true, os.Geteuid(): true}, groups: map[int]bool{}, caller: os.Geteuid()}
	if caller, err := strconv.Atoi(os.Getenv("SUDO_UID")); err == nil && os.Geteuid() == 0 {
		t.users[caller], t.caller = true, caller
	}
	for _, path := range []string{program, filepath.Dir(program), prefixOf(program)} {
		file, err := os.Stat(path)
		if err != nil {
			return nil, err
		}
		uid, gid := ownerOf(file)
		if path == program {
			t.users[uid], t.ignoreMode, t.built = true, file.Mode()&othersWrite != 0, changeTime(file)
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

// isReachable reports whether any user can pass the folders above a path without links.
func isReachable(path string) bool {
	for path != "/" {
		path = filepath.Dir(path)
		if folder, err := os.Stat(path); err == nil && folder.Mode()&othersEnter == 0 {
			return false
		}
	}
	return true
}

// A refusal says why a path is not trusted, and what would change that.
type refusal struct{ cause, remedy string }

func (r *refusal) Error() string { return r.cause }

// advise adds what to do about an error: its own remedy if it has one, and a workaround.
func advise(err error, workaround string) error {
	if r, ok := errors.AsType[*refusal](err); ok {
		return fmt.Errorf("%w. %s, or %s", err, r.remedy, workaround)
	}
	return fmt.Errorf("%w. %s", err, strings.ToUpper(workaround[:1])+workaround[1:])
}

// trustsOwner reports whether an entry's owner is trusted. If the entry's folder shows that
// the owner is in a trusted group, it adds the owner to the trusted users.
func (t *trustPolicy) trustsOwner(entry, parent fs.FileInfo) bool {
	uid, _ := ownerOf(entry)
	if _, gid := ownerOf(parent); belongsToGroup(parent) && t.groups[gid] {
		t.users[uid] = true
	}
	return t.users[uid]
}

const replaceIt = "Have it removed, or replaced with your own"

func untrusted(path string, entry fs.FileInfo, remedy string) error {
	return &refusal{fmt.Sprintf("%s belongs to %s, who could put any code in your programs", path, ownerName(entry)), remedy}
}

func isLink(entry fs.FileInfo) bool { return entry.Mode()&fs.ModeSymlink != 0 }

// checkEntry refuses a file, folder or link that an untrusted user owns or can change.
func (t *trustPolicy) checkEntry(path string, entry, parent fs.FileInfo) error {
	switch {
	case !t.trustsOwner(entry, parent):
		return untrusted(path, entry, replaceIt)
	case entry.Mode()&othersWrite != 0 && !isLink(entry) && !t.ignoreMode && isReachable(path):
		return &refusal{
			fmt.Sprintf("%s belongs to %s, but any user can write to it, and so put any code in your programs", path, ownerName(entry)),
			"Have its owner run " + shellLine([]string{"chmod", "-R", "o-w", path}),
		}
	}
	return nil
}

// enterClone returns the source's folder without links, and the policy that applies in it.
// The user's own clone may have any mode: tutti was built from the same files.
func (t *trustPolicy) enterClone(folder string) (string, *trustPolicy, error) {
	inside := *t
	if clone, err := os.Stat(folder); err == nil {
		uid, _ := ownerOf(clone)
		inside.ignoreMode = t.ignoreMode || uid == t.caller
	}
	folder, err := inside.follow("/", folder, inside.checkClone)
	return folder, &inside, err
}

// checkClone is checkEntry for the source's folder. If that is as it was when tutti
// was built, its owner has supplied tutti's own code, as a container's host does.
func (t *trustPolicy) checkClone(path string, entry, parent fs.FileInfo) error {
	if uid, _ := ownerOf(entry); !isPublic(parent) && !changeTime(entry).After(t.built) {
		t.users[uid] = true
	}
	return t.checkEntry(path, entry, parent)
}

// check applies checkEntry to each of some paths from a folder, by way of
// follow. A missing entry is no error.
func (t *trustPolicy) check(folder string, paths ...string) error {
	for _, path := range paths {
		if _, err := t.follow(folder, path, t.checkEntry); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// maxLinks is how many links Linux follows in a path.
const maxLinks = 40

// follow resolves a path from a folder as the kernel would, and returns it without
// links. It applies last to the final entry, and to where that leads.
//
// The folders on the way may be anyone's, as a project's is. But one in a public
// folder may have been planted to intercept this very path. So it is refused, unless a
// later entry of the path belongs to a trusted user. Until then, the refusal is pending.
func (t *trustPolicy) follow(folder, path string, last func(string, fs.FileInfo, fs.FileInfo) error) (string, error) {
	var names []string
	prepend := func(path string) {
		if names = append(strings.Split(strings.TrimRight(path, "/"), "/"), names...); filepath.IsAbs(path) {
			folder = "/"
		}
	}
	prepend(path)
	var pending error
	for links := 0; len(names) > 0; {
		next := filepath.Join(folder, names[0])
		names = names[1:]
		entry, err := os.Lstat(next)
		if err != nil {
			return "", cmp.Or(pending, err)
		}
		parent, err := os.Stat(filepath.Dir(next))
		if err != nil {
			return "", err
		}
		switch {
		case t.trustsOwner(entry, parent):
			pending = nil
		case len(names) == 0 && pending != nil:
			return "", untrusted(next, entry, replaceIt)
		case len(names) == 0:
		case isLink(entry) && (pending != nil || isPublic(parent)):
			return "", untrusted(next, entry, "Use the path that this link leads to")
		case isPublic(parent):
			pending = untrusted(next, entry, "Make a folder of your own in it, and use that")
		}
		if len(names) == 0 {
			if err := last(next, entry, parent); err != nil {
				return "", err
			}
		}
		if !isLink(entry) {
			folder = next
			continue
		}
		target, err := os.Readlink(next)
		if err != nil {
			return "", err
		} else if links++; links > maxLinks {
			return "", fmt.Errorf("%s leads through too many links", path)
		}
		prepend(target)
	}
	return folder, nil
}

func ownerName(file fs.FileInfo) string {
	uid, _ := ownerOf(file)
	if known, err := user.LookupId(strconv.Itoa(uid)); err == nil {
		return "user " + known.Username
	}
	return fmt.Sprint("user ", uid)
}
