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
	"runtime/pprof"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/tutti-mpi/tutti/mpi"
)

// stepsInMain runs steps under mpi.Main. A step is VERB or VERB=WORD, for all ranks or, after
// "R:", for rank R alone.
func stepsInMain(_ context.Context, steps []string) error {
	mpi.Main(func(world *mpi.Comm) error { return interpreter{Comm: world}.run(steps) })
	return nil
}

// stepsInJoin runs steps under mpi.Join. Each rank then prints the kinds of its error,
// and the error's first line.
func stepsInJoin(ctx context.Context, steps []string) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	report(mpi.Join(ctx, func(world *mpi.Comm) error { return interpreter{world, cancel}.run(steps) }))
	return nil
}

// stepsQuietly prints only whether the job failed.
func stepsQuietly(ctx context.Context, steps []string) error {
	if mpi.Join(ctx, func(world *mpi.Comm) error { return interpreter{Comm: world}.run(steps) }) != nil {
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

// outliveJob keeps the processes of the odd ranks running for a while after the others have exited.
func outliveJob(ctx context.Context, _ []string) error {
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

// An interpreter runs steps on one rank.
type interpreter struct {
	*mpi.Comm
	cancel func()
}

func (in interpreter) run(steps []string) error {
	for _, step := range steps {
		if only, rest, ok := strings.Cut(step, ":"); ok {
			if step = rest; only != strconv.Itoa(in.Rank()) {
				continue
			}
		}
		verb, word, _ := strings.Cut(step, "=")
		if err := in.do(verb, word); err != nil {
			return err
		}
	}
	return nil
}

func (in interpreter) do(verb, word string) (err error) {
	number, _ := strconv.Atoi(word)
	duration, _ := time.ParseDuration(word)
	switch verb {
	case "barrier":
		return in.Barrier()
	case "pause":
		return in.pause()
	case "announce":
		in.announce()
	case "bcast":
		return mpi.Bcast(in.Comm, make([]byte, number), 0)
	case "allreduce":
		data := make([]float64, number/8)
		return mpi.Allreduce(in.Comm, data, data, mpi.Sum)
	case "alltoall":
		return in.alltoall(number)
	case "churn":
		for i := 0; err == nil; i++ {
			err = in.alltoall(1 << (i % 18))
		}
	case "flood":
		return in.flood(number)
	case "neighbours":
		return visitNeighbours(in.Comm)
	case "window":
		return visitWindow(in.Comm)
	case "sharing":
		return printSharing(in.Comm, number)
	case "contend":
		return in.contend()
	case "secret":
		return in.exchangeSecret(number)
	case "fail-with-secret":
		return errors.New(secret)
	case "send":
		return in.send(word)
	case "stopped-send":
		return in.sendWhileStopped(number)
	case "hosts":
		return in.printHosts()
	case "idle":
		return in.idle()
	case "peak":
		return printPeakMemory()
	case "compute":
		for start := time.Now(); time.Since(start) < duration; {
			continue
		}
	case "sleep":
		time.Sleep(duration)
	case "helper":
		go time.Sleep(duration)
	case "profile":
		pprof.Do(context.Background(), pprof.Labels("phase", "setup"), func(context.Context) { err = pprof.StartCPUProfile(io.Discard) })
	case "poll":
		for found := false; !found && err == nil; {
			_, found, err = in.Iprobe(mpi.AnySource, number)
		}
	case "label":
		fmt.Println(pprof.Label(in.Context(), "rank"))
	case "cancel":
		in.cancel()
	case "exit":
		os.Exit(number)
	case "fail":
		return errors.New(word)
	case "lines":
		for i := range number {
			fmt.Print("rank ", in.Rank())
			fmt.Println(" line", i, "end")
		}
	case "cat":
		_, err = io.Copy(os.Stdout, os.Stdin)
	case "tidy": // as a manager does whose workers are lost
		err = in.Barrier()
		time.Sleep(duration)
		fmt.Println("tidied")
	case "catch-term":
		signal.Notify(make(chan os.Signal, 1), syscall.SIGTERM)
	case "catch":
		in.catchInterrupt()
	default:
		return fmt.Errorf("there is no verb %q", verb)
	}
	return err
}

// pause prints "paused" once all ranks have reached it, and returns when standard input ends.
func (in interpreter) pause() error {
	if err := in.Barrier(); err != nil {
		return err
	}
	if in.Rank() == 0 {
		fmt.Println("paused")
		if _, err := io.Copy(io.Discard, os.Stdin); err != nil {
			return err
		}
	}
	return in.Barrier()
}

// announce says that the job is running, as pause does, but sends no message.
func (in interpreter) announce() {
	if in.Rank() == 0 {
		fmt.Println("paused")
	}
}

// catchInterrupt makes the process print "interrupt" on SIGINT, and keep running.
func (in interpreter) catchInterrupt() {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	go func() { fmt.Println(<-interrupts) }()
}

func (in interpreter) alltoall(size int) error {
	dst, src := make([]byte, size*in.Size()), make([]byte, size*in.Size())
	for to := range in.Size() {
		src[(to+1)*size-1] = byte(in.Rank() + 3*to)
	}
	if err := mpi.Alltoall(in.Comm, dst, src); err != nil {
		return err
	}
	for from := range in.Size() {
		if dst[(from+1)*size-1] != byte(from+3*in.Rank()) {
			return fmt.Errorf("rank %d's block is wrong after an Alltoall of %d bytes", from, size)
		}
	}
	return nil
}

// flood has rank 0 send the given number of MiB to rank 1 in eager messages. Rank 1
// first waits for rank 2, so they arrive as unexpected messages.
func (in interpreter) flood(mebibytes int) (err error) {
	message := make([]byte, 4<<10)
	switch in.Rank() {
	case 1:
		_, err = mpi.Recv(in.Comm, message, 2, 0)
	case 2:
		return mpi.Send(in.Comm, message, 1, 0)
	}
	for i := 0; i < mebibytes<<20/len(message) && err == nil; i++ {
		if in.Rank() == 0 {
			err = mpi.Send(in.Comm, message, 1, 0)
		} else {
			_, err = mpi.Recv(in.Comm, message, 0, 0)
		}
	}
	return err
}

// secret is text that must not be readable on the network. It is a constant and not an
// argument, because launchers send command lines between hosts in the clear.
const secret = "the results of the trial"

// exchangeSecret has every rank send copies of secret to every other, and checks each byte.
func (in interpreter) exchangeSecret(copies int) error {
	src := bytes.Repeat([]byte(secret), copies*in.Size())
	dst := make([]byte, len(src))
	if err := mpi.Alltoall(in.Comm, dst, src); err != nil {
		return err
	}
	if !bytes.Equal(dst, src) {
		fmt.Println("wrong bytes arrived")
	}
	return nil
}

// send passes messages between two ranks. Its word is FROM,TO,BYTES,MESSAGES.
func (in interpreter) send(word string) error {
	var from, to, size, messages int
	_, err := fmt.Sscanf(word, "%d,%d,%d,%d", &from, &to, &size, &messages)
	message := make([]byte, size)
	for ; messages > 0 && err == nil; messages-- {
		switch in.Rank() {
		case from:
			err = mpi.Send(in.Comm, message, to, 0)
		case to:
			_, err = mpi.Recv(in.Comm, message, from, 0)
		}
	}
	return err
}

// sendWhileStopped has rank 0 start a send and stop itself. Rank 1 lets it go on once it has the message.
func (in interpreter) sendWhileStopped(size int) error {
	message := bytes.Repeat([]byte(secret), size/len(secret))
	sender, err := mpi.BcastValue(in.Comm, os.Getpid(), 0)
	if err != nil {
		return err
	}
	if in.Rank() == 0 {
		request := mpi.Isend(in.Comm, message, 1, 0)
		return errors.Join(syscall.Kill(sender, syscall.SIGSTOP), mpi.WaitAll(request))
	}
	dst := make([]byte, len(message))
	if err = awaitStop(sender); err == nil {
		_, err = mpi.Recv(in.Comm, dst, 0, 0)
	}
	if err == nil && !bytes.Equal(dst, message) {
		err = errors.New("wrong bytes arrived")
	}
	return errors.Join(err, syscall.Kill(sender, syscall.SIGCONT))
}

// printHosts prints, for each rank, the first rank of its host.
func (in interpreter) printHosts() error {
	host, err := in.SplitByHost()
	if err != nil {
		return err
	}
	first, err := mpi.BcastValue(host, in.Rank(), 0)
	if err != nil {
		return err
	}
	firsts, err := mpi.AllgatherValue(in.Comm, first)
	if in.Rank() == 0 {
		fmt.Println(firsts)
	}
	return err
}

// idle prints how many microseconds of processor time a Barrier takes.
func (in interpreter) idle() error {
	before := processorTime()
	err := in.Barrier()
	fmt.Println((processorTime() - before).Microseconds())
	return err
}
