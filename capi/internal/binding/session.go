package binding

// This file holds sessions, and the communicators that are made of their groups. All sessions of a process share its one job.

import (
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"github.com/tutti-mpi/tutti/capi/internal/shared"
	"github.com/tutti-mpi/tutti/internal/core/comm"
)

// A session is what groups and communicators belong to, and end with.
type session struct {
	handler *communicator // has its handle and its error handler
	level   int
	buffer  attachmentPoint
	endedBy origin
}

// worldModel has what is derived from MPI_COMM_WORLD and MPI_COMM_SELF. It has no handler of its own.
var worldModel = new(session)

// belongsTo is true of any communicator, even nil, if s is nil.
func (c *communicator) belongsTo(s *session) bool { return s == nil || c != nil && c.session == s }

func (s *session) hasEnded() bool { return s != worldModel && sessions.find(s.handler.handle) != s }

func (f *frame) useSession(h handle) *session {
	s := sessions.get(h, "session")
	f.comm = s.handler
	return s
}

func (f *frame) SessionInit(info, errhandler handle, out ref) {
	s := &session{handler: handlerOnly(MPI_SESSION_NULL, errhandlerFor(sessions.noun, errhandler))}
	s.handler.session, f.comm = s, s.handler
	out.setHandle(MPI_SESSION_NULL)
	level := threadLevelNamed(hintsOf(info)["thread_level"])
	lifeLock.Lock()
	defer lifeLock.Unlock()
	switch phase() {
	case shared.Unborn:
		f.join(MPI_THREAD_MULTIPLE) // whatever this one asks for, since another thread may start a session of its own
	case shared.Finalized:
		panic(wrong(MPI_ERR_OTHER, "MPI_Finalize has been called while no session was open, and so has ended the job").
			advise("Start the session before MPI_Finalize. It may go on after that."))
	}
	f.raiseThreadLevel(level)
	facts.Idle.Store(false)
	s.level, s.handler.handle = threadLevel(), sessions.add(s)
	out.setHandle(s.handler.handle)
}

func threadLevelNamed(name string) int {
	for level, known := range threadLevelNames {
		if name == known {
			return level
		}
	}
	if name != "" {
		panic(wrong(MPI_ERR_INFO_VALUE, "thread_level is %q", name).advise(`Give the name of a level, such as "MPI_THREAD_MULTIPLE".`))
	}
	return MPI_THREAD_SINGLE
}

func (f *frame) SessionFinalize(at ref) {
	f.endSession(f.useSession(at.handle()))
	host.Flush()
	lifeLock.Lock()
	defer lifeLock.Unlock()
	sessions.free(at)
	facts.Idle.Store(len(sessions.all()) == 0 && facts.WorldPhase.Load() != shared.Running)
}

// endSession finishes what is pending, and frees the session's communicators. It waits for no other rank to do so.
// Their handles stay until the next session ends, so that a call on one can be explained.
func (f *frame) endSession(s *session) {
	f.finishWindows(s)
	f.finishRequests(s)
	s.endedBy = f.origin
	for _, c := range append(comms.all(), world, self) {
		switch isPredefined := c == world || c == self; {
		case c.session == s && c.state.Swap(commEnded) != commEnded:
			c.freed.Store(true)
			if forgetAnswers(c.handle); !isPredefined {
				c.release(&f.rec)
			}
		case c.state.Load() == commEnded && !isPredefined:
			comms.remove(c.handle)
		}
	}
}

func (f *frame) SessionGetInfo(s *session, out ref) {
	out.setInfo(hint{"thread_level", threadLevelNames[s.level]}, memoryKinds)
}

func (f *frame) SessionCreateErrhandler(function Address, out ref) {
	function.need("session_errhandler_fn")
	out.setHandle(newErrhandler(function, sessions.noun))
}

func (f *frame) SessionSetErrhandler(s *session, h handle) {
	s.handler.setErrhandler(errhandlerFor(sessions.noun, h))
}

func (f *frame) SessionGetErrhandler(s *session, out ref)   { f.CommGetErrhandler(s.handler, out) }
func (f *frame) SessionCallErrhandler(s *session, code int) { f.CommCallErrhandler(s.handler, code) }

// A pset is a set of processes that has a name.
type pset struct {
	name    string
	members func() []int
}

var psets = []pset{
	{"mpi://WORLD", func() []int { return world.Members() }},
	{"mpi://SELF", func() []int { return self.Members() }},
	{"mpix://SHARED", func() []int { return world.OnThisHost() }},
}

func findPset(name string) (set pset, found bool) {
	if i := slices.IndexFunc(psets, func(set pset) bool { return strings.EqualFold(set.name, name) }); i >= 0 {
		return psets[i], true
	}
	return set, false
}

func psetMembers(name chars) []int {
	set, found := findPset(name.text("pset_name"))
	if !found {
		panic(wrong(MPI_ERR_ARG, "there is no process set %q", name.text("pset_name")).advise(`Give "mpi://WORLD", "mpi://SELF", or "mpix://SHARED" for the ranks of this host.`))
	}
	return set.members()
}

func (f *frame) SessionGetNumPsets(_ *session, _ handle, out ref) { out.set(len(psets)) }

func (f *frame) SessionGetNthPset(_ *session, _ handle, n int, room ref, out chars) {
	if uint(n) >= uint(len(psets)) {
		panic(wrong(MPI_ERR_ARG, "n is %d, but there are %d process sets", n, len(psets)).advise("They are numbered from 0."))
	}
	out.setSizedText("pset_name", psets[n].name, room)
}

func (f *frame) SessionGetPsetInfo(_ *session, name chars, out ref) {
	out.setInfo(hint{"mpi_size", strconv.Itoa(len(psetMembers(name)))})
}

func (f *frame) GroupFromSessionPset(_ *session, name chars, out ref) {
	f.setGroup(out, psetMembers(name))
}

// beginFromGroup gives a call that makes a communicator of a group the handler that this is to have. parent has
// that and the group's session. It is nil if the group is empty.
func (f *frame) beginFromGroup(h handle, name string, errhandler handle, out ref) (g *group, parent *communicator) {
	f.comm = handlerOnly(MPI_COMM_NULL, errhandlerFor(comms.noun, errhandler))
	out.setHandle(MPI_COMM_NULL)
	switch g = groupOf(h, name); {
	case len(g.members) == 0:
		return g, nil
	case g.session.hasEnded():
		panic(wrong(MPI_ERR_GROUP, "%s is of a session that has ended", name).advise("Make the communicator first, or take the group from a new session."))
	case g.rankOf(world.Rank()) == MPI_UNDEFINED:
		panic(wrong(MPI_ERR_GROUP, "this rank is not in %s", name).advise("Only the group's ranks make this call. Any other may give MPI_GROUP_EMPTY, and gets MPI_COMM_NULL."))
	}
	f.comm.session = g.session
	return g, f.comm
}

func stringTag(tag chars) uint64 {
	text, hash := tag.text("stringtag"), fnv.New64a()
	if len(text) >= MPI_MAX_STRINGTAG_LEN {
		panic(wrong(MPI_ERR_ARG, "stringtag has %d characters", len(text)).advise("It has at most %d.", MPI_MAX_STRINGTAG_LEN-1))
	}
	hash.Write([]byte(text))
	return hash.Sum64()
}

func (f *frame) fromGroup(g *group, tag chars) *comm.Comm {
	ranks, rec := make([]int32, len(g.members)), f.rec
	for i, member := range g.members {
		ranks[i] = int32(member)
	}
	core, err := world.FromGroup(&rec, ranks, stringTag(tag))
	check(err)
	return core
}

func (f *frame) CommCreateFromGroup(h handle, tag chars, _, errhandler handle, out ref) {
	if g, parent := f.beginFromGroup(h, "group", errhandler, out); parent == nil {
		f.leaveOut(notInGroup)
	} else {
		parent.publish(f.fromGroup(g, tag), out)
	}
}
