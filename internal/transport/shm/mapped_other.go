//go:build !linux

package shm

import (
	"errors"
	"net"
	"os"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// BetweenProcesses says whether processes can share a region on this system.
const BetweenProcesses = false

// A Mapping is a process's Link.
type Mapping struct{ *Link }

func Create(int) (*os.File, error)                { return nil, errors.ErrUnsupported }
func SendFile(*net.UnixConn, *os.File) error      { return errors.ErrUnsupported }
func ReceiveFile(*net.UnixConn) (*os.File, error) { return nil, errors.ErrUnsupported }
func (*Mapping) Close()                           {}

func Map(*os.File, int, int, transport.Route) (*Mapping, error) { return nil, errors.ErrUnsupported }

func (*Owner) Read([]byte, uint64) error { return transport.ErrForbidden }
