//go:build linux

package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// act plays steps under Main. A step is VERB or VERB=WORD, for all ranks or, after
// "R:", for rank R alone.
func act(_ context.Context, steps []string) error {
	mpi.Main(func(world *mpi.Comm) error { return actor{Comm: world}.play(steps) })
	return nil
}

// actInJoin has each rank print the kinds of its error and the first line.
func actInJoin(ctx context.Context, steps []string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	report(mpi.Join(ctx, func(world *mpi.Comm) error { return actor{world, cancel}.play(steps) }))
	return nil
}

// actQuietly prints only whether the job failed.
func actQuietly(ctx context.Context, steps []string) error {
	if mpi.Join(ctx, func(world *mpi.Comm) error { return actor{Comm: world}.play(steps) }) != nil {
		fmt.Println("failed")
	}
	return nil
}

func joinTwice(ctx context.Context, _ []string) error {
	for range 2 {
		report(mpi.Join(ctx, (*mpi.Comm).Barrier))
	}
	report(mpi.Run(ctx, 3, (*mpi.Comm).Barrier))
	return nil
}

// linger has the odd ranks go on for a while after the job, when the others have exited.
func linger(ctx context.Context, _ []string) error {
	var rank int
	err := mpi.Join(ctx, func(world *mpi.Comm) error {
		rank = world.Rank()
		return nil
	})
	if rank%2 == 1 {
		time.Sleep(300 * time.Millisecond)
		fmt.Println("still here")
	}
	return err
}

func report(err error) {
	var kinds []error
	for _, kind := range []error{mpi.ErrArgument, mpi.ErrUsage, mpi.ErrRankLost, mpi.ErrAborted, context.Canceled} {
		if errors.Is(err, kind) {
			kinds = append(kinds, kind)
		}
	}
	headline, _, _ := strings.Cut(fmt.Sprint(err), "\n")
	fmt.Println(kinds, headline)
}

type actor struct {
	*mpi.Comm
	cancel func()
}

func (a actor) play(steps []string) error {
	for _, step := range steps {
		if only, rest, ok := strings.Cut(step, ":"); ok {
			if step = rest; only != strconv.Itoa(a.Rank()) {
				continue
			}
		}
		verb, word, _ := strings.Cut(step, "=")
		if err := a.do(verb, word); err != nil {
			return err
		}
	}
	return nil
}

func (a actor) do(verb, word string) (err error) {
	number, _ := strconv.Atoi(word)
	duration, _ := time.ParseDuration(word)
	switch verb {
	case "barrier":
		return a.Barrier()
	case "pause":
		return a.pause()
	case "announce":
		a.announce()
	case "bcast":
		return mpi.Bcast(a.Comm, make([]byte, number), 0)
	case "allreduce":
		data := make([]float64, number/8)
		return mpi.Allreduce(a.Comm, data, data, mpi.Sum)
	case "alltoall":
		return a.alltoall(number)
	case "churn":
		for i := 0; err == nil; i++ {
			err = a.alltoall(1 << (i % 18))
		}
	case "flood":
		return a.flood(number)
	case "confide":
		return a.confide(number)
	case "betray":
		return errors.New(confidential)
	case "send":
		return a.send(word)
	case "hosts":
		return a.printHosts()
	case "idle":
		return a.idle()
	case "peak":
		return printPeakMemory()
	case "compute":
		for start := time.Now(); time.Since(start) < duration; {
			continue
		}
	case "sleep":
		time.Sleep(duration)
	case "cancel":
		a.cancel()
	case "exit":
		os.Exit(number)
	case "fail":
		return errors.New(word)
	case "lines":
		for i := range number {
			fmt.Print("rank ", a.Rank())
			fmt.Println(" line", i, "end")
		}
	case "cat":
		_, err = io.Copy(os.Stdout, os.Stdin)
	case "catch":
		return a.catchInterrupt()
	default:
		return fmt.Errorf("there is no verb %q", verb)
	}
	return err
}

// pause says when all ranks are there, and goes on at the end of standard input.
func (a actor) pause() error {
	if err := a.Barrier(); err != nil {
		return err
	}
	if a.Rank() == 0 {
		fmt.Println("paused")
		if _, err := io.Copy(io.Discard, os.Stdin); err != nil {
			return err
		}
	}
	return a.Barrier()
}

// announce says that the job is running, as pause does, but sends no message.
func (a actor) announce() {
	if a.Rank() == 0 {
		fmt.Println("paused")
	}
}

// catchInterrupt says so when it comes, and does not end over it.
func (a actor) catchInterrupt() error {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	go func() { fmt.Println(<-interrupts) }()
	return nil
}

func (a actor) alltoall(size int) error {
	dst, src := make([]byte, size*a.Size()), make([]byte, size*a.Size())
	for to := range a.Size() {
		src[(to+1)*size-1] = byte(a.Rank() + 3*to)
	}
	if err := mpi.Alltoall(a.Comm, dst, src); err != nil {
		return err
	}
	for from := range a.Size() {
		if dst[(from+1)*size-1] != byte(from+3*a.Rank()) {
			return fmt.Errorf("rank %d's block is wrong after an Alltoall of %d bytes", from, size)
		}
	}
	return nil
}

// flood has rank 0 send so many MiB to rank 1 in messages that need no receive.
// Rank 1 first waits for rank 2, and so has to take them in.
func (a actor) flood(mebibytes int) (err error) {
	message := make([]byte, 4<<10)
	switch a.Rank() {
	case 1:
		_, err = mpi.Recv(a.Comm, message, 2, 0)
	case 2:
		return mpi.Send(a.Comm, message, 1, 0)
	}
	for i := 0; i < mebibytes<<20/len(message) && err == nil; i++ {
		if a.Rank() == 0 {
			err = mpi.Send(a.Comm, message, 1, 0)
		} else {
			_, err = mpi.Recv(a.Comm, message, 0, 0)
		}
	}
	return err
}

// confidential is on no command line, for a launcher sends those between hosts.
const confidential = "the results of the trial"

// confide has every rank send so many copies of it to every other, and checks each byte.
func (a actor) confide(copies int) error {
	src := bytes.Repeat([]byte(confidential), copies*a.Size())
	dst := make([]byte, len(src))
	if err := mpi.Alltoall(a.Comm, dst, src); err != nil {
		return err
	}
	if !bytes.Equal(dst, src) {
		fmt.Println("wrong bytes arrived")
	}
	return nil
}

// send takes FROM,TO,BYTES,MESSAGES.
func (a actor) send(word string) error {
	var from, to, size, messages int
	_, err := fmt.Sscanf(word, "%d,%d,%d,%d", &from, &to, &size, &messages)
	message := make([]byte, size)
	for ; messages > 0 && err == nil; messages-- {
		switch a.Rank() {
		case from:
			err = mpi.Send(a.Comm, message, to, 0)
		case to:
			_, err = mpi.Recv(a.Comm, message, from, 0)
		}
	}
	return err
}

// printHosts prints, for each rank, the first rank of its host.
func (a actor) printHosts() error {
	host, err := a.SplitByHost()
	if err != nil {
		return err
	}
	first, err := mpi.BcastValue(host, a.Rank(), 0)
	if err != nil {
		return err
	}
	firsts, err := mpi.AllgatherValue(a.Comm, first)
	if a.Rank() == 0 {
		fmt.Println(firsts)
	}
	return err
}

// idle prints how many microseconds of processor time a Barrier takes.
func (a actor) idle() error {
	before := processorTime()
	err := a.Barrier()
	fmt.Println((processorTime() - before).Microseconds())
	return err
}
