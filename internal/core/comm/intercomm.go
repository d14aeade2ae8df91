package comm

// This file makes intercommunicators.
//
// An intercommunicator is a communicator of the ranks of two groups, those of one after those of the other,
// in an order that all agree on. So Barrier, Dup and Split, the checks and the reports work on it as on any other. Only
// the numbers differ that the program sees, and the collectives that move data (intercollective.go).

import (
	"slices"

	"github.com/tutti-mpi/tutti/internal/core/collective"
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/layout"
	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// IsInter reports whether c is an intercommunicator.
func (c *Comm) IsInter() bool { return c.inter != nil }

// Peers is the number of ranks that c's messages can name: those of an intercommunicator's remote group, and otherwise all.
func (c *Comm) Peers() int { return c.remote.size }

// PeerMembers are the numbers in the world of the Peers. Unless c is an intercommunicator, they are its Members.
func (c *Comm) PeerMembers() []int { return c.group.Members()[c.remote.first:][:c.remote.size] }

// border is where an intercommunicator's second group begins, and otherwise 0.
func (c *Comm) border() int { return max(c.local.first, c.remote.first) }

// divided makes a new communicator an intercommunicator, unless border is 0.
func (c *Comm) divided(border int) *Comm {
	if border == 0 {
		return c
	}
	if c.local, c.remote = (rankRange{0, border}), (rankRange{border, c.size - border}); c.rank >= border {
		c.local, c.remote = c.remote, c.local
	}
	c.inter = collective.NewInterPlanner(c.group.Range(c.local.first, c.local.first+c.local.size), c.Rank(), c.local.first, c.remote.first, c.job.Tuning)
	c.context.Divide(border, c.group.Range(c.remote.first, c.remote.first+c.remote.size))
	return c
}

// interSubset is subset for an intercommunicator, and nil if the ranks are all of one group.
func (c *Comm) interSubset(rec *call.Record, id uint64, ranks []int32) *Comm {
	var first, second []int32
	for _, rank := range ranks {
		if int(rank) < c.border() {
			first = append(first, rank)
		} else {
			second = append(second, rank)
		}
	}
	if first == nil || second == nil {
		return nil
	}
	return c.subset(rec, id, append(first, second...)).divided(len(first))
}

// A Link says how the leader of a group reaches that of another: as a peer on a communicator, with a tag.
type Link struct {
	Comm      *Comm
	Peer, Tag int
}

// A roster is what the leaders tell each other: an id that is new to their group, and then its ranks' numbers in the world.
type roster []int

func (r roster) id() uint64     { return uint64(r[0]) }
func (r roster) members() []int { return r[1:] }

// Intercomm joins the ranks of c with those of another communicator, which make the same call. Only the leader needs a Link. If the
// groups have a rank in common, all ranks get a Problem instead.
func (c *Comm) Intercomm(rec *call.Record, leader int, link Link) (*Comm, *fault.Problem, error) {
	rec.Kind, rec.Peer = call.Intercomm, leader
	var own roster
	var remote []byte
	err := c.collective(nil, rec, func(s *engine.Schedule) *fault.Problem {
		own = append(roster{int(s.ChildID(0))}, c.Members()...)
		s.RunUnlocked(func() {
			if c.rank == leader {
				remote = link.exchange(*rec, layout.Slice(own))
			}
			remote, _ = (&Steps{comm: c, schedule: s}).BcastBytes(remote, leader) // the collective returns the cause
		})
		return nil
	})
	if err != nil {
		return nil, nil, err
	}
	inter, p := c.join(rec, own, layout.Recast[int](remote))
	return inter, p, nil
}

// exchange gives the other leader's message. It can fail only with the job, and then the collective around it does too.
func (l Link) exchange(rec call.Record, own layout.Buffer) (remote []byte) {
	space, send, receive := l.Comm.leaderSpace(&rec), rec, rec
	var sending engine.Request
	space.Isend(&sending, &send, own, l.Peer, l.Tag, engine.Standard)
	_, _ = space.RecvNew(&receive, func(_, bytes int) (layout.Buffer, func()) {
		remote = layout.Recast[byte](make([]uint64, bytes/8))
		return layout.Slice(remote), nil
	}, l.Peer, l.Tag)
	_, _ = sending.Wait(&send)
	return remote
}

func (c *Comm) join(rec *call.Record, first, second roster) (*Comm, *fault.Problem) {
	if second.members()[0] < first.members()[0] {
		first, second = second, first
	}
	world := c.Engine().WorldGroup()
	var ranks []int32
	seen := map[int]bool{}
	for _, member := range slices.Concat(first.members(), second.members()) {
		if seen[member] {
			return nil, fault.Found(fault.ErrArgument, "rank %d of MPI_COMM_WORLD is in both groups", member).
				Advise("The two groups have no rank in common. Make them with MPI_Comm_split.")
		}
		seen[member], ranks = true, append(ranks, int32(member))
	}
	own := slices.Index(ranks, int32(c.WorldRank(c.Rank())))
	return c.open(rec, call.Mix(first.id(), second.id()), world.Subset(ranks), own).divided(len(first.members())), nil
}

// Merge is the communicator of both groups of an intercommunicator, with the one that is high last. If the ranks of
// a group disagree on that, all ranks get a Problem instead.
func (c *Comm) Merge(rec *call.Record, high bool) (*Comm, *fault.Problem, error) {
	var own splitKey
	if high {
		own.key = 1
	}
	merged, err := c.split(rec, call.Merge, own)
	if err != nil {
		return nil, nil, err
	}
	both, members := c.group.Members(), merged.Members()
	if !slices.Equal(members, both) && !slices.Equal(members, slices.Concat(both[c.border():], both[:c.border()])) {
		merged.Free(rec)
		return nil, fault.Found(fault.ErrMismatch, "the ranks of one group differ in high").Advise("All ranks of a group give the same: 0 if it is to come first, and otherwise 1."), nil
	}
	return merged, nil, nil
}
