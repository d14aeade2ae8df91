package mpi

import (
	"context"

	"github.com/tutti-mpi/tutti/internal/bridge"
	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
)

// A Comm is one rank's handle on a group of ranks, with its own message space.
type Comm struct {
	_    [0]func()
	comm *comm.Comm
}

func wrap(c *comm.Comm) *Comm {
	if c == nil {
		return nil
	}
	return &Comm{comm: c}
}

// core passes a nil Comm on, for the call to explain.
func (c *Comm) core() *comm.Comm {
	if c == nil {
		return nil
	}
	return c.comm
}

func init() { bridge.Comm = func(c any) *comm.Comm { return c.(*Comm).core() } }

// member is core for the methods that have no error to return.
func (c *Comm) member() *comm.Comm {
	if c.core() == nil {
		panic("mpi: the communicator is nil, as Split gives it to a rank whose color is negative")
	}
	return c.comm
}

// A record is on the stack of each public call, and says who made it.
type record call.Record

// of must be called by the public function or by its one helper, so that the user's line
// is among the few frames that it notes.
func (r *record) of(name string, element *layout.Type) *call.Record {
	r.Name, r.Type = name, element
	call.Capture(&r.Site)
	return (*call.Record)(r)
}

// Rank is this rank's number in c, from 0 to Size-1.
func (c *Comm) Rank() int { return c.member().Rank() }

// Size is the number of ranks in c.
func (c *Comm) Size() int { return c.member().Size() }

// Context is done when the job ends; context.Cause says why.
func (c *Comm) Context() context.Context { return c.member().Context() }

// Barrier returns once every rank has called it.
func (c *Comm) Barrier() error {
	return c.core().Barrier(blocking, new(record).of("Barrier", layout.None))
}

// Split groups the ranks by color, ordered by key and then by rank. A rank with
// a negative color gets nil.
func (c *Comm) Split(color, key int) (*Comm, error) {
	part, err := c.core().Split(new(record).of("Split", layout.None), color, key)
	return wrap(part), err
}

// SplitByHost groups the ranks that share a machine.
func (c *Comm) SplitByHost() (*Comm, error) {
	part, err := c.core().SplitByHost(new(record).of("SplitByHost", layout.None))
	return wrap(part), err
}

// Dup is a communicator of the same ranks, whose messages never meet c's.
func (c *Comm) Dup() (*Comm, error) {
	dup, err := c.core().Dup(blocking, new(record).of("Dup", layout.None))
	return wrap(dup), err
}

// Free releases c before the job's end would. It waits for no other rank, and
// pending requests still finish. On nil, or a second time, it does nothing.
func (c *Comm) Free() { c.core().Free(new(record).of("Free", layout.None)) }

// Start runs body in the background on a private duplicate of c: the nonblocking
// form of any collective, or of several. Every rank calls it, in the same order as
// its other collectives, and it waits for none of them. Bodies run beside each
// other and beside c's later calls. The duplicate is freed when body returns.
//
// If Wait comes before body has begun, body may run on the goroutine that waits. So it
// should leave its goroutine as it found it, profiler labels included, and not call Goexit.
func (c *Comm) Start(body func(c *Comm) error) *Request {
	r := new(Request)
	c.core().Start(&r.core, new(record).of("Start", layout.None), untyped(body))
	return r
}
