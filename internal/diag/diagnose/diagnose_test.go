package diagnose

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tutti-mpi/tutti/internal/diag/call"
	"github.com/tutti-mpi/tutti/internal/fault"
)

// The conformance suite holds the texts of real jobs. These tests are for
// snapshots that a job gives only by chance, or at great cost.

func TestRankList(t *testing.T) {
	for want, ranks := range map[string][]int{
		"rank 7":                         {7},
		"ranks 0-1":                      {0, 1},
		"ranks 0, 2, 4":                  {0, 2, 4},
		"ranks 1, 4, … 10":               {1, 4, 7, 10},
		"ranks 0, 2-4, 9":                {0, 2, 3, 4, 9},
		"ranks 0-1, 4, 9, 16 and 2 more": {0, 1, 4, 9, 16, 25, 36},
	} {
		if got := RankList(ranks); got != want {
			t.Errorf("RankList(%v) = %q, want %q", ranks, got, want)
		}
	}
}

func TestList(t *testing.T) {
	for want, values := range map[string][]int{
		"{}":      nil,
		"{3, -1}": {3, -1},
		"{0, 1, 2, 3, 4, 5, 6, 7, 8, …, 11, 12}": {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
	} {
		if got := List(values); got != want {
			t.Errorf("List(%v) = %q, want %q", values, got, want)
		}
	}
}

func TestATableIgnoresTheOrderOfItsEntries(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	tab := table{manyComms: true}
	for range 200 {
		tab.addCall(random.IntN(3), &Call{
			Name: "Recv", Kind: call.Recv, Tag: random.IntN(2), Site: fmt.Sprintf("a.go:%d", random.IntN(2)),
			Comm: Comm{ID: random.Uint64N(3), Maker: "Dup"},
		})
	}
	want := tab.in(&goVocabulary)
	for range 20 {
		random.Shuffle(len(tab.entries), func(i, j int) { tab.entries[i], tab.entries[j] = tab.entries[j], tab.entries[i] })
		if got := tab.in(&goVocabulary); got != want {
			t.Fatalf("got\n%s\nand before\n%s", got, want)
		}
	}
}

// world is a snapshot of ranks that have done nothing.
func world(size int) Snapshot {
	s := make(Snapshot, size)
	for i := range s {
		s[i] = Rank{Rank: i, Memberships: []Membership{{Comm: Comm{Rank: i, Size: size}}}}
	}
	return s
}

// enter has a rank make its next collective call on its latest communicator.
func (r *Rank) enter(kind call.Kind) Call {
	m := &r.Memberships[len(r.Memberships)-1]
	m.Collectives++
	c := Call{Name: kind.String(), Kind: kind, Comm: m.Comm, Number: m.Collectives, Site: "a.go:1"}
	m.History = append(m.History, c)
	return c
}

// wantReport checks a Finding's kind, and its report in Go's words.
func wantReport(t *testing.T, f Finding, kind error, says ...string) {
	t.Helper()
	if err := f.Err(); !errors.Is(err, kind) {
		t.Fatalf("got %v, want %v", err, kind)
	}
	wantWords(t, f.In(fault.Go), says...)
}

func wantWords(t *testing.T, text string, says ...string) {
	t.Helper()
	for _, words := range says {
		if !strings.Contains(text, words) {
			t.Errorf("no %q in\n%s", words, text)
		}
	}
}

func TestRanksThatAreNotInTheMismatch(t *testing.T) {
	s := world(5)
	s[0].enter(call.Dup)
	s[2].Memberships[0].Collectives = 20
	s[3].Returned = true
	mismatch := &Mismatch{Rank: 1, Call: s[1].enter(call.Barrier), Message: Message{From: 0, Kind: call.Dup, Tag: 1}}
	wantReport(t, s.Mismatch(mismatch), fault.ErrMismatch, "rank 0  Dup", "rank 1  Barrier",
		"rank 2  already past it", "rank 3  returned without it", "rank 4  not there yet")
}

func TestAMismatchWhoseCauseIsForgotten(t *testing.T) {
	s := world(2)
	s[0].Memberships[0].Collectives, s[1].Memberships[0].Collectives = 30, 2
	mismatch := &Mismatch{Rank: 1, Call: s[1].enter(call.Bcast), Message: Message{From: 0, Kind: call.Bcast, Tag: 14}}
	wantReport(t, s.Mismatch(mismatch), fault.ErrMismatch, "at or before collective 3", "rank 0's collective 14", "TUTTI_STRICT")
}

func TestMessagesBeyondTheSnapshotAreCounted(t *testing.T) {
	s := world(1)
	s[0].Waiting, s[0].WaitingCount = []Message{{Kind: call.Send, Comm: 77}}, 5000
	wantReport(t, s.Leftovers(), fault.ErrUsage, "5000 messages", "4999 more messages", "Communicator A is freed")
}

// A search through all ranks for each rank or communicator would not finish.
func TestTheLargestJob(t *testing.T) {
	s := world(1 << 17)
	for i := range s {
		r := &s[i]
		if i%2 == 0 {
			r.Memberships = append(r.Memberships, Membership{Comm: Comm{ID: uint64(i + 1), Maker: "Split", MakerKind: call.Split, Size: 2}})
			s[i+1].Memberships = append(s[i+1].Memberships, r.Memberships[1])
			r.Blocked = []Call{r.enter(call.Barrier)}
		} else {
			r.Blocked = []Call{{Name: "Probe", Kind: call.Probe, Peer: call.AnySource, WorldPeer: call.AnySource, Comm: r.Memberships[0].Comm}}
		}
	}
	wantReport(t, s.Deadlock(false, CannotCall), fault.ErrDeadlock, "ranks 0, 2, … 131070  Barrier, on communicator A", "ranks 1, 3, … 131071  Probe from any rank")
}
