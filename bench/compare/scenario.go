package main

import (
	"slices"
	"strings"
)

// The rows that ../c/peer.c and ../twin both have.
var (
	calls    = strings.Fields("pingpong barrier bcast reduce allreduce scatter scatterv gather allgather alltoall forces")
	patterns = strings.Fields("stream halo persistent column tile probed overlap iallreduce alltoallv reducescatter scan split neighbors")
	windows  = strings.Fields("put get accumulate locked counter")
)

// files are the rows that only C has.
var files = strings.Fields("save load")

// A scenario is what to time, and on whom.
type scenario struct {
	name      string
	ranks     int
	rounds    int
	rows      []string
	sizes     []int // in bytes, ascending
	libraries []library
	modes     []mode
	tcp       bool
}

func scenarios() []scenario {
	sizes := []int{8, 1 << 10, 64 << 10, 1 << 20, 16 << 20}
	return []scenario{
		{name: "pair", ranks: 2, rows: calls, sizes: sizes, libraries: libraries, modes: modes},
		// MPICH and MVAPICH never yield, so a call takes 20 ms when ranks outnumber cores.
		{name: "crowd", ranks: 8, rows: calls, sizes: sizes[:4], libraries: []library{openMPI, intelMPI}, modes: modes},
		{name: "tcp", ranks: 2, rows: calls, sizes: sizes, libraries: []library{openMPI}, modes: []mode{processes, fromC}, tcp: true},
		{name: "patterns", ranks: 2, rows: patterns, sizes: sizes[:4], libraries: libraries, modes: modes},
		{name: "windows", ranks: 2, rows: windows, sizes: sizes[:4], libraries: libraries, modes: modes},
		{name: "files", ranks: 2, rows: files, sizes: sizes[2:], libraries: libraries, modes: []mode{fromC}},
	}
}

// A contestant is a C library, or Tutti in one setup.
type contestant interface {
	String() string
	// build puts the contestant's programs into the folder out.
	build(out string) error
	// command times the scenario once, with the programs in out.
	command(s scenario, out string) []string
}

// setups are the ways in which the scenario runs Tutti.
func (s scenario) setups() (setups []setup) {
	for _, m := range s.modes {
		if s.tcp {
			setups = append(setups, setup{m, clearTCP}, setup{m, encryptedTCP})
		} else {
			setups = append(setups, setup{m, sharedMemory})
		}
	}
	return setups
}

func (s scenario) contestants() (all []contestant) {
	for _, l := range s.libraries {
		all = append(all, l)
	}
	for _, tutti := range s.setups() {
		all = append(all, tutti)
	}
	return all
}

// twinArgs are the arguments of ../twin.
func (s scenario) twinArgs() []string {
	return append([]string{strings.Join(s.rows, ",")}, names(s.sizes)...)
}

// peerArgs are the arguments of ../c/peer.c, which has a second way to do the row forces.
func (s scenario) peerArgs() []string {
	if slices.Contains(s.rows, "forces") {
		s.rows = slices.Concat(s.rows, []string{"forces" + packed})
	}
	return s.twinArgs()
}
