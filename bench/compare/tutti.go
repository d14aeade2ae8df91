package main

import (
	"path/filepath"
	"slices"
	"strconv"
)

// A mode is what Tutti's ranks are.
type mode string

const (
	goroutines mode = "goroutines"
	processes  mode = "processes"
	fromC      mode = "c"
)

var modes = []mode{goroutines, processes, fromC}

// A transport is how messages travel between ranks.
type transport int

const (
	sharedMemory transport = iota
	clearTCP
	encryptedTCP
)

// A setup is one way to run Tutti.
type setup struct {
	mode      mode
	transport transport
}

func (t setup) String() string {
	switch t.transport {
	case clearTCP:
		return string(t.mode) + " in the clear"
	case encryptedTCP:
		return string(t.mode) + " encrypted"
	default:
		return string(t.mode)
	}
}

func (t setup) env() []string {
	switch t.transport {
	case clearTCP:
		return []string{"TUTTI_TRANSPORT=tcp", "TUTTI_ENCRYPT=0"}
	case encryptedTCP:
		return []string{"TUTTI_TRANSPORT=tcp", "TUTTI_ENCRYPT=1"}
	default:
		return []string{"TUTTI_TRANSPORT=auto"}
	}
}

func (t setup) build(out string) error {
	if err := runInRoot("go", "build", "-o", out+"/bin/", "./cmd/tutti", "./bench/twin"); err != nil || t.mode != fromC {
		return err
	}
	// The C library goes beside the launcher, because the user nobody cannot read the cache.
	tutti := filepath.Join(out, "bin/tutti")
	if err := runInRoot(tutti, "cc", "-install"); err != nil {
		return err
	}
	return runInRoot(append([]string{tutti, "cc"}, peerFlags(filepath.Join(out, "peer"))...)...)
}

func (t setup) command(s scenario, out string) []string {
	n, twin := strconv.Itoa(s.ranks), filepath.Join(out, "bin/twin")
	launcher := slices.Concat([]string{"env"}, t.env(), []string{filepath.Join(out, "bin/tutti"), "run", "-n", n})
	switch t.mode {
	case goroutines:
		return append([]string{"env", "TUTTI_RANKS=" + n, twin}, s.twinArgs()...)
	case processes:
		return slices.Concat(launcher, []string{twin}, s.twinArgs())
	default:
		return slices.Concat(launcher, []string{filepath.Join(out, "peer")}, s.peerArgs())
	}
}
