package diagnose

import (
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// begin has a rank start a nonblocking collective on its latest communicator.
func (r *Rank) begin(kind call.Kind) *Call {
	m := &r.Memberships[len(r.Memberships)-1]
	m.Collectives++
	c := Call{Name: goCallName(kind, true), Kind: kind, Nonblocking: true, Comm: m.Comm, Number: m.Collectives, Site: "a.go:2"}
	if m.Comm.Hidden {
		c.Name, c.Site = m.Comm.Maker, m.Comm.Site
	}
	m.History, r.Open = append(m.History, c), append(r.Open, c)
	return &c
}

func (r *Rank) wait(request *Call) {
	r.Blocked = []Call{{Name: "Wait", Kind: call.Wait, Site: "a.go:3", Comm: request.Comm, Awaited: request}}
}

// block has a rank wait in a send or a receive on the world.
func (r *Rank) block(kind call.Kind, peer int) {
	r.Blocked = []Call{{Name: kind.String(), Kind: kind, Site: "a.go:4", Comm: r.Memberships[0].Comm, Peer: peer, WorldPeer: peer}}
}

// join adds a communicator of all ranks.
func (s Snapshot) join(c Comm) {
	for i := range s {
		c.Rank, c.Size = i, len(s)
		s[i].Memberships = append(s[i].Memberships, Membership{Comm: c})
	}
}

func TestANonblockingCollectiveMatchesOnlyItself(t *testing.T) {
	s := world(2)
	s[0].wait(s[0].begin(call.Allreduce))
	s[1].Blocked = []Call{s[1].enter(call.Allreduce)}
	const hint = "A nonblocking collective never matches a blocking one."
	wantReport(t, s.Deadlock(false, CannotCall), fault.ErrMismatch, "at collective 1 on world", "rank 0  Iallreduce  a.go:2", "rank 1  Allreduce   a.go:1", hint)

	s[0].Blocked, s[0].Open, s[0].Memberships[0].History = nil, nil, nil
	f := s.Mismatch(&Mismatch{Rank: 1, Call: s[1].Blocked[0], Message: Message{Kind: call.Allreduce, Nonblocking: true, Tag: 1}})
	wantReport(t, f, fault.ErrMismatch, "rank 0  Iallreduce\n", hint)
	wantWords(t, f.In(fault.C), "rank 0  MPI_Iallreduce\n", hint)
}

func TestAPendingCollectiveOutlastsTheHistory(t *testing.T) {
	s := world(3)
	first := s[0].begin(call.Bcast)
	s[1].wait(s[1].begin(call.Barrier))
	s[2].begin(call.Barrier)
	s[1].Open = nil // as if cut short
	for i := range s {
		s[i].Memberships[0].Collectives, s[i].Memberships[0].History = 100, nil
	}
	rows := []string{"rank 0     Ibcast, root 0  a.go:2", "ranks 1-2  Ibarrier        a.go:2"}
	wantReport(t, s.Deadlock(false, CannotCall), fault.ErrMismatch, rows...)
	wantReport(t, s.Mismatch(&Mismatch{Call: *first, Message: Message{From: 1, Kind: call.Barrier, Nonblocking: true, Tag: 1}}), fault.ErrMismatch, rows...)
}

func TestAWaitForACollectiveThatARankNeverCalled(t *testing.T) {
	for hint, other := range map[string]func(*Rank){
		"Rank 1 returned without calling Iallreduce, which is collective 1.": func(r *Rank) { r.Returned = true },
		"Rank 0 waits for its Iallreduce, which rank 1 has not called.\nA nonblocking collective may need every rank. Before you wait for one, send": func(r *Rank) {
			r.block(call.Recv, 0)
		},
		"Receive before you wait for the collective": func(r *Rank) { r.block(call.Send, 0) },
		"Before you wait for one, make the collective calls": func(r *Rank) {
			r.Memberships = r.Memberships[:1]
			r.Blocked = []Call{r.enter(call.Barrier)}
			r.Memberships = r.Memberships[:2]
		},
	} {
		s := world(2)
		s.join(Comm{ID: 1, Maker: "Dup", MakerKind: call.Dup})
		s[0].wait(s[0].begin(call.Allreduce))
		other(&s[1])
		wantReport(t, s.Deadlock(false, CannotCall), fault.ErrDeadlock, "Wait for the Iallreduce at a.go:2, on communicator A", hint)
	}
}

func TestACollectiveThatAllHaveBegunIsNotBlamed(t *testing.T) {
	s := world(2)
	for i := range s {
		r := &s[i]
		r.begin(call.Barrier)
		r.block(call.Recv, 1-i)
		r.Open = append(r.Open, r.Blocked[0])
		r.wait(&r.Open[1])
		r.Blocked[0].AnyRequest = true
	}
	wantReport(t, s.Deadlock(false, CannotCall), fault.ErrDeadlock, "Nobody sends what is awaited")
}

func TestARankReturnsWithoutAnIbcastThatNeededNoWait(t *testing.T) {
	s := world(2)
	s[0].begin(call.Bcast)
	s[0].Open, s[0].Returned, s[1].Returned = nil, true, true
	wantReport(t, s.Leftovers(), fault.ErrMismatch, "rank 0  Ibcast, root 0", "rank 1  returned without it")
}

func TestAPersistentCollectivesCommunicatorIsNeverNamed(t *testing.T) {
	started := func() Snapshot {
		s := world(2)
		s.join(Comm{ID: 1, Maker: "MPI_Bcast_init", Site: "a.c:9", MakerKind: call.Dup, Hidden: true})
		s[0].wait(s[0].begin(call.Bcast))
		return s
	}
	check := func(text string, says ...string) {
		t.Helper()
		if wantWords(t, text, says...); strings.Contains(text, "ommunicator") {
			t.Errorf("a communicator is named in\n%s", text)
		}
	}

	s := started()
	m := &Mismatch{Call: s[0].Open[0], Message: Message{From: 1, Comm: 1, Kind: call.Bcast, Nonblocking: true, Tag: 1, Count: 5}}
	check(s.Mismatch(m).In(fault.C), "mpi: lengths do not agree, in the MPI_Bcast_init at a.c:9\n", "rank 1  MPI_Bcast_init, root 0")
	check(Refusal(0, s[0].Open[0], SendBufferChanged()).Error(), "in MPI_Bcast_init at a.c:9 on rank 0")
	s[1].block(call.Recv, 0)
	check(s.Deadlock(false, CannotCall).In(fault.C), "Rank 0 waits for its MPI_Bcast_init, which rank 1 has not started.")

	s = started()
	s[1].Returned = true
	check(s.Deadlock(false, CannotCall).In(fault.C), "Rank 1 called MPI_Finalize without starting the MPI_Bcast_init at a.c:9.")
	s[1].Returned, s[1].Memberships[1].Freed = false, true
	check(s.Deadlock(false, CannotCall).In(fault.C), "Rank 1 freed the request without starting")
}
