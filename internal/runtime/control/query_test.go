package control

import (
	"context"
	"net"
	"testing"
)

// A pipe holds nothing, so a second question would block.
func TestAChildHasOneQueryPendingAtATime(t *testing.T) {
	here, there := net.Pipe()
	defer here.Close()
	child, parent := newEdge(1, here), newEdge(0, there)
	received := make(chan int, 1)
	hear := func() {
		n, _ := parent.next()
		received <- n.Query.Serial
	}
	expired, cancel := context.WithCancel(t.Context())
	cancel()

	go hear()
	for serial := range 3 {
		child.sendQuery(query{Serial: serial})
		if a := child.awaitReply(expired, query{Serial: serial}); a != &noReply {
			t.Fatalf("a stopped child replied %v", a)
		}
	}
	child.replies <- &reply{Serial: <-received}
	go func() {
		hear()
		child.replies <- &reply{Serial: <-received}
	}()
	if a := child.awaitReply(t.Context(), query{Serial: 2}); a.Serial != 2 {
		t.Errorf("got the reply to query %d, want 2", a.Serial)
	}
}
