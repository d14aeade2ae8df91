package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tutti-mpi/tutti/internal/data/cache"
	"github.com/tutti-mpi/tutti/internal/data/kernel"
	"github.com/tutti-mpi/tutti/internal/transport"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/shm"
	"github.com/tutti-mpi/tutti/internal/transport/tcp"
)

func infoCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "info",
		Short:             "Print the version, the kernels in use, and how ranks can exchange data here",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		Run: func(command *cobra.Command, _ []string) {
			out := command.OutOrStdout()
			caches := cache.OfMachine()
			fmt.Fprintln(out, "version:    ", version())
			fmt.Fprintln(out, "built with: ", runtime.Version(), runtime.GOOS+"/"+runtime.GOARCH)
			fmt.Fprintln(out, "CPUs:       ", runtime.NumCPU())
			fmt.Fprintf(out, "caches:      L1 %d KiB, L2 %d KiB, last level %d KiB\n", caches.L1>>10, caches.L2>>10, caches.Last>>10)
			fmt.Fprintln(out, "kernels:    ", kernel.Name())
			fmt.Fprintln(out, "transports: ", strings.Join(transports(), ", "))
			fmt.Fprintln(out, "single copy:", describeSingleCopy())
		},
	}
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// transports lists the ways in which ranks can talk on this machine.
func transports() []string {
	ways := []string{"goroutines"}
	if memory, err := shm.Create(1); err == nil {
		memory.Close()
		ways = append(ways, "shared memory")
	}
	if endpoint, err := network.Listen(network.Config{Size: 1, TCP: network.Loopback}); err == nil {
		defer endpoint.Close()
		if link, err := tcp.New(tcp.Config{Endpoint: endpoint, Bell: transport.NewBell(), Lost: func(int, error) {}}); err == nil {
			link.Close()
			ways = append(ways, "tcp")
		}
	}
	return ways
}
