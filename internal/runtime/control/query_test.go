package control

import (
	"context"
	"slices"
	"testing"

	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/transport/network"
	"github.com/tutti-mpi/tutti/internal/transport/network/networktest"
)

func TestAChildHasOneQueryPendingAtATime(t *testing.T) {
	endpoints := networktest.Job(t, network.Config{Size: 2})
	var nodes [2]*Node
	for _, rank := range []int{1, 0} {
		n, err := Connect(t.Context(), endpoints[rank])
		if err != nil {
			t.Fatal(err)
		}
		nodes[rank] = n
	}
	defer nodes[0].End(engine.Result{})
	defer nodes[1].End(engine.Result{})
	toChild, toParent := nodes[0].children[0], nodes[1].parent
	// received lists the queries that have reached the child since its last call.
	received := func() (serials []int) {
		toChild.send(message{}) // marks the end
		for {
			m, err := toParent.next()
			if err != nil {
				t.Fatal(err)
			}
			if m.Query == nil {
				return serials
			}
			serials = append(serials, m.Query.Serial)
		}
	}

	expired, cancel := context.WithCancel(t.Context())
	cancel()
	for serial := range 3 {
		toChild.sendQuery(query{Serial: serial})
		if r := toChild.awaitReply(expired, query{Serial: serial}); r != &noReply {
			t.Fatalf("a stopped child replied %v", r)
		}
	}
	if got := received(); !slices.Equal(got, []int{0}) {
		t.Fatalf("a stopped child got the queries %v, want only 0", got)
	}

	// The child resumes. Its late reply is discarded, and it gets the current query.
	toChild.replies <- &reply{Serial: 0}
	go func() { toChild.replies <- &reply{Serial: 2} }()
	if r := toChild.awaitReply(t.Context(), query{Serial: 2}); r.Serial != 2 {
		t.Errorf("got the reply to query %d, want 2", r.Serial)
	}
	if got := received(); !slices.Equal(got, []int{2}) {
		t.Errorf("the child got the queries %v, want only 2", got)
	}
}
