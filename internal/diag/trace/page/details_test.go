//go:build unix

package page

import (
	"strings"

	"github.com/chromedp/chromedp/kb"

	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
)

func peersAndSizes(b *browser) {
	b.open(b.traced(3, nil, func(c *mpi.Comm) error {
		rank := c.Rank()
		if _, err := mpi.Sendrecv(c, make([]byte, 999), (rank+2)%3, 9, make([]byte, 10+rank), (rank+1)%3, 9); err != nil {
			return err
		}
		switch rank {
		case 0:
			return mpi.WaitAll(mpi.Irecv(c, make([]byte, 999), 2, 2), mpi.Irecv(c, make([]byte, 999), 1, 1), mpi.Isend(c, make([]byte, 1<<20), 1, 3))
		case 1:
			if _, err := mpi.Recv(c, make([]byte, 1<<20), 0, 3); err != nil {
				return err
			}
		}
		return mpi.Send(c, make([]byte, 100*rank), 0, rank)
	}))
	b.tabTo("#timeline")
	b.press(kb.Home)
	b.selects("Sendrecv at ")
	b.equal(b.read("#messages"), "sent 10 B to rank 1, tag 9 | received 12 B from rank 2, tag 9")
	b.press(kb.End)
	b.selects("WaitAll at ")
	b.equal(b.read("#messages"), "received 100 B from rank 1, tag 1 | received 200 B from rank 2, tag 2 | finished sending 1.00 MiB to rank 1, tag 3")
	b.click("#messages li:nth-child(2) button")
	b.selects("Send at ")
	b.equal(b.read("#messages"), "sent 200 B to rank 0, tag 2")
}

// partialMessages has what a file of version 1 leaves unsaid, and a loop of polls.
func partialMessages(b *browser) {
	t := pair()
	t.Tracks[0].Calls[0].Repeats, t.Tracks[0].Messages = 1999, nil
	t.Tracks[1].Messages = []file.Message{
		{Role: trace.Received, Bytes: file.UnknownSize, Peer: trace.Several, Tag: trace.Several, Other: file.NoCall},
		{Role: trace.Received, Bytes: file.UnknownSize, Tag: 7},
	}
	b.open(t)
	b.equal(b.tip("#timeline", b.at(30, 1.5)), "Recv at a.go:2\nrank 1 on node1\n70.0 ms, from 10.0 ms\n"+
		"received a message\nreceived a message from rank 0, tag 7\n2.00 KiB in all")
	if tip := b.tip("#timeline", b.at(45, 0.5)); !strings.Contains(tip, "\n2,000 calls of a loop that found nothing\n") {
		b.Errorf("the tip is %q", tip)
	}
}

// deadlocked is the trace of two ranks, each of which waits for a tag that the other never sends.
func (b *browser) deadlocked() *file.Trace {
	return b.traced(2, mpi.ErrDeadlock, func(c *mpi.Comm) (err error) {
		if c.Rank() == 0 {
			_, err = mpi.Sendrecv(c, []byte{0}, 1, 6, make([]byte, 32), 1, 7)
		} else {
			_, err = mpi.Recv(c, []byte{0}, 0, 5)
		}
		return err
	})
}

func deadlock(b *browser) {
	b.open(b.deadlocked())
	if _, rest, _ := strings.Cut(b.read("body"), " | "); !strings.HasPrefix(rest, "The job failed | mpi: deadlock") {
		b.Errorf("after its title, the page says %q", rest)
	}
	b.click("#failure tr:last-child button")
	b.selects("Recv at details_test.go:")
	b.equal(b.read("#messages"), "from rank 0, tag 5")
	b.press(kb.ArrowUp + kb.End)
	b.selects("Sendrecv at details_test.go:")
	b.equal(b.read("#messages"), "to rank 1, from rank 1, tag 6, 32 B so far")
}
