package engine

import (
	"github.com/tutti-mpi/tutti/internal/core/replay"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
	"github.com/tutti-mpi/tutti/internal/diag/trace"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// A Context is one rank's end of a communicator's message space. Messages may
// arrive for it before the rank has opened it.
type Context struct {
	engine *Engine
	id     uint64
	group  *group.Group // nil until it is opened
	rank   int
	// peers are the ranks that the program's own messages name. They are group, or an intercommunicator's remote group.
	peers *group.Group
	// border is zero, or the number in group of the first rank of an intercommunicator's second group.
	border int
	mixed  bool           // it has both Go and C ranks
	Trace  *trace.Channel // nil while tracing is off

	origin  call.Record // the call that made it; zero for the world
	hidden  bool        // from the program
	ofTask  bool        // so its calls are not the program's
	freed   bool
	freedAt call.Site

	errorPolicy ErrorPolicy
	revoked     *fault.Problem // why its collectives fail, if they do
	unreported  error          // a disagreement that this rank has found, and no call has returned

	// A user's messages never match those of a collective.
	user, collective mailbox
	probes           postedQueue // the Probes that wait for a user's message
	partitions       partitionState

	collectives      uint64 // so far; a collective's number is the low half of this
	inCollective     bool   // a goroutine is in a collective call
	inMeeting        bool   // and that waits for a metFrame
	schedules        int    // of nonblocking collectives, that have steps left
	tasks            []task // of which the first is running
	balance          uint64 // its part of the engine's Activity.Balance
	parcels          parcelState
	resumed          resumption // what the next collective is to record or to finish, if anything
	*collectiveState            // nil until it is opened, and once reports no longer need it
}

// A collectiveState is the bulk of a Context. It is reused, since a Start or a Split in a
// loop would spend most of its time allocating one.
type collectiveState struct {
	history  [historySize]call.Record // the latest collectives, by their numbers
	replayed replay.History           // those of them that C has made since the last reclaim

	// Blocking collectives run one at a time, so they all use these.
	blocking          Schedule
	blockingOperation operation
}

const historySize = replay.HistorySize

// lastNumber is that of the latest collective.
func (c *Context) lastNumber() uint32 { return uint32(c.collectives) }

// recordOf is the record of one of the last historySize collectives.
func (c *Context) recordOf(number uint32) *call.Record { return &c.history[number%historySize] }

// World opens the Context of all ranks. It comes before any call.
func (e *Engine) World(g *group.Group) *Context {
	e.world = e.Open(0, g, e.rank, &call.Record{})
	return e.world
}

// Open makes this rank a member of a communicator. All members give the same id.
func (e *Engine) Open(id uint64, g *group.Group, rank int, origin *call.Record) *Context {
	e.lock()
	defer e.unlock()
	return e.openContext(id, g, rank, origin)
}

func (e *Engine) openContext(id uint64, g *group.Group, rank int, origin *call.Record) *Context {
	c := e.context(id)
	c.group, c.peers, c.rank, c.origin, c.mixed = g, g, rank, *origin, e.mixes(g)
	c.collectiveState = e.collectiveStates.get()
	c.blocking.op, c.blocking.context = &c.blockingOperation, c
	c.blockingOperation = operation{engine: e, context: c, schedule: &c.blocking}
	return c
}

// context is the Context with that id, which it makes if there is none.
func (e *Engine) context(id uint64) *Context {
	c := e.contexts[id]
	if c == nil {
		c = &Context{engine: e, id: id}
		e.contexts[id] = c
	}
	e.lastContext = c
	return c
}

// Engine is the Engine of c's rank.
func (c *Context) Engine() *Engine { return c.engine }

// ID is the same on all ranks of c, and differs from that of any other Context.
func (c *Context) ID() uint64 { return c.id }

// WorldGroup is all ranks of the job.
func (e *Engine) WorldGroup() *group.Group { return e.world.group }

// Divide makes a new Context that of an intercommunicator, whose second group begins at border.
func (c *Context) Divide(border int, remote *group.Group) {
	c.engine.lock()
	defer c.engine.unlock()
	c.border, c.peers = border, remote
	c.Trace.SetPeers(remote)
}

// Hide makes reports speak of the call that made c, and not of c.
func (c *Context) Hide() {
	c.engine.lock()
	defer c.engine.unlock()
	c.hidden = true
}

// Free makes later calls on c errors. Pending requests still finish.
func (c *Context) Free(site call.Site) {
	c.engine.lock()
	defer c.engine.unlock()
	c.free(site)
}

func (c *Context) free(site call.Site) {
	if c.freed {
		return
	}
	c.freed, c.freedAt = true, site
	e := c.engine
	slot := e.recentFrees.next()
	if old := *slot; old != nil && e.contexts[old.id] != old && !e.halted {
		e.collectiveStates.put(old.collectiveState)
		old.collectiveState = nil
	}
	*slot = c
	c.forgetIfUnused()
}

// forgetIfUnused drops a freed Context once no message can concern it. A revoked one
// stays, to discard the messages that are still on their way.
func (c *Context) forgetIfUnused() {
	if c.freed && c.revoked == nil && !c.inCollective && c.schedules == 0 && c.user.empty() && c.collective.empty() && c.probes.empty() {
		if e := c.engine; e.contexts[c.id] == c {
			delete(e.contexts, c.id)
			e.lastContext = nil
		}
	}
}

// usable counts a call on c, and reports whether it may start. If not, it returns whyUnusable.
func (c *Context) usable() bool {
	c.engine.contacts++
	return !c.engine.halted && !c.freed
}

func (c *Context) whyUnusable(rec *call.Record) error {
	if c.engine.halted {
		return c.errorAtEnd(rec, startedAfterHalt)
	}
	return c.refuse(rec, diagnose.CommFreed(c.describeComm(), c.freedAt))
}

// worldRank is the number in the world of one of c's peers. It leaves AnySource and NoRank as they are.
func (c *Context) worldRank(rank int) int {
	if rank < 0 {
		return rank
	}
	return c.peers.World(rank)
}
