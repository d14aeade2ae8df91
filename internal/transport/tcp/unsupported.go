//go:build !linux && !darwin

package tcp

import (
	"errors"
	"fmt"
	"net"
	"os"
	"runtime"
)

// Here New fails for want of a poller, so nothing else in this file is reached.

var errUnsupported = fmt.Errorf("ranks can talk over TCP on Linux and macOS, but not on %s: %w", runtime.GOOS, errors.ErrUnsupported)

type poller struct{}

func newPoller() (*poller, error)     { return nil, errUnsupported }
func (*poller) add(socket, int) error { return errUnsupported }
func (*poller) remove(socket)         {}
func (*poller) readable([]int) []int  { return nil }
func (*poller) arm()                  {}
func (*poller) disarm()               {}
func (*poller) run(func())            {}
func (*poller) stop()                 {}
func (*poller) close()                {}

type socket int

const noSocket socket = -1

func detach(*net.TCPConn) (socket, error)     { return noSocket, errUnsupported }
func (socket) file() (*os.File, error)        { return nil, errUnsupported }
func (socket) read([]byte) (int, error)       { return 0, errUnsupported }
func (socket) write(_, _ []byte) (int, error) { return 0, errUnsupported }
func (socket) shutdown()                      {}
func (socket) close()                         {}
