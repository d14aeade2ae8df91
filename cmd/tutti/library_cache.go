package main

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// The cache has a folder for each build of tutti, and in that a prefix for each state of
// its source, under the source's name. Old prefixes stay, for the programs linked to them.

// latestLink leads to the prefix that a tutti used last, for when its source has gone.
const latestLink = "latest"

// cached returns a prefix in the cache, and builds its library if need be.
func (l *locator) cached() (string, error) {
	folder, err := l.cacheFolder()
	if err != nil {
		return "", fmt.Errorf("there is no cache for the C library: %w", advise(err, moveCache+", or use tutti cc -install"))
	}
	latest, _ := os.Readlink(filepath.Join(folder, latestLink)) // without the link, no library was built
	s, err := l.readSource()
	if err != nil {
		if !isBuilt(folder, latest) {
			return "", fmt.Errorf("cannot build the C library: %w", advise(err, moveSource))
		}
		if !errors.Is(err, errNoSource) {
			fmt.Fprintf(os.Stderr, "tutti: warning: using the C library that was built before, as %v\n", err)
		}
		return l.inCache(folder, latest)
	}

	name := cmp.Or(builtFrom(s, folder, latest), s.name())
	prefix, err := l.inCache(folder, name)
	if err == nil && !isBuilt(folder, name) {
		err = l.build(s, prefix)
	}
	if err == nil && latest != name {
		_ = replaceLink(name, filepath.Join(folder, latestLink)) // a read-only cache is still usable
	}
	return prefix, err
}

func isBuilt(folder, name string) bool { return name != "" && exists(folder, name, headerFile) }

// builtFrom returns the name of a library in folder that was built from s, or "" if
// there is none. Of several, it prefers the latest.
func builtFrom(s *source, folder, latest string) string {
	names := []string{latest}
	entries, _ := os.ReadDir(folder) // on an error the library is built, which reports it
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	for _, name := range names {
		if strings.HasPrefix(name, s.name()) && isBuilt(folder, name) {
			return name
		}
	}
	return ""
}

// cacheFolder makes this program's folder in the cache.
func (l *locator) cacheFolder() (string, error) {
	program, err := os.Open(l.program)
	if err != nil {
		return "", err
	}
	defer program.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, program); err != nil {
		return "", err
	}
	return l.inUserCache(fmt.Sprintf("%x", hash.Sum(nil)[:8]))
}

// inUserCache makes a folder in the cache.
func (l *locator) inUserCache(name string) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	cache, err = filepath.Abs(filepath.Join(cache, "tutti"))
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, name)
	return folder, makeFolders(func() error { return l.check("/", cache, folder) }, folder)
}

// inCache returns the prefix of the given name, once it has checked who owns it.
func (l *locator) inCache(folder, name string) (string, error) {
	prefix := filepath.Join(folder, name)
	if err := cmp.Or(l.check("/", prefix), l.checkPrefix(prefix)); err != nil {
		return "", fmt.Errorf("the C library in the cache is refused: %w", advise(err, moveCache))
	}
	return prefix, nil
}

func replaceLink(target, link string) error {
	temp := link + rand.Text()
	if err := os.Symlink(target, temp); err != nil {
		return err
	}
	return os.Rename(temp, link)
}
