package control

import (
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
)

type failureLog chan error

func (t failureLog) Report(failure engine.Failure) { t <- failure.Cause }
func (failureLog) Warn(diagnose.Warning)           {}
func (failureLog) AllReturned()                    {}

// A proxy's kernel acknowledges the bytes, so only the missing heartbeats show.
func TestEdgeThatAProxySwallowsIsStuck(t *testing.T) {
	endpoints := networktest.Listen(t, network.Config{Size: 2, Timeout: time.Second})
	var swallows atomic.Bool
	relay, err := networktest.NewRelay(endpoints[0].Address(), func(piece []byte, _ int) []byte {
		if swallows.Load() {
			return nil
		}
		return piece
	})
	if err != nil {
		t.Fatal(err)
	}
	defer relay.Close()
	addresses := []string{relay.Address, endpoints[1].Address()}
	for _, e := range endpoints {
		e.Serve(func(rank int) (string, error) { return networktest.Elsewhere(addresses[rank]), nil })
	}
	supervisor := make(failureLog, 1)
	for _, rank := range []int{1, 0} {
		n, err := Connect(t.Context(), endpoints[rank])
		if err != nil {
			t.Fatal(err)
		}
		defer n.End(engine.Result{})
		n.Serve(nil, supervisor, &Plan{Hosts: []int{0, 1}})
	}
	swallows.Store(true)
	if cause := <-supervisor; !errors.Is(cause, network.ErrStuck) {
		t.Errorf("got %v", cause)
	}
}
