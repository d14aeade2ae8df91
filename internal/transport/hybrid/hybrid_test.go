//go:build linux || darwin

package hybrid_test

import (
	"fmt"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/hybrid"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/internal/transport/tcp"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

// onTwoHosts deals the ranks out in turn, so that a rank's numbers differ
// between the two transports.
func onTwoHosts(tb testing.TB, size, period int) []*hybrid.Transport {
	var hosts [2][]int
	for rank := range size {
		hosts[rank%2] = append(hosts[rank%2], rank)
	}
	endpoints := networktest.Job(tb, network.Config{Size: size, Encryption: network.Always})

	all := make([]*hybrid.Transport, size)
	for _, hostRanks := range hosts[:min(size, 2)] {
		for i, local := range shm.OnHeap(len(hostRanks), transport.Route{Eager: 4 << 10, Chunk: 8 << 10}) {
			remote, err := tcp.New(tcp.Config{Endpoint: endpoints[hostRanks[i]], Bell: local.Bell(), Lost: func(int, error) {}})
			if err != nil {
				tb.Fatal(err)
			}
			tb.Cleanup(remote.Close)
			all[hostRanks[i]] = hybrid.New(local, remote, hostRanks, period)
		}
	}
	return all
}

func TestSuite(t *testing.T) {
	for _, period := range []int{1, 16} {
		t.Run(fmt.Sprint("period-", period), func(t *testing.T) {
			transporttest.Run(t, func(tb testing.TB, size int) []*hybrid.Transport { return onTwoHosts(tb, size, period) })
		})
	}
}

func TestPollAllFindsAllThatHasArrived(t *testing.T) {
	const frames = 26
	route := transport.Route{Eager: 64, Chunk: 64}
	remote := shm.OnHeap(2, route)
	link := hybrid.New(shm.OnHeap(1, route)[0], remote[0], []int{0}, 16)
	for range frames {
		remote[1].Send(0, new(transport.Header), layout.Buffer{})
	}
	got := 0
	for link.PollAll(); link.Receive() != nil; link.Release() {
		got++
	}
	if got != frames {
		t.Errorf("got %d of %d frames", got, frames)
	}
}
