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
// connection that gets so far. It stands between the rank and its launcher, to swap the card.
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
			if _, card, _ := strings.Cut(request, " value="); strings.Contains(request, "key=tutti-card-") && card != "" {
				relay, err := networktest.NewRelay(card, networktest.Flip(at, 1))
				if err != nil {
					log.Fatal(err)
				}
				request = strings.Replace(request, card, relay.Address, 1)
			}
			_, _ = fmt.Fprintln(launcher, request)
		}
	}()
	return os.Setenv("PMI_FD", strconv.Itoa(pair[1]))
}
