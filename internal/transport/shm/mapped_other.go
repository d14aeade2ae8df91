//go:build !linux

package shm

import (
	"errors"
	"net"

	"github.com/tutti-mpi/tutti/internal/transport"
)

// BetweenProcesses says whether processes can share a region on this system.
const BetweenProcesses = false

// A Mapping is a process's Link.
type Mapping struct{ *Link }

// A Memory is that of a region for processes.
type Memory struct{}

func Create(int) (*Memory, error)            { return nil, errors.ErrUnsupported }
func Receive(*net.UnixConn) (*Memory, error) { return nil, errors.ErrUnsupported }
func (*Memory) Send(*net.UnixConn) error     { return errors.ErrUnsupported }
func (*Memory) Close() error                 { return nil }
func (*Mapping) Close()                      {}

func Map(*Memory, int, int, transport.Route) (*Mapping, error) { return nil, errors.ErrUnsupported }

func (*Owner) Read([]byte, uint64) error { return transport.ErrForbidden }
