package job

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"slices"

	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
)

// mapMemory maps the memory that the ranks of this host share. The first of them
// creates it, and sends its descriptor to the others over a local socket.
func (w *wireUp) mapMemory(ctx context.Context, hostRanks []int, route transport.Route) (*shm.Mapping, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTimeout)
	defer cancel()
	obtain := w.receiveMemory
	if w.Rank == hostRanks[0] {
		obtain = w.createAndSendMemory
	}
	file, err := obtain(ctx, hostRanks)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return shm.Map(file, slices.Index(hostRanks, w.Rank), len(hostRanks), route)
}

// createAndSendMemory sends the other ranks the descriptor, or the error if it cannot
// create the memory. They must know the cause, because the launcher may kill this rank
// when they exit, before it has printed anything.
func (w *wireUp) createAndSendMemory(ctx context.Context, hostRanks []int) (*os.File, error) {
	file, failure := shm.Create(len(hostRanks))
	for range hostRanks[1:] {
		conn, _, err := w.endpoint.Accept(ctx, network.Memory)
		if err != nil {
			return nil, cmp.Or(failure, err)
		}
		if failure != nil {
			_, _ = fmt.Fprintf(conn, "on rank %d, %v", w.Rank, failure) // if this fails, the rank sees the connection close
		} else {
			failure = shm.Hand(conn.Socket().(*net.UnixConn), file)
		}
		conn.Close()
	}
	return file, failure
}

func (w *wireUp) receiveMemory(ctx context.Context, hostRanks []int) (*os.File, error) {
	conn, err := w.endpoint.Dial(ctx, hostRanks[0], network.Memory)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return shm.Take(conn.Socket().(*net.UnixConn))
}
