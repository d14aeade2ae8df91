//go:build linux

// Player is the rank of the end-to-end tests.
//
//	player [-tiny] [-skew TIME] [-forbid CALL]... [-flip OFFSET] PIECE [ARG...]
package main

import (
	"context"
	"flag"
	"log"

	"github.com/tutti-mpi/tutti/internal/runtime/job"
)

// A piece is one thing to play.
type piece func(ctx context.Context, args []string) error

var pieces = map[string]piece{
	"programs": playPrograms,
	"mistake":  playMistake,
	"main":     playMistakeInMain,
	"bits":     playBits,
	"act":      act,
	"join":     actInJoin,
	"quiet":    actQuietly,
	"twice":    joinTwice,
	"after":    actAfterMain,
	"linger":   linger,
	"knock":    knock,
}

func main() {
	log.SetFlags(0)
	tiny := flag.Bool("tiny", false, "shrink the limits, so that small messages take every path")
	flag.Func("forbid", "refuse a system `call`, as a container may", forbid)
	flag.Func("flip", "change the byte at this `offset` of each TCP connection to the rank", behindRelay)
	skew := flag.Duration("skew", 0, "set the trace's clock ahead by so much")
	flag.Parse()
	var tuning job.Tuning
	if *tiny {
		tuning = job.Tuning{EagerLimit: 16, Chunk: 448, Segment: 4096}
	}
	tuning.Skew = *skew
	ctx := job.WithTuning(context.Background(), tuning)
	play, ok := pieces[flag.Arg(0)]
	if !ok {
		log.Fatalf("there is no piece %q", flag.Arg(0))
	}
	if err := play(ctx, flag.Args()[1:]); err != nil {
		log.Fatal(err)
	}
}
