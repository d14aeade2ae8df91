package main

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
)

const maxHostfile = 16 << 20

// A host is an entry of --host or of a hostfile.
type host struct {
	name  string
	slots int // zero if not given
}

func (o *options) addHosts(list string) error {
	for entry := range strings.SplitSeq(list, ",") {
		h, err := parseHost(strings.TrimSpace(entry))
		if err != nil {
			return err
		}
		o.hosts = append(o.hosts, h)
	}
	return nil
}

// addHostfile reads Open MPI's "NAME slots=N" and MPICH's "NAME:N".
func (o *options) addHostfile(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(file, maxHostfile+1))
	if err != nil {
		return err
	}
	if len(text) > maxHostfile {
		return fmt.Errorf("the file is longer than %d MiB", maxHostfile>>20)
	}
	before, number := len(o.hosts), 0
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\uFEFF")) {
		number++
		line, _, _ = strings.Cut(line, "#")
		if words := strings.Fields(line); len(words) > 0 {
			h, err := parseHost(words[0], words[1:]...)
			if err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
			o.hosts = append(o.hosts, h)
		}
	}
	if len(o.hosts) == before {
		return errors.New("the file names no host")
	}
	return nil
}

func parseHost(entry string, attributes ...string) (h host, err error) {
	h.name = entry
	var slots []string
	if strings.Count(entry, ":") == 1 { // an IPv6 address has more
		name, count, _ := strings.Cut(entry, ":")
		h.name, slots = name, []string{count}
	}
	if h.name == "" {
		return h, errors.New("a host has no name")
	}
	for _, attribute := range attributes {
		if count, ok := strings.CutPrefix(attribute, "slots="); ok {
			slots = append(slots, count)
		}
	}
	for _, count := range slots {
		if h.slots, err = parseCount(count); err != nil {
			return h, fmt.Errorf("the slots of %.80q: %w", h.name, err)
		}
	}
	return h, nil
}

// allLocal reports whether every host is this machine. It asks no name server.
func allLocal(hosts []host) bool {
	if len(hosts) == 0 {
		return true
	}
	full, _ := os.Hostname()
	short, _, _ := strings.Cut(full, ".")
	names := []string{"localhost", strings.ToLower(full), strings.ToLower(short)}
	addresses, _ := net.InterfaceAddrs()
	for _, address := range addresses {
		ip, _, _ := strings.Cut(address.String(), "/")
		names = append(names, ip)
	}
	return !slices.ContainsFunc(hosts, func(h host) bool {
		ip, _ := netip.ParseAddr(h.name)
		return !ip.IsLoopback() && !slices.Contains(names, strings.ToLower(h.name))
	})
}
