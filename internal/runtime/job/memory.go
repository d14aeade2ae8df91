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

// mapMemory has the host's first rank make the memory, and hand it to the others.
func (m *meeting) mapMemory(ctx context.Context, neighbours []int, route transport.Route) (*shm.Mapping, error) {
	ctx, cancel := context.WithTimeout(ctx, connectTime)
	defer cancel()
	obtain := m.takeMemory
	if m.Rank == neighbours[0] {
		obtain = m.handMemoryOut
	}
	file, err := obtain(ctx, neighbours)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return shm.Map(file, slices.Index(neighbours, m.Rank), len(neighbours), route)
}

// handMemoryOut tells the others why, if there is none: the launcher may kill this
// rank over their exit before it has said so.
func (m *meeting) handMemoryOut(ctx context.Context, neighbours []int) (*os.File, error) {
	file, failure := shm.Create(len(neighbours))
	for range neighbours[1:] {
		conn, _, err := m.endpoint.Accept(ctx, network.Memory)
		if err != nil {
			return nil, cmp.Or(failure, err)
		}
		if failure != nil {
			_, _ = fmt.Fprintf(conn, "on rank %d, %v", m.Rank, failure) // or else it sees the connection end
		} else {
			failure = shm.SendFile(conn.Socket().(*net.UnixConn), file)
		}
		conn.Close()
	}
	return file, failure
}

func (m *meeting) takeMemory(ctx context.Context, neighbours []int) (*os.File, error) {
	conn, err := m.endpoint.Dial(ctx, neighbours[0], network.Memory)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return shm.ReceiveFile(conn.Socket().(*net.UnixConn))
}
