package collective

// On an intercommunicator, a broadcast or a reduction runs within each group by the usual
// algorithms. Between the groups it takes one message, to or from a group's leader, which is its first rank.
//
// Cost: that of the algorithms within a group, and one round. A leader needs n bytes of scratch.

import (
	"github.com/tutti-mpi/tutti/internal/core/engine"
	"github.com/tutti-mpi/tutti/internal/data/group"
	"github.com/tutti-mpi/tutti/internal/data/layout"
)

// An InterPlanner is a Planner for an intercommunicator. Its methods number the ranks of both groups together.
type InterPlanner struct {
	local                Planner
	leader, remoteLeader int
}

// NewInterPlanner makes the InterPlanner of a rank, which is given by its number in its own group.
func NewInterPlanner(local *group.Group, rank, leader, remoteLeader int, tuning Tuning) *InterPlanner {
	tuning.Staging = false // a staged message may go to all ranks of a host, whatever their group
	return &InterPlanner{NewPlanner(local, rank, &tuning), leader, remoteLeader}
}

// On is p, whose methods now add their steps to s.
func (p *InterPlanner) On(s *engine.Schedule) *InterPlanner {
	p.local.On(s)
	return p
}

func (p *InterPlanner) isLeader() bool { return p.local.rank == 0 }

// withinGroup adds steps among the ranks of this group, between two Waits.
func (p *InterPlanner) withinGroup(add func(local *Planner)) {
	s := p.local.s
	s.Wait()
	s.SetFirstRank(p.leader)
	add(&p.local)
	s.SetFirstRank(0)
	s.Wait()
}

// reduceToLeader gives the reduction of this group's src, which is empty on all ranks but the leader.
func (p *InterPlanner) reduceToLeader(src layout.Buffer, op *Reduction) (total layout.Buffer) {
	if p.isLeader() {
		total = p.local.scratch(src.Len())
	}
	p.withinGroup(func(local *Planner) { local.Reduce(total, src, op, 0) })
	return total
}

// Bcast copies the root's buf to that of each rank of the other group.
func (p *InterPlanner) Bcast(buf layout.Buffer, root int) {
	if root == p.leader+p.local.rank {
		p.local.s.Send(p.remoteLeader, buf)
		return
	}
	if p.isLeader() {
		p.local.s.Recv(root, buf)
	}
	p.withinGroup(func(local *Planner) { local.Bcast(buf, 0) })
}

// Reduce leaves the reduction of the other group's src in the root's dst.
func (p *InterPlanner) Reduce(dst, src layout.Buffer, op *Reduction, root int) {
	if root == p.leader+p.local.rank {
		p.local.s.Recv(p.remoteLeader, dst)
	} else if total := p.reduceToLeader(src, op); p.isLeader() {
		p.local.s.Send(root, total)
	}
}

// exchangeTotals leaves the reduction of the other group's src in the leader's dst.
func (p *InterPlanner) exchangeTotals(dst, src layout.Buffer, op *Reduction) {
	if total := p.reduceToLeader(src, op); p.isLeader() {
		p.local.s.Send(p.remoteLeader, total)
		p.local.s.Recv(p.remoteLeader, dst)
	}
}

// Allreduce leaves the reduction of each group's src in every dst of the other.
func (p *InterPlanner) Allreduce(dst, src layout.Buffer, op *Reduction) {
	p.exchangeTotals(dst, src, op)
	p.withinGroup(func(local *Planner) { local.Bcast(dst, 0) })
}

// ReduceScatter is an Allreduce of which each rank gets a block. counts are the elements of this group's blocks.
func (p *InterPlanner) ReduceScatter(dst, src layout.Buffer, op *Reduction, counts []int, element *layout.Type) {
	var result layout.Buffer
	if p.isLeader() {
		result = p.local.scratch(src.Len())
	}
	p.exchangeTotals(result, src, op)
	p.withinGroup(func(local *Planner) { local.Scatterv(dst, Blocks(result, element.Size, counts, nil), 0, element) })
}
