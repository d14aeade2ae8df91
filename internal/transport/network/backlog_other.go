//go:build !unix

package network

import "net"

func hasBacklog(net.Listener) bool { return true }
