package engine

import (
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
)

// A Context is one rank's end of a communicator's message space. Messages may
// arrive for it before the rank has opened it.
type Context struct {
	e     *Engine
	id    uint64
	group *group.Group // nil until opened
	rank  int
	mixed bool           // it has both Go and C ranks
	Trace *trace.Channel // nil while tracing is off

	origin call.Record // the call that made it; zero for the world
	freed  bool
	freer  call.Site

	user, collective mailbox
	history          ring[call.Record] // of collectives, which it also counts
	begun            uint64            // that count without its wrap, which would repeat an Offspring
	round            Round
}

// World opens the Context of all ranks.
func (e *Engine) World(g *group.Group) *Context {
	return e.Open(0, g, e.rank, &call.Record{})
}

// Open makes this rank a member of a communicator. All members give the same id.
func (e *Engine) Open(id uint64, g *group.Group, rank int, origin *call.Record) *Context {
	e.lock()
	defer e.unlock()
	c := e.context(id)
	c.group, c.rank, c.origin, c.mixed = g, rank, *origin, e.mixes(g)
	return c
}

func (e *Engine) context(id uint64) *Context {
	if e.recent != nil && e.recent.id == id {
		return e.recent
	}
	c := e.contexts[id]
	if c == nil {
		c = &Context{e: e, id: id}
		c.round.Context = c
		e.contexts[id] = c
	}
	e.recent = c
	return c
}

// Engine is the Engine of c's rank.
func (c *Context) Engine() *Engine { return c.e }

// Free makes later calls on c errors. Pending requests still finish.
func (c *Context) Free(site call.Site) {
	c.e.lock()
	defer c.e.unlock()
	if !c.freed {
		c.freed, c.freer = true, site
		*c.e.freed.next() = c
		c.forgetIfDone()
	}
}

func (c *Context) forgetIfDone() {
	if c.freed && !c.round.active && c.user.empty() && c.collective.empty() {
		delete(c.e.contexts, c.id)
		c.e.recent = nil
	}
}

// enter starts a call on c, which holds the lock unless there is an error.
func (c *Context) enter(rec *call.Record) error {
	c.e.lock()
	if c.e.halted || c.freed {
		return c.turnAway(rec)
	}
	return nil
}

func (c *Context) turnAway(rec *call.Record) error {
	defer c.e.unlock()
	if c.e.halted {
		return c.e.outcome(rec, errand{context: c}, latecomer)
	}
	return c.refuse(rec, diagnose.CommFreed(c.freer))
}

// worldRank is the number in the world of one of c's ranks, or of a wildcard.
func (c *Context) worldRank(rank int) int {
	if rank < 0 {
		return rank
	}
	return c.group.World(rank)
}

// ID is the same on all ranks of c, and differs from that of any other Context.
func (c *Context) ID() uint64 { return c.id }
