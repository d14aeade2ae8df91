package job

import (
	"context"
	"net"
	"os"
	"slices"

	"github.com/tutti-mpi/tutti/internal/network"
	"github.com/tutti-mpi/tutti/internal/transport"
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

func (m *meeting) handMemoryOut(ctx context.Context, neighbours []int) (*os.File, error) {
	file, err := shm.Create(len(neighbours))
	for range neighbours[1:] {
		var conn net.Conn
		if err == nil {
			conn, _, err = m.endpoint.Accept(ctx, network.Memory)
		}
		if err == nil {
			err = shm.Hand(conn.(*net.UnixConn), file)
			conn.Close()
		}
	}
	return file, err
}

func (m *meeting) takeMemory(ctx context.Context, neighbours []int) (*os.File, error) {
	card, err := m.cardOf(neighbours[0])
	if err != nil {
		return nil, err
	}
	conn, err := m.endpoint.Dial(ctx, neighbours[0], card, network.Memory)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	return shm.Take(conn.(*net.UnixConn))
}
