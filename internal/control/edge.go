package control

import (
	"encoding/gob"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tutti-mpi/tutti/internal/fault"
)

// An edge joins a rank to its parent or to a child.
type edge struct {
	rank    int
	conn    net.Conn
	decoder *gob.Decoder

	sending sync.Mutex
	encoder *gob.Encoder

	missed atomic.Int32 // beats since the last note
	silent atomic.Int64 // the time after which the edge was given up

	summoned atomic.Bool // while a Summons is being sent

	owesAnswer bool // under the Node's asking
	answers    chan *answer
	closed     chan struct{}
}

func newEdge(rank int, conn net.Conn) *edge {
	return &edge{
		rank: rank, conn: conn, decoder: gob.NewDecoder(conn), encoder: gob.NewEncoder(conn),
		answers: make(chan *answer, 1), closed: make(chan struct{}),
	}
}

// send leaves a broken connection for the edge's reader to report.
func (e *edge) send(n note) {
	e.sending.Lock()
	defer e.sending.Unlock()
	_ = e.encoder.Encode(&n)
}

// next is for the notes that come before Serve.
func (e *edge) next() (n note, err error) {
	if e.decoder.Decode(&n) != nil {
		return n, e.loss()
	}
	if n.Ending != nil {
		return n, n.Ending.Cause.unpack()
	}
	return n, nil
}

// read hands on notes until the edge breaks, and then explains that.
func (e *edge) read(handle func(*note)) error {
	defer close(e.closed)
	for {
		var n note
		if e.decoder.Decode(&n) != nil {
			return e.loss()
		}
		e.missed.Store(0)
		handle(&n)
	}
}

func (e *edge) loss() error {
	if limit := time.Duration(e.silent.Load()); limit > 0 {
		return lost(ErrSilent, ": the host of rank %d has not answered for %v\n"+
			"It is down or cut off. To wait longer, set TUTTI_HOST_TIMEOUT.", e.rank, limit)
	}
	return lost(ErrDied, ": the process of rank %d ended before the job did\n"+
		"It was killed, crashed or called os.Exit. A rank must return.", e.rank)
}

func lost(how error, format string, args ...any) error {
	err := fault.New(fault.ErrRankLost, format, args...)
	err.Causes = append(err.Causes, how)
	return err
}

const beatsToLoss = 5

// beat keeps an edge between hosts under watch. It counts beats and not time,
// so that a job that was suspended as a whole does not wake up to find itself lost.
func (e *edge) beat(limit time.Duration) {
	ticker := time.NewTicker(limit / beatsToLoss)
	defer ticker.Stop()
	for {
		select {
		case <-e.closed:
			return
		case <-ticker.C:
		}
		if e.missed.Add(1) > beatsToLoss {
			e.silent.Store(int64(limit))
			e.conn.Close()
			return
		}
		go e.send(note{}) // it blocks if the other host has stopped reading
	}
}
