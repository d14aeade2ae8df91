// Package networktest connects ranks within one test, and relays their connections.
package networktest

import (
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// Listen opens an Endpoint on loopback for each rank of c. They do not serve yet.
func Listen(tb testing.TB, c network.Config) []*network.Endpoint {
	endpoints := make([]*network.Endpoint, c.Size)
	for rank := range endpoints {
		c.Rank, c.TCP = rank, network.Loopback
		e, err := network.Listen(c)
		if err != nil {
			tb.Fatal(err)
		}
		tb.Cleanup(e.Close)
		endpoints[rank] = e
	}
	return endpoints
}

// Job is Listen, with Endpoints that serve and can find each other.
func Job(tb testing.TB, c network.Config) []*network.Endpoint {
	endpoints := Listen(tb, c)
	for _, e := range endpoints {
		e.Serve(func(rank int) (string, error) { return endpoints[rank].Address(), nil })
	}
	return endpoints
}

// Elsewhere changes an address so that its Endpoint seems to be on another host.
func Elsewhere(address string) string {
	return strings.Replace(address, network.Host(), "elsewhere", 1)
}
