//go:build unix

package main

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"os"
	"os/signal"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/tutti-mpi/tutti/internal/runtime/pmi"
)

// actorMain is a rank that plays the steps in its arguments. A step is VERB or
// VERB=WORD, for all ranks or, after "R:", for rank R alone.
func actorMain() {
	a := actor{rank: os.Getenv("PMI_RANK"), signals: make(chan os.Signal, 4)}
	for _, step := range os.Args[1:] {
		if only, rest, ok := strings.Cut(step, ":"); ok {
			if step = rest; only != a.rank {
				continue
			}
		}
		verb, word, _ := strings.Cut(step, "=")
		if err := a.play(verb, word); err != nil {
			log.Fatalf("rank %s, %s: %v", a.rank, step, err)
		}
	}
}

type actor struct {
	rank    string
	client  *pmi.Client
	signals chan os.Signal
}

func (a *actor) play(verb, word string) (err error) {
	number, _ := strconv.Atoi(word)
	switch verb {
	case "init":
		a.client, err = pmi.Connect()
	case "barrier":
		err = a.client.Barrier()
	case "put":
		err = a.client.Put(fmt.Sprint("key", a.client.Rank), fmt.Sprint("from", a.client.Rank))
	case "get":
		word, err = a.client.Get("key" + word)
		fmt.Println(a.client.Name, a.client.Rank, "of", a.client.Size, "got", word)
	case "finalize":
		err = a.client.Finalize()
	case "finalize-failed":
		err = a.client.FinalizeFailed()
	case "abort":
		a.client.Abort(number)
	case "exit":
		os.Exit(number)
	case "die":
		err = syscall.Kill(os.Getpid(), syscall.SIGKILL)
	case "sleep":
		time.Sleep(time.Duration(number) * time.Millisecond)
	case "hang":
		time.Sleep(time.Hour)
	case "say":
		fmt.Println(word)
	case "pid":
		fmt.Println(os.Getpid())
	case "catch":
		signal.Notify(a.signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGUSR1)
	case "caught":
		fmt.Println(<-a.signals)
	case "ask":
		fmt.Print(word)
		word, err = bufio.NewReader(os.Stdin).ReadString('\n')
		fmt.Print("read ", word)
	case "lines": // each in pieces
		for i := range number {
			fmt.Print("rank ", a.rank)
			fmt.Print(" line ", i)
			fmt.Println(" end")
		}
	case "blocks": // lines as C's stdio writes them to a pipe, with a pause
		out := bufio.NewWriterSize(os.Stdout, 4096)
		for i := range number {
			fmt.Fprintln(out, "rank", a.rank, "line", i, "end")
		}
		time.Sleep(300 * time.Millisecond)
		err = out.Flush()
	default:
		err = errors.ErrUnsupported
	}
	return err
}
