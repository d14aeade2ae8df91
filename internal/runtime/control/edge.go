package control

import (
	"encoding/gob"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// An edge joins a rank to its parent or to a child.
type edge struct {
	rank    int
	conn    io.ReadWriteCloser
	link    *network.Conn // conn, unless a test has made that
	decoder *gob.Decoder

	sending sync.Mutex
	encoder *gob.Encoder

	ended atomic.Bool // by this rank's End, so that a break needs no explanation

	summoned atomic.Bool // while a FlushRequest is being sent

	owesAnswer bool // under the Node's asking
	answers    chan *answer
	closed     chan struct{}
}

func newEdge(rank int, conn io.ReadWriteCloser) *edge {
	return &edge{
		rank: rank, conn: conn, decoder: gob.NewDecoder(conn), encoder: gob.NewEncoder(conn),
		answers: make(chan *answer, 1), closed: make(chan struct{}),
	}
}

// openEdge starts the heartbeat at once, as the two ends may get to Serve at very different times.
func openEdge(rank int, conn *network.Conn) *edge {
	e := newEdge(rank, conn)
	e.link = conn
	if period := conn.ExpectHeartbeat(); period > 0 {
		go e.beat(period)
	}
	return e
}

// send leaves a broken connection for the edge's reader to report.
func (e *edge) send(n note) { _ = e.write(n) }

func (e *edge) write(n note) error {
	e.sending.Lock()
	defer e.sending.Unlock()
	return e.encoder.Encode(&n)
}

// next is for the notes that come before Serve.
func (e *edge) next() (*note, error) {
	n, err := e.receive()
	if err == nil && n.Ending != nil {
		err = n.Ending.Cause.unpack()
	}
	return n, err
}

// read hands on notes until the edge breaks, and then explains that.
func (e *edge) read(handle func(*note)) error {
	defer close(e.closed)
	for {
		n, err := e.receive()
		if err != nil {
			return err
		}
		handle(n)
	}
}

// receive passes over heartbeats. It closes the edge if there is no note, and says why.
func (e *edge) receive() (n *note, loss error) {
	var err error
	for n == nil || n.Heartbeat && err == nil {
		n = new(note)
		err = e.decoder.Decode(n)
	}
	switch {
	case err != nil:
		loss = e.explain(err)
	case n.Loss != nil:
		loss = n.Loss.unpack()
	default:
		if n.Ending != nil {
			e.ended.Store(true)
		}
		return n, nil
	}
	e.conn.Close()
	return n, loss
}

// explain blames the other process only if the network is not the likelier cause.
func (e *edge) explain(err error) error {
	if e.link != nil && !e.ended.Load() {
		if failure := e.link.Blame(err); failure != nil {
			loss := Lost(failure)
			e.send(note{Loss: carry(loss)}) // it may still get through
			return loss
		}
	}
	loss := fault.New(fault.ErrRankLost, ": the process of rank %d ended before the job did\n"+
		"It was killed, crashed or called os.Exit. A rank must return.", e.rank)
	loss.Causes = append(loss.Causes, ErrDied)
	return loss
}

// Lost is the error of a job that the network has failed.
func Lost(failure *network.LinkError) error {
	loss := fault.New(fault.ErrRankLost, ": %v", failure)
	loss.Causes = append(loss.Causes, failure.Kind)
	return loss
}

// CutOff reports whether a job ends because some of its ranks cannot be reached.
func CutOff(cause error) bool {
	return errors.Is(cause, network.ErrSilent) || errors.Is(cause, network.ErrStuck)
}

// beat runs until the edge can no longer be written to.
func (e *edge) beat(period time.Duration) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for e.write(note{Heartbeat: true}) == nil {
		select {
		case <-e.closed:
			return
		case <-ticker.C:
		}
	}
}
