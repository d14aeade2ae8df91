//go:build !linux

package network

import (
	"net"
	"syscall"
)

// HasLocal says whether this system has local sockets.
const HasLocal = false

func hostIdentifiers() []string { return nil }

func CheckUser(net.Conn) error { return nil }

func setCongestionControl(_, _ string, _ syscall.RawConn) error { return nil }
