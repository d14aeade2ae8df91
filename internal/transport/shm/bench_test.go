package shm_test

import (
	"fmt"
	"sync"
	"testing"

	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

var benchmarkRoute = transport.Route{Eager: 64 << 10, Chunk: 64 << 10}

func send(l *shm.Link, to int, payload []byte) {
	var h transport.Header
	for !l.Send(to, &h, layout.Slice(payload)) {
		continue
	}
}

func receive(l *shm.Link, into []byte) {
	f := l.Receive()
	for f == nil {
		f = l.Receive()
	}
	copy(into, f.Payload)
	l.Release()
}

// BenchmarkRoundTrip needs two idle cores, since both ranks spin.
func BenchmarkRoundTrip(b *testing.B) {
	for _, size := range []int{8, 1 << 10, 64 << 10} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			links := shm.OnHeap(2, benchmarkRoute)
			var echo sync.WaitGroup
			echo.Go(func() {
				message := make([]byte, size, size+128) // shares no cache line with the other rank's
				for range b.N {
					receive(links[1], message)
					send(links[1], 0, message)
				}
			})
			message := make([]byte, size, size+128)
			for range b.N {
				send(links[0], 1, message)
				receive(links[0], message)
			}
			echo.Wait()
		})
	}
}

// BenchmarkSendToSelf times the instructions of one frame, with no cache miss.
func BenchmarkSendToSelf(b *testing.B) {
	l, message := shm.OnHeap(1, benchmarkRoute)[0], make([]byte, 8)
	for b.Loop() {
		send(l, 0, message)
		receive(l, message)
	}
}
