package control

import (
	"context"
	"net"
	"testing"
)

// A pipe holds nothing, so a second question would block.
func TestAChildOwesOneAnswerAtATime(t *testing.T) {
	here, there := net.Pipe()
	defer here.Close()
	child, parent := newEdge(1, here), newEdge(0, there)
	heard := make(chan int, 1)
	hear := func() {
		n, _ := parent.next()
		heard <- n.Question.Serial
	}
	expired, cancel := context.WithCancel(t.Context())
	cancel()

	go hear()
	for serial := range 3 {
		child.pose(question{Serial: serial})
		if a := child.answerTo(expired, question{Serial: serial}); a != &silence {
			t.Fatalf("a stopped child answered %v", a)
		}
	}
	child.answers <- &answer{Serial: <-heard}
	go func() {
		hear()
		child.answers <- &answer{Serial: <-heard}
	}()
	if a := child.answerTo(t.Context(), question{Serial: 2}); a.Serial != 2 {
		t.Errorf("got the answer to question %d, want 2", a.Serial)
	}
}
