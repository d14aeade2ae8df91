// Compare times Tutti beside Open MPI, MPICH, Intel MPI and MVAPICH, and prints
// Markdown. Run it on an idle Linux machine that has a C compiler and micromamba:
//
//	go run -C bench/compare . pair
//
// A ratio is the fastest C library's time over Tutti's, so above 1 Tutti wins.
// The modes goroutines and processes run ../twin, and c runs the libraries' own
// benchmark, ../c/peer.c, on Tutti's C library. Each time is the best of the
// rounds, because a virtual machine's cores drift nearer and farther between runs.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
)

func main() {
	o, err := parseOptions(os.Args[1:], os.Stderr)
	if err == nil {
		err = run(o)
	}
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	machine, err := describeMachine()
	if err != nil {
		return err
	}
	r, err := o.measure()
	if err != nil {
		return err
	}
	r.printReport(os.Stdout, machine)
	if o.times {
		r.printTimes(os.Stdout)
	}
	if o.plotFile != "" {
		return r.plot(o.plotFile)
	}
	return nil
}
