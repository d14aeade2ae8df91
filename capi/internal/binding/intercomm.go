package binding

// This file makes intercommunicators, and holds what their collectives do otherwise than others.

import (
	"math"

	"github.com/tutti-mpi/tutti/internal/core/comm"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/diag/diagnose"
)

func (c *communicator) needIntra() {
	if c.IsInter() {
		panic(wrong(MPI_ERR_COMM, "comm is an intercommunicator, which this call does not take").advise("MPI_Intercomm_merge makes one communicator of its two groups."))
	}
}

func (c *communicator) needInter() {
	if !c.IsInter() {
		panic(wrong(MPI_ERR_COMM, "comm is not an intercommunicator").advise("Give one that MPI_Intercomm_create has made. MPI_Comm_test_inter tells them apart."))
	}
}

func (c *communicator) peerGroup() *group { return newGroup(c.PeerMembers()) }

func (f *frame) CommTestInter(c *communicator, out ref) { out.setFlag(c.IsInter()) }

func (f *frame) CommRemoteSize(c *communicator, out ref) {
	c.needInter()
	out.set(c.Peers())
}

func (f *frame) CommRemoteGroup(c *communicator, out ref) {
	c.needInter()
	f.setGroup(out, c.PeerMembers())
}

func (f *frame) IntercommCreate(c *communicator, leader int, peers handle, remoteLeader, tag int, out ref) {
	c.checkRank(MPI_ERR_RANK, "local_leader", leader, "It is a rank of local_comm, the same on all of them.")
	var link comm.Link
	if c.Rank() == leader {
		peer := f.use(peers)
		peer.checkRank(MPI_ERR_RANK, "remote_leader", remoteLeader, "It is the other group's leader, by its rank in peer_comm.")
		checkRemote(c.group(), peer.PeerMembers()[remoteLeader])
		link.Comm = peer.Comm
		link.Peer, link.Tag = peer.envelope(remoteLeader, tag, false)
	}
	c.publish(f.intercomm(c.Comm, leader, link), out)
}

func checkRemote(local *group, leader int) {
	if rank := local.rankOf(leader); rank != MPI_UNDEFINED {
		panic(wrong(MPI_ERR_RANK, "remote_leader is rank %d of this rank's own group", rank).
			advise("Give the other group's leader. In MPI_Intercomm_create that is its rank in peer_comm, and not in its own group."))
	}
}

func (f *frame) intercomm(local *comm.Comm, leader int, link comm.Link) *comm.Comm {
	rec := f.rec
	core, problem, err := local.Intercomm(&rec, leader, link)
	check(err)
	checkProblem(MPI_ERR_COMM, problem)
	return core
}

func (f *frame) IntercommCreateFromGroups(localGroup handle, leader int, remoteGroup handle, remoteLeader int, tag chars, _, errhandler handle, out ref) {
	local, parent := f.beginFromGroup(localGroup, "local_group", errhandler, out)
	if parent == nil || remoteGroup == MPI_GROUP_EMPTY {
		f.leaveOut("one of the groups is empty")
		return
	}
	link := comm.Link{Comm: world.Comm, Tag: int(stringTag(tag) & math.MaxInt32)}
	if local.member(leader) == world.Rank() {
		link.Peer = groupOf(remoteGroup, "remote_group").member(remoteLeader)
		checkRemote(local, link.Peer)
	}
	members := f.fromGroup(local, tag)
	defer members.Free(&f.rec)
	parent.publish(f.intercomm(members, leader, link), out)
}

func (f *frame) IntercommMerge(c *communicator, high int, out ref) {
	c.needInter()
	rec := f.rec
	core, problem, err := c.Merge(&rec, high != 0)
	check(err)
	checkProblem(MPI_ERR_NOT_SAME, problem)
	c.publish(core, out)
}

// interRoot checks the root of a collective, and gives it as the core takes it.
func (c *communicator) interRoot(root int) int {
	switch root {
	case MPI_ROOT:
		return comm.IsRoot
	case MPI_PROC_NULL:
		return call.NoRank
	}
	c.checkRank(MPI_ERR_ROOT, "root", root, diagnose.InterRoots)
	return root
}

// standsBy reports whether a rank is in the root's group of an intercommunicator, but is not the root. Its other arguments mean nothing.
func (p *plan) standsBy() bool { return p.root == call.NoRank }

// isInPlace reports whether a buffer is MPI_IN_PLACE, which an intercommunicator does not take.
func (c *communicator) isInPlace(buf Address) bool {
	if buf == MPI_IN_PLACE && c.IsInter() {
		panic(wrong(MPI_ERR_BUFFER, "a collective on an intercommunicator cannot take MPI_IN_PLACE").advise("A rank gets only the other group's data. Give it a buffer for those."))
	}
	return buf == MPI_IN_PLACE
}

// amongRemote is among, where the blocks are those of the remote group. So a root has none of its own.
func (f *frame) amongRemote(c *communicator, p *plan, mine share) {
	if whole, _, r, _ := p.sides(); whole.parts == nil {
		f.checkEven(c, p, whole.buffer, r, buffer{})
	}
	if !p.isRoot && !c.isInPlace(mine.buf) {
		f.alone(c, p, mine)
	}
}

// remotePartners are those of a collective that moves blocks. A side with only this rank's block counts as that of one peer.
func (p *plan) remotePartners(c *comm.Comm) partners {
	count := func(s *side) peers {
		switch {
		case s.t == nil && s.parts == nil:
			return peers{noun: "rank"}
		case p.kind.Rooted() && !p.isRoot:
			return peers{count: 1, noun: "rank"}
		}
		return peers{count: c.Peers(), noun: "rank"}
	}
	return partners{count(&p.dst), count(&p.src)}
}

// startBetweenGroups is start on an intercommunicator.
func (p *plan) startBetweenGroups(c *comm.Comm, r *engine.Request, rec *call.Record) (finish func() *mistake, err error) {
	if rec.Type = p.element; p.standsBy() {
		rec.Type = layout.None
	}
	switch {
	case p.kind == call.Barrier:
		return nil, c.Barrier(r, rec)
	case p.kind == call.Bcast:
		return nil, c.InterBcast(r, rec, p.dst.memory(), p.root)
	case p.kind.MovesBlocks():
		return nil, p.moveBetweenGroups(c, r, rec)
	}
	var to, from stage
	dst, src, k := to.open(&p.dst, false), from.open(&p.src, true), p.kernel
	if k != nil {
		k = p.kernelFor(r)
	}
	switch p.kind {
	case call.Reduce:
		err = c.InterReduce(r, rec, dst, src, k, p.root)
	case call.Allreduce:
		err = c.InterAllreduce(r, rec, dst, src, k)
	default:
		err = c.InterReduceScatter(r, rec, dst, src, k, p.counts)
	}
	if err != nil {
		return nil, err
	}
	return closeStages(to, from, p.dst), nil
}

func (p *plan) moveBetweenGroups(c *comm.Comm, r *engine.Request, rec *call.Record) error {
	n, sent := p.remotePartners(c), rec.Type
	if !p.standsBy() {
		sent, rec.Type = p.elements()
	}
	return c.InterMove(r, rec, p.kind, sent,
		func(peer int) layout.Buffer { return p.receivedFrom(n, peer%n.sources.count).memory() },
		func(peer int) layout.Buffer { return p.sentTo(n, peer%n.destinations.count).memory() }, p.root)
}
