package control

import (
	"context"
	"encoding/gob"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/network"
)

// An edge joins a rank to its parent or to a child.
type edge struct {
	rank    int
	conn    io.ReadWriteCloser
	link    *network.Conn // conn, if it leads to another host
	decoder *gob.Decoder

	sending sync.Mutex
	encoder *gob.Encoder

	heartbeat
	ended atomic.Bool // by this rank's End, so that a break needs no explanation

	summoned atomic.Bool // while a Summons is being sent

	owesAnswer bool // under the Node's asking
	answers    chan *answer
	closed     chan struct{}
}

func newEdge(rank int, conn io.ReadWriteCloser) *edge {
	e := &edge{
		rank: rank, conn: conn, decoder: gob.NewDecoder(conn), encoder: gob.NewEncoder(conn),
		answers: make(chan *answer, 1), closed: make(chan struct{}),
	}
	if link, ok := conn.(*network.Conn); ok && link.Remote() {
		e.link = link
	}
	return e
}

// send leaves a broken connection for the edge's reader to report.
func (e *edge) send(n note) {
	e.sending.Lock()
	defer e.sending.Unlock()
	_ = e.encoder.Encode(&n)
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
		e.heard()
		handle(n)
	}
}

// receive closes the edge if there is no note, and says why.
func (e *edge) receive() (n *note, loss error) {
	n = new(note)
	switch err := e.decoder.Decode(n); {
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

// pingTime is how long a process gets to show that it has outlived its edge.
const pingTime = 250 * time.Millisecond

// explain blames the other process only if the network is not the likelier cause.
func (e *edge) explain(err error) error {
	if failure, ok := errors.AsType[*network.LinkError](err); ok {
		loss := Lost(failure)
		e.send(note{Loss: carry(loss)}) // it may still get through
		return loss
	}
	if e.link != nil && !e.ended.Load() {
		if quiet := e.recentQuiet(); quiet > 0 {
			return Lost(e.link.LinkError(network.ErrBroken, quiet))
		}
		if e.link.Ping(context.Background(), pingTime) {
			return Lost(e.link.LinkError(network.ErrBroken, 0))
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
	loss.Causes = append(loss.Causes, failure.Unwrap())
	return loss
}
