//go:build !linux

package network

import (
	"net"
	"syscall"
)

// HasLocal says whether this system has local sockets.
const HasLocal = false

func surroundings() []string { return nil }

func CheckUser(net.Conn) error { return nil }

func tune(_, _ string, _ syscall.RawConn) error { return nil }
