package control

import (
	"encoding/gob"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
	"github.com/tutti-mpi/tutti/internal/transport/network"
)

// One goroutine at a time reads an edge, and any may write, under the sending lock.
// Only the reader reports a broken connection, so writers ignore errors. Between hosts,
// each end also sends heartbeats from a goroutine of its own.

// An edge is the connection from a rank to its parent or to a child.
type edge struct {
	rank    int
	conn    *network.Conn
	decoder *gob.Decoder

	sending sync.Mutex
	encoder *gob.Encoder

	ended atomic.Bool // the result has been sent or received, so a break is expected

	flushPending atomic.Bool // while a FlushRequest is being sent

	replyPending bool // guarded by the Node's querying
	replies      chan *reply
	closed       chan struct{} // closed when read returns
}

// newEdge starts the heartbeat at once, as the two ends may reach Serve at very
// different times.
func newEdge(rank int, conn *network.Conn) *edge {
	e := &edge{
		rank: rank, conn: conn, decoder: gob.NewDecoder(conn), encoder: gob.NewEncoder(conn),
		replies: make(chan *reply, 1), closed: make(chan struct{}),
	}
	if period := conn.ExpectHeartbeat(); period > 0 {
		go e.sendHeartbeats(period)
	}
	return e
}

// send writes m, and leaves a broken connection for the edge's reader to report.
func (e *edge) send(m message) { _ = e.write(m) }

func (e *edge) write(m message) error {
	e.sending.Lock()
	defer e.sending.Unlock()
	return e.encoder.Encode(&m)
}

// next receives one message before Serve. A result at that stage means that the job
// could not start, so it is returned as an error.
func (e *edge) next() (*message, error) {
	m, err := e.receive()
	if err == nil && m.Result != nil {
		err = m.Result.Cause.unpack()
	}
	return m, err
}

// read passes each message to handle until the edge breaks, and returns the cause.
func (e *edge) read(handle func(*message)) error {
	defer close(e.closed)
	for {
		m, err := e.receive()
		if err != nil {
			return err
		}
		handle(m)
	}
}

// receive returns the next message that is not a heartbeat. If the connection breaks,
// or the other end gives it up, receive closes it and returns the cause.
func (e *edge) receive() (m *message, loss error) {
	var err error
	for m == nil || m.Heartbeat && err == nil {
		m = new(message)
		err = e.decoder.Decode(m)
	}
	switch {
	case err != nil:
		loss = e.explain(err)
	case m.Loss != nil:
		loss = m.Loss.unpack()
	default:
		if m.Result != nil {
			e.ended.Store(true)
		}
		return m, nil
	}
	e.conn.Close()
	return m, loss
}

// explain turns an error of reading into the job's error. It blames the other process
// unless the network is the likelier cause.
func (e *edge) explain(err error) error {
	if !e.ended.Load() {
		if failure := e.conn.Blame(err); failure != nil {
			loss := Lost(failure)
			e.send(message{Loss: carry(loss)}) // it may still get through
			return loss
		}
	}
	return rankLost(ErrDied, ": the process of rank %d ended before the job did\n"+
		"It was killed, crashed or called os.Exit. A rank must return.", e.rank)
}

// Lost is the error of a job that ends because the network has failed.
func Lost(failure *network.LinkError) error {
	return rankLost(failure.Kind, ": %v", failure)
}

// rankLost is an ErrRankLost that also matches how, which says how the rank was lost.
func rankLost(how error, format string, args ...any) error {
	loss := fault.New(fault.ErrRankLost, format, args...)
	loss.Causes = append(loss.Causes, how)
	return loss
}

// CutOff reports whether a job ends because some of its ranks cannot be reached.
func CutOff(cause error) bool {
	return errors.Is(cause, network.ErrSilent) || errors.Is(cause, network.ErrStuck)
}

// sendHeartbeats runs until the edge is closed or a write fails.
func (e *edge) sendHeartbeats(period time.Duration) {
	ticker := time.NewTicker(period)
	defer ticker.Stop()
	for e.write(message{Heartbeat: true}) == nil {
		select {
		case <-e.closed:
			return
		case <-ticker.C:
		}
	}
}
