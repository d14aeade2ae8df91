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

// testprogMain is a rank that runs the steps in its arguments. A step is VERB or
// VERB=WORD, for all ranks or, after "R:", for rank R alone.
func testprogMain() {
	in := interpreter{rank: os.Getenv("PMI_RANK"), signals: make(chan os.Signal, 4)}
	for _, step := range os.Args[1:] {
		if only, rest, ok := strings.Cut(step, ":"); ok {
			if step = rest; only != in.rank {
				continue
			}
		}
		verb, word, _ := strings.Cut(step, "=")
		if err := in.do(verb, word); err != nil {
			log.Fatalf("rank %s, %s: %v", in.rank, step, err)
		}
	}
}

// An interpreter runs steps on one rank.
type interpreter struct {
	rank    string
	client  *pmi.Client
	signals chan os.Signal
}

func (in *interpreter) do(verb, word string) (err error) {
	number, _ := strconv.Atoi(word)
	switch verb {
	case "init":
		in.client, err = pmi.Connect()
	case "barrier":
		err = in.client.Barrier()
	case "connecting":
		err = in.client.SetConnecting(word == "yes")
	case "explained":
		err = in.client.SetExplained(number)
	case "put":
		err = in.client.Put(fmt.Sprint("key", in.client.Rank), fmt.Sprint("from", in.client.Rank))
	case "get":
		word, err = in.client.Get("key" + word)
		fmt.Println(in.client.Name, in.client.Rank, "of", in.client.Size, "got", word)
	case "finalize":
		err = in.client.Finalize()
	case "finalize-failed":
		err = in.client.FinalizeFailed()
	case "abort":
		in.client.Abort(number)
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
		signal.Notify(in.signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGUSR1)
	case "caught":
		fmt.Println(<-in.signals)
	case "ask":
		fmt.Print(word)
		word, err = bufio.NewReader(os.Stdin).ReadString('\n')
		fmt.Print("read ", word)
	case "lines": // each line in several writes
		for i := range number {
			fmt.Print("rank ", in.rank)
			fmt.Print(" line ", i)
			fmt.Println(" end")
		}
	case "blocks": // lines as C's stdio writes them to a pipe, with a pause
		out := bufio.NewWriterSize(os.Stdout, 4096)
		for i := range number {
			fmt.Fprintln(out, "rank", in.rank, "line", i, "end")
		}
		time.Sleep(300 * time.Millisecond)
		err = out.Flush()
	default:
		err = errors.ErrUnsupported
	}
	return err
}
