package bootstrap

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"net"
	"os"
	"sync"
	"time"

	"github.com/tutti-mpi/tutti/internal/runtime/pmi"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// Open MPI's mpirun offers only PMIx, so on one host rank 0 serves PMI-1 itself. It
// listens on a local socket whose name every rank can derive. Each rank, rank 0
// included, connects, sends its rank as four bytes, and then speaks PMI-1. Both ends
// check that the other is the same user. One goroutine serves each connection, and the
// listener closes once all ranks have connected.

// dialTimeout is how long a rank waits for rank 0 to start listening.
const dialTimeout = time.Minute

// underOpenMPI joins a job that Open MPI's mpirun has started on one host.
func underOpenMPI(rank, size int) (*Launch, error) {
	namespace := os.Getenv("PMIX_NAMESPACE")
	if !network.HasLocal || namespace == "" {
		return nil, wrongLauncher("Open MPI's mpirun can start it only on Linux, and only if it sets PMIX_NAMESPACE.", otherLaunchers)
	}
	address := &net.UnixAddr{Net: "unix", Name: fmt.Sprintf("@tutti-%x", sha256.Sum256([]byte(network.Host()+namespace)))}
	if rank == 0 {
		listener, err := net.ListenUnix("unix", address)
		if err != nil {
			return nil, cannotJoin("%v", err)
		}
		go servePMI(listener, size)
	}
	client, err := dialRank0(address, rank, size)
	if err != nil {
		return nil, cannotJoin("rank %d cannot reach rank 0: %v", rank, err)
	}
	return &Launch{Rank: rank, Size: size, KeyValueStore: noFinalize{client}}, nil
}

func servePMI(listener *net.UnixListener, size int) {
	server := pmi.NewServer("openmpi", make([]int, size))
	var mu sync.Mutex
	unconnected := size
	for {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		go func() {
			defer conn.Close()
			var rank uint32
			if network.CheckUser(conn) != nil || binary.Read(conn, binary.BigEndian, &rank) != nil || int(rank) >= size {
				return
			}
			mu.Lock()
			if unconnected--; unconnected == 0 {
				listener.Close()
			}
			mu.Unlock()
			server.Serve(int(rank), conn)
		}()
	}
}

func dialRank0(address *net.UnixAddr, rank, size int) (*pmi.Client, error) {
	ctx, cancel := context.WithTimeout(context.Background(), dialTimeout)
	defer cancel()
	conn, err := net.DialUnix("unix", nil, address)
	for ; err != nil && ctx.Err() == nil; conn, err = net.DialUnix("unix", nil, address) {
		time.Sleep(2 * time.Millisecond)
	}
	if err != nil {
		return nil, err
	}
	if err := network.CheckUser(conn); err != nil {
		return nil, err
	}
	if err := binary.Write(conn, binary.BigEndian, uint32(rank)); err != nil {
		return nil, err
	}
	return pmi.NewClient(conn, rank, size)
}

// noFinalize is a KeyValueStore whose Finalize does nothing, because its server may
// have exited with rank 0.
type noFinalize struct{ *pmi.Client }

func (noFinalize) Finalize() error { return nil }
