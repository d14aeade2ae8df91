//go:build unix

package page

import (
	"strings"

	"github.com/chromedp/chromedp/kb"

	"github.com/tutti-mpi/tutti/internal/diag/trace/file"
	"github.com/tutti-mpi/tutti/mpi"
)

func peersAndSizes(b *browser) {
	b.open(b.traced(3, nil, func(c *mpi.Comm) error {
		if c.Rank() > 0 {
			return mpi.Send(c, make([]byte, 100*c.Rank()), 0, c.Rank())
		}
		return mpi.WaitAll(mpi.Irecv(c, make([]byte, 999), 1, 1), mpi.Irecv(c, make([]byte, 999), 2, 2))
	}))
	b.tabTo("#timeline")
	b.press(kb.End)
	b.selects("WaitAll at details_test.go:")
	b.equal(b.read("#messages"), "100 B from rank 1, tag 1 | 200 B from rank 2, tag 2")
	b.click("#messages li:last-child button")
	b.selects("Send at details_test.go:")
	b.equal(b.read("#messages"), "200 B to rank 0, tag 2")
}

// deadlocked is the trace of two ranks that both receive first.
func (b *browser) deadlocked() *file.Trace {
	return b.traced(2, mpi.ErrDeadlock, func(c *mpi.Comm) error {
		_, err := mpi.Recv(c, []int{0}, 1-c.Rank(), 5)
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
}
