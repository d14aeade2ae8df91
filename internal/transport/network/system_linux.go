package network

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"os"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// HasLocal says whether this system has local sockets.
const HasLocal = true

// hostIdentifiers tells apart processes under one host name. An abstract socket
// belongs to one network namespace of one running kernel.
func hostIdentifiers() []string {
	boot, _ := os.ReadFile("/proc/sys/kernel/random/boot_id")
	namespace, _ := os.Readlink("/proc/self/ns/net")
	return []string{string(boot), namespace, strconv.Itoa(os.Geteuid())}
}

// CheckUser refuses a local socket with another user at its other end, since
// an abstract name has no permissions.
func CheckUser(conn net.Conn) error {
	local, ok := conn.(*net.UnixConn)
	if !ok {
		return nil
	}
	raw, err := local.SyscallConn()
	if err != nil {
		return err
	}
	var peer *unix.Ucred
	gone := raw.Control(func(fd uintptr) {
		peer, err = unix.GetsockoptUcred(int(fd), unix.SOL_SOCKET, unix.SO_PEERCRED)
	})
	if err := cmp.Or(gone, err); err != nil {
		return err
	}
	if int(peer.Uid) != os.Geteuid() {
		return fmt.Errorf("the socket belongs to user %d", peer.Uid)
	}
	return nil
}

// setCongestionControl gives loopback the plainest congestion control, which any user may pick.
// Nothing is congested there, and BBR's pacing slows 1 MiB by a fifth. Pacing
// stays on once a connection has had it, so this must come before connecting.
func setCongestionControl(_, address string, socket syscall.RawConn) error {
	if at, err := netip.ParseAddrPort(address); err != nil || !at.Addr().IsLoopback() {
		return nil
	}
	return socket.Control(func(fd uintptr) {
		_ = unix.SetsockoptString(int(fd), unix.IPPROTO_TCP, unix.TCP_CONGESTION, "reno")
	})
}
