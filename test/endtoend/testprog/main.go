//go:build linux

// Testprog is the program that the end-to-end tests run as their ranks.
//
//	testprog [-tiny] [-skew TIME] [-forbid CALL]... [-kill-on CALL]... [-kill-thread-on CALL]... [-flip OFFSET] COMMAND [ARG...]
package main

import (
	"context"
	"flag"
	"log"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
)

// A command is what the first argument selects. It gets the remaining ones.
type command func(ctx context.Context, args []string) error

var commands = map[string]command{
	"programs": runPrograms,
	"mistake":  runMistake,
	"main":     runMistakeInMain,
	"bits":     printBits,
	"steps":    stepsInMain,
	"join":     stepsInJoin,
	"quiet":    stepsQuietly,
	"planted":  runPlanted,
	"twice":    joinTwice,
	"after":    stepsAfterMain,
	"outlive":  outliveJob,
	"connect":  connect,
	"exec":     execute,
}

func main() {
	log.SetFlags(0)
	tiny := flag.Bool("tiny", false, "shrink the limits, so that small messages take every path")
	flag.Func("forbid", "refuse a system `call`, as a container may", forbid)
	flag.Func("kill-on", "die of a system `call`, as a sandboxed service may", killOn)
	flag.Func("kill-thread-on", "lose the thread that makes a system `call`", killThreadOn)
	flag.Func("flip", "change the byte at this `offset` of each TCP connection to the rank", behindRelay)
	skew := flag.Duration("skew", 0, "set the trace's clock ahead by so much")
	flag.Parse()
	var tuning job.Tuning
	if *tiny {
		tuning = job.Tuning{EagerLimit: 80, Chunk: 448, Segment: 4096, Staging: 16 << 10}
	}
	tuning.Skew = *skew
	ctx := job.WithTuning(context.Background(), tuning)
	run, ok := commands[flag.Arg(0)]
	if !ok {
		log.Fatalf("there is no command %q", flag.Arg(0))
	}
	if err := run(ctx, flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}
