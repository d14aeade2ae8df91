//go:build linux

package main

import (
	"bufio"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
)

// behindRelay has other ranks reach this one through a relay, which changes one byte of each
// connection that reaches the offset. It intercepts the rank's PMI requests, and publishes the
// relay's address in place of the rank's.
func behindRelay(offset string) error {
	at, err := strconv.Atoi(offset)
	if err != nil {
		return err
	}
	fd, err := strconv.Atoi(os.Getenv("PMI_FD"))
	if err != nil {
		return err
	}
	pair, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM, 0)
	if err != nil {
		return err
	}
	rank, err := net.FileConn(os.NewFile(uintptr(pair[0]), "rank"))
	if err != nil {
		return err
	}
	launcher := os.NewFile(uintptr(fd), "launcher")
	go func() { _, _ = io.Copy(rank, launcher) }()
	go func() {
		for requests := bufio.NewScanner(rank); requests.Scan(); {
			request := requests.Text()
			if _, address, _ := strings.Cut(request, " value="); strings.Contains(request, "key=tutti-card-") && address != "" {
				relay, err := networktest.NewRelay(address, networktest.Flip(at, 1))
				if err != nil {
					log.Fatal(err)
				}
				request = strings.Replace(request, address, relay.Address, 1)
			}
			_, _ = fmt.Fprintln(launcher, request)
		}
	}()
	return os.Setenv("PMI_FD", strconv.Itoa(pair[1]))
}
