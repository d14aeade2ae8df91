package shm_test

import (
	"testing"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/internal/transport/transporttest"
)

func TestOnHeap(t *testing.T) {
	for name, route := range map[string]transport.Route{
		"short frames":   {Eager: 100, Chunk: 64},
		"longest frames": {Eager: 1 << 30, Chunk: 1 << 30},
	} {
		t.Run(name, func(t *testing.T) {
			transporttest.Run(t, func(_ testing.TB, ranks int) []*shm.Link { return shm.OnHeap(ranks, route) })
		})
	}
}

// A large job has the smallest inboxes.
func TestOnHeapInALargeJob(t *testing.T) {
	transporttest.Run(t, func(_ testing.TB, ranks int) []*shm.Link {
		return shm.OnHeap(2049, transport.Route{Eager: 1 << 30, Chunk: 1 << 30})[:ranks]
	})
}
