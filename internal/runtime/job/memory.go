package job

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// mapMemory maps the memory that the ranks of this host share. The first of them
// creates it, and sends it to the others over a local socket.
func (w *wireUp) mapMemory(ctx context.Context, hostRanks []int, route transport.Route) (*shm.Mapping, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	obtain := w.receiveMemory
	if w.Rank == hostRanks[0] {
		obtain = w.createAndSendMemory
	}
	memory, err := obtain(ctx, hostRanks)
	if err != nil {
		return nil, err
	}
	defer memory.Close()
	return shm.Map(memory, slices.Index(hostRanks, w.Rank), len(hostRanks), route)
}

// createAndSendMemory sends the other ranks the memory, or the error if it cannot
// create that. They must know the cause, because the launcher may kill this rank
// when they exit, before it has printed anything.
func (w *wireUp) createAndSendMemory(ctx context.Context, hostRanks []int) (*shm.Memory, error) {
	memory, failure := shm.Create(len(hostRanks))
	for range hostRanks[1:] {
		conn, _, err := w.endpoint.Accept(ctx, network.Memory)
		if err != nil {
			return nil, cmp.Or(failure, err)
		}
		if failure != nil {
			_, _ = fmt.Fprintf(conn, "on rank %d, %v", w.Rank, failure) // if this fails, the rank sees the connection close
		} else {
			failure = memory.Send(conn.Socket().(*net.UnixConn))
		}
		conn.Close()
	}
	return memory, failure
}

func (w *wireUp) receiveMemory(ctx context.Context, hostRanks []int) (*shm.Memory, error) {
	conn, err := w.endpoint.Dial(ctx, hostRanks[0], network.Memory)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return shm.Receive(conn.Socket().(*net.UnixConn))
}
